# British balance sheets print liabilities in brackets, so the main ones are marked as spending.
cash:
  names: {en: cash and cash equivalents, zh: 货币资金}
  codes: [1100]
  at_most: [current_assets, total_assets]
  labels: [cash and cash equivalents, cash and equivalents, cash, cash at bank and in hand,
    cash and temporary investments, cash and temporary cash investments, cash and cash items, 货币资金,
    现金及现金等价物, 现金及现金等值项目, 银行结余及现金, 现金及银行结余, cash at bank, bank balances and cash,
    cash and bank balances, cash and short term deposits, 现金及约当现金, 现金及现金等值物]
  otherwise: closing_cash
  tags: [CashAndCashEquivalentsAtCarryingValue, CashAndCashEquivalents]
restricted_cash:
  names: {en: restricted cash, zh: 受限资金}
  labels: [restricted cash, restricted cash and cash equivalents]
  tags: [RestrictedCashCurrent, RestrictedCashAndCashEquivalentsAtCarryingValue,
    CurrentRestrictedCashAndCashEquivalents]
short_term_investments:
  names: {en: short-term investments, zh: 交易性金融资产}
  at_most: [current_assets, total_assets]
  labels: [short term investments, marketable securities current, marketable securities,
    short term marketable securities, short term and other investments, short term investments available for sale,
    marketable debt securities, current marketable securities, short term investment securities, short term securities,
    交易性金融资产, 短期投资]
  under: {current assets: [investments]}
  unless: [noncurrent, non current]
  tags: [ShortTermInvestments, MarketableSecuritiesCurrent, AvailableForSaleSecuritiesDebtSecuritiesCurrent,
    AvailableForSaleSecuritiesCurrent, DebtSecuritiesAvailableForSaleExcludingAccruedInterestCurrent,
    CurrentInvestments]
  part_of: [cash]
cash_and_investments:
  names: {en: cash and short-term investments, zh: 现金及短期投资}
  labels: [cash cash equivalents and short term investments, cash cash equivalents and marketable securities, cash and short term investments]
  tags: [CashCashEquivalentsAndShortTermInvestments]
receivables:
  names: {en: accounts receivable, zh: 应收账款}
  codes: [1170]
  at_most: [current_assets, total_assets]
  labels: [accounts receivable, trade accounts receivable, trade receivables, receivables,
    accounts and notes receivable, accounts receivable net and other, trade and other receivables,
    accounts receivable trade, trade and other accounts receivable, trade notes and accounts receivable,
    notes and accounts receivable, trade accounts and notes receivable, accounts and other receivables,
    accounts receivable and other receivables, accounts receivable and other, receivables trade,
    receivables trade and other, receivables from customers, customer receivables, customer accounts receivable,
    accounts receivable customers, tenant and other receivables, current receivables, net receivables,
    net accounts receivable, net trade receivables, accounts receivable and unbilled*,
    accounts receivable including unbilled*, customer and other receivables, 应收账款, 贸易应收款项, 应收贸易账款,
    贸易及其他应收款项, 贸易应收款项及应收票据, 应收账款净额, 应收贸易及其他账款, 应收票据及账款净额]
  unless: [noncurrent, non current]
  under: {current assets: [debtors, trade debtors]}
  tags: [AccountsReceivableNetCurrent, ReceivablesNetCurrent, TradeAndOtherCurrentReceivables,
    AccountsNotesAndLoansReceivableNetCurrent, AccountsAndOtherReceivablesNetCurrent, CurrentTradeReceivables]
notes_receivable:
  names: {en: notes receivable, zh: 应收票据}
  labels: [notes receivable, bills receivable, 应收票据]
other_receivables:
  names: {en: other receivables, zh: 其他应收款}
  labels: [other receivables, 其他应收款]
  tags: [OtherReceivablesNetCurrent, OtherCurrentReceivables]
contract_assets:
  names: {en: contract assets, zh: 合同资产}
  labels: [contract assets, 合同资产]
  tags: [ContractWithCustomerAssetNetCurrent, CurrentContractAssets]
