# How a company words its guidance. A period's name is masked as \0 before these are tried.

# What follows is expected
forward:
  - '\b(expects?|expecting|anticipat(e|es|ing)|forecast(s|ing)?|guid(e|es|ing|ance)|outlook|target(s|ing)?|reaffirm\w*|reiterat\w*)\b'
  - '\b(we|company|management|group)([''’]re| are| is| now| still| currently)* (plan|project|see|aim|budget)(s|n?ing)?\b'
  - '\b(is|are|remains?)( now| still| currently)? (expected|anticipated|planned|projected|estimated to|budgeted)\b|\b(budget|guided)\b'
  - '\bshould (be|grow|decline|increase|decrease|come|land|remain)\b'
  - '预[计测]|预期(?!信[用贷]|亏损)|指引(?![^《》]*》)|目标|计划|力争|争取|希望|展望|预算|财测|预估|底线|[上下]调[至到]'
# In someone else's note, only these pass on the company's own words
relayed: ['\bguid(e[sd]?|ing|ance)\b', '\b(management|mgmt|company) (now |still )?(expects|targets)', '指引|财测|(公司|管理层)(预计|目标|计划)']
# What follows is not the company's outlook
supposing:
  - '\b(in the event|had (previously|originally|initially|been)|exceeded|achieved|met (our|its|the))\b'
  - '\b(recogni[sz](e|ing)|savings?|reclassif\w+|amortize|contribute|assumes)\b'
  - '\b(fx|currency|exchange rates?) (is expected )?(to|will|should)\b'
  - '\b(if|assum(e|es|ing) (that|an?)|hypothetical|would|could|consensus|analysts?|the street|d(o|oes|id) not)\b'
  - '如果|假[设如定]|若|激励|考核|解除限售|行权|承诺'
others_view: ['(市场|一致)预期', '我们预测']
# "Gartner expects" is guidance only from Gartner
whose_view: ['(?P<who>(?:[^\s,;:]+ ){1,3}?)(?:(?:now|still|also|again|further|therefore|\w+ly) )*(?:expects|anticipates|forecasts|projects(?= (?:that|an?|\0))|predicts)\b']
own_view: ['\b(company|group|management|board|firm|bank|corporation|partnership|team|it|and|but|our|its|guidance|outlook|budget) $']
# A sentence that looks ahead for another purpose, for part of a period, or no longer does
not_guidance:
  - '\b(remainder|rest|balance|remaining \w+ \w+|last \w+ months) of (the |this )?(fiscal |financial )?(year|fy|20\d\d)'
  - '\b(impairment (test|review|assessment)\w*|value[- ]in[- ]use|recoverable amount|vest(s|ing)?|awards|bonus|covenants?|environmental)\b'
  - '\b(no longer|withdr[ae]wn?|withdrawing|suspend\w*)\b|\blast (quarter|year),? we\b'
  - '\b(acquisition|transaction|contract|deal|project|plant)( is expected)? (to|will|should) (add|contribute|generate)\b|\bbusiness will contribute\b'
  - '(该|本|募投)项目|项目(建成|达产|投产)|标的|子公司|关联[方交]|减值测试|预测期|据[^，。]{1,12}预[计测]|减亏'
# The words before a value have gone back to what has happened
lapsed: ['\bexpect\w*\b.*, with\b(?!.*\b(expect\w*|should|will|to)\b)', '\b(is|are) (up|down) $', '已(经)?(实现|完成)']
within_a_year: ['\b(quarterly|monthly)\b']
# It looks beyond any one period
far_off: ['\b(long|medium|mid)[- ](term|range)\b', '\b(over time|cagr|compound\w*|cumulative\w*|through the cycle|run[- ]rate|annualized)\b', '\bnext (\w+ )(years|months|quarters)\b', '中?长期|复合|累计|未来[两三五几]年']
several_values: ['\brespectively\b', 分别]
introducing_guidance: ['\b(expects?|expecting|anticipates?|guidance|outlook)\b', '预计|指引(?![^《》]*》)|目标']
accounting_guidance: ['\b(accounting|tax|regulatory|credit|rating|economic|market|industry)\b', '监管|行业']
announcing: ['\b(outlook|guidance)\b', '指引(?![^《》]*》)|展望|经营(计划|目标)']
not_management: ['\b(analyst|operator|moderator)\b', '分析师|主持人|投资者(?!关系)|^问|^Q\d*$']
asking: ['^(Q|问题?)\s*\d*\s*[:：]']
answering: ['^(A|答|回答|回复)\s*\d*\s*[:：]']
back_to_the_whole: ['\b(total company|company guidance|company level|consolidated)\b', '公司整体']

