title: {en: "{company} read as a telecoms operator, {period}", zh: "{company}电信行业分析（{period}）"}
work: industry
triggers: [as a telecom | as a telecoms operator | as a telco | telecom analysis | telecom framework, 电信行业分析 | 运营商分析 | 按运营商]
lines: [arpu, arpa, churn, postpaid, prepaid connections, wireless licenses, wireless equipment, broadband, 移动用户, 移动客户, 宽带, 网间结算]
members: [telco, telecom, 运营商]
recognised_by: [postpaid, spectrum, broadband, 通信服务, 宽带]
holds_when:
  - en: service revenue is subscribers times what each pays, and handsets add revenue but little profit
    zh: 服务收入等于用户数乘以户均收入，终端销售增收不增利
questions:
  - kind: indicators
    title: {en: Subscribers, zh: 用户}
    section: industry
    optional: true
    about: [ARPU, ARPA, churn, net additions, postpaid, subscribers, broadband, connections, 用户, 客户数, 离网率]
    most: 8
  - kind: results
    title: {en: The network and its debt, zh: 网络投入与负债}
    section: industry
    told: 0
    metrics: [ebitda_margin, capex_to_revenue, net_debt_to_ebitda]
    optional: true
  - kind: story
    title: {en: Service revenue, zh: 服务收入}
    section: business
    optional: true
    roles: [cause, kpi, result]
    about: [service revenue, churn, net add, ARPU, ARPA, 服务收入, 用户]
    most: 2
    weight: 2
  - kind: story
    title: {en: Network and spectrum, zh: 网络与频谱}
    section: business
    optional: true
    roles: [development, guidance, deal]
    about: [spectrum, 5G, C-Band, fiber, fibre, 基站, 算力]
    most: 1
    weight: 2
