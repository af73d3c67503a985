operating_cash_flow:
  names: {en: operating cash flow, zh: 经营活动产生的现金流量净额}
  labels: [net cash provided by operating activities, net cash*operating activities, cash*by operating activities, cash*from operating activities,
    cash*in operating activities, net cash from operations, cash flow from operations, cash from operations, cash provided by operations,
    net cash provided by operations, operating cash flow, 经营活动产生的现金流量净额, 经营活动现金流量净额, 经营活动现金流, 经营活动现金流量, 经营性现金流, 经营性现金流净额]
  under: {cash*by: [operating activities], cash*in: [operating activities], cash flow: [operating activities]}
  unless: &not_a_total [discontinued, continuing, adjustment, reconcil, before, lease, excluding, other, paid, change]
  tags: [NetCashProvidedByUsedInOperatingActivities, CashFlowsFromUsedInOperatingActivities]
  otherwise: operating_cash_flow_continuing
operating_cash_flow_continuing:
  names: {en: operating cash flow from continuing operations, zh: 持续经营的经营活动现金流量净额}
  labels: [net cash*operating activities*continuing operations, net cash*continuing operating activities]
  unless: [adjustment, reconcil, discontinued]
  tags: [NetCashProvidedByUsedInOperatingActivitiesContinuingOperations]
investing_cash_flow:
  names: {en: investing cash flow, zh: 投资活动产生的现金流量净额}
  labels: [net cash used in investing activities, net cash*investing activities, cash*by investing activities, cash*from investing activities,
    cash*in investing activities, net cash*investing, investing cash flow, 投资活动产生的现金流量净额, 投资活动现金流量净额, 投资活动现金流, 投资活动现金流量]
  under: {cash*by: [investing activities], cash*in: [investing activities], cash flow: [investing activities]}
  unless: *not_a_total
  tags: [NetCashProvidedByUsedInInvestingActivities, CashFlowsFromUsedInInvestingActivities]
financing_cash_flow:
  names: {en: financing cash flow, zh: 筹资活动产生的现金流量净额}
  labels: [net cash used in financing activities, net cash*financing activities, cash*by financing activities, cash*from financing activities,
    cash*in financing activities, net cash*financing, financing cash flow, 筹资活动产生的现金流量净额, 筹资活动现金流量净额, 筹资活动现金流, 融资活动现金流, 融资活动现金流量]
  under: {cash*by: [financing activities], cash*in: [financing activities], cash flow: [financing activities]}
  unless: *not_a_total
  tags: [NetCashProvidedByUsedInFinancingActivities, CashFlowsFromUsedInFinancingActivities]
depreciation_amortization:
  names: {en: depreciation and amortisation, zh: 折旧与摊销}
  divisible: true
  spending: true
  also: [income]
  labels: [depreciation and amortization, depreciation and amortization expense, depreciation and amortisation, depreciation amortization and other,
    depreciation depletion and amortization, depreciation amortization and impairment,
    depreciation amortization and accretion, depreciation and amortization of*,
    depreciation of property*amortization*, d&a, 折旧与摊销, 折旧和摊销, 折旧及摊销, 折旧摊销]
  tags: [DepreciationDepletionAndAmortization, DepreciationAndAmortization, DepreciationAmortizationAndAccretionNet, DepreciationAndAmortisationExpense]
depreciation:
  names: {en: depreciation, zh: 折旧}
  spending: true
  also: [income]
  labels: [depreciation, depreciation expense, depreciation of property plant and equipment, 固定资产折旧*, 折旧]
  tags: [Depreciation]
amortization:
  names: {en: amortisation of intangible assets, zh: 无形资产摊销}
  spending: true
  also: [income]
  labels: [amortization of intangible assets, amortization of purchased intangibles, amortization of intangibles,
    amortization of acquired intangible assets, amortisation of intangible assets, 无形资产摊销]
  tags: [AmortizationOfIntangibleAssets]
share_based_compensation:
  names: {en: share-based compensation, zh: 股份支付费用}
  spending: true
  labels: [stock based compensation, stock based compensation expense, share based compensation, share based compensation expense,
    share based payments, share based payment expense, 股份支付费用]
  tags: [ShareBasedCompensation]
deferred_taxes:
  names: {en: deferred income taxes, zh: 递延所得税}
  only_in_statement: true
  labels: [deferred income taxes, deferred taxes, deferred tax provision, deferred income tax expense, deferred tax expense]
  tags: [DeferredIncomeTaxExpenseBenefit]
change_in_receivables:
  names: {en: cash effect of the change in receivables, zh: 经营性应收项目的减少}
  only_in_statement: true
  labels: [accounts receivable, trade receivables, receivables, trade accounts receivable, accounts and notes receivable,
    accounts receivable net and other, trade and other receivables, 经营性应收项目的减少]
change_in_inventory:
  names: {en: cash effect of the change in inventories, zh: 存货的减少}
  only_in_statement: true
  labels: [inventories, merchandise inventories, 存货的减少]
change_in_payables:
  names: {en: cash effect of the change in payables, zh: 经营性应付项目的增加}
  only_in_statement: true
  labels: [accounts payable, trade payables, trade and other payables, accounts payable and accrued liabilities,
    accounts payable and other current liabilities, 经营性应付项目的增加]
cash_from_sales:
  names: {en: cash received from customers, zh: 销售商品、提供劳务收到的现金}
  labels: [cash receipts from customers, receipts from customers, 销售商品提供劳务收到的现金]
