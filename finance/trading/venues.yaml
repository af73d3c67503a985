# The rules of each market. Rates are fractions. A list of [first day, value] pairs is a rule that has changed.
# A listing takes the first board whose exchanges and ticker prefixes fit it.
markets:
  mainland:
    currency: CNY
    index: SSE:000300
    tick: 0.01
    lot: 100
    sells_same_day: false  # T+1
    commission: 0.00025
    least_commission: 5
    duty_on_buys: [[1990-01-01, 0.001], [2008-09-19, 0]]
    duty_on_sales: [[1990-01-01, 0.001], [2023-08-28, 0.0005]]
  hong_kong:
    currency: HKD
    index: INDEX:^HSI
    tick: 0.01
    lot: 100  # each issuer sets its own; this is the commonest
    commission: 0.0003
    least_commission: 3
    duty_on_buys: &hong_kong_duty [[1990-01-01, 0.001], [2021-08-01, 0.0013], [2023-11-17, 0.001]]
    duty_on_sales: *hong_kong_duty
  us:
    currency: USD
    index: INDEX:^GSPC
    tick: 0.01
    lot: 1
    commission: 0.0001
    least_commission: 1

boards:
  - name: STAR Market
    market: mainland
    exchanges: [SSE]
    prefixes: ["688", "689"]
    least_buy: 200
    price_limit: [[2019-07-22, 0.2]]
  - name: ChiNext
    market: mainland
    exchanges: [SZSE]
    prefixes: ["30"]
    price_limit: [[2009-10-30, 0.1], [2020-08-24, 0.2]]
  - name: Beijing Stock Exchange
    market: mainland
    exchanges: [BSE]
    price_limit: [[2020-07-27, 0.3]]
  - name: Mainland fund
    market: mainland
    exchanges: [SSE, SZSE]
    prefixes: ["5", "15", "16"]
    tick: 0.001
    duty_on_buys: []
    duty_on_sales: []
    price_limit: [[1996-12-16, 0.1]]
  - name: Open-ended fund
    market: mainland
    exchanges: [FUND]
  - name: Main board
    market: mainland
    exchanges: [SSE, SZSE]
    price_limit: [[1996-12-16, 0.1]]
  - name: Hong Kong
    market: hong_kong
    exchanges: [HKEX]
  - name: United States
    market: us
    exchanges: [NYSE, NASDAQ, null]