# Periods that have no name
this_year: ['\b(full[- ](fiscal )?year|(this|the|current) (fiscal |financial )?year)\b(?![- ](over|on|ago|earlier))', '全年|今年']
next_year: ['\bnext (fiscal |financial )?year\b', '明年|来年|下一?个?财年']
next_quarter: ['\b(next|coming|current) quarter\b', '下一?个?季度']
for_a_period: ['^\s*(and |now,? |so,? )?(for|in|during|turning to) (the |our )?(\0|full|year|next|this)']
base_period: ['\b(than|over|versus|vs\.?|against|compared (to|with)|relative to|from|since|similar to|of the)( (in|the|our|fiscal))*\s*$', '[较比与]\s*$']
on_the_quarter: ['\bsequential(ly)?\b', '\bquarter[- ]o(ver|n)[- ]quarter\b|\bqoq\b', '环比|季[增减]']

# What can be guided. In a list or table of guidance, any short label can
guided_measure:
  - '\b(revenues?|sales|turnover|billings|bookings|orders|backlog|margins?|income|profit|earnings|loss|eps|ebitd?a?r?|a?ffo|nii|nim|arr)\b'
  - '\b(expenses?|opex|costs?|cogs|sg&a|r&d|capex|capital (expenditures?|spend\w*|investments?)|cash (flows?|(from|provided by) operations|returns)|fcf)\b'
  - '\b((tax|charge-off|utili[sz]ation) rate|etr|ratio|return on \w+|dividends?|repurchases?|buybacks?|depreciation|share count|head ?count)\b'
  - '\b(volumes?|shipments|deliveries|production|comps|(organic|underlying|like-for-like|loan|deposit) growth)\b'
  - '收入|营收|销售额|利润|净利|盈利|毛利|利益率|每股收益|资本(开支|性?支出)|现金流|费用|税率|[销产]量|出货量?|交付量|产能利用率|订单|亏损'
guided_amount: ['\b(revenues?|sales|billings|income|profit|earnings|loss|ebitd?a?|expenses?|costs?|capex|expenditures?|cash|depreciation)\b', '收入|利润|支出|费用']
guided_rate: ['\b(margins?(?! dollars)|rate|ratio|etr|nim|percent(age)? of|return on|yield)\b|% of', '率|占']
# The subject begins after the last of these
before_the_subject:
  - '[,:;•●▪◦()]|\s[—–-]\s|[，。：；、（）]|(?<!\w)\d[.)）]\s'
  - '\b(expects?|expecting|anticipat(e|es|ing)|forecast(s|ing)|guid(es?|ed|ing)|projects|projecting|sees?|target(s|ing)|plan(s|ning)|impl(y|ies)|that|while|with|but|so|comprising|(comprised|consisting) of)\b(?! *$)'
  - '(?<!to )(?<!will )\b((rais|lower|narrow|updat|revis|maintain|reaffirm|reiterat|confirm|provid|tighten|increas|reduc|cutt)(e|es|s|ed|ing)?)\s+(?=(our|its|the|their)\b|\0)'
  - '\b(guidance|outlook|forecast|target|expectation)( range)? (for|of|on|is|calls for|includes)\b(?! *$)'
  - '(预[计期测估]|指引[为是]?|计划|力争|争取|希望|给出的?|目标[为是]|实现|完成|做到|将|其中)(?!\s*$)'
subject_filler:
  - '\0+|\b(and|our|its|their|the|an?|both|now|still|also|currently|therefore|finally|lastly|then|for|in|to|percentage|projected|planned|deliver|reach|achieve|record|making|incur|generate|report|company([''’]s)?|group|overall|annual|quarterly|fiscal|total(?= (net |company |group )?(revenue|sales)))\b'
  - '\bfull[- ](fiscal )?year\b|本?公司|集团|合并|我们|全年|[今明]年|整体|总体|年度|的|是|还|也'
not_a_subject:
  - '^((estimated|total|project) )?(loss|costs?|expenses?)$|^(global|world(wide)?|national)\b|\bretail sales\b'
  - '\b((?<!returns )to|(?<!provided )by|will|is|are|was|were|be|been|has|have|had|we|it|this|these|which|than|as(?! an? (percent|%))|may|due|driven|related|from (?!op|cont|(?-i:[A-Z])))\b'
  - '\b(impact|effect|benefit|headwind|tailwind|contribution|savings?|synerg\w+|fx|foreign|incremental|additional|remaining|unrecogni[sz]ed|portion|mix|expected|cost of capital|restructuring|statutory tax|primarily|using|includes|actuarial|plan assets|targets?|requirements?)\b'
  - '影响|贡献|带来|新增|项目|达产|占比|对应|行业|市场|超过|[低高]于|决定|[上下]调|全[球国]|增加|减少'
