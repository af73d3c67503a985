# How people say things. Case, hyphens, commas and plurals do not matter, and the longest phrase wins.
# "{net|} sales" is "net sales" and "sales", in all lists but `synonyms`.
# A team adds to any of these in knowledge/phrases.yaml.

# Phrases that say how to take a figure, or what kind of request this is.
cues:
  growth: [growth, growth rate, grow, grew, grown, growing, percentage change, percent change, "% change", "change %", pct change,
    percentage increase, percent increase, "% increase", percentage decrease, percent decrease, "% decrease",
    percentage decline, percentage difference, "% difference", percentage growth, "% growth", "growth %", rate of change,
    percentage increase / (decrease), percentage increase (decrease), percentage increase / decrease,
    "% increase / (decrease)", percentage movement, percentage variance, change in percent, change (%),
    增速, 增长率, 增幅, 降幅, 跌幅, 涨幅, 增长速度, 变动率, 变动比例, 变动幅度, 增减幅度, 增长]
  change: [change, changed, movement, variance, delta, swing, move, moved, increase / (decrease), increase (decrease),
    increase / decrease, increase or decrease, (decrease) / increase, absolute change, absolute percentage change,
    变动, 变化, 增减, 变动额, 增量]
  difference: [difference, differ, gap, spread, how much more, how much higher, how much larger, how much bigger, how much lower, how much less, how much smaller, 差额, 相差, 之差, 差多少, 多多少, 少多少, 高多少, 低多少]
  rise: [improvement, uplift, improving, increase, increased, increasing, rise, rose, risen, rising, up, higher, climbed, jumped, improve, improved, expand,
    expanded, expansion, widen, widened, 增加, 上升, 提升, 提高, 上涨, 回升, 多了, 涨了]
  fall: [deterioration, erosion, declining, deteriorating, deteriorated, worsened, reduction in, decrease, decreased, decreasing, decline, declined, fall, fell, fallen, drop, dropped, down, lower, slipped,
    shrink, shrank, contracted, contraction, narrow, narrowed, compress, compressed, compression, 下降, 减少, 下滑, 降低, 回落, 下跌, 少了, 降了, 跌了]
  cagr: [CAGR, compound annual growth, compound annual growth rate, compounded annual growth rate, compound growth,
    compound growth rate, compounded, annualized growth, annualised growth, annualized growth rate, annualised growth rate,
    复合增速, 复合增长率, 复合增长, 年复合增长率, 年均复合增长率, 年均复合增速, 年化增速, 年均增速, 年复合增速]
  average: [average of beginning and ending, average of the beginning and ending, average of opening and closing,
    average of the opening and closing, 期初期末平均, average, avg, mean, averaged, simple average, 平均, 均值, 平均值, 简单平均, 平均数, 年均]
  sum: [sum, combined, altogether, together, cumulative, in total, added up, 之和, 总和, 加起来, 加总, 一共, 总共]
  share: [proportion, percentage, percent, "%", pct, fraction, portion, mix, percentage constitution, percentage of constitution,
    share of total, what share, share of, 占比, 比重, 比例, 百分之几, 百分之多少, 百分比, 多少个百分比]
  points: [percentage point, pp, ppt, pt, pts, point, basis point, bp, bps, 百分点, 基点, 几个点, 多少个点, 高几个点, 低几个点]
  margin: [margin, "% margin", "margin %", 利润率]
  yoy: [yoy, y/y, year over year, year on year, year ago, a year earlier, 同比, 较上年, 比上年, 比去年, 较去年, 较上年同期, 比上年同期, 比去年同期]
  qoq: [qoq, q/q, quarter over quarter, quarter on quarter, sequential, sequentially, 环比]
  since_opening: [较年初, 比年初, 较上年末, 比上年末, since the start of the year, since year end]

  plus: ["+", plus, 加上]
  minus: ["-", less, minus, 减去, 减掉, 减]
  times: ["*", "×", x, times, multiplied by, 乘以]
  over: ["/", "÷", over, divided by, "{and|then|and then|} divide {it|that|} by", 除以]
  share_of: [as a % of, "% of", as % of, as a percentage of, as percentage of, as a percent of, as percent of, as a proportion of,
    as a share of, as share of, as a fraction of, as a pct of, as pct of, pct of, in % of, in percent of, 占]
  ratio: [ratio, as a ratio of, as a multiple of, 之比, 比值, 比率]
  multiple: [how many times, how many times larger, how many times bigger, 多少倍, 几倍]
  numerator: [numerator, 分子]
  divide: [divide, dividing]
  denominator: [denominator, 分母]
  open: ["(", "["]
  close: [")", "]"]
  define: ["which {we|I} {define|calculate|compute} as", which is defined as, which is calculated as, which equals, is defined as, defined as, define, defining, is calculated as, calculated as, computed as, measured as, "=", ie, i.e.,
    taking it to be, treat, treating, taken as, taken to be, equals, is equal to, given by, meaning, 定义为, 公式为, 公式是, 等于]
  and: [and, "&", as well as, along with, 和, 与, 及, 以及, 跟, "、"]
  versus: [vs, versus, against, compared to, compared with, as compared to, relative to, than, 相比, 相较, 相对]

  parent: [parent company, parent only, parent company only, standalone, stand alone, unconsolidated, 母公司, 母公司报表, 母公司口径]
  consolidated: [consolidated, total company, whole company, "after {intersegment|intercompany|} eliminations", 全公司, group wide, company wide, firmwide, 合并, 合并报表, 合并口径, 整体]
  adjusted: [adjusted, adj, non GAAP, underlying, core, non IFRS, 经调整, 非GAAP]
  statutory: [GAAP, US GAAP, GAAP based, unadjusted, statutory, reported basis, "{nothing|non} adjusted", unadj,
    "{no|without|before|ignore|ignoring} {any|} {non GAAP|} adjustments", "{中国|企业|中国企业}会计准则{口径|}"]
  ifrs: [IFRS, "国际{财务报告|会计}准则"]
  constant_currency: [constant currency, currency neutral, ex FX, 固定汇率]
  first_reported: [first reported, as first reported, originally reported, as originally reported, previously reported,
    originally filed, as filed, original figure, original number, before restatement, pre restatement, pre split, unrevised,
    "{当时|原来|最初}{披露|公布}{的|}{原始|}{数|口径|}", "原始{数|披露|口径}", 未重述, 调整前, 原披露, 最初披露, 首次披露, 重述前]
  restated: [restated, recast, revised, 重述, 重述后, 追溯调整, 追溯调整后, 调整后, 最新口径]
  forecast: [forecast, guidance, guide, guiding, guided, outlook, consensus, projected, expect, expected to, "{plan|planning|intend} to", 经营目标, 目标, 预测, 指引, 预计, 盈利预测, 一致预期]
  with_minorities: ["{including|incl|includes|inclusive of|with|before|pre} {backing out|stripping out|taking out|deducting|the|} {noncontrolling interest|non controlling interest|minorities|minority|minority interest|NCI}",
    "{含|包含|包括|算上|未扣除|不扣除|不扣}少数股东{损益|权益|}{在内|}"]
  without_minorities: ["{excluding|excl|ex|without|net of|after|post} {backing out|stripping out|taking out|deducting|the|} {noncontrolling interest|non controlling interest|minorities|minority|minority interest|NCI}",
    "{不含|不包含|不包括|不算|扣除|扣掉|剔除|去掉}少数股东{损益|权益|}{后|之后|以后|}", 归母口径,
    "{the piece|the part|the portion|} attributable to"]
  short_year: ["{using|use|on|with} {a|} 360 day {year|basis|}", "360 day {year|basis}", "{按|按照|用|以|一年|一年按}360天"]
  ytd: [YTD, year to date, 累计数, 累计值, 累计口径, 年初至今, 年初至报告期末]
  single_quarter: [单季, 单季度, 当季, stand alone quarter, "{discrete|standalone} {Q|qtr}", "{3|three} months only", single quarter, standalone quarter, discrete quarter]
  latest: [latest, most recent, currently, now, today, 最新, 最近, 目前, 当前, 最新一期]
  latest_quarter: [latest quarter, last quarter, most recent quarter, this quarter, 最新季度, 最新一个季度, 最新一季, 最近一个季度, 最近一季, 上季度, 本季度]
  latest_year: [latest year, last year, last fiscal year, most recent year, latest fiscal year, most recent fiscal year, 去年, 最近一年]
  year_before: [the year before, prior year, previous year, same period in the prior year, same period last year, 前一年, 上一年, 上年同期, 去年同期]
  count: [how many, number of, count, 多少个, 多少家, 多少名, 多少人, 多少片, 多少吨, 多少台, 多少辆, 多少件, 多少项, 多少户, 几家, 数量]
  money: ["in $", "$ terms", "$ amount", "how many {USD|} {millions|billions|thousands} {of dollars|}", how many dollars, in dollars, dollar amount, dollar, dollar terms, 多少钱, 金额]
  income_statement: [income statement, statement of income, statement of operations, statement of earnings, P&L, P&L statement,
    profit and loss statement, 利润表]
  balance_sheet: [balance sheet, statement of financial position, 资产负债表]
  cash_flow_statement: ["{cash flow|cashflow|CF} {statement|stmt}", CFS, statement of cash flows, 现金流量表]
  known_by: [as known on, as known at, as known in, as known by, known as of, published by, published before, available by,
    available on, available as of, public by, as it stood on, 当时已披露, 之前披露的, 前已披露]
  filing: [10 K, 10K, 10 Q, 10Q, 20 F, annual report, quarterly report, earnings release, press release, filing, print]

  chart: [chart, charted, plot, plotted, graph, graphed, draw, visualise, visualize, bar chart, line chart, 画图, 作图, 图表, 画出, 画个图,
    画一张图, 绘图, 绘制, 柱状图, 折线图, 趋势图, 走势图, 配图, 出图, 画, 图]
  trend: [trend, trended, trending, develop, developed, evolve, evolved, evolution, over time, history, trajectory, by year,
    in recent years, over the years, 这几年, 近几年, 近年来, 近年, each year, year by year, respectively, 趋势, 走势, 历年, 逐年, 各年, 每年, 分别, 变化情况, 变化趋势]
  how: [how did, how has, how have, how does, 如何, 怎么, 怎样, 怎么样, 有何, 有什么, 情况]
  quarterly: [quarterly, by quarter, each quarter, quarter by quarter, 分季度, 各季度, 逐季]
  compare: [compare, comparison, comparing, side by side, stack up, 对比, 比较]
  rank: [rank, ranked, ranking, highest, lowest, largest, smallest, biggest, best, worst, fastest, 排名, 排序, 最高, 最低, 最大, 最小, 更高, 更低]
  why: [why, what drove, what drives, what caused, driver, reason, explain, describe, discuss, summarise, summarize, say about, said about,
    comment on, nature of, purpose of, who, where, whether, what are the main, what are the major, what are the key, what are major, what were the main, what were the major, what were the key,
    what kind, what type, what industry, outcome,
    为什么, 为何, 原因, 解释, 驱动因素, 介绍, 总结, 概括, 哪些, 是否, 怎么看, 如何看待]
  which: [which, 哪个, 哪家, 谁]
  not: [not, rather than, instead of, as opposed to, 不是, 而非, 不要, 而不是]
  # A clause with one of these, and no company, period or metric, tells the analyst how to work and asks for nothing.
  aside: [answer, respond, response, round, rounded to, assume, assuming, pretend, imagine, suppose, act as, as if, you are, we need, we want, financial metric, help, here is the question, here's the question, referencing, approach,
    address the question, asked, relying, rely, basing, base your, according to, considering, taking into account, drawing conclusions,
    utilizing, utilize, please state, state that, then state, decimal, decimal place, formerly known as, formerly, thanks, thank you, mostly, 主要是,
    for my, for our, for a, 保留, 小数, 四舍五入, 假设你, 谢谢]
  using: [using, use, based on, calculated from, computed from, 按, 按照, 用, 根据, 基于]
  amount: [how much, how big, how large, size of, amount of, 多少, 是多少, 多大]
  recent: [last, past, previous, 近, 过去]
  trailing: [trailing, 滚动]
  retracting: [no wait, wait no, scratch that, strike that, "{sorry|oops|no} I {mean|meant}", "actually {just|make that}", make that, 不对, 说错了, 打错了]
  add: [add, also, include, extend, 增补, 补充, 加入, 添加, 再加, 也]
  remove: [remove, delete, leave out, take out, omit, skip, get rid of, no need for, 去掉, 删除, 删掉, 移除, 不需要]

