title: {en: "{company}: quality of earnings, {period}", zh: "{company}盈利质量（{period}）"}
work: company deep dive
triggers:
  - earnings quality | quality of earnings | red flag | forensic | accounting risk
  - 盈利质量 | 利润质量 | 财务排雷 | 排雷 | 财务风险 | 财务质量
period: annual
holds_when:
  - en: the company is not a lender or insurer, whose cash flows mean something else; a flag is a reason to read further and proves nothing
    zh: 公司不是现金流含义不同的银行或保险公司；警示只是进一步查阅的理由，并非结论
questions:
  - kind: figures
    section: financials
    title: {en: Profit against cash, zh: 利润与现金}
    weight: 2
    metrics: [net_income, operating_cash_flow, cash_conversion, net_income_recurring, share_based_compensation]
    years: 4
    chart: bar
    told: 3
  - kind: figures
    section: financials
    title: {en: Working capital, zh: 营运资本}
    weight: 1.5
    metrics: [dso, dio, dpo, cash_conversion_cycle]
    years: 3
  - kind: quotes
    section: statements
    title: {en: The auditor, zh: 审计意见}
    sources: [annual_report]
    about: [material weakness, going concern, critical audit matter, in our opinion, 保留意见, 关键审计事项, 重大缺陷, 持续经营]
    prefer: [identified, present fairly, substantial doubt, 出具, 确定为]
  - kind: quotes
    section: statements
    title: {en: Changed estimates and restatements, zh: 估计变更与重述}
    optional: true
    about: [restatement, restated, change in accounting estimate, change in estimate, useful lives, 会计估计变更, 差错更正, 追溯调整]
    cues: [increase, decrease, correct, misstate, 增加, 减少, 影响]
    unless: [amended and restated, certificate]
    action: needs review
  - kind: risk
    title: {en: operating cash flow fell short of profit, zh: 经营现金流低于净利润}
    figure: operating_cash_flow
    below: net_income
    positive: limit
    action: needs review
    weight: 3
  - kind: risk
    title: {en: customers took longer to pay, zh: 回款放慢}
    figure: dso change
    above: 7
    action: needs review
    weight: 2.8
  - kind: risk
    title: {en: suppliers were paid later, zh: 付款周期拉长}
    figure: dpo change
    above: 10
    action: worth attention
    weight: 2.4
  - kind: risk
    title: {en: the tax rate fell, zh: 实际税率下降}
    figure: effective_tax_rate change
    below: -5
    action: worth attention
    weight: 2.2
  - kind: risk
    title: {en: goodwill exceeds equity, zh: 商誉超过净资产}
    figure: goodwill
    above: total_equity
    positive: limit
    action: keep watching
    weight: 1.8
