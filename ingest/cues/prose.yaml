# How sentences attach figures to their subjects and periods.

# Direction, before or after the figure
rise:
  - '\b(increas|ris|grow|gain(ed|ing)|expand|improv|climb|jump)\w*'
  - '\b(rose|grew|up(?! to\b)|higher)\b'
  - '[同环]比(增[长加]?)?'
  - 增长|增加|增[至到]|上升|上涨|提升|提高|同增
fall:
  - '\b(decreas|declin|fall|drop|reduc|contract(ed|ion))\w*'
  - '\b(fell|(?<!write-)(?<!write )down|lower)\b'
  - '[同环]比[降减]'
  - 下降|减少|[降减]至|下滑|下跌|降低|同减
rise_after: ['^( (year[- ]o(ver|n)[- ]year|yoy|sequential|organic|net|annual))? (increase|growth|higher|rise|improvement)', '^ (up on|ahead of)\b']
fall_after: ['^( (year[- ]o(ver|n)[- ]year|yoy|sequential|organic|net|annual))? (decrease|decline|lower|drop|reduction|fall\b)', '^ (down on|behind)\b']
# The movement before these is not that of the figure after them
offsetting: ['\boffset,?(?: in part| partially)?,? by\b']

# What follows is a level, though the verb is one of change
reaching:
  - '\b(to|from|at|reach\w*|was|were|is|are|total\w*)\s*(about|approximately|over|nearly)?\s*$'
  - '[至到达为]\s*(人民币)?\s*$'

# What follows is the figure compared with
comparing:
  - '\b(compared (to|with)|versus|vs\.?|against)\b'
  - '\((previous|prior|last) year:? *$'
  - '^\W*(\w+ ){0,4}from\b(?! (operat|continuing|discontinued)|.*\w and \w)'
  - '\b(up|down) from\b'
  - '[上去]年(同期)?(为|的)?$'
  - '^\W*[较比]上年(同期|末)?的'
  - '[(（;；]\s*[:：–]\s*(人民币|c\.)?$'  # "(2023: $870 million)"
earlier_value: ['[较比]?[上去]年(同期|末)?(为|的)?$']
both_periods: ['\b(both|each of)\b']
year_before: ['\b(yoy|year[- ]o(ver|n)[- ]year)\b', '\b(prior|previous|last)[- ]year', '\ba year (ago|earlier)', '[上去]年']

# What follows is a period compared with or run until
against:
  - '\b(compared (to|with)|versus|vs\.?|from|over|than|consistent with|similar to|since|through|until|due|matur\w+|expir\w+)( (in|on|at))?( (the|fiscal))*\s*$'
  - '[较比]\s*$'

set_against: ['\b(compared (to|with)|versus|vs|against|from|over|than)\b']

# The comparison is over
new_statement: ['[;；]', '\b(was|were|while|whereas|increased|decreased|rose|fell)\b', '\b(result of|due to|driven by|offset by)\b']

# Forecasts, and one that has been replaced
expectation:
  - '\b(expects?|anticipates?|forecasts?|guid(es?|ing)|outlook|plans? to|intends? to|(we|company) projects?)\b'
  - '(?<!accounting )(?<!authoritative )(?<!new )(?<!this )(?<!the )(?<!revised )\bguidance\b'
  - '\b(is|are) expected to\b'
  - '\bshould (be|grow|decline)\b'
  - '\bwe (estimate|project)\b.*\bwill\b'
  - '预期(?!信用)'
  - '(预计|预测|指引|有望|目标为|力争)(?![^《》]*》)'
superseded: ['\bpreviously$', '^(原|此前)(预测|值)?为?$', 前值]

negative: ['\bnegative ?$']
# How a result compares with a forecast. It says nothing of the future, and is no part of the figure's name
verdict:
  - '\b(slightly |significantly |much )?(better|worse|higher|lower|stronger|weaker)[- ]than[- ](we )?(expected|anticipated|guided|forecast)\b'
  - '\b(above|below|ahead of|in line with|within|exceed\w*|beat\w*|(top|high|low|upper|lower) end of|midpoint of) (our |the |its )?(\w+ ){0,2}?(guidance|guide|outlook|forecast|expectations?)\b'
  - '(好于|[高低优]于|超[出过]?|不及|符合|达到?)(此前|公司|市场|我们|业绩|的)*(指引|预期)+'

