# How documents announce what they are. Patterns ignore case, and ^ and $ match at each line.

# The first kind that has a match wins. `title` is looked for in the first few lines, and `head` on about the first page.
kinds:
  - kind: transcript
    title: ['\btranscript\b', '\b(earnings|results) (conference )?call\b(?! (on|at|to|will)\b)', 投资者关系活动记录, '(电话会议?|调研|业绩会|说明会|交流会?)(纪要|实录)']
  - kind: broker_note
    title: [点评, 首次覆盖, '^(equity|credit|macro|company|global) research\b', '\binitiat\w+ (of )?coverage']
    head: [证券研究报告, 證券研究報告, '执业证(书|号)', '\b(price target|target price)\b(?s:.*)\b(rating|analyst certification)\b',
           '\brating\b(?s:.*)\b(price target|target price)\b']
  - kind: earnings_release
    title: ['\b(reports|announces|posts|delivers)\b.{0,70}\b(quarter|q[1-4]|year|fiscal|half)\b.{0,70}\b(results|earnings|income|sales|revenues?|eps)\b',
            '^.{0,70}\b(quarter|full[- ]year|half[- ]year|interim|annual|preliminary|final)( fiscal)?( (year )?20\d\d)?( financial)? (results|earnings)( (announcement|release|for the).*)?$',
            '^announcement of .{0,40}results', '^earnings release', 业绩快报, '[业業][绩績]公[告布佈]']
    head: ['\btoday (announced|reported)\b.{0,80}\b(results|earnings|net income)\b.{0,80}\b(quarter|year)\b',
           '\b(announced|reported) today\b.{0,80}\b(results|earnings|net income)\b.{0,80}\b(quarter|year)\b']
  - kind: policy
    title: [政府工作报告, 货币政策执行报告, '^关于.{2,60}的(通知|意见|决定|批复)$', '^monetary policy (report|statement)', '\bfomc statement',
            '^minutes of the .{0,40}committee']
  - kind: current_report
    title: ['关于.{2,60}公告$', '业绩预[告增减]']
  - kind: interim_report
    title: ['(半年度?|中期|[一三]季度?)[报報]告?(摘要|全文|正文)?(\(.*\))?$', '^.{0,60}\b(interim|half[- ]year(ly)?|quarterly) (financial )?report( 20\d\d(/\d+)?)?$']
    head: ['保证\S{0,6}(半年度|季度|中期)报告\S{0,5}真实']
  - kind: annual_report
    head: ['保证\S{0,6}年度报告\S{0,5}真实']
    title: ['(年度[报報]告|年[报報])(摘要|全文)?(\(.*\))? ?(20\d\d)?$', '^.{0,60}\bannual report( (and|&) (accounts|financial statements))?( 20\d\d(/\d+)?)?$',
            '^annual report\b.{0,40}\bfor the (fiscal |financial )?year', '^(.{0,60}\breport and\s)?(audited |consolidated )?financial statements\sfor the (year|period)']
  - kind: current_report
    head: [公告编号, '^for immediate release', '\((business wire|globe newswire)\)|/prnewswire']
  - kind: news
    title: ['[早晚快午]报|快讯', 发表于, '\((reuters|bloomberg|ap|afp)\)', '\d+日[电讯]']
  - kind: team_note
    title: ['\b(investment|internal|research) (memo|note)\b', '^(meeting|team) notes?\b',
            '^(our|team|internal) (estimates?|forecasts?|model)\b', 投资备忘录, 内部(纪要|笔记|研究)]

amendment: ['^.{0,40}\bamendment no\b', 更正后, '修订[版稿后]', 更新后]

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
