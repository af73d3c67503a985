# The words by which a document says what its figures are. Each cue is a list of patterns, matched whatever the case.

# Statements
income: ['statements? of (consolidated )?(comprehensive )?(income|operations|earnings|profit (or|and) loss|loss)', 'income statements?',
  'profit and loss account', 利润表, 损益表]
balance: ['balance sheets?', 'statements? of (consolidated )?financial (position|condition)', 资产负债表, 财务状况表]
cash_flow: ['statements? of (consolidated )?cash ?flows?', 'cash ?flows? statements?', 现金流量表]
equity: ['statements? of (consolidated )?(changes in )?(\S+ ){0,4}(equity|deficit)', 权益变动表]
not_a_statement: ['\b(data|analysis|selected|summary|summarized|information|highlights|location|line items?|classification|impact|effect)\b',
  '\b(in|on|to|from|within) (the|our) ', 'off-balance', 分析, 补充, 项目, 相关, 注释, 日后, 主要]
parent: ['parent[- ](company|entity|only)', '^parent$', 'financial information of (the )?registrant', '^(the )?company$', '^company (balance|statement)',
  '母公司(年初到报告期末|本报告期)?(资产负债|利润|现金流量|\S{2,3}权益变动|财务报|报)表', '^母公司$', '^本?公司$', '^公司(资产负债|利润|现金流量)表']
other_entity: ['\bconsolidating\b', '\b(non-?)?guarantors?\b', 'obligor group', 'pro[- ]?forma', 'summari[sz]ed financial', '\binvestees?\b', 备考, 模拟]

# Basis and measure
restated: ['\b(as )?(restated|recast|revised)\b', 调整后, 重述后, 经重述, 已重述, 追溯后]
first_reported: ['\b(as )?(previously|originally) (reported|stated|filed)', 调整前, 重述前]
adjusted: ['\bnon[- ]?(gaap|ifrs)( measures?| basis)?', '\b(as )?adjusted\b(?! (for|to)\b)', '\b(underlying|core)\b(?=\W*$| (revenue|sales|net|gross|operating|ebit|eps|earnings|income|profit|results|performance|margin|growth|effective|annual|constant|diluted|basic|non))', '^core(?=,)', '\borganic\b',
  '\bmanaged basis\b', '^managed\b', '\bfte basis\b', '\bnormali[sz]ed\b', '^comparable (?=eps|net|operating|gross|earnings)', 经调整, 非国际财务报告准则, 非公认会计准则]
constant_currency: ['(comparable )?constant[- ](currency|fx|exchange rates?)( basis)?', 'currency[- ]neutral', 'excluding (the effect of )?(foreign exchange|currency|fx)( rates)?', 固定汇率]
statutory: ['(?<!non-)(?<!non )(?<!non)\b(u\.?s\.? )?(gaap|ifrs)( measures?| basis| results)?', '(?<!previously )\b(as )?reported( basis)?\b', '\bstatutory$']
forecast: ['\bguidance\b', '\boutlook\b', '\bforecasts?\b', '\bprojections?\b', '\bbudget\b', 预测, 指引]
expectation: ['\b(expects?|anticipates?|projects|forecasts?|guid(es?|ing|ance)|outlook|plans? to|intends? to)\b', '\b(is|are) expected to\b', '\bshould (be|grow|decline)\b',
  '\bwe (estimate|project)\b.*\bwill\b', 预计, 预测, 预期(?!信用), 指引, 有望, 目标为, 力争]

# What a column or row holds
change: ['\b(yr\.?-to-yr\.?|year[- ]o(ver|n)[- ]year|y/y|yoy|qoq)\b', '\b(changes?|chg|variance|var|movement|difference|growth( rates?)?)\b',
  '\b(increase|decrease|inc|dec|incr|decr|better|worse|(un)?favou?rable)\b', '\b(vs|versus|compared (to|with))\b', '[∆Δ]',
  '[比较]上?(年|期)?(同期|年?度?末|年?初)?(期?末)?(数|金额)?(?=增|变)', '增减(变动)?(幅度|比例)?', '变动(比例|幅度|率|额)', 同比, 环比, 成长能力, 增长率?, 增速, 增幅, '\+/-']
