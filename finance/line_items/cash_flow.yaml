operating_cash_flow:
  names: {en: operating cash flow, zh: 经营活动产生的现金流量净额}
  codes: [AAAA]
  labels: [net cash provided by operating activities, net cash*operating activities, cash*by operating activities,
    cash*from operating activities, cash*in operating activities, net cash from operations, cash flow from operations,
    cash from operations, cash provided by operations, net cash provided by operations, operating cash flow,
    net cash*from operations, net cash*by operations, net cash*in operations, cash*for operating activities,
    net operating cash flows, net cash flows operating, total operating activities, cash provided from operations,
    经营活动产生的现金流量净额, 经营活动现金流量净额, 经营活动现金流, 经营活动现金流量, 经营性现金流, 经营性现金流净额,
    经营活动*现金流量净额, 经营活动*现金净额, 经营业务*现金净额, 营业活动*现金净额, 营运活动*现金净额,
    net operating cash*flows]
  under: {cash*by: [operating activities], cash*in: [operating activities], cash flow: [operating activities]}
  unless: &not_a_total [discontinued, continuing, adjustment, reconcil, before, lease, excluding, other, paid, change,
    每股, 调节, 变动, 终止, 持续]
  tags: [NetCashProvidedByUsedInOperatingActivities, CashFlowsFromUsedInOperatingActivities]
  otherwise: operating_cash_flow_continuing
operating_cash_flow_continuing:
  names: {en: operating cash flow from continuing operations, zh: 持续经营的经营活动现金流量净额}
  labels: [net cash*operating activities*continuing operations, net cash*continuing operating activities,
    cash*operating activities*continuing operations, net cash*by continuing operations,
    cash*by operations*continuing operations, cash*in operations*continuing operations]
  unless: [adjustment, reconcil, discontinued]
  tags: [NetCashProvidedByUsedInOperatingActivitiesContinuingOperations,
    CashFlowsFromUsedInOperatingActivitiesContinuingOperations]
investing_cash_flow:
  names: {en: investing cash flow, zh: 投资活动产生的现金流量净额}
  codes: [BBBB]
  labels: [net cash used in investing activities, net cash*investing activities, cash*by investing activities,
    cash*from investing activities, cash*in investing activities, net cash*investing, investing cash flow,
    cash*for investing activities, net investing cash flows, total investing activities, 投资活动产生的现金流量净额,
    投资活动现金流量净额, 投资活动现金流, 投资活动现金流量, 投资活动*现金流量净额, 投资活动*现金净额]
  under: {cash*by: [investing activities], cash*in: [investing activities], cash flow: [investing activities]}
  unless: *not_a_total
  tags: [NetCashProvidedByUsedInInvestingActivities, CashFlowsFromUsedInInvestingActivities]
financing_cash_flow:
  names: {en: financing cash flow, zh: 筹资活动产生的现金流量净额}
  codes: [CCCC]
  labels: [net cash used in financing activities, net cash*financing activities, cash*by financing activities,
    cash*from financing activities, cash*in financing activities, net cash*financing, financing cash flow,
    cash*for financing activities, net financing cash flows, total financing activities, 筹资活动产生的现金流量净额,
    筹资活动现金流量净额, 筹资活动现金流, 融资活动现金流, 融资活动现金流量, 筹资活动*现金流量净额, 筹资活动*现金净额,
    融资活动*现金净额]
  under: {cash*by: [financing activities], cash*in: [financing activities], cash flow: [financing activities]}
  unless: *not_a_total
  tags: [NetCashProvidedByUsedInFinancingActivities, CashFlowsFromUsedInFinancingActivities]
depreciation_amortization:
  names: {en: depreciation and amortisation, zh: 折旧与摊销}
  divisible: true
  spending: true
  also: [income]
  labels: [depreciation and amortization, depreciation and amortization expense, depreciation and amortisation,
    depreciation amortization and other, depreciation depletion and amortization,
    depreciation amortization and impairment, depreciation amortization and accretion,
    depreciation and amortization of*, depreciation of property*amortization*, d&a, depreciation*and amortization,
    depreciation amortization and*, depreciation depletion*amortization*, depreciation and amortization including*,
    depreciation and amortization expense*, depreciation and amortization excluding*, amortization and depreciation,
    depreciation and other amortization, depreciation and intangible*amortization, depreciation and depletion,
    provision for depreciation and amortization, depreciation accretion and amortization,
    depreciation amortisation and impairment, 折旧与摊销, 折旧和摊销, 折旧及摊销, 折旧摊销]
  tags: [DepreciationDepletionAndAmortization, DepreciationAndAmortization, DepreciationAmortizationAndAccretionNet,
    DepreciationAndAmortisationExpense, AdjustmentsForDepreciationAndAmortisationExpense]
  unless: [accumulated, accelerated, before, discontinued, amortization of right of use, amortization of deferred,
    amortization of debt]
