revenue:
  names: {en: revenue, zh: 营业收入}
  codes: [4000]
  positive: true
  divisible: true
  labels: [revenues, net revenues, operating revenues, net operating revenues, revenues and other income,
    sales and revenues, net sales and revenues, net sales, sales, sales revenue, net sales revenue, turnover,
    group revenue, revenues net of interest expense, sales net of returns and allowances, sales to customers,
    sales and other operating revenues, operating revenue net, revenue from contracts with customers,
    net sales and operating revenues, sales and operating revenues, net sales and other revenues,
    sales and other revenues, operating revenues and other income, revenues and other, net sales to customers,
    net operating sales, sales and service revenues, revenues from operations, revenue from operations,
    revenues from sales and services, operating sales, net sales and other operating revenues, 营业收入, 销售收入,
    收入, 营收, 营业额, 收入总额, 主营收入, 收益, 收入合计, 营业收入总额, 收益总额, 总收入, 营业净收入, 营业收入净额,
    销货收入净额, 净收益]
  tags: [Revenues, Revenue, RevenuesNetOfInterestExpense, RegulatedAndUnregulatedOperatingRevenue,
    RevenueFromContractWithCustomerExcludingAssessedTax, RevenueFromContractWithCustomerIncludingAssessedTax,
    SalesRevenueNet, RevenueFromContractsWithCustomers]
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
  codes: [5000]
  positive: true
  divisible: true
  spending: true
  labels: [cost of revenue, cost of sales, cost of goods sold, cost of products sold, cost of goods and services sold,
    cost of net revenue, cost of merchandise sold, merchandise costs, cost of products and services, cost of goods,
    cogs, cost of sales including*, cost of*sold excluding*amortization*, cost of sales excluding*,
    cost of sales and services, cost of goods and services, cost of products and services sold, cost of net sales,
    cost of operating revenues, cost of sales and operating expenses, cost of sales and related*,
    cost of sales and occupancy*, cost of goods sold and occupancy*, cost of goods sold including*,
    cost of merchandise sold including*, cost of merchandise sales, merchandise costs including*,
    cost of revenue excluding*, cost of goods sold excluding*, cost of sales buying and occupancy*,
    costs of goods sold buying and occupancy, cost of sales and other*expenses, costs applicable to sales,
    direct cost of revenue, cost of services and products, 收入成本, 营业成本, 销售成本, 销货成本, 销售及服务成本]
  tags: [CostOfRevenue, CostOfGoodsAndServicesSold, CostOfGoodsSold, CostOfSales,
    CostOfGoodsAndServiceExcludingDepreciationDepletionAndAmortization]
gross_profit:
  names: {en: gross profit, zh: 毛利}
  codes: [5900]
  at_most: [revenue]
  divisible: true
  labels: [gross profit, gross margin, 毛利, 毛利润, 毛利额, 营业毛利, 毛利毛损, 毛损]
  tags: [GrossProfit]
research_and_development:
  names: {en: research and development expense, zh: 研发费用}
  codes: [6300]
  spending: true
  labels: [research and development, research and development expenses, research development and related expenses,
    research development and engineering expenses, research development and engineering, product development, r&d,
    r&d expense, research and development costs, technology and development, research and engineering,
    engineering research and development, company funded research and development,
    company sponsored research and development*, product development expenses, research and product development,
    research technology and development, research development and engineering costs, 研发费用, 研发开支,
    研究及开发开支, 研发支出费用化, 研究发展费用, 研发成本]
  tags: [ResearchAndDevelopmentExpense, ResearchAndDevelopmentExpenseExcludingAcquiredInProcessCost,
    ResearchAndDevelopmentExpenseSoftwareExcludingAcquiredInProcessCost]
  part_of: [administrative_expense]
