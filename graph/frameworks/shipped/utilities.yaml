title: {en: "{company} read as a utility, {period}", zh: "{company}公用事业分析（{period}）"}
work: industry
triggers: [as a utility | as a power company | utility analysis | utility framework, 公用事业分析 | 电力行业分析 | 按公用事业]
lines: [regulatory assets, regulatory liabilities, purchased power, utility plant, rate base, 发电量, 上网电量, 装机容量, 利用小时, 售电量]
members: [utilities, utility, power companies, 电力公司, 电力股, 公用事业公司]
recognised_by: [rate case, kilowatt, megawatt, 发电, 上网电, 电站, 电厂]
holds_when:
  - en: a regulator or a contract sets the price, and debt pays for the plant, so that output, fuel and interest decide the profit
    zh: 价格由监管或合同决定，资产靠负债建设，利润取决于电量、燃料和利息
questions:
  - kind: indicators
    title: {en: Output and tariffs, zh: 电量与电价}
    section: industry
    optional: true
    about: [generation, kWh, MWh, GWh, installed capacity, rate base, customers, 发电量, 上网电量, 售电量, 装机, 利用小时, 电价]
  - kind: results
    title: {en: Paying for the plant, zh: 融资负担}
    section: industry
    told: 0
    metrics: [finance_expense, interest_expense, interest_coverage, liabilities_to_assets, construction_in_progress]
    optional: true
  - kind: story
    title: {en: Output and fuel, zh: 电量与燃料}
    section: business
    optional: true
    roles: [cause, kpi, result]
    about: [generation, fuel, weather, 发电量, 上网电量, 利用小时, 来水, 煤价, 装机]
    most: 3
    weight: 2
  - kind: story
    title: {en: Regulation, zh: 监管与电价}
    section: risks
    optional: true
    roles: [risk, development, guidance, cause]
    about: [rate case, tariff, regulat, 电价, 电改, 体制改革, 市场化, 煤价]
    most: 2
    weight: 1.5
