# How amounts are written. A sign or word in `bare` means the source's own currency where that is one of its kind, and
# otherwise the first. `hundredths` are the words for a currency's cents.
currencies:
  USD:
    signs: [US$, U.S.$, US $, U.S. $, USD$, USD]
    words: [US dollars, U.S. dollars, US dollar, U.S. dollar, United States dollars, United States dollar, 美元, 美金]
    hundredths: [US cents, U.S. cents, US¢, USc, 美分, 美仙]
  CNY:
    signs: [RMB¥, CN¥, RMB, CNY, 人民币]
    words: [renminbi, Chinese yuan, yuan, 元人民币, 人民币]
    hundredths: [RMB cents, fen]
  HKD:
    signs: [HK$, HK $, HKD, 港币]
    words: [Hong Kong dollars, Hong Kong dollar, HK dollars, 港元, 港币, 元港币]
    hundredths: [HK cents, HK cent, HK¢, 港仙]
  EUR: {signs: [€, EUR], words: [euros, euro, 欧元], hundredths: [euro cents, eurocents, € cents]}
  GBP:
    signs: [£, GBP]
    words: [pounds sterling, pound sterling, British pounds, sterling, 英镑]
    hundredths: [pence, p]
  JPY: {signs: [JP¥, JPY], words: [Japanese yen, yen, 日元, 日圆, 日币]}
  AUD: {signs: [AU$, A$, AUD$, AUD, $A], words: [Australian dollars, Australian dollar, 澳元]}
  CAD: {signs: [CA$, Cdn$, C$, CAD$, CAD, Cdn $, Canadian $], words: [Canadian dollars, Canadian dollar, 加元]}
  SGD: {signs: [S$, SG$, SGD], words: [Singapore dollars, Singapore dollar, 新加坡元]}
  NZD: {signs: [NZ$, NZD, $NZ], words: [New Zealand dollars, New Zealand dollar, 新西兰元]}
  TWD:
    signs: [NT$, TWD, NTD, 新台币, 新臺币]
    words: [New Taiwan dollars, New Taiwan dollar, NT dollars, 新台币, 新臺币, 元新台币, 台币]
  BRL: {signs: [R$, BRL], words: [Brazilian reais, reais, 雷亚尔]}
  CHF: {signs: [CHF, SFr], words: [Swiss francs, Swiss franc, 瑞士法郎]}
  INR: {signs: [₹, INR], words: [Indian rupees, Indian rupee, 印度卢比], hundredths: [paise]}
  LKR: {signs: [LKR], words: [Sri Lankan rupees, Sri Lanka rupees, 斯里兰卡卢比]}
  PKR: {signs: [PKR], words: [Pakistani rupees, Pakistan rupees, Pak rupees, 巴基斯坦卢比]}
  KRW: {signs: [₩, KRW], words: [Korean won, 韩元]}
  SEK: {signs: [SEK], words: [Swedish kronor, Swedish krona, 瑞典克朗]}
  NOK: {signs: [NOK], words: [Norwegian kroner, Norwegian krone, 挪威克朗]}
  DKK: {signs: [DKK], words: [Danish kroner, Danish krone, 丹麦克朗]}
  PLN: {signs: [PLN], words: [Polish zloty, zloty, 波兰兹罗提]}
  CZK: {signs: [CZK], words: [Czech crowns, Czech koruna, 捷克克朗]}
  HUF: {signs: [HUF], words: [Hungarian forints, forints, 匈牙利福林]}
  ILS: {signs: [₪, NIS, ILS], words: [New Israeli shekels, shekels, 新谢克尔]}
  AED: {signs: [AED], words: [UAE dirhams, UAE dirham, U.A.E. dirhams, Arab Emirates dirhams, Arab Emirates dirham, 阿联酋迪拉姆]}
  SAR: {signs: [], words: [Saudi riyals, Saudi riyal, Saudi Arabian riyals, 沙特里亚尔]}
  QAR: {signs: [QAR], words: [Qatari riyals, Qatari riyal, 卡塔尔里亚尔]}
  KWD: {signs: [KWD], words: [Kuwaiti dinars, Kuwaiti dinar, 科威特第纳尔]}
  EGP: {signs: [EGP, E£], words: [Egyptian pounds, Egyptian pound, 埃及镑]}
  TRY: {signs: [₺], words: [Turkish liras, Turkish lira, 土耳其里拉]}
  KES: {signs: [KES, KShs, KSh], words: [Kenya shillings, Kenyan shillings, 肯尼亚先令]}
  BDT: {signs: [৳, BDT], words: [Bangladeshi taka, 孟加拉塔卡]}
  CLP: {signs: [Ch$], words: [Chilean pesos, 智利比索]}
  COP: {signs: [Col$], words: [Colombian pesos, 哥伦比亚比索]}
  RUB: {signs: [₽], words: [Russian roubles, Russian rubles, roubles, rubles, 俄罗斯卢布]}
  MXN: {signs: [MXN, Mex$], words: [Mexican pesos, 墨西哥比索]}
  ZAR: {signs: [ZAR], words: [South African rand, 南非兰特]}
  MYR: {signs: [RM, MYR], words: [Ringgit Malaysia, Malaysian ringgit, ringgit, 林吉特], hundredths: [sen]}
  IDR: {signs: [Rp, Rp., IDR], words: [Indonesian rupiah, rupiah, 印尼盾]}
  THB: {signs: [฿, THB, Baht], words: [Thai baht, 泰铢]}
  PHP: {signs: [₱, PHP], words: [Philippine pesos, 菲律宾比索]}
  VND: {signs: [₫, VND], words: [Vietnamese dong, 越南盾]}
  NGN: {signs: [₦, NGN], words: [naira, 尼日利亚奈拉]}
