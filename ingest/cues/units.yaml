# Where a unit is stated, and which rows are not amounts of money.

# Text without one of these is not searched for a unit.
may_state_unit: ['thousand|[mb]illion|trillion|000|crore|la[ck]|单位|[千仟万亿]\S?元|以\S+元|whole|actual|in dollars', '[$€£¥₹] ?\W?[mbk]', '\b[tkmb](eur|[sn][eo]k|dkk|usd|chf|[€$£])', '\b([a-z]{3} ?|r)(m|mn|bn|k)\b', '\b(mn|bn|mio|mln|crs?)\b']

# In a caption
unit_note:
  - '[(（][^()（）\d]*(thousands?|[mb]illions?|crores?|lakhs?|lacs|\bcrs?\b|000|[$€£] ?\W?(mm|m|bn|k)\b|\b[mb]n\b|[千仟万萬亿億][美港]?元)[^()（）]*[)）]'
  - '\b((\S{1,12} )?(dollars?|amounts|[$€£₹]|rs\.?) )?(are )?in (\S{1,12} of )?((thousand|[mb]illion|crore|lakh|lac)s)\b(?! of (?!(\S+ ){0,3}(dollars|euros?|pounds|francs|yen|yuan|renminbi|rupees|rupiah|won|kron\w+|reais|pesos|rand|baht|ringgit|shares|us\$|(?-i:[A-Z]{3}))\b))[^.:;]*(\.S\.[^.:;]*)?'
  - '\b(amounts|figures|values|numbers|presented|expressed|stated|shown)\b[^.:;\d]{0,25} in (\S{1,5} ?(of )?[''‘’]?(000|m\b|bn\b|thousand|[mb]illion|crore|lakh)|(?-i:[TKkM][A-Z]{3})\b)[^.:;]*'
  - '\brounded (off )?to the nearest (one |whole )?(thousand|million|lakh|crore)[^.:;,]*'
  - '(金[额額])?[单單]位\s*(均?[为為]|[:：])[^。;；)）]*'
  - '以\S{2,8}元([为為][单單]位|列[示报報]|呈列)'
# A line that gives the currency alone
currency_line: ['^\W*((all )?(amounts?|figures)( are)? )?((expressed|stated|presented) )?in \S+( \S+){0,2}(\W*$|,? (except|unless))', '^\W*[a-z]{0,3}[$€£¥]?\W*$', 币种, '^\W*以\S{2,4}列示']
amount: ['[$€£¥₹] ?(?!000)[\d.]', '\b(?!fy)[a-z]{2,3}\.? ?(?!000|1[,. ]?000\)|20\d\d\b)\d[\d.,]* ?([mb]illion|crore|lakh|m\b|bn\b)', '\d ?([千仟万亿百]+\S?元|[mb]illion|crore|lakh)', '\d ?元', '\b(rmb|usd|eur|rs\.?) ?[1-9]']
amount_in_words: ['\b(a|one|two|three|four|five|six|seven|eight|nine|ten|hundred|several|multi|worth|over|saves?)[ -](thousand|[mb]illion|trillion)', '\d ?([mb]illion|crore)']
named_million: ['[“"]\W*(?-i:[MB]illion|Thousand) \w', '\b(?-i:[MB]illion|Thousand)( \w+){1,3} (limited|ltd|inc)\b']
in_brackets: ['\((in )?([a-z]{0,2}[$€£¥₹]|[a-z]{3}|rs\.?)\)']

# For the whole document
throughout:
  - '\btabular\b'
  - '\ball (dollar |\$ )?(amounts|figures|values)\b'
  - '\bunless (\w+ )?(otherwise|noted|stated|indicated|specified)'
  - '\b(except|or) (\w+ ){0,3}otherwise\b|\bexcept (where|as) (noted|indicated|stated)'
  - '\bin (the )?tables\b'
  - '\bstatements (are|have been) (presented|prepared|expressed|rounded)'
  - '除非?(特别|另有?|有特别)[^，,]{0,2}(注明|说明|指明|标明|所指)'
of_tables: ['\btab(ular|les?)\b']
notes_title: ['^\W*notes to (the )?(\w+ ){0,4}(statements|accounts)', '[财財]\s*[务務]\s*[报報]\s*[表告]\s*附\s*[注註]']

