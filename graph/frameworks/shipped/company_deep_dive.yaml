title: {en: "{company}: deep dive, {period}", zh: "{company}深度分析（{period}）"}
work: company deep dive
triggers:
  - deep dive | company profile | company overview | initiation | full report | research report | tear sheet | primer | fundamental analysis | overview of | report on | write-up on | note on | tell me about | investment case | analyze | analyse | analysis of
  - 深度分析 | 深度报告 | 深度研究 | 公司分析 | 基本面分析 | 基本面 | 研究报告 | 首次覆盖 | 分析一下 | 研究一下 | 介绍一下 | 公司报告
period: annual
includes: [company_questions, industry]
holds_when:
  - en: the years shown are one business on one accounting standard, and span enough of a cycle to judge it by
    zh: 所示各年的业务范围和会计准则一致，且足以覆盖一段周期
questions:
  - kind: segments
    section: company
    title: {en: Breakdown of revenue, zh: 收入构成}
    optional: true
    most: 2
    places: [largest, strongest, weakest]
  - kind: figures
    section: financials
    title: {en: Growth and margins, zh: 增长与利润率}
    weight: 3
    metrics: [revenue, operating_margin, net_income_attributable, gross_margin, eps_diluted]
    years: 5
    chart: bar_and_line
    told: 3
  - kind: figures
    section: financials
    title: {en: "Return on equity, taken apart", zh: 杜邦分解}
    weight: 2.5
    metrics: [roe, net_margin, asset_turnover, equity_multiplier, roic]
    years: 3
    told: 1
  - kind: figures
    section: financials
    title: {en: Cash and what is done with it, zh: 现金流及其用途}
    weight: 2
    metrics: [free_cash_flow, operating_cash_flow, capex, dividends_paid, share_repurchases, net_debt]
    years: 3
    told: 1
  - kind: estimates
    section: views
    title: {en: Estimates, zh: 盈利预测}
    optional: true
    metrics: [revenue, net_income_attributable]
  - kind: figures
    section: valuation
    title: {en: Multiples, zh: 估值倍数}
    weight: 1.6
    metrics: [pe, pb, ev_to_ebitda, fcf_yield]
    years: 0

  - kind: risk
    title: {en: leverage, zh: 杠杆}
    figure: net_debt_to_ebitda
    above: 3
    says: {en: "Debt is heavy for what the business earns, which leaves little room for a bad year.", zh: 债务相对盈利偏重，抵御业绩波动的余地小。}
    action: needs review
    weight: 2.6
  - kind: risk
    title: {en: shrinking sales, zh: 收入下滑}
    figure: revenue growth
    below: -3
    says: {en: "The business is getting smaller, and fixed costs may weigh on what is left.", zh: 业务规模收缩，固定成本的压力可能加大。}
    action: worth attention
    weight: 2.1
  - kind: risk
    title: {en: distributions, zh: 股东回报}
    figure: shareholder_distributions
    above: free_cash_flow
    positive: figure
    says: {en: "Payouts exceed the cash that the business makes, so they rest on borrowing or reserves.", zh: 股东回报超过自由现金流，需靠举债或存量现金维持。}
    action: keep watching
    weight: 1.8
