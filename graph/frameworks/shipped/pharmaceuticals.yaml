title: {en: "{company} read as a drug maker, {period}", zh: "{company}医药行业分析（{period}）"}
work: industry
triggers: [as a drug maker | as a drugmaker | as a pharma company | pharma analysis | pharmaceutical analysis | pharma framework | pipeline review,
  医药行业分析 | 医药框架 | 管线分析 | 按医药]
period: annual
recognised_by: [clinical trial, phase 3, phase III, loss of exclusivity, biosimilar, 药品, 原料药, 制剂, 处方药, 中药, 临床]
holds_when:
  - en: the worth lies in approved products and the pipeline, which the accounts do not show, and policy sets much of the price
    zh: 价值在于已上市品种和在研管线，报表并不反映；价格在很大程度上由政策决定
questions:
  - kind: results
    section: industry
    title: {en: Research against selling, zh: 研发与销售投入}
    weight: 1.9
    told: 2
    metrics: [research_and_development, selling_expense, goodwill, intangible_assets]
  - kind: quotes
    section: industry
    title: {en: Pipeline, zh: 研发管线}
    when: latest
    about: [approved, phase 3, phase III, submission, 获批上市, 获批, 注册证书, 注册批件, 临床试验, 在研, 通过一致性评价]
    unless: [股票, 激励, 股东大会]
    cues: [FDA, EMA, trial, 药, 品种, 项]
    prefer: [获批, 获得, approved]
    search: {en: Which drugs are in development or newly approved, zh: 在研项目和新获批的产品}
  - kind: quotes
    section: risks
    title: {en: Pricing policy and patents, zh: 价格政策与专利}
    optional: true
    when: latest
    about: [loss of exclusivity, generic competition, price negotiation, 集采, 集中采购, 带量采购, 医保]
    cues: [影响, 降价, 下降, 压力, 风险, decline, expire, adverse]
    prefer: [风险, 降价, 价格, risk]
    action: keep watching
  - kind: risk
    title: {en: selling costs, zh: 销售费用}
    figure: selling_to_revenue change
    above: 2
    says: {en: "Each sale costs more to win, unless an acquisition changed the mix.", zh: 销售投入的效率承压，除非是并购改变了业务结构。}
    action: worth attention
    weight: 2.2
  - kind: risk
    title: {en: research cuts, zh: 研发收缩}
    figure: research_and_development growth
    below: -5
    says: {en: "Cutting research helps this year's result at the pipeline's expense.", zh: 研发力度不足，管线可能后继乏力。}
    action: keep watching
    weight: 2
