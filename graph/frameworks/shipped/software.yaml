title: {en: "{company} read as a software company, {period}", zh: "{company}软件行业分析（{period}）"}
work: industry
triggers: [as a software company | as a saas company | software analysis | saas analysis | software framework | saas metrics,
  软件行业分析 | 软件框架 | 按软件]
lines: [subscription, unearned revenue, professional services, 订阅]
members: [software companies, software names, saas companies, 软件公司]
recognised_by: [subscription revenue, cloud services, SaaS, software licens, unearned revenue, recurring revenue, on-premises, 云服务, 软件产品]
holds_when:
  - en: customers commit and pay ahead, so that contracted revenue leads reported revenue; pay in shares is treated as a real cost
    zh: 客户先签约付款，合同收入领先于确认收入；股份支付视为真实成本
questions:
  - kind: results
    title: {en: What is contracted and what it costs, zh: 在手合同与投入}
    section: industry
    told: 0
    metrics: [remaining_performance_obligations, deferred_revenue, share_based_compensation, fcf_margin, shares_diluted]
  - kind: story
    title: {en: Bookings and retention, zh: 订单与续费}
    section: business
    optional: true
    roles: [cause, kpi, result]
    about: [bookings, remaining performance obligation, retention, attrition, recurring revenue, ARR, cloud revenue, 续费率, 订阅收入, 云服务收入]
    most: 3
    weight: 2
  - kind: risk
    title: {en: deferred revenue lagged revenue, zh: 合同负债增速低于收入}
    figure: deferred_revenue growth
    below: revenue growth
    by: 5
    action: worth attention
  - kind: risk
    title: {en: the share count rose, zh: 股本摊薄}
    figure: shares_diluted growth
    above: 2
    action: keep watching
