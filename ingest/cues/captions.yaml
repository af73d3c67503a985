# What the text around a table says about it.

# Titles of the statements
income:
  - 'statements? of (consolidated )?(comprehensive |net )?(income|operations|earnings|profit (or|and|&) loss|loss)'
  - 'income statements?'
  - '^of (comprehensive income|profit or loss)\b'  # its first line was taken for a running header
  - '^consolidated (earnings|income|results of operations for the .*)$'
  - 'profit (and|&) loss (account|statement)'
  - 利润表|损益.{0,8}表|(?<!其他)(全面|综合)收益表
balance: ['balance sheets?', 'statements? of (consolidated )?(financial )?(position|condition)', '^(consolidated|of) financial position',
  资产负债表, 财务状况表]
cash_flow: ['statements? of (consolidated )?cash ?flows?', 'cash[ -]?flows? statements?', '^of cash flows$',
  '^(consolidated|group) cash flows?( for the\b|$)', '现金流[量动]表']
equity: ['statements? of (consolidated )?(changes in )?(\S+ ){0,4}(equity|deficit)', '^of changes in equity$', 权益变动表]
comprehensive: ['comprehensive (income|loss|earnings)', 综合收益表]

# A title that only speaks of a statement
not_a_statement:
  - '\b((?<!supplementary )data|analysis|selected|summary|summarized|information|highlights)\b'
  - '\b(location|line items?|classification|impact|effect)\b'
  - '\b(in|on|to|from|within) (the|our) '
  - 'off-balance'
  - 分析|补充|项目|相关|注释|日后|主要

non_gaap_title: ['\breconciliations? (of|to) .{0,20}\b(gaap|ifrs)\b']

# Lines by which a statement's other lines are known
accumulated_depreciation: ['^(less\W*)?(accumulated|allowances? for|reserves? for)( provision for)? (depreciation|depletion)', '^(减\W*)?累计折旧']
takings: ['^(?!.*\b(costs?|expenses?|tax(es)?|less)\b).*\b(sales|revenues?)\b']
dividend_per_share: ['(?!.*\b(preferred|special|class)\b)(common (stock )?)?(cash )?dividends?\b[^($]*\((?P<amounts>(\$ ?\d+\.\d+(,| and)* ?)+)per (common |ordinary )?share']
partial_cost: ['^costs? of (\w+ )?(products?|goods|equipment|services?)( (sold|sales|revenues?|provided|rendered))?\W*(\(.*)?$']

continuing_investment: ['\binvesting activities\b.*\bcontinuing operations']
cash_equivalents: ['\bcash (and|&) (cash )?equivalents?\b']
minority: ['\b(non[- ]?controlling|minority)\b', '少数|非控']
tax_line: ['\btax', 税]
not_the_result: ['\b(before|continuing|discontinued|adjusted|underlying)\b', '持续|终止|继续']
operating_result: ['^(net |group |total )?operating\W+((profit|loss|income|result|earnings)\W*)+(before (net )?financ.*)?$']
running_costs: ['^(total )?(other )?(operating|staff|personnel|employee|administrati\w+|general and administrative)( benefits?)? (costs|expenses?)\b']
takings_or_result: ['^(?!.*\b(profit|loss)\b).*\bincome\b']
total_income: ['^total (net )?(operating )?income\W*$']
bank_revenue: ['^(total (net )?(operating )?|(net )?operating )income\W*$', '^(net |total )?operating income before\b.*\b(credit|impairment|provision)']
revenue_itself: ['^(total )?revenues?( from (continuing )?operations)?\W*$']
other_income: ['^other (\w+ )?income\b']
allowance: ['^(less\W*)?(the )?(allowances?|reserves?|provisions?) for\b', '^减\W*.*准备']
other_income_too: ['\band other income\b']
net_of_allowance: ['\b(net of|less)\b.*\b(allowance|provision|impairment|reserve)']