depreciation:
  names: {en: depreciation, zh: 折旧}
  spending: true
  also: [income]
  labels: [depreciation, depreciation expense, depreciation of property plant and equipment,
    depreciation of property and equipment, depreciation of*plant and equipment, depreciation of fixed assets,
    provision for depreciation, 固定资产折旧*, 折旧, 物业厂房及设备折旧, 折旧费用]
  tags: [Depreciation, DepreciationExpense, AdjustmentsForDepreciationExpense]
amortization:
  names: {en: amortisation of intangible assets, zh: 无形资产摊销}
  spending: true
  also: [income]
  labels: [amortization of intangible assets, amortization of purchased intangibles, amortization of intangibles,
    amortization of acquired intangible assets, amortisation of intangible assets,
    amortization of acquisition related intangibles, amortization of acquired intangibles,
    amortization of purchased intangible assets, amortization of other intangible assets,
    amortization of acquisition related intangible assets, intangible amortization, intangible asset amortization,
    无形资产摊销]
  under: {operat: [amortization], reconcile: [amortization]}
  tags: [AmortizationOfIntangibleAssets, AmortisationExpense, AdjustmentsForAmortisationExpense]
share_based_compensation:
  names: {en: share-based compensation, zh: 股份支付费用}
  spending: true
  labels: [stock based compensation, stock based compensation expense, share based compensation,
    share based compensation expense, share based payments, share based payment expense, share based plans expense,
    equity based compensation, equity based compensation expense, stock compensation expense, stock compensation,
    non cash stock based compensation*, non cash share based compensation*, share based compensation costs,
    stock based compensation costs, 股份支付费用]
  tags: [ShareBasedCompensation, AllocatedShareBasedCompensationExpense, AdjustmentsForSharebasedPayments]
deferred_taxes:
  names: {en: deferred income taxes, zh: 递延所得税}
  only_in_statement: true
  labels: [deferred income taxes, deferred taxes, deferred tax provision, deferred income tax expense, deferred tax expense]
  tags: [DeferredIncomeTaxExpenseBenefit]
change_in_receivables:
  names: {en: cash effect of the change in receivables, zh: 经营性应收项目的减少}
  only_in_statement: true
  labels: [accounts receivable, trade receivables, receivables, trade accounts receivable,
    accounts and notes receivable, accounts receivable net and other, trade and other receivables,
    increase in*receivable, decrease in*receivable, changes in*receivable, accounts receivable trade,
    经营性应收项目的减少]
  unless: [tax, loan, finance, card, interest, other receivable]
change_in_inventory:
  names: {en: cash effect of the change in inventories, zh: 存货的减少}
  only_in_statement: true
  labels: [inventories, merchandise inventories, increase in inventories, decrease in inventories,
    changes in inventories, increase decrease in inventories, decrease increase in inventories, 存货的减少]
change_in_payables:
  names: {en: cash effect of the change in payables, zh: 经营性应付项目的增加}
  only_in_statement: true
  labels: [accounts payable, trade payables, trade and other payables, accounts payable and accrued liabilities,
    accounts payable and other current liabilities, trade accounts payable, merchandise payables,
    increase in accounts payable, decrease in accounts payable, changes in accounts payable,
    accounts payable and accrued expenses, 经营性应付项目的增加]
cash_from_sales:
  names: {en: cash received from customers, zh: 销售商品、提供劳务收到的现金}
  labels: [cash receipts from customers, receipts from customers, 销售商品提供劳务收到的现金]
  tags: [ReceiptsFromSalesOfGoodsAndRenderingOfServices]
