# Why there is no number
library:
  en: "The library is empty. Add a filing to it, then ask again."
  zh: "资料库是空的。请先添加财报，再重新提问。"
metric:
  en: "No stored figure{of} matches “{metric}”. If a document prints it, ask for the line as it is printed."
  zh: "{of}已入库的数据中没有与“{metric}”相符的一项。如果文件中列有该数据，请按原文行名提问。"
period:
  en: "The library has no {metric}{of} for {period}; it has {held}. Add the filing that covers {period}."
  zh: "资料库中没有{of}{period}的{metric}，现有{held}。请添加覆盖该期间的财报。"
ambiguous:
  en: "Several figures{of} fit “{metric}” equally well: {places}. Ask again with the row or column that you mean."
  zh: "{of}有多个数据同样符合“{metric}”：{places}。请写明所指的行或列后再问。"
currency:
  en: "{metric}{of} is stored in {stored}, not in {asked}, and currencies are never converted. Ask for it in {stored}."
  zh: "{of}{metric}以 {stored} 列报，没有 {asked} 数据，且不做汇率换算。请按 {stored} 提问。"
units:
  en: "{metric}{of} cannot be computed, because its inputs are in different currencies or units."
  zh: "{of}{metric}无法计算：各输入项的币种或单位不同。"
standards:
  en: "{metric}{of} is not computed, because its inputs follow different accounting standards. Add filings under one standard."
  zh: "{of}{metric}未予计算：各输入项采用的会计准则不同。请添加同一准则下的财报。"
share_count:
  en: "{metric}{of} is not computed, because the share count changed between {first} and {second}, as in a split or bonus issue. Add a filing that restates the earlier figures."
  zh: "{of}{metric}未予计算：{first}与{second}之间股本发生了变化（如拆股或送转股）。请添加已重述早期数据的财报。"
recast:
  en: "{metric}{of} is not computed, because the segment was recast between {first} and {second}. Add a filing that restates the earlier figures."
  zh: "{of}{metric}未予计算：{first}与{second}之间分部口径有调整。请添加已重述早期数据的财报。"
recast_span:
  en: "{metric}{of} for {period} is not derived, because the figure for {newer} was filed after a recast and that for {older} before it. Add a filing that prints {period} or restates {older}."
  zh: "{of}{period}{metric}未予推算：{newer}的数据为口径调整之后披露，{older}的数据为调整之前披露。请添加直接披露{period}或已重述{older}的财报。"
misaligned:
  en: "{metric}{of} is not computed, because {first} and {second} do not line up, as when a year end is moved. Ask for each figure, or add a filing that prints comparable periods."
  zh: "{of}{metric}未予计算：{first}与{second}的起止日期不对应（如变更了会计年度）。请分别查询，或添加披露可比期间的财报。"
not_on_statement:
  en: "{metric}{of} is not computed: {line} was found only in a note, and no line of the balance sheet has that amount. Ask for the lines as they are printed."
  zh: "{of}{metric}未予计算：{line}只见于附注，且资产负债表上没有金额相同的一行。请按报表上的科目名称提问。"
exceeds:
  en: "{metric}{of} is not given: for {period}, {part} exceeds {whole}, so one of them is not the line that it was taken for. Check both in the source."
  zh: "{of}{metric}未予给出：{period}{part}大于{whole}，其中必有一项不是所需的科目。请查阅原文核对这两项。"
exceeds_revenue:
  en: "{metric}{of} is not given: for {period}, {part} exceeds {whole}, and no stored gain explains that. One of them is probably not the line that it was taken for. Check both in the source."
  zh: "{of}{metric}未予给出：{period}{part}大于{whole}，且库中没有可以解释这一差额的收益，其中一项很可能不是所需的科目。请查阅原文核对这两项。"
partial_revenue:
  en: "{metric}{of} is not given: the stored figure, {value}, can be only a part of it, because {line} alone came to {amount}. Add a filing with the income statement."
  zh: "{of}{metric}未予给出：库中的{value}只可能是其中一部分，因为仅{line}一项就有{amount}。请添加含利润表的财报。"
partial_cost:
  en: "{metric}{of} is not given: the line “{line}” leaves out {left_out}, which is also a cost of its revenue. Ask for the operating margin, or give your own definition."
  zh: "{of}{metric}未予给出：“{line}”一行不含{left_out}，而后者同样是取得收入的成本。请改问营业利润率，或给出自己的定义。"
negative_span:
  en: "{metric}{of} for {period} is not given: derived from the figures for other spans it would be negative, so they are not on one basis. Add a filing that prints {period}."
  zh: "{of}{period}{metric}未予给出：由其他期间的数据推算为负数，说明这些数据口径不一致。请添加直接披露{period}的财报。"
pence_or_pounds:
  en: "{metric}{of} is not given: a price of {price} does not fit the accounts, so the price file may mix up pence and pounds. Add it again with a Currency column that says GBX for pence or GBP for pounds."
  zh: "{of}{metric}未予给出：股价{price}与财务数据不相称，行情文件可能混淆了便士与英镑。请加上“币种”列（便士写 GBX，英镑写 GBP）后重新添加。"
negative_base:
  en: "{metric}{of} has no meaning: it would run from {base} to {value}. Ask for the change as an amount."
  zh: "{of}{metric}没有意义：从{base}变为{value}。请改问变动金额。"