currencies:
  USD: [USD, US dollar, US$, 美元, 美金]
  CNY: [CNY, RMB, yuan, renminbi, 人民币]
  HKD: [HKD, Hong Kong dollar, 港元, 港币]
  EUR: [EUR, euro, 欧元]
  GBP: [GBP, sterling, 英镑]
  JPY: [JPY, yen, 日元]

# What people call a line item, beside the labels that statements print.
items:
  revenue: [top line, topline, rev, revs, net rev, net revs, sell, sold, 卖了, 卖了多少钱, 销售额, 营收规模]
  cost_of_revenue: [COGS, cost of revenues]
  gross_profit: [gross margin dollars, GP, gross income]
  research_and_development: [R&D, R and D, RD&E, R&D expense, research spending, 研发, 研发支出, 研发开支]
  selling_general_administrative: [SG&A, SGA]
  selling_expense: [S&M, 营销费用]
  administrative_expense: [G&A]
  advertising_expense: [ad spend, advertising spend]
  operating_expenses: [opex]
  operating_income: [operating profit, operating earnings, operating loss, operating result, op income, op profit, op inc, opinc, oper income, operating inc, OI,
    profit from operations, earnings from operations, loss from operations, 经营利润]
  pretax_income: [pre tax income, pretax income, pre tax profit, pretax profit, pre tax earnings, pretax earnings, profit before tax,
    income before tax, earnings before tax, earnings before income taxes, PBT, EBT, 税前利润]
  income_tax: [income tax, tax expense, tax provision, tax charge, tax bill, tax, 所得税]
  net_income: [net profit, net earnings, net loss, bottom line, profit, earnings, profit after tax, NI, PAT, net inc, 净利, 净亏损, 赚了, 赚了多少钱,
    税后利润, "{含|包含|包括}少数股东{损益|权益|}的净利润"]
  net_income_attributable: [net income attributable, net profit attributable, net earnings attributable, net loss attributable,
    attributable net income, attributable NI, NI attributable, attributable earnings, attributable income, attributable net profit, attributable profit, net income attributable to shareholders,
    net income attributable to stockholders, net income attributable to shareowners, net income attributable to the parent,
    net income attributable to owners, net profit attributable to shareholders, net earnings attributable to shareholders,
    net income to shareholders, 归母净利, 归母利润, 归母, 归属净利润, 归属母公司净利润, 归属于母公司的净利润]
  net_income_common: [net income attributable to common, net income attributable to common stockholders, net income to common,
    net income available to common, net income available to common shareholders, net loss attributable to common]
  net_income_recurring: [扣非, 扣非净利, 扣非归母, 扣非归母净利, 扣非后净利润]
  net_income_noncontrolling: [minority interest in profit, minority profit]
  eps: [EPS, "{net|} loss per share"]
  eps_diluted: [diluted EPS, EPS diluted, fully diluted EPS, diluted net income per share, diluted loss per share, 稀释EPS]
  eps_basic: [basic EPS, EPS basic, basic net income per share, basic loss per share, 基本EPS]
  shares_diluted: ["{weighted average|weighted avg|wtd avg|weighted|} diluted {shares|share count|shares outstanding|shares out}",
    "diluted {weighted average|weighted avg|wtd avg} {shares|share count|shares outstanding}", diluted WASO]
  shares_basic: ["{weighted average|weighted avg|wtd avg|weighted|} basic {shares|share count|shares outstanding|shares out}",
    "basic {weighted average|weighted avg|wtd avg} {shares|share count|shares outstanding}"]
  shares_outstanding: [share count, outstanding shares, shares out]
  dividends_per_share: [DPS, dividend per common share, dividends declared per share, dividends paid per share, cash dividends per share,
    cash dividends declared per share, dividends declared per common share, 每股分红, 每股派息, 每股派现]
  interest_income: ["interest {earn|earned|receive|received}"]
  net_interest_expense: [interest expense net]
  net_interest_income: [NII]
  net_interest_margin: [NIM]
  credit_loss_provision: [loan loss provision, credit provision, credit costs, PCL, loan loss provisions]
  cash: [cash balance, cash on hand, cash pile, cash & equivalents, 现金及现金等价物, 账上现金, 在手现金, 现金储备, 现金]
  cash_and_investments: ["cash {and|&|} {cash|} equivalents {and|&|plus} {short term investments|ST investments|marketable securities}",
    "cash {and|&} {short term investments|ST investments|marketable securities}"]
  receivables: [AR, A/R, net receivables, 应收款, "customers {owe|owed}", "客户{还|}欠"]
  payables: [AP, A/P, payables, "{owe|owed|owing} {to|} {its|their|} {suppliers|vendors}", 欠供应商]
  inventory: [merch inventory, 库存]
  ppe: [PP&E, PPE, PPNE, net PP&E, net PPE, net PPNE, fixed assets, net fixed assets, property plant and equipment, property and equipment,
    property plant & equipment]
  ppe_gross: [gross PP&E, gross PPE]
  construction_in_progress: [CIP]
  total_assets: [assets, asset base, 资产]
  total_liabilities: [liabilities, 负债]
  total_equity: [equity, 净资产, 所有者权益, 股东权益]
  equity_attributable: [stockholders equity, shareowners equity, book value of equity, book equity, 归母权益, 归母股东权益]
  long_term_debt: [LT debt, LTD]
  long_term_borrowings: ["{long term|LT} debt {including|incl|with|plus} {the|its|} current {portion|maturities}"]
  acquisitions: [M&A, M&A spend, 并购, 并购支出]
  short_term_debt: [ST debt]
  commercial_paper: [CP]
  accumulated_oci: [AOCI, accumulated OCI]
  other_comprehensive_income: [OCI]
  paid_in_capital: [APIC]
  lease_assets: ["{operating lease|op lease|} ROU assets"]
  debt_repaid: ["{long term|LT|} {debt|borrowings} {repaid|repay|repayment|paydown|paid down|pay down|retire|retired}",
    "{repay|repaid|retire|retired} {long term|LT|} debt", "{还|偿还}{了|}{多少|}{债|借款|债务}"]
  debt_issued: ["{long term|LT|} debt {issuance|issue|issued|raise|raised}"]
  goodwill_impairment: ["goodwill {writedown|write down|write off|writeoff|impair|impaired}"]
  cash_from_sales: [销售收现, 销售回款, 销售商品收到的现金]
  deferred_revenue: ["{deferred|unearned} {rev|revs}", 预收款]
  operating_cash_flow: ["cash {generate|generated}", OCF, CFO, CFFO, cash from ops, cash from operations, cash flow from operations, cash flow from ops, op cash flow,
    operating cashflow, cash flow from operating activities, cash from operating activities, cash provided by operating activities,
    net cash from operating activities, net cash from operations, cash generated by operating activities, cash generated from operations,
    operating CF, 经营现金流, 经营性现金流, 经营活动现金流, 经营性现金流净额, 经营现金流净额, 经营活动现金流净额, 经营活动现金流量净额,
    经营性现金流量净额, 经营活动产生的现金流, 经营性净现金流, 经营净现金流, 经营活动净现金流, 经营活动现金净流入, 经营活动现金净流量,
    经营活动产生的现金, 经营活动现金净流出, 经营性现金, operating cash generation, operating cash]
  investing_cash_flow: [CFI, cash from investing, cash flow from investing, cash flow from investing activities,
    cash from investing activities, 投资现金流, 投资性现金流, 投资活动现金流, 投资活动现金流净额, 投资活动现金流量净额, 投资活动产生的现金, 投资活动现金净流出, 投资活动现金净流入,
    投资活动净现金流, 投资净现金流]
  financing_cash_flow: [CFF, cash from financing, cash flow from financing, cash flow from financing activities,
    cash from financing activities, 筹资现金流, 筹资性现金流, 筹资活动现金流, 筹资活动现金流净额, 筹资活动现金流量净额, 筹资活动产生的现金, 筹资活动现金净流出, 筹资活动现金净流入,
    筹资活动净现金流, 筹资净现金流]
  depreciation_amortization: [D&A, depreciation & amortization, 折旧摊销]
  share_based_compensation: [SBC, stock comp, stock compensation, stock based comp, 股权激励费用]
  capex: [capital spend, "{spend|spent} {PP&E|PPE|fixed assets|property and equipment}", "{purchases of|additions to} {P&E|PPE|PP&E} {and|&} {intangibles|software|intangible assets}", "{purchases of|additions to|payments for|spending on} {P&E|PPE|fixed assets}", new plant, additions to PP&E, PP&E additions, purchases of PP&E, PP&E purchases, additions to property and equipment,
    purchases of property and equipment, purchases of property plant and equipment, 资本支出, 资本性支出, "{购建|购买|购置|买}固定资产", 购建长期资产]
  dividends_paid: ["{cash|} {dividends|divs} {paid|}", dividend payments, total dividends paid,
    "{现金|}{分红|股利|派息}{实际|}{付了|支付|付|实付}{多少|}{现金|}", "{支付|实付|已付}{的|}{现金|}{分红|股利}"]
  share_repurchases: [buybacks, share buybacks, stock buybacks, repurchases, stock repurchases, buy back, bought back, 回购, 回购金额]
  taxes_paid: [cash taxes, taxes paid, cash taxes paid, cash paid for taxes, "{cash|} {income|} tax {pay|paid}", "pay {cash|} {income|} tax"]
  interest_paid: ["{cash|} interest {pay|paid}", "pay {cash|} interest", cash interest]
  employees: ["{people|staff} {employed|on the payroll}", how many people, people work, people working, people worked, employees work, FTEs, head count, staff, workforce, employee count, 员工, 员工总数, 员工数, 员工数量, 在职员工]
  remaining_performance_obligations: [RPO]
  assets_under_management: [AUM]
  cet1_ratio: [CET1]
  book_value_per_share: [book value / share, BV / share]
  net_charge_offs: [NCO]
  npl_ratio: [不良率]
  noninterest_income: [NIR, 非息收入]
  fee_income: [中收, 中间业务收入]
  backlog: [order book]
  deposits: [存款余额]
  loans: [贷款余额]

