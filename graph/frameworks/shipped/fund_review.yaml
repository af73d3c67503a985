title: {en: "Fund review: {company}, {period}", zh: "基金评价：{company}（{period}）"}
work: funds
triggers:
  - fund | ETF + review | evaluate | assess | analyze | analyse | analysis | due diligence
  - 基金 + 评价 | 点评 | 分析 | 诊断 | 怎么样 | 评估
subject: instruments
named_metrics: narrow
holds_when:
  - en: the index suits the fund's mandate, and the manager has not changed; returns are after running costs and before dealing fees and tax
    zh: 所用指数与基金的投资范围相符，基金经理未更换；收益已扣管理费，未扣申赎费和税
questions:
  - kind: prices
    section: market
    title: {en: Return, zh: 收益}
    weight: 3
    statistics: [return, excess_return, annual_return]
    chart: line
  - kind: prices
    section: market
    title: {en: Risk taken for it, zh: 承担的风险}
    weight: 2
    statistics: [max_drawdown, sharpe, volatility, sortino, calmar, beta, correlation]
    chart: drawdown
  - kind: risk
    title: {en: drawdown, zh: 回撤}
    statistic: max_drawdown
    below: -20
    says: {en: A holder who came in at the top sat through a loss that many would not bear., zh: 高点进入的持有人承受了较难忍受的亏损。}
    action: worth attention
    weight: 1.8
  - kind: risk
    title: {en: closet indexing, zh: 贴近指数}
    statistic: correlation
    above: 0.97
    says: {en: "It moves with the index, so an active fee would pay for little.", zh: 走势与指数几乎一致，若按主动基金收费则不划算。}
    action: keep watching
    weight: 1.5
  - kind: risk
    title: {en: lagging the index, zh: 跑输指数}
    statistic: excess_return
    below: -5
    says: {en: It trailed the market by more than costs explain., zh: 跑输市场的幅度超出费用所能解释。}
    action: needs review
    weight: 2.2
