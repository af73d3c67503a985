title: {en: "{company} read as a chip maker, {period}", zh: "{company}半导体行业分析（{period}）"}
work: industry
triggers: [as a chip maker | as a chipmaker | as a semiconductor company | semiconductor analysis | semiconductor framework | chip cycle,
  半导体行业分析 | 半导体框架 | 半导体周期 | 按半导体]
recognised_by: [wafer, foundry, foundries, microprocessor, 晶圆, 集成电路, 芯片]
holds_when:
  - en: costs are mostly fixed, so that loading and price set the margin, and today's plant spending is tomorrow's depreciation
    zh: 成本以固定成本为主，毛利率取决于产能利用率和价格，今天的资本开支是明天的折旧
questions:
  - kind: figures
    section: industry
    title: {en: Where it is in the cycle, zh: 周期位置}
    weight: 2.4
    metrics: [gross_margin, capex_to_revenue, rd_to_revenue, dio, capacity_utilisation, construction_in_progress]
    years: 3
    chart: line
  - kind: quotes
    section: industry
    title: {en: Loading and price, zh: 产能利用率与价格}
    sources: [earnings_release, transcript, interim_report, annual_report, broker_note]
    weight: 1.6
    about: [utilization, average selling price, unit shipments, 产能利用率, 稼动率, 平均售价, 销售单价, 销售晶圆]
    cues: ["%"]
    most: 3
  - kind: quotes
    section: risks
    title: {en: Export controls and supply, zh: 出口管制与供应}
    optional: true
    when: latest
    about: [export control, entity list, wafer supply agreement, third-party foundr, 出口管制, 实体清单]
    prefer: [adverse, 不利, 限制]
    most: 1
    action: keep watching
  - kind: risk
    title: {en: channel stock, zh: 库存}
    figure: dio change
    above: 10
    says: {en: "Chips are sitting longer in stock, which usually comes before price cuts.", zh: 库存周转放慢，通常先于降价。}
    action: worth attention
    weight: 2.3
  - kind: risk
    title: {en: self-funding, zh: 自我造血}
    figure: capex
    above: operating_cash_flow
    positive: figure
    says: {en: "The business does not pay for its own plant, so it rests on outside money or reserves.", zh: 经营所得现金不足以支付资本开支，需依靠外部融资或存量现金。}
    action: worth attention
    weight: 2.4