a_move_in: ['^((further|slight|modest|moderate|significant) )*(increase|growth|decrease|decline|reduction) (in|of) (our |its |the )?']
part_of_the_business: ['^(?P<item>.+?) (?:in|from|for|at) (?:our |the )?(?P<name>.+?)(?: segment| business| division)?$']
business_lead: ['^(?:(?:and|now|so),? )?(?:in|for|within) (?:our |the )?(?P<name>[^,\0]{2,45}?)(?: segment| business| division)?(?:,| we\b)']
business_label: ['^[•●▪◦] (?P<name>[^:,\d\0]{2,40}): (?=.*[a-z]{4} [a-z]{4})']
business_lead_zh: ['^(?:关于|对于|至于|在)?(?P<name>[^，。\0]{2,12}?(?:业务|板块|事业群|事业部))(?:方面|上)?[，：]']

# Between a subject and its value
guided_link:
  - '\0+|[\s,:：，~(（]|\bon an? \w+ basis\b|\b(at|in|on an?) constant[- ]currency( basis)?\b|\b(for|in) (the|this) (full |fiscal )*(year|quarter)\b'
  - '\b(is|are|will|should|now|still|also|currently|again|expected|anticipated|planned|projected|forecast|estimated|guided|budgeted|guidance|outlook|targets?|budget|expectation)\b'
  - '\b(to|be|of|in|during|at|by|for|an?|the|between|within|from|ranges?|ranging|come|land|remains?|reach|total|approximately|approx\.?|about|around|roughly|nearly|relatively|broadly|essentially|close|circa|spend|amount|(?<=growth )rate|usd|c\.|negative|positive)(?!\w)'
  - '\b(grow|grows|growing|(?<!organic )(?<!loan )(?<!deposit )growth|increas(e|es|ing)|rise|up|expand|expansion|improve|decline|declining|decreas(e|es|ing)|fall|down|contract|sequentially|sequential|year[- ]o(ver|n)[- ]year|yoy|qoq)\b'
  - '\b(least|most|more than|greater than|less than|no|not|or equal|excess|over|above|below|under|exceed|raised|lowered|narrowed|increased to|reduced to)\b|[<>≥≤]'
  - '预[计期测估]|指引|目标|计划|区间|范围|有望|力争|希望|将|会|为|是|在|约|达到?|实现|介于|维持|保持|至|到|左右|人民币|[同环]比|[季年][增减]|增[长加速幅]?|上[升涨]|提[升高]|下[降滑]|减少|[上下]调|不[低少高]于|不?超过|[较比与][上去]一?年(度|同期)?|基本|大致|仍|暂定|以|的'
guided_rise: ['\b(grow|grows|growing|growth|increas(e|es|ing)|rise|up(?! to\b)|expand|expansion|improve)\b', '增|上[升涨]|提[升高]|[同环]比']
guided_fall: ['\b(declin(e|ing)|decreas(e|es|ing)|fall|down|contract|negative|loss of)\b', '下[降滑]|减']
guided_to: ['(?<!up )\bto( (about|approximately|around|between|roughly|a range of))* $', '[至到]\s*$']
guided_loss: ['^(?!.*\b(income|profit|earnings|gain|credit|loan|ratio)).*\bloss\b', 亏损]
guided_floor: ['(?<!no )(?<!not )\b(at least|more than|greater than|in excess of|over(?!-)|above|exceed)\b|\bno less than\b|[>≥]', '不[低少]于|(?<!不)超过']
guided_ceiling: ['(?<!no )\b(at most|less than|below|under|up to $)|\b(no more than|not (to )?exceed)\b|[<≤]', '不(超过|高于)']
floor_after: ['^\s*(or (more|higher|better|above)\b|\+(?!/)|以上|为底线)']
ceiling_after: ['^\s*(or (less|lower|below)\b|以[下内])']
# After a value: the words that name it, and those that make it something else
subject_after: ['^(?! ?(and|or|with|while|to)\b) ?(?:of |in |on |的)?(?P<name>[^,.;:()，。；（]{2,60}?)(?: growth| decline)?(?= *(?:[,.;:()，。；（]|$| (?:and|for|in|during|with|this|to|from|compared|versus|driven)\b|\0))']
another_form: ['^[\s,，]*(or|representing|implying|reflecting|which (is|represents|implies)|对应)?[\s,，)]*$']
not_its_value: ['^\s*(headwind|tailwind|impact|benefit|higher|lower|(above|below)(?! (our|the|its) )|weighted|related to|to (low|mid|high)|of (our |the |total |net )*(sales|revenue)|per (quarter|month|year))\b', '^ (through \0|over \0+ and \0)']
# "Capex of $12 million for the new plant" is not the company's capex
of_a_part:
  - '^( (in|for|during) (the )?\0+)? (for|in|under|from (?=th[ei]|our)) ?(?!(the |our |this |an? )?(full|fiscal|financial|year|quarter|period|half|first|second|same|next|current|coming|calendar|pr[ei]|last|constant|local|cc\b|organic|aggregate|total|line|both|each|range|absolute|dollar|reported|comparison))(?<= )(the |our |this |an? )?+[a-z]'
