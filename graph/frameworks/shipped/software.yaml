title: {en: "{company} read as a software company, {period}", zh: "{company}软件行业分析（{period}）"}
work: industry
triggers: [as a software company | as a saas company | software analysis | saas analysis | software framework | saas metrics,
  软件行业分析 | 软件框架 | 按软件]
period: annual
recognised_by: [cloud services, SaaS, software licens, unearned revenue, recurring revenue, on-premises, 订阅, 云服务, 软件产品]
holds_when:
  - en: customers commit and pay ahead, so that contracted revenue leads reported revenue; pay in shares is treated as a real cost
    zh: 客户先签约付款，合同收入领先于确认收入；股份支付视为真实成本
questions:
  - kind: results
    section: industry
    title: {en: What is contracted and what it costs, zh: 在手合同与投入}
    weight: 2.2
    told: 2
    metrics: [remaining_performance_obligations, deferred_revenue, share_based_compensation, capex, research_and_development, fcf_margin]
  - kind: quotes
    section: industry
    title: {en: Bookings and retention, zh: 订单与续费}
    weight: 1.7
    about: [bookings, remaining performance obligation, retention rate, annual recurring revenue, cloud revenue, 续费率, 订阅收入, 云服务收入]
    cues: ["%", billion]
    unless: [we expect, should]
    most: 3
  - kind: risk
    title: {en: billings, zh: 预收}
    figure: deferred_revenue growth
    below: revenue growth
    by: 5
    says: {en: "Less is prepaid for each unit of sales, which can foretell weaker demand.", zh: 预收款相对收入偏弱，可能预示需求转弱。}
    action: worth attention
    weight: 2.3
  - kind: risk
    title: {en: data centre spending, zh: 基础设施投入}
    figure: capex growth
    above: revenue growth
    by: 20
    positive: figure
    says: {en: "The business is becoming capital-hungry, and depreciation will follow.", zh: 业务趋于重资产，折旧将随之而来。}
    action: keep watching
    weight: 2.1
  - kind: risk
    title: {en: dilution, zh: 摊薄}
    figure: shares_diluted growth
    above: 2
    says: {en: Owners are being diluted., zh: 股东权益正被摊薄。}
    action: keep watching
    weight: 1.8