# What goes without saying of a metric, so that saying it asks for nothing else.
implied:
  capex: [gross, &cash "cash {actually|} {paid|spent|spend|out|outflow|outlay|out the door|basis}", on a cash basis, cash capex only,
    "{before|not net of|gross of} {proceeds|disposals|asset sales|incentives}", "{excluding|excl|ex} {acquisitions|M&A|finance leases}", 现金支出, 现金口径, 多少现金]
  dividends_paid: [*cash, on a cash basis, "to {common|} {shareholders|stockholders|shareowners}"]
  share_repurchases: [*cash, on a cash basis, gross, "{before|not net of} {share|stock|} issuances"]
  shareholder_distributions: ["{via|through|in|as|} dividends {+|and|&|plus} {buybacks|repurchases|share repurchases}",
    "{via|through|in|as|} {buybacks|repurchases|share repurchases} {+|and|&|plus} dividends"]
  interest_expense: [gross, "{before|not net of} interest income"]
  share_based_compensation: [pre tax, pretax, add back, addback]
  depreciation_amortization: [add back, addback]
  long_term_debt: ["{excluding|excl|ex|less|net of|without} {the|} current {portion|maturities|piece|part}", "{non current|noncurrent} {portion|piece|part|}",
    carrying value, "{excluding|excl|ex} {operating|} leases"]
  total_debt: ["{current|short term|ST} {and|+|plus|&} {non current|noncurrent|long term|LT} {debt|term debt|borrowings|portions|}",
    "{including|incl} {the|} current {portion|maturities}", gross, carrying value, "{excluding|excl|ex} {operating|} leases"]
  cash: ["{no|excluding|excl|ex|without|not including} {short term|ST|} {investments|marketable securities|restricted cash}", unrestricted]
  receivables: ["{net of|after} {the|} {allowance|reserves}", "{不含|不包括}{应收票据|票据|应收款项融资}", "{扣除|扣完|减去}坏账{准备|}{后|}"]
  pretax_income: [pre tax, before tax, 税前]
  period_expenses: ["销售{费用|}{+|、|加}管理{费用|}{+|、|加|和}财务{费用|}"]
  deferred_revenue: ["{current|short term} {portion|piece|part}"]
  goodwill: ["{excluding|excl|ex|not including} {other|} intangibles"]
  intangible_assets: ["{excluding|excl|ex|not including|other than} goodwill", "{net of|after} {accumulated|} amortization"]
  payables: ["to {suppliers|vendors}", "{不含|不包括}{应付票据|票据}"]
  inventory: ["{net of|after} {the|} {allowance|reserves}"]
  ppe: ["{net of|after} {accumulated|accum|} {depreciation|depr}"]
  taxes_paid: [net of refunds]
  acquisitions: [*cash, net of cash acquired, 多少现金]
  operating_income: ["{after|including|incl} {corporate|unallocated} {costs|expenses|items|}",
    &charges "{after|including|incl|include|with|含|包含|算上}"]
  operating_margin: [*charges]
  effective_tax_rate: [*charges]
  selling_general_administrative: [*charges]
  net_income: [after tax, post tax, *charges, &discontinued "{including|incl|with} discontinued {operations|ops}", 税后]
  net_income_attributable: [after tax, *charges, *discontinued, "{不|未}扣非"]
  eps_diluted: [*charges, *discontinued]
  employees: [employ, worldwide, global, globally, 在职]
  revenue: [worldwide, globally, all segments]
  pe: [&trailing "{trailing|滚动}"]
  ps: [*trailing]
  ev_to_ebitda: [*trailing]
  dividend_yield: [*trailing]
  total_operating_revenue: ["{含|包含|包括}{财务公司|}利息收入"]

