# How documents announce what they are. Patterns are matched in lower case and simplified characters, and ^ and $ match at
# each line. Those for a whole document should open with plain letters, which makes them fast.

# Each kind scores for a `title` in the first few lines, or else in the running headers; for a `head` on about the first page;
# and for each of its `marks` and `signs` anywhere, of which a mark alone is enough. Of equal scores the first wins.
kinds:
  - kind: transcript
    title: ['\btranscript\b', '\b(earnings|results) (conference )?call\b(?! (on|at|to|will|presentation|slides|deck)\b)', 投资者关系活动记录,
            '(电话会议?|调研|业绩会|说明会|交流会?)(纪要|实录)']
    signs: [next question, 'thank you, operator']
  - kind: broker_note
    title: [点评, 首次覆盖, '^(\w+ )?(equity|credit|macro|company|global) research\b', '\binitiat\w+ (of )?coverage']
    head: [证券研究报告, '执业证(书|号)', '投资评级 ?[:|]', '(证书|资格)编号:?s', '\b(price target|target price)\b(?s:.*)\b(rating|analyst certification)\b',
           '\brating\b(?s:.*)\b(price target|target price)\b']
    signs: ['analyst(\(s\))? certification', 'research report is', 评级说明, '分析师[声申]明']
  - kind: presentation
    title: ['\b(investor|results|earnings|company|corporate|call) (presentation|slides|deck)\b', '\b(investor|capital markets?) day\b',
            '业绩(演示|推介|简报)|法人?说明?会']
    head: ['\bthis presentation\b']
    signs: ['th(is|e) presentation']
  - kind: earnings_release
    title: ['\b(reports|announces|posts|delivers)\b.{0,70}\b(quarter|q[1-4]|year|fiscal|half|20\d\d)\b.{0,70}\b(results|earnings|income|sales|revenues?|eps)\b',
            '\b(reports|announces)\b.{0,30}\b(quarterly|annual) (net income|earnings|revenues?|sales|results)\b',
            '\b(reports|announces)\b.{0,40}\b(results|earnings)\b.{0,30}\b(quarter|year|months)\b',
            '^.{0,70}\b(quarter|q[1-4]|[1-4]q|full[- ]year|half[- ]year|interim|annual|preliminary|final)( fiscal)?( (year |fy ?)?20\d\d)?( financial| earnings)?\s(results|earnings)( (announcement|release|for the|20\d\d).*)?$',
            '^announcement of .{0,40}results', '^.{0,60}\bresults\sfor the (financial )?(year|period|six|half|quarter|\d\d weeks)', '^earnings release', 业绩快报, '业绩公[告布]']
    head: ['\btoday (announce[ds]|report(ed|s))\b.{0,80}\b(results|earnings|net income)\b.{0,80}\b(quarter|year)\b',
           '\b(announced|reported) today\b.{0,80}\b(results|earnings|net income)\b.{0,80}\b(quarter|year)\b']
    signs: ['this (press|news|earnings) release', 'this (preliminary |results )?announcement', 本公告]
  - kind: policy
    title: [政府工作报告, 货币政策执行报告, '^关于.{2,60}的(通知|意见|决定|批复)$', '^monetary policy (report|statement)', '\bfomc statement',
            '^minutes of the .{0,40}committee']
  - kind: current_report
    title: ['关于.{2,60}公告$', '业绩预[告增减]']
    signs: [特此公告]
  - kind: interim_report
    title: ['(半年度?|中期|[一三]季度?)报告?(摘要|全文|正文)?(\(.*\))? ?(20\d\d(/\d+)?)?$', 会计师核阅报告, '^appendix 4d\b',
            '^management(''s)? discussion (and|&) analysis\sfor the .{0,20}\b(three|six|nine)[- ]months?( periods?)? end',
            '^.{0,60}\b(interim|half[- ]year(ly)?|quarterly|(first|second|third)[- ]quarter)( condensed| consolidated)*( financial| management)? (report|statements?)\b.{0,50}$']
    head: ['保证\S{0,6}(半年度|季度|中期)报告\S{0,5}真实']
    marks: ['we have reviewed the (accompanying )?(condensed|interim|half)', 'this quarterly report on form', 业经本会计师核阅]
    signs: ['notes to (the )?(unaudited|condensed|interim)', '仅经核阅', 'this (interim|half[- ]year(ly)?) (financial )?report', '本(半年度|中期|季度)报告']
  - kind: annual_report
    title: ['(?<!半)(年度?报告?)(摘要|全文)?(\(.*\))? ?(20\d\d(/\d+)?)?$', 会计师查核报告, '^appendix 4e\b',
            '^.{0,60}\b(annual|integrated)( financial| integrated)? report( (and|&) (accounts|financial statements))?\b[^a-z]*$',
            '^annual report\b.{0,40}\bfor the (fiscal |financial )?year', '\buniversal registration document',
            '^management(''s)? discussion (and|&) analysis\sfor the .{0,40}\b(years?|twelve[- ]months?)( periods?)? end',
            '\A(audited |consolidated |separate |annual )+financial statements$',
            '^(.{0,60}\breport and\s)?(audited |consolidated )?financial statements\sfor the (year|period)']
    head: ['保证\S{0,6}(?<!半)年度报告\S{0,5}真实']
    marks: ['we have audited', 'our audit of the (consolidated |group )?financial (statements|report)', 我们审计了, '已审[计核]列?载', 业经本会计师查核]
    signs: ['notes to (the )?(consolidated |group )?(financial statements|accounts)', 'this annual report', "directors' report", 'report of the directors', '本年度?报']
  - kind: other
    title: ['\b(prospectus|offering (memorandum|circular))\b', '招股(说明|意向)?书']
    marks: [this prospectus, this offering memorandum, 本招股]
    signs: [underwriters, use of proceeds]
  - kind: proxy
    title: ['\bproxy statement\b', '\b(management )?(information|proxy) circular\b', '^notice of (the )?(20\d\d )?annual (general )?meeting']
    signs: ['this proxy statement']
  - kind: letter
    title: ['(?<!report\n)(?<!firm\n)^(dear|to) (our )?(fellow )?(\w+ )?(share|stock)(holders|owners)\b', '\b(share|stock)(holder|owner)s?.? letter\b',
            '\bletter to (our )?(share|stock)(holders|owners)', '致(全体)?股东的?一?封?信']
    head: ['(?<!report\n)(?<!firm\n)^to the (share|stock)(holders|owners) of .{3,60}:$']
  - kind: current_report
    head: [公告编号, '^for immediate release', '\((business wire|globe newswire)\)|/prnewswire', '^asx (announcement|release)', '^rns number']
  - kind: news
    title: ['[早晚快午]报|快讯', 发表于, '\((reuters|bloomberg|ap|afp)\)', '\d+日[电讯]']
  - kind: team_note
    title: ['\b(investment|internal|research) (memo|note)\b', '^(meeting|team) notes?\b',
            '^(our|team|internal) (estimates?|forecasts?|model)\b', 投资备忘录, 内部(纪要|笔记|研究)]

