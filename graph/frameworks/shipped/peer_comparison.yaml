title: {en: "{company} compared, {period}", zh: "{company}对比（{period}）"}
work: peer comparison
triggers:
  - peer comparison | peer review | compare | comparison | comps | versus | vs | stack up | side by side | benchmark
  - compare | comparison | versus | vs | 对比 | 比较 + financials | fundamentals | results | performance | numbers | 财务 | 业绩 | 基本面
  - 同业对比 | 同行对比 | 对比 | 比较 | 相比
subject: companies
period: annual
named_metrics: add
holds_when:
  - en: the companies draw the lines between cost of sales and other expenses alike
    zh: 各公司对成本和费用的划分相近
questions:
  - kind: figures
    section: financials
    title: {en: Margins, zh: 利润率}
    topics: [margin, profitab, 利润率, 盈利能力]
    weight: 3
    metrics: [operating_margin, gross_margin, net_margin, sga_to_revenue, ebitda_margin, fcf_margin]
    chart: peers
    told: 2
  - kind: figures
    section: financials
    title: {en: Operating margin over time, zh: 营业利润率走势}
    topics: [margin, profitab, 利润率, 盈利能力]
    weight: 0
    optional: true
    metrics: [operating_margin]
    years: 3
    told: 0
    chart: line
  - kind: figures
    section: financials
    title: {en: Size and growth, zh: 规模与增长}
    topics: [growth, size, scale, 增长, 规模, 成长]
    weight: 2.8
    metrics: [revenue growth, revenue, operating_income growth, net_income_attributable]
  - kind: figures
    section: financials
    title: {en: Returns, zh: 回报率}
    topics: [return, efficien, 回报, 效率]
    weight: 2.6
    metrics: [roe, roic, roa, asset_turnover]
    told: 1
  - kind: figures
    section: financials
    title: {en: Cash flow, zh: 现金流}
    topics: [cash, 现金]
    weight: 2.2
    metrics: [free_cash_flow, operating_cash_flow, capex]
    told: 1
  - kind: figures
    section: financials
    title: {en: Debt and liquidity, zh: 负债与流动性}
    topics: [debt, leverage, balance sheet, liquidity, 负债, 杠杆, 偿债]
    weight: 2
    metrics: [net_debt_to_ebitda, liabilities_to_assets, interest_coverage, current_ratio]
    told: 1
  - kind: figures
    section: valuation
    title: {en: Multiples, zh: 估值倍数}
    topics: [valuation, multiple, cheap, 估值]
    metrics: [pe, pb, ev_to_ebitda, market_cap, enterprise_value]
    years: 0
    told: 1
  - kind: story
    section: drivers
    title: {en: Causes, zh: 变动原因}
    topics: [growth, margin, profitab, 增长, 成长, 利润率, 盈利能力]
    optional: true
    roles: [cause]
    most: 4
    weight: 0
  - kind: story
    section: one_offs
    title: {en: What distorts the comparison, zh: 影响可比性的项目}
    topics: [margin, profitab, return, 利润率, 盈利能力, 回报]
    optional: true
    roles: [one_off, deal]
    most: 2
    weight: 0
  - kind: story
    section: risks
    title: {en: Risks, zh: 风险}
    topics: [risk, 风险]
    optional: true
    roles: [risk]
    most: 2
    weight: 0