# "With the launch of Office 2024" is not said of 2024
product_year: ['\b(of|around|with|for|on|from) (?!\w* ?(year|fiscal|calendar|quarter|half|report|annual|form|spring|summer|autumn|fall|winter))(?-i:(?!(Jan|Feb|Ma[ry]|Apr|Ju[nl]|Aug|Sep|Oct|Nov|Dec))[A-Z][a-z]+ ){1,2}20\d\d$']
# Nor is "the 2019 Plan" or "the Companies Act, 2013"
year_of_a_name: ['\b(the|our|its) \0{4} (?-i:([A-Z][\w-]+ ){0,4}(Plan|Notes|Facility|Act|Agreement|Program(me)?)\b)', '\b(?-i:Act|Regulations|Rules),?( of)? \0{4}']
# The document's own period, whatever the sentence before was about
own_period: ['\b(during|in|for) the (reporting period|current year|year under review)\b', '^\W*(\d+\W+)?本?报告期']
# The periods named after these are those of a reason
reason: ['\b(due to|because|as a result of)\b[^,]*$', '原因|由于|主要系']

# Directly after a figure
in_constant_currency: ['^ (in|at|on an?) constant[- ]currency( basis)?']

# What follows is a limit, and not the figure
bound:
  - '\b(more|less|fewer) than\s*$'
  - '\b(over|under|at least|above|below|exceed\w*)\s*$'
  - '(超过?|不[低高少]于|逾)\s*$'

# "Fell from 85% to 84%", and "by" that carries on the change before
origin: ['\bfrom( about| approximately)? $', '[由从]([上去]年(同期|末)?|[年期]初)?的?(人民币)?$']
destination: ['^( \w+)?( (in|at|for|as of|during)[ a-z]*\0+)?,? to\b', '^[^，。；]{0,16}[至到]']
next_subject: [' and (?=(?:\w+ )+of $|$)']
likewise_by: ['(^|\band\b)[^,;]* by( about| approximately)? $']

# Between two amounts, the second of which is a part of the first
part_of_earlier: ['(, with|\bof which|\bincluding)( approximately)? $']

share_of_earlier: ['^占']

# Where a label begins and ends
clause_break:
  - '[;；，。：]'
  - ',\s(?!net\b)'
  - ':\s'
  - '\s[—–]\s'
  - '\b(?:which|while|whereas|but|that|and (?=our|the|we|its))\b'
aside_clause:
  - ',\s((of )?which|including|excluding|after|before|net of|for|primarily|consisting|representing|[a-z]+ed)\b.*,(?=[^,]*$)'
verb_first: ['^\s*(was|were|is|are|totall?(ed|s)?|amounted|increased|decreased|grew|rose|fell|declined)\b', '^\s*for (about |approximately )?$']
linking:
  - '\b(was|were|is|are|be|been|has|have|had|totall?(ed|ing)|amounted|reached|came in|stood)\b'
  - '\b(about|approximately|circa|(?-i:c)(?=\.)|(?<= )(?-i:c)$|roughly|nearly|only|over|more than|up to|between|a range|range|record)\b'
  - '\b(of|at|to|by|from|or|and|an?|the|for|in|on|during|as|with|compared|versus|respectively|both|each of|yoy|year[- ]over[- ]year|(?<= )totals?$)\b'
  - '(?<= )[人名]$'
  - '分别|约|为|达到?|至|到|共计?|(?<![累合总预统审会设])计|有|是|了|人民币|超过|近|由|从|[本今]年$|([本今]年|[年期]初)?的|每股$'
subject_lead:
  - '[''’]s\b'
  - '\b(our|its|the|we|company|firm|group|total|consolidated|full|quarterly|annual|record|an?)\b'
  - '\b(had|have|reported|recorded|posted|generated|delivered|expects?)\b'
  - '\b(now|and|in|for|during|as of|at|of|about|approximately)\b'
  - '本?公司|本?集团|实现|计划|力争|报告期内?|全年|其中|累计|单季度?|预计|我们|截[至止]|的|同期'