# Evidence of whose document it is: words that come `before` or `after` the company's name. The name that a cue points at
# most often gets its `weight`, and others their share. With `bare` the name needs no legal form, and with `bare: any` it may be
# made of everyday words. `first` counts one name only, and `where` looks only at the `head` or the `margins`.
company:
  registrant:
    weight: 10
    first: true
    bare: any
    after: ['\(exact name of (the )?(registrant|issuer|small business)', '\(name of registrant as specified', "\\(translation of registrant's name"]
    before: ['company conformed name:[ |]*']
  particulars:
    weight: 6
    first: true
    before: ['name of (the )?(listed )?(entity|company|issuer) ?[:|\n] ?', '公司的?(法定)?(中文)?名称[ :|]+', '中文名称[ :|]+', '编制单位[ :|]+']
  addressee:
    weight: 5
    bare: any
    before: ['to the (board of directors|members|(share|stock|unit) ?(holders|owners)|general meeting|trustees),?( and (the )?(board of \w+|\w+holders|shareowners|members))?( of|:?\n) ?']
    after: ['(全体|列位)股东', ' ?公 ?鉴', ' ?董事会 ?公 ?鉴']
  audited:
    weight: 4
    bare: any
    before: ['audited the (accompanying )?(consolidated |group |annual |combined )*(financial (statements|report)|balance sheets?|accounts|statements? of (financial )?(position|condition)) of ',
             'reviewed the (accompanying )?[a-z -]{0,40}(statements|report|balance sheets?|information) of ', '审计了(后附的)?']
  defined:
    weight: 4
    bare: true
    after: ['\((?=[^()\n]{0,110}[“"'']((the|our) )?(company|we|group|corporation|bank|trust|reit|parent entity)[,.]?[”"''])',
            '\(the company\)', '\((?=[^()\n]{0,30}[“「]?本(公司|行|集团)[”」)])', '\((?=以下简称[^()\n]{0,20}[“「]公司)']
    before: ['[“"](we|us|our|company)[,.]?[”"][^.\n]{0,90}? (refers? to|means?|(is|are) to) ']
  incorporated:
    weight: 3
    after: ['is an? (listed |public |for-profit |exempted |limited |liability )*company,? (limited by shares|incorporated|domiciled|registered)',
            '(is|was) incorporated (in|under)', '\n\((a joint stock (limited )?company )?incorporated in', '\n\([于在][^\n]{2,16}注册成立']
  numbered:
    weight: 2
    after: ['\(?a[bc]n:? \d\d', '\(?(company|registered|registration|co\. reg\.) (registration )?(no|number)']
  with subsidiaries:
    weight: 3
    after: [' and (its )?(consolidated |wholly.owned )?(subsidiar|controlled entit)', '及其?(子|附属)公司']
  statement title:
    weight: 3
    after: ['\n(unaudited |condensed |interim )*(consolidated|group) (balance sheet|income statement|statements? of)', '\nnotes to (the )?(consolidated |condensed )*financial', '\n(合并|财务报表附注)']
  owners:
    weight: 2
    before: ['attributable to (the )?((ordinary |equity )*(owners|members|holders|shareholders) of )?']
  signatory:
    weight: 4
    bare: any
    before: ['duly authori[sz]ed\.?\n(dated?:[^\n]*\n)?', 'reviewed this [a-z ]{0,20}report on form (10-[kq]|[24]0-f) of ']
  signature:
    weight: 4
    before: ['yours (sincerely|faithfully),?\n(for )?',
             'sincerely,\n(.{0,60}\n){0,2}.{0,40}(officer|chairman|ceo|president),?\n', 'by order of the board\n', '承董事会命\n?']
    after: ['\n?董事会\n(20|二)']
  report title:
    weight: 3
    bare: true
    where: margins
    after: ['[-–|/•·]? ?(20\d\d )?(annual|interim|integrated) (financial )?report']
  quoted:
    weight: 4
    bare: true
    first: true
    where: head
    after: ['\((nyse|nasdaq|hkex|sehk|lse|aim|asx|tsx|otc|six|euronext|sgx|nzx)[\w ]{0,20}[:“" ] ?\w']
    kinds: &announcements [annual_report, interim_report, earnings_release, current_report, transcript, presentation, letter]
  announcer:
    weight: 4
    bare: true
    first: true
    where: head
    after: ['( ?\([^()\n]*\))*(, [^\n]{0,200}?,)?,? (today (announce|report|release)|(announced|reported) today|is pleased to (announce|report|present))']
    kinds: *announcements
  headline:
    weight: 4
    bare: true
    first: true
    where: head
    after: ['(?<=\S) (reports|announces|posts|delivers)\b(?=[^\n]{0,150}$)',
            '(''s)?,? ([-–—] )?(q[1-4]|[1-4]q|(first|second|third|fourth)[ -]quarter|fiscal|fy ?\d+|earnings)\b(?=[^\n]{0,50}(call|transcript|results|presentation|letter))']
    before: ['welcome to (the )?']
    kinds: [earnings_release, current_report, transcript, presentation, letter]
  about:
    weight: 2
    bare: true
    before: ['\nabout (?=[^\n]{2,60}\n)']
    kinds: [earnings_release, current_report]

