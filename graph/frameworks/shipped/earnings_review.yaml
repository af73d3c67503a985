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
includes: [what_mattered]
holds_when:
  - {en: the business is the same as a year earlier but for the deals that are quoted, zh: 除所引并购与处置外，业务范围与上年同期可比}
questions:
  - kind: expectations
    section: expectations
    title: {en: Actuals against guidance and estimates, zh: 实际值与指引、预测对比}
    weight: 4
    optional: true
  - kind: expectations
    when: ahead
    section: outlook
    title: {en: Guidance, zh: 最新指引}
    optional: true
    told: 0
    most: 6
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

  - kind: figures
    section: history
    title: {en: Revenue and margin, zh: 收入与利润率}
    optional: true
    metrics: [revenue, operating_margin]
    years: 5
    quarters: 5
    chart: bar_and_line
    told: 0
  - kind: prices
    section: market
    title: {en: The share price, zh: 股价}
    optional: true
    statistics: [return]
    chart: line
    told: 1
