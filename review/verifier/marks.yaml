# The grammar of an assertion, beside the cues of review/reading/phrases.yaml. A phrase may be of several kinds,
# and the longest wins.
marks:
  rise: [增收又增利, 增收增利, 扭亏为盈, 扭亏, 由负转正, 转正, year of growth, quarter of growth, returned to growth, return to growth, up to, upward, upwards, sprang, flew, marched, popped, raced, firmed, took flight, gained ground, gathered pace, grew, grow, grows, grown, growing, rises, gained, leapt, uptick, higher than, more than, above, ahead of, exceeded,
    exceeding, exceeds, topped, topping, surpassed, surpassing, outstripped, shot up, took off, crept up, step-up, upswing, upturn, pickup,
    run-up, stronger, larger than, bigger than, greater than, wider than, wider, outweighed, eclipsed, dwarfed, overtook, outsold,
    outearned, beat, advanced, advancing, vaulted, built by, built up, 正增长, 递增, 攀至, 跃至, 蹿至, 攀上, 跃增, 井喷, 腾飞, 上抬, 提振, 增强, 扩充, 增长, 增加, 增至, 升至, 涨至, 大增, 同增, 环增, 激增, 猛增, 微增,
    略增, 劲增, 暴增, 增, 升, 涨, 攀升, 跃升, 抬升, 飙升, 扩大, 扩张, 走高, 高于, 超过, 远超, 超, 高出, 多于, 上行, 多赚, 多赚了, 多花,
    多花了, 多卖, 多卖了, 多出, 大涨, 暴涨, 飙涨, 猛涨, 微涨, 微升, 略升, 大升, 陡增, 骤增, 剧增, 高增, 跳增, 飙增, 净增, 多增, 上扬, 上浮,
    走阔, 拉升, 蹿升, 反弹, 回暖, 增厚, 抬高, 推高, 加大, 加码, 大于, 反超, 超出, 高过, 多收, 多付, 上探, 上冲, 冲高, 冲至, 扩容, 扩至, 膨胀, 放大, 拔高, 加厚, 做大, 壮大, 窜升, 爬升, 爬坡, 走强, 翘尾, 上修, 上调, 调升,
    调增, 追加, 拓宽, 拉大, 加深, 加剧, 加重, 多提, 多计提, 多缴, 多投, 激升, 高出了]
  fall: [downward, downwards, give back, giving back, lost ground, tanked, caved, buckled, moderated, thinned, came off, wound down, ran down, falls, falling, slid, sank, shrunk, shrinking, contracting, narrowing, compression, erosion, cut, reduction, shed, lower than,
    less than, below, short of, trailed, sunk, dove, fell back, gave up, gave back, paid down, crept down, step-down, pullback,
    downturn, downtick, drop-off, falloff, cutback, leaner, weaker, softer, lighter, thinner, slimmer, narrower, smaller than, narrower than,
    fewer, fewer than, fell short of, slimmed, missed, undershot, 萎靡, 下坠, 坠落, 滑至, 落至, 探底, 见底, 回缩, 递减, 消退, 降温, 削弱, 侵蚀, 稀释至, 降至, 减至, 跌至, 同降, 同减, 环降, 压降, 缩减, 收窄, 收缩, 萎缩, 下行,
    走低, 锐减, 大减, 微降, 略降, 骤降, 降, 减, 跌, 降幅, 跌幅, 减幅, 负增长, 低于, 不及, 少于, 少赚, 少赚了, 少花, 少花了, 少卖, 少卖了,
    大跌, 暴跌, 大降, 锐降, 陡降, 骤减, 剧减, 微减, 略减, 微跌, 净减, 下挫, 重挫, 下探, 下调, 滑落, 跌落, 滑坡, 缩水, 倒退, 削减, 压缩,
    调减, 走弱, 回调, 摊薄至, 小于, 逊于, 节省, 节约, 少收, 少付, 下修, 下移, 下沉, 下杀, 缩至, 缩小, 缩窄, 收敛, 收紧, 瘦身, 精简, 减轻, 减缩, 消减, 降了, 掉到, 退至, 回撤至, 回吐, 跳水,
    崩塌, 走软, 转弱, 衰退, 衰减, 消耗至, 少提, 少计提, 少缴, 少投, 低出, 落后于]
  better: [好于上年, 好于去年, 优于上年, 优于去年, improvement, better, better than, 改善, 好转, 优化, 修复, 向好]
  worse: [差于上年, 差于去年, 弱于上年, 弱于去年, deterioration, worse, worse than, 恶化]
  flat: [held at, stayed at, remained at, in line with, on a par with, barely moved, barely changed, barely budged, hardly moved, hardly changed, little-changed, flat, unchanged, little changed, stable, steady, held steady, level with, flattish, stagnated, stagnant, stalled, 持平, 不变,
    基本稳定, 大体相当, 基本相当, 大致相当]
  larger: [多, 高]  # only after a comparison and before a number
  smaller: [少, 低]
  faster: [faster than, outpaced, outpacing, outgrew, outran, outgrowing, 快于]
  slower: [slower than, more slowly than, lagged, 慢于]
  quickening: [accelerated, accelerating, accelerates, reaccelerated, quickened, sped up, 加快, 加速, 提速]
  slowing: [slowed, slowing, slows, decelerated, decelerating, decelerates, 放缓, 减速, 趋缓]
  yearly: [a year, per year, annum, p.a., annually, 年均]
  verb: [rose, fell, grew, shrank, slid, sank, leapt, rises, falls, grows, exceeds, up, down]  # and whatever ends in -ed
  growth: [降幅, 跌幅, 减幅]

  # What follows is the level reached, or the figure or period that is compared with.
  to: [扭亏为盈, 扭亏, 由负转正, 转正, held at, stayed at, remained at, to, up to, landing at, reaching, reached, hitting, at, 至, 到, 增至, 升至, 涨至, 降至, 减至, 跌至, 摊薄至, 冲至, 扩至, 缩至, 掉到, 退至, 回撤至, 消耗至, 滑至, 落至, 稀释至, 攀至, 跃至, 蹿至, 达, 达到, 转为, 变为]
  moved: [to, from, 至, 到, 由, 从]  # the word before it is a verb of movement
  from: [from, since, over, 由, 从, 自]
  than: [in line with, on a par with, than, higher than, lower than, more than, less than, above, below, ahead of, short of, exceeded, exceeding, exceeds,
    topped, topping, surpassed, surpassing, outstripped, trailed, vs., larger than, bigger than, greater than, wider than, smaller than,
    narrower than, fewer than, fell short of, outweighed, eclipsed, dwarfed, overtook, outsold, outearned, beat, compares with,
    compares to, compare with, better than, worse than, missed, undershot, 较, 比, 高于, 低于, 超过, 远超, 超, 不及, 多于, 少于, 大于,
    小于, 反超, 超出, 高过, 逊于, 相较于, 相比于, 对比]
  "on": ["on"]
  or: [or, 即]
  "off": ["off"]  # a fall only before a rate
  of: [of, worth of, 的, 来自, 来自于, 源自]
  in: [in, into, via, over the, over the course of, in the course of, during the course of, for, towards, toward, across, within, 在]
  is: [was, were, is, are, came in at, came to, stood at, totalled, totaled, totalling, totaling, amounted to, amounting to, ran to]
  pause: [on top of, in spite of, in the face of, in the wake of, in addition to, ",", ". ", ;, ":", ，, 。, —, " – ", " - ", but, as, while, whereas, when, with, after, before, although, though, even though, even as, so, representing, resulting in, despite, yet, or, alongside,
    including, of which, which, implies, implying, implied, giving, leaving, covered, covering, 而, 但, 即, 但是, 其中, 对应, 同时, 且]
  cause: [受, 得益, 受累于, 源于, because, due to, driven by, thanks to, owing to, reflecting, as a result of, on the back of, helped by, led by, amid, caused by,
    attributed to, following, on account of, fuelled by, fueled by, powered by, aided by, hurt by, hit by, boosted by, lifted by,
    weighed down by, dragged down by, 主因, 主要系, 主要由于, 主要因为, 由于, 因为, 得益于, 受益于, 系]
  year_before: [year-ago, year-earlier, prior-year, a year ago, year ago, a year earlier, a year before, last year, the year earlier, a year prior, one year earlier,
    twelve months earlier, the prior-year period, the year-ago period, the year-ago quarter, the prior-year quarter,
    the same quarter last year, previously, 上年, 去年, 前值, 一年前]
  yoy: [in twelve months, in 12 months, over twelve months, in a year, in the space of a year]
  qoq: [three months earlier, a quarter earlier, previous quarter, prior quarter, preceding quarter, 上季度, 上一季度, 环增, 环降]
  since_opening: [prior year-end, last year-end, fiscal year-end, the start of the year, the beginning of the year, 较期初, 较上年度末, 年初, 期初, 上年末, 上年底, 去年底, 去年末]
  share: [took up, takes up, taking up, ate up, eats up, used up, soaked up, swallowed up, made up, makes up, making up, accounted for, accounting for, accounts for, represented, 占]
  share_of: [相当于]
  total: [total, overall, group, consolidated, company-wide, firmwide, 公司, 整体, 总, 集团]

  about: [about, around, roughly, approximately, approx, some, circa, c., "~", nearly, almost, close to, near, just over, just under,
    just above, just below, just shy of, broadly, essentially, virtually, just north of, just short of, shy of, a touch over,
    a little over, slightly over, slightly under, a shade under, an estimated, approached, approaching, neared, nearing, 约, 大约, 近,
    接近, 将近, 左右, 约为, 上下, 出头, 逼近]
  at_least: [upwards of, upward of, over, more than, above, at least, in excess of, north of, crossed, exceeded, exceeding, exceeds, topped, topping, surpassed,
    surpassing, passing, passed, crossing, breaking, broke, cleared, 超过, 超, 逾, 高于, 突破, 至少, 以上, 不低于, 站上, 迈过, 跨过, 首破, 首超, 冲破]
  at_most: [of up to, by up to, as much as, under, less than, below, at most, no more than, 不足, 不到, 低于, 不及, 不超过, 以下]
  loss: [net cash outflow, net cash used in investing, net cash used in financing, net cash used for investing, net cash used for financing, loss, losses, lost, deficit, negative, outflow, outflows, burned, burnt, consumed, in the red, 亏损, 亏, 巨亏, 净亏, 亏了, 大亏, 净流出, 流出, 为负,
    由正转负, 转负, 由盈转亏, 转亏]
  gain: [profitable, in the black, positive, inflow, profit, generated, 净流入, 盈利, 为正, 由负转正, 转正, 扭亏为盈, 扭亏]
  quarterly: [a month, per month, a week, per week, a day, per day, per quarter, quarterly, 季度]
  record: [record, a record, all-time high, an all-time high, a new high, highest ever, 历史新高, 创新高, 再创新高]
  top: [larger, largest, bigger, biggest, highest, leads, 较大, 最大, 最高, 领先]
  spending: [went on, went towards, went toward, paid, spent, spend, spending, returned, used, invested, devoted, ploughed, plowed, poured, put, shelled out, laid out, outlay,
    distributed, paid out, allocated, sank, splashed out, forked out, funnelled, funneled, repaid, 支付, 偿还]
  receiving: [received, receiving, receives, collected]
  writing_off: [wrote off, written off, writing off, wrote down, written down, writing down, writes down, impaired]
  operating: [at the operating level, at the operating line, on an operating basis]
  unclear: [excluding, ex, ex-, adjusting for, stripping out, net of, pro forma, if, unless, 剔除, 扣除, 不含, 若, 如果]
  negation: [not, never, "n't", failed to, no longer, 未, 没有, 并非, 不是, 并未]
  forecast: [will, would, could, should, might, expects, expected, expecting, forecasts, estimate, estimates, we see, projects, targets,
    targeting, price target, target price, is set to, likely, guides, 有望, 将, 目标价, 展望, 未来]
  future: [will, is set to, 将, 有望]
  guidance: [guided, guides, guiding, guidance, 指引]

  # Phrases that are read whole, though they hold a number or the name of a metric.
  idiom: [net of cash acquired, net of tax, and dividend equivalents, non-cash, on a cash basis, 等长期资产,
    net cash inflow, net cash outflow, net cash used in investing, net cash used in financing, net cash used for investing, net cash used for financing, 每10股派, 每10股派现, 每10股派息, 每10股派发现金红利, 每10股派发现金股利, 每10股派现金红利]
  # Words that are part of a name where they open it: "Markets revenue", "cost of equipment".
  part: [managed, cost, markets, franchise, channel, unit, print, category, performance, base, position]

  # Words that carry a sentence along and narrow nothing.
  narrative: [in U.S. dollars, in US dollars, in dollar terms, record low, a record low, in line with expectations, in line with consensus, in line with estimates, in line with guidance,
    gone, 累积, 积攒, saw, seen, ended, closed, printed, managed, turned, put, put up, set aside, threw off, swung, rang up, pulled in, raked in,
    ploughed, plowed, poured, sank into, shelled out, laid out, outlay, outlays, invested, devoted, returned, handed, owed, kept, left,
    sat, hit, on hand, on the books, on its books, on its balance sheet, worldwide, globally, people, shareholders, investors, a further,
    further, another, additional, a record, record, strong, solid, robust, healthy, hefty, modest, weak, thin, mere, whopping, massive,
    huge, impressive, respectable, sharp, slight, steep, still, already, also, well, far, meanwhile, however, slowed, slowing, accelerated,
    decelerated, its largest segment, largest segment, biggest segment, largest, biggest, unit, arm, operation, franchise, category,
    a year, per year, annum, p.a., bill, tab, budget, pile, haul, print, base, load, burden, showed, shows, secured, supplied, provided,
    chipped in, ate up, cost, charged, recognised, recognized, landed, landed at, settled at, ranked, marked, marking, converted, only,
    just, even, merely, fully, nevertheless, nonetheless, moreover, additionally, notably, indeed, thus, hence, again, alone, overall,
    in all, best, worst, an all-time high, all-time high, a new high, peaked, bottomed, largest product, biggest product, flagship,
    results, performance, two-year, three-year, four-year, five-year, better than expected, worse than expected, stronger than expected,
    weaker than expected, better-than-expected, as expected, an unstated date, headline, top-line, cash basis, respectively, equal to,
    equivalent to, worth, works out to, worked out to, by contrast, outstanding, own, its own shares, its own stock, of its shares,
    of its stock, of stock, of shares, of own shares, in stock, mark, milestone, threshold, distributed, allocated, splashed out,
    forked out, funnelled, funneled, drew, drew to a close, at the close of, the end, back, sizeable, sizable, bumper, stellar, meagre,
    meager, slim, lofty, handsome, decent, paltry, tidy, staggering, remarkable, notable, substantial, significant, marginal, tiny, entire,
    whole, corresponding, comparable period, same period, same quarter, stockholders, shareowners, unitholders, the remaining, owners, holders, around the world, in place,
    in the bank, under its belt, weak spot, bright spot, standout, somewhat, quite, barely, yet again, once again, now, then, latest,
    respective, good for, translates to, translating to, translated to, equates to, equating to, equated to, works out at, worked out at,
    amounts to, comes to, coming in at, weighed in at, pace, clip, rate of, edged, edging, exited, featured, logged, sported, yielded,
    pocketed, trended, registered, clocked, position, expensed, derived, sourced, took home, markets, geography, channel, product line,
    business line, end the year, end the quarter, close the year, close the quarter, finish the year, ending the year, ending the quarter, closing the year, finishing the year, for the first time, for a second year,
    by a wide margin, 放缓, 加快, 加速, 符合预期, 超预期, 超出预期, 不及预期, 低于预期, 好于预期, 未注明日期, 累计, 实现, 完成, 取得, 贡献,
    创造, 产生, 发生, 计提, 确认, 拥有, 持有, 高达, 仅, 仅为, 仅有, 只有, 已, 已达, 则, 共计, 总计, 同期, 当期, 当年, 本期, 期内, 报告期,
    报告期内, 单看, 来看, 方面, 端, 费用端, 收入端, 利润端, 分产品, 分行业, 分地区, 分渠道, 大幅, 小幅, 显著, 明显, 进一步, 继续, 持续,
    依然, 仍, 投入, 净, 拿出, 掏出, 用掉, 斩获, 拿下, 创下, 交出, 揽入, 入账, 进账, 收获, 获得, 获, 录得, 报, 报收, 躺着, 坐拥, 手握, 握有,
    存有, 留有, 尚有, 还有, 另有, 背负, 花费, 耗资, 支出, 花掉, 列支, 用于, 斥资, 维持, 维持在, 保持, 保持在, 稳定在, 处于, 来到, 站上,
    冲上, 分别为, 分别, 均为, 略, 略有, 有所, 小计, 足足, 整整, 竟, 却, 也, 亦, 又, 全年累计, 年内, 当季, 单季, 期末, 本年, 今年, 逆势,
    稳步, 快速, 强劲, 再创新高, 创新高, 历史新高, 可观, 惊人, 整体看, 具体看, 数据显示, 财报显示, 年报显示, 公告显示, 据披露, 披露, 显示,
    根据年报, 旗下, 自身, 此外, 另外, 不过, 然而, 与此同时, 值得注意的是, 含税, 预案, 折合, 人, 名, 家, 事件, 力度, 不减, 一举, 首次, 再度,
    再次, 成功, 顺利, 总体, 基本, 大致, 几乎, 依旧, 仍然, 仍有, 仍达, 仍为, 多达, 低至, 高至, 只剩, 仅剩, 剩余, 尚余, 合共, 共有, 共实现,
    总共, 总量, 体量, 总规模, 手中, 手头, 在手, 账上有, 名下, 下来, 之后, 以来, 此前, 同时期, 最终, 实际, 稳健, 平稳, 稳定, 温和, 急剧,
    迅速, 迅猛, 高速, 较快, 较大幅度, 双双, 却仅, 反而, 相应, 随之, 由此, 因此, 折算, 测算, 意味着, 表现, 亮眼, 承压, 业绩, 成绩, 层面,
    角度, 角度看, 从结构看, 结构, 收于, 收官, 定格在, 落在, 位于, 带来, 带来了, 做到, 做到了, 挣得, 计入, 记录, 形成, 缴纳, 付出, 投向,
    发放, 承担, 报告, 公布, 发布, 财报, 年报, 季报, 半年报, 中报, 三季报, 一季报, 关口, 大关, 一年间, 一年内, 一年来, 产品线, 业务线,
    分红预案, 分红方案, 利润分配预案, 利润分配方案, 带动, 推动, 拉动, 导致, 使得, 拖累, 致使, 助推, 驱动, 出现, 呈现, 迎来, 支柱, 主力,
    第一大, 放量, 拟, 单, 两大, 三大, 四大, 上缴, 趴着, 豪掷, 砸下, 花了, 花去, 攒下, 积累, 囤有, 挂账, 挂着, 背着, 欠下, 计有, 存量, 结余, 结存, 留存有, 录入, 收录, 斩下,
    揽获, 狂揽, 贡献了, 达成, 兑现, 交付了, 再上台阶, 再上一个台阶, 迈上, 跨上, 跃上, 重回, 回到, 守住, 稳居, 位居, 高企, 居高不下, 持稳, 企稳, 趋稳,
    低迷, 疲软, 疲弱, 强势, 抢眼, 突出, 优异, 出色, 不俗, 充裕, 充沛, 雄厚, 丰厚, 微薄, 尚小, 偏高, 偏低, 较高, 较低, 很高, 极高, 极低, 稳中, 总体上, 整体上,
    大体, 大概, 差不多, 一共, 总共有, 合计为, 累计为, 全部, 单单, 光是, 仅仅, 不过是, 已经, 已然, 早已, 曾, 曾经, 随后, 同步, 一并, 一度, 终于, 罕见, 意外, 如期,
    三个月内, 半年内, 九个月内, 年内累计, 当期实现, 向股东, 按照, 按此, 据此, 照此, 由此可见, 可见, 总的来看, 综合来看, 具体而言, 总体而言, 相比之下, 反观, ample, anaemic, anemic, astonishing, blistering, blockbuster, blowout, brisk, buoyant, chunky, colossal,
    comfortable, considerable, creditable, disappointing, dismal, dramatic, enormous, enviable, exceptional, eye-catching, eye-watering,
    fat, feeble, formidable, generous, giant, gigantic, heavy, hefty, humble, immense, lacklustre, lackluster, lean, lush, mammoth, measly,
    moderate, muted, negligible, outsized, outsize, painful, plump, princely, razor-thin, resilient, scant, skinny, sluggish, spectacular,
    stout, striking, stunning, sturdy, subdued, tepid, towering, underwhelming, unprecedented, vast, wafer-thin, best-ever, highest-ever,
    second-largest, third-largest, smallest, fastest-growing, all told, in aggregate, on the year, for good measure, to boot]

