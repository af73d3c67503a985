revenue:
  names: {en: revenue, zh: 营业收入}
  divisible: true
  labels: [revenues, net revenues, operating revenues, net operating revenues, revenues and other income, sales and revenues,
    net sales and revenues, net sales, sales, sales revenue, net sales revenue, turnover, group revenue, revenues net of interest expense,
    sales net of returns and allowances, sales to customers, sales and other operating revenues, operating revenue net, revenue from contracts with customers,
    营业收入, 销售收入, 收入, 营收, 营业额, 收入总额, 主营收入]
  tags: [Revenues, RevenueFromContractWithCustomerExcludingAssessedTax, RevenueFromContractWithCustomerIncludingAssessedTax,
    SalesRevenueNet, RevenuesNetOfInterestExpense, Revenue]
  otherwise: total_operating_revenue
total_operating_revenue:
  names: {en: total operating revenue, zh: 营业总收入}
  divisible: true
  labels: [营业总收入]
  otherwise: revenue
main_business_revenue:
  names: {en: main business revenue, zh: 主营业务收入}
  divisible: true
  labels: [主营业务收入]
cost_of_revenue:
  names: {en: cost of revenue, zh: 营业成本}
  divisible: true
  spending: true
  labels: [cost of revenue, cost of sales, cost of goods sold, cost of products sold, cost of goods and services sold,
    cost of net revenue, cost of merchandise sold, merchandise costs, cost of products and services, cost of goods, cogs,
    cost of sales including*, cost of*sold excluding*amortization*, cost of sales excluding*,
    收入成本, 营业成本, 销售成本]
  tags: [CostOfRevenue, CostOfGoodsAndServicesSold, CostOfGoodsSold, CostOfSales]
gross_profit:
  names: {en: gross profit, zh: 毛利}
  divisible: true
  labels: [gross profit, gross margin, 毛利, 毛利润, 毛利额]
  tags: [GrossProfit]
research_and_development:
  names: {en: research and development expense, zh: 研发费用}
  spending: true
  labels: [research and development, research and development expenses, research development and related expenses,
    research development and engineering expenses, research development and engineering, product development, r&d, r&d expense, 研发费用]
  tags: [ResearchAndDevelopmentExpense]
selling_general_administrative:
  names: {en: "selling, general and administrative expense", zh: 销售及管理费用}
  spending: true
  labels: [selling general and administrative expenses, selling general and administrative, sg&a, sg&a expenses,
    marketing general and administrative, selling and administrative expenses, selling and administrative,
    selling marketing and administrative expenses, marketing administration and research costs,
    selling*administrative expenses, selling*general and administrative, 销售及管理费用]
  tags: [SellingGeneralAndAdministrativeExpense]
selling_expense:
  names: {en: sales and marketing expense, zh: 销售费用}
  spending: true
  labels: [sales and marketing, sales and marketing expenses, selling and marketing, selling and marketing expenses,
    selling expenses, selling, selling and distribution expenses, distribution costs, marketing and sales, 销售费用]
  tags: [SellingAndMarketingExpense, SellingExpense]
administrative_expense:
  names: {en: general and administrative expense, zh: 管理费用}
  spending: true
  labels: [general and administrative, general and administrative expenses, administrative expenses, 管理费用]
  tags: [GeneralAndAdministrativeExpense, AdministrativeExpense]
advertising_expense:
  names: {en: advertising expense, zh: 广告费}
  spending: true
  labels: [advertising expenses, advertising costs, advertising, 广告费, 广告宣传费]
  tags: [AdvertisingExpense]
restructuring:
  names: {en: restructuring charges, zh: 重组费用}
  spending: true
  labels: [restructuring, restructuring charges, restructuring expenses, restructuring costs, restructuring and related expenses,
    restructuring and impairment charges, restructuring and other charges, restructuring and other special charges, 重组费用]
  tags: [RestructuringCharges]
goodwill_impairment:
  names: {en: goodwill impairment, zh: 商誉减值损失}
  spending: true
  also: [cash_flow]
  labels: [goodwill impairment, impairment of goodwill, goodwill impairment losses, goodwill impairment charges,
    goodwill impairment expense, 商誉减值损失]
  tags: [GoodwillImpairmentLoss]
asset_impairment:
  names: {en: asset impairment, zh: 资产减值损失}
  labels: [asset impairment, asset impairment charges, impairment charges, impairment of assets, 资产减值损失]
  tags: [AssetImpairmentCharges]
taxes_and_surcharges:
  names: {en: taxes and surcharges, zh: 税金及附加}
  spending: true
  labels: [taxes and surcharges, 税金及附加, 营业税金及附加]
