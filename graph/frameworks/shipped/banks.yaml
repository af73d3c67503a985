title: {en: "{company} read as a bank, {period}", zh: "{company}银行业分析（{period}）"}
work: industry
triggers: [as a bank | bank analysis | bank review | bank framework | banking lens, 银行业分析 | 银行框架 | 按银行]
lines: [net interest margin, deposits from, total deposits, customer deposits, interest-bearing deposits, tier 1, risk-weighted, net interest income, nonperforming, non-performing,
  利息净收入, 不良贷款, 资本充足率, 净息差, 拨备覆盖率]
members: [bank, lender, 银行]
recognised_by: [net interest income, allowance for loan, CET1, charge-off, 利息净收入, 不良贷款, 资本充足率]
without: [gross_margin, operating_margin, operating_income, operating_cash_flow, capex, free_cash_flow, receivables, inventory, asset_turnover, net_debt_to_ebitda]
holds_when:
  - en: the company lives on lending and fees, so gross margin, working capital and operating cash flow say nothing about it
    zh: 公司以存贷和中间业务为主，毛利率、营运资本和经营现金流对其没有意义
questions:
  - kind: results
    section: industry
    title: {en: "Spread, credit and capital", zh: 利差、资产质量与资本}
    told: 0
    metrics: [net_interest_income, net_interest_margin, fee_income, noninterest_income, noninterest_expense, efficiency_ratio, credit_loss_provision,
      npl_ratio, provision_coverage, cet1_ratio, loans, deposits]
  - &story
    kind: story
    section: drivers
    title: {en: Margin and fees, zh: 息差与中收}
    optional: true
    roles: [cause, kpi, result]
    about: [net interest, fee income, fees, 息差, 利息净收入, 手续费]
    most: 2
    weight: 2
  - <<: *story
    title: {en: Asset quality, zh: 资产质量}
    roles: [cause, kpi, result, risk]
    about: [provision, allowance, charge-off, nonperforming, non-performing, NPL, 拨备, 不良, 个人贷款]
  - kind: risk
    title: {en: provisions rose sharply, zh: 拨备计提大幅增加}
    figure: credit_loss_provision growth
    above: 25
    action: needs review
    weight: 2
  - kind: risk
    title: {en: costs took more of income, zh: 成本收入比上升}
    figure: noninterest_expense growth
    above: revenue growth
    by: 2
    action: keep watching