selling_general_administrative:
  names: {en: "selling, general and administrative expense", zh: 销售及管理费用}
  spending: true
  labels: [selling general and administrative expenses, selling general and administrative, sg&a, sg&a expenses,
    marketing general and administrative, selling and administrative expenses, selling and administrative,
    selling marketing and administrative expenses, marketing administration and research costs,
    selling*administrative expenses, selling*general and administrative,
    operating selling general and administrative expenses, selling*and administrative,
    selling administrative and general, selling administrative and general expenses, selling*administrative costs,
    selling general administrative and other, selling general administrative and other expenses,
    selling general and administrative expenses including*, selling general and administrative expenses excluding*,
    sales general and administrative, sales general and administrative expenses,
    sales marketing general and administrative, marketing general and administrative expenses,
    marketing selling and administrative, marketing and administrative, marketing and administrative expenses,
    general administrative and selling expenses, operating general and administrative, 销售及管理费用, 销售及行政开支]
  tags: [SellingGeneralAndAdministrativeExpense]
selling_expense:
  names: {en: sales and marketing expense, zh: 销售费用}
  codes: [6100]
  spending: true
  labels: [sales and marketing, sales and marketing expenses, selling and marketing, selling and marketing expenses,
    selling expenses, selling, selling and distribution expenses, distribution costs, marketing and sales,
    marketing and selling, marketing and selling expenses, marketing and sales expenses, selling and distribution,
    selling and distribution costs, s&m, 销售费用, 销售及分销开支, 销售及分销成本, 销售及市场推广开支, 销售及营销开支,
    分销成本, 销售开支, distribution expenses, 推销费用, 销售及分销费用]
  under: {operating expenses: [marketing], costs and expenses: [marketing]}
  tags: [SellingAndMarketingExpense, SellingExpense, SalesAndMarketingExpense, DistributionCosts]
administrative_expense:
  names: {en: general and administrative expense, zh: 管理费用}
  codes: [6200]
  spending: true
  labels: [general and administrative, general and administrative expenses, administrative expenses,
    general and administrative costs, general administrative and other, general administrative and other expenses, g&a,
    管理费用, 行政开支, 一般及行政开支, 行政费用, administration expenses, administrative costs, administration costs,
    一般及行政费用]
  tags: [GeneralAndAdministrativeExpense, AdministrativeExpense]
advertising_expense:
  names: {en: advertising expense, zh: 广告费}
  spending: true
  labels: [advertising expenses, advertising costs, 广告费, 广告宣传费]
  under: {expenses: [advertising]}
  tags: [AdvertisingExpense]
restructuring:
  names: {en: restructuring charges, zh: 重组费用}
  spending: true
  labels: [restructuring, restructuring charges, restructuring expenses, restructuring costs,
    restructuring and related expenses, restructuring and impairment charges, restructuring and other charges,
    restructuring and other special charges, restructuring and related charges, restructuring and related costs,
    restructuring and other, restructuring and other costs, restructuring and asset impairment charges,
    restructuring impairment and other exit costs, restructuring and integration costs, restructuring and exit costs,
    重组费用]
  tags: [RestructuringCharges]
goodwill_impairment:
  names: {en: goodwill impairment, zh: 商誉减值损失}
  spending: true
  also: [cash_flow]
  labels: [goodwill impairment, impairment of goodwill, goodwill impairment losses, goodwill impairment charges,
    goodwill impairment expense, 商誉减值损失]
  tags: [GoodwillImpairmentLoss, ImpairmentLossRecognisedInProfitOrLossGoodwill]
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
  codes: [6000]
  spending: true
  labels: [operating expenses, operating costs, 营业费用, 经营费用, 经营开支]
  tags: [OperatingExpenses]
total_costs:
  names: {en: total costs and expenses, zh: 营业总成本}
  spending: true
  labels: [costs and expenses, operating costs and expenses, total expenses, operating expenses and costs,
    costs and operating expenses, cost of sales and expenses, benefits and expenses, benefits losses and expenses,
    benefits claims and expenses, claims and expenses, costs expenses and other, costs and other deductions,
    营业总成本, 营业支出, 营业总支出]
  tags: [CostsAndExpenses, BenefitsLossesAndExpenses]
operating_income:
  names: {en: operating income, zh: 营业利润}
  codes: [6900]
  at_most: [revenue]
  divisible: true
  labels: [operating income, income from operations, profit from operating activities,
    results from operating activities, operating result, result from operations, operating income from continuing operations,
    earnings from operating activities, 营业利润, 经营利润, 营业利益, 营业净利, 经营业务利润, 经营所得利润]
  tags: [OperatingIncomeLoss, ProfitLossFromOperatingActivities]