operating_expenses:
  names: {en: operating expenses, zh: 营业费用}
  spending: true
  labels: [operating expenses, operating costs, 营业费用, 经营费用]
  tags: [OperatingExpenses]
total_costs:
  names: {en: total costs and expenses, zh: 营业总成本}
  spending: true
  labels: [costs and expenses, operating costs and expenses, total expenses, 营业总成本, 营业支出]
  tags: [CostsAndExpenses]
operating_income:
  names: {en: operating income, zh: 营业利润}
  divisible: true
  labels: [operating income, income from operations, profit from operating activities, results from operating activities, 营业利润, 经营利润]
  tags: [OperatingIncomeLoss, ProfitLossFromOperatingActivities]
interest_expense:
  names: {en: interest expense, zh: 利息费用}
  spending: true
  labels: [interest expense, interest expense net of amounts capitalized, interest and debt expense, finance costs, 利息费用, 利息支出]
  tags: [InterestExpense, InterestExpenseNonoperating, FinanceCosts]
  otherwise: net_interest_expense
net_interest_expense:
  names: {en: net interest expense, zh: 净利息支出}
  spending: true
  labels: [net interest expense, net interest expense and other, net finance costs]
interest_income:
  names: {en: interest income, zh: 利息收入}
  labels: [interest income, finance income, interest and dividend income, 利息收入]
  tags: [InvestmentIncomeInterest, InterestAndDividendIncomeOperating, FinanceIncome]
finance_expense:
  names: {en: net finance expense, zh: 财务费用}
  labels: [财务费用]
investment_income:
  names: {en: investment income, zh: 投资收益}
  labels: [net investment income, investment income, 投资收益]
  tags: [NetInvestmentIncome]
equity_method_income:
  names: {en: income from equity-method investments, zh: 对联营企业和合营企业的投资收益}
  labels: [equity income, equity in earnings of affiliated companies, equity in earnings of unconsolidated*,
    income from unconsolidated affiliates, share of profit of associates*, 对联营企业和合营企业的投资收益]
  tags: [IncomeLossFromEquityMethodInvestments]
other_income:
  names: {en: "other income, net", zh: 其他收益}
  labels: [other income, other non operating income, 其他收益]
  tags: [OtherNonoperatingIncomeExpense, NonoperatingIncomeExpense]
non_operating_income:
  names: {en: non-operating income, zh: 营业外收入}
  labels: [营业外收入]
non_operating_expense:
  names: {en: non-operating expense, zh: 营业外支出}
  spending: true
  labels: [营业外支出]
pretax_income:
  names: {en: income before tax, zh: 利润总额}
  divisible: true
  labels: [income before income taxes, income before taxes, income before provision for income taxes, income before income tax expense,
    income before income tax provision, income before income tax benefit, pretax income, pre tax income,
    income from continuing operations before*tax*, income before*income tax*, income before taxes on income, 利润总额, 税前利润]
  unless: [interest, depreciation, foreign, domestic, comprehensive, discontinued]
  tags: [IncomeLossFromContinuingOperationsBeforeIncomeTaxesExtraordinaryItemsNoncontrollingInterest,
    IncomeLossFromContinuingOperationsBeforeIncomeTaxesMinorityInterestAndIncomeLossFromEquityMethodInvestments, ProfitLossBeforeTax]
income_tax:
  names: {en: income tax expense, zh: 所得税费用}
  spending: true
  labels: [provision for income taxes, income tax expense, income tax provision, benefit for income taxes, benefit from income taxes,
    provision from income taxes, income tax benefit, income taxes, taxation, tax expense, taxes on income, provision for taxes on income,
    federal and foreign income taxes, income taxes from continuing operations, 所得税费用, 所得税]
  tags: [IncomeTaxExpenseBenefit, IncomeTaxExpenseContinuingOperations]
income_continuing:
  names: {en: income from continuing operations, zh: 持续经营净利润}
  also: [cash_flow]
  labels: [income from continuing operations, net income from continuing operations, profit for the year from continuing operations, 持续经营净利润]
  tags: [IncomeLossFromContinuingOperations, ProfitLossFromContinuingOperations]
income_discontinued:
  names: {en: income from discontinued operations, zh: 终止经营净利润}
  labels: [income from discontinued operations, net income from discontinued operations, 终止经营净利润]
  tags: [IncomeLossFromDiscontinuedOperationsNetOfTax]