# More marks: regular verbs, in all their forms.
verbs:
  rise: [accrete, amplify, ascend, augment, bloom, blossom, bolster, broaden, bulge, burgeon, catapult, elevate, enlarge, fatten,
    flourish, gallop, heighten, intensify, lengthen, mount, multiply, pile up, propel, roar, sprint, surge ahead, thicken,
    appreciate, balloon, boom, boost, bounce, bounce back, bump up, climb, deepen, escalate, expand, explode, firm up, hike,
    increase, inflate, jump, leap, lift, mushroom, perk up, pick up, raise, rally, ramp, ramp up, rebound, recover, rocket, scale up,
    skyrocket, snowball, soar, spike, step up, surge, swell, widen, zoom]
  fall: [abate, cool, decay, deplete, depress, descend, dent, downsize, drag, drain, droop, evaporate, falter, fizzle,
    implode, lessen, lighten, melt, peter out, regress, relapse, retrace, retrench, shorten, sink, slacken, slim down,
    sputter, squeeze, stumble, tail off, unwind, whittle, wilt, backslide, collapse, compress, crash, crater, crumble, curb, curtail, decline, decrease, deflate, diminish, dip, dive, drop,
    dwindle, ease, ebb, erode, fade, lower, nosedive, pare, pay down, plummet, plunge, pull back, recede, reduce, rein in, retreat, sag,
    scale back, shave, shrivel, skid, slash, slide, slip, slump, soften, step down, subside, taper, trim, tumble, wane, wither]
  better: [improve, strengthen]
  worse: [deteriorate, weaken, worsen]
  narrative: [normalise, normalize, shift, revert, reset, evolve, converge, settle, accumulate, absorb, comprise, include, incur, command, retain, sustain, suffer, swallow, stump up, pencil in, achieve, amass, boast, chalk up, clock in, collect, creep, deliver, deploy, drift, eke out, end up, enjoy, fetch, finish, garner, inch, maintain, muster, notch, notch up, nudge, rack up, reap,
    remain, stay, tally, tick, turn in, wind up, wrap up]

