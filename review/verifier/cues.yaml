# Beside spending, where "improved" means fell.
lower_is_better: [dio, dso, operating_cycle, cash_conversion_cycle, cost_ratio, sga_to_revenue, selling_to_revenue, admin_to_revenue,
  finance_to_revenue, period_expense_ratio, efficiency_ratio, debt_to_equity, debt_to_assets, debt_to_capital, liabilities_to_assets,
  liabilities_to_equity, debt_to_ebitda, net_debt_to_ebitda, total_debt, net_debt, npl_ratio, combined_ratio, loss_ratio, effective_tax_rate]

# Analysts define these in several ways, so a figure near the stored one may be right by another definition.
many_definitions: [roe, roa, roic, ebitda, ebitda_margin, free_cash_flow, fcf_margin, total_debt, net_debt, debt_to_equity, debt_to_assets,
  debt_to_capital, debt_to_ebitda, net_debt_to_ebitda, interest_coverage, quick_ratio, asset_turnover, inventory_turnover, equity_multiplier,
  dio, dso, dpo, cash_conversion_cycle, cash_conversion, payout_ratio, book_value_per_share,
  retained_earnings]

# And a model's tables group these in their own way.
regrouped: [depreciation_amortization, capex, operating_expenses]

# What "a profit" or "a loss" is of: a line that the sentence states, or else the company's own. The bottom lines mean only themselves.
results: [net_income, net_income_attributable, net_income_common, net_income_recurring, income_continuing, pretax_income, operating_income,
  ebit, ebitda, eps, eps_basic, eps_diluted, operating_cash_flow, free_cash_flow]
bottom_lines: [net_income, net_income_attributable, net_income_common, net_income_recurring, eps, eps_basic, eps_diluted]
profit_alone: [net_income, net_income_attributable, operating_income]

# A part with one of these in its name gathers small ones, so it outranks none.
remainders: [other, rest of, international, foreign, overseas, 其他, 其它]

# Patterns of trade advice.
advice:
  - \b(?:recommend\w*|advis\w+|suggest\w*|urge\w*|should|ought to|must|time to|consider|worth|we would|we'd)\b(?:\W+\w+){0,3}?\W+(?:buy|sell|short|accumulat|dump|offload)(?:e|ing|ping)?\b(?![- ](?:back|side|term|expense|and|general|price|cost))
  - (?:^|[.;:!,]\s*(?:so |and |then )?)(?:buy|sell|short|accumulate|dump|avoid)\b(?![- ](?:back|side|term|through|of|interest))
  - \b(?:go|going) (?:long|short)\b|\btake profits?\b|\bbuying opportunity\b|\b(?:add to|trim|exit|reduce|increase|build|open|close) (?:the|your|our|a) (?:position|holding)s?\b
  - (?:建议|推荐|应当?|应该|可以?|不妨|值得|逢低|逢高|立即|果断)[^，。；]{0,6}(?:买入|卖出|增持|减持|加仓|减仓|建仓|清仓|抄底|止损|止盈|做多|做空|抛售|吸纳)
  - ^(?:买入|卖出|增持|减持)
# Patterns of a rating, which is advice unless it is told as its author's.
ratings:
  - \b(?:a|an|strong|at|to|rated?|rating:?|reiterate\w*|maintain\w*)\s+["“]?(?:strong )?(?:overweight|underweight|outperform rating|underperform rating)\b
  - \b(?:a|strong|rated?|rating:?|rating of|reiterate\w*|maintain\w*|(?:up|down)grade\w* to)\s+["“]?(?:buy|sell|hold)\b(?![- ](?:back|side|off|out|on))
  - \b(?:buy|sell|hold|overweight|underweight)["”]?\s+(?:rating|recommendation|signal)\b
  - (?:维持|给予|上调至|下调至)[^，。；]{0,6}(?:买入|卖出|增持|减持|加仓|减仓|建仓|清仓|抄底|止损|止盈|做多|做空|抛售|吸纳)
  - (?:买入|卖出|增持|减持|持有|推荐)["”」]?\s*评级|强烈推荐
grades: [buy, sell, hold, overweight, underweight, outperform, underperform, 买入, 卖出, 增持, 减持, 持有, 推荐]
# Where a word of trading only describes a thing: "short maturities", "Sell orders have doubled".
not_advice:
  - \bshort[- ](?:maturit|tenor|dated|duration \w+s\b|end\b|rates?\b|sellers?\b|supply|lead times?|cycle|run\b)
  - (?:^|(?<=[.;:,] ))(?:buy|sell|short)(?= (?!(?:the|an?|it|them|th[eio]se?|that|now)\b)(?-i:[a-z])(?:(?!\b(?:because|as|while|if|when|since|that|which|before|after|until|on|so|they|it|we|you)\b)[\w -]){1,50} (?:are|were|have|tend)\b)

# Words that show what a part of a note is for.
roles:
  risk: [risk, risks, downside, threat, uncertainty, headwind, 风险, 不及预期, 不确定性]
  conclusion: [conclusion, in conclusion, in summary, bottom line, we believe, we think, we expect, we conclude, our view, therefore, recommendation,
    rating, price target, target price, valuation, thesis, 结论, 我们认为, 投资建议, 评级, 目标价, 综上, 盈利预测, 看好]

# The sign that each of the writer's verbs gives the rate after it.
verbs: {grew: 1, rose: 1, fell: -1, 增长: 1, 上升: 1, 下降: -1}