net_income:
  names: {en: net income, zh: 净利润}
  divisible: true
  also: [cash_flow]
  labels: [net income including noncontrolling interests, net income including non controlling interests, net income before noncontrolling interests,
    net income including*noncontrolling interests,
    net income, profit for the year, profit for the period, profit after tax, net profit after tax, net profit for the year,
    profit for the financial year, 净利润, 年度利润, 年度盈利, 年内溢利, 期内利润]
  tags: [ProfitLoss]
  otherwise: net_income_attributable
net_income_noncontrolling:
  names: {en: net income attributable to non-controlling interests, zh: 少数股东损益}
  labels: [net income attributable to noncontrolling interests, net income attributable to non controlling interests,
    income attributable to noncontrolling interests, 少数股东损益]
  under: {attributable to: [noncontrolling interests, non controlling interests]}
  tags: [NetIncomeLossAttributableToNoncontrollingInterest, ProfitLossAttributableToNoncontrollingInterests]
net_income_attributable:
  names: {en: net income attributable to shareholders, zh: 归母净利润}
  also: [cash_flow]
  labels: [net income attributable to*, profit attributable to*, profit for the year attributable to*, profit for the period attributable to*,
    归属于上市公司股东的净利润, 归属于母公司股东的净利润, 归属于母公司所有者的净利润, 归属于母公司的净利润, 归属母公司净利润,
    归属母公司股东净利润, 归属于母公司净利润, 归属于本行股东的净利润, 归母净利润, 归母净利,
    本公司权益持有人应占盈利, 本公司拥有人应占溢利]
  under: {attributable to: [owners of the*, equity holders of the*, shareholders of the*]}
  unless: [noncontrolling, non controlling, per, participating, preferred, diluted, basic, continuing, discontinued, excluding, margin,
    as a, percent, comprehensive, adjusted, before, redeemable, common]
  tags: [NetIncomeLoss, ProfitLossAttributableToOwnersOfParent]
  otherwise: net_income
net_income_common:
  names: {en: net income attributable to common shareholders, zh: 归属于普通股股东的净利润}
  labels: [net income attributable to*common*, net income available to*common*, net income applicable to common*,
    归属于*普通股股东的净利润]
  unless: [per, diluted, continuing, discontinued, excluding, adjusted, 扣除]
  tags: [NetIncomeLossAvailableToCommonStockholdersBasic]
  otherwise: net_income_attributable
net_income_recurring:
  names: {en: net income excluding non-recurring items, zh: 扣非归母净利润}
  labels: [归属于上市公司股东的扣除非经常性损益的净利润, 归属于上市公司股东的扣除非经常性损益后的净利润, 扣除非经常性损益后*净利润,
    扣非归母净利润, 扣非净利润, 扣非后归母净利润]
comprehensive_income:
  names: {en: comprehensive income, zh: 综合收益总额}
  labels: [comprehensive income, comprehensive income for the year, comprehensive income including noncontrolling interest, 综合收益总额]
  tags: [ComprehensiveIncomeNetOfTaxIncludingPortionAttributableToNoncontrollingInterest, ComprehensiveIncomeNetOfTax, ComprehensiveIncome]
other_comprehensive_income:
  names: {en: other comprehensive income, zh: 其他综合收益的税后净额}
  labels: [other comprehensive income, 其他综合收益的税后净额]
  tags: [OtherComprehensiveIncomeLossNetOfTax, OtherComprehensiveIncomeLossNetOfTaxPortionAttributableToParent]
eps_diluted:
  names: {en: diluted earnings per share, zh: 稀释每股收益}
  dimension: per_share
  labels: [diluted earnings per share, "*diluted*income*per*share*", "*income*per*share*diluted*", "*income*per diluted*share*",
    "*income*per*share*assuming dilution", 稀释每股收益]
  under:
    per*share: [diluted, basic and diluted, assuming dilution, diluted net income, "*diluted"]
    diluted*per*share: [net income, net income attributable to*, total]
    diluted: [net income*per*share, earnings per*share]
    per*share*diluted: [net income, net income attributable to*, total]
    每股收益: [稀释]
  unless: &not_eps [weighted, average, number, used, continuing, discontinued, dividend, effect, impact, growth, change, comput, calculat,
    excluded, antidilutive, anti dilutive, denominator, numerator, outstanding, noncontrolling, book, 扣除]
  tags: [EarningsPerShareDiluted, DilutedEarningsLossPerShare]
