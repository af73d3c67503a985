# How a printed label is reduced before it is compared. The labels in the other files are reduced in the same way.

# Plurals are already singular here.
same:
  stockholder: shareholder
  shareowner: shareholder
  earning: income
  profit: income
  loss: income
  taxation: tax
  minority: noncontrolling
  eps: income per share
  amortisation: amortization
  cashflow: cash flow

silent: [the, and, consolidated]

# Then each pattern is replaced by its key.
spellings:
  income: '\bincome or income\b|(?:(?<=^net )|(?<=^operating )|^(?=\S+ (?:for|before|after|attributable)\b))surplu\b'
  for year: '\bfor (financial |fiscal |reporting )?(year|period|half year|quarter)\b'
  '': ' (on|from) ordinary activity\b'
  'total ': '^total(?=asset|liabilit|equity|revenue|current)'
  noncontrolling: '\bnon controlling\b'
  利润: '(溢利|盈利|盈余|亏损|利润)+(?!能力|预测|合同|公积)'
  净利润: '净利(?![润率息差])|净损(?![失益])'
  本年: '^(本?年度|年内|本?期[内间]|本期)(?=净?利润|全面|综合|其他)'
  合计: '(?<=资产|负债|权益)(总[计额值]|合计)$'
  现金净额: '之?净现金(流[入出]|流量)+|现金净流[入出]额?|现金流[入出]+净额'

# A bracket that holds only these words says nothing about which line item this is.
asides: >-
  loss income earning profit gain benefit expense provision charge credit deficit accumulated deficiency used in for
  provided by from to of on or and increase decrease net cost payment repayment proceed reversal recovery release outflow
  inflow cash generated absorbed utilised note see unaudited audited gaap u s us reported as restated revised recast
  million thousand billion dollar cent pence per share m bn k usd eur gbp rmb cny hkd eps ebit sg a r d

# A bracket that opens with one of these explains the figure.
explanations: [exclusive, excluding depreciation, excluding amortization, excludes depreciation, excludes amortization,
  includ, net of, less, note, see, in, of which,
  损失, 亏损, 净亏损, 亏损总额, 减少, 收益以, 或股东权益, 或股本, 净损, 损, 元, 港元, 港仙, 万元, 亿元, 千元, 百万元, 人民币, 美元, 股, 人, 注, 如适用, 次, 倍, 天, 附注]

# What follows one of these is detail: "Receivables, net of allowances of $95".
tails: [net of allowance, less allowance, net of accumulated, less accumulated, net of reserve, less reserve,
  net of an allowance, net of doubtful, net of cash, net of tax, net of income tax, at cost, exclusive of, par value,
  net of advances, net of credit loss, net of estimated, less estimated, net of provision, net of unamortized,
  net of discount, net of applicable, net of sales, less doubtful, after allowance, net of expected, at lower of,
  net of long.term contract, including time deposit, 'excluding (?:finance lease|non.?cash|equipment leased)', 'net of \$', 'at fair value', '(?:19|20)\d\d\W{1,3}\$']