inventory:
  names: {en: inventories, zh: 存货}
  codes: [130X]
  at_most: [current_assets, total_assets]
  labels: [inventories, merchandise inventories, net inventories, merchandise inventory, merchandise,
    inventories and supplies, product inventories, inventories finished goods, inventoried costs, 存货, 存货净额]
  under: {current assets: [stocks]}
  tags: [InventoryNet, Inventories, RetailRelatedInventoryMerchandise,
    InventoryNetOfAllowancesCustomerAdvancesAndProgressBillings]
prepaid_expenses:
  names: {en: prepaid expenses, zh: 预付款项}
  labels: [prepaid expenses, prepaids, prepayments, prepaid expenses and other current assets, prepaid expenses and other,
    prepaid expenses and other assets, 预付款项, 预付账款]
  tags: [PrepaidExpenseCurrent, PrepaidExpenseAndOtherAssetsCurrent, CurrentPrepayments, CurrentPrepaidExpenses]
other_current_assets:
  names: {en: other current assets, zh: 其他流动资产}
  labels: [other current assets, 其他流动资产]
  tags: [OtherAssetsCurrent, OtherCurrentAssets]
current_assets:
  names: {en: total current assets, zh: 流动资产合计}
  codes: [11XX]
  at_most: [total_assets]
  labels: [current assets, 流动资产合计, 流动资产, 流动资产总额, 流动资产总值]
  tags: [AssetsCurrent, CurrentAssets]
ppe:
  names: {en: "net property, plant and equipment", zh: 固定资产}
  codes: [1600]
  at_most: [total_assets]
  labels: [property plant and equipment net, property and equipment net, net property plant and equipment,
    net property and equipment, plant property and equipment net, property plant and equipment, property and equipment,
    premises and equipment, land buildings and equipment, property net, properties net, fixed assets, net properties,
    net property, net plant and equipment, plant and equipment, net plant property and equipment,
    plant property and equipment, net properties plants and equipment, properties plants and equipment,
    net land buildings and equipment, property equipment and software, property equipment and leasehold improvements,
    property equipment and technology, property and equipment including*, property plant and equipment including*,
    property plant equipment and*, property plant and mine development, premises equipment and software,
    net utility plant, utility plant, net fixed assets, net premises and equipment,
    property equipment and capitalized software, net property plant and equipment and*, plant assets,
    operating property and equipment, net operating property and equipment, tangible assets, tangible fixed assets,
    固定资产, 物业厂房及设备, 物业及设备, 物业机器及设备, 不动产厂房及设备, 固定资产净额]
  tags: [PropertyPlantAndEquipmentNet, PropertyPlantAndEquipment,
    PropertyPlantAndEquipmentAndFinanceLeaseRightOfUseAssetAfterAccumulatedDepreciationAndAmortization,
    PropertyPlantAndEquipmentIncludingRightofuseAssets]
ppe_gross:
  names: {en: "gross property, plant and equipment", zh: 固定资产原值}
  labels: [gross property plant and equipment, property plant and equipment gross, gross property and equipment, property and equipment gross, 固定资产原值]
  tags: [PropertyPlantAndEquipmentGross,
    PropertyPlantAndEquipmentAndFinanceLeaseRightOfUseAssetBeforeAccumulatedDepreciationAndAmortization]
construction_in_progress:
  names: {en: construction in progress, zh: 在建工程}
  labels: [construction in progress, 在建工程]
  tags: [ConstructionInProgressGross]
lease_assets:
  names: {en: right-of-use assets, zh: 使用权资产}
  labels: [operating lease right of use assets, right of use assets, operating lease assets, 使用权资产]
  tags: [OperatingLeaseRightOfUseAsset, RightofuseAssets]
goodwill:
  names: {en: goodwill, zh: 商誉}
  divisible: true
  labels: [goodwill, 商誉]
  tags: [Goodwill]