amendment: ['^.{0,40}\bamendment no\b\.? ?\d', 更正后, '修订[版稿后]', 更新后]

# A note that says one of these at its top covers no single company.
broad_note: [宏观, 债券, '固定?收益?', 策略, 行业(研究|报告|周报|月报|深度|动态|点评|专题), '晨[会报]',
             '\b(macro|economics|strategy|sector|industry) (research|note|outlook|update|report)\b']

standards:
  US GAAP: ['U\.? ?S\.? GAAP', 'generally accepted in the United States', 'U\.S\. generally accepted', '\bFASB\b', '(?<!non-)\bGAAP (?:net|diluted|operating)']
  IFRS: ['\bIFRSs?\b', International Financial Reporting Standards, '[国國][际際][财財][务務][报報]告[准準][则則]']
  HKFRS: ['\bHKFRSs?\b', Hong Kong Financial Reporting Standards, '香港[财財][务務][报報]告[准準][则則]']
  CAS: [企业会计准则, China Accounting Standards]

# Authorities and outlets, as they name themselves.
issuers: [中国人民银行, 国务院, 财政部, '国家发展和?改革委员?会?', 中国证监会, 中国证券监督管理委员会, 国家统计局, 国家金融监督管理总局, 工业和信息化部,
          商务部, 国家医疗保障局, Federal Open Market Committee, Federal Reserve, European Central Bank, Bank of England, Bank of Japan,
          Hong Kong Monetary Authority, International Monetary Fund, 财联社, 新华社, 证券时报, 中国证券报, 上海证券报, 第一财经, 财新, 华尔街见闻,
          Reuters, Bloomberg, Financial Times, Wall Street Journal, Associated Press]