interest_expense:
  names: {en: interest expense, zh: 利息费用}
  spending: true
  labels: [interest expense, interest expense net of amounts capitalized, interest and debt expense, finance costs,
    interest expense net of*capitalized*, interest expense less*capitalized*, interest and other debt expense,
    interest and debt expense net, interest charges, interest and financing costs,
    interest and other financial charges, interest and related charges, interest expense on*debt, financing costs,
    finance expenses, interest expense and financing costs, 利息费用, 利息支出, 融资成本, 财务成本, financial expenses,
    融资费用]
  under: {expenses: [interest], other*expenses: [interest]}
  tags: [InterestExpense, InterestExpenseNonoperating, FinanceCosts, InterestExpenseOperating, InterestAndDebtExpense]
  otherwise: net_interest_expense
net_interest_expense:
  names: {en: net interest expense, zh: 净利息支出}
  spending: true
  labels: [net interest expense, net interest expense and other, net finance costs, interest net,
    interest expense and other, interest and other financing expense, interest expense net of interest income]
interest_income:
  names: {en: interest income, zh: 利息收入}
  labels: [interest income, finance income, interest and dividend income, 利息收入, financial income, 财务收入,
    融资收入]
  unless: [net]
  tags: [InvestmentIncomeInterest, InterestAndDividendIncomeOperating, FinanceIncome,
    InterestRevenueCalculatedUsingEffectiveInterestMethod, RevenueFromInterest]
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
    income from unconsolidated affiliates, share of profit of associates*, equity in*earnings of*affiliates,
    equity in*earnings of*investees, equity in*earnings of*ventures, net equity in earnings of affiliates,
    income from equity method investments, income from equity investments, after tax earnings from joint ventures,
    对联营企业和合营企业的投资收益]
  tags: [IncomeLossFromEquityMethodInvestments,
    ShareOfProfitLossOfAssociatesAndJointVenturesAccountedForUsingEquityMethod]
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
  codes: [7900]
  at_most: [revenue]
  divisible: true
  labels: [income before income taxes, income before taxes, income before provision for income taxes,
    income before income tax expense, income before income tax provision, income before income tax benefit,
    pretax income, pre tax income, income from continuing operations before*tax*, income before*income tax*,
    income before taxes on income, income before*taxes on income*, income before*provision for taxes,
    income before taxes and*, pretax income from continuing operations, pre tax income from continuing operations,
    income from operations before*tax*, income of consolidated companies before*tax*, net income before*income tax*,
    net income before taxes, pretax, pbt, 利润总额, 税前利润,
    除税前利润, 除所得税前利润, 税前净利, 继续营业单位税前净利, 所得税前利润]
  unless: [depreciation, foreign, domestic, comprehensive, discontinued, before interest, operations before interest,
    interest expense, interest and tax]
  tags: [IncomeLossFromContinuingOperationsBeforeIncomeTaxesExtraordinaryItemsNoncontrollingInterest,
    IncomeLossFromContinuingOperationsBeforeIncomeTaxesMinorityInterestAndIncomeLossFromEquityMethodInvestments, ProfitLossBeforeTax]
income_tax:
  names: {en: income tax expense, zh: 所得税费用}
  codes: [7950]
  spending: true
  labels: [provision for income taxes, income tax expense, income tax provision, benefit for income taxes,
    benefit from income taxes, provision from income taxes, income tax benefit, income taxes, taxation, tax expense,
    taxes on income, provision for taxes on income, federal and foreign income taxes,
    income taxes from continuing operations, provision for taxes, provision for income taxes on*operations,
    provision for income taxes from*operations, income tax expense from continuing operations,
    income tax expense on continuing operations, income taxes on continuing operations,
    provision for income tax expense, benefit from provision for income taxes, provision for benefit from income taxes,
    applicable income taxes, applicable income tax expense, federal and foreign income tax expense,
    federal income taxes, tax provision, income and mining tax expense, taxes on income from continuing operations,
    provision for federal*income taxes, income tax expense attributable to continuing operations, tax on profit,
    所得税费用, 所得税, 所得税开支, 所得税支出, 税项, income tax credit,
    tax credit, tax charge, income tax charge, 所得税抵免, 税项开支]
  tags: [IncomeTaxExpenseBenefit, IncomeTaxExpenseContinuingOperations]
  unless: [discontinued]