capex:
  names: {en: capital expenditure, zh: 资本开支}
  codes: [B02700]
  positive: true
  divisible: true
  spending: true
  labels: [capital expenditures, capital spending, capex, purchases of property*equipment*,
    payments for*property*equipment*, additions to property*equipment*, acquisition of property*equipment*,
    expenditures for property*equipment*, investments in property*equipment, purchases of land*equipment,
    additions to properties, property*equipment additions, capital investments, purchases of fixed assets,
    capital expenditures including*, capital expenditures net of construction payable,
    payments to acquire property*equipment*, purchases of premises*equipment*, additions to premises*equipment*,
    purchases of plant*equipment*, additions to plant*equipment*, additions to land*equipment,
    additions of property*equipment*, expenditures for land*equipment, cash paid for property*equipment*,
    cash used for property*equipment*, cash payments for capital expenditures, cash capital expenditures,
    payments for capital expenditures, capital expenditures for property*, capital expenditures property*,
    capital expenditures excluding*, capital expenditures and*software*, capital additions,
    capital and exploratory expenditures, construction expenditures, construction and capital expenditures,
    property additions, gross property additions, additions to utility plant, utility capital expenditures,
    additions to fixed assets, purchases of property, purchases of equipment*, property*equipment purchases,
    property*equipment acquired, property*equipment expenditures, purchases of capital assets,
    cash paid for capital expenditures, purchases of capital equipment, additions to property plant and*,
    property additions and*, 购建固定资产无形资产和其他长期资产支付的现金,
    购建固定资产无形资产和其他长期资产所支付的现金, 资本开支, 资本支出, 资本性支出, 购建固定资产*支付的现金,
    购置固定资产*支付的现金, 购买物业厂房及设备*, 购置物业厂房及设备*, 取得不动产厂房及设备, 添置物业厂房及设备*,
    purchases of tangible*assets, payments for plant*equipment, acquisition of plant*equipment]
  unless: [accrued, unpaid, payable included, included in, not yet, noncash, non cash, lease, net of proceeds,
    financed, accounts payable, liabilities, on account, accrual, acquired under, proceeds from, for rental]
  tags: [PaymentsToAcquirePropertyPlantAndEquipment, PaymentsToAcquireProductiveAssets,
    PurchaseOfPropertyPlantAndEquipmentClassifiedAsInvestingActivities,
    PurchaseOfPropertyPlantAndEquipmentIntangibleAssetsOtherThanGoodwillInvestmentPropertyAndOtherNoncurrentAssets]
acquisitions:
  names: {en: acquisitions, zh: 取得子公司支付的现金净额}
  spending: true
  only_in_statement: true
  labels: [acquisitions, business acquisitions, acquisitions of businesses*, business combinations,
    acquisitions of companies*, payments to acquire businesses, acquisition of subsidiaries,
    acquisitions net of*acquired, business acquisitions net of*, businesses acquired, cash paid for acquisitions,
    payments for*acquisitions, purchases of businesses, acquisitions and*intangible*,
    payments for business combinations, 取得子公司及其他营业单位支付的现金净额]
  tags: [PaymentsToAcquireBusinessesNetOfCashAcquired,
    CashFlowsUsedInObtainingControlOfSubsidiariesOrOtherBusinessesClassifiedAsInvestingActivities]
asset_sales:
  names: {en: proceeds from sales of fixed assets, zh: 处置长期资产收回的现金净额}
  labels: [proceeds from*of property*equipment*, sales of property plant and equipment, proceeds from*of fixed assets,
    disposals of property*equipment, proceeds from*of land*equipment, property*equipment reductions,
    处置固定资产无形资产和其他长期资产收回的现金净额]
  tags: [ProceedsFromSaleOfPropertyPlantAndEquipment,
    ProceedsFromSalesOfPropertyPlantAndEquipmentClassifiedAsInvestingActivities]
dividends_paid:
  names: {en: dividends paid, zh: 已付股利}
  codes: [C04500]
  spending: true
  labels: [dividends paid, dividends distributed, cash dividends paid, dividends paid to*shareholders, payments for dividends*,
    payment of dividends, common stock cash dividends paid, cash dividends paid*common*, dividends paid*common*,
    dividends to shareholders, dividend payments, dividends paid on*common*, dividends on common*,
    cash dividends on common*, common dividends paid, common stock dividends paid, common share dividends paid,
    cash dividends to*shareholders, cash dividends paid to*shareholders, dividends to*shareholders,
    payment of cash dividends, payment of*common*dividends, payments of dividends to*shareholders,
    cash paid for dividends, dividends and dividend equivalent*paid, dividend payments on common*,
    dividends paid on ordinary shares, cash dividend payments, distributions to common*, distributions paid to common*,
    distributions to shareholders, dividend payments to*shareholders, payments of dividends and dividend equivalents,
    common and preferred dividends paid, 分配普通股股利支付的现金, 已付股息, 已付本公司股东股息, 发放现金股利,
    equity dividends paid, dividends paid to owners of*, dividends paid to*holders of*]
  under: {financing: [dividends, cash dividends, dividends common and preferred, common stock dividends, common dividends,
    cash dividends common, dividends common, dividends and dividend equivalents, common stock cash dividends]}
  unless: [per, noncontrolling, non controlling, subsidiary, received, unpaid, payable, declared but]
  tags: [PaymentsOfDividends, PaymentsOfDividendsCommonStock, DividendsPaidClassifiedAsFinancingActivities,
    PaymentsOfOrdinaryDividends, DividendsPaidToEquityHoldersOfParentClassifiedAsFinancingActivities]
dividends_and_interest_paid:
  names: {en: dividends and interest paid, zh: 分配股利、利润或偿付利息支付的现金}
  spending: true
  labels: [分配股利利润或偿付利息支付的现金, 分配股利利润或偿付利息所支付的现金]