capex:
  names: {en: capital expenditure, zh: 资本开支}
  divisible: true
  spending: true
  labels: [capital expenditures, capital spending, capex, purchases of property*equipment*, payments for*property*equipment*,
    additions to property*equipment*, acquisition of property*equipment*, expenditures for property*equipment*,
    investments in property*equipment,
    purchases of land*equipment, additions to properties, property*equipment additions, capital investments, purchases of fixed assets, capital expenditures including*, capital expenditures net of construction payable,
    购建固定资产无形资产和其他长期资产支付的现金, 购建固定资产无形资产和其他长期资产所支付的现金, 资本开支, 资本支出, 资本性支出]
  unless: [accrued, unpaid, payable included, included in, not yet, noncash, non cash, lease, net of proceeds, financed]
  tags: [PaymentsToAcquirePropertyPlantAndEquipment, PaymentsToAcquireProductiveAssets, PurchaseOfPropertyPlantAndEquipmentClassifiedAsInvestingActivities]
acquisitions:
  names: {en: acquisitions, zh: 取得子公司支付的现金净额}
  spending: true
  only_in_statement: true
  labels: [acquisitions, business acquisitions, acquisitions of businesses*, business combinations, acquisitions of companies*,
    payments to acquire businesses, acquisition of subsidiaries, 取得子公司及其他营业单位支付的现金净额]
  tags: [PaymentsToAcquireBusinessesNetOfCashAcquired]
asset_sales:
  names: {en: proceeds from sales of fixed assets, zh: 处置长期资产收回的现金净额}
  labels: [proceeds from*of property*equipment*, sales of property plant and equipment, 处置固定资产无形资产和其他长期资产收回的现金净额]
  tags: [ProceedsFromSaleOfPropertyPlantAndEquipment]
dividends_paid:
  names: {en: dividends paid, zh: 已付股利}
  spending: true
  labels: [dividends paid, cash dividends paid, dividends paid to*shareholders, payments for dividends*, payment of dividends,
    common stock cash dividends paid, cash dividends paid*common*, dividends paid*common*, dividends to shareholders, dividend payments]
  under: {financing: [dividends, cash dividends, dividends common and preferred, common stock dividends]}
  unless: [per, noncontrolling, non controlling]
  tags: [PaymentsOfDividends, PaymentsOfDividendsCommonStock, DividendsPaidClassifiedAsFinancingActivities]
dividends_and_interest_paid:
  names: {en: dividends and interest paid, zh: 分配股利、利润或偿付利息支付的现金}
  spending: true
  labels: [分配股利利润或偿付利息支付的现金]
share_repurchases:
  names: {en: share repurchases, zh: 股份回购}
  spending: true
  labels: [repurchases of common stock, purchases of treasury stock, share repurchases, common stock repurchased, purchases of common stock,
    purchases of common stock for treasury, purchases of stock for treasury, treasury stock repurchased, share repurchases common,
    share buybacks, stock repurchases, common stock repurchases, purchase of company stock,
    purchase of own shares, repurchase of common shares, purchase of treasury shares,
    share buyback cancellations, repurchases of ordinary shares]
  only_in_statement: true
  tags: [PaymentsForRepurchaseOfCommonStock]
debt_issued:
  names: {en: proceeds from borrowings, zh: 取得借款收到的现金}
  labels: [proceeds from*long term debt*, proceeds from issuance of debt, proceeds from issuance of term debt, proceeds from borrowings,
    proceeds from long term borrowings, issuances of debt, issuance of long term debt, 取得借款收到的现金]
  tags: [ProceedsFromIssuanceOfLongTermDebt]
debt_repaid:
  names: {en: repayments of borrowings, zh: 偿还债务支付的现金}
  spending: true
  labels: [repayments of long term debt*, payments of long term debt, repayments of debt, repayments of term debt, repayment of borrowings,
    payments of debt, repayments of long term borrowings*, 偿还债务支付的现金]
  tags: [RepaymentsOfLongTermDebt]
interest_paid:
  names: {en: interest paid, zh: 支付的利息}
  spending: true
  labels: [interest paid, cash paid for interest, interest paid net of amounts capitalized, cash interest payments]
  under: {cash paid: [interest]}
  tags: [InterestPaidNet]
taxes_paid:
  names: {en: taxes paid, zh: 支付的各项税费}
  spending: true
  labels: [income taxes paid, cash paid for income taxes, cash paid for income taxes net of refunds, cash income tax payments, 支付的各项税费]
  under: {cash paid: [income taxes, income taxes net of refunds]}
  tags: [IncomeTaxesPaidNet]
exchange_effect:
  names: {en: effect of exchange rates on cash, zh: 汇率变动对现金的影响}
  labels: [effect of*exchange rate*cash*, foreign currency effect on cash*, effect of foreign exchange*cash*, 汇率变动对现金及现金等价物的影响]
  tags: [EffectOfExchangeRateOnCashCashEquivalentsRestrictedCashAndRestrictedCashEquivalents]
closing_cash:
  names: {en: cash and cash equivalents at the end of the period, zh: 期末现金及现金等价物余额}
  balance: true
  labels: [cash*at end of year, cash*at end of period, cash*equivalents end of year, cash*equivalents end of period,
    cash*ending balance, 期末现金及现金等价物余额]
  unless: [beginning, discontinued]
change_in_cash:
  names: {en: net change in cash, zh: 现金及现金等价物净增加额}
  labels: [net increase in cash*, net decrease in cash*, net change in cash*, increase in cash*equivalents*, decrease in cash*equivalents*, 现金及现金等价物净增加额]
  tags: [CashCashEquivalentsRestrictedCashAndRestrictedCashEquivalentsPeriodIncreaseDecreaseIncludingExchangeRateEffect,
    CashAndCashEquivalentsPeriodIncreaseDecrease]
