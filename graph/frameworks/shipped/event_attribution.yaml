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
  - kind: quotes
    section: statements
    title: {en: What was published, zh: 同期消息}
    weight: 2.5
    sources: [news, current_report, earnings_release, transcript, broker_note, interim_report, annual_report]
    when: published
    about: [announced, reported, guidance, we expect, expectations, revenue was, net sales, 公告, 发布, 指引, 预期, 营业收入]
    cues: ["%", billion, million, 元]
    prefer: [below, lower, ahead, record, 低于, 不及, 超]
    most: 4
