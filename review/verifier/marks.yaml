# The grammar of an assertion, beside the cues of review/reading/phrases.yaml. A phrase may be of several kinds,
# and the longest wins.
marks:
  rise: [grew, grow, grows, grown, growing, rises, increases, gained, gain of, surged, surging, soared, soaring, jump, jumping, leapt, leaped,
    deepened, climb, climbs, climbing, advanced, expanding, expands, widening, rebounded, recovered, swelled, ballooned, spiked, lifted, raised,
    boosted, uptick, higher than, more than, above, ahead of, exceeded, exceeding, exceeds, topped, topping, surpassed, surpassing, outstripped,
    增长, 增加, 增至, 升至, 涨至, 大增, 同增, 环增, 激增, 猛增, 微增, 略增, 劲增, 暴增, 增, 升, 涨, 攀升, 跃升, 抬升, 飙升, 扩大, 扩张, 走高,
    高于, 超过, 远超, 超, 高出, 多于, 上行, 多赚, 多赚了, 多花, 多花了, 多卖, 多卖了, 多出]
  fall: [falls, falling, declines, declining, decreases, drops, dropping, slip, slips, slipping, slid, slide, eased, easing, dipped, dip, sank,
    sagged, tumbled, plunged, slumped, plummeted, collapsed, retreated, softened, shrunk, shrinking, contracting, narrowing, compressed,
    compression, eroded, erosion, cut, reduced, reduction, trimmed, lowered, pared, shed, lower than, less than, below, under, short of, trailed,
    降至, 减至, 跌至, 同降, 同减, 环降, 压降, 缩减, 收窄, 收缩, 萎缩, 下行, 走低, 锐减, 大减, 微降, 略降, 骤降, 降, 减, 跌, 降幅, 跌幅, 减幅, 负增长,
    低于, 不及, 少于, 少赚, 少赚了, 少花, 少花了, 少卖, 少卖了]
  better: [improved, improve, improves, improving, improvement, strengthened, 改善, 好转, 优化]
  worse: [worsened, worsening, deteriorated, deteriorating, deterioration, weakened, 恶化]
  flat: [flat, unchanged, little changed, 持平, 不变]
  faster: [faster than, outpaced, outpacing, 快于]
  slower: [slower than, more slowly than, lagged, 慢于]
  yearly: [a year, per year, annum, p.a., annually, 年均]
  verb: [rose, fell, grew, shrank, slid, sank, leapt, rises, falls, grows, exceeds, up, down]  # and whatever ends in -ed
  growth: [降幅, 跌幅, 减幅]

  # What follows is the level reached, or the figure or period that is compared with.
  to: [to, reaching, reached, hitting, at, 至, 到, 增至, 升至, 涨至, 降至, 减至, 跌至]
  from: [from, since, over, 由, 从, 自]
  than: [than, higher than, lower than, more than, less than, above, below, under, ahead of, short of, exceeded, exceeding, exceeds, topped,
    topping, surpassed, surpassing, outstripped, trailed, vs., 较, 比, 高于, 低于, 超过, 远超, 超, 不及, 多于, 少于]
  "on": ["on"]
  of: [of, worth of, 的]
  in: [in, into, via, over the, for, towards, toward, across, within, 在]
  is: [was, were, is, are, came in at, came to, stood at, totalled, totaled, totalling, totaling, amounted to, amounting to, ran to]
  pause: [",", ". ", ;, ":", ，, 。, —, " – ", " - ", but, as, while, whereas, when, with, after, before, although, though, even though, even as, so, representing, resulting in, despite, yet, or, alongside,
    including, of which, which, implies, implying, implied, giving, leaving, covered, covering, 而, 但, 但是, 其中, 对应, 同时, 且]
  cause: [because, due to, driven by, thanks to, owing to, reflecting, as a result of, on the back of, helped by, led by, amid, caused by,
    attributed to, 主因, 主要系, 主要由于, 主要因为, 由于, 因为, 得益于, 受益于, 系]
  year_before: [a year ago, year ago, a year earlier, a year before, last year, the year earlier, 上年, 去年]
  qoq: [previous quarter, prior quarter, preceding quarter, 上季度, 上一季度, 环增, 环降]
  since_opening: [the start of the year, the beginning of the year, 较期初, 较上年度末]
  share: [made up, makes up, making up, accounted for, accounting for, accounts for, represented, 占]
  total: [total, overall, group, consolidated, company-wide, firmwide, 公司, 整体, 总, 集团]

  about: [about, around, roughly, approximately, approx, some, circa, c., "~", nearly, almost, close to, near, just over, just under,
    just above, just below, just shy of, 约, 大约, 近, 接近, 将近, 左右]
  at_least: [over, more than, above, at least, in excess of, north of, crossed, exceeded, exceeding, exceeds, topped, topping, surpassed, surpassing,
    超过, 超, 逾, 高于, 突破, 至少, 以上, 不低于]
  at_most: [under, less than, below, at most, no more than, 不足, 不到, 低于, 不及, 不超过, 以下]
  loss: [loss, losses, lost, deficit, negative, outflow, outflows, burned, burnt, consumed, in the red, 亏损, 亏, 净流出, 流出, 为负]
  gain: [positive, inflow, profit, generated, 净流入, 盈利, 为正]
  quarterly: [quarterly, 季度]
  record: [record, a record, all-time high, an all-time high, a new high, highest ever, 历史新高, 创新高, 再创新高]
  top: [larger, largest, bigger, biggest, highest, leads, 较大, 最大, 最高, 领先]
  spending: [paid, spent, spend, spending, returned, used, invested, devoted, ploughed, plowed, poured, put, shelled out, laid out, outlay, 支付]
  unclear: [excluding, ex, ex-, adjusting for, stripping out, net of, pro forma, if, unless, 剔除, 扣除, 不含, 若, 如果]
  negation: [not, never, "n't", failed to, no longer, 未, 没有, 并非, 不是, 并未]
  forecast: [will, would, could, should, might, expects, expected, expecting, forecasts, estimate, estimates, we see, projects, targets,
    targeting, price target, target price, is set to, likely, guides, 有望, 将, 目标价, 展望, 未来]
  future: [will, is set to, 将, 有望]
  guidance: [guided, guides, guiding, guidance, 指引]

  # Words that carry a sentence along and narrow nothing.
  narrative: [saw, seen, ended, finished, closed, exited, delivered, logged, notched, registered, printed, managed, turned, turned in, put, put up,
    set aside, threw off, swung, racked up, chalked up, rang up, pulled in, raked in, ploughed, plowed, poured, sank into, shelled out, laid out,
    outlay, outlays, invested, devoted, returned, handed, owed, kept, left, sat, hit, on hand, on the books, on its books, on its balance sheet,
    worldwide, globally, people, shareholders, investors, a further, further, another, additional, a record, record, strong, solid, robust, healthy, hefty,
    modest, weak, thin, mere, whopping, massive, huge, impressive, respectable, sharp, slight, steep, still, already, also, well, far, meanwhile, however, slowed, slowing, accelerated, decelerated, 放缓, 加快, 加速,
    its largest segment, largest segment, biggest segment, largest, biggest, unit, arm, operation, franchise, category, a year, per year, annum, p.a.,
    bill, tab, budget, pile, tally, haul, print, base, load, burden, remained, remains, stayed, showed, shows, boasted, enjoyed,
    achieved, collected, garnered, secured, supplied, provided, yielded, fetched, chipped in, clocked, absorbed, ate up, cost, charged, recognised,
    recognized, accrued, amassed, accumulated, maintained, sported, landed, landed at, settled at, ranked, marked, marking, converted,
    only, just, even, merely, fully, nevertheless, nonetheless, moreover, additionally, notably, indeed, thus, hence, again, alone, overall, in all,
    best, worst, an all-time high, all-time high, a new high, peaked, bottomed, largest product, biggest product, flagship, results, performance,
    two-year, three-year, four-year, five-year, better than expected, worse than expected, stronger than expected, weaker than expected,
    better-than-expected, as expected, 符合预期, 超预期, 超出预期, 不及预期, 低于预期, 好于预期, an unstated date, 未注明日期, headline, top-line, cash basis, respectively, equal to, equivalent to, worth, works out to, worked out to, by contrast,
    累计, 实现, 完成, 取得, 贡献, 创造, 产生, 发生, 计提, 确认, 拥有, 持有, 高达, 仅, 仅为, 仅有, 只有, 已, 已达, 则, 共计, 总计, 同期, 当期, 当年, 本期, 期内,
    报告期, 报告期内, 单看, 来看, 方面, 端, 费用端, 收入端, 利润端, 分产品, 分行业, 分地区, 分渠道, 大幅, 小幅, 显著, 明显, 进一步, 继续, 持续, 依然, 仍, 投入,
    净, 拿出, 掏出, 用掉, 斩获, 拿下, 创下, 交出, 揽入, 入账, 进账, 收获, 获得, 获, 录得, 报, 报收, 躺着, 坐拥, 手握, 握有, 存有, 留有, 尚有, 还有, 另有, 背负, 花费, 耗资, 支出, 花掉,
    列支, 用于, 斥资, 维持, 维持在, 保持, 保持在, 稳定在, 处于, 来到, 站上, 冲上, 分别为, 分别, 均为, 略, 略有, 有所, 小计, 足足, 整整, 竟, 却, 也, 亦, 又,
    全年累计, 年内, 当季, 单季, 期末, 本年, 今年, 逆势, 稳步, 快速, 强劲, 再创新高, 创新高, 历史新高, 可观, 惊人, 整体看, 具体看, 数据显示, 财报显示,
    年报显示, 公告显示, 据披露, 披露, 显示, 根据年报, 旗下, 自身, 此外, 另外, 不过, 然而, 与此同时, 值得注意的是,
    含税, 预案, 折合, 人, 名, 家, 事件]