negative_divisor:
  en: "{metric}{of} has no meaning, because {divisor} is zero or negative. Ask for its inputs."
  zh: "{of}{metric}没有意义：{divisor}为零或负数。请分别查询各输入项。"
undefined:
  en: "{metric}{of} has no value for these inputs. Ask for them one by one."
  zh: "{of}{metric}在这些输入下没有结果。请分别查询各输入项。"
bank:
  en: "{metric}{of} has no meaning for a bank. Ask for its net interest margin, efficiency ratio or return on equity."
  zh: "{of}{metric}对银行没有意义。可改问净息差、成本收入比或净资产收益率。"
circular:
  en: "The formula {key} is defined through itself. Correct it in knowledge/formulas.yaml."
  zh: "公式 {key} 的定义引用了自身。请在 knowledge/formulas.yaml 中更正。"
no_price:
  en: "{metric}{of} needs a share price. Add a price file for the company."
  zh: "{of}{metric}需要股价。请添加该公司的行情文件。"
unfit_price:
  en: "{metric}{of} is not computed. {fault}"
  zh: "{of}{metric}未予计算。{fault}"
old_price:
  en: "{metric}{of} is not computed: the last stored price is of {day}, before the end of {period}. Add newer prices."
  zh: "{of}{metric}未予计算：最后一个股价在{day}，早于{period}的期末。请添加更新的行情。"
old_earnings:
  en: "{metric}{of} is not computed: the price is of {day}, and the latest figures are for {period}. Add a newer filing, or name a period."
  zh: "{of}{metric}未予计算：股价日期为{day}，而最新财务数据为{period}。请添加更新的财报，或指明期间。"
of: {en: " of {name}", zh: "{name}"}
list: {en: ", ", zh: "、"}
gap: {en: " ", zh: ""}

# Names of figures
change: {en: "{metric} change", zh: "{metric}变动"}
growth: {en: "{metric} growth", zh: "{metric}增速"}
cagr: {en: "{metric} CAGR", zh: "{metric}复合增速"}
average: {en: "average {metric}", zh: "平均{metric}"}
sum: {en: "combined {metric}", zh: "{metric}合计"}
share: {en: "{metric} share", zh: "{metric}占比"}
share_of: {en: "{metric} as a share of {total}", zh: "{metric}占{total}的比例"}
adjusted: {en: "adjusted {metric}", zh: "经调整{metric}"}
constant_currency: {en: "constant-currency {metric}", zh: "固定汇率{metric}"}
parent: {en: "parent-company {metric}", zh: "母公司{metric}"}
with_amount: {en: "{metric} ({amount})", zh: "{metric}（{amount}）"}
in_period: {en: "{metric} ({period})", zh: "{metric}（{period}）"}

# Notes
restated:
  en: "{metric} for {period} is as restated in {source}; it was first reported as {first}."
  zh: "{period}{metric}取自{source}的重述数，最初披露为{first}。"
marked_restated:
  en: "{metric} for {period} is as restated in {source}."
  zh: "{period}{metric}取自{source}的重述数。"
cumulative:
  en: "{metric} for {period} is not printed, and is derived from the figures for other spans."
  zh: "{period}{metric}未单独披露，由其他期间的数据推算。"
calendarised:
  en: "Figures for {period} are estimates: two fiscal years, weighted by months, as the quarters are not stored."
  zh: "{period}的数据为估算值：库中没有季度数据，按月份对两个财年加权。"
first_reported_spans:
  en: "{metric} for {period} rests on figures as first reported, because a later filing restates only some of them."
  zh: "{period}{metric}按最初披露的数据推算：其后的财报只重述了其中一部分。"
counted_as_nil:
  en: "Counted as nil where no figure is stored: {lines}."
  zh: "以下各项在库中没有数据时按零计：{lines}。"
not_added:
  en: "Stored but not added, because another input may already include it: {lines}."
  zh: "库中有{lines}，但可能已包含在其他输入项中，故未计入。"
one_source:
  en: "All inputs are from {source}, so that they are on one basis; a later filing restates some of them."
  zh: "为保持口径一致，各输入项均取自{source}；其后的财报重述了其中部分数据。"
mixed_bases:
  en: "Some inputs were restated in a later filing, and no one filing holds them all."
  zh: "部分输入项在其后的财报中被重述，且没有一份财报包含全部输入项。"
not_annualised:
  en: "{metric} (not annualised)"
  zh: "{metric}（未年化）"
price_date:
  en: "The share price is the close of {day}."
  zh: "股价为{day}的收盘价。"
priced_against:
  en: "That price is set against the accounts to {day}."
  zh: "与该股价相比的是截至{day}的财务数据。"
pence:
  en: "The price file is in pence, which are divided by 100 to give pounds."
  zh: "行情文件以便士计价，已除以100折为英镑。"
taken_as_pence:
  en: "The price file names no currency. London quotes in pence, which are divided by 100 to give pounds."
  zh: "行情文件未注明币种。伦敦市场以便士报价，已除以100折为英镑。"
period_unprinted:
  en: "No {metric}{of} was found for {period} in that period's filing; the library has {held}."
  zh: "该期财报中未找到{of}{period}的{metric}；库中有{held}。"
