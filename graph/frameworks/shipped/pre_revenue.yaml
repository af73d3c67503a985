title: {en: "{company} read as a company with no sales yet, {period}", zh: "{company}未盈利公司分析（{period}）"}
work: industry
triggers: [as a pre-revenue company | cash runway | cash burn | burn rate, 现金跑道 | 烧钱速度 | 未盈利公司分析]
without: [gross_margin, operating_margin, net_margin, receivables, inventory, roe, roic, asset_turnover, net_debt_to_ebitda]
no_sales: true
holds_when:
  - en: spending goes on at the present rate, and the next milestone has to be reached before the cash runs out
    zh: 支出保持当前速度，须在现金耗尽前达成下一个里程碑
questions:
  - kind: results
    title: {en: Cash against spending, zh: 现金与支出}
    section: industry
    told: 0
    metrics: [cash, short_term_investments, operating_cash_flow, research_and_development, selling_general_administrative, shares_basic]
  - kind: quotes
    title: {en: How long the cash lasts, zh: 现金可支撑时间}
    section: outlook
    optional: true
    weight: 3
    about: [sufficient to fund, fund our operating, fund its operations, substantial doubt, material uncertainty, 持续经营]
    prefer: [through, into, until, at least, believe]
    unless: [if we, "may ", "could "]
    most: 1
  - kind: story
    title: {en: Milestones, zh: 里程碑}
    section: business
    optional: true
    roles: [development, guidance]
    about: [trial, phase, approv, drilling, resource, prototype, strategic, 临床, 申报, 获批]
    most: 3
    weight: 2
  - kind: risk
    title: {en: the share count rose sharply, zh: 股本明显摊薄}
    figure: shares_basic growth
    above: 10
    action: worth attention
