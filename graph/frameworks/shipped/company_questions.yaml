# What is asked of every company, in words that its filings never use. A search by meaning does badly on these.
title: {en: "{company}, {period}", zh: "{company}（{period}）"}
work: company deep dive
named_metrics: yield
allows: [raise, raised, lower, lowered, cut, change, update, updated, full year, full, new, next, coming, 上调, 下调, 全年]
holds_when:
  - en: the company's own account is complete, and has not changed since the filing that is quoted
    zh: 公司的披露是完整的，且自所引公告以来没有变化
questions:
  - &words
    kind: quotes
    section: company
    title: {en: The business, zh: 主营业务}
    topics: [what industry, which industry, what sector, which sector, what business, line of business, business model, main business, core business,
      what does*do, what does*sell, what does*make, products and services, 主营业务, 主要业务, 做什么的, 什么行业, 哪个行业, 业务模式, 主要产品]
    when: latest
    sources: [annual_report, interim_report, earnings_release]
    weight: 1.5
    about: ["{company} is a ", "{company} is an ", "{company} is one of", "{company} is the ", "we are a ", "we are an ", we are one of, "the company is a ",
      company designs, "{company} designs", "{company} has combined", "{company} manufactures", we manufacture, we started, our mission is, our purpose is, we seek to be,
      主要业务是, 主要业务为, 主营业务是, 主营业务为, 主要从事, 公司从事, 是世界, 是中国, 是国内, 是一家]
    cues: [enable, empower, leading, leader, global, provider, manufactur, products, services, technolog, largest, 生产, 销售, 研发, 服务, 领先]
    prefer: [business, overview, general, the company, leading, leader, global, products, 从事的业务, 主要业务, 生产, 销售, 领先]
    unless: [defendant, party to, plaintiff, accelerated filer, risk, subject to, employer, 收入, 成本, 变更, 风险]
    most: 1
    search: {en: What does the company do, zh: 公司的主要业务是什么}
  - &rivals
    <<: *words
    section: industry
    title: {en: Competitors, zh: 竞争对手}
    topics: [competitor, competition, compete with, competitive landscape, rival, 竞争对手, 竞争格局, 行业地位]
    weight: 1.1
    optional: true
    about: [competitors*include, competitor is, "competitors, such as", primary competitor, principal competitor, main competitor,
      largest competitor, competes with*e.g, 主要竞争对手, 竞争对手包括, 竞争对手主要]
    cues: []
    prefer: [primary, principal, largest, Inc., Corporation, Ltd, competition]  # those that name a rival first
    unless: [risk factors, "could ", "may ", peer group, compensation, employee, talent, patent, lawsuit, alleg, court, 风险, 董事]
    most: 2
    search: null
  - <<: *rivals
    title: {en: Competition, zh: 竞争格局}
    weight: 1
    alone: true
    optional: false
    about: [compete with, competes with, compete against, compete on, highly competitive, intensely competitive, subject to competition, face competition,
      竞争格局, 行业地位, 行业集中度, 排名, 位居, 位列, 龙头]
    cues: [compet, 行业, 全球, 国内, 世界, 市场]
    prefer: [including, primarily, competition, 第一, 第二, 行业地位]
    most: 1
    search: {en: Who are the company's competitors, zh: 行业竞争格局}
  - kind: segments
    section: company
    title: {en: Revenue by region, zh: 分地区收入}
    alone: true
    topics: [geographies, geographic footprint, what countries, which countries, 哪些地区, 哪些国家]
    named: true
    weight: 1
    places: [largest]
  - <<: *words
    title: {en: Customers, zh: 客户}
    alone: true
    topics: [customer concentration, largest customer, customers, 客户集中度, 大客户, 主要客户]
    weight: 1
    about: [largest customer, single customer, one customer, customers include, of our total consolidated net sales were from, end customers accounted, 前五名客户]
    cues: []
    prefer: [accounted, represented, "%", 销售额]
    unless: []
    search: {en: Who are the company's largest customers, zh: 公司的主要客户}
    most: 2
  - <<: *words
    section: statements
    title: {en: Legal proceedings, zh: 诉讼与仲裁}
    alone: true
    topics: [legal battle, legal proceeding, legal dispute, legal issue, lawsuit, litigation, being sued, 诉讼, 官司, 仲裁]
    weight: 1
    about: [lawsuit, class action, defendant, legal proceedings, litigation, 重大诉讼]
    cues: [named, alleg, filed, pending, settle, party to, material adverse, 报告期, 本年度]
    prefer: [legal proceedings, litigation, named as a defendant, number of, multiple, billion, management believes, alleg]
    unless: [risk factors, "could ", "may ", "tax "]
    most: 3
    search: {en: Is the company a defendant in any lawsuits, zh: 公司是否有重大诉讼}
  - <<: *words
    section: risks
    title: {en: A risk that the company names, zh: 公司提示的风险}
    alone: true
    topics: [risk factor, risk, 风险因素, 风险]
    weight: 1
    headline: true
    about: [adverse, "harm ", hurt, negative, reduce our, lower revenue, disrupt, interrupt, halt, impair our, depend on, depends on, rely on,
      不利影响, 负面影响, 风险；, 风险。, 风险：]
    cues: ["could ", "may ", "would ", "can ", one supplier, single, "sole ", limited number, 如果, 若, 可能, 一旦, 面临, 一是, 风险：]
    prefer: [风险]
    unless: [will not, "without ", examples of, not expect, do not believe, following, foregoing, "these ", "this ", "such ", "also ", in addition, additionally, risk factors could, described, discussed,
      金融工具, 信用风险, 流动性风险, 利率风险, 公允价值, 审计, 错报, 风险管理, 风险报酬, 敬请, 固有风险, 确保, 不会, 本报告, 本年度报告]
    most: 3
    search: {en: What are the main risks that the company faces, zh: 公司面临哪些风险}
    action: keep watching
  - <<: *words
    section: outlook
    title: {en: Guidance, zh: 经营指引}
    alone: true
    topics: [guidance, outlook, 业绩指引, 指引, 经营目标, 经营计划]
    sources: [earnings_release, transcript, interim_report, annual_report]
    about: [we expect, now expect, company expects, continues to expect, guidance, outlook, we anticipate, 指引, 经营目标, 经营计划, 主要目标, 力争]
    cues: [revenue, sales, earnings, EPS, margin, cash flow, capital spending, capital expenditure, 收入, 利润, 毛利率, 资本开支]
    prefer: [full-year, full year, now expect, growth, previously, billion, "%", 同比, 增长]
    unless: [immaterial, reclassif, adopted, contribut, amortization, exclude, deferred revenue, performance obligation, accounting, recognize, pension, 会计, 准则]
    figure: true
    most: 4
    search: null
