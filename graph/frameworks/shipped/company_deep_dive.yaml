title: {en: "{company}: deep dive, {period}", zh: "{company}深度分析（{period}）"}
work: company deep dive
triggers:
  - deep dive | company profile | company overview | initiation | full report | research report | tear sheet | primer | fundamental analysis | overview of | report on | write-up on | tell me about | investment case | analyze | analyse | analysis of
  - 深度分析 | 深度报告 | 深度研究 | 公司分析 | 基本面分析 | 基本面 | 研究报告 | 首次覆盖 | 分析一下 | 研究一下 | 介绍一下 | 公司报告
period: annual
includes: [what_mattered, company_questions]
holds_when:
  - en: the years shown are one business on one accounting standard, and span enough of a cycle to judge it by
    zh: 所示各年的业务范围和会计准则一致，且足以覆盖一段周期
questions:
  - kind: figures
    section: history
    title: {en: Growth and margins, zh: 增长与利润率}
    metrics: [revenue, operating_margin, net_income_attributable, gross_margin, eps_diluted, free_cash_flow]
    years: 5
    chart: bar_and_line
    told: 1
  - kind: figures
    section: history
    title: {en: "Return on equity, taken apart", zh: 杜邦分解}
    optional: true
    metrics: [roe, net_margin, asset_turnover, equity_multiplier, roic]
    years: 3
    told: 1
  - kind: prices
    section: history
    title: {en: The share price, zh: 股价}
    optional: true
    statistics: [return]
    months: 36
    chart: line
    told: 1
  - kind: estimates
    section: views
    title: {en: Estimates, zh: 盈利预测}
    optional: true
    metrics: [revenue, net_income_attributable]
  - kind: figures
    section: valuation
    title: {en: Multiples, zh: 估值倍数}
    optional: true
    metrics: [pe, pb, ev_to_ebitda, fcf_yield]
    years: 0
  - kind: risk
    title: {en: leverage is high, zh: 杠杆偏高}
    figure: net_debt_to_ebitda
    above: 3
    action: needs review
    weight: 2