# Words that mean the same in a question and in a label.
synonyms:
  - [overseas, international, intl, int'l, foreign, abroad, offshore, 海外, 国外, 境外, 外销]
  - [domestic, 国内, 境内, 内销]
  - [United States, US, U.S., USA, 美国]
  - [United Kingdom, UK, U.K., British, 英国]
  - [Greater China, 大中华, 大中华区]
  - [China, Chinese, 中国]
  - [Canada, Canadian, 加拿大]
  - [Mexico, Mexican, 墨西哥]
  - [Germany, German, 德国]
  - [Korea, Korean, 韩国]
  - [India, Indian, 印度]
  - [Asia, Asian, 亚洲]
  - [hardware, 硬件]
  - [subscription, 订阅]
  - [Europe, European, 欧洲]
  - [Japan, Japanese, 日本]
  - [Americas, 美洲]
  - [North America, 北美]
  - [Latin America, LatAm, 拉美]
  - [Asia Pacific, APAC, Asia Pac, 亚太]
  - [service, 服务]
  - [product, 产品]
  - [advertising, ad, 广告]
  - [cloud, 云]
  - [gaming, 游戏]
  - [wholesale, 批发]
  - [direct sales, 直销]
  - [merchandise, merch]
  - [backlog, order book, 在手订单]
  - [customer, client, 客户]
  - [close, closed, closure, shut, 关闭, 关店]
  - [open, opened, 新开]
  - [supplier, vendor, 供应商]
  - [store, shop, 门店, 店]
  - [top five, five largest, top 5, 前五大, 前五名, 前5大, 前5名]
  - [capacity utilization, capacity utilisation, utilization rate, 产能利用率]
  - [repurchase, buyback, buy back, bought back, repurchased, 回购]
  - [dividend, 分红, 红利, 股利, 股息, 派息, 派发, 派现, 派]
  - [plan, proposal, proposed, 预案, 方案, 拟]
  - [deliver, delivered, delivery, 交付, 交付量]
  - [comparable, comp, same store, comparable store, SSS, like for like, 同店]
  - [units sold, sales volume, unit sales, shipments, 销量, 销售量, 出货量]
  - [股东户数, 股东总数, 股东人数, 普通股股东总数]
  - [current, short term, current portion, short term portion, ST]
  - [operations, ops]
  - [communications, comms]
  - [subsidiary, sub]
  - [technology, tech]
  - [pharmaceutical, pharma]
  - [investment banking, IB]
  - [marketing, mktg]
  - [administrative, admin]
  - [infrastructure, infra]
  - [commercial, comml, 商用]
  - [continuing, cont]
  - [discontinued, disc]
  - [receivable, recv]
  - [write down, writedown, written down]
  - [write off, writeoff, written off]
  - [charge off, chargeoff]
  - [food and beverage, F&B]
  - [health care, healthcare]
  - [data center, datacenter, data centre, 数据中心]
  - [e commerce, ecommerce, ecom, 电商]
  - [membership, member, subscriber, subs, 会员]
  - [direct to consumer, DTC, D2C]
  - [full time, FT]
  - [square feet, square footage, sq ft, sqft]
  - [restricted stock unit, RSU]
  - [performance stock unit, performance share unit, PSU]
  - [third party, 3P]
  - [government, govt, gov't]
  - [corporate, corp]
  - [management, mgmt]
  - [manufacturing, mfg]
  - [equipment, equip]
  - [operating, op, oper]
  - [accumulated, accum]
  - [long term, LT]
  - [depreciation, depr]
  - [compensation expense, comp expense, comp costs]
  - [remaining, left, remaining availability, remained, remained available, remaining available]
  - [one off, one time, non recurring, nonrecurring]
  - [contribution, contribute, contributed, put into]
  - [acquisition, acquire, acquired, buy, bought, 收购]
  - [产量, 生产量]
  - [pension liabilities, accrued pension liabilities]
  - [application, 应用]
  - [one, "1"]
  - [two, "2"]
  - [three, "3"]
  - [five, "5"]
  - [ten, "10"]
  - [authorization, authorisation, authorized, authorised]
  - [less than]
  - [more than, greater than]
  - [stock, share]
  - [stockholder, shareholder, shareowner]
  - [beginning, opening, start, 期初, 年初]
  - [ending, end, closing, 期末]
  - [carryforward, carry forward]
  - [non current, noncurrent, non current portion, noncurrent portion, long term portion]
  - [nonvested, non vested, unvested]
  - [noninterest, non interest]
  - [work in process, work in progress, WIP, 在产品]
  - [amortization, amortisation]
  - [recognized, recognised]
  - [pre tax, pretax]
  - [excluding, excl, ex, exclusive of, 不含, 不包括, 剔除]
  - [including, incl, inclusive of]
  - [disposal, disposition, divestiture, divestment]
  - [repayment, repay, repaid]
  - [Russia, Russian]
  - [France, French, 法国]
  - [Australia, Australian, 澳大利亚]
  - [Brazil, Brazilian, 巴西]
  - [largest customer, top customer, biggest customer, 第一大客户, 最大客户, 第一名客户, 客户1, 客户一]
  - [largest supplier, top supplier, biggest supplier, 第一大供应商, 最大供应商, 第一名供应商, 供应商1, 供应商一]
  - [采购额, 采购金额, 采购]
  - [average, avg, 平均]
  - [market share, 市场份额, 市占率]
  - [growth capex, growth capital expenditure]
  - [fixed income, FICC]
  - [intelligent, smart, 智能]
  - [consumer, 消费者]
  - [enterprise, 企业]
  - [retail, 零售]
  - [software, 软件]
  - [defense, defence, 国防, 防务]
  - [footwear, 鞋类]
  - [apparel, 服装]
  - [beverage, 饮料]
  - [wireless, 无线]
  - [streaming, 流媒体]
  - [digital media, 数字媒体]
  - [wearables, 可穿戴]
  - [pre provision profit, pre provision net revenue, PPNR, PPOP, 拨备前利润]
  - [average selling price, ASP, 平均售价, 平均单价, 均价]
  - [average revenue per user, ARPU]
  - [annualized recurring revenue, annual recurring revenue, ARR]
  - [total payment volume, TPV]
  - [gross merchandise volume, gross merchandise value, GMV]
  - [monthly active users, MAU, 月活, 月活跃用户]
  - [daily active users, DAU, 日活, 日活跃用户]
  - [net additions, net adds]
  - [revenue per available room, RevPAR]
  - [average daily rate, ADR]
  - [risk weighted assets, RWA, 风险加权资产]
  - [tangible book value, TBV]
  - [net operating loss, NOL]
  - [in process research and development, IPR&D]
  - [foreign exchange, foreign currency, FX, forex, 汇兑]
  - [unrecognized tax benefits, UTB]
  - [capital lease, cap lease]
  - [raw materials, raws, 原材料]
  - [finished goods, 库存商品, 产成品]
  - [government grant, government subsidy, 政府补助, 政府补贴]
  - [distributor, dealer, 经销商]
  - [online, 线上]
  - [patent, 专利]
  - [持股比例, 持股, 持有]
  - [leasehold improvement]
  - [land improvement]
  - [building improvement]
  - [home improvement]
  - [weighted, weighted average, 加权, 加权平均]

marks:
  # Ignored in questions and in labels.
  glue: [a, an, the, of, in, "on", at, for, to, from, by, with, as, and, or, is, was, were, are, be, been, its, their, s, that, this, "&",
    的, 之, 及, 和, 与]

  # A question may have these without the fact accounting for them.
  filler: [what, whats, how, much, how high, how low, how fast, big, did, do, does, has, have, had, having, will, would, can, could, should, it, they, them, we,
    i, me, my, our, you, your, there, these, those, then, so, if, but, about, into, out, "off", during, between, through, thru, until, till,
    since, across, among, amongst, within, both, all, each, per year, only, just, alone, exactly, roughly, approximately, approx, around, again,
    please, pls, plz, need, want, give, get, got, tell, show, shown, find, look, looking, look up, dig up, pull up, dig out, on hand, pull, fetch, check, see, know, let, like, hey, hi,
    quick, quickly, question, remind, provide, provided, calculate, calculated, compute, work out, determine, derive, use, used, using, based,
    basis, terms, express, expressed, stated, report, reported, as reported, record, recorded, post, posted, book, booked, disclose, disclosed,
    list, listed, outlined, presented, carry, carried, hold, held, sit, sitting, stand, stood, come, came, come in, came in, bring, brought, make, made,
    make up, made up, makes up, account for, accounted for, represent, represented, constitute, contribute, contributed, form, part,
    generate, generated, earn, earned, produce, produced, achieve, achieved, incur, incurred, spend, spent, spending, pay, paid, done, go, went, run, ran,
    take, took, size, level, figure, number, data, information, detail, metric, line, line item, item, quantity, amount, value, balance, result,
    company, firm, business, group, segment, division, region, unit of, units of, total, overall, aggregate, net, nominal, actual, simple, new,
    year, yr, annual, annually, yearly, fiscal, financial year, FY, full year, quarter, qtr, quarterly, period, month, year end, ended, date, time,
    million, billion, thousand, mn, bn, mm, m, b, k, primarily, clearly, plainly, directly, explicitly, following, too, defined, announced, FYs, both years,
    actually, really, basically, anyway, btw, ok, okay, also, still, ever, some, any, someone, anyone, grab, send, confirm, double check, sanity check,
    recall, remember, wondering, curious, trying, handy, asap, thx, ty, sorry, exact, rough, ballpark, precise, headline, put, putting, end up, ended up, landed,
    finish, finished, wrap up, close out, closed out, exit, exited, clocked, logged, pull in, pulled in, take in, took in, bringing, making, doing, paying, getting,
    shell out, shelled out, lay out, burn through, rack up, racked up, printed, showing, running, holding, carrying, worth, "(cash)",
    position, declared, positive, negative, healthy, reasonably, purposes of this question, I mean, per the, sit at, at all,
    back in, as well, reach, reached, come to, came to, amount to, amounted to, totaled, totalled, totaling, receive, received, been, being, own, itself,
    audited, on the books, number for, real quick, when you can, anybody, somebody, wanted, needed, like to, interested,
    quick one, quick q, a client wants to know, wants to know, would like to know, asked, asking, when, closed, "(loss)", "(benefit)", "(expense)", "(used in)", a 365 day year, using 365 days, 365 day basis, 按365天, 一年365天,
    "how {profitable|efficient|liquid|levered|leveraged}", "A股{年报|}口径", "{年报|财报|报表|披露}口径", already, full, definition, straight, morning, afternoon, evening, hello, folks, guys, everyone, cheers, appreciate it, fyi, tia, again please,
    off the top of your head, by any chance, happen to know, happen to have, any idea, out of curiosity, for reference, for context, offhand, eventually,
    ultimately, finally, officially, precisely, literally, totally, plain, straight up, usual, outright, tally, stat, datapoint, data point,
    turn in, turned in, turn out, turned out, work out to, worked out to, wind up, wound up, come out, came out, shake out, shook out, top out, throw off, threw off,
    fork out, forked out, plough into, plow into, pour into, poured into, sink into, sank into, splash out, rake in, raked in, haul in, hauled in, ring up, rang up,
    notch, notched, clock, clock in, managed to, sat, sat at, sitting on, standing, look like, looked like, looking at, say, said, says,
    mention, mentioned, cite, cited, quote, quoted, call out, called out, flagged, filed, published, released, "{in|from|per} the {notes|footnotes|MD&A}",
    "{12|13|24|26|36|39|52|53} weeks", lol, haha, ugh, hmm, um, uh, oh, well, yeah, yep, tbh, imo, iirc, dude, mate, manage, biz, "how {bad|good|strong|weak|small|heavy|steep|deep|wide|fat|thin}",
    "{throw|threw} {at|into}", blow on, blew on, drop on, rack, net out, eke out, eked out, squeeze out, "what {kind|sort} of number",
    row, whole, entire, all in, dissect, specifically, simply, solely, strictly, obtain, extract, identify, retrieve, kindly,
    expense, cost, charge, attributable, here, up to, way, less, over, times, than, how much, how big, how large, size of, amount of, how many, number of, based on, last, past,
    vs, versus, against, compared to, compared with, as compared to, up, down, x, "$", "%", "/", "-", "(", ")", "[", "]", "、", "+", "*",
    多少, 是多少, 是, 有, 为, 了, 吗, 呢, 啊, 吧, 呀, 在, 从, 到, 至, 按, 按照, 用, 以, 算, 计算, 请, 请问, 帮我, 帮忙, 麻烦, 查, 查询, 查一下, 看, 看看, 看下,
    一下, 告诉我, 给我, 给出, 我, 想知道, 要, 那个, 这个, 那, 几, 几个, 个, 大概, 大约, 约, 达到, 达, 实现, 录得, 花了, 花, 公司, 集团, 数据, 数字, 数, 情况, 水平,
    如何, 怎么样, 怎样, 什么, 多大, 多高, 多, 规模, 口径, 报表, 账面, 账上, 账面价值, 余额, 总额, 合计, 总, 共, 业务, 板块, 分部, 地区, 市场, 截至, 截止, 期间, 年, 年度,
    全年, 财年, 季度, 末, 底, 年末, 年底, 元, 亿, 亿元, 万元, 单位, 并, 并且, 同时, 其, 它, 该, 还, 还有, 里, 中, 较, 比, 一张, 张, 两, 三年, 两年, 五年, 来, 各, 额,
    一行, 一项, 科目, 这块, 那块, 这一块, 一块, 到底, 究竟, 具体, 大致, 左右, 来着, 是啥, 啥, 求, 问下, 问一下, 查下, 查查, 算下, 算算, 找下, 拉一下, 发我, 帮, 谁知道, 有没有, 做了, 做到, 交了,
    还剩, 剩, 剩下, 挂着, 披露, 披露的, 列示, 总共有, 整个, 全部, 就行, 即可, 就好, 就是, 就, 只要, 只看, 单看, 的话, 哈, 嘛, 么, 呗, 是多大, 当期, 本期, 报告期, 时候, 投了, 用了, 贡献, 贡献了,
    "{高不高|多不多|大不大}", 你好, 您好, 大家好, 早上好, 各位, 辛苦, 辛苦了, 多谢, 感谢, 劳驾, 请教, 请教一下, 求助, 顺便, 另外, 快速, 赶紧, 马上, 最终, 最后, 实际上, 总体, 总的, 大约是, 差不多,
    分别是, 应该, 到了, 出来, 拉下, 拉个, 找一下, 报一下, 说下, 说一下, 发下, 发一下, 给个, 给下, 瞅瞅, 记得, 知道, 那一行, 那行, 那一项, 那项, 这一行, 这一项, 这个数, 那个数, 当年, 那年, 整年,
    净值, 付了, 收了, 拿了, 一共是, 具体是, 数额, 数值, 体量, 绝对值, 绝对额, 账面余额, 是不是, 能, 能否, 可以, 麻烦给, 问, 想问, 想看, 需要, 了解, 确认, 核对, 对一下, "几{毛|块|元}{钱|}", 急, 烧了, 砸了, 挣了, 攒了, 躺着, 趴着, 压了, 一眼, 再, 想, 层面, 方面, 这边, 那边, 上, 下来]

  # In a clause that names no company or period, beside one that asks for a figure, these tell the analyst how to work.
  manner: [analyst, associate, accountant, auditor, banker, investor, manager, officer, controller, consultant, student,
    professor, intern, adviser, advisor, audience, standpoint, perspective, role, result, final, after the point, the figure, digit, nearest, significant figures,
    units of, format, present, express, show your, statement, financials, filing, source, document, knowledge, information, judgment, judgement, consult, refer, stick to,
    value, number, sign, compute, calculate, calculation, state it, percent, percentage, fraction, base year, explanation, step by step, be concise, be precise, be brief, keep it, no need,
    分析师, 研究员]
  # And these speak of the people and their work, there or before the question.
  talk: ["this {exercise|purpose}", you, "you {have|got}", your, yourself, i, me, my, we, our, us all, sorry, hey, hi, hello, morning, afternoon, thanks, anyone, someone, folks, guys, PM, IC, team, colleague, boss, committee,
    "{the|my|our|a} model", modeling, modelling, memo, deck, slide, spreadsheet, "{comps|comp|tear} {sheet|table}", schedule, writeup, write up, preview, recap, pitch, meeting, draft,
    "{sanity|double|cross} check", quick one, quick question, quick q, checking, updating, "building {the|a|out}", working on, refreshing, prepping, preparing, reconciling, tie out, tying out,
    asking, asked, wants to know, need it, need this, urgent, asap, deadline, tomorrow, tonight, no rush,
    你, 我, 老板, 领导, 同事, 基金经理, 模型, 急用, 着急, 在写, 写报告, 周报, 月报, 日报, 点评, 纪要, 路演, 晨会, 开会, 汇报, 底稿, 要用, 在问, 想知道, 核对, 更新]
  # These make a clause a sentence of its own, which speaks of something else, and not a name that narrows the figure.
  # None may be a word of a product's name.
  speech: [is, are, was, were, am, be, been, goes, "{can|won|don|didn|doesn|isn|wasn|aren|couldn|haven} t", cannot, should, would, might, must, keeps, seems, looks,
    because, maybe, probably, apparently, honestly, obviously, somehow, very, too, nothing, anything, anywhere, whatever, do not, plain vanilla,
    "{trying|going|need|needs|have|has|want|about} to", needs it, wants it, following up, "good {morning|afternoon|evening}", yesterday, before lunch, later, earlier,
    "{is|s} fine", not sure, wrong, dumb, stupid, silly, obliged, appreciated, apologies, pardon, excuse me, bother, forget, forgot, broken, crashed, commentary, required,
    "{my|your|the|this|a} {call|thread|email|inbox|desk|notes}", "{client|earnings} call", "my {phone|laptop|screen|terminal}",
    了, 不到, 不开, 不上, 不用, 不太, 没找到, 没有, 得紧, 很急, 挺急, 比较急, 刚才, 刚开, 刚看, 忘记, 抱歉, 不好意思, 打扰, 拜托, 昨天, 今天, 明天, 一会, 就可以, 就行, 电话会, 注意, 负数, 正数, 是负的]
  # The only names that a remark may have.
  tool: [PDF, Excel, Bloomberg, BBG, FactSet, CapIQ, Refinitiv, EDGAR, Wind, 万得, 同花顺]
  # Unless it has one of these beside a word that is none of the above, and so narrows the figure or asks for more.
  narrowing: [what, just, only, purely, "{I|we} {need|want}", care about, interested in, "{looking|look} at", focus, focusing, limit, restrict, count, strip, without, else,
    except, apart from, aside from, other than, ignore, ignoring, leave out, net of, if,
    business, brand, product, market, bit, part, there, 只算, 只要, 单看, 在看, 产品, 系列, 不含, 不算, side, piece, 那块, 这块, 部分, 业务, mean, specifically, 只, 是指, 说的是, 问的是, segment, division, region, exclude, excluding, ex, risk, section, cover, overview, 分部, 板块, 剔除, 扣除, 风险]
  # These open a request for a figure, though they look like a question of yes or no.
  request: ["{do|does|did|have|has|will} {you|we|anyone|anybody|someone}"]
  # Under `implied`, each of these stands for itself and the `one_off` that follows: "after the recall charge".
  including: [*charges]
  # What a reported result takes in, and an adjusted one may leave out.
  one_off: [charge, hit, impairment, write down, writedown, write off, restructuring, one off, one time, special item, settlement, gain, impact, 减值, 一次性]
  # In a sentence, what follows one of these confines the figure to one deal or cause.
  confining: [in connection with, related to, relating to, associated with, resulting from, in exchange, as part of]
  # Of those, the ones that ask for more.
  further: [what, focus, focusing, risk, section, cover, overview, 风险]
  # A question begins here, whatever was said before it.
  opener: [what, whats, how, 请问, 问下, 问一下]
  excluding: [exclude, excluding, excl, ex, 不含, net of, strip out, stripping out, 剔除, 扣除]
  until: [ending, ended, ending in, ending with, ended in]
  # "ROE on closing equity" does not average it.
  closing: [end, ending, closing, year end, period end, end of period, end of year, EOP, 期末, 年末]
  # Between a formula and the inputs that it is to rest on.
  resting: [using, use, "on", "off", with, based on, from, 按, 按照, 用, 以, 基于]
  # In a definition, this begins another.
  relative: [where, whereby, 其中]
  # A name that ends in one of these is of people, and so a count.
  counted: [人员, 人数]
  # A question with one of these is about money.
  paying: [pay, paid, spend, spent, spending, 花了]
  # And one of these, about money that came in.
  receiving: [receive, received, earn, earned, generate, generated, 收了]
  copula: [is, are, as, means, 是, 为]
  # Between the two sides of "how many times".
  covering: [cover, covered, exceed, exceeded, 是, 为, 相当于]
  # After "divide".
  by: [by]
  # Filler that is part of a name, unless one of `auxiliary` shows it to be a verb: "slot hold", "take rate".
  nominal: [hold, take, run, carry, book, record, list, quote, post, check, pull]
  auxiliary: [did, do, does, has, have, had, will, can, could, would, please, to]
  # True of a charge or a gain anyway, so that its row need not say so.
  usual: [pre tax, pretax, before tax, 税前]
  # These are printed only as a rate of growth.
  like_for_like: [comparable, comp, same store, like for like, 同店]
  # Beside the name of a balance, these add nothing.
  incidental: [outstanding, end, ending, closing, carrying, 期末, 在外]
  # Filler in the plural after one of these is a product.
  source: [from]
  # After a name, these show it to be a segment's.
  unit: [segment, division, unit, group]
  condition: [if, 如果, 若]

  # A label or column may have these without the question asking for them.
  light: [total, net, amount, value, balance, number, expense, cost, charge, segment, consolidated, company, group, other than, subtotal, note, less, add,
    year, fiscal, month, week, quarter, period, ended, ending, end, unaudited, audited, million, thousand, billion, dollar, usd, rmb, m, "000", actual,
    reported, restated, recast, revised, gaap, approximately, our, we, provided, used, loss, gain, benefit, increase, decrease, related, associated, see, inc, corporation,
    合计, 总计, 小计, 总额, 金额, 余额, 净额, 其中, 项目, 本期, 上期, 本年, 上年, 期末, 年末, 同期, 发生额, 本报告期, 报告期, 年初至报告期末, 年初至报告期期末, 数, 年, 年度, 元, 万元, 千元, 亿元,
    人民币, 账面价值, 调整后, 调整前, 公司, 业务, 地区, 区, 加, 减, 额]

  # A sentence may have these before its figure without the question asking for them.
  narrating: [operated, operates, operate, employed, employs, maintained, processed, recognized, served, worldwide, globally, 共有, 拥有, 累计拥有, 累计获得, 实现, 计划, 报告期内, 家, 人, 名, 项, 辆, 台, 件, 户]

  # A label with one of these is about something else, unless the question has it too.
  turning: [outside, except, 以外, 之外, loss on, gain on, proceeds from, other, non, un, deferred, unearned, accumulated, cumulative, accrued, prepaid, excluding, ex, before, per, cost of, pro forma, beginning, discontinued,
    change in, since, inception, includes, remaining, impairment, allowance, average, 非, 递延, 累计, 扣除, 每股, 每, 期初, 年初, 减值, 准备, 应付, 应收, 预收, 预付, 成本]

  # A positive number under a label with only the first kind of word is a negative result.
  loss: [loss, deficit, used in, used for, 亏损]
  gain: [income, profit, earnings, gain, provided, generated, from, equity, 利润, 收益, 盈利, 损益, 号填列]

  # Words that part a share from its total: "the proportion of A in B", and "what percentage of B is A".
  within: [in, among, amongst, over, to, of, out, from, within, against]
  made_of: [is, was, were, are, came, come, does, did, do, went]
  # A sentence that opens with one of these asks for a judgement.
  yes_no: [is, are, was, were, has, have, had, does, did, do, will, should]
  # Filler that names a segment when it stands alone before a line item: "business revenue".
  segmental: [business, data, information, it, line, book, go, time]
  # A bracketed number under a label with one of these is an amount spent.
  spending: [purchase, payment, repayment, paid, repurchase, repurchased, expense, cost, expenditure, contribution, less, 支付]
  # And with one of these, an amount received: a table of costs prints it in brackets.
  receipt: [gain on, gain from, gain associated, interest income, finance income, 利息收入]
  credit: [benefit, credit, proceeds, sale, income, gain, recovery, change, net of]
  # A question with one of these wants a number, though it names no known metric.
  numeric: [comp, cost, expense, spend, rate, ratio, unit, volume, shipment, count, total, price, balance, fee, charge, amount, churn, capacity,
    subscriber, user, store, yield, 量, 数, 额, 率, 费, 产能, 单价, 均价, 余额]
  # Of the cues for growth, those that are verbs: "how did sales grow" asks about sales.
  verb: [grow, grew, grown, 增长]
  # Each names one kind of adjusted measure, so it must be found in the fact itself.
  adjusting: [organic, comparable, comp, same store, like for like, normalized, normalised, 内生, 同店]
  # Where a figure stands under one of these, more sets it apart than being non-GAAP.
  adjustment: [adjusted, adj, underlying, core, excluding, 经调整]
  per_share: [per share, per common share, per diluted share, per basic share, 每股]
  other: [other, 其他]
  net: [net]
  total: [total, subtotal, 合计, 总计, 小计, 总额]
