title: {en: "{company} read as a bank, {period}", zh: "{company}银行业分析（{period}）"}
work: industry
triggers: [as a bank | bank analysis | bank review | bank framework | banking lens, 银行业分析 | 银行框架 | 按银行]
recognised_by: [net interest income, allowance for loan, allowance for credit losses, CET1, charge-off, 利息净收入, 不良贷款, 吸收存款, 资本充足率]
holds_when:
  - en: the company lives on lending and fees, so gross margin, working capital and operating cash flow say nothing about it
    zh: 公司以存贷和中间业务为主，毛利率、营运资本和经营现金流对其没有意义
questions:
  - kind: results
    section: industry
    title: {en: "Spread, fees, costs and credit", zh: 利差、中收、成本与信用}
    weight: 2.7
    told: 3
    metrics: [net_interest_income, credit_loss_provision, noninterest_income, noninterest_expense, efficiency_ratio, net_interest_margin,
      net_charge_offs, rotce]
  - kind: figures
    section: industry
    title: {en: Funding and capital, zh: 资金与资本}
    weight: 1.5
    metrics: [capital_ratio, loans_to_deposits, loans, deposits, loan_loss_allowance, npl_ratio, provision_coverage]
  - kind: quotes
    section: industry
    title: {en: Reserves, zh: 拨备}
    about: [net addition to the allowance, reserve build, reserve release, net reduction in the allowance, 拨备, 不良贷款率]
    cues: [billion, million, "%"]
    most: 1
  - kind: risk
    title: {en: credit costs, zh: 信用成本}
    figure: credit_loss_provision growth
    above: 25
    says: {en: "The bank is setting much more aside for bad loans, which often comes before losses.", zh: 拨备计提大幅增加，往往先于坏账暴露。}
    action: needs review
    weight: 2.6
  - kind: risk
    title: {en: deposit flight, zh: 存款流失}
    figure: deposits growth
    below: -2
    says: {en: "Deposits are leaving, and what replaces them usually costs more.", zh: 存款流失，替代资金的成本通常更高。}
    action: worth attention
    weight: 2.3
  - kind: risk
    title: {en: costs against income, zh: 成本收入比}
    figure: noninterest_expense growth
    above: revenue growth
    by: 2
    says: {en: Costs take more of each unit of income., zh: 每单位收入负担的费用更重。}
    action: keep watching
    weight: 2