income_continuing:
  names: {en: income from continuing operations, zh: 持续经营净利润}
  also: [cash_flow]
  labels: [income from continuing operations, net income from continuing operations,
    profit for the year from continuing operations,
    income from continuing operations including noncontrolling interests, income from continuing operations after tax,
    持续经营净利润, 持续经营业务溢利]
  tags: [IncomeLossFromContinuingOperations, ProfitLossFromContinuingOperations]
income_discontinued:
  names: {en: income from discontinued operations, zh: 终止经营净利润}
  labels: [income from discontinued operations, net income from discontinued operations,
    gain from discontinued operations, discontinued operations, income from discontinued operations after tax,
    终止经营净利润]
  tags: [IncomeLossFromDiscontinuedOperationsNetOfTax, ProfitLossFromDiscontinuedOperations]
net_income:
  names: {en: net income, zh: 净利润}
  codes: [8200]
  at_most: [revenue]
  divisible: true
  also: [cash_flow]
  labels: [net income including noncontrolling interests,
    net income before noncontrolling interests, net income including*noncontrolling interests, net income,
    profit for the year, profit after tax, net profit after tax, net income before allocation to noncontrolling interests,
    net income before attribution*noncontrolling interests, net income from consolidated operations,
    net income with noncontrolling interests,
    net income of consolidated and affiliated companies, profit of consolidated and affiliated companies,
    profit after income tax, profit after income tax expense, net income after income tax, net result,
    result for the year, 净利润, 本年利润, 本年净利润]
  tags: [ProfitLoss]
  otherwise: net_income_attributable
net_income_noncontrolling:
  names: {en: net income attributable to non-controlling interests, zh: 少数股东损益}
  codes: [8620]
  labels: [net income attributable to noncontrolling interests,
    income attributable to noncontrolling interests, net income attributable to*noncontrolling interests*,
    net income applicable to noncontrolling interests,
    noncontrolling interests in*income*, 少数股东损益, 少数股东的净利润, 归属于少数股东的净利润, 归属于少数股东的损益]
  under: {attributable to: [noncontrolling interests], 应占: &minorities [非控股权益, 非控制性权益, 非控制权益, 少数股东权益],
    归属于: *minorities}
  tags: [NetIncomeLossAttributableToNoncontrollingInterest, ProfitLossAttributableToNoncontrollingInterests]
  unless: [per, comprehensive, discontinued, continuing, 全面, 综合]
net_income_attributable:
  names: {en: net income attributable to shareholders, zh: 归母净利润}
  codes: [8610]
  at_most: [revenue]
  also: [cash_flow]
  labels: [net income attributable to*, profit attributable to*, profit after*tax*attributable to*,
    net income applicable to*, 归属于上市公司股东的净利润,
    归属于母公司股东的净利润, 归属于母公司所有者的净利润, 归属于母公司的净利润, 归属母公司净利润, 归属母公司股东净利润,
    归属于母公司净利润, 归属于本行股东的净利润, 归母净利润, 归母净利, 归母利润,
    本行股东的净利润, 母公司股东的净利润, 归属于本公司股东的净利润, 归属于本公司所有者的净利润,
    本公司*应占利润, 本公司*应占本年利润, 本公司*应占年内利润, 本公司*应占期内利润, 本公司*应占本年度利润, 股东应占利润,
    净利润归属于母公司业主, 净利润归属于本公司业主]
  under: {attributable to: [owners of the*, equity holders of the*, shareholders of the*, members of the*,
    equity shareholders of the*, ordinary shareholders, shareholders],
    应占: &owners [本公司拥有人, 本公司权益持有人, 本公司股东, 母公司拥有人, 本公司权益股东, 本公司业主, 母公司业主], 归属于: *owners}
  unless: [noncontrolling, 全面, 综合, 每股, 持续, 终止, per, participating, preferred, diluted, basic, continuing, discontinued, excluding, margin,
    as a, percent, comprehensive, adjusted, before, redeemable, common]
  tags: [NetIncomeLoss, ProfitLossAttributableToOwnersOfParent]
  otherwise: net_income
