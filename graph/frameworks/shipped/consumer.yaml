title: {en: "{company} read as a consumer brand, {period}", zh: "{company}消费行业分析（{period}）"}
work: industry
triggers: [as a consumer company | as a consumer business | consumer analysis | consumer framework | price and volume | pricing power,
  消费行业分析 | 消费框架 | 量价分析 | 量价拆分 | 按消费]
members: [consumer companies, consumer names, consumer stocks, 消费品公司, 消费股]
recognised_by: [beverage, bottler, snack, volume/mix, retail customers, consumer products, our brands, trade promotion, 白酒, 经销商, 系列酒, 食品]
holds_when:
  - en: growth splits into price and volume, and sales to the trade track what shoppers buy
    zh: 增长可拆分为量和价，渠道发货与终端动销大体同步
questions:
  - kind: results
    title: {en: Brand strength and its cost, zh: 品牌力与投入}
    section: industry
    told: 0
    metrics: [gross_margin, advertising_expense, selling_to_revenue, inventory, deferred_revenue]
  - kind: story
    title: {en: Price and volume, zh: 量与价}
    section: business
    optional: true
    roles: [cause, kpi, result]
    about: [pricing, price/mix, volume, organic, 销量, 销售量, 提价, 吨价, 产品结构]
    most: 3
    weight: 2
  - kind: story
    title: {en: Channels, zh: 渠道}
    section: business
    optional: true
    roles: [cause, kpi, result]
    about: [largest customer, e-commerce, channel, 直销, 线上, 经销商]
    most: 1
    weight: 2
  - kind: risk
    title: {en: gross margin fell, zh: 毛利率下降}
    figure: gross_margin change
    below: -1
    action: worth attention