sequential: ['\bqoq\b', '\bsequential', 环比]
share: ['(as )?(a )?(%|percent(age)?) of\b.*', '\bmix\b', '占.*(比例?|比重)', 比重, '^比例']
total: ['^(sub-?|grand )?totals?\b', '\btotals?$', '^consolidated\b', '^(the )?group$', '^worldwide$', '^firmwide$', '[合总小]\s?计', 总额$]
whole: ['\b(sub-?|grand )?totals?( company| firm| group)?\b', '\bconsolidated\b', '\b(the )?group\b', '\bworldwide\b', '\bfirmwide\b', '[合总]\s?计', 合并, 本?集团]
filler: ['\b(un)?audited\b', '\b(amounts?|dollars?|actuals?|results|fiscal|years?|quarters?|periods?|end(ed|ing)?|percent(age)?|pts?|points|bps|notes?)\b',
  '\b(for|the|as|of|at|in|and|to|from|over|on|prior|except|per share|data|millions?|thousands?|billions?|[mk]|bn|us|usd|rmb|eur|gbp)\b', '\b[a-z]\b',
  '未?经审计', '发生额|金额|余额|数额|账面价值|数$|项\s*目|科目|[百千万亿]*元|人民币|百分点']
note_column: ['^notes?( no\.?)?$', '^附\s*注', '^注释?$', '^序号$', '^page$', '^行次$']
identifier: ['\bexhibit\b', '\b(zip|postal) code', '^目\s*录$', 邮政编码, '代码$', 电话, 手机, 座机, 传真]
unit_column: ['^units?$', '^(计量)?单位$']
nil: ['^[$€£¥]?\s*[-–—−－]{1,3}\s*%?$', '^nil$']
no_value: ['^\(?(n\.?/?[am]\.?|not meaningful|\*+|#|不适用|/|[$%)]|\(\w\))\)?\s*%?$']
average: ['\baverage\b', 平均, 日均]
less: ['^less\b', '^减\s*[:：]']
of_which: ['^of which\b', '^其中']
deferred_tax: ['\bdeferred (income )?tax', 递延所得税]
duration: ['\d+\s?(?:(?:-|–|to)\s?\d+)?\+?\s?(?:years?|months?|days?|年以[内上]|年$)']
balance_row: ['\b(as of|at|outstanding),? ([a-z]+\.? \d|\d\d? [a-z]{3})', '^(\w+ ){0,2}balances?\b', '^(as )?(at|of)\b', 余额]
unfinished: ['\b(of|to|and|for|from|in|on|by|before|with|the|or)$', ',$']
lead_in: ['(attributable to|provided by|used in|paid for|due to|from)$']
han_heading: ['[:：]$', '^[一二三四五六七八九十]+、', '^[（(][一二三四五六七八九十]+[)）]', '^(主营业务)?(按|分(行业|产品|地区|销售|业务))', 情况$]
han_top_level: ['^[一二三四五六七八九十]+、']
aside: ['[(（][^()（）]*[)）]']
segment_suffix: ['\b(business|division|group|operations)\b', 业务, 板块]
segment_prefix: ['^segment\b', '^分部']
segment: ['\b(reportable |operating |business )?segments?\b', 分部]
breakdown: ['\bby (\w+ ){0,3}(segment|product|service|category|region|geograph|country|market|division|business|type)', '\bdisaggregat', '\bgeographic',
  '以?[分按](行业|产品|地区|销售模式|业务|应用)', '构成$', '\b(breakdown|analysis|mix)\W*$']

# Units
unit_note: ['[(（][^()（）\d]*(thousands?|millions?|billions?|000|[千万亿][美港]?元)[^()（）]*[)）]', '\b((\S+ )?(dollars|amounts|\$) )?(are )?in (\S+ of )?(thousands|millions|billions)\b[^.:;]*',
  '(金额)?单位\s*(均?为|[:：])[^，。;；)）]*']
