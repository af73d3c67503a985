# Periods that are named from the document's own, and fragments of periods in headers.

year_to_date: ['年初[至到]本?报告期期?末', 本年累计, 'current year to date']
closing_before: ['上年同期期?末', '上期期?末']
opening: ['上年?度?年?末', '本?[期年]初', 上年底]
closing: ['本?(报告)?[期年]{1,2}末']
before: ['[上去]年同期', '上[期年]度?', '^(prior|previous) (year|period)$']
current: ['本?报告期内?', '本[期年]度?', '^current (year|period)$']
ordinal: ['^(first|second|third|fourth|1st|2nd|3rd|4th)\W*(\(\w\))?$']
to_date: ['\bytd\b', '\byear[- ]to[- ]date\b']
quarterly: ['\bquarterly\b', '\bby quarter\b', '单季|分季']
ended: ['\bended\b']

# After a year that is part of the name of a debt
after_a_loans_year: ['^ (?-i:((Senior|Convertible|Secured|Unsecured|Subordinated) )*(Notes(?! \d)|Bonds|Debentures|Term Loan|Credit Facility))\b']
