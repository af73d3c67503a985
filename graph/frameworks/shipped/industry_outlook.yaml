title: {en: "What {company} says of its industry, {period}", zh: "从{company}{period}业绩看行业"}
work: industry
triggers: [industry outlook | sector outlook | read-across | read-through, what + say about the industry | say about the sector | mean for the industry | mean for the sector,
  行业展望 | 行业前景 | 行业景气 | 行业趋势, 从 + 看行业]
holds_when:
  - en: one company's markets stand for its industry's; its own gains or losses of share are not told apart
    zh: 以一家公司的市场代表全行业，未区分其自身的份额变化
questions:
  - kind: results
    title: {en: What the company saw, zh: 公司业绩}
    section: financials
    headline: true
    told: 3
    weight: 5
    metrics: [revenue, gross_margin, capex, inventory, backlog, deferred_revenue]
  - kind: story
    title: {en: Demand, zh: 需求}
    section: industry
    roles: [cause, kpi, result]
    about: [demand, industry, market, customer, consumer, 需求, 行业, 市场, 下游]
    most: 5
    weight: 3
  - kind: story
    title: {en: Price and cost, zh: 价格与成本}
    section: industry
    optional: true
    roles: [cause, kpi, result]
    about: [pric, inflation, raw material, 价格, 售价, 原材料]
    most: 3
    weight: 2.5
  - kind: story
    title: {en: Supply and competition, zh: 供给与竞争}
    section: industry
    optional: true
    roles: [cause, kpi, result]
    about: [capacity, supply, compet, channel inventor, destock, 产能, 供给, 竞争, 库存]
    most: 3
    weight: 2.5
  - kind: segments
    title: {en: Breakdown of revenue, zh: 收入构成}
    section: industry
    optional: true
    most: 2
    weight: 2
  - kind: story
    title: {en: What it expects, zh: 公司预期}
    section: outlook
    optional: true
    roles: [guidance]
    most: 4
    weight: 3