# Nouns that are a rise only beside a rate: "a 3% gain".
rises_by_a_rate: [gain, advance, uplift, bump]

# Verbs after which a period means its first day: "entered 2023 with $5bn".
opening: [started, entered, began, opened, starting, entering]

# Words that narrow a figure wherever they stand.
places: [abroad, overseas, domestically, internationally, online, offline, offshore, onshore, locally, 海外, 境外, 境内, 国外, 国内, 线上, 线下]

# Words that are figures only before an earlier period: "double last year's".
multiples: {double: doubled, twice: doubled, triple: tripled, treble: tripled, quadruple: quadrupled, half: halved}

# Words in the name of a figure that give it a sign.
names_of_losses: [other expense, other expenses, 损失, used in, used for, drawdown, 回撤]
names_of_costs: [expense, expenses, cost, costs, charge, charges]
names_of_gains: [gain, gains]
names_of_results: [income, profit, earnings, gain, gains, provided, 利润, 收益, 损益]

# Verbs and idioms that name a metric or a printed row, where the clause names none.
implies:
  total_assets: [balance sheet]
  revenue: [market for, brought in, bringing in, took in, pulled in, raked in, rang up, sold, 卖了, 创收]
  net_income: [增收又增利, 增收增利, earned, earning, lost, netted, profit, loss, in the red, 赚了, 净赚, 大赚, 狂赚, 赚得, 巨亏, 净亏, 亏了, 大亏, 亏损, 盈利, 利润]
  share_repurchases: [repurchased, repurchasing, buying back, buying back shares, buying back stock]
  interest_expense: [of interest, in interest]
  每10股派息数: [每10股派, 每10股派现, 每10股派息, 每10股派发现金红利, 每10股派发现金股利, 每10股派现金红利]
  employees: [employed, employs, employing, people, 员工]
  operating_cash_flow: [operations threw off, operations generated, operations produced, operations provided, operations consumed, operations used,
    in operations, from operations, by operations, operating activities, 经营活动]
  investing_cash_flow: [net cash used in investing, net cash used for investing, investing activities, 投资活动]
  financing_cash_flow: [net cash used in financing, net cash used for financing, financing activities, 筹资活动]

