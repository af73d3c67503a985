source: {en: "Source: {names}", zh: "资料来源：{names}"}
more_sources: {en: "{names} and {count} more", zh: "{names}等（另有{count}份）"}
comma: {en: ", ", zh: "、"}
right_axis: {en: "{name} (right)", zh: "{name}（右轴）"}
two_units: {en: "{left}; right axis: {right}", zh: "{left}；右轴：{right}"}
unit: {en: "{unit}", zh: "单位：{unit}"}
of_company: {en: "{company}: {metric}", zh: "{company}{metric}"}

money: {en: "{currency} {scale}", zh: "{scale}{currency}"}
per_share: {en: "{currency} per share", zh: "{currency}/股"}
percent: {en: per cent, zh: "%"}
points: {en: percentage points, zh: 个百分点}
multiple: {en: times, zh: 倍}
days: {en: days, zh: 天}
shares: {en: "{scale} shares", zh: "{scale}股"}
number: {en: "{scale}", zh: "{scale}"}

average: {en: "{days}-day average", zh: "{days}日均线"}
weekly: {en: "{unit}; weekly candles", zh: "{unit}；周K线"}
monthly: {en: "{unit}; monthly candles", zh: "{unit}；月K线"}
daily: {en: "{unit}; daily candles", zh: "{unit}；日K线"}
volume: {en: "Volume, {unit}", zh: "成交量（{unit}）"}
drawdown: {en: "Drawdown, %", zh: "回撤（%）"}
day: {en: "{day.day} {month} {day:%y}", zh: "{day:%Y-%m-%d}"}
month: {en: "{month} {day.year}", zh: "{day:%Y-%m}"}
year: {en: "{day.year}", zh: "{day.year}"}
