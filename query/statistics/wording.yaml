# Names
return: {en: return, zh: 涨跌幅}
total_return: {en: total return, zh: 收益率（含分红）}
price_return: {en: price return, zh: 涨跌幅}
change: {en: change, zh: 变动}
annual_return: {en: annualised return, zh: 年化收益率}
excess_return: {en: "return in excess of {benchmark}", zh: "相对{benchmark}的超额收益"}
volatility: {en: annualised volatility, zh: 年化波动率}
sharpe: {en: Sharpe ratio, zh: 夏普比率}
sortino: {en: Sortino ratio, zh: 索提诺比率}
calmar: {en: Calmar ratio, zh: 卡玛比率}
max_drawdown: {en: maximum drawdown, zh: 最大回撤}
beta: {en: "beta against {benchmark}", zh: "相对{benchmark}的贝塔"}
correlation: {en: "correlation with {benchmark}", zh: "与{benchmark}的相关系数"}
level: {en: "{value}", zh: "{value}"}
average_level: {en: "average {value}", zh: "平均{value}"}
moving_average: {en: "{window}-{row} moving average", zh: "{window}{row}均线"}
high: {en: intraday high, zh: 盘中最高价}
low: {en: intraday low, zh: 盘中最低价}
highest_close: {en: "highest {value}", zh: "最高{value}"}
lowest_close: {en: "lowest {value}", zh: "最低{value}"}
open: {en: opening price, zh: 开盘价}
volume: {en: trading volume, zh: 成交量}
average_volume: {en: average trading volume, zh: 平均成交量}
yoy: {en: year-on-year change, zh: 同比变动}
mom: {en: change on the previous reading, zh: 环比变动}

value_share: {en: closing price, zh: 收盘价}
value_index: {en: closing level, zh: 收盘点位}
value_fund: {en: unit value, zh: 单位净值}
value_macro: {en: reading, zh: 数值}
value_rate: {en: reading, zh: 数值}
daily: {en: daily, zh: 日}
weekly: {en: weekly, zh: 周}
monthly: {en: monthly, zh: 月}
quarterly: {en: quarterly, zh: 季度}
row_daily: {en: day, zh: 日}
row_weekly: {en: week, zh: 周}
row_monthly: {en: month, zh: 月}
row_quarterly: {en: quarter, zh: 季}
simple: {en: simple, zh: 简单}
logarithmic: {en: log, zh: 对数}

# Definitions
how_return: {en: the last value against the base, zh: 期末值相对基期值的变动}
how_annual_return: {en: "the yearly rate that compounds from the base to the last value", zh: 基期值至期末值的年复合增长率}
how_excess_return: {en: "its return less the benchmark's", zh: 自身收益率减基准收益率}
how_volatility: {en: "deviation of {count} {kind} {sampling} returns ({conventions})", zh: "{count}个{kind}{sampling}收益率的标准差（{conventions}）"}
how_sharpe:
  en: "mean excess return over the deviation of {count} {kind} {sampling} returns ({conventions}, risk-free rate {risk_free}%)"
  zh: "{count}个{kind}{sampling}收益率的平均超额收益除以标准差（{conventions}，无风险利率{risk_free}%）"
how_sortino:
  en: "mean excess return over the downside deviation of {count} {kind} {sampling} returns ({per_year} {row}s a year, risk-free rate {risk_free}%)"
  zh: "{count}个{kind}{sampling}收益率的平均超额收益除以下行标准差（每年按{per_year}{row}计，无风险利率{risk_free}%）"
how_calmar: {en: annualised return over the maximum drawdown, zh: 年化收益率除以最大回撤}
how_max_drawdown: {en: "the deepest fall from a peak, {peak} to {trough}", zh: "自高点的最大跌幅，{peak}至{trough}"}
how_beta:
  en: "covariance over the benchmark's variance, of {count} {kind} {sampling} returns on dates that both have"
  zh: "双方共有日期上{count}个{kind}{sampling}收益率的协方差除以基准的方差"
how_correlation:
  en: "Pearson's coefficient of {count} {kind} {sampling} returns on dates that both have"
  zh: "双方共有日期上{count}个{kind}{sampling}收益率的皮尔逊相关系数"
how_average_level: {en: "the mean of {rows} rows", zh: "{rows}行的平均值"}
how_moving_average: {en: "the simple mean of {rows} rows", zh: "{rows}行的简单平均"}
how_extreme: {en: "reached on {day}", zh: "出现于{day}"}
how_volume: {en: the sum of shares traded, zh: 成交股数之和}
how_average_volume: {en: "the mean of shares traded in {rows} rows", zh: "{rows}行成交股数的平均值"}
how_yoy: {en: "the reading against that of a year before", zh: 相对一年前数值的变动}
how_mom: {en: "the reading against the one before it", zh: 相对上一期数值的变动}
conventions: {en: "sample deviation, {per_year} {row}s a year", zh: "样本标准差，每年按{per_year}{row}计"}
definition: {en: "{how}; {data}", zh: "{how}；{data}"}
on_day: {en: "{files}, {last}", zh: "{files}，{last}"}
over_days: {en: "{files}, {first} to {last}", zh: "{files}，{first}至{last}"}
from_base: {en: "{files}, from the base on {first} to {last}", zh: "{files}，以{first}为基期，至{last}"}
from_reference: {en: "{files}, from the previous close shown on {first} to {last}", zh: "{files}，以{first}的前收盘价为基期，至{last}"}
and: {en: " and ", zh: 与}