# Earnings per share, and which of several they are
per_share_result: ['\b(earnings?|loss(es)?|profit|income|result)\b.*\bper\b.*\b(share|unit|ads)s?\b', '\beps\b',
  '\bper (\w+ )?share\b.* > .*\b(earnings|loss|profit|income)\b', '每股.{0,6}(盈利|盈余|收益|亏损|溢利)']
not_per_share_result: ['\b(weighted|(?<!per )average|number|used|excluding|before|dividends?|distributions?|effect|impact|headline|comprehensive)\b', '股数|股[息利]|扣除']
basic: ['\b(basic|undiluted)\b', 基本]
diluted: ['\bdilut(ed|ion)\b', '稀释|摊薄']
continuing: ['\bcontinuing\b', '持续|继续']
discontinued: ['\bdiscontinued\b', '终止|停业']
stray_per_share: ['^\W*(basic|diluted)( and diluted)?\b|^\W*(基本|摊薄)']
depositary: ['^(ads|american)']
several_classes: ['\b(class|series) [a-z]\b[^()]*(\band\b|&|,|/) ?(class |series )?[b-z]\b']
share_class: ['\b(class|series) [a-z]\b', '\b(ads|american deposit[ao]ry share)\b', '\b(non-?voting|preference|preferred)\b']

# The figures are not the group's own, or not as they happened
parent:
  - 'parent[- ](company|entity|only)'
  - '^parent$'
  - 'financial information of (the )?registrant'
  - '^(the )?company$'
  - '^(the )?(company|bank)([''’]s)? (balance|statements? of|income statement|cash ?flow|profit and loss)'
  - '(balance sheet|statements? of [a-z ]+) (of the|[-–—]) (company|bank|parent)\b'
  - '\b(standalone|separate|unconsolidated|non-consolidated) (balance sheet|statements? of|income statement|cash ?flow|financial (statements|results))'
  - '^(standalone|(the )?bank)$'
  - '个体(资产负债|综合损益|现金流量|权益变动)表|本公司之?的?财务状况表'
  - '(?<![及和与])母公司(年初到报告期末|本报告期)?(资产负债|利润|现金流量|\S{2,3}权益变动|财务报|报)表'
  - '^母公司$'
  - '^本?(公司|银?行)$'
  - '^(公司|本行|银行)(资产负债|利润|现金流量)表'
group_accounts: ['(?<!non-)\bconsolidated\b', '^group (?!undertak|compan)', 合并]
group_statement: ['(?<!non-)\bconsolidated\b', '\bgroup (balance|statement|income|cash|profit)', '合并|综合']
beside_the_parent: ['\b(consolidated|group) (and|&)\b', '\b(and|&) (the )?(consolidated|group)\b']
group_column: ['^(the )?(group|consolidated( entity| group)?|economic entity)$']
company_name: ['\b(limited|ltd|plc|ag|se|asa|ab|bhd|berhad|corporation|society|trust)\W*$']
standalone: ['\bstandalone\b']
separate: ['\b(separate|unconsolidated) (balance sheet|statements? of|income statement)']
consolidated_accounts: ['(?<!non-)\bconsolidated (financial )?(statements|accounts)']
numbered_note: ['^(notes? )?[A-Z]?\d{1,2}[.)]?\s+\D', '^schedule\b', '^(附注)?\d{1,2}[.、]']
after_the_accounts: ['\b(five|ten|\d\d?)[- ]years?\b', 'alternative performance', '\bglossary\b', '\bshareholder information']
other_entity:
  - '\bconsolidating\b'
  - '\b(non-?)?guarantors?\b'
  - 'obligor group'
  - 'pro[- ]?forma'
  - 'summari[sz]ed financial'
  - '\binvestees?\b'
  - 备考|模拟

