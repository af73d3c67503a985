title: {en: "{company} read as a cyclical, {period}", zh: "{company}周期分析（{period}）"}
work: industry
triggers: [as a cyclical | cyclical analysis | cyclical framework | through the cycle | mid-cycle | where in the cycle,
  周期分析 | 周期框架 | 周期位置 | 按周期股]
period: annual
recognised_by: [raw material cost, pass through, resin, metric ton, per barrel, smelt, steel price, ore grade, 吨钢, 商品煤, 熟料, 精矿, 万吨]
holds_when:
  - en: margins return to their average, and the years shown hold both a peak and a trough; a low multiple on peak profit is not cheap
    zh: 利润率会回归均值，且所示年份涵盖高点和低点；盈利高点的低估值并不便宜
questions:
  - kind: figures
    section: industry
    title: {en: Margins through the cycle, zh: 穿越周期的利润率}
    weight: 2.4
    metrics: [operating_margin, gross_margin, roce]
    years: 8
    chart: line
    told: 1
  - kind: figures
    section: industry
    title: {en: Investment against wear, zh: 投资与折旧}
    metrics: [capex, depreciation_amortization, interest_coverage]
    years: 3
    told: 1
  - kind: quotes
    section: industry
    title: {en: Input costs and demand, zh: 成本与需求}
    weight: 1.5
    about: [raw material, commodity price, energy cost, destocking, lower volumes, 原材料价格, 产品价格, 供需]
    cues: [increase, decrease, higher, lower, 上涨, 下降, 下跌]
    prefer: ["%", million, pass through]
    unless: [could, may]
  - kind: risk
    title: {en: debt in a downturn, zh: 下行期的债务}
    figure: interest_coverage
    below: 5
    says: {en: Earnings leave little or no room to pay the interest in a downturn., zh: 周期低谷时付息将有压力。}
    action: needs review
    weight: 2.5
  - kind: risk
    title: {en: peak margins, zh: 利润率高点}
    figure: operating_margin change
    above: 4
    says: {en: A jump of this size in a cyclical business seldom lasts., zh: 周期行业如此幅度的改善很少能持续。}
    action: keep watching
    weight: 2