# Charges that are a "benefit" when they are negative.
may_be_credited: [income_tax, credit_loss_provision]

# What an amount of money means after one of these.
as_amounts: {gross_margin: gross_profit}

# What a figure per share means after one of these.
per_share: {net_income: eps, net_income_attributable: eps, net_income_common: eps, dividends_paid: dividends_per_share,
  total_equity: book_value_per_share, free_cash_flow: fcf_per_share}

# What a metric means beside one of these marks.
beside:
  spending: {ppe: capex, intangible_assets: capex, long_term_debt: debt_repaid, total_debt: debt_repaid, treasury_stock: share_repurchases,
    income_tax: taxes_paid}
  receiving: {dividends_paid: dividends received, interest_expense: interest_income}
  operating: {net_income: operating_income}
  writing_off: {inventory: inventory write-downs, receivables: write-offs, goodwill: goodwill_impairment, intangible_assets: asset_impairment, ppe: asset_impairment, total_assets: asset_impairment}

# What is meant where one of these relates two metrics. Otherwise they are added up.
between_two: {ratio: [percent(a / b), a / b], minus: [a - b]}

# What a bare "margin" means after one of these.
margins: {gross_profit: gross_margin, operating_income: operating_margin, net_income: net_margin, ebitda: ebitda_margin,
  net_income_attributable: attributable_margin, free_cash_flow: fcf_margin}

