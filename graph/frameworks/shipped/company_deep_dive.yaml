title: {en: "{company}: deep dive, {period}", zh: "{company}深度分析（{period}）"}
work: company deep dive
triggers:
  - deep dive | company profile | company overview | initiation | full report | research report | tear sheet | primer | fundamental analysis | overview of | analyze | analyse | analysis of
  - 深度分析 | 深度报告 | 深度研究 | 公司分析 | 基本面分析 | 基本面 | 研究报告 | 首次覆盖 | 分析一下 | 研究一下
period: annual
includes: [industry]
holds_when:
  - en: the years shown are one business on one accounting standard, and span enough of a cycle to judge it by
    zh: 所示各年的业务范围和会计准则一致，且足以覆盖一段周期
questions:
  - kind: quotes
    section: company
    title: {en: The business, zh: 主营业务}
    when: latest
    sources: [annual_report, interim_report]
    weight: 1.5
    about: [is a global, is a leading, is a diversified, "we are a ", is the world, is one of the, our mission, we manage our operations,
      we design, we develop, company designs, we seek to be, 主要业务是, 主要业务为, 主营业务是, 主营业务为, 主要从事, 是世界, 是中国, 是国内]
    prefer: [business, overview, leading, global, products, 从事的业务, 主要业务, 生产, 销售, 领先]
    unless: [defendant, party to, plaintiff, accelerated filer, 收入, 成本, 变更, 风险]
    most: 1
    search: {en: What does the company do, zh: 公司的主要业务是什么}
  - kind: segments
    section: company
    title: {en: Revenue by segment, zh: 分业务收入}
    optional: true
  - kind: quotes
    section: industry
    title: {en: Competition, zh: 竞争格局}
    when: latest
    sources: [annual_report]
    about: [competitors include, principal competitors, primary competitor, compete with, competes with, highly competitive, market share, 竞争格局, 市场份额, 市场占有率, 行业地位, 行业集中度]
    prefer: [include, primary, principal, 第一, 位居, 排名]
    search: {en: Who are the company's competitors, zh: 行业竞争格局}

  - kind: figures
    section: financials
    title: {en: Growth and margins, zh: 增长与利润率}
    weight: 3
    metrics: [revenue, operating_margin, net_income_attributable, gross_margin, eps_diluted]
    years: 5
    chart: bar_and_line
    told: 3
  - kind: figures
    section: financials
    title: {en: "Return on equity, taken apart", zh: 杜邦分解}
    weight: 2.5
    metrics: [roe, net_margin, asset_turnover, equity_multiplier, roic]
    years: 3
    told: 1
  - kind: figures
    section: financials
    title: {en: Cash and what is done with it, zh: 现金流及其用途}
    weight: 2
    metrics: [free_cash_flow, operating_cash_flow, capex, dividends_paid, share_repurchases, net_debt]
    years: 3
    told: 1
  - kind: estimates
    section: views
    title: {en: Estimates, zh: 盈利预测}
    optional: true
    metrics: [revenue, net_income_attributable]
  - kind: figures
    section: valuation
    title: {en: Multiples, zh: 估值倍数}
    weight: 1.6
    metrics: [pe, pb, ev_to_ebitda, fcf_yield]
    years: 0

  - kind: risk
    title: {en: leverage, zh: 杠杆}
    figure: net_debt_to_ebitda
    above: 3
    says: {en: "Debt is heavy for what the business earns, which leaves little room for a bad year.", zh: 债务相对盈利偏重，抵御业绩波动的余地小。}
    action: needs review
    weight: 2.6
  - kind: risk
    title: {en: shrinking sales, zh: 收入下滑}
    figure: revenue growth
    below: -3
    says: {en: "The business is getting smaller, and fixed costs may weigh on what is left.", zh: 业务规模收缩，固定成本的压力可能加大。}
    action: worth attention
    weight: 2.1
  - kind: risk
    title: {en: distributions, zh: 股东回报}
    figure: shareholder_distributions
    above: free_cash_flow
    says: {en: "Payouts exceed the cash that the business makes, so they rest on borrowing or reserves.", zh: 股东回报超过自由现金流，需靠举债或存量现金维持。}
    action: keep watching
    weight: 1.8
  - kind: quotes
    section: risks
    title: {en: A risk that the company names, zh: 公司提示的风险}
    when: latest
    sources: [annual_report]
    about: [adversely affect, adverse effect, adversely impact, materially harm, 不利影响, 风险；, 风险。]
    cues: [litigation, liabilities, tariff, regulat, supplier, raw material, customer, concentrat, 宏观, 政策, 价格, 原材料, 竞争, 客户, 供应]
    prefer: [risk factors, significant, substantial, depend, limited number, 面对的风险, 风险因素, 依赖, 集中]
    unless: [will not, not expect, do not believe, 金融工具, 信用风险, 公允价值, 审计]
    most: 3
    action: keep watching
