title: {en: "Simulation: {strategies} on {names}", zh: "模拟回测：{names}，{strategies}"}
simulation:
  en: This is a simulation with paper money. No order reached a market, and it is not advice.
  zh: 本结果为模拟资金的仿真，没有任何订单进入市场，也不构成投资建议。
result:
  en: "Simulated from {first} to {last}, {starting} became {final}: a return of {own}, against {held} for buy-and-hold."
  zh: "模拟区间{first}至{last}，{starting}变为{final}，收益率{own}；买入并持有为{held}。"
activity:
  en: "The simulation made {trades} trades, and the risk limits cut or rejected {vetoes} orders."
  zh: "模拟共成交{trades}笔，风控削减或否决了{vetoes}笔订单。"
halted:
  en: "The simulation fell {limit} from its peak on {day}, and could only reduce from then on."
  zh: "模拟组合于{day}自高点回撤达到{limit}，此后只能减仓。"
reconciled: {en: Simulated; every unit of cash and every share is accounted for in the ledger., zh: 模拟结果；现金与股份均已与流水核对一致。}
comma: {en: ", ", zh: 、}
several: {en: "{count} shares", zh: "{count}只股票"}
trend: {en: trend, zh: 趋势策略}
mean-reversion: {en: mean reversion, zh: 均值回归策略}
value: {en: value, zh: 价值策略}

results: {en: Simulated results, zh: 模拟结果}
strategy: {en: Strategy (simulated), zh: 策略（模拟）}
buy_and_hold: {en: Buy-and-hold, zh: 买入并持有}
final: {en: Final value, zh: 期末资产}
total_return: {en: Return, zh: 收益率}
max_drawdown: {en: Maximum drawdown, zh: 最大回撤}
sharpe: {en: Sharpe ratio, zh: 夏普比率}
exposure: {en: Invested on average, zh: 平均仓位}
turnover: {en: Turnover a year, zh: 年换手率}
costs: {en: Commission and duty, zh: 佣金与印花税}
curve: {en: "Simulated value against buy-and-hold: {names}", zh: "模拟资产与买入并持有：{names}"}

trades: {en: Simulated trades, zh: 模拟成交}
vetoes: {en: Vetoes, zh: 风控否决}
vetoes_by_rule: {en: Vetoes by rule, zh: 各规则的否决次数}
first_rows: {en: "{title} (the first {shown} of {count}; the CSV export has all)", zh: "{title}（共{count}条，列出前{shown}条；完整记录见 CSV 导出）"}
trades_columns: {en: Date|Ticker|Side|Shares|Price, zh: 日期|代码|方向|股数|价格}
vetoes_columns: {en: Date|Ticker|Side|Rule|Asked|Allowed, zh: 日期|代码|方向|规则|申请股数|获准股数}
vetoes_by_rule_columns: {en: Rule|Cut|Rejected, zh: 规则|削减|否决}
buy: {en: buy, zh: 买入}
sell: {en: sell, zh: 卖出}
rule_order: {en: "one order at most {order}", zh: "单笔不超过{order}"}
rule_holding: {en: "one holding at most {holding}", zh: "单一持仓不超过{holding}"}
rule_turnover: {en: "turnover at most {turnover} a rebalance", zh: "每次调仓换手不超过{turnover}"}
rule_daily_loss: {en: "no buying after a day's loss of {daily_loss}", zh: "单日亏损{daily_loss}后不得买入"}
rule_drawdown: {en: "only reducing after a {drawdown} drawdown", zh: "回撤{drawdown}后只能减仓"}
rule_cash: {en: no borrowing, zh: 不得透支}
rule_short_sale: {en: no short sales, zh: 不得卖空}
rule_risk_agent: {en: "the risk agent, near a limit", zh: 接近限额时风控员收紧}
rule_fault: {en: the risk check failed, zh: 风控检查出错}

method:
  en: "Decisions are made at a close and fill no earlier than the next session, under the rules of: {venues}. A full holding is {full} of assets, while buy-and-hold is fully invested and pays no costs. Cash earns nothing."
  zh: "收盘后决策，最早下一交易日成交，适用规则：{venues}。单只股票满仓为资产的{full}；买入并持有为全仓且不计成本。现金不计利息。"
in_hindsight:
  en: "Not out-of-sample: a language model took part ({models}), and it may have read about this period."
  zh: "非样本外结果：有语言模型参与（{models}），该模型可能已读到过这段时期的信息。"
own_value:
  en: "Not out-of-sample: the fair value was chosen after this period."
  zh: 非样本外结果：公允价值是在该期间之后设定的。
generated: {en: "The prices are not real: they were generated from seed {seed}.", zh: "价格并非真实行情，由随机种子{seed}生成。"}
generator: {en: "generated prices, seed {seed}", zh: "生成的价格，种子{seed}"}
warming_up:
  en: "{name} has the {rows} days of history that the analyst needs only from {day}; nothing was decided about it before then."
  zh: "{name}自{day}起才有分析所需的{rows}个交易日历史，此前未作决策。"
starts_late:
  en: "{file} has an unexplained jump or a wrong price on {day}, so only later days are simulated."
  zh: "{file}在{day}有无法解释的跳变或错误价格，因此只模拟其后的交易日。"
