title: {en: "{company} read as an insurer, {period}", zh: "{company}保险行业分析（{period}）"}
work: industry
triggers: [as an insurer | as an insurance company | insurance analysis | insurance framework | underwriting review, 保险行业分析 | 保险框架 | 按保险]
lines: [earned premium, premiums earned, written premium, premiums written, combined ratio, claim adjustment, loss adjustment, reinsurance,
  unearned premium, policyholder, policy acquisition, medical costs, premium revenue, medical care ratio, 保险服务收入, 新业务价值, 偿付能力, 退保金率]
members: [insurer, insurance companies, 保险公司, 保险股, 险企]
recognised_by: [reinsur, policyholder, underwriting, 保费, 寿险, 财险]
without: [gross_margin, capex, free_cash_flow, receivables, inventory, asset_turnover, net_debt_to_ebitda]
holds_when:
  - en: today's profit rests on estimates of future claims, so reserve moves and investment income matter more than cash flow
    zh: 当期利润取决于对未来赔付的估计，准备金变动和投资收益比现金流更重要
questions:
  - kind: results
    title: {en: Underwriting and investment, zh: 承保与投资}
    section: industry
    told: 0
    metrics: [premiums, premiums_written, insurance_revenue, claims_expense, combined_ratio, loss_ratio, investment_income,
      new_business_value, embedded_value, book_value_per_share]
    optional: true
  - kind: indicators
    title: {en: Claims and capital, zh: 赔付与偿付能力}
    section: industry
    optional: true
    about: [catastrophe, reserve development, medical care ratio, benefit ratio, expense ratio, solvency, 偿付能力, 退保率, 投资收益率, 费用率]
    most: 4
  - kind: story
    title: {en: Claims and reserves, zh: 赔付与准备金}
    section: business
    optional: true
    roles: [cause, kpi, result]
    about: [catastrophe, reserve development, combined ratio, medical cost, underwriting, 赔付, 综合成本率, 新业务价值]
    most: 3
    weight: 2
  - kind: risk
    title: {en: the combined ratio shows an underwriting loss, zh: 承保亏损}
    figure: combined_ratio
    above: 100
    action: needs review
