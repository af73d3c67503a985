title: {en: "{company} read as a retailer, {period}", zh: "{company}零售行业分析（{period}）"}
work: industry
triggers: [as a retailer | retail analysis | retail framework | store economics, 零售行业分析 | 零售框架 | 按零售]
lines: [comparable sales, comparable store, same-store sales, merchandise inventor, number of stores, store count, new store,
  average ticket, square foot, pre-opening, 同店, 门店数, 坪效]
members: [retailer, 零售商, 零售企业, 零售公司]
recognised_by: [our stores, comparable sales, comparable store, same-store, merchandise, 门店]
holds_when:
  - en: growth splits into like-for-like sales and new space, and a week more or less in the year distorts both
    zh: 增长可拆分为同店和新开门店，财年周数不同会影响两者
questions:
  - kind: indicators
    title: {en: Stores and like-for-like sales, zh: 门店与同店}
    section: industry
    optional: true
    about: [comparable, same-store, like-for-like, average ticket, transactions, number of stores, store count, new store, per square foot,
      同店, 门店, 坪效]
  - kind: results
    title: {en: Stock, zh: 库存}
    section: industry
    told: 0
    metrics: [inventory, inventory_turnover, sga_to_revenue]
    optional: true
  - kind: story
    title: {en: Traffic and ticket, zh: 客流与客单}
    section: business
    optional: true
    roles: [cause, kpi, result]
    about: [comparable, same-store, like-for-like, ticket, traffic, online sales, 53rd week, 同店, 客流, 客单]
    most: 2
    weight: 2
  - kind: story
    title: {en: Shrink and markdowns, zh: 损耗与折扣}
    section: business
    optional: true
    roles: [cause, risk]
    about: [shrink, markdown, promotion, merchandise margin, 损耗, 折扣, 促销]
    most: 1
    weight: 2