intangible_assets:
  names: {en: intangible assets, zh: 无形资产}
  labels: [intangible assets, other intangible assets, acquired intangible assets, intangibles,
    identifiable intangible assets, purchased intangibles, other intangibles, purchased and other intangibles,
    acquisition related intangible assets, identified intangible assets, purchased intangible assets, 无形资产]
  tags: [IntangibleAssetsNetExcludingGoodwill, IntangibleAssetsOtherThanGoodwill]
equity_investments:
  names: {en: equity-method investments, zh: 长期股权投资}
  labels: [equity method investments, investments in associates, investments in unconsolidated*, investments in noncontrolled affiliates,
    investments in and advances to unconsolidated affiliates, 长期股权投资]
  tags: [EquityMethodInvestments, InvestmentAccountedForUsingEquityMethod]
long_term_investments:
  names: {en: long-term investments, zh: 长期投资}
  labels: [long term investments, long term marketable securities, marketable securities non current]
  under: {non current assets: [marketable securities, investments]}
  tags: [LongTermInvestments, MarketableSecuritiesNoncurrent]
deferred_tax_assets:
  names: {en: deferred tax assets, zh: 递延所得税资产}
  labels: [deferred tax assets, deferred income tax assets, 递延所得税资产]
  tags: [DeferredIncomeTaxAssetsNet]
noncurrent_assets:
  names: {en: total non-current assets, zh: 非流动资产合计}
  codes: [15XX]
  labels: [non current assets, noncurrent assets, 非流动资产合计, 非流动资产, 非流动资产总额, 非流动资产总值]
  tags: [AssetsNoncurrent, NoncurrentAssets]
total_assets:
  names: {en: total assets, zh: 总资产}
  codes: [1XXX]
  divisible: true
  labels: [total assets, 资产总计, 总资产, 资产总额, 资产合计, 资产总值]
  tags: [Assets]
payables:
  names: {en: accounts payable, zh: 应付账款}
  codes: [2170]
  spending: true
  labels: [accounts payable, trade payables, trade accounts payable, accounts payable trade, trade and other payables,
    merchandise payables, merchandise accounts payable, accounts and drafts payable,
    accounts payable principally trade, accounts payable to suppliers, trade accounts and notes payable, payables,
    payables trade, accounts payable trade and other, accounts payable and other, trade and other accounts payable,
    accounts and construction payable, 应付账款, 贸易应付款项, 应付贸易账款, 贸易及其他应付款项,
    贸易应付款项及应付票据, 应付贸易及其他账款, 应付票据及账款]
  tags: [AccountsPayableCurrent, AccountsPayableTradeCurrent, TradeAndOtherCurrentPayables,
    TradeAndOtherCurrentPayablesToTradeSuppliers, AccountsPayableCurrentAndNoncurrent]
payables_and_accruals:
  names: {en: accounts payable and accrued liabilities, zh: 应付账款及应计负债}
  labels: [accounts payable and accrued liabilities, accounts payable and accrued expenses,
    accounts payable and other current liabilities, accounts payable and other liabilities,
    accounts payable accrued expenses and other*liabilities, accounts payable and other accrued*,
    accounts payable and accrued*]
  tags: [AccountsPayableAndAccruedLiabilitiesCurrent, AccountsPayableAndOtherAccruedLiabilitiesCurrent,
    AccountsPayableAndAccruedLiabilitiesCurrentAndNoncurrent]
notes_payable:
  names: {en: bills payable, zh: 应付票据}
  labels: [bills payable, 应付票据]
accrued_liabilities:
  names: {en: accrued liabilities, zh: 应计负债}
  labels: [accrued liabilities, accrued expenses, accrued expenses and other, other accrued liabilities,
    accrued expenses and other current liabilities, accrued and other liabilities,
    accrued and other current liabilities, accrued expenses and other liabilities, accrued liabilities and other,
    other accrued expenses]
  tags: [AccruedLiabilitiesCurrent]
