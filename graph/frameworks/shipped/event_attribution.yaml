title: {en: "{company}: the move around {period}", zh: "{company}{period}前后的异动"}
work: event attribution
triggers:
  - event study | event attribution | market reaction | price reaction | stock reaction
  - why | what drove | what caused | what moved | explain + stock | share price | shares fall | shares drop | shares jump | shares rise
  - 异动分析 | 异动 | 事件归因 | 市场反应
  - 为什么 | 为何 | 原因 + 股价 | 大跌 | 大涨 | 涨停 | 跌停
subject: instruments
named_metrics: yield
holds_when:
  - en: the stock moves one for one with its index, and the news came before the close; news that coincides with a move need not have caused it
    zh: 股价与指数同幅波动，且消息在收盘前公布；同时出现的消息未必是原因
questions:
  - kind: prices
    section: market
    title: {en: On the day, zh: 当日}
    weight: 3
    statistics: [return, excess_return]
    days: [0, 0]
  - kind: prices
    section: market
    title: {en: Before and after, zh: 前后}
    weight: 2
    statistics: [excess_return]
    days: [-14, 14]
    chart: candles
  - &published
    kind: quotes
    section: statements
    title: {en: Announced just before, zh: 此前发布的消息}
    weight: 2.5
    sources: [news, current_report, earnings_release, transcript, broker_note, interim_report, annual_report]
    when: published
    about: [announced, reported, revenue was, net sales, earnings per share, 公告, 发布, 营业收入, 净利润]
    cues: ["%", billion, million, 元]
    prefer: [this quarter, earnings per share, record, 同比]
  - <<: *published
    title: {en: Guidance given, zh: 给出的指引}
    optional: true
    weight: 2.4
    about: [we expect, guidance, 指引, 预计]
    prefer: [revenue, growth, lower, decline, constrain, 收入, 下降]
    most: 3
  - <<: *published
    title: {en: Where it fell short, zh: 不及预期之处}
    optional: true
    weight: 2.3
    about: [below expectations, lower than expected, weaker than, shortfall, 低于预期, 不及预期]
    cues: [revenue, sales, demand, results, 收入, 利润]
    prefer: []
