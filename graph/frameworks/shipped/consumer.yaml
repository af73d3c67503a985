title: {en: "{company} read as a consumer business, {period}", zh: "{company}消费行业分析（{period}）"}
work: industry
triggers: [as a consumer company | as a consumer business | as a retailer | consumer analysis | consumer framework | price and volume | pricing power,
  消费行业分析 | 消费框架 | 量价分析 | 量价拆分 | 按消费]
period: annual
recognised_by: [beverage, bottler, snack, comparable sales, comparable store, merchandise inventor, volume/mix, retail customers, 白酒, 经销商, 系列酒, 门店, 食品]
holds_when:
  - en: growth splits into price and volume, and sales to the trade track what shoppers buy
    zh: 增长可拆分为量和价，渠道发货与终端动销大体同步
questions:
  - kind: quotes
    section: industry
    title: {en: Price and volume, zh: 量与价}
    optional: true
    weight: 1
    about: [net pricing, higher pricing, price/mix, volume/mix, organic volume, unit case volume, average ticket, 销量, 销售量, 提价, 吨价, 产品结构]
    cues: ["%", percent, pp, 增加, 减少, 调整]
    prefer: [volume, pricing, transactions, worldwide, organic, 营业收入, 销量]
  - kind: figures
    section: industry
    title: {en: Brand strength and its cost, zh: 品牌力与投入}
    weight: 1.8
    metrics: [gross_margin, advertising_expense, selling_to_revenue, dio, deferred_revenue]
    years: 3
    told: 1
  - kind: quotes
    section: industry
    title: {en: Channels, zh: 渠道}
    optional: true
    about: [largest customer, e-commerce, new stores, 直销收入, 直销渠道, 经销商数量]
    cues: ["%", opened, 增加, 减少]
    most: 1
  - kind: risk
    title: {en: pricing power, zh: 定价权}
    figure: gross_margin change
    below: -1
    says: {en: "Prices cover costs less well, or the mix is cheapening.", zh: 售价对成本的覆盖变差，或产品结构下移。}
    action: worth attention
    weight: 2.3
  - kind: risk
    title: {en: prepayments from the trade, zh: 渠道预收款}
    figure: deferred_revenue growth
    below: -10
    says: {en: "The trade is paying less in advance, an early sign of softer demand.", zh: 渠道打款意愿减弱，是需求转弱的早期信号。}
    action: worth attention
    weight: 2.3
