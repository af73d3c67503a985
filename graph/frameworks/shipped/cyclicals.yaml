title: {en: "{company} read as a cyclical, {period}", zh: "{company}周期分析（{period}）"}
work: industry
triggers: [as a cyclical | cyclical analysis | cyclical framework | through the cycle | mid-cycle | where in the cycle,
  周期分析 | 周期框架 | 周期位置 | 按周期股]
recognised_by: [raw material cost, pass through, resin, metric ton, steel price, aggregates, 吨钢, 熟料, 化工, 染料]
period: annual
holds_when:
  - en: margins return to their average, and the years shown hold both a peak and a trough; a low multiple on peak profit is not cheap
    zh: 利润率会回归均值，且所示年份涵盖高点和低点；盈利高点的低估值并不便宜
questions:
  - kind: figures
    title: {en: Margins through the cycle, zh: 穿越周期的利润率}
    section: history
    optional: true
    metrics: [operating_margin, gross_margin, roce]
    years: 8
    told: 0
    chart: line
  - kind: results
    title: {en: Investment against wear, zh: 投资与折旧}
    section: industry
    told: 0
    metrics: [capex, depreciation_amortization, interest_coverage]
  - kind: story
    title: {en: Input costs and demand, zh: 成本与需求}
    section: business
    optional: true
    roles: [cause, kpi, result]
    about: [raw material, commodity price, energy cost, destocking, volumes, 原材料, 产品价格, 供需]
    most: 3
    weight: 2
  - kind: risk
    title: {en: interest cover is thin, zh: 利息保障偏低}
    figure: interest_coverage
    below: 5
    action: needs review
