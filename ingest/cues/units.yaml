# Where a unit is stated, and which rows are not amounts of money.

# In a caption
unit_note:
  - '[(（][^()（）\d]*(thousands?|millions?|billions?|000|[千万亿][美港]?元)[^()（）]*[)）]'
  - '\b((\S{1,12} )?(dollars|amounts|\$) )?(are )?in (\S{1,12} of )?(thousands|millions|billions)\b[^.:;]*'
  - '(金额)?单位\s*(均?为|[:：])[^，。;；)）]*'

# For the whole document
throughout:
  - '\btabular\b'
  - '\ball (dollar )?amounts\b'
  - '\bunless (otherwise )?(noted|stated|indicated|specified)'
  - '\bin (the )?tables\b'
  - '除(特别|另有)(注明|说明)'

# In a row label
states_unit:
  - '[(（][^()（）]*([%％$£€¥]|thousand|million|billion|percent|days|times|[元股倍天])[^()（）]*[)）]'
  - '\bin (thousands|millions|billions)\b.*'
  - '%\s*$'
  - '^%'
  - '[$£€](m|bn|.?000)\b'
  - '单位.*'

# Kinds of row
per_share:
  - '\bper[- ](\w+ ){0,3}(share|ads|unit)\b'
  - '\b[de]ps\b'
  - '(exercise|share|stock|grant|closing|sales?) price'
  - 'grant[- ]date fair value'
  - '元\s*[/／]\s*股'
  - 每股
hundredths: ['\b(pence|cents?)\b', '\(p\)', '(^|\s)[p¢]$', 港仙, 美分]
share_count:
  - '^shares used\b'
  - '\b(number of|average)\b.*\b(shares|options|units|rsus|awards|securities)\b'
  - '^(\w+ ){0,2}(shares|options|rsus)( outstanding| issued| used\b.*)?\W*$'
  - 股数|股份数|持股数量
# "Common stock | Shares" beside "Amount". Alone, "Common shares" may head what they are worth.
share_column: ['\b(shares|(options?|units|rights|awards) number)( outstanding| issued)?( \([^()]*\))?$']
worth_column: ['\b(amount|cost|par value|price|fair value)( per share)?( \([^()]*\))?$']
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

# A Chinese table whose bare numbers may be shares
shareholding: [股东, 持股, 股份, 股票]