employee_payables:
  names: {en: accrued compensation, zh: 应付职工薪酬}
  labels: [accrued compensation, accrued payroll, accrued employee costs, 应付职工薪酬]
  tags: [EmployeeRelatedLiabilitiesCurrent]
taxes_payable:
  names: {en: taxes payable, zh: 应交税费}
  labels: [income taxes payable, accrued income taxes, taxes payable, 应交税费]
  tags: [AccruedIncomeTaxesCurrent, TaxesPayableCurrent, CurrentTaxLiabilitiesCurrent]
deferred_revenue:
  names: {en: deferred revenue, zh: 合同负债}
  labels: [deferred revenue, unearned revenue, short term unearned revenue, contract liabilities,
    deferred revenue current, current deferred revenue, current portion of deferred revenue, 合同负债]
  unless: [noncurrent, non current]
  tags: [ContractWithCustomerLiabilityCurrent, DeferredRevenueCurrent, CurrentContractLiabilities]
short_term_debt:
  names: {en: short-term debt, zh: 短期借款}
  spending: true
  labels: [short term debt, short term borrowings, short term debt obligations, debt maturing within one year,
    loans and notes payable, short term borrowings and current portion of long term debt,
    current portion of long term debt and short term borrowings, commercial paper and other short term debt,
    short term loans, short term debt and current*long term debt, short term borrowings and current*long term debt,
    short term borrowings including current*long term debt, short term debt including current*,
    notes payable and current*long term debt, notes payable and other borrowings current, current debt,
    current debt obligations, debt due within one year, debt payable within one year,
    loans payable and current*long term debt, short term and current*long term debt, notes and loans payable,
    bank overdrafts and short term*, 短期借款, 短期借贷]
  under: {current liabilities: [borrowings, debt, loans and borrowings, notes payable]}
  unless: [noncurrent, non current]
  tags: [ShortTermBorrowings, DebtCurrent, ShorttermBorrowings,
    CurrentBorrowingsAndCurrentPortionOfNoncurrentBorrowings]
  partial_tags: [ShortTermBankLoansAndNotesPayable, OtherShortTermBorrowings, NotesPayableCurrent, LinesOfCreditCurrent,
    LoansPayableCurrent, ConvertibleDebtCurrent, ConvertibleNotesPayableCurrent, SeniorNotesCurrent, SecuredDebtCurrent,
    UnsecuredDebtCurrent]
  tag_parts:
    DebtCurrent: [commercial_paper, current_long_term_debt]
    CurrentBorrowingsAndCurrentPortionOfNoncurrentBorrowings: [commercial_paper, current_long_term_debt]
    ShortTermBorrowings: [commercial_paper]
    ShorttermBorrowings: [commercial_paper]
commercial_paper:
  names: {en: commercial paper, zh: 应付短期融资款}
  spending: true
  labels: [commercial paper, 应付短期融资款]
  unless: [asset, equivalent, securities]
  tags: [CommercialPaper, CurrentCommercialPapersIssuedAndCurrentPortionOfNoncurrentCommercialPapersIssued]
  part_of: [short_term_debt, long_term_debt]
current_long_term_debt:
  names: {en: current portion of long-term debt, zh: 一年内到期的非流动负债}
  spending: true
  labels: [current portion of long term debt, current maturities of long term debt, long term debt due within one year,
    current installments of long term debt, current portion of long term debt and*lease*,
    current maturities of long term debt and*lease*, current portion of debt, current maturities of debt,
    long term debt current, long term debt current portion, long term debt classified as current,
    current portion of long term borrowings, current portion of long term obligations,
    current portion of long term debt and other borrowings, long term debt payable within one year,
    current portion of debt and*lease*, 一年内到期的非流动负债]
  under: {current liabilities: [term debt, long term debt]}
  unless: [noncurrent, non current]
  tags: [LongTermDebtCurrent, LongTermDebtAndCapitalLeaseObligationsCurrent, CurrentPortionOfLongtermBorrowings]
  part_of: [short_term_debt]
