# What a column header or a row label says about its figures.

# Basis and measure
restated: ['\b(as )?(restated|recast|revised|re-presented|represented(?=\W*$))\b', '\bas reclassified\b', 调整后, 重述后, 经重述, 已重述, 追溯后]
first_reported: ['\b(as )?(previously|originally) (reported|stated|filed)', 调整前, 重述前]
adjusted:
  - '\bnon[- ]?(gaap|ifrs)( measures?| basis)?'
  - '\b(as )?adjusted\b(?! (for|to)\b)'
  - '\b(underlying|core)\b(?=\W*$|,| (revenue|sales|net|gross|operating|ebit|eps|earnings|income|profit))'
  - '\b(underlying|core)\b(?= (results|performance|margin|growth|effective|annual|constant|diluted|basic|non))'
  - '\borganic\b'
  - '\bmanaged basis\b'
  - '^managed\b'
  - '\bfte basis\b'
  - '\bnormali[sz]ed\b'
  - '^comparable (?=eps|net|operating|gross|earnings)'
  - '^调整后(?=净|归|营业|每股|ebit)'
  - 经调整|非国际财务报告准则|非公认会计准则
constant_currency:
  - '(comparable )?constant[- ](currency|fx|exchange rates?)( basis)?'
  - 'currency[- ]neutral'
  - 'excluding (the effect of )?(foreign exchange|currency|fx)( rates)?'
  - 固定汇率
statutory:
  - '(?<!non-)(?<!non )(?<!non)\b(u\.?s\.? )?(gaap|ifrs)( measures?| basis| results)?'
  - '(?<!previously )\b(as )?reported( basis)?\b'
  - '\bstatutory$'
forecast:
  - '\b(current|updated|latest) (full[- ]year )?(guidance|outlook|forecast)\b(?! (on|requires))'
  - '(?<!accounting )(?<!authoritative )(?<!new )(?<!this )(?<!the )(?<!revised )\bguidance\b'
  - '\boutlook\b'
  - '\bforecasts?\b'
  - '\bprojections?\b'
  - '\bbudget\b'
  - '(预测|指引)(?![^《》]*》)'  # and not in the title of a rule that is cited
withdrawn: ['\b(previous|prior|original|initial)\b(?![- ]year).{0,25}\b(guidance|outlook|forecast)']

# Aspect
change:
  - '增\W?[(（]?减[)）]?[额幅率]?|^变动\W*$'
  - '\b(yr\.?-to-yr\.?|year[- ]o(ver|n)[- ]year|y/y|yoy|qoq)\b'
  - '\b(changes?|chg|variance|var|movement|difference|growth( rates?)?)\b'
  - '\b(increase|decrease|incr|decr|better|worse|(un)?favou?rable)\b'
  - '\binc\b(?!\.)|(?<!\d )\bdec\b(?!-|\.? ?\d)'  # and not "Acme Inc." or "Dec. 31"
  - '\b(vs|versus|compared (to|with))\b|(?<=\d\d )v\.?(?= (fy)?\d\d)'
  - '[∆Δ]'
  - '[比较]上?(年|期)?(同期|年?度?末|年?初)?(期?末)?(数|金额)?(?=增|变)'
  - '增减(变动)?(幅度|比例)?'
  - '变动(比例|幅度|率|额)'
  - '增长率?'
  - '\+/-'
  - 同比|环比|成长能力|增速|增幅
not_a_change:
  - '\b(effect|impact) of (the )?changes?\b'
  - '\bchanges? in\b'
  - '\bbasis[- ]point (increase|decrease)'
  - '\d\s?% (increase|decrease)'
  - '[本年][期年].{0,2}增减变动'
share: ['(as )?(a )?(%|percent(age)?) of\b.*', '(%|percent) to (net |total )?(sales|revenues?)\b', '\bmix\b', '占.*(比例?|比重)', 比重, '^比例']
average: ['\baverage\b', 平均, 日均]

# A change on the period before, and not on a year earlier
sequential: ['\bqoq\b', '\bsequential', 环比]

# Sums
subtotal: ['^sub-?total\W*$']
year_column: ['^\W*((fiscal|financial) )?year\W*(\(\w\))?$', '^\W*年[度份]\W*$']
fiscal: ['\bfiscal\b|\bfy|年度|财年']
total:
  - '^(sub-?|grand )?totals?\b'
  - '\btotals?$'
  - '^consolidated\b'
  - '^(the )?group$'
  - '^worldwide$'
  - '^firmwide$'
  - '[合总小]\s?计'
  - '总额$'