noun_end:
  - '\s(?:worldwide|globally|located|across|outside|around|throughout|of|at|to|by|from|or|in|for|on|as|with|during|that|which|were|was|are|is|and (?!part|full))\b'
  - '\.(?:\s|$)'
  - '增[加长至到]|减[少至]|下降|上升|提[升高]|[同环]比|降?至'

# After a count's noun: its initials, or the place to which it is limited
after_noun:
  - ' ?\((?-i:[A-Z]{2,5}s?)\)'
  - '( located)? (in|outside( of)?) (the )?(?-i:[A-Z][\w.]*( [A-Z][\w.]*)*+)(?![\w.]*(,| and) (the )?(?-i:[A-Z]))'

# An amount that is the object of a verb is told by the words after it, and the next may be of the same verb
takes_object:
  - '(\b(had|ha(ve|s)|h[eo]lds?|paid|spent|made|sold|bought|includes?|there (was|were|is|are)|consist\w+ of)|\b(?!total|amount|reach|averag|approximat|equal|exceed|remain|estimat|unchang|.*creas|declin)[a-z]{2,}ed)( (about|approximately|nearly|roughly|an?|new|additional))*\s*$'
apposed: ['\b(an?|the)( new| additional| remaining| approximate)?\s*$']
next_object: ['^,?( and)?( (about|approximately|nearly|roughly|an?))*\s*$']

# What narrows a figure down, after it, and where that ends
complement:
  - '\s(related to|relating to|associated with|in connection with|attributable to|for|on|from|to|under|in|at|within)\s'
moved_thing: ['^ (increase|decrease|decline|growth|reduction|rise|drop) in ']
after_tax: ['^[^()]*\b(after[- ]tax(es)?|net of tax(es)?)\b[^()]*\)']
narrowing: ['^(related to|relating to|associated with|in connection with)']
conjunction: ['(?<!-)\s(and|or(?! (equal|more|less))|as well as|plus|including|with(?<!connection with)(?<!associated with))\s']
description_end:
  - '\s(and|with|during)\s(?=$|approximately|about|(?!related|associated)\w+ed\b|(to|with|the|is|are|was|were|will|ha[sd])\b)(?<!connection with )(?<!associated with )'
  - '\s(compared|versus|vs|primarily (?!paid|for)|mainly|largely|due to|driven|reflecting|as a result|resulting|because|up|down|respectively)\b'
  - '(?<!\b[A-Z])\.(\s|$)'
  - '\s\(|(?<!\(\w)\)'

# Who says or records a figure is no part of its name
agent:
  - '\(\w{1,2}\)\s|\d\d?[)）]|[①-⑳]|[（(]含税?[）)]'
  - '(we|there|it)\s|(the )?(company|firm|corporation|group)\s(?!(sales|revenue|total|net|operating|stores?)\b)'
  - '(also|now|today|currently|still|then|further)\b'
  - '(reported|recorded|recognized|incurred|announced)\s(?=(an?|the|its|our)\s|$)'
  - '(recorded|recognized|incurred)\s'

# What a figure is a part or a cause of, or the board that decided on it
whole_of:
  - '(?P<whole>.*?)\b(partially |partly |primarily |mainly )?(includes?|included(?! (in|within|as)\b)|consist\w+ of|comprised of|offset by|driven by|due to|(as )?(a |the )?result of|reflect(s|ed|ing)|(?<=directors)(?= (had |has )?\w+ed\b))\s(?!(and|or)\b)'

# "In Gaming, revenue..."
within: ['(and )?(in|for|within) (our |the )?(?P<name>(?-i:[A-Z])[^,\d]{1,30}?(?= (we|our) )|[^,\d]{2,40}\d*(?=,))']

# But not "In addition, revenue..."
connective:
  - '\b(addition|comparison|contrast|summary|example|particular|fact|general|aggregate|turn|response)\b.*'
  - '\b(connection|all|each|both|this|that|these|same|last|current|full|first|second|third|fourth|half|month)\w*\b.*'