topics:
  monetary policy: [货币政策, '降[准息]', 加息, monetary policy, federal funds, policy rate]
  fiscal policy: [财政政策, 赤字, 专项债, 减税, fiscal policy, budget deficit]
  inflation: [通胀, 物价, '\bCPI\b', inflation]
  growth: [经济增长, 国内生产总值, '\bGDP\b', economic growth]
  employment: [就业, 失业, employment, 'labou?r market']
  credit: [信贷, 社融, 社会融资, bank lending, credit growth]
  exchange rates: [汇率, exchange rate]
  property: [房地产, 住房, housing, real estate]
  trade: [关税, 外贸, 进出口, tariff, trade deficit]
  capital markets: [资本市场, 证监会, 债券市场, capital markets, bond market]
  semiconductors: [半导体, 芯片, semiconductor]
  energy: [能源, 原油, crude oil, natural gas]
  health care: [医保, 医药, 集采, 'health ?care', medicare]

exchanges:
  NYSE: ['\bnyse\b', new york stock exchange]
  NASDAQ: ['\bnasdaq(?! (stockholm|helsinki|copenhagen|first north))']
  US: ['\botc', '\bcboe\b']
  HKEX: ['\b(hkex|sehk)\b']
  LSE: ['\b(lse|aim|lon)\b', london stock exchange]
  ASX: ['\basx\b', 'australian (securities|stock) exchange']
  TSX: ['\btsx', toronto stock exchange]
  SIX: ['^six$', six swiss exchange]
  EURONEXT: ['\beuronext\b']
  SGX: ['\bsgx\b']
  NZX: ['\bnzx\b']

# A numeric stock code belongs to the market that the document speaks of most.
numbered_markets:
  HKEX: [hong kong, 香港, hk$, 港元, 股份代号]
  TWSE: [taiwan, 民国, nt$, 新台币]
  TSE: [tokyo stock exchange, of yen]
  KLSE: [malaysia]