throughout: ['\btabular\b', '\ball (dollar )?amounts\b', '\bunless (otherwise )?(noted|stated|indicated|specified)', '\bin (the )?tables\b', '除(特别|另有)(注明|说明)']
per_share: ['\bper[- ](\w+ ){0,3}(share|ads|unit)\b', '\b[de]ps\b', '(exercise|share|stock|grant|closing|sales?) price', 'grant[- ]date fair value', 每股, '元\s*[/／]\s*股']
share_count: ['^shares used\b', '\b(number of|average)\b.*\b(shares|options|units|rsus|awards|securities)\b', '^(\w+ ){0,2}(shares|options|rsus)( outstanding| issued| used\b.*)?\W*$', 股数, 股份数, 持股数量]
count: ['\b(number|no\.) of\b', '^age$', '\bheadcount\b', '\(years\)|\bin years\b|\b(life|term)$', '\bratio$', '\bp/?[ebs]\b', '\bev/', 数量, 人数, '[产销存售]量', '市[盈净销]率', 周转率, '[流速]动比率']

# Periods that are named from the document's own. The first that matches wins.
year_to_date: ['年初[至到]本?报告期期?末', 本年累计, 'current year to date']
closing_before: ['上年同期期?末', '上期期?末']
opening: ['上年?度?年?末', '本?[期年]初', '上年底']
closing: ['本?(报告)?[期年]{1,2}末']
before: ['[上去]年同期', '上[期年]度?', '^(prior|previous) (year|period)$']
current: ['本?报告期内?', '本[期年]度?', '^current (year|period)$']

# Captions
introduction: ['[:：]\s*$', '\b(following|below|as follows)\b', '\btables?\b', 如下, 下表]
footnote: ['^\(\w\)\s*[A-Z]']
formality: ['负责人[:：]', '^编制单位', '^table of contents$', '[□√☑☐☒]', '^\W*适用']
comprehensive: ['comprehensive (income|loss|earnings)', 综合收益表]
chapter: ['^\W*(note \d+\W+)?(condensed )?parent[- ]company', 'financial information of (the )?registrant', '^(note|item) \d+', '^[一二三四五六七八九十]+、', '^第.{1,3}节']
ordinal: ['^(first|second|third|fourth|1st|2nd|3rd|4th)\W*(\(\w\))?$']
ended: ['\bended\b']
dating: ['\b(as (of|at)|ended|ending)\b', 截至]
several_periods: ['\b(three|six|nine|quarter|13)(-month)? and (the )?(six|nine|twelve|year|full|26|39|52)', '\bquarters? and (fiscal |full )?year']
not_a_change: ['\b(effect|impact) of (the )?changes?\b', '\bchanges? in\b', '\bbasis[- ]point (increase|decrease)', '\d\s?% (increase|decrease)', '\bdec\.? ?\d', '\d dec\b', '\bdec-', '\binc\.', '[本年][期年].{0,2}增减变动']
states_unit: ['[(（][^()（）]*([%％$£€¥]|thousand|million|billion|percent|days|times|[元股倍天])[^()（）]*[)）]', '\bin (thousands|millions|billions)\b.*', '%\s*$', '^%', '[$£€](m|bn|.?000)\b', '单位.*']
not_the_item: ['\b(deferred|unearned|cost of|impact|effect|reconcil|changes? in|percent|share of)']
remainder: ['^(all )?others?\b', '\bcorporate\b', '\beliminat', '\bintersegment', '\bunallocated', '^其[他它]$', '抵[销消]']

