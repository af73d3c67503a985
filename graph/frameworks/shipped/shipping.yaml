title: {en: "{company} read as a shipowner, {period}", zh: "{company}航运行业分析（{period}）"}
work: industry
triggers: [as a shipping company | as a shipowner | shipping analysis | shipping framework, 航运行业分析 | 航运框架 | 按航运]
lines: [voyage, vessel, time charter, drydock, dry-dock, charter hire, 船舶, 运价, 航线, 箱量]
members: [shipowner, shipping companies, shipping lines, 航运公司, 航运股]
recognised_by: [vessel, charter rate, tanker, 航运, 运价, 船队]
holds_when:
  - en: freight rates set the profit of a fleet whose daily cost barely moves, and the ships secure the debt
    zh: 船队日成本基本固定，利润由运价决定，债务以船舶作抵押
questions:
  - kind: indicators
    title: {en: Rates and the fleet, zh: 运价与船队}
    section: industry
    optional: true
    about: [time charter, TCE, per day, voyage, vessel operating, fleet, TEU, 运价, 货运量, 箱量, 运力]
  - kind: results
    title: {en: Debt on the fleet, zh: 船队负债}
    section: industry
    told: 0
    metrics: [total_debt, net_debt, interest_expense]
    optional: true
  - kind: story
    title: {en: Freight rates, zh: 运价}
    section: business
    optional: true
    roles: [cause, kpi, result, guidance]
    about: [charter, TCE, spot, freight rate, orderbook, order book, 运价, 运力, 箱量]
    most: 3
    weight: 2
  - kind: story
    title: {en: Ships bought and sold, zh: 船舶买卖}
    section: business
    optional: true
    roles: [deal, one_off, development]
    about: [vessel, newbuild, 船舶, 新造船]
    most: 2
    weight: 2