eps_basic:
  names: {en: basic earnings per share, zh: 基本每股收益}
  dimension: per_share
  labels: [basic earnings per share, "*basic*income*per*share*", "*income*per*share*basic*", "*income*per basic*share*", 基本每股收益]
  under:
    per*share: [basic, basic net income, "*basic"]
    basic*per*share: [net income, net income attributable to*, total]
    basic: [net income*per*share, earnings per*share]
    per*share*basic: [net income, net income attributable to*, total]
    每股收益: [基本]
  unless: *not_eps
  tags: [EarningsPerShareBasic, BasicEarningsLossPerShare]
eps:
  names: {en: earnings per share, zh: 每股收益}
  dimension: per_share
  labels: [earnings per share, net income per share, net income per common share, earnings per common share, 每股收益, 摊薄每股收益, 每股收益 EPS, EPS 摊薄]
  otherwise: eps_diluted
shares_diluted:
  names: {en: weighted average diluted shares, zh: 稀释加权平均股数}
  dimension: shares
  labels: ["*average*shares*diluted*", "*diluted*average*shares*", "*average*diluted*shares*", "*average*shares*assuming dilution",
    shares used*diluted*, diluted shares, diluted shares outstanding]
  under: {average*share: [diluted, basic and diluted, assuming dilution], shares used: [diluted, basic and diluted], shares outstanding: [diluted],
    diluted: [weighted average*shares*]}
  unless: [effect, excluded, antidilutive, anti dilutive, price]
  tags: [WeightedAverageNumberOfDilutedSharesOutstanding]
shares_basic:
  names: {en: weighted average basic shares, zh: 加权平均股数}
  dimension: shares
  labels: ["*average*shares*basic*", "*basic*average*shares*", "*average*basic*shares*", shares used*basic*, basic shares,
    weighted average shares outstanding, weighted average common shares outstanding, average shares outstanding, 发行在外普通股的加权平均数]
  under: {average*share: [basic], shares used: [basic], shares outstanding: [basic], basic: [weighted average*shares*]}
  unless: [effect, excluded, price]
  tags: [WeightedAverageNumberOfSharesOutstandingBasic]
dividends_per_share:
  names: {en: dividends per share, zh: 每股股利}
  dimension: per_share
  labels: [dividends per share, "*dividends declared per*share", "*dividends paid per*share", "*dividends per*share", 每股股利, 每股派息, 每股分红]
  under: {per*share: [dividends, cash dividends, dividends declared, cash dividends declared, cash dividends paid]}
  unless: [preferred]
  tags: [CommonStockDividendsPerShareDeclared, CommonStockDividendsPerShareCashPaid]

# Banks
net_interest_income:
  names: {en: net interest income, zh: 利息净收入}
  divisible: true
  labels: [net interest income, 利息净收入, 净利息收入]
  tags: [InterestIncomeExpenseNet]
noninterest_income:
  names: {en: non-interest income, zh: 非利息收入}
  divisible: true
  labels: [noninterest revenue, noninterest income, non interest income, 非利息收入, 非利息净收入]
  tags: [NoninterestIncome]
noninterest_expense:
  names: {en: non-interest expense, zh: 业务及管理费}
  divisible: true
  spending: true
  labels: [noninterest expense, non interest expense, 业务及管理费]
  tags: [NoninterestExpense]
fee_income:
  names: {en: net fee and commission income, zh: 手续费及佣金净收入}
  labels: [net fee and commission income, net fee income, 手续费及佣金净收入]
credit_loss_provision:
  names: {en: provision for credit losses, zh: 信用减值损失}
  also: [cash_flow]
  labels: [provision for credit losses, provision for loan losses, credit impairment losses, 信用减值损失]
  tags: [ProvisionForLoanLeaseAndOtherLosses, ProvisionForLoanAndLeaseLosses]

# Insurers
premiums:
  names: {en: premiums earned, zh: 已赚保费}
  divisible: true
  labels: [net premiums earned, premiums earned, earned premiums, premiums, 已赚保费]
  tags: [PremiumsEarnedNet]
premiums_written:
  names: {en: premiums written, zh: 保险业务收入}
  labels: [net premiums written, net written premiums, 保险业务收入, 原保险保费收入]
  tags: [PremiumsWrittenNet]
insurance_revenue:
  names: {en: insurance revenue, zh: 保险服务收入}
  labels: [insurance revenue, 保险服务收入]
  tags: [InsuranceRevenue]
claims_expense:
  names: {en: claims and benefits, zh: 赔付支出}
  spending: true
  labels: [benefit costs, medical costs, losses and loss adjustment expenses, policyholder benefits and claims,
    claims and claim adjustment expenses, 赔付支出, 赔付支出净额]
  tags: [PolicyholderBenefitsAndClaimsIncurredNet]
