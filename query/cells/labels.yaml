# Words of a printed label that say how to take its figure. Case and plurals do not matter.
total: [total, subtotal, 合计, 总计, 小计, 总额]
less: [less, minus, 减]
adjusted: [adjusted, adj, 经调整]
loss: [loss, deficit, used in, used for, outflow, 亏损, 净流出]
gain: [income, profit, earnings, gain, provided, generated, from, equity, 利润, 收益, 盈利, 损益, 号填列]
# An amount spent, which a table may print in brackets.
spending: [purchase, payment, repayment, paid, repurchase, repurchased, expense, cost, expenditure, contribution, less, allowance,
  acquisition of, investment in, additions to, redemption of, buyback,
  accumulated depreciation, accumulated amortization, accumulated amortisation, 支付]
# An amount received, which a table of costs prints in brackets.
receipt: [gain on, gain from, gain associated, interest income, finance income, 利息收入]
# Beside a word for spending, these say that the row runs both ways.
credit: [benefit, credit, proceeds, sale, income, gain, recovery, change, net of]
# A row of relief, and no charge, is printed with either sign.
relief: [benefit, credit]
charge: [charge, provision, expense, cost, loss]
change: [growth, change, increase, decrease, 增长, 增减, 变动, 增速]
# A balance, which a cash flow statement prints in the column of a span.
balance: [beginning of, end of, start of, 期初, 期末, 年初, 年末]
# A column's header with only these beside its date and unit does not narrow its figures.
dating: [in, as, of, at, for, the, year, ended, ending, fiscal, amount, restated, unaudited, audited, group, consolidated,
  金额, 本期, 上期]
# A column that only says when is left out of a figure's name.
only_when: [^本报告期$, ^上年同期$]
# A row of a breakdown with one of these is a sum of others, or no part of the business.
sum: [total, segments, consolidated, 小计, 合计]
residual: [corporate and, corporate expense, unallocated, eliminat\w*, reconcil\w*, intersegment, 抵消, 抵销, 未分配]
# What a breakdown is by, in a table's title or in its rows.
by_region: [geograph\w*, region\w*, countr\w*, america\w*, africa, china, japan, europe\w*, asia\w*, united states, international,
  地区, 区域, 国内, 国外, 境内, 境外]
countries: [countries, rest of world, rest of the world]
by_segment: [segment, division, 分部, 板块, 分行业]
by_product: [product, categor\w*, 产品]