net_income_common:
  names: {en: net income attributable to common shareholders, zh: 归属于普通股股东的净利润}
  at_most: [revenue]
  labels: [net income attributable to*common*, net income available to*common*, net income applicable to common*,
    net income for common*, income available to common*, income applicable to common*,
    net income available for common*, net income allocable to*common*,
    net income applicable to*common*, 归属于*普通股股东的净利润]
  unless: [per, diluted, continuing, discontinued, excluding, adjusted, 扣除]
  tags: [NetIncomeLossAvailableToCommonStockholdersBasic, ProfitLossAttributableToOrdinaryEquityHoldersOfParentEntity]
  otherwise: net_income_attributable
net_income_recurring:
  names: {en: net income excluding non-recurring items, zh: 扣非归母净利润}
  labels: [归属于上市公司股东的扣除非经常性损益的净利润, 归属于上市公司股东的扣除非经常性损益后的净利润, 扣除非经常性损益后*净利润,
    扣非归母净利润, 扣非净利润, 扣非后归母净利润]
comprehensive_income:
  names: {en: comprehensive income, zh: 综合收益总额}
  labels: [comprehensive income, comprehensive income for the year,
    comprehensive income including noncontrolling interest, 综合收益总额, 本年全面收益总额, 本年综合损益总额,
    全面收益总额]
  tags: [ComprehensiveIncomeNetOfTaxIncludingPortionAttributableToNoncontrollingInterest, ComprehensiveIncomeNetOfTax, ComprehensiveIncome]
other_comprehensive_income:
  names: {en: other comprehensive income, zh: 其他综合收益的税后净额}
  labels: [other comprehensive income, 其他综合收益的税后净额]
  tags: [OtherComprehensiveIncomeLossNetOfTax, OtherComprehensiveIncomeLossNetOfTaxPortionAttributableToParent,
    OtherComprehensiveIncome]
eps_diluted:
  names: {en: diluted earnings per share, zh: 稀释每股收益}
  codes: [9850]
  dimension: per_share
  labels: [diluted earnings per share, "*diluted*income*per*share*", "*income*per*share*diluted*",
    "*income*per diluted*share*", "*income*per*share*assuming dilution", 稀释每股收益, 基本及稀释每股收益,
    基本和稀释每股收益, 基本稀释每股收益, 每股摊薄盈利, 每股基本及摊薄盈利, 稀释每股盈余]
  under:
    per*share: [diluted, basic and diluted, assuming dilution, diluted net income, "*diluted"]
    diluted*per*share: [net income, net income attributable to*, total]
    diluted: [net income*per*share, earnings per*share]
    per*share*diluted: [net income, net income attributable to*, total]
    每股: [稀释, 摊薄, 基本及摊薄]
  unless: &not_eps [weighted, average, number, used, continuing, discontinued, dividend, effect, impact, growth, change, comput, calculat,
    excluded, antidilutive, anti dilutive, denominator, numerator, outstanding, noncontrolling, book, purpose, 扣除]
  tags: [EarningsPerShareDiluted, DilutedEarningsLossPerShare, EarningsPerShareBasicAndDiluted,
    BasicAndDilutedEarningsLossPerShare]
eps_basic:
  names: {en: basic earnings per share, zh: 基本每股收益}
  codes: [9750]
  dimension: per_share
  labels: [basic earnings per share, "*basic*income*per*share*", "*income*per*share*basic*",
    "*income*per basic*share*", 基本每股收益, 每股基本盈利, 基本每股盈余]
  under:
    per*share: [basic, basic net income, "*basic"]
    basic*per*share: [net income, net income attributable to*, total]
    basic: [net income*per*share, earnings per*share]
    per*share*basic: [net income, net income attributable to*, total]
    每股: [基本]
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
  unless: [effect, excluded, antidilutive, anti dilutive, price, per average]
  tags: [WeightedAverageNumberOfDilutedSharesOutstanding, AdjustedWeightedAverageShares,
    WeightedAverageNumberOfShareOutstandingBasicAndDiluted]