current_lease_liabilities:
  names: {en: current lease liabilities, zh: 一年内到期的租赁负债}
  spending: true
  labels: [current lease liabilities, current operating lease liabilities, short term lease liabilities,
    short term operating lease liabilities, current portion of operating lease liabilities,
    current portion of lease liabilities, operating lease liabilities current]
  under: {current liabilities: [lease liabilities, operating lease liabilities]}
  unless: [noncurrent, non current]
  tags: [OperatingLeaseLiabilityCurrent, CurrentLeaseLiabilities]
other_current_liabilities:
  names: {en: other current liabilities, zh: 其他流动负债}
  labels: [other current liabilities, 其他流动负债]
  tags: [OtherLiabilitiesCurrent, OtherCurrentLiabilities]
current_liabilities:
  names: {en: total current liabilities, zh: 流动负债合计}
  codes: [21XX]
  at_most: [total_liabilities]
  spending: true
  labels: [current liabilities, 流动负债合计, 流动负债, 流动负债总额]
  tags: [LiabilitiesCurrent, CurrentLiabilities]
long_term_debt:
  names: {en: long-term debt, zh: 长期借款}
  at_most: [total_liabilities]
  spending: true
  labels: [long term debt, long term debt obligations, long term debt less current portion,
    long term debt net of current portion, long term debt excluding current*, long term debt less current maturities,
    long term borrowings, long term debt less current*, long term debt net of current*,
    long term debt net less current*, long term debt and*lease*, long term debt and other borrowings,
    long term debt due after one year, long term debt including*lease*, long term debt noncurrent,
    debt payable after one year, noncurrent debt, non current debt, long term notes payable,
    notes payable and other borrowings non current, notes payable noncurrent, debt net of current*, debt less current*,
    long term obligations less current*, long term borrowings less current*, long term borrowings net of current*,
    long term portion of debt, debt non current, notes payable non current, debt and*lease*net of current*,
    长期借款, 长期借贷]
  under: {non current liabilities: [term debt, borrowings, debt, loans and borrowings]}
  tags: [LongTermDebtNoncurrent, LongTermDebtAndCapitalLeaseObligations, LongtermBorrowings, LongTermDebt,
    LongTermDebtAndCapitalLeaseObligationsIncludingCurrentMaturities]
  partial_tags: [LongTermNotesPayable, LongTermNotesAndLoans, LongTermLoansPayable, LongTermLineOfCredit,
    SeniorLongTermNotes, ConvertibleDebtNoncurrent, ConvertibleLongTermNotesPayable, SecuredLongTermDebt,
    UnsecuredLongTermDebt, OtherLongTermDebtNoncurrent]
  tag_unless: # These include what falls due within a year.
    LongTermDebt: &current_debt [LongTermDebtCurrent, LongTermDebtAndCapitalLeaseObligationsCurrent, DebtCurrent,
      NotesPayableCurrent, LinesOfCreditCurrent, LoansPayableCurrent, ConvertibleDebtCurrent,
      ConvertibleNotesPayableCurrent, SeniorNotesCurrent, SecuredDebtCurrent, UnsecuredDebtCurrent]
    LongTermDebtAndCapitalLeaseObligationsIncludingCurrentMaturities: *current_debt
  unless: [within one year]
bonds_payable:
  names: {en: bonds payable, zh: 应付债券}
  spending: true
  labels: [bonds payable, 应付债券]
  part_of: [long_term_debt]
lease_liabilities:
  names: {en: long-term lease liabilities, zh: 租赁负债}
  labels: [long term lease liabilities, long term operating lease liabilities, non current operating lease liabilities, 租赁负债]
  spending: true
  under: {non current liabilities: [lease liabilities, operating lease liabilities]}
  tags: [OperatingLeaseLiabilityNoncurrent, NoncurrentLeaseLiabilities]
deferred_tax_liabilities:
  names: {en: deferred tax liabilities, zh: 递延所得税负债}
  labels: [deferred tax liabilities, deferred income tax liabilities, 递延所得税负债]
  tags: [DeferredIncomeTaxLiabilitiesNet]