# Words in the name of a figure that give it a sign.
names_of_losses: [used in, used for, drawdown, 回撤]
names_of_results: [income, profit, earnings, gain, gains, provided, 利润, 收益, 损益]

# Verbs and idioms that name a metric, where the clause names none.
implies:
  revenue: [brought in, bringing in, took in, pulled in, raked in, rang up, sold, 卖了, 创收]
  net_income: [earned, earning, lost, netted, profit, loss, in the red, 赚了, 净赚, 亏损, 盈利, 利润]
  employees: [employed, employs, employing, people, 员工]
  operating_cash_flow: [operations threw off, operations generated, operations produced, operations provided, operations consumed, operations used]

# What a figure per share means after one of these.
per_share: {net_income: eps, net_income_attributable: eps, net_income_common: eps, dividends_paid: dividends_per_share,
  total_equity: book_value_per_share, free_cash_flow: fcf_per_share}

# What is meant where a balance is spent on.
bought: {ppe: capex, treasury_stock: share_repurchases}

# What a bare "margin" means after one of these.
margins: {gross_profit: gross_margin, operating_income: operating_margin, net_income: net_margin, ebitda: ebitda_margin,
  net_income_attributable: attributable_margin, free_cash_flow: fcf_margin}

# People who say the first often mean one of the others.
loosely:
  net_income: [net_income_attributable, net_income_common]
  net_income_attributable: [net_income_common]
  net_margin: [attributable_margin]
  revenue: [total_operating_revenue]
  total_equity: [equity_attributable]
  eps: [eps_diluted, eps_basic]
  interest_expense: [net_interest_expense]
  research_investment: [research_and_development]
  gross_margin: [gross_profit]
  margin: [operating_margin, gross_margin, net_margin]

