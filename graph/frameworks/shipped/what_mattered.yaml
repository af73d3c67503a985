# The core of a note on one company, which the earnings review and the deep dive include.
title: {en: "{company}: what mattered, {period}", zh: "{company}{period}要点"}
work: earnings review
triggers: [what mattered | key takeaways | main takeaways | key points | highlights, 核心要点 | 业绩要点 | 主要看点 | 业绩亮点]
includes: [industry]
holds_when:
  - en: the company's own account is complete; causes are quoted from it and are not ours
    zh: 公司的披露是完整的；变动原因引自原文，并非我们的判断
questions:
  - kind: results
    section: financials
    title: {en: Key figures, zh: 主要财务数据}
    headline: true
    told: 3
    weight: 5
    metrics: [revenue, net_income_attributable, net_income_recurring, eps_diluted, adjusted eps_diluted, gross_margin, operating_income,
      adjusted operating_income, operating_margin, adjusted ebitda, selling_expense, research_and_development]
  - kind: results
    span: other
    section: financials
    title: {en: Quarter and year to date, zh: 单季与累计}
    optional: true
    told: 0
    metrics: [revenue, net_income_attributable, net_income_recurring]
  - kind: indicators
    section: financials
    title: {en: The company's own measures, zh: 经营指标}
    optional: true
  - kind: story
    section: drivers
    title: {en: Causes, zh: 变动原因}
    roles: [cause]
    most: 11
    told: 2
    weight: 3
  - kind: segments
    section: business
    title: {en: Breakdown of revenue, zh: 收入构成}
    optional: true
    most: 3
    places: []
    beside: [operating_income, adjusted operating_income, gross_margin]
  - kind: story
    section: business
    title: {en: Operations, zh: 经营情况}
    optional: true
    roles: [kpi, result]
    most: 6
    weight: 2.6
  - kind: story
    section: business
    title: {en: Developments, zh: 业务进展}
    optional: true
    roles: [development]
    most: 2
  - kind: story
    section: one_offs
    title: {en: One-offs and deals, zh: 一次性项目与并购}
    optional: true
    roles: [one_off, deal]
    most: 4
    weight: 2.9
  - kind: lines
    section: one_offs
    title: {en: Unusual lines of the income statement, zh: 利润表中的非常规项目}
    optional: true
  - kind: results
    span: either
    section: cash
    title: {en: Cash flow, zh: 现金流}
    optional: true
    told: 0
    metrics: [operating_cash_flow, capex, free_cash_flow, dividends_paid, share_repurchases, dividends_per_share]
  - kind: story
    section: cash
    title: {en: Capital return, zh: 股东回报}
    optional: true
    roles: [capital_return]
    most: 2
    weight: 2.2
  - kind: story
    section: outlook
    title: {en: Guidance, zh: 经营指引}
    roles: [guidance]
    most: 3
    weight: 3
  - kind: story
    section: risks
    title: {en: Risks, zh: 风险}
    optional: true
    roles: [risk]
    most: 4
    weight: 2.2

  - kind: risk
    title: {en: receivables outgrew revenue, zh: 应收账款增速高于收入}
    figure: receivables growth
    above: revenue growth
    by: 20
    action: needs review
    weight: 1.5
  - kind: risk
    title: {en: operations used cash, zh: 经营现金流为负}
    figure: operating_cash_flow
    below: 0
    annual: true
    action: needs review
    weight: 1.5
  - kind: risk
    title: {en: operating margin fell, zh: 营业利润率下降}
    figure: operating_margin change
    below: -3
    unless: adjusted operating_margin change
    action: needs review
  - kind: risk
    title: {en: inventory outgrew revenue, zh: 存货增速高于收入}
    figure: inventory growth
    above: revenue growth
    by: 12
    action: worth attention
    weight: 1.2