noncurrent_liabilities:
  names: {en: total non-current liabilities, zh: 非流动负债合计}
  codes: [25XX]
  spending: true
  labels: [non current liabilities, noncurrent liabilities, long term liabilities, 非流动负债合计, 非流动负债,
    非流动负债总额]
  tags: [LiabilitiesNoncurrent, NoncurrentLiabilities]
total_liabilities:
  names: {en: total liabilities, zh: 总负债}
  codes: [2XXX]
  spending: true
  labels: [total liabilities, 负债合计, 总负债, 负债总额, 负债总计]
  tags: [Liabilities]
share_capital:
  names: {en: share capital, zh: 股本}
  labels: [share capital, issued capital, called up share capital, 股本, 实收资本]
  tags: [CommonStockValue, IssuedCapital]
preferred_stock:
  names: {en: preferred stock, zh: 优先股及其他权益工具}
  labels: [preferred stock, preferred shares, preference shares, convertible preferred stock, preference share capital,
    其他权益工具]
  unless: [dividend, issu, redemption, repurchase, conversion, authorized]
  tags: [PreferredStockValue, PreferredStockIncludingAdditionalPaidInCapitalNetOfDiscount]
paid_in_capital:
  names: {en: additional paid-in capital, zh: 资本公积}
  labels: [additional paid in capital, capital in excess of par, capital surplus, share premium, paid in capital,
    capital in excess of par value, additional capital, other paid in capital, 资本公积]
  tags: [AdditionalPaidInCapital, AdditionalPaidInCapitalCommonStock, SharePremium]
retained_earnings:
  names: {en: retained earnings, zh: 未分配利润}
  labels: [retained earnings, reinvested earnings, accumulated deficit, retained deficit, accumulated losses,
    retained income, earnings reinvested, accumulated earnings, earnings retained in the business,
    income reinvested in the business, profit employed in the business, 未分配利润, 留存收益, 保留盈余, 累计亏损]
  tags: [RetainedEarningsAccumulatedDeficit, RetainedEarnings]
treasury_stock:
  names: {en: treasury stock, zh: 库存股}
  spending: true
  labels: [treasury stock, treasury shares, common stock in treasury, 库存股]
  tags: [TreasuryStockValue, TreasuryStockCommonValue, TreasuryShares]
accumulated_oci:
  names: {en: accumulated other comprehensive income, zh: 累计其他综合收益}
  labels: [accumulated other comprehensive income]
  tags: [AccumulatedOtherComprehensiveIncomeLossNetOfTax, AccumulatedOtherComprehensiveIncome]
total_equity:
  names: {en: total equity, zh: 所有者权益合计}
  codes: [3XXX]
  at_most: [total_assets]
  labels: [total equity, net assets, total deficit, total equity including noncontrolling interests, 所有者权益合计,
    股东权益合计, 所有者权益, 股东权益, 净资产, 权益合计, 权益总额, 总权益, 资产净值, 股东权益总额, 股东权益总计,
    equity, 总亏绌, 净资产值]
  tags: [StockholdersEquityIncludingPortionAttributableToNoncontrollingInterest, Equity,
    PartnersCapitalIncludingPortionAttributableToNoncontrollingInterest]
  otherwise: equity_attributable
