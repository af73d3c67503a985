# Periods. {year} is the company's own label.
FY: {en: "FY{year}", zh: "{year}{year_word}"}
Q1: {en: "Q1 FY{year}", zh: "{year}{year_word}第一季度"}
Q2: {en: "Q2 FY{year}", zh: "{year}{year_word}第二季度"}
Q3: {en: "Q3 FY{year}", zh: "{year}{year_word}第三季度"}
Q4: {en: "Q4 FY{year}", zh: "{year}{year_word}第四季度"}
H1: {en: "H1 FY{year}", zh: "{year}{year_word}上半年"}
H2: {en: "H2 FY{year}", zh: "{year}{year_word}下半年"}
9M: {en: "9M FY{year}", zh: "{year}{year_word}前三季度"}
calendar_year: {en: "", zh: 年}
fiscal_year: {en: "", zh: 财年}
close: {en: "the end of {label}", zh: "{label}末"}
day: {en: "{day.day} {month} {day.year}", zh: "{day.year}年{day.month}月{day.day}日"}
month: {en: "{month} {day.year}", zh: "{day.year}年{day.month}月"}
undated: {en: an unstated date, zh: 未注明日期}
span: {en: "{start} to {end}", zh: "{start}至{end}"}
trailing: {en: "TTM to {end}", zh: "截至{end}的12个月"}
dated: {en: "{label} ({length} ended {end})", zh: "{label}（截至{end}）"}
length_3: {en: quarter, zh: 季度}
length_6: {en: six months, zh: 半年}
length_9: {en: nine months, zh: 九个月}
length_12: {en: year, zh: 年度}

# Quantities.
percent: {en: "{number}%", zh: "{number}%"}
points: {en: "{number} percentage points", zh: "{number}个百分点"}
multiple: {en: "{number}x", zh: "{number}倍"}
days: {en: "{number} days", zh: "{number}天"}
shares: {en: "{number} shares", zh: "{number}股"}
number: {en: "{number}", zh: "{number}"}
money: {en: "{currency}{number}", zh: "{number}{currency}"}
per_share: {en: "{currency}{number} per share", zh: "{number}{currency}/股"}