# A speaker changes the subject
turning:
  - '(and )?(now|next|turning|moving|let.s (turn|move))\W+((on|back|now|to|moving|turning|our|the)\s)*(?P<name>[^,]{3,45})\.$'

# What is counted in words: "five employees"
counted_in_words: ['\b(?:ha(?:ve|s|d)|employ(?:s|ed)?|operat(?:es?|ed)|own(?:s|ed)?|open(?:s|ed)|closed)(?: only| just| a total of)? (?P<count>[a-z]+)(?= (?:(?!hundred|thousand|dozen|of )[a-z-]+ )?(?:employees?|people|staff|stores?|restaurants?|hotels?|plants?|factories|facilities|mines?|vessels?|properties|offices|branches)\b)']

# A count of employees is the whole workforce
workforce: ['\b(employ(ed|s)?|had|have|has|workforce|headcount|employee (population|base))\b', '员工(总|人)数', 在职员工, '[共拥]有员工']

# Numbers that are not figures
per: ['[每前§]\s*$', '\b(within|next|last|past) $']
coupon: ['^% ((?-i:[A-Z])\w+ |senior |convertible |subordinated |(un)?secured |fixed[- ]rate )*(notes|debentures|bonds)\b']
contact: ['@', '\b(tel|phone|fax)\b', 电话, 传真, 邮编, 执业]
the_number: ['\b(?:[Tt]he|[Oo]ur|[Ii]ts) (?P<number>[1-9]\d[1-9])(?=[ -](?:program|model|series|family|platform|fleet|(?-i:[A-Z]))|[.,] | (?:and|is|was|has)\b)']
name_before_number: ['[a-z\d,] (?!(?:company|group)\b)(?-i:[A-Z][a-z]+) $', '\d\.?$']
heading_after_number: ['^\.? (?-i:[A-Z])']
name_after_number: ['^ (?-i:[A-Z])']
counted: ['^( \S+){1,4}? (?-i:[a-z-]+s|people|staff|aircraft)\b', '^ (?-i:[A-Z]{2,5}s)\b']
han_after_number: ['^\s?[\u3400-\u9fff]']
measure_word: ['^\s?[多余]?[个项家名人位台件套吨户条座辆架艘次场款种类份张笔间栋处所支只批起宗例篇部门头羽艘亩米公平立千兆度升瓶箱片颗倍点分小天届期国省城地大]']

# A figure of the market or the economy, unless the company is named after it
market:
  - '^(?!.*\b(we|our|its|company|group|in the)\b).*\b(industry(?![- ]lead)|market(?= size|$| (is|was|grew|reached))|gdp|the economy|competitors?|peers)\b'
  - '^(?!.*(公司|集团|本行|我们|[受对在]\S{0,4}行业)).*((?<![分各子])行业(?!应用|客户|领先|地位)|全国|市场规模|市场容量|规模以上|国内生产总值|全社会)'
statistics: ['^according to (?!(the|our) (company|group|terms|agreement|contract))', '(统计局|协会|[部署委局])\S{0,6}(数据|统计)']
company_itself: ['\b(we|our|us|the (company|group|bank|firm))\b', '公司(?!数)|集团|本行|我们']

# What a board proposes after the year is for that year
proposed_dividend: ['\b(propos|recommend|approval)\w*\b.*\bdividend', '\bfinal dividend']

# A list of names beside a list of figures
unnamed_periods: ['\b(years|periods|quarters|dates|\d{4}\W+(and\W+)?\d{4})\b', '\bthree and\b', '\d\s?年度?\s?[及和与、]', '[两三]年']
other_figures: ['\S*\d\S*( (million|billion|thousand))?,?', ',? respectively,?']

# Brackets that hold nothing but the same amount in another currency
equivalent: ['^ ?[(（]\s*((equivalent|equal) (to|of) )?(approximately |about )?(相当于|折合?)?约?[)）]']

# Between a period and its figure: "(2023: $4 million; 2022: $3 million)"
heads_a_figure: ['^\s*[:：–]\s*(人民币|approximately |c\.)?$']