equity_attributable:
  names: {en: shareholders' equity, zh: 归母净资产}
  codes: [31XX]
  at_most: [total_assets]
  labels: [shareholders equity, shareholders deficit, total*shareholders equity, total*shareholders deficit,
    equity attributable to*, total*equity attributable to*, shareholders investment, total*shareholders investment,
    common shareholders equity, total shareholders equity*, shareholders funds, 归属于上市公司股东的净资产,
    归属于上市公司股东的所有者权益, 归属于母公司所有者权益合计, 归属于母公司股东权益合计, 归属于母公司所有者权益,
    归属于母公司股东权益, 归属母公司股东权益, 归属于母公司股东的权益, 归属于本行股东权益, 归母净资产,
    归属于本行股东权益合计, 归属于本行股东的权益, 归属于本公司股东权益, 归属于母公司股东的净资产,
    归属于本行股东的净资产, 本公司拥有人应占权益, 本公司权益持有人应占权益, 本公司股东应占权益,
    归属于母公司业主之权益合计, 本公司业主之权益合计, equity shareholders funds]
  unless: [tax, recognized, recognised, liabilities, noncontrolling, average, return, tangible, mezzanine, before, excluding,
    including, per, beginning, ending, adjusted]
  tags: [StockholdersEquity, EquityAttributableToOwnersOfParent, PartnersCapital, MembersEquity]
  otherwise: total_equity
noncontrolling_interests:
  names: {en: non-controlling interests, zh: 少数股东权益}
  codes: [36XX]
  labels: [noncontrolling interests, equity attributable to noncontrolling interests,
    少数股东权益, 非控股权益, 非控制权益, 非控制性权益]
  tags: [MinorityInterest, NoncontrollingInterests]
liabilities_and_equity:
  names: {en: total liabilities and equity, zh: 负债和所有者权益总计}
  codes: [3X2X]
  labels: [total liabilities*equity, total liabilities*deficit, total equity and liabilities,
    liabilities and shareholders equity, total capitalization and liabilities, total liabilities and capitalization,
    total liabilities*shareholders investment, total liabilities and capital, 负债和所有者权益总计, 负债和股东权益总计,
    负债及股东权益总计, 负债和股东权益合计, 负债和股东权益, 负债及所有者权益总计, 负债和所有者权益合计,
    负债及股东权益合计, 权益及负债总额, 负债及权益总额, total shareholders equity and liabilities,
    total*equity and liabilities]
  tags: [LiabilitiesAndStockholdersEquity, EquityAndLiabilities]

# Banks
loans:
  names: {en: total loans, zh: 贷款总额}
  labels: [loans, gross loans, loans and leases, loans held for investment, loans receivable, loans and advances to customers,
    gross loans and advances to customers, loans net of unearned income, loans and leases net of unearned income,
    loans net of deferred*, 贷款总额, 贷款和垫款总额, 贷款及垫款总额, 发放贷款和垫款总额, 发放贷款及垫款总额, 客户贷款及垫款总额,
    客户贷款和垫款总额]
  tags: [FinancingReceivableExcludingAccruedInterestBeforeAllowanceForCreditLoss,
    LoansAndLeasesReceivableNetOfDeferredIncome]
net_loans:
  names: {en: loans net of allowances, zh: 发放贷款和垫款}
  labels: [net loans, loans net, net loans and leases, loans and leases net, loans held for investment net,
    net loans held for investment, loans receivable net, net loans receivable, net loans and advances to customers,
    发放贷款和垫款, 发放贷款及垫款, 贷款和垫款, 客户贷款及垫款, 客户贷款和垫款, 客户贷款及垫款净额, 贷款和垫款净额, 贴现及放款净额]
  tags: [LoansAndLeasesReceivableNetReportedAmount, FinancingReceivableExcludingAccruedInterestAfterAllowanceForCreditLoss,
    LoansAndAdvancesToCustomers]
loan_loss_allowance:
  names: {en: allowance for loan losses, zh: 贷款损失准备}
  spending: true
  labels: [allowance for loan losses, allowance for loan and lease losses, less allowance for loan losses,
    less allowance for loan and lease losses, allowance for credit losses on loans, 贷款损失准备, 贷款减值准备]
  tags: [FinancingReceivableAllowanceForCreditLossExcludingAccruedInterest, LoansAndLeasesReceivableAllowance]
deposits:
  names: {en: deposits, zh: 吸收存款}
  labels: [deposits, deposits from customers, customer deposits, customer accounts, due to customers,
    吸收存款, 客户存款, 存款总额]
  tags: [Deposits, DepositsFromCustomers]