# Beside an amount in a sentence
for_each: ['^\W{0,2}(per|each|an?(?= (share|day|month|hour|unit))|/)\b', '^ (par|stated) value', '^ ?/']
price: ['\b(prices?|par value|per|each)\b', '每|[单股]价|面额']

# A unit that is set on two lines, read around that of the columns beside it
interleaved: ['^(?P<start>(thousands|millions) of) (?P<inner>[mb]illions of \w+) (?P<end>(\S+ )?(dollars|euros).*)']

# In a row label
states_unit:
  - '\([^()]*([%$£€¥₹¢]|thousand|[mb]illion|crore|lakh|000|percent|days|times|cents?\b|pence|\b(x|p|c|[mb]n|cps|rs|cr)\b|(?-i:\b[TKkM]?[A-Z]{3}m?\b)|[元股倍天仙分])[^()]*\)'
  - '\bin (thousands|millions|billions)\b.*'
  - '%\s*$'
  - '^%'
  - '([a-z]{0,2}[$£€]|\b(?-i:[A-Z]{3})) ?\W?(m|bn|000|[mb]illions?)\b'
  - '(?<!per )\b((us|hk|rmb|euro) ?)?(cents|pence)( per share)?$'
  - '单位.*'
list_break: [',|\band\b|\bor\b']
any_exception: ['\b(otherwise|noted|indicated|stated|specified|shares?|percentages?|ratios?|where|footnotes?)\b']
of_money_only: ['^(?!.*\bshares?\b.*\b(thousands|millions)\b)(?!.*\bof\b).*(dollar|currency|[$€£¥₹元]|\b(?-i:[A-Z]{3}))', '\bof (\S+ ){0,2}(dollars|euros?|pounds|yen|francs)']

# Kinds of row
per_share:
  - '\bper[- ](\w+ ){0,3}(share|ads|unit|security)\b'
  - '\b[de]ps\b'
  - '(exercise|share|stock|grant|closing|sales?) price'
  - 'grant[- ]date fair value'
  - '元\s*[/／]\s*股'
  - 每股
# The whole of a label that can be nothing but an amount per share, with or without decimals
only_per_share: ['^(?!.*\b(used|for|numerator|calculat\w+|comput\w+|of|par|at)\b)[^\d]*\b(earnings|dividends?|assets|value|price|loss|profit)\W{1,2}per (\w+ )?share\W*(\([^()]*\))?$', '^(weighted.)?(average )?(exercise|share|closing) price\W*$']
share_count:
  - '^shares used\b'
  - '\b(number of|average|no\. of)\b.*\b(shares|options|units|rsus|awards|securities)\b'
  - '^(\w+ ){0,2}(shares|options|rsus)( outstanding| issued| held| in issue| used\b.*)?\W*$'
  - '\bweighted[- ]average\b.*\bstock( equivalents)? outstanding(\W*$|\W+(for|used|basic|diluted)\b)'
  - '^((issued|authori[sz]ed|outstanding|and|common|ordinary|performance) )*(shares|(options|rights)(?= [oi]n issue))( [oi]n issue)?( \((no\.?|number|\w{1,3}s)\))?$'
  - 股数|股份数|持股数量
# Counts of shares in a note. In a statement the same words may stand for what the shares are worth.
share_awards:
  - '^(\w+ ){0,2}(shares|options|stock units) (granted|delivered)( to [a-z -]+)?\W*$'
  - '^(un|non-?)vested ([a-z-]+ )*(shares|options|units|awards|rsus)\W*$'
