# How people ask about prices. Case, hyphens and plurals do not matter, and the longest phrase wins.

# These can only be about a market.
sure:
  return: [stock return, share return, price return, share price return, stock price return, total return, total shareholder return, TSR,
    cumulative return, holding period return, stock performance, share performance, price performance, price appreciation,
    涨跌幅, 累计涨幅, 区间涨幅, 区间收益, 区间收益率, 累计收益率, 总回报, 总回报率, 总收益率, 股价表现, 净值增长率, 股票收益率, 持有期收益率]
  annual_return: [annualized return, annualised return, annualized total return, annualised total return, compound annual return,
    average annual return, 年化收益率, 年化收益, 年化回报, 年化回报率, 年化涨幅]
  excess_return: [excess return, abnormal return, relative return, 超额收益, 超额收益率, 超额回报]
  volatility: [annualized volatility, annualised volatility, annualized vol, annualised vol, annual volatility, ann vol, realized volatility,
    realised volatility, realized vol, realised vol, historical volatility, annualized daily volatility, annualised daily volatility,
    standard deviation of returns, standard deviation of daily returns, annualized standard deviation, annualised standard deviation,
    年化波动率, 年化波动, 历史波动率, 年化标准差]
  sharpe: [Sharpe, Sharpe ratio, risk adjusted return, 夏普, 夏普比率, 夏普比, 夏普率, 夏普指数, 夏普值]
  sortino: [Sortino, Sortino ratio, 索提诺, 索提诺比率, 索丁诺比率, 索蒂诺比率]
  calmar: [Calmar, Calmar ratio, 卡玛比率, 卡尔玛比率]
  max_drawdown: [max drawdown, maximum drawdown, max draw down, worst drawdown, largest drawdown, biggest drawdown, deepest drawdown, MDD,
    max DD, maxdd, peak to trough, peak to trough decline, peak to trough drop, peak to trough fall, peak to trough loss,
    最大回撤, 最大回撤率, 最大回撤幅度, 回撤]
  moving_average: [moving average, simple moving average, 均线, 移动平均, 移动平均线, 移动均线]
  level: [stock price, share price, closing price, close price, last close, last price, latest close, closing level, index level,
    股价, 收盘价, 收盘点位, 单位净值, 基金净值, 最新价]
  open: [opening price, open price, 开盘价]
  high: [intraday high, 最高价]
  low: [intraday low, 最低价]
  highest_close: [highest close, highest closing price, closing high, peak close, 最高收盘价]
  lowest_close: [lowest close, lowest closing price, closing low, 最低收盘价]
  volume: [trading volume, traded volume, shares traded, 成交量]
  average_volume: [average daily volume, average trading volume, average daily trading volume, ADV, 日均成交量, 平均成交量]

# These are about a market where the instrument has a series, and the request names nothing else that they could be about.
likely:
  return: [return, returned, rate of return, annual return, 收益率, 回报, 回报率, 涨幅, 跌幅, 涨跌, 涨了多少, 跌了多少]
  excess_return: [outperform, outperformed, outperformance, underperform, underperformed, 跑赢, 跑输]
  volatility: [volatility, vol, volatile, how risky, riskier, swing, 震荡幅度, standard deviation, stdev, 波动率, 波动, 波动性]
  max_drawdown: [drawdown, draw down, from peak, from a peak, from its peak, from the peak, from its high, 最大跌幅]
  beta: [beta, beta coefficient, β, 贝塔, 贝塔系数, 贝塔值, β系数, β值]
  correlation: [correlation, correlated, corr, correlation coefficient, 相关性, 相关系数]
  moving_average: [MA, SMA, DMA]
  level: [price, close, closed, closing, trade at, traded at, trading at, NAV, net asset value, unit value, 净值, 收盘, 收于, 点位, 价格]
  yoy: [inflation, inflation rate, 通胀, 通胀率, 通货膨胀率]

# These say what is wanted of a price or a reading. Said of a company alone, they are about its business.
vague:
  return: [change, changed, move, moved, gain, gained, rise, rose, risen, fall, fell, fallen, drop, dropped, decline, declined, lose, lost, loss,
    up, down, rally, rallied, climb, climbed, increase, increased, decrease, decreased, grow, grew, growth, appreciate, appreciated,
    perform, performed, performance, fare, do, made, make, did better, did worse, did best, do better, percentage change, percent change, "% change",
    涨, 跌, 上涨, 下跌, 表现, 收益, 赚, 亏, 变动, 变化, 增长, 增长率, 业绩]
  annual_return: [CAGR, compound annual growth rate, 年化, 复合增长率]
  average_level: [average, mean, avg, 平均, 均价, 均值]
  highest_close: [highest, high, peak, maximum, max, 最高, 高点, 最高点]
  lowest_close: [lowest, low, trough, bottom, minimum, min, 最低, 低点, 最低点]
  volume: [volume]
  yoy: [yoy, y/y, year over year, year on year, annual rate, from a year earlier, from a year ago, vs a year earlier, 12 month change, 同比]
  mom: [mom, m/m, month over month, month on month, qoq, quarter over quarter, quarter on quarter, from the previous month, 环比]

