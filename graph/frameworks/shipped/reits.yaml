title: {en: "{company} read as a property trust, {period}", zh: "{company}不动产信托分析（{period}）"}
work: industry
triggers: [as a REIT | as a property trust | as a landlord | REIT analysis | REIT framework, 不动产信托分析 | REITs分析 | REITs框架]
lines: [funds from operations, ffo, net operating income, investments in real estate, investment in real estate, rental and other property,
  rental revenue, occupancy rate, 出租率, 可供分配金额]
members: [REIT, landlord]
recognised_by: [REIT, tenant, 基础设施项目, 租户]
without: [gross_margin, inventory, receivables, net_debt_to_ebitda]
holds_when:
  - en: depreciation and revaluations hide what the buildings earn, so funds from operations and occupancy stand in for profit
    zh: 折旧和重估掩盖了物业的真实收益，应以运营资金和出租率代替利润
questions:
  - kind: indicators
    title: {en: What the properties earn, zh: 物业收益}
    section: industry
    optional: true
    about: [FFO, funds from operations, net operating income, NOI, occupancy, leased, rent per, distributable, 出租率, 可供分配, 租金]
    most: 8
  - kind: results
    title: {en: Gearing, zh: 杠杆}
    section: industry
    told: 0
    metrics: [total_debt, debt_to_assets, interest_expense, dividends_per_share]
    optional: true
  - kind: story
    title: {en: Leasing, zh: 租赁情况}
    section: business
    optional: true
    roles: [cause, kpi, result]
    about: [occupan, leased, leases, rent, same-store, FFO, 出租率, 租金, 续租]
    most: 3
    weight: 2
  - kind: risk
    title: {en: gearing is high, zh: 负债率偏高}
    figure: debt_to_assets
    above: 50
    action: keep watching