# A cover page counts each class of stock under "Outstanding at".
stock_class: ['^(class \w )?(common (stock|shares)|ordinary shares)\b']
outstanding_column: ['^outstanding( (at|as of|on))?\W*$']
all_shares: ['\b(weighted|average|outstanding|in issue|issued|basic|diluted|balance)\b', '加权|总数|流通在外']
authorised: ['\bauthori[sz]ed\b', '法定|额定']
# "Common stock | Shares" beside "Amount". Alone, "Common shares" may head what they are worth.
share_column: ['\b(shares|(options?|units|rights|awards) number)( outstanding| issued)?( \([^()]*\))?$']
worth_column: ['\b(amount|cost|par value|price|fair value)( per share)?( \([^()]*\))?$']
worth_beside_count: ['\b(dollars?|value|amount)$']
share_table: ['\b(changes in|reconciliation of|activity in|summary of) (the )?(number of )?(common )?shares\b']
count:
  - '^(\w+ ){0,2}(stores?|restaurants?|clubs?|warehouses?|branch(es)?) (open\w*|clos(ed|ures|ings)|count|at (the )?(beginning|end))\b'
  - '\b(number|no\.) of\b'
  - '^age$'
  - '\bheadcount\b'
  - '\(years\)|\bin years\b|\b(life|term)$'
  - '\bratio$'
  - '\bp/?[ebs]\b'
  - '\bev/'
  - '[产销存售]量'
  - '市[盈净销]率'
  - '[流速]动比率'
  - 数量|人数|周转率
  - '^(nos?\.?|number|#|units|quantity|qty\.?)$|\((#|nos?\.?)\)|\b(no\.|nos\.?|number)$'
  - '^((total|average|active|full-time|permanent|paying) )*(employees|staff|ftes?|customers|subscribers|stores|branches|rooms|members|orders)( at .*)?\W*(\(.*)?$'
  - '\bfull[- ]time equivalent|\bsquare (feet|foot(age)?|met(er|re)s)$'
  - '\([^()$€£/]*\b(tons|tonnes|[kmgt]wh|[mg]w|barrels|m*b(bls?|oe)(/d)?|m*[bm]cfe?(/d)?|[km]?oz|ounces|gallons|lit(er|re)s|sq\.? ?(ft|m)|persons|people|hours|units|kg|km|miles|teus?)\b[^()$€£]*\)'
  - '[(（][万亿千]*(吨|人|户|台|辆|件|家|个|千瓦时?|平方米)[)）]'
# A ratio, where it has more decimals than the amounts around it
rate: ['\b(margin|ratio|rate|yield|return on|growth|cover|coverage|gearing|leverage|multiple|turns|ro[aei]c?e?)\b', '率|倍数']
unit_price:
  - '\bper (\w+ )?(day|night|room|tonne|ton|boe|bbl|barrel|mcfe?|mmbtu|oz|ounce|pound|lb|gallon|lit(er|re)|square|sq|customer|user|subscriber|member|order|[km]wh|vehicle|passenger|transaction|home)\b'
  - '[$€£] ?/ ?(t|oz|bbl|boe|mcf|lb|day|[km]wh|sq)'
  - '\b(arpu|arpa|revpar|average (daily rate|order value|(selling|reali[sz]ed) price))\b'
  - '单价|均价|元\s*/\s*[^股]'

# Words that show bare numbers to be money, and those that show that they are not
money:
  - '\b(revenues?|sales|turnover|income|costs?|expenses?|expenditures?|assets?|liabilit(y|ies)|cash|tax(es|ation)?|profits?|loss(es)?|earnings|ebit(da)?)\b'
  - '\b(provisions?|debt|loans?|borrowings|amounts?|value|receivables?|payables?|fees?|interest (paid|received)|depreciation|amorti[sz]ation|impairment)\b'
  - '\b(capital|equity|reserves?|deposits?|gains?|payments?|salar(y|ies)|bonus|remuneration|goodwill|inventor(y|ies)|allowance|deficit|premiums?|obligations?|exposure)\b'
  - '收入|成本|费用|资产|负债|现金|利润|损益|金额|余额|价值|[账帐]款|借款|收益|薪酬|准备|净额|营收|毛利|盈利|溢利'
not_money: ['\b(shares|shareholdings?|options|rights|awards|rsus?|employees|number of|emissions?|consumption|subsidiaries|production|volumes?)\b', '股东|持股|股份|股票|员工|人员|[产销]量']
pay: ['\b(salary|bonus(es)?|fees earned|retainer|(stock|option) awards|named executive|audit(or.?s?)? (fees|remuneration)|accounting firm)\b']
person: ['\b(name|directors?|officers?|executives?|neo)\b']
# Columns named for currencies hold amounts that were converted from them
translated: ['\b(equivalent|(translated|converted) (in)?to)\b', '折[算合]成?为?人民币']
