title: {en: "{company}: credit review, {period}", zh: "{company}信用分析（{period}）"}
work: credit
triggers: [credit review | credit analysis | credit check | creditworthiness | credit profile | debt capacity, 信用分析 | 信用评估 | 偿债能力分析 | 信用资质]
period: annual
holds_when:
  - en: the company is not a lender or insurer, and its debt is on its balance sheet
    zh: 公司不是银行或保险公司，债务均在表内
questions:
  - kind: results
    title: {en: Debt and cover, zh: 债务与保障}
    section: financials
    headline: true
    told: 3
    weight: 5
    metrics: [total_debt, net_debt_to_ebitda, interest_coverage, net_debt, ebitda, interest_expense, free_cash_flow, liabilities_to_assets]
  - kind: results
    title: {en: Liquidity, zh: 流动性}
    section: financials
    told: 0
    metrics: [cash, short_term_investments, short_term_debt, current_long_term_debt, current_ratio, shareholder_distributions]
  - kind: quotes
    title: {en: Facilities, zh: 授信}
    section: statements
    optional: true
    weight: 2
    when: latest
    about: [credit facilit, revolving, 授信]
    cues: [available, unused, undrawn, outstanding, 未使用, 额度]
    most: 1
  - kind: quotes
    title: {en: Covenants, zh: 限制条款}
    section: statements
    optional: true
    weight: 2
    when: latest
    about: [covenant, 限制条款, 违约]
    cues: [ratio, compliance, waiver, 符合, 发生]
    most: 2
  - kind: quotes
    title: {en: Ratings, zh: 评级}
    section: statements
    optional: true
    weight: 1
    when: latest
    about: [credit rating, Moody, Fitch, 主体评级, 信用等级]
    cues: [stable, negative, positive, downgrad, upgrad, investment grade, 稳定, 负面, AA]
    most: 1
  - kind: story
    title: {en: Borrowing and repayment, zh: 融资与偿债}
    section: cash
    optional: true
    roles: [cause, development, result, one_off, guidance, risk]
    about: [debt, notes, bond, borrow, matur, 借款, 债券, 融资]
    most: 3
    weight: 2
  - kind: figures
    title: {en: Leverage over time, zh: 杠杆走势}
    section: history
    optional: true
    metrics: [net_debt_to_ebitda, interest_coverage]
    years: 5
    told: 0
    chart: line
  - kind: risk
    title: {en: leverage is high, zh: 杠杆偏高}
    figure: net_debt_to_ebitda
    above: 3
    weight: 3
    action: needs review
  - kind: risk
    title: {en: interest cover is thin, zh: 利息保障偏低}
    figure: interest_coverage
    below: 3
    weight: 3
    action: needs review
  - kind: risk
    title: {en: short-term debt exceeds cash, zh: 短期借款超过现金}
    figure: short_term_debt
    above: cash_and_investments
    positive: figure
    weight: 2
    action: worth attention
