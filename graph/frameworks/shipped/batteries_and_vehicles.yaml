title: {en: "{company} read as a maker of vehicles or batteries, {period}", zh: "{company}汽车与电池行业分析（{period}）"}
work: industry
triggers: [as a carmaker | as an automaker | as a battery maker | auto analysis | EV analysis, 汽车行业分析 | 电池行业分析 | 锂电行业分析 | 按汽车]
lines: [automotive sales, regulatory credits, vehicle sales, vehicles delivered, automotive leasing, 动力电池, 储能电池, 整车, 乘用车, 新能源汽车]
members: [carmaker, automaker, battery maker, auto companies, 车企, 汽车公司, 电池厂]
recognised_by: [electric vehicle, battery cell, our vehicles, 动力电池, 整车, 新能源汽车]
holds_when:
  - en: volume spreads the cost of the plant while prices keep falling, and credits and subsidies are not earned from customers
    zh: 销量摊薄固定成本而售价持续下行，积分和补贴并非来自客户
questions:
  - kind: indicators
    title: {en: Volume and what supports it, zh: 销量与补贴}
    section: industry
    optional: true
    about: [deliveries, vehicles, GWh, regulatory credits, automotive, 销量, 销售量, 产能, 产量, 政府补助]
  - kind: results
    title: {en: Investment, zh: 投入}
    section: industry
    told: 0
    metrics: [rd_to_revenue, capex_to_revenue, dio]
    optional: true
  - kind: story
    title: {en: Volume and price, zh: 量与价}
    section: business
    optional: true
    roles: [cause, kpi, result]
    about: [deliver, selling price, per unit, regulatory credits, GWh, 销量, 交付, 出货, 单车, 碳酸锂]
    most: 3
    weight: 2
  - kind: story
    title: {en: Recalls and incentives, zh: 召回与政策}
    section: risks
    optional: true
    roles: [risk, development, guidance, cause]
    about: [recall, tax credit, incentive, tariff, 召回, 补贴, 关税, 价格战]
    most: 1
    weight: 1.5