bare:
  - {signs: [$], words: [dollars, dollar], means: [USD, AUD, CAD, SGD, NZD, HKD, TWD, MXN]}
  - {signs: [¥], words: [], means: [CNY, JPY]}
  - {signs: [], words: [元], means: [CNY, TWD, HKD]}
  - {signs: [Rs, Rs., RS, RS., ₨], words: [rupees, 卢比], means: [INR, LKR, PKR]}
  - {signs: [], words: [], hundredths: [cents, cent, cps, ¢, c], means: [USD, AUD, CAD, SGD, NZD, HKD, EUR, ZAR, CNY]}
# Signs that are signs only before what the pattern matches. Indian reports often encode ₹ as a backtick.
contextual:
  # These letters also spell other things: Hong Kong SAR, "try", CLP Holdings.
  SAR: {means: [SAR], before: &an_amount ' ?(?:\d{1,3}(?:,\d{3})+|\d+\.\d|\d+ ?(?:[mb]illion|m\b|bn\b)|(?:in )?(?:''?000|thousand|[mb]illion))'}
  SR: {means: [SAR], before: *an_amount}
  QR: {means: [QAR], before: *an_amount}
  KD: {means: [KWD], before: *an_amount}
  TRY: {means: [TRY], before: *an_amount}
  TL: {means: [TRY], before: *an_amount}
  CLP: {means: [CLP], before: *an_amount}
  COP: {means: [COP], before: *an_amount}
  RUB: {means: [RUB], before: *an_amount}
  R: {means: [ZAR], before: '\d[\d ,.]*(?:[mb]illion|m\b|bn\b)|\d{1,3}[ ,]\d{3}|\d+[.,]\d\d\b|(?:m|bn| ?''?000| [mb]illion)\b'}
  "`": {means: [INR], before: ' ?(?:[\d,.]+|in)? ?(?i:crore|cr\b|lakh|lac|[mb]illion)| ?\d+(?:,\d|\.\d\d\b(?!`))|\)'}
# What a document from each market names, for when it never says which currency its bare sign is.
homes:
  USD: '\b(?:NYSE|Nasdaq|NASDAQ|New York Stock Exchange|Securities and Exchange Commission|U\.?S\.? GAAP|States of America)\b'
  AUD: '\b(?:ASX|A[BC]N|AASB|Corporations Act 2001)\b'
  CAD: '\b(?:TSXV?|SEDAR|Toronto Stock Exchange)\b'
  NZD: '\b(?:NZX|NZ IFRS)\b'
  SGD: '\b(?:SGX|SFRS)\b'
  TWD: '新[台臺]币|民國 ?1\d\d|[金额額] ?仟元|\d ?仟元'
  JPY: '\b(?:[Yy]en|JPY|Tokyo Stock Exchange)\b'
  CNY: '\b(?:RMB|CNY|[Rr]enminbi|yuan)|人民币'
  LKR: '\b(?:Sri Lanka|Colombo|LKR)\b'
  PKR: '\b(?:Pakistan|PKR)\b'
  INR: '\b(?:India|NSE|BSE|SEBI|INR)\b'
# Powers of ten.
scales:
  3: [thousands, thousand, k, 千, 仟]
  4: [万]
  5: [lakhs, lakh, lacs, lac]
  6: [millions, million, mill, mio, mln, mil, mn, mm, m, 百万, 佰万]
  7: [crores, crore, crs, cr, 千万, 仟万]
  8: [亿]
  9: [billions, billion, mrd, bln, bn, b, 十亿]
  12: [trillions, trillion, lakh crores, lakh crore, trn, tn, t, 万亿]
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
