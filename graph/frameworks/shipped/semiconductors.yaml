title: {en: "{company} read as a chip maker, {period}", zh: "{company}半导体行业分析（{period}）"}
work: industry
triggers: [as a chip maker | as a chipmaker | as a semiconductor company | semiconductor analysis | semiconductor framework | chip cycle,
  半导体行业分析 | 半导体框架 | 半导体周期 | 按半导体]
members: [chip maker, chipmaker, chip companies, semis, semiconductor companies, 半导体公司, 芯片公司]
recognised_by: [wafer, foundry, foundries, microprocessor, GPU, 晶圆, 集成电路, 芯片]
holds_when:
  - en: costs are mostly fixed, so that loading and price set the margin, and today's plant spending is tomorrow's depreciation
    zh: 成本以固定成本为主，毛利率取决于产能利用率和价格，今天的资本开支是明天的折旧
questions:
  - kind: results
    title: {en: Where it is in the cycle, zh: 周期位置}
    section: industry
    told: 0
    metrics: [gross_margin, capacity_utilisation, capex_to_revenue, rd_to_revenue, dio, construction_in_progress]
  - kind: story
    title: {en: Loading and price, zh: 产能利用率与价格}
    section: business
    optional: true
    roles: [cause, kpi, result]
    about: [utilization, average selling price, shipments, 产能利用率, 稼动率, 售价, 单价, 出货]
    most: 2
    weight: 2
  - kind: story
    title: {en: End markets, zh: 下游应用}
    section: business
    optional: true
    roles: [cause, kpi, result, development]
    about: [data center, automotive, industrial, gaming, smartphone, client, 汽车, 工业, 手机, 消费电子]
    most: 2
    weight: 2
  - kind: story
    title: {en: Export controls and supply, zh: 出口管制与供应}
    section: risks
    optional: true
    roles: [risk, development, guidance, cause]
    about: [export, entity list, license requirement, wafer supply, 出口管制, 实体清单]
    most: 1
    weight: 1.5
  - kind: risk
    title: {en: inventory days rose, zh: 存货周转天数上升}
    figure: dio change
    above: 10
    action: worth attention
  - kind: risk
    title: {en: capex exceeded operating cash flow, zh: 资本开支超过经营现金流}
    figure: capex
    above: operating_cash_flow
    positive: figure
    action: worth attention