# Prose
rise: ['\b(increas|ris|grow|gain|expand|improv|climb|jump)\w*', '\b(rose|grew|up|higher)\b', 增长, 增加, 上升, 上涨, 提升, 提高, 同增, '[同环]比(增[长加]?)?']
fall: ['\b(decreas|declin|fall|drop|reduc|contract(ed|ion))\w*', '\b(fell|down|lower)\b', 下降, 减少, 下滑, 下跌, 降低, 同减, '[同环]比[降减]']
reaching: ['\b(to|from|at|reach\w*|was|were|is|are|total\w*)\s*(about|approximately|over|nearly)?\s*$', '[至到达为]\s*(人民币)?\s*$']
comparing: ['\b(compared (to|with)|versus|vs\.?|against)\b', '^\W*(\w+ ){0,4}from\b(?! (operat|continuing|discontinued))', '[上去]年(同期)?(为|的)?$', '^\W*[较比]上年(同期|末)?的']

clause_break: ['[;；，。：]', ',\s(?!net\b)', ':\s', '\s[—–]\s', '\b(?:which|while|whereas|but|that|and (?=our|the|we|its))\b']
linking: ['\b(was|were|is|are|of|at|to|by|from|or|and|be|been|has|have|had|totall?(ed|ing)|amounted|reached|came in|stood|about|approximately|roughly|nearly|over|more than|up to|an?|the|for|in|during|as|with|compared|versus|between|a range|range|respectively|record|on)\b',
  '分别|约|为|达到?|至|到|共|计|有|是|了|人民币|超过|近']
subject_lead: ['[''’]s\b', '\b(our|its|the|we|company|firm|group|total|consolidated|had|have|reported|recorded|posted|generated|delivered|expects?|now|and|in|for|during|as of|at|of|full|quarterly|annual|record|a|an|about|approximately)\b(''s|’s)?',
  '本?公司|本?集团|实现|报告期内?|全年|其中|累计|单季度?|预计|我们|截[至止]|的|同期']
workforce: ['\b(employ(ed|s)?|had|have|has|workforce|headcount)\b', '员工(总|人)数', 在职员工]
per: ['每\s*$']
verb_first: ['^\s*(was|were|is|are|totall?ed|amounted|increased|decreased|grew|rose|fell|declined)\b']
bound: ['\b(more|less|fewer) than\s*$', '\b(over|under|at least|above|below|exceed\w*)\s*$', '(超过?|不[低高少]于|逾)\s*$']
against: ['\b(compared (to|with)|versus|vs\.?|from|over|than|since|through|until|due|matur\w+|expir\w+)( (in|on|at))?( (the|fiscal))*\s*$', '[较比]\s*$']
year_before: ['\b(prior|previous|last)[- ]year', '\ba year (ago|earlier)', '[上去]年']
earlier_value: ['[较比]?[上去]年(同期|末)?(为|的)?$']
new_statement: ['[;；]', '\b(was|were|while|whereas|increased|decreased|rose|fell)\b']
rise_after: ['^ (increase|growth|higher|rise)']
fall_after: ['^ (decrease|decline|lower|drop|reduction)']
contact: ['@', '\b(tel|phone|fax)\b', 电话, 传真, 邮编, 执业]
relative_clause: [',\s(which|including|excluding)\b.*,(?=[^,]*$)']
in_constant_currency: ['^ (in|at|on an?) constant[- ]currency( basis)?']
within: ['(and )?(in|for|within) (our |the )?(?P<name>[^,\d]{2,40}\d*),']
connective: ['\b(addition|comparison|contrast|summary|example|particular|fact|general|aggregate|all|turn|response|connection|each|both|this|that|these|same|last|current|full|first|second|third|fourth|half|month)\w*\b.*']
turning: ['(and )?(now|next|turning|moving|let.s (turn|move))\W+((on|back|now|to|moving|turning|our|the)\s)*(?P<name>[^,]{3,45})\.$']
superseded: ['\bpreviously$', '^(原|此前)(预测|值)?为?$', 前值]
noun_end: ['\s(?:of|at|to|by|from|or|in|for|on|as|with|during|that|which|were|was|are|is|and (?!part|full))\b', '\.(?:\s|$)']
