# Formulas over the keys of line items and of other formulas. docs/extending.md describes the fields and functions.

# Profit and margins
gross_profit:
  en: [gross profit]
  zh: [毛利, 毛利润, 毛利额]
  expression: revenue - cost_of_revenue
  prefer_printed: true
  not_for_banks: true
operating_expenses:
  en: [operating expenses]
  zh: [营业费用]
  expression: gross_profit - operating_income
  prefer_printed: true
  not_for_banks: true
gross_margin:
  en: [gross margin, gross profit margin, gross margin percentage, gross margin rate, GM, GPM]
  zh: [毛利率, 销售毛利率, 综合毛利率]
  expression: percent(gross_profit / revenue)
  not_for_banks: true
operating_margin:
  en: [operating margin, operating income margin, operating profit margin, op margin, EBIT margin, OPM, return on sales]
  zh: [营业利润率, 经营利润率]
  expression: percent(operating_income / revenue)
pretax_margin:
  en: [pre-tax margin, pretax margin, pretax profit margin, PBT margin]
  zh: [税前利润率]
  expression: percent(pretax_income / revenue)
net_margin:
  en: [net margin, net profit margin, net income margin, profit margin, NPM]
  zh: [净利率, 净利润率, 销售净利率]
  expression: percent(net_income / revenue)
attributable_margin:
  en: [attributable net margin]
  zh: [归母净利率, 归母净利润率]
  expression: percent(net_income_attributable / revenue)
recurring_margin:
  en: [net margin excluding non-recurring items]
  zh: [扣非净利率, 扣非净利润率, 扣非归母净利率]
  expression: percent(net_income_recurring / revenue)
ebit:
  en: [EBIT, earnings before interest and taxes, earnings before interest and tax]
  zh: [息税前利润]
  expression: either(operating_income, pretax_income + interest_expense)
  not_for_banks: true
depreciation_amortization:
  en: [depreciation and amortisation]
  zh: [折旧与摊销]
  expression: either(depreciation + amortization, depreciation)
  prefer_printed: true
ebitda:
  en: [EBITDA]
  zh: [息税折旧摊销前利润]
  expression: ebit + depreciation_amortization
  non_gaap: true
  not_for_banks: true
ebitda_margin:
  en: [EBITDA margin]
  zh: [EBITDA利润率, EBITDA率]
  expression: percent(ebitda / revenue)
  not_for_banks: true
effective_tax_rate:
  en: [effective tax rate, effective income tax rate, tax rate, ETR]
  zh: [实际税率, 有效税率, 实际所得税率, 所得税率]
  expression: percent(income_tax / pretax_income)
nopat:
  en: [NOPAT, net operating profit after tax]
  zh: [税后净营业利润]
  expression: ebit * (1 - effective_tax_rate)

# Costs against revenue
cost_ratio:
  en: [cost of sales ratio, COGS ratio]
  zh: [营业成本率]
  expression: percent(cost_of_revenue / revenue)
  not_for_banks: true
rd_to_revenue:
  en: [R&D intensity, R&D ratio]
  zh: [研发费用率, 研发费率]
  expression: percent(research_and_development / revenue)
sga_to_revenue:
  en: [SG&A ratio, SG&A rate]
  zh: [销售及管理费用率]
  expression: percent(either(selling_general_administrative, selling_expense + administrative_expense) / revenue)
selling_to_revenue:
  en: [selling expense ratio]
  zh: [销售费用率, 销售费率]
  expression: percent(selling_expense / revenue)
admin_to_revenue:
  en: [administrative expense ratio, G&A ratio]
  zh: [管理费用率, 管理费率]
  expression: percent(administrative_expense / revenue)
finance_to_revenue:
  en: [finance expense ratio]
  zh: [财务费用率]
  expression: percent(finance_expense / revenue)
period_expenses:
  en: [selling administrative and finance expenses]
  zh: [三费, 三项费用]
  expression: selling_expense + administrative_expense + finance_expense
period_expense_ratio:
  en: [period expense ratio]
  zh: [期间费用率]
  expression: percent((selling_expense + administrative_expense + optional(research_and_development)
    + finance_expense) / revenue)
