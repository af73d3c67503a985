title: {en: "{company}: recent developments", zh: "{company}近期动态"}
work: company deep dive
triggers:
  - weekly review | news review | weekly update | week in review | recent developments
  - 周度回顾 | 周度跟踪 | 近期动态
holds_when:
  - {en: the library holds everything published lately; news is quoted and not confirmed, zh: 近期发布的资料均已入库；新闻仅为引用，未经核实}
questions:
  - kind: quotes
    section: statements
    title: {en: The latest news and announcements, zh: 最新新闻与公告}
    optional: true
    weight: 4
    sources: [news, current_report]
    when: any
    each: source
    about: [said, announce, report, expect, agree, 公告, 表示, 宣布, 公司]
    most: 1
  - kind: results
    section: financials
    title: {en: The latest results, zh: 最新业绩}
    optional: true
    weight: 2
    metrics: [revenue, net_income_attributable, operating_margin]
  - kind: prices
    section: market
    title: {en: The share over the last month, zh: 近一个月股价}
    optional: true
    statistics: [return]
    months: 1
    chart: line
