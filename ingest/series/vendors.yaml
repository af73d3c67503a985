# How vendors head their columns. Case, spaces, punctuation and anything in brackets do not matter.
day: [date, day, time, datetime, timestamp, trade date, trading date, trading day, trade dt, observation date, dates, index,
  month, period, as of date, nav date, datadate, dlycaldt, datum, FSRQ, 日期, 交易日期, 交易日, 时间, 交易时间, 净值日期, 月份, 指标名称]
code: [code, ts code, ticker, symbol, tic, security, instrument, ric, stock code, sec code, wind code, s info windcode, thscode,
  order book id, stkcd, fund code, 代码, 股票代码, 证券代码, 基金代码, 指数代码]
name: [name, company, company name, sec name, security name, stock name, 名称, 简称, 股票名称, 股票简称, 证券名称, 证券简称, 基金名称, 基金简称, 指数名称]
currency: [currency, ccy, crncy, 币种, 货币]

values:
  open: [open, open price, opening price, px open, s dq open, opnprc, prcod, 开盘, 开盘价, 今开, 开盘点位, 开盘指数]
  high: [high, high price, px high, s dq high, hiprc, prchd, 最高, 最高价, 最高点位, 最高指数]
  low: [low, low price, px low, s dq low, loprc, prcld, 最低, 最低价, 最低点位, 最低指数]
  close: [close, close/last, close price, closing price, last, last price, px last, trdprc 1, s dq close, clsprc, prccd,
    收盘, 收盘价, 收盘点位, 收盘指数, 收市价]
  adjusted: [adj close, adjusted close, adjusted, close adj, adj close price, adjusted closing price, s dq adjclose, close qfq, close hfq,
    tot return index gross dvds, 复权收盘价, 前复权收盘价, 后复权收盘价, 复权价, adj nav, 复权单位净值, 复权净值]
  previous: [pre close, prev close, previous close, s dq preclose, 前收盘, 前收盘价, 昨收, 昨收价, 昨收盘]
  change: [pct chg, pct change, p change, change %, "% change", "chg %", change percent, chg pct 1d, s dq pctchange, JZZZL,
    涨跌幅, 涨幅, 日涨跌幅, 日增长率, 净值增长率]
  accumulated: [accum nav, accumulated nav, acc nav, nav acc, LJJZ, 累计净值, 累计单位净值]
  volume: [volume, vol, px volume, share volume, s dq volume, acvol uns, dnshrtrd, cshtrd, 成交量, 成交股数, 总手]
  amount: [amount, amt, money, total turnover, s dq amount, dnvaltrd, 成交额, 成交金额, 金额]
  # The rest stand for the close, and say what kind of series it is.
  unit_value: [nav, unit nav, net asset value, nav per share, fund net asset val, DWJZ, 单位净值, 净值]
  reading: [value, obs value, level, 数值, 今值]
  price: [price, 价格]  # also a column of a trade list, so it needs an open beside it, or to stand alone
  factor: [adj factor, adjustment factor, s dq adjfactor, 复权因子]

# Words in a heading, a title or the file's name.
lots: [手, lots]
lot_columns: [vol, s dq volume]  # on mainland listings; "Vol." with its point is in shares
multiples: {万: 10000, 亿: 100000000, 百万: 1000000, 千: 1000, k: 1000, m: 1000000, b: 1000000000}
restated: [前复权, 后复权, qfq, hfq]
rates: [rate, yield, spread, "%", percent, 率, 同比, 环比]
macro_exports: [observation date, 指标名称]
no_value: ["", ".", "-", "--", "---", "—", "–", "null", none, nan, na, n/a, "#n/a", "#n/a n/a", "#value!", nd, 停牌, 暂无数据]

# What follows a ticker, and the exchange that it means. Empty: a mainland code, whose digits tell.
suffixes: {US: US, O: US, OQ: US, "N": US, UW: US, UN: US, UQ: US, XSHG: SSE, XSHE: SZSE, CSI: SSE, CH: "", CG: SSE, CS: SZSE, HK: HKEX,
  INDEX: INDEX, GI: INDEX, HI: INDEX, L: LSE, LN: LSE, T: TSE, JP: TSE, DE: XETRA, GY: XETRA, PA: EURONEXT, FP: EURONEXT, AS: EURONEXT,
  TO: TSX, AX: ASX, KS: KRX, TW: TWSE, NS: NSE, SW: SIX}
prefixes: {SSE: ["6", "5", "90"], SZSE: ["00", "30", "15", "16", "20", "399"], BSE: ["43", "83", "87", "92"]}

# Words of a file's name or title that are no part of the instrument's.
noise: [historical, history, historicaldata, historicalprices, historicalquotes, data, dataset, price, prices, pricehistory, quote, quotes, stock, stocks,
  share, shares, daily, weekly, monthly, day, d, w, m, us, export, exported, download, copy, of, for, from, to, the, and, final, new, old, raw, clean,
  sample, test, file, table, sheet, book, output, input, result, csv, xlsx, ohlc, ohlcv, kline, bars, close, adj, adjusted, nav, fund, series, chart, max,
  qfq, hfq, bfq, yahoo, stooq, nasdaq, wind, choice, bloomberg, tushare, akshare, baostock, fred, fredgraph, macrotrends, untitled, report, source,
  历史行情, 历史数据, 历史净值, 行情数据, 交易数据, 日行情, 行情, 数据, 股价, 股票, 日线, 日k线, 日k, k线, 前复权, 后复权, 不复权, 净值, 基金, 导出, 副本, 每日, 工作簿]