marks:
  market: [holding, holder, 持有, stock, share, shares of, ticker, index, fund, ETF, 股票, 指数, 基金, A股, 美股, 港股, 行情]
  candles: [candlestick, candle, candlestick chart, candle chart, OHLC, K line, K线, K线图, 蜡烛图, 日K, 日K线]
  drawdown: [drawdown chart, underwater chart, underwater curve, 回撤图, 回撤曲线]
  line: [price chart, stock chart, price history, 股价走势, 股价走势图, 净值走势, 净值曲线]
  # Each stands for the stored macro series that has it in its name.
  indicator: [CPI, consumer price index, consumer price, PPI, PCE, GDP, PMI, M1, M2, unemployment rate, unemployment, 失业率]
  risk_free: [risk free, risk free rate, riskfree, riskless rate, rf, r_f, cash rate, hurdle rate, target return, MAR, T bill, T bill rate, 无风险利率, 无风险收益率, 无风险]
  zero: [zero, 零]
  with_dividends: [dividends reinvested, dividend reinvestment, reinvested dividends, reinvesting dividends, including dividends, incl dividends,
    dividends included, with dividends, dividend adjusted, adjusted close, adjusted closing price, adj close, adjusted price,
    including distributions, including payouts, 复权, 前复权, 后复权, 含分红, 考虑分红, 包含分红, 含股息, 分红再投资, 红利再投资]
  without_dividends: [excluding dividends, ex dividends, without dividends, before dividends, not including dividends, price only, unadjusted,
    不复权, 不含分红, 不考虑分红, 未复权]
  logarithmic: [log return, logarithmic return, daily log return, 对数收益率, 对数收益]
  weekly: [weekly, weekly return, weekly data, 周收益率, 周度, 周频]
  monthly: [monthly, monthly return, monthly data, 月收益率, 月度, 月频]
  since: [since, 以来, 至今]
  this_year: [YTD, so far, year to date, this year, so far this year, 今年, 今年以来, 年初至今, 年初以来, 年内]
  last_year: [last year, 去年]
  all_time: [all time, since inception, since launch, since listing, since IPO, ever, full history, whole history, entire history, 成立以来, 上市以来, 有史以来, 历史]
  each: [each year, by year, per year, year by year, every year, each quarter, by quarter, 每年, 各年, 逐年, 历年, 分别, 各季度]
  # These change the answer in ways that are not computed. A number that ignored them would be wrong.
  beyond: [alpha, information ratio, Treynor, tracking error, value at risk, VaR, RSI, MACD, EMA, exponential, exponentially weighted, Bollinger, VWAP, rolling,
    downside deviation, downside volatility, daily volatility, monthly volatility, weekly volatility, not annualized, not annualised, unannualized,
    average daily return, mean daily return, average monthly return, average return, median, duration, how long, how many days, recover, recovery,
    best day, worst day, best month, worst month, best year, worst year, single day, excluding, except, inflation adjusted, adjusted for inflation,
    real return, real terms, real GDP, after tax, after fees, hedged, portfolio, core, accumulated NAV, spring, summer, autumn, winter,
    January, February, March, April, June, July, August, September, October, November, December,
    阿尔法, 信息比率, 跟踪误差, 指数移动平均, 滚动, 日波动率, 日均收益率, 中位数, 修复, 多少天, 单日, 剔除, 扣除, 组合, 核心, 累计净值, 定投, 几倍]
  # With these a price is not one that the market has set.
  elsewhere: [price target, target price, expected volatility, implied volatility, expected return, exercise price, strike price, grant date, fair value, repurchase,
    repurchased, buyback, offering price, purchase price, selling price, price paid, return to shareholders, returned to shareholders, credit facility, revolver,
    目标价, 隐含波动率, 回购, 发行价, 出厂价, 批价, 售价]
  filler: [last trading day, final trading day, year end, 最后一个交易日, 百分之多少, daily, daily return, simple return, simple daily return, annualized, annualised, calendar, calendar year, CY, trading, coefficient, benchmark, market, "the market",
    rate, percent, percentage, worth, finish, finished, end, over, window, sample, investor, terms, whole, entire, given,
    reading, print, headline, stand at, assuming, assume, with volume, and volume, 基准, 为基准, 计, 幅度, 日收益率, 日度, 大盘, 一年, 整个, 整年, 区间, 这只, 只, 到过, 过, 曾, 达到, 曾经, where, reach, reached, hit, exactly, roughly]

# "the last three years", "52-week", "近六个月", "20日".
counts: {one: 1, a: 1, two: 2, three: 3, four: 4, five: 5, six: 6, nine: 9, ten: 10, twelve: 12, 一: 1, 两: 2, 二: 2, 三: 3, 四: 4, 五: 5, 六: 6, 九: 9, 十: 10, 十二: 12, 半: 0.5}
lengths:
  rows: [trading day, session, 个交易日, 交易日]
  days: [day, d, 日, 天]
  weeks: [week, wk, 周, 个星期]
  months: [month, mo, 个月]
  years: [year, yr, "y", 年]
recent: [the last, the past, the trailing, last, past, trailing, recent, 最近, 过去, 近]
