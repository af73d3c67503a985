income: {en: "Income", zh: "利润表"}
balance: {en: "Balance sheet", zh: "资产负债表"}
cash_flow: {en: "Cash flow", zh: "现金流量表"}
segments: {en: "Segments", zh: "分部"}
kpis: {en: "KPIs", zh: "关键指标"}
breakdowns: {en: "Breakdowns", zh: "明细"}
ratios: {en: "Ratios", zh: "比率"}
evidence: {en: "Evidence", zh: "出处"}
legend:
  en: "Unreviewed. Blue: as printed; click for the evidence. Black: a formula. Yellow: restated. Orange: sources disagree."
  zh: "未经审核。蓝色为原文数字，点击可查看出处；黑色为公式；黄底为重述数；橙底表示资料之间不一致。"
unit: {en: "Unit", zh: "单位"}
shares: {en: "shares", zh: "股"}
scale_1000000: {en: "{unit} m", zh: "{unit} 百万"}
scale_1000: {en: "{unit} 000", zh: "{unit} 千"}
column_FY: {en: "FY{year}", zh: "{year}年度"}
column_Q1: {en: "Q1 FY{year}", zh: "{year}年一季度"}
column_Q2: {en: "Q2 FY{year}", zh: "{year}年二季度"}
column_Q3: {en: "Q3 FY{year}", zh: "{year}年三季度"}
column_Q4: {en: "Q4 FY{year}", zh: "{year}年四季度"}
column_H1: {en: "H1 FY{year}", zh: "{year}年上半年"}
column_H2: {en: "H2 FY{year}", zh: "{year}年下半年"}
column_9M: {en: "9M FY{year}", zh: "{year}年前三季度"}
statutory: {en: "{name}", zh: "{name}"}
adjusted: {en: "{name} (non-GAAP)", zh: "{name}（经调整）"}
constant_currency: {en: "{name} at constant currency", zh: "固定汇率{name}"}
growth: {en: "Growth on the year", zh: "同比增速"}
margins: {en: "Margins", zh: "利润率与费用率"}
returns: {en: "Returns, not annualised", zh: "回报（未年化）"}
cash: {en: "Cash and working capital", zh: "现金流与营运资金"}
leverage: {en: "Debt and liquidity", zh: "负债与流动性"}
evidence_columns:
  en: "Line,Period,Value,Unit,As printed,Printed unit,Source,Page or cell,Row as it reads,Notes,At the desk,Source's SHA-256"
  zh: "科目,期间,数值,单位,原文数字,原文单位,资料,页码或单元格,原文,备注,工作台,资料的 SHA-256"
open: {en: "Open", zh: "打开"}
tip: {en: "{source}", zh: "{source}"}
tip_page: {en: "{source}, p. {page}", zh: "{source}，第 {page} 页"}
conflict: {en: "{source} says {value}.", zh: "{source} 为 {value}。"}
private: {en: "From a private upload.", zh: "来自私有上传。"}
nothing:
  en: "No statements, segments or key figures of {company} are stored. Add an annual or interim report."
  zh: "资料库中没有{company}的报表、分部数据或关键指标。请添加年报或中期报告。"
which_company:
  en: "Name one company of the library for the workbook, for example: workbook for Acme."
  zh: "请指明资料库中的一家公司，例如：导出某公司的 Excel 工作簿。"
sent: {en: "The workbook for {company} is in your direct messages. It is unreviewed.", zh: "{company}的工作簿已私信发给你，内容未经审核。"}
# Words in the titles of tables whose counts and rates are no KPIs.
not_operating:
  en: "registrant, part i, contents, performance graph, officers, directors, guarantor, leases, assumptions, impact of, properties, equity securities"
  zh: "董事, 监事, 股东, 股份, 股本, 委员会, 环境信息, 目录, 学历, 教育程度, 年龄"
