title: {en: "{company}: earnings review, {period}", zh: "{company}{period}业绩点评"}
work: earnings review
triggers:
  - earnings review | results review | earnings recap | results recap | earnings note | earnings summary | post-earnings note
  - review | recap | summarize | summarise | write up | go through | walk me through | analyze | analyse + earnings | results
  - how did | how has + do | done | perform | performed | fare
  - how were | how was + results | earnings
  - 业绩怎么样 | 业绩如何 | 业绩表现 | 经营情况 | 财报怎么样
  - 业绩点评 | 财报点评 | 业绩回顾 | 业绩分析 | 财报分析 | 财报解读 | 点评
  - 解读 | 分析 + 季报 | 年报 | 中报 | 财报 | 业绩
includes: [industry]
holds_when:
  - en: the business is the same as a year earlier; acquisitions, disposals and one-off items are quoted where the company names them
    zh: 业务范围与上年同期可比；公司披露的并购、处置和一次性项目已引用原文
questions:
  - kind: expectations
    section: expectations
    title: {en: Actuals against guidance and estimates, zh: 实际值与指引、预测对比}
    weight: 3

  - kind: results
    section: financials
    title: {en: Results against a year earlier, zh: 业绩同比}
    weight: 2.8
    metrics: [revenue, adjusted revenue growth, net_income_attributable, net_income_recurring, adjusted net_income_attributable, eps_diluted,
      adjusted eps_diluted, operating_income, adjusted operating_income, adjusted ebitda, gross_margin, operating_margin,
      adjusted operating_margin, selling_expense, selling_general_administrative, research_and_development,
      operating_cash_flow, free_cash_flow]
  - kind: results
    span: other
    section: financials
    title: {en: Quarter and year to date, zh: 单季与累计}
    optional: true
    weight: 2.25
    told: 2
    metrics: [revenue, net_income_attributable, net_income_recurring, gross_margin]
  - kind: lines
    section: financials
    title: {en: Unusual lines of the income statement, zh: 利润表中的非常规项目}
    optional: true
    weight: 2.45
  - kind: quotes
    section: financials
    title: {en: Underlying growth, zh: 内生增长}
    optional: true
    about: [comparable sales, like-for-like, comparable constant currency, 内生, 剔除并表, 可比口径]
    cues: [increased, decreased, grew, fell, 增长, 下降]
    unless: [expect, guidance, outlook, geographic, segment, region, offset]
    figure: true
    years: period
    most: 1
  - kind: quotes
    section: financials
    title: {en: One-off items, zh: 一次性项目}
    weight: 2.3
    optional: true
    about: [pre-tax gain, pretax gain, recorded a gain, recognized a gain, we sold our, completed the sale, pre-tax charge, pretax charge, gain on the sale,
      gain on sale, bargain purchase gain, impairment charge, impairment loss, restructuring charge, settlement charge, litigation charge, one-time, 一次性收益, 一次性损失, 计提*减值]
    cues: [recorded, recognized, sold, completed, included, incurred, 确认, 计提]
    prefer: [recorded, recognized]
    unless: [expect, "may ", "could ", "would ", cumulative, excluding]
    years: both
    least: 1
  - kind: quotes
    section: financials
    title: {en: Change of scope, zh: 合并范围变化}
    weight: 2.3
    optional: true
    about: [并购, 并表, 纳入合并]
    cues: [所致, 导致]
    prefer: [商誉, 营业收入]
    most: 1
  - kind: quotes
    section: financials
    title: {en: Acquisition, zh: 收购}
    optional: true
    about: [completed the acquisition, completed its acquisition, completed our acquisition]
    years: period
    least: 3
    most: 1
  - kind: segments
    section: financials
    title: {en: Breakdown of revenue, zh: 收入构成}
    optional: true
    weight: 1.9
  - kind: figures
    section: financials
    title: {en: The longer run, zh: 历年同期}
    optional: true
    metrics: [revenue, operating_margin]
    years: 4
    chart: bar_and_line
    told: 0

  - kind: quotes
    section: outlook
    title: {en: Guidance, zh: 经营指引}
    weight: 2.4
    about: [we expect, now expect, company expects, continues to expect, guidance, outlook, we anticipate, 指引, 经营目标, 经营计划, 主要目标, 力争]
    cues: [revenue, sales, earnings, EPS, margin, cash flow, capital spending, capital expenditure, 收入, 利润, 毛利率, 资本开支]
    prefer: [full-year, full year, now expect, growth, previously, billion, "%", 同比, 增长]
    figure: true
    years: ahead
    unless: [immaterial, reclassif, adopted, government guidance, contribut, amortization, exclude, deferred revenue, performance obligation, we announced, accounting, recognize, ASU, FASB, pension, tax position, 会计, 准则]
    most: 3
  - kind: estimates
    section: views
    title: {en: Estimates, zh: 盈利预测}
    optional: true
    metrics: [revenue, net_income_attributable, eps]
  - kind: quotes
    section: views
    title: {en: Broker's view, zh: 券商观点}
    optional: true
    sources: [broker_note]
    each: source
    about: [评级, rating, price target, target price]
    cues: [维持, 给予, 上调, 下调, 首次, maintain, reiterate, upgrade, downgrade, initiate]
    most: 1
    trim: true

  - kind: risk
    title: {en: receivables, zh: 应收账款}
    figure: receivables growth
    above: revenue growth
    by: 10
    says: {en: "More is owed for each unit of sales, which can mean looser credit or sales pulled forward.", zh: 回款跟不上销售，可能意味着账期放宽或收入提前确认。}
    action: needs review
    weight: 2.5
  - kind: risk
    title: {en: inventory, zh: 存货}
    figure: inventory growth
    above: revenue growth
    by: 10
    says: {en: "More stock is held for each unit of sales, which can end in discounts or write-downs.", zh: 备货与销售脱节，可能带来降价或减值。}
    action: worth attention
    weight: 2.2
  - kind: risk
    title: {en: operating margin, zh: 营业利润率}
    figure: operating_margin change
    below: -2
    unless: adjusted operating_margin change
    says: {en: "Costs and charges take more of each sale.", zh: 盈利能力承压。}
    action: needs review
    weight: 2.2
  - kind: risk
    title: {en: cash conversion, zh: 现金转化}
    figure: cash_conversion
    below: 70
    annual: true
    says: {en: "Much or all of the profit did not arrive as cash, which may mean weak earnings quality.", zh: 利润的现金含量偏低，可能反映盈利质量不佳。}
    action: worth attention
    weight: 1.5
  - kind: risk
    title: {en: goodwill, zh: 商誉}
    figure: goodwill growth
    above: 25
    says: {en: "An acquisition has changed the business, so comparisons are not like for like and there is more to impair.", zh: 并购改变了业务范围，同比口径不可比，减值敞口也随之扩大。}
    action: keep watching
    weight: 2.3
