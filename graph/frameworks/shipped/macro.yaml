title: {en: "Macro: {company}, {period}", zh: "宏观：{company}（{period}）"}
work: macro
triggers:
  - macro review | macro update | macro note | macro picture | macro backdrop | inflation update | inflation review
  - set it against | set that against | set against | set it beside
  - 宏观点评 | 宏观分析 | 宏观回顾 | 通胀点评
subject: macro
named_metrics: narrow
holds_when:
  - en: two series that move together need not drive each other, and a reading is published weeks after its month and may be revised
    zh: 两个序列同向变动不代表存在因果；宏观数据在所属月份之后数周公布，且可能修订
questions:
  - kind: prices
    section: market
    title: {en: The latest reading, zh: 最新读数}
    weight: 3
    of: macro
    statistics: [yoy, level, mom]
    told: 2
  - kind: prices
    section: market
    title: {en: Over the same span, zh: 同期表现}
    weight: 2
    statistics: [return]
  - kind: prices
    section: market
    title: {en: Over five years, zh: 五年表现}
    statistics: [return]
    months: 60
    chart: line
  - kind: risk
    title: {en: pace, zh: 增速}
    statistic: yoy
    of: macro
    above: 3
    says: {en: "For a price index, this pace is above the usual central bank target and argues against easier policy.", zh: 对物价指数而言，这一涨幅高于央行通常的目标，不利于政策放松。}
    action: keep watching
    weight: 1