share_repurchases:
  names: {en: share repurchases, zh: 股份回购}
  spending: true
  labels: [repurchases of common stock, purchases of treasury stock, share repurchases, common stock repurchased,
    purchases of common stock, purchases of common stock for treasury, purchases of stock for treasury,
    treasury stock repurchased, share repurchases common, share buybacks, stock repurchases, common stock repurchases,
    purchase of company stock, purchase of own shares, repurchase of common shares, share buyback cancellations,
    repurchases of ordinary shares, common shares repurchased, treasury stock purchases, treasury stock acquired,
    repurchases of*common stock*, repurchases of*common shares*, purchases of*common stock for treasury,
    purchases of common shares, payments for*repurchase*common stock, payments to repurchase common stock,
    payments for*repurchases, repurchases of stock, repurchase of shares, shares repurchased,
    acquisition of treasury stock, acquisition of common stock, common stock acquired,
    repurchase and retirement of common stock, purchase and retirement of common stock, repurchases of treasury stock,
    purchases of ordinary shares, purchase of treasury shares]
  only_in_statement: true
  tags: [PaymentsForRepurchaseOfCommonStock, PaymentsToAcquireOrRedeemEntitysShares]
  unless: [tax, withh, subsidiary, noncontrolling, employee, unsettled, accrued]
debt_issued:
  names: {en: proceeds from borrowings, zh: 取得借款收到的现金}
  labels: [proceeds from*long term debt*, proceeds from issuance of debt, proceeds from issuance of term debt,
    proceeds from borrowings, proceeds from long term borrowings, issuances of debt, issuance of long term debt,
    new borrowings, long term debt issued, long term borrowings, proceeds from debt, additions to long term debt,
    取得借款收到的现金]
  tags: [ProceedsFromIssuanceOfLongTermDebt, ProceedsFromIssuanceOfDebt, ProceedsFromDebtNetOfIssuanceCosts,
    ProceedsFromBorrowingsClassifiedAsFinancingActivities]
debt_repaid:
  names: {en: repayments of borrowings, zh: 偿还债务支付的现金}
  spending: true
  labels: [repayments of long term debt*, payments of long term debt, repayments of debt, repayments of term debt,
    repayment of borrowings, payments of debt, repayments of long term borrowings*, debt repayments,
    payments on long term debt*, principal payments on long term debt*, retirement of long term debt,
    reductions of long term debt, long term debt repaid, repayments of notes, 偿还债务支付的现金]
  tags: [RepaymentsOfLongTermDebt, RepaymentsOfDebt, RepaymentsOfBorrowingsClassifiedAsFinancingActivities,
    RepaymentsOfLongTermDebtAndCapitalSecurities]
interest_paid:
  names: {en: interest paid, zh: 支付的利息}
  spending: true
  labels: [interest paid, cash paid for interest, interest paid net of amounts capitalized, cash interest payments,
    interest paid net of*capitalized*, cash paid for interest net of*, cash paid during the year for interest*,
    cash payments for interest]
  under: {cash paid: [interest]}
  tags: [InterestPaidNet, InterestPaid, InterestPaidClassifiedAsOperatingActivities,
    InterestPaidClassifiedAsFinancingActivities]
taxes_paid:
  names: {en: taxes paid, zh: 支付的各项税费}
  spending: true
  labels: [income taxes paid, cash paid for income taxes, cash paid for income taxes net of refunds,
    cash income tax payments, income taxes paid net of refunds, cash paid for taxes,
    cash paid during the year for income taxes*, cash payments for income taxes, 支付的各项税费, tax paid,
    支付之所得税, 已付所得税]
  under: {cash paid: [income taxes, income taxes net of refunds]}
  tags: [IncomeTaxesPaidNet, IncomeTaxesPaid, IncomeTaxesPaidRefundClassifiedAsOperatingActivities]
exchange_effect:
  names: {en: effect of exchange rates on cash, zh: 汇率变动对现金的影响}
  labels: [effect of*exchange rate*cash*, foreign currency effect on cash*, effect of foreign exchange*cash*, 汇率变动对现金及现金等价物的影响]
  tags: [EffectOfExchangeRateOnCashCashEquivalentsRestrictedCashAndRestrictedCashEquivalents,
    EffectOfExchangeRateOnCashCashEquivalentsRestrictedCashAndRestrictedCashEquivalentsIncludingDisposalGroupAndDiscontinuedOperations,
    EffectOfExchangeRateOnCashAndCashEquivalents, EffectOfExchangeRateChangesOnCashAndCashEquivalents]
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
    CashAndCashEquivalentsPeriodIncreaseDecrease, IncreaseDecreaseInCashAndCashEquivalents]