efficiency_ratio:
  en: [efficiency ratio, overhead ratio, cost to income ratio, cost income ratio]
  zh: [成本收入比]
  expression: percent(noninterest_expense / revenue)
  prefer_printed: true

# Returns. Net margin x asset turnover x equity multiplier is DuPont's return on equity.
roe:
  en: [return on equity, ROE, return on average equity, return on shareholders' equity, return on common equity]
  zh: [净资产收益率, 股东权益回报率, 净资产回报率]
  expression: percent(net_income_attributable / average(equity_attributable))
  prefer_printed: true
roa:
  en: [return on assets, ROA, return on average assets, return on total assets]
  zh: [总资产收益率, 总资产回报率, 总资产净利率, 资产回报率]
  expression: percent(net_income / average(total_assets))
  prefer_printed: true
roic:
  en: [return on invested capital, ROIC]
  zh: [投入资本回报率]
  expression: percent(nopat / average(invested_capital))
  not_for_banks: true
roce:
  en: [return on capital employed, ROCE]
  zh: [已动用资本回报率]
  expression: percent(ebit / average(total_assets - current_liabilities))
  not_for_banks: true
invested_capital:
  en: [invested capital]
  zh: [投入资本]
  expression: total_equity + total_debt - cash
equity_multiplier:
  en: [equity multiplier, financial leverage, assets to equity]
  zh: [权益乘数]
  expression: average(total_assets) / average(total_equity)
dupont_roe:
  en: [DuPont return on equity, DuPont ROE]
  zh: [杜邦净资产收益率, 杜邦ROE]
  expression: net_margin * asset_turnover * equity_multiplier

# Liquidity
current_ratio:
  en: [current ratio, working capital ratio]
  zh: [流动比率]
  expression: current_assets / current_liabilities
  not_for_banks: true
cash_and_investments:
  en: [cash and short-term investments]
  zh: [现金及短期投资]
  expression: cash + short_term_investments
  prefer_printed: true
quick_assets:
  en: [quick assets]
  zh: [速动资产]
  expression: cash + optional(short_term_investments) + receivables
  not_for_banks: true
quick_ratio:
  en: [quick ratio, acid test ratio, acid test]
  zh: [速动比率]
  expression: quick_assets / current_liabilities
  not_for_banks: true
cash_ratio:
  en: [cash ratio]
  zh: [现金比率]
  expression: (cash + optional(short_term_investments)) / current_liabilities
  not_for_banks: true
working_capital:
  en: [working capital, net working capital, NWC]
  zh: [营运资本, 营运资金, 净营运资本]
  expression: current_assets - current_liabilities
  not_for_banks: true
operating_cash_flow_ratio:
  en: [operating cash flow ratio]
  zh: [现金流动负债比]
  expression: operating_cash_flow / current_liabilities
  not_for_banks: true

# Leverage
total_liabilities:
  en: [total liabilities]
  zh: [总负债]
  expression: total_assets - total_equity
  prefer_printed: true
total_debt:
  en: [total debt, debt, gross debt, total borrowings, interest-bearing debt]
  zh: [有息负债, 有息债务, 总债务]
  expression: optional(short_term_debt) + optional(commercial_paper) + optional(current_long_term_debt) + long_term_debt
    + optional(bonds_payable)
  prefer_printed: true
long_term_borrowings:
  en: [long-term debt including current portion]
  zh: [含一年内到期部分的长期借款]
  expression: long_term_debt + optional(current_long_term_debt)
net_debt:
  en: [net debt]
  zh: [净负债, 净债务]
  expression: total_debt - (cash + optional(short_term_investments))
  non_gaap: true
  not_for_banks: true
net_cash:
  en: [net cash, net cash position]
  zh: [净现金]
  expression: cash + optional(short_term_investments) - total_debt
  prefer_printed: true
  not_for_banks: true
debt_to_equity:
  en: [debt to equity, debt to equity ratio, D/E, D/E ratio, debt/equity, gearing, gearing ratio]
  zh: [债务股本比, 有息负债权益比]
  expression: total_debt / total_equity
debt_to_assets:
  en: [debt to assets, debt to assets ratio, debt to asset ratio, debt ratio]
  zh: [有息负债率]
  expression: percent(total_debt / total_assets)
debt_to_capital:
  en: [debt to capital, debt to capital ratio, debt to capitalization]
  zh: [债务资本比]
  expression: percent(total_debt / (total_debt + total_equity))
liabilities_to_assets:
  en: [liabilities to assets, liabilities to assets ratio, asset-liability ratio, liability ratio]
  zh: [资产负债率, 负债率]
  expression: percent(total_liabilities / total_assets)
liabilities_to_equity:
  en: [liabilities to equity, liabilities to equity ratio]
  zh: [产权比率]
  expression: total_liabilities / total_equity
equity_ratio:
  en: [equity ratio, equity to assets]
  zh: [股东权益比率]
  expression: percent(total_equity / total_assets)
debt_to_ebitda:
  en: [debt to EBITDA]
  zh: [有息负债与EBITDA之比]
  expression: total_debt / trailing(ebitda)
  not_for_banks: true
net_debt_to_ebitda:
  en: [net debt to EBITDA, net leverage, net leverage ratio]
  zh: [净负债与EBITDA之比]
  expression: net_debt / trailing(ebitda)
  not_for_banks: true
interest_coverage:
  en: [interest coverage, interest coverage ratio, interest cover, times interest earned]
  zh: [利息保障倍数, 利息覆盖倍数, 已获利息倍数]
  expression: ebit / interest_expense
  not_for_banks: true
loans_to_deposits:
  en: [loan to deposit ratio, loans to deposits, LDR]
  zh: [存贷比, 贷存比]
  expression: percent(loans / deposits)

# Turnover and days
asset_turnover:
  en: [asset turnover, asset turnover ratio, total asset turnover]
  zh: [总资产周转率, 资产周转率]
  expression: revenue / average(total_assets)
fixed_asset_turnover:
  en: [fixed asset turnover, fixed asset turnover ratio, PP&E turnover]
  zh: [固定资产周转率]
  expression: revenue / average(ppe)
inventory_turnover:
  en: [inventory turnover, inventory turnover ratio, inventory turns, stock turnover]
  zh: [存货周转率, 存货周转次数]
  expression: cost_of_revenue / average(inventory)
  not_for_banks: true
receivables_turnover:
  en: [receivables turnover, receivables turnover ratio, accounts receivable turnover, AR turnover]
  zh: [应收账款周转率]
  expression: revenue / average(receivables)
  not_for_banks: true
payables_turnover:
  en: [payables turnover, payables turnover ratio, accounts payable turnover, AP turnover]
  zh: [应付账款周转率]
  expression: cost_of_revenue / average(payables)
  not_for_banks: true
dio:
  en: [days inventory outstanding, DIO, days inventory, inventory days, days of inventory, days sales of inventory, DSI]
  zh: [存货周转天数]
  expression: days(period_days * average(inventory) / cost_of_revenue)
  not_for_banks: true
dso:
  en: [days sales outstanding, DSO, receivable days, days receivable, debtor days]
  zh: [应收账款周转天数, 应收周转天数]
  expression: days(period_days * average(receivables) / revenue)
  not_for_banks: true
dpo:
  en: [days payable outstanding, DPO, payable days, days payable, creditor days]
  zh: [应付账款周转天数, 应付周转天数]
  expression: days(period_days * average(payables) / cost_of_revenue)
  not_for_banks: true
operating_cycle:
  en: [operating cycle]
  zh: [营业周期]
  expression: dio + dso
  not_for_banks: true
cash_conversion_cycle:
  en: [cash conversion cycle, CCC, cash cycle]
  zh: [现金转换周期, 现金周期, 净营业周期]
  expression: dio + dso - dpo
  not_for_banks: true
capital_intensity:
  en: [capital intensity, capital intensity ratio]
  zh: [资本密集度]
  expression: total_assets / trailing(revenue)

# Cash flow and payouts
free_cash_flow:
  en: [free cash flow, FCF, free cashflow]
  zh: [自由现金流, 自由现金流量]
  expression: operating_cash_flow - capex
  non_gaap: true
  not_for_banks: true
fcf_margin:
  en: [free cash flow margin, FCF margin]
  zh: [自由现金流率]
  expression: percent(free_cash_flow / revenue)
  not_for_banks: true
cash_conversion:
  en: [cash conversion, cash conversion ratio]
  zh: [净现比, 净利润现金含量]
  expression: percent(operating_cash_flow / net_income)
fcf_conversion:
  en: [free cash flow conversion, FCF conversion]
  zh: [自由现金流转化率]
  expression: percent(free_cash_flow / net_income)
  not_for_banks: true
capex_to_revenue:
  en: [capex intensity, capex ratio]
  zh: [资本开支率, 资本支出率]
  expression: percent(capex / revenue)
shareholder_distributions:
  en: [dividends and buybacks paid, cash returned to shareholders, cash returned, capital returned, capital returned to shareholders, shareholder distributions]
  zh: [分红与回购合计]
  expression: dividends_paid + share_repurchases
payout_ratio:
  en: [payout ratio, dividend payout ratio, dividend payout]
  zh: [股利支付率, 分红率, 派息率]
  expression: percent(dividends_paid / net_income_attributable)
retention_ratio:
  en: [retention ratio, plowback ratio]
  zh: [留存收益率, 利润留存率]
  expression: percent(1 - payout_ratio)
dividend_cover:
  en: [dividend cover, dividend coverage]
  zh: [股利保障倍数]
  expression: net_income_attributable / dividends_paid

# Per share
share_count:
  en: [weighted shares]
  zh: [加权股数]
  expression: either(shares_diluted, shares_basic)
book_value_per_share:
  en: [book value per share, BVPS, net assets per share]
  zh: [每股净资产]
  expression: equity_attributable / either(shares_outstanding, share_count)
  prefer_printed: true
revenue_per_share:
  en: [revenue per share, sales per share]
  zh: [每股营业收入, 每股营收]
  expression: revenue / share_count
cash_flow_per_share:
  en: [operating cash flow per share, cash flow per share]
  zh: [每股经营现金流, 每股经营活动现金流量净额]
  expression: operating_cash_flow / share_count
fcf_per_share:
  en: [free cash flow per share, FCF per share]
  zh: [每股自由现金流]
  expression: free_cash_flow / share_count
revenue_per_employee:
  en: [revenue per employee, sales per employee]
  zh: [人均营收, 人均创收]
  expression: revenue / employees

# Valuation
market_cap:
  en: [market capitalisation, market capitalization, market cap]
  zh: [市值, 总市值]
  expression: price * either(shares_outstanding, share_count)
enterprise_value:
  en: [enterprise value, EV]
  zh: [企业价值]
  expression: market_cap + net_debt + optional(lease_liabilities) + optional(current_lease_liabilities)
    + optional(noncontrolling_interests) + optional(preferred_stock)
  not_for_banks: true
pe:
  en: [price to earnings, price to earnings ratio, price earnings ratio, P/E, P/E ratio, PE, PE ratio, earnings multiple]
  zh: [市盈率]
  expression: price / trailing(either(eps_diluted, eps_basic))
pb:
  en: [price to book, price to book ratio, P/B, P/B ratio, PB]
  zh: [市净率]
  expression: market_cap / equity_attributable
ps:
  en: [price to sales, price to sales ratio, P/S, P/S ratio]
  zh: [市销率]
  expression: market_cap / trailing(revenue)
ev_to_ebitda:
  en: [EV to EBITDA, EV/EBITDA]
  zh: [企业价值倍数]
  expression: enterprise_value / trailing(ebitda)
  not_for_banks: true
fcf_yield:
  en: [free cash flow yield, FCF yield]
  zh: [自由现金流收益率]
  expression: percent(trailing(free_cash_flow) / market_cap)
  not_for_banks: true
dividend_yield:
  en: [dividend yield]
  zh: [股息率]
  expression: percent(trailing(dividends_per_share) / price)