# Beside spending, where "improved" means fell.
lower_is_better: [dio, dso, operating_cycle, cash_conversion_cycle, cost_ratio, sga_to_revenue, selling_to_revenue, admin_to_revenue,
  finance_to_revenue, period_expense_ratio, efficiency_ratio, debt_to_equity, debt_to_assets, debt_to_capital, liabilities_to_assets,
  liabilities_to_equity, debt_to_ebitda, net_debt_to_ebitda, total_debt, net_debt, npl_ratio, combined_ratio, loss_ratio, effective_tax_rate]

# Marks that turn a statement into another, with more words of each kind.
turns:
  rise: [increase, increased, rise, rose, higher, up, 上升, 提升, 提高]
  fall: [decrease, decreased, decline, declined, fell, lower, down, 下降, 减少, 下滑]
  negation: ["no", none, without, cannot, 不, 无]

# Patterns of trade advice.
advice:
  - \b(?:recommend\w*|advis\w+|suggest\w*|urge\w*|should|ought to|must|time to|consider|worth|we would|we'd)\b(?:\W+\w+){0,3}?\W+(?:buy|sell|short|accumulat|dump|offload)(?:e|ing|ping)?\b(?![- ](?:back|side|term|expense|and|general|price|cost))
  - (?:^|[.;:!,]\s*(?:so |and |then )?)(?:buy|sell|short|accumulate|dump|avoid)\b(?![- ](?:back|side|term|through|of|interest))
  - \b(?:a|an|strong|at|to|rated?|rating:?|reiterate\w*|maintain\w*)\s+["“]?(?:strong )?(?:overweight|underweight|outperform rating|underperform rating)\b
  - \b(?:a|strong|rated?|rating:?|rating of|reiterate\w*|maintain\w*|(?:up|down)grade\w* to)\s+["“]?(?:buy|sell|hold)\b(?![- ](?:back|side|off|out|on))
  - \b(?:buy|sell|hold|overweight|underweight)["”]?\s+(?:rating|recommendation|signal)\b
  - \b(?:go|going) (?:long|short)\b|\btake profits?\b|\bbuying opportunity\b|\b(?:add to|trim|exit|reduce|increase|build|open|close) (?:the|your|our|a) (?:position|holding)s?\b
  - (?:建议|推荐|应当?|应该|可以?|不妨|值得|逢低|逢高|立即|果断|维持|给予|上调至|下调至)[^，。；]{0,6}(?:买入|卖出|增持|减持|加仓|减仓|建仓|清仓|抄底|止损|止盈|做多|做空|抛售|吸纳)
  - (?:买入|卖出|增持|减持|持有|推荐)["”」]?\s*评级|强烈推荐|^(?:买入|卖出|增持|减持)

# Words that show what a part of a note is for.
roles:
  risk: [risk, risks, downside, threat, uncertainty, headwind, 风险, 不及预期, 不确定性]
  conclusion: [conclusion, in conclusion, in summary, bottom line, we believe, we think, we expect, we conclude, our view, therefore, recommendation,
    rating, price target, target price, valuation, thesis, 结论, 我们认为, 投资建议, 评级, 目标价, 综上, 盈利预测, 看好]