# People who say the first often mean one of the others.
loosely:
  net_income: [net_income_attributable, net_income_common]
  net_income_attributable: [net_income_common]
  net_margin: [attributable_margin]
  revenue: [total_operating_revenue]
  main_business_revenue: [revenue]
  total_equity: [equity_attributable]
  eps: [eps_diluted, eps_basic]
  interest_expense: [net_interest_expense, interest_paid]
  cash: [closing_cash]
  每10股派息数: [每10股派发现金红利]
  dividends_per_share: [每股派发现金红利]
  research_investment: [research_and_development]
  gross_margin: [gross_profit]
  margin: [operating_margin, gross_margin, net_margin]

# Beside spending, where "improved" means fell.
lower_is_better: [dio, dso, operating_cycle, cash_conversion_cycle, cost_ratio, sga_to_revenue, selling_to_revenue, admin_to_revenue,
  finance_to_revenue, period_expense_ratio, efficiency_ratio, debt_to_equity, debt_to_assets, debt_to_capital, liabilities_to_assets,
  liabilities_to_equity, debt_to_ebitda, net_debt_to_ebitda, total_debt, net_debt, npl_ratio, combined_ratio, loss_ratio, effective_tax_rate]

# Analysts define these in several ways, so a figure near the stored one may be right by another definition.
many_definitions: [roe, roa, roic, ebitda, ebitda_margin, free_cash_flow, fcf_margin, total_debt, net_debt, debt_to_equity, debt_to_assets,
  debt_to_capital, debt_to_ebitda, net_debt_to_ebitda, interest_coverage, quick_ratio, asset_turnover, inventory_turnover, equity_multiplier,
  dio, dso, dpo, cash_conversion_cycle, cash_conversion, payout_ratio, book_value_per_share,
  retained_earnings]

# And a model's tables group these in their own way.
regrouped: [depreciation_amortization, capex, operating_expenses]

# For statements without figures: words that a restatement may differ in, that open an addition which it may leave
# out, and that keep it from leaving anything out.
restating:
  idle: [the company, the group, a, an, the, we, our, it, its, they, their, "'s", "’s", also, 本公司, 公司, 本集团, 我们, 报告期内, 的, 了]
  adding: [and, which, while, with, primarily, mainly, largely, 并, 并且, 且, 同时, 其中, 此外]
  limiting: [if, unless, except, excluding, only, but, not, "no", never, may, might, could, would, provided, assuming, subject to, alleges,
    alleged, according to, 若, 如果, 除, 仅, 但, 不, 未, 可能, 假设, 据]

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