# Said of the sentence's values, at its start or after one of them
on_an_adjusted_basis: ['\b(excluding|before (considering|special|exceptional)|on an? (adjusted|non-\w+|underlying|organic|comparable|managed|like-for-like) basis)\b']
opening_phrase: ['^(?:on|in|at|excluding|before)\b[^,]*,']

# Ranges
range_joint: ['^\s*(to|-|–|—|~|～|至|到)\s*(up|down|(an? )?(increase|decrease|decline|growth) of)?\s*$']
a_range_of: ['\b(between|range of|ranging from|range from)\W*(\w+ )?$']
in_another_currency: ['(?<=illion) ?\([A-Z]{0,3}[$€£]?[\d.,]+ [bm]illion\)']
give_or_take: ['^,?\s*\(?(plus or minus|\+/-|\+/−|±)\s*$']

# Guidance that the sentence only recalls
formerly:
  - '\b(previous(ly)?|prior(?![- ](year|quarter))|original(ly)?|earlier|initial(ly)?)\b(\s+(\0+|full[- ]year|guidance|outlook|forecast|estimate|expectation|target|range|guided|expected|of|was|for|at|the|our|growth|up|down|a|between|approximately|about|around|at least|to|be))*[\s:]*$'
  - '\bguid(ance|e|ed)( range)? of( approximately| about| between| up| down)*\s*$'
  - '(此前|原先?|前次)(公司|给出|的|指引|预计|目标|为|[同环]比|增长|下降)*\s*$'
  - '指引(区间)?[为的]?\s*$'
measured_against: ['\b(above|below|ahead|line with|within|exceed\w*|beat\w*|end of|midpoint|compared|versus|vs|against|from|than)\b', '[高低好优]于|超|不及|符合|落在']
guidance_after: ['^\s*的?指引']
revising: ['\b(rais|lower|narrow|updat|revis|increas|reduc|cut|tighten)\w*\b.*\b(guidance|outlook|forecast|target|range)\b.*\bfrom\b[a-z ]*$', '[由从][^，。]{0,6}$']
earlier_column: ['\b(previous(ly)?|prior|original|initial|old|earlier)\b(?![- ](year|quarter))', '此前|原|调整前']
actual_column: ['\b(actuals?|achieved|variance|ytd|comments?|midpoint|vs|versus)\b|\b(results?|reported|change)\W*$', '实际|完成']
low_column: ['\b(low|lower|min\w*)( end)?$', 下限]
high_column: ['\b(high|higher|upper|max\w*)( end)?$', 上限]

# Sizes in words, each of which ingest/guidance/values.py gives a range
band:
  - '\b(?P<first>low|mid|high|upper)(?:[- ]*(?:single[- ]digits?[- ])?to[- ](?P<last>low|mid|high|upper))?[- ](?P<size>single[- ]digits?|double[- ]digits?|teens)\b'
  - '(?P<first_zh>[低中高])(?P<last_zh>[中高])?(?P<size_zh>个位数|[两双]位数)'
  - '(?P<double>\bdouble[- ]digits?\b|[两双]位数)'
  - '(?P<flat>\bflat(?:tish)?\b|持平)'
bare_move: ['\b(?:(?<=to )|(?<=will )|(?<=should )|(?<=to be )|(?<=will be )|(?<=should be ))(?:increase|grow|rise|decline|decrease|fall|up|down)\b(?: (?:slightly|modestly|materially|significantly))?']

verb_of_result: ['\b(was|were|came in|totall?ed|reached|grew|rose|fell|increased|decreased|declined)\b']
per_share_measure: ['\b(eps|per (\w+ )?(share|unit))\b', '每股']
# A capital that only opens a sentence or a row, and names no part of the business
kind_of_measure: ['^(comparable|same[- ]store|like[- ]for[- ]like|deferred|other|net|gross|segment|total|cash|free|cost|interest|non\S+|pre\S+|recurring|annual)\b']