adjusted: {en: "adjusted closes in {file}", zh: "{file}的复权收盘价"}
reinvested: {en: "closes in {file} with dividends reinvested at its reference prices", zh: "{file}的收盘价（按前收盘价复权，含分红）"}
fund: {en: "unit values in {file} with payouts reinvested", zh: "{file}的单位净值（分红再投资）"}
restated: {en: "closes in {file} as its vendor adjusted them", zh: "{file}中经数据商复权的收盘价"}
traded: {en: "closes in {file} with no dividends added", zh: "{file}的收盘价（未加回现金分红）"}
level_values: {en: "values in {file}", zh: "{file}的数值"}

# Notes
rebased: {en: "Values before {day} are divided by {factor} for a split, bonus issue or conversion.", zh: "因拆分、送转或份额折算，{day}之前的数值已除以{factor}。"}
large_move:
  en: "The large move on {day} in {file} is taken to be the market's. If it was a split, bonus issue or spin-off, add closes adjusted for it."
  zh: "{file}中{day}的大幅涨跌按市场波动处理。若实为拆股、送转或分拆，请添加复权行情。"
redated:
  en: "{file} has the day and the month swapped in {count} of its dates. They were put back."
  zh: "{file}中有{count}个日期的月、日颠倒，已予更正。"
not_as_paid: {en: "{file} shows these prices adjusted for later splits or dividends, not as they were paid.", zh: "{file}中的这些价格已按其后的拆股或分红复权，并非当时的成交价。"}
late_base: {en: "{file} has no close before {day}, so that day is the base.", zh: "{file}没有{day}之前的收盘价，因此以该日为基期。"}
pause: {en: "{file} has no rows between {first} and {last}.", zh: "{file}在{first}至{last}之间没有数据。"}
latest: {en: "The latest stored row is for {day}.", zh: "已存数据的最新日期为{day}。"}
no_dividends: {en: "{file} does not show dividends, so none are added.", zh: "{file}不含分红信息，因此未加回分红。"}
one_file: {en: "Only {file} was used: files of different vendors are never joined.", zh: "仅使用{file}：不同数据商的文件不作拼接。"}
last_reading: {en: "This is the period's last reading, not its average.", zh: 此为期内最后一期数值，而非期内平均。}

# Gaps
no_series:
  en: "No prices are stored for {company}. Add a CSV or Excel export of them."
  zh: "库中没有{company}的行情数据。请添加其行情的 CSV 或 Excel 导出文件。"
no_benchmark:
  en: "No benchmark is stored for {company}. Add the prices of its market's index, or name a benchmark that is stored."
  zh: "库中没有{company}的比较基准。请添加所在市场指数的行情，或指定一个已存的基准。"
not_covered:
  en: "No one file of {company} covers {asked}. Stored: {held}. Ask about dates within a file, or add one that covers these."
  zh: "没有单个文件覆盖{company}在{asked}的数据。已存：{held}。请询问文件范围内的日期，或添加覆盖该期间的文件。"
held: {en: "{first} to {last}", zh: "{first}至{last}"}
period_asked: {en: the period asked for, zh: 所问期间}
comma: {en: "; ", zh: ；}
split:
  en: "The price of {company} jumps on {day} as it would at a split, bonus issue or spin-off, and {file} gives no factor. Add a file with adjusted closes and volumes, or ask about dates on one side of that day."
  zh: "{company}的价格在{day}出现类似拆股、送转或分拆的跳变，而{file}没有该日的复权信息。请添加含成交量的复权行情，或只询问该日一侧的期间。"
unit:
  en: "The values of {company} change a hundredfold or more on {day} (line {line} of {file}), as when pence and pounds are mixed. Add a file that keeps to one unit."
  zh: "{company}的数值在{day}（{file}第{line}行）跳变百倍或以上，疑为单位不一致。请添加单位统一的文件。"
misprint:
  en: "A price of {company} for {day} (line {line} of {file}) is far out of line with those around it, and looks like an error. Correct it and add the file again, or ask about other dates."
  zh: "{company}在{day}的价格（{file}第{line}行）与前后数据明显不符，疑为错误数据。请更正后重新添加，或询问其他日期。"
swapped:
  en: "Some dates of {company} in {file} have the day and the month swapped, first on line {line}, which was read as {day}. Export the file again with dates as YYYY-MM-DD, and add that."
  zh: "{file}中{company}的部分日期月、日颠倒，首见于第{line}行（被读作{day}）。请以 YYYY-MM-DD 格式重新导出并添加。"
shares_changed:
  en: "The shares of {company} were split or otherwise changed on {day}, going by {file}, so the price and the filing's figures are not of the same share. Add a filing from after that day, or ask about an earlier period."
  zh: "据{file}，{company}在{day}发生拆股、送转或类似变动，股价与财报数据的股本口径不一致。请添加该日之后的财报，或询问更早的期间。"
too_few:
  en: "The period has too few rows of {company} for this statistic. Ask about a longer one."
  zh: "该期间内{company}的数据太少，无法计算此指标。请询问更长的期间。"
no_column:
  en: "The stored series of {company} lacks the column for this. Add an export with open, high, low and volume."
  zh: "{company}的已存数据缺少所需的列。请添加含开盘价、最高价、最低价和成交量的导出文件。"
meaningless:
  en: "This statistic has no meaning for {company} in that period. Ask for its level or its change."
  zh: "此指标对{company}在该期间没有意义。请询问其数值或变动。"
unread:
  en: "I cannot apply “{words}” to the prices of {company}. Name the dates, and ask for return, volatility, Sharpe, Sortino, drawdown, beta, correlation, a moving average or a price."
  zh: "无法将“{words}”用于{company}的行情计算。请写明日期，并询问收益率、波动率、夏普比率、索提诺比率、回撤、贝塔、相关系数、均线或价格。"
