# How amounts are written. A sign or word in `bare` means the source's own currency where that is one of its kind.
currencies:
  USD: {signs: [US$, U.S.$, US $, USD], words: [US dollars, U.S. dollars, 美元, 美金]}
  CNY: {signs: [RMB¥, CN¥, RMB, CNY, 人民币], words: [renminbi, yuan, 元人民币, 人民币]}
  HKD: {signs: [HK$, HKD], words: [Hong Kong dollars, HK dollars, 港元, 港币]}
  EUR: {signs: [€, EUR], words: [euros, euro, 欧元]}
  GBP: {signs: [£, GBP], words: [pounds sterling, sterling, 英镑]}
  JPY: {signs: [JP¥, JPY], words: [yen, 日元]}
  AUD: {signs: [AU$, A$, AUD], words: [Australian dollars, 澳元]}
  CAD: {signs: [CA$, Cdn$, C$, CAD], words: [Canadian dollars, 加元]}
  SGD: {signs: [S$, SGD], words: [Singapore dollars, 新加坡元]}
  NZD: {signs: [NZ$, NZD], words: [New Zealand dollars, 新西兰元]}
  TWD: {signs: [NT$, TWD, NTD], words: [New Taiwan dollars, 新台币]}
  BRL: {signs: [R$, BRL], words: [reais, 雷亚尔]}
  CHF: {signs: [CHF], words: [Swiss francs, 瑞士法郎]}
  INR: {signs: [₹, INR], words: [rupees, 卢比]}
  KRW: {signs: [₩, KRW], words: [Korean won, 韩元]}
  SEK: {signs: [SEK], words: [瑞典克朗]}
  NOK: {signs: [NOK], words: [挪威克朗]}
  DKK: {signs: [DKK], words: [丹麦克朗]}
  MXN: {signs: [MXN], words: [墨西哥比索]}
  ZAR: {signs: [ZAR], words: [南非兰特]}
bare:
  - {signs: [$], words: [dollars, dollar], means: [USD, AUD, CAD, SGD, NZD, HKD, TWD]}
  - {signs: [¥], words: [元], means: [CNY, JPY]}
# Powers of ten.
scales:
  3: [thousands, thousand, k, 千]
  4: [万]
  6: [millions, million, mln, mil, mn, mm, m, 百万]
  7: [crores, crore, 千万]
  8: [亿]
  9: [billions, billion, bln, bn, b, 十亿]
  12: [trillions, trillion, trn, tn, t, 万亿]
# What follows a number to say what it counts, with a power of ten where it is not 0.
measures:
  percent: {0: ["%", percent, per cent, pct]}
  points:
    0: [percentage points, percentage point, percentage-point, "% points", ppts, ppt, pcts, pp, pts, pt, points, point,
        个百分点, 百分点, 个点]
    -2: [basis points, basis point, basis-point, bps, bp, 个基点, 基点]
  multiple: {0: [x, ×, times, 倍]}
  days: {0: [days, 天]}
  shares: {0: [shares, 股]}
# Words that are figures: the value, and how much its last "digit" is worth.
multiples:
  doubled: [2, 0.3]
  doubling: [2, 0.3]
  doubles: [2, 0.3]
  twice: [2, 0.3]
  翻倍: [2, 0.3]
  翻番: [2, 0.3]
  翻了一番: [2, 0.3]
  tripled: [3, 0.4]
  tripling: [3, 0.4]
  trebled: [3, 0.4]
  quadrupled: [4, 0.5]
  翻两番: [4, 0.5]
  halved: [0.5, 0.1]
  halving: [0.5, 0.1]
  减半: [0.5, 0.1]
  腰斩: [0.5, 0.1]
fractions:
  half: [50, 6]
  一半: [50, 6]
  a third: [33.3, 5]
  one third: [33.3, 5]
  two thirds: [66.7, 5]
  a quarter: [25, 4]
  three quarters: [75, 5]
  a fifth: [20, 4]
  one fifth: [20, 4]
  a tenth: [10, 2]
counts: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
         sixteen, seventeen, eighteen, nineteen, twenty]
# A bare number after one of these is a reference or a name.
references: [note, notes, item, page, pages, p., pp., section, part, rule, form, exhibit, table, figure, chart, no.,
             number, topic, asc, asu, ifrs, ias, sfas, level, tier, phase, chapter, article, schedule, series, class,
             version, s&p, ftse, nasdaq, russell, nikkei, fortune, csi, windows, office, microsoft, dynamics, iphone,
             xbox, 第, 附注, 注, 图, 表, 图表, 沪深, 中证, 上证, 科创, 代码]
