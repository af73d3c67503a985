title: {en: "{company} read as a drug maker, {period}", zh: "{company}医药行业分析（{period}）"}
work: industry
triggers: [as a drug maker | as a drugmaker | as a pharma company | pharma analysis | pharmaceutical analysis | pharma framework | pipeline review,
  医药行业分析 | 医药框架 | 管线分析 | 按医药]
members: [drug maker, drugmaker, pharma, pharmaceutical companies, 药企, 医药公司, 医药股]
recognised_by: [clinical trial, phase 3, phase III, loss of exclusivity, biosimilar, 药品, 原料药, 制剂, 处方药, 中药, 临床]
holds_when:
  - en: the worth lies in approved products and the pipeline, which the accounts do not show, and policy sets much of the price
    zh: 价值在于已上市品种和在研管线，报表并不反映；价格在很大程度上由政策决定
questions:
  - kind: results
    title: {en: Research against selling, zh: 研发与销售投入}
    section: industry
    told: 0
    metrics: [rd_to_revenue, selling_to_revenue, goodwill, intangible_assets]
  - kind: story
    title: {en: Pipeline, zh: 研发管线}
    section: business
    optional: true
    roles: [development, guidance]
    about: [approv, phase 3, phase III, submission, topline, 获批, 注册证书, 注册批件, 临床, 在研, 一致性评价]
    most: 3
    weight: 2
  - kind: story
    title: {en: Pricing policy and patents, zh: 价格政策与专利}
    section: risks
    optional: true
    roles: [risk, development, guidance, cause]
    about: [loss of exclusivity, generic, biosimilar, Medicare, Inflation Reduction Act, 集采, 集中采购, 带量采购, 医保]
    most: 2
    weight: 1.5
  - kind: risk
    title: {en: selling costs took more of revenue, zh: 销售费用率上升}
    figure: selling_to_revenue change
    above: 2
    action: worth attention
  - kind: risk
    title: {en: research spending fell, zh: 研发费用下降}
    figure: research_and_development growth
    below: -5
    action: keep watching