# A heading that ends whatever the last one began
chapter:
  - '^\W*(note \d+\W+)?(condensed )?parent[- ]company'
  - 'financial information of (the )?registrant'
  - '^(note|item) \d+'
  - '^[一二三四五六七八九十]+、'
  - '^第.{1,3}节'

# A sentence that introduces a table
introduction: ['[:：]\s*$', '\b(following|below|as follows)\b', '\btables?\b', 如下, 下表]

carries_on: ['^(of|and|or|&) ']
breaks_off: ['\bstatements? of$']
figure: ['\d[,.]\d|^\W*[1-9]\d*\W*$']

# Lines that say nothing about the table below
footnote: ['^\(\w\)\s*[A-Z]']
formality: ['负责人[:：]', '^编制单位', '^table of contents$', '[□√☑☐☒]', '^\W*适用']

# Whether a date in a title is the table's
dating: ['\b(as (of|at)|ended|ending)\b', 截至]
several_periods:
  - '\b(three|six|nine|quarter|13)(-month)? and (the )?(six|nine|twelve|year|full|26|39|52)'
  - '\bquarters? and (fiscal |full )?year'

# A table by segment, product or region
breakdown:
  - '\bby (\w+ ){0,3}(segment|product|service|category|region|geograph|country|market|division|business|type)'
  - '\bdisaggregat'
  - '\bgeographic'
  - '以?[分按](行业|产品|地区|销售模式|业务|应用)'
  - '构成$'
  - '\b(breakdown|analysis|mix)\W*$'

# Its subject is something about the item, and not the item
not_the_item: ['\b(deferred|unearned|cost of|impact|effect|reconcil|changes? in|percent|share of)']

# A segment's name, and what a heading may add to it
segment: ['\b(reportable |operating |business )?segments?\b', 分部]
segment_prefix: ['^segment\b', '^分部']
segment_suffix: ['\b(business|division|group|operations)\b', 业务, 板块]
aside: ['[(（][^()（）]*[)）]']

# A heading that sorts lines by their kind, and so names no segment
kind_of_data: ['^(selected|memo|supplementa\w+|key)\b', '\b(statement|sheet|share|flows?|financial|other) (data|information|highlights)\W*$']

# What is left over beside the segments
remainder:
  - '^(all )?others?\b'
  - '\bcorporate\b'
  - '\beliminat'
  - '\bintersegment'
  - '\bunallocated'
  - '^其[他它]$'
  - '抵[销消]'

# Numbers that are not figures
identifier: ['\bexhibit\b', '\b(zip|postal) code', '^目\s*录$', 邮政编码, '(代|标识)码$', 电话, '^(联系)?手机\W*$', 手机号, 座机, 传真]

# Headings that say where a table or a sentence stands, and those that only repeat from page to page
note_heading:
  - '^notes? [A-Z]?\d{1,2}[A-Z]?\W+(?-i:[A-Z])'
  - '^(?-i:[A-H]?\d{1,2}\.? [A-Z][A-Za-z]{2})(?<!\d (jan|feb|apr|jun|jul|aug|sep|oct|nov|dec))'
  - '^\d{1,2}、\s?[\u3400-\u9fff]'
plain_note_heading: ['^notes? \d{1,2}\s?[-–—:.] ?(?-i:[A-Z])[^.\d]*$', '^\d{1,2}、\s?[\u3400-\u9fff、]{2,14}$']
running_heading:
  - '^notes (to|on|forming part of)\b.{0,50}\b(statements?|accounts)\b'
  - '^\W*(continued|cont.d|续)\W*$'
  - '^(综合|合并)?财务(报表|报告)附注'
firm_name: ['\b(inc|corp|corporation|company|limited|ltd|plc|subsidiaries|l\.?p|llc)\W*$', '公司$']
continued: ['[-–—(（]?\s*\b(continued|cont.d)\b[)）]?', '[(（][续續][)）]']
says_nothing: ['^(particulars|项\s*目|名称|类型|类别|代码|項\s*目)$']
