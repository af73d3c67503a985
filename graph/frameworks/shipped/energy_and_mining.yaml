title: {en: "{company} read as an energy or mining company, {period}", zh: "{company}能源与矿业分析（{period}）"}
work: industry
triggers: [as an oil company | as a miner | as an energy company | mining analysis | oil and gas analysis | energy framework,
  能源行业分析 | 矿业分析 | 按资源股]
lines: [exploration expense, crude oil, natural gas, depletion, proved reserves, refinery throughput, ore , sustaining cost, 勘探费用, 原油产量,
  天然气产量, 商品煤, 精矿, 采矿权]
members: [oil companies, energy companies, miner, mining companies, 能源公司, 石油公司, 矿业公司, 矿企]
recognised_by: [barrel, upstream, ore grade, drilling, 原油, 勘探, 商品煤, 精矿]
holds_when:
  - en: the company takes the market price, so that output, unit cost and the reserves that replace output are what it controls
    zh: 公司是价格接受者，能掌控的是产量、单位成本和储量接替
questions:
  - kind: indicators
    title: {en: Output and price, zh: 产量与价格}
    section: industry
    optional: true
    about: [production, realiz, realis, per barrel, per ounce, per tonne, throughput, sustaining cost, proved reserves, 产量, 实现价格, 加工量, 储量]
    most: 8
  - kind: results
    title: {en: Reinvestment, zh: 再投资}
    section: industry
    told: 0
    metrics: [capex, depreciation_amortization, net_debt]
    optional: true
  - kind: story
    title: {en: Price against volume, zh: 量与价}
    section: business
    optional: true
    roles: [cause, kpi, result]
    about: [crude, realiz, realis, production, refining margin, grade, 油价, 煤价, 产量, 品位, 炼油, 化工]
    most: 3
    weight: 2
  - kind: risk
    title: {en: payouts exceeded free cash flow, zh: 股东回报超过自由现金流}
    figure: shareholder_distributions
    above: free_cash_flow
    positive: figure
    action: keep watching