ends_early: {en: "The stored prices end on {day}, and so does the simulation.", zh: "已存行情截至{day}，模拟也止于该日。"}
closes_only: {en: "{file} has only closes, so orders filled at the next close.", zh: "{file}只有收盘价，因此订单按下一收盘价成交。"}
no_volume: {en: "{file} has no volumes, so no fill was limited by depth.", zh: "{file}没有成交量，因此成交不受深度限制。"}
no_payouts: {en: "{file} shows no dividends, so none were paid.", zh: "{file}不含分红信息，因此未计分红。"}
restated: {en: "The prices in {file} are adjusted by its vendor, so fills are not at prices that were paid.", zh: "{file}为复权价格，因此成交价并非当时的实际价格。"}
idle_days: {en: "{name} has no prices on {count} of the days; nothing filled on them.", zh: "{name}有{count}个交易日没有行情，这些日子没有成交。"}
faults: {en: "A seat failed {count} times and held instead. The first: {fault}", zh: "有{count}次决策出错，均按持有处理。首次为：{fault}"}

no_ticker:
  en: "Name what to simulate, as in: backtest trend on AAPL from 2021 to 2023."
  zh: 请说明要模拟的股票，例如：回测 600519 2019年至2020年 趋势策略。
unknown:
  en: "No prices are stored for {ticker}. Add a CSV or Excel export of them, or check the ticker."
  zh: "库中没有{ticker}的行情。请添加其 CSV 或 Excel 导出文件，或检查代码。"
ambiguous: {en: "{ticker} could be {names}. Give it with its exchange, as in 000001.SZ.", zh: "{ticker}可能指{names}。请带上交易所后缀，如 000001.SZ。"}
not_tradable:
  en: "{ticker} cannot be simulated: it needs the daily prices of a share or ETF listed in the US, the mainland or Hong Kong."
  zh: "无法模拟{ticker}：需要在美国、内地或香港上市的股票或 ETF 的日线行情。"
missing_bars:
  en: "{file} has no bars between {first} and {last}. Add a complete export, or simulate a period on one side of the gap."
  zh: "{file}在{first}至{last}之间缺少行情。请添加完整的导出文件，或只模拟缺口一侧的期间。"
too_short:
  en: "There is too little history of {ticker}: the analyst needs {rows} days, and then two more to trade on. Add earlier prices, or end later."
  zh: "{ticker}的历史数据太少：分析需要{rows}个交易日，之后还需至少两个交易日。请添加更早的行情，或推后结束日期。"
too_soon:
  en: "The price of {ticker} jumps on {day} in {file}, and the analyst needs {rows} comparable days after that. Add a file with adjusted closes, or end later."
  zh: "{file}中{ticker}的价格在{day}跳变，而分析需要其后{rows}个可比的交易日。请添加复权行情，或推后结束日期。"
backwards: {en: The start must be before the end. Check the two dates., zh: 开始日期必须早于结束日期，请检查。}
undated: {en: "Generated prices need a start and an end, at most 50 years apart. Give both.", zh: 生成价格需要开始和结束日期，且相隔不超过50年。}
currencies: {en: "One account cannot hold shares priced in {currencies}. Simulate each market apart.", zh: "一个账户不能同时持有以{currencies}计价的股票。请按市场分别模拟。"}
no_strategy: {en: "There is no strategy called {name}. Choose from: {known}.", zh: "没有名为{name}的策略。可选：{known}。"}
not_understood:
  en: "I cannot apply “{words}” to a backtest. Give tickers, dates, and any of: trend, mean reversion, value."
  zh: "无法将“{words}”用于回测。请给出代码、日期，以及趋势、均值回归、价值中的策略。"

lift_question: {en: "Lift the halt on paper portfolio {name}", zh: "解除模拟组合{name}的暂停"}
lift:
  en: "The simulated portfolio {name} has only been reducing since {halted}, when it fell {limit} from its peak. On {day} it was worth {value}, {drawdown} under that peak."
  zh: "模拟组合{name}于{halted}自高点回撤达到{limit}，此后只能减仓。{day}其资产为{value}，较高点低{drawdown}。"
lift_effect:
  en: Approval lets it buy again from its next session, and counts the next drawdown from its value then.
  zh: 批准后，该组合自下一交易日起可以再次买入，回撤自届时的资产重新计算。
not_halted: {en: "The paper portfolio {name} is not halted, so there is nothing to lift.", zh: "模拟组合{name}未被暂停，无需解除。"}
standing:
  en: "Paper portfolio {name} (simulated): {value} on {day}, {change} since it opened."
  zh: "模拟组合{name}（仿真）：{day}资产为{value}，成立以来{change}。"
one_day: {en: "The period has fewer than two trading days. Choose a longer one.", zh: 该期间不足两个交易日，请选择更长的期间。}
money: {en: "{currency} {amount}", zh: "{amount} {currency}"}
rules_us: {en: US listings, zh: 美股}
rules_hong_kong: {en: "Hong Kong, with lots of 100", zh: 港股（每手按100股）}
rules_mainland: {en: "A-shares (T+1, lots of 100, daily price limits)", zh: A股（T+1、每手100股、涨跌停）}
no_portfolio:
  en: "There is no paper portfolio called {name}. `paper list` shows those that there are."
  zh: "没有名为 {name} 的模拟组合。`paper list` 可列出现有的组合。"
changed_meanwhile: {en: "The paper portfolio {name} changed meanwhile. Try again.", zh: "模拟组合 {name} 刚刚发生了变化。请重试。"}
bad_term:
  en: "The simulation's {term} cannot be used: {why}. Correct it in the request, or in knowledge/paper.yaml."
  zh: "模拟的 {term} 取值无效（{why}）。请在请求或 knowledge/paper.yaml 中更正。"
