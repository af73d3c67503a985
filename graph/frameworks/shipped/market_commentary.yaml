title: {en: "Market commentary: {company}, {period}", zh: "市场点评：{company}（{period}）"}
work: market commentary
triggers: [market commentary | market review | market recap | market wrap | market update | price review,
  市场点评 | 市场回顾 | 市场综述 | 行情回顾 | 行情点评 | 复盘]
subject: instruments
named_metrics: narrow
holds_when:
  - {en: past prices describe the period and forecast nothing, zh: 历史价格只描述所示期间，不预示未来}
questions:
  - kind: prices
    section: market
    title: {en: Performance, zh: 涨跌}
    weight: 3
    statistics: [return]
    chart: line
    told: 4
  - kind: prices
    section: market
    title: {en: How rough the ride was, zh: 波动与区间}
    weight: 2
    statistics: [max_drawdown, volatility, high, low]
  - kind: risk
    title: {en: deep fall, zh: 深度回撤}
    statistic: max_drawdown
    below: -20
    says: {en: The period held a bear market., zh: 期间出现过熊市级别的回撤。}
    action: worth attention
    weight: 1.5
  - kind: risk
    title: {en: turbulence, zh: 剧烈波动}
    statistic: volatility
    above: 30
    says: {en: Swings were wide enough to matter for position limits., zh: 波动之大足以影响仓位限额。}
    action: keep watching
    weight: 1
