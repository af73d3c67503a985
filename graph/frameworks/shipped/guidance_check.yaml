title: {en: "{company}: results against guidance, {period}", zh: "{company}{period}业绩与指引对比"}
work: earnings review
triggers:
  - meet | met | beat | miss | missed | hit | exceed | exceeded | against | versus | vs | deliver on | in line with + guidance | estimate | consensus | expectation | its outlook | forecast
  - 达到 | 达成 | 完成 | 超 | 符合 | 低于 | 不及 | 兑现 + 指引 | 预期 | 目标
named_metrics: narrow
holds_when:
  - en: each forecast and its actual are on the same definition and at the exchange rates that the forecast assumed
    zh: 预测与实际值口径一致，汇率与预测时的假设相当
questions:
  - kind: expectations
    section: expectations
    title: {en: Actuals against guidance and estimates, zh: 实际值与指引、预测对比}
    weight: 3
  - kind: quotes
    section: expectations
    title: {en: The company's own verdict, zh: 公司的说法}
    optional: true
    about: [ahead of expectations, above expectations, below expectations, in line with expectations, than expected, our guidance, 指引, 预期]
    cues: [revenue, sales, earnings, margin, 收入, 利润, 毛利率]
    prefer: [billion, driven by, due to, below, lower, 低于, 高于]
    unless: [we expect, should, will]
    most: 3
  - kind: quotes
    section: outlook
    title: {en: New guidance, zh: 新指引}
    optional: true
    about: [we expect, now expect, company expects, guidance, 指引]
    cues: [revenue, sales, earnings, EPS, 收入, 毛利率]
    unless: [exclude, deferred revenue]
    figure: true
    years: ahead
    prefer: [billion, between, "%"]
    most: 3