shares_basic:
  names: {en: weighted average basic shares, zh: 加权平均股数}
  dimension: shares
  labels: ["*average*shares*basic*", "*basic*average*shares*", "*average*basic*shares*", shares used*basic*, basic shares,
    weighted average shares outstanding, weighted average common shares outstanding, average shares outstanding, 发行在外普通股的加权平均数]
  under: {average*share: [basic], shares used: [basic], shares outstanding: [basic], basic: [weighted average*shares*]}
  unless: [effect, excluded, price, per average]
  tags: [WeightedAverageNumberOfSharesOutstandingBasic, WeightedAverageShares]
dividends_per_share:
  names: {en: dividends per share, zh: 每股股利}
  dimension: per_share
  labels: [dividends per share, "*dividends declared per*share", "*dividends paid per*share", "*dividends per*share", 每股股利, 每股派息, 每股分红]
  under: {per*share: [dividends, cash dividends, dividends declared, cash dividends declared, cash dividends paid]}
  unless: [preferred]
  tags: [CommonStockDividendsPerShareDeclared, CommonStockDividendsPerShareCashPaid,
    DividendsRecognisedAsDistributionsToOwnersPerShare]

# Banks
net_interest_income:
  names: {en: net interest income, zh: 利息净收入}
  divisible: true
  labels: [net interest income, 利息净收入, 净利息收入, net interest income before*, net interest revenue]
  tags: [InterestIncomeExpenseNet, InterestRevenueExpense]
noninterest_income:
  names: {en: non-interest income, zh: 非利息收入}
  divisible: true
  labels: [noninterest revenue, noninterest income, non interest income, non interest revenues,
    other operating income and fees, 非利息收入, 非利息净收入]
  tags: [NoninterestIncome]
noninterest_expense:
  names: {en: non-interest expense, zh: 业务及管理费}
  divisible: true
  spending: true
  labels: [noninterest expense, non interest expense, 业务及管理费]
  tags: [NoninterestExpense]
fee_income:
  names: {en: net fee and commission income, zh: 手续费及佣金净收入}
  labels: [net fee and commission income, net fee income, 手续费及佣金净收入, 净手续费及佣金收入,
    net commission income, net fees and commissions]
  tags: [FeeAndCommissionIncomeExpense]
credit_loss_provision:
  names: {en: provision for credit losses, zh: 信用减值损失}
  also: [cash_flow]
  labels: [provision for credit losses, provision for loan losses, credit impairment losses,
    provision for loan and lease losses, provision for credit losses on loans, credit loss expense, 信用减值损失,
    loan impairment charges, credit impairment charges]
  tags: [ProvisionForLoanLeaseAndOtherLosses, ProvisionForLoanAndLeaseLosses, ProvisionForLoanLossesExpensed,
    FinancingReceivableExcludingAccruedInterestCreditLossExpenseReversal,
    ImpairmentLossImpairmentGainAndReversalOfImpairmentLossDeterminedInAccordanceWithIFRS9]

# Insurers
premiums:
  names: {en: premiums earned, zh: 已赚保费}
  divisible: true
  labels: [net premiums earned, premiums earned, earned premiums, premiums, premiums earned net, net earned premiums,
    insurance premiums, property and casualty insurance premiums, insurance premiums earned, 已赚保费]
  tags: [PremiumsEarnedNet]
gross_premiums_written:
  names: {en: gross premiums written, zh: 毛承保保费}
  divisible: true
  labels: [gross premiums written, gross written premiums, premiums written gross, gross premiums, 毛承保保费]
  tags: [PremiumsWrittenGross]
premiums_written:
  names: {en: premiums written, zh: 保险业务收入}
  divisible: true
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
    claims and claim adjustment expenses, policyholder benefits, losses and loss expenses, benefits and claims,
    claims and policyholder benefits, insurance losses and loss adjustment expenses, 赔付支出, 赔付支出净额]
  tags: [PolicyholderBenefitsAndClaimsIncurredNet, PolicyholderBenefitsAndClaimsIncurredHealthCare]