bare_total: ['^[合总]\s*计$']
term_alone: ['^(non-?)?current$', '^long[- ]term$']
attribution: ['\b(is )?attribut(able|ed) to$']
numbering: ['^\W*[\d一二三四五六七八九十]+[、.)）]']
one_side: ['^total assets$', '^资产总计$']
net: ['\bnet\b', '净[额值]']
less: ['^less\b', '^减\s*[:：]']
of_which: ['^of which\b', '^其中']

# Words for the whole group
whole:
  - '\b(sub-?|grand )?totals?( company| firm| group)?\b'
  - '\bconsolidated( entity)?\b'
  - '\beconomic entity\b'
  - '\b(the )?group\b'
  - '\bworldwide\b'
  - '\bfirmwide\b'
  - '[合总]\s?计'
  - '本?集团'
  - 合并

# Words that set no row or column apart
filler:
  - '\b(un[- ]?)?audited\b|\b(unless )?otherwise stated\b'
  - '\bfull(?=[- ]year)'
  - '\b\d\d[- ]weeks?\b|\bsuccessor\b|\byear[- ]to[- ]date\b|\bytd\b'
  - '\b(amounts?|dollars?|actuals?|results|fiscal|years?|quarters?|periods?|end(ed|ing)?)\b'
  - '\b(percent(age)?|pts?|points|bps|notes?|prior|except|per[- ](common )?share|share|data|figures|omitted)\b'
  - '\b(for|the|as|of|at|in|and|to|from|over|on)\b'
  - '\b(millions?|thousands?|billions?|[mk]|bn|us|usd|rmb|eur|gbp)\b'
  - '\b[a-z]\b'
  - '未?经审[计核]|^于'
  - '项目[和及]金额|发生额|金额|余额|数额|账面价值|数$|项\s*目|科目|[百千万亿]*元|人民币|百分点'

empty_brackets: ['[(（]\s*[)）]']

# These do: "1-3 years"
duration: ['\d+\s?(?:(?:-|–|to)\s?\d+)?\+?\s?(?:years?|months?|days?|年以[内上]|年$)']

# Under this heading, a line item's label means the tax on it
deferred_tax: ['\bdeferred (income )?tax', 递延所得税]

# A line whose date is its period
balance_row:
  - '\b(as of|at|outstanding),? ([a-z]+\.? \d|\d\d? [a-z]{3})'
  - '^(\w+ ){0,2}balances?\b'
  - '^(as )?(at|of)\b'
  - 余额

# A label that runs on to the next row, unless it heads several
unfinished: ['\b(of|to|and|for|from|in|on|by|before|with|the|or)$', ',$', '\band \w+holders[''’]$']
lead_in: ['(attributable to|provided by|used in|paid for|due to|from)$']

# A Chinese row without figures that is a heading, and not an empty line item
han_heading:
  - '[:：]$'
  - '^[一二三四五六七八九十]+、'
  - '^[（(][一二三四五六七八九十]+[)）]'
  - '^(主营业务)?(按|分(行业|产品|地区|销售|业务))'
  - '情况$'
  - '^非?流动(资产|负债)$'
han_top_level: ['^[一二三四五六七八九十]+、']

# Columns and cells that hold no figure
note_column: ['^(see |catatan ?/ ?)?(notes?|schedules?|sections?)(\(s\)| nos?\.?| ref\w*\.?)?\W*\d?$', '^(notes? )?附\s*注( notes?)?', '^注释?$', '^序号$', '^page( no\.?)?$', '^行次$']
note_no: ['\bnotes? nos?\b\.?']  # it may run into the heading beside it
in_indonesian:  # before the same in English
  - '\b\d\d? (januari|februari|maret|april|mei|juni|juli|agustus|september|oktober|november|desember)( \d{4})? ?/'
  - '\b(tidak )?diaudit ?/'
row_number: ['^序号$', '^行次$']
words: ['[A-Za-z]{3}|[\u3400-\u9fff]']
note_number: ['^(\(?[A-Z]?\d{1,2}(\.\d\d?)?[a-z]?\)? ?(\([a-z]+\))*(, ?| (and|&) |$))+$']
account_code: ['^(?!(19|20)\d\d\b)([1-9][\dX]{3,4}|[A-E]\d{5}|AAAA|BBBB|CCCC|DDDD|EEEE)( |$)']
pages: ['\bpages?\b', 'table of contents', '页码', '目\s*录']
note_reference: ['[-–—,] ?(see )?notes? \d+\w?\b']
unit_column: ['^units?$', '^(计量)?单位$']
no_value: ['^\(?(n\.?/?[am]\.?|not meaningful|\*+|#|不适用|/|[$%)]|\(\w\))\)?\s*%?$']

# Cells that do, though not in plain digits
nil: ['^[$€£¥]?\s*[-–—−－]{1,3}\s*%?$', '^nil$']
worded_change: ['^(增加|增长|上升|提高|提升|减少|下降|降低).{2,16}$']
