# Small words
and: {en: "{others} and {last}", zh: "{others}和{last}"}
comma: {en: ", ", zh: 、}
semicolon: {en: "; ", zh: ；}
blank: {en: "–", zh: "–"}
in: {en: "in {period}", zh: "{period}"}
from: {en: "from {period}", zh: "{period}"}
"on": {en: "on {period}", zh: "{period}"}
at: {en: "at {period}", zh: "{period}"}
over: {en: "over {span}", zh: "{span}"}
span: {en: "{first} to {last}", zh: "{first}至{last}"}
range: {en: "{low} to {high}", zh: "{low}至{high}"}
dated: {en: "{who} ({day})", zh: "{who}（{day}）"}
subject: {en: "{company}'s {metric}", zh: "{company}{metric}"}
subject_after_s: {en: "{company}' {metric}", zh: "{company}{metric}"}
subject_possessive: {en: "{company} {metric}", zh: "{company}{metric}"}
restated: {en: "{value} (restated)", zh: "{value}（重述后）"}
latest: {en: ", the latest stored", zh: ，为库中最新一期}

# Figures. English verbs are in the past tense, which suits "revenue" and "inventories" alike.
flow: {en: "{subject} came to {value} {when}{latest}.", zh: "{company}{when}{metric}为{value}{latest}。"}
balance: {en: "{subject} stood at {value} {when}{latest}.", zh: "{company}{when}{metric}为{value}{latest}。"}
statistic_was: {en: "{subject} was {value} {when}{latest}.", zh: "{company}{when}{metric}为{value}{latest}。"}
forecast: {en: "{subject} {when} is forecast at {value} by {author}.", zh: "{author}预计{company}{when}{metric}为{value}。"}
plainly: {en: "{subject}, {period}: {value}.", zh: "{subject}，{period}：{value}。"}
moved:
  en: "{subject} {verb} {size} to {value} {when}, from {earlier} {then}{turn}."
  zh: "{company}{when}{metric}为{value}，较{then}的{earlier}{verb}{size}{turn}。"
moved_over:
  en: "{subject} {verb} from {earlier} {then} to {value} {when}, {way} {size}{pace}{turn}."
  zh: "{company}{metric}由{then}的{earlier}{verb}至{when}的{value}，{verb}{size}{pace}{turn}。"
moved_to:
  en: "{subject} {verb} to {value} {when}, from {earlier} {then}{turn}."
  zh: "{company}{metric}由{then}的{earlier}{verb}至{when}的{value}{turn}。"
pace: {en: ", a CAGR of {size}", zh: "，年均复合增速为{size}"}
up: {en: up, zh: 上升}
down: {en: down, zh: 下降}
against:
  en: "{subject} came to {value} {when}, against {earlier} {then}{turn}."
  zh: "{company}{when}{metric}为{value}，{then}为{earlier}{turn}。"
grew: {en: grew, zh: 增长}
rose: {en: rose, zh: 上升}
fell: {en: fell, zh: 下降}
peak: {en: "; it peaked at {value} {when}", zh: "；高点为{when}的{value}"}
trough: {en: "; it bottomed at {value} {when}", zh: "；低点为{when}的{value}"}
leads_one: {en: "{company} had the larger {metric} {when}, at {value}, against {others}.", zh: "{company}{when}{metric}较高，为{value}，{others}。"}
leads_all: {en: "{company} had the highest {metric} {when}, at {value}, against {others}.", zh: "{company}{when}{metric}最高，为{value}，{others}。"}
leads_some:
  en: "Of those with a comparable figure, {company} had the highest {metric} {when}, at {value}, against {others}."
  zh: "在有可比数据的公司中，{company}{when}{metric}最高，为{value}，{others}。"
rival: {en: "{value} at {company}", zh: "{company}为{value}"}
rival_when: {en: "{value} at {company} {when}", zh: "{company}{when}为{value}"}
inputs: {en: "Inputs: {inputs}.", zh: "所用数据：{inputs}。"}
working: {en: "{metric} is {definition}. Inputs: {inputs}.", zh: "{metric}的算法为{definition}。所用数据：{inputs}。"}
input: {en: "{metric} {when}, {value}", zh: "{when}{metric}{value}"}
definition: {en: "{metric}: {definition}.", zh: "{metric}：{definition}。"}
remark: {en: "{subject}: {note}", zh: "{subject}：{note}"}
disagrees:
  en: "Sources disagree: {source} gives {subject} {when} as {value}."
  zh: "来源不一致：{source}所载{company}{when}{metric}为{value}。"

# Tables and charts
title: {en: "{companies}: {what}, {span}", zh: "{companies}：{what}（{span}）"}
asked: {en: "Question: {question}", zh: "问题：{question}"}
title_alone: {en: "{what}, {span}", zh: "{what}（{span}）"}
key_figures: {en: key figures, zh: 主要指标}
row: {en: "{company}, {metric}", zh: "{company} {metric}"}
in_unit: {en: "{label} ({unit})", zh: "{label}（{unit}）"}
points: {en: " percentage points", zh: 个百分点}
pp: {en: " pp", zh: pp}
per_share: {en: per share, zh: 每股}
change: {en: Change, zh: 变动}
statistics: {en: Statistics, zh: 统计指标}
statistic: {en: Measure, zh: 指标}
period: {en: Period, zh: 期间}
value: {en: Value, zh: 数值}

# Quotations
quotation: {en: "{who}: “{words}”", zh: "{who}：“{words}”"}
label: {en: "{topic}. ", zh: "【{topic}】"}
in_row: {en: "{source}, on {row}", zh: "{source}就{row}的说明"}
under: {en: "{source}, under {heading}", zh: "{source}，{heading}一节"}
speaker: {en: "{speaker}, {source}", zh: "{speaker}，{source}"}
kind_annual_report: {en: "{owner}, {period} annual report", zh: "{owner}{period}年报"}
kind_interim_report: {en: "{owner}, {period} report", zh: "{owner}{period}报告"}
kind_earnings_release: {en: "{owner}, {period} earnings release", zh: "{owner}{period}业绩公告"}
kind_current_report: {en: "{owner}, announcement", zh: "{owner}公告"}
kind_transcript: {en: "{owner}, {period} call", zh: "{owner}{period}交流纪要"}
kind_broker_note: {en: "{owner}", zh: "{owner}"}
kind_policy: {en: "{owner}", zh: "{owner}"}
kind_news: {en: "{owner}", zh: "{owner}"}

# What is missing
insufficient: {en: "Insufficient information. {reason}", zh: "信息不足。{reason}"}
nothing_asked:
  en: No figure or question was recognised. Name a company, what you want to know, and a period.
  zh: 未识别出要查询的指标或问题。请写明公司、想了解的内容和期间。
unanswered:
  en: "No stored passage answers “{question}”. If a document covers it, ask in that document's own words."
  zh: "库中没有能回答“{question}”的段落。如果文件中有相关内容，请换用原文的说法提问。"
nothing_on:
  en: "{question}: nothing on this was found in the stored sources."
  zh: "{question}：库中资料未涉及。"
still_reading:
  en: "Still being read, and not yet used: {names}. Ask again shortly."
  zh: "以下文件仍在读取，尚未使用：{names}。请稍后再问。"
out_of_steps:
  en: "The run used up its steps before it finished with {what}. Ask for that on its own."
  zh: "步数用尽，未完成：{what}。请单独提问。"
about_figures: {en: the figures, zh: 财务数据}
about_results: {en: the figures, zh: 财务数据}
about_story: {en: the quotations, zh: 原文引用}
about_markets: {en: the price statistics, zh: 行情统计}
about_quotes: {en: a quoted passage, zh: 原文引用}
step_failed:
  en: "One step ({step}) failed, so its part is missing: {cause}. Ask again; if it recurs, the log has the details."
  zh: "有一步（{step}）出错，相应内容缺失：{cause}。请重试；若仍出错，详情见日志。"
dropped_sentence:
  en: "A sentence failed verification and was left out ({subject}). Look it up in the source."
  zh: "有一句未通过核验，已删去（{subject}）。请查阅原文。"
dropped_result:
  en: "A figure was left out because one of its inputs failed verification ({subject}). Look the inputs up in the source."
  zh: "有一个数据因其输入项未通过核验，已删去（{subject}）。请查阅原文核对各输入项。"
dropped_row:
  en: "A table row failed verification and was left out ({subject}). Look it up in the source."
  zh: "表中有一行未通过核验，已删去（{subject}）。请查阅原文。"
dropped_table:
  en: "A table failed verification and was left out ({subject}). Ask for its figures one at a time."
  zh: "有一张表未通过核验，已删去（{subject}）。请逐项查询。"
dropped_chart:
  en: "A chart failed verification and was left out ({subject}). Ask for its figures one at a time."
  zh: "有一张图未通过核验，已删去（{subject}）。请逐项查询。"
which_company:
  en: "“{name}” does not name exactly one stored company. Give its ticker."
  zh: "“{name}”未能唯一对应库中的公司。请给出证券代码。"
which_period:
  en: "“{period}” is not one period. Write it like FY2023 or Q1 FY2024."
  zh: "“{period}”不是单个期间。请写成2023年或2024年第一季度的形式。"

# Results
moved_on_year:
  en: "{subject} {verb} {size} year on year to {value} {when}."
  zh: "{company}{when}{metric}为{value}，同比{verb}{size}。"
titled: {en: "{title}, {detail}", zh: "{title}（{detail}）"}
explanation: {en: The company's explanation, zh: 公司解释}
unexplained:
  en: "No company-wide reason was found for the move in {metrics}. Read the filing's own discussion, or add the period's call."
  zh: "未找到公司对{metrics}变动的整体解释。请查阅公告原文，或添加当期业绩会纪要。"

# A note on one company
note_moved: {en: "{metric} {verb} {size} to {value}", zh: "{metric}{value}，同比{verb}{size}"}
note_against: {en: "{metric} came to {value}, against {earlier} a year earlier", zh: "{metric}{value}，上年同期为{earlier}"}
note_flat: {en: "{metric} came to {value}, unchanged year on year", zh: "{metric}{value}，同比持平"}
note_level: {en: "{metric} came to {value}", zh: "{metric}为{value}"}
note_dated: {en: "{when}, {text}", zh: "{when}{text}"}
note_sentence: {en: "{text}.", zh: "{text}。"}
pause: {en: ", ", zh: ，}
bare_quotation: {en: "“{words}”", zh: "“{words}”"}
year_on_year: {en: YoY, zh: 同比}
on_quarter: {en: QoQ, zh: 环比}

# Breakdowns
by_segment: {en: "{metric} by segment", zh: "分部{metric}"}
by_region: {en: "{metric} by region", zh: "分地区{metric}"}
by_product: {en: "{metric} by product", zh: "分产品{metric}"}
by_part: {en: "{metric} by line", zh: "{metric}构成"}
largest: {en: largest part, zh: 规模最大}
smallest: {en: smallest part, zh: 规模最小}
highest: {en: highest, zh: 数值最高}
lowest: {en: lowest, zh: 数值最低}
strongest_growth: {en: fastest growth, zh: 增速最快}
strongest_rise: {en: largest rise, zh: 升幅最大}
strongest_fall: {en: smallest fall, zh: 降幅最小}
weakest_growth: {en: slowest growth, zh: 增速最慢}
weakest_rise: {en: smallest rise, zh: 升幅最小}
weakest_fall: {en: steepest fall, zh: 降幅最大}
no_move: {en: unchanged, zh: 同比持平}
# A sentence of its own, or its verb would be read with the figure that follows.
placed: {en: "{places}. ", zh: "{places}。"}
joint: {en: "joint {place}", zh: "{place}（并列）"}
moves_lacking:
  en: "{title}: the parts are not ranked by their change, as none that compares was found for {parts}."
  zh: "{title}：{parts}没有可比的同比变动，因此不按变动排序。"
parts_left_out: {en: "{title} leaves out {parts}, for which no single figure was found.", zh: "{title}未列{parts}，因未能确定其数据。"}
parts_lacking:
  en: "{title}: no single figure was found for {parts}, so the parts are not ranked. Look it up in the source."
  zh: "{title}：未能确定{parts}的数据，因此不作排序。请查阅原文。"
no_breakdown:
  en: "{title}: the stored filings of the period have none whose parts make up the whole. Add the full report."
  zh: "{title}：库中当期公告没有加总等于整体的分项数据。请添加完整的报告。"

# Wording, before and after
of_topic: {en: "{topic}: {what}", zh: "{topic}：{what}"}
before: {en: before, zh: 此前}
after: {en: now, zh: 本期}
new_wording: {en: wording that the earlier sources lack, zh: 此前资料中未见的表述}
unchanged_wording: {en: wording unchanged, zh: 表述延续}
only_later: {en: not raised in the earlier sources, zh: 此前资料未涉及}
ellipsis: {en: " … ", zh: "……"}
ends_early:
  en: "{name} is stored only to {day}, so the comparison stops there. Add a newer file."
  zh: "{name}的数据只到{day}，对比到此为止。请添加更新的文件。"
second_hand:
  en: "The original for {period} is not stored, so wording that commentators do not quote from it may not be new. Add the original."
  zh: "库中没有{period}的原文，“未见”只是相对于解读材料所引的内容，未必是新提法。请添加原文。"

# Forecasts
author: {en: Forecast by, zh: 预测方}
floor: {en: "at least {value}", zh: "不低于{value}"}
ceiling: {en: "at most {value}", zh: "不高于{value}"}
no_estimates:
  en: No estimates are stored for this company. Add brokers' notes or the team's own estimates.
  zh: 库中没有该公司的盈利预测。请添加券商研报或团队自己的预测。
disagree:
  en: "Forecasts{among} disagree on {subject} {when}: the lowest is {value}, by {low_author}, and the highest is {high}, by {high_author}."
  zh: "对{company}{when}{metric}的预测{among}存在分歧：最低为{low_author}的{value}，最高为{high_author}的{high}。"
agree:
  en: "Forecasts{among} agree on {subject} {when}: the lowest is {value}, by {low_author}, and the highest is {high}, by {high_author}."
  zh: "对{company}{when}{metric}的预测{among}较为一致：最低为{low_author}的{value}，最高为{high_author}的{high}。"
identical:
  en: "Forecasts{among} agree on {subject} {when}: each is {value}, by {authors}."
  zh: "对{company}{when}{metric}的预测{among}一致：{authors}均为{value}。"
among: {en: " in {currency}", zh: "（以{currency}计）"}
unlike_currencies:
  en: "Forecasts of {metrics} come in more than one currency. Only those in the same currency are compared."
  zh: "{metrics}的预测币种不一，只在同币种之间比较。"

# Risks
risk: {en: "{says} {grounds} Suggested action: {action}.", zh: "{says}{grounds}建议：{action}。"}
with_action: {en: "{text} Suggested action: {action}.", zh: "{text}建议：{action}。"}
needs review: {en: needs review, zh: 需要复核}
worth attention: {en: worth attention, zh: 值得关注}
keep watching: {en: keep watching, zh: 持续观察}
cleared: {en: "Risks tested and not raised: {risks}.", zh: "已检查且未触发的风险：{risks}。"}
latest_period: {en: "No period was named. {period} is the latest that is stored for {companies}.", zh: "未指定期间。{period}是库中{companies}的最新一期。"}
holds_when: {en: "This reading assumes that {condition}.", zh: "本分析的前提：{condition}。"}

# Memory
recalled: {en: "Report {id}, released {day}: {text}", zh: "报告{id}（{day}发布）：{text}"}
revised:
  en: "Our last report gave another figure: the sources now give {subject} {when} as {value}."
  zh: "与上次报告不同：按现有资料，{company}{when}{metric}为{value}。"
unchanged:
  en: "Nothing newer than the last report is stored for {metrics}. Add the latest filing."
  zh: "{metrics}没有比上次报告更新的数据。请添加最新的定期报告。"
gone:
  en: "The last report's {metrics} can no longer be found in the sources. Check whether a source was retired."
  zh: "上次报告中的{metrics}已无法在资料中找到。请检查是否有资料被停用。"
no_earlier_report:
  en: No earlier report on this company has been released to you, so there is nothing to compare with.
  zh: 你没有可见的该公司已发布报告，无从对比。
closest: {en: "Not an answer, but the closest that is stored: “{words}”", zh: "以下并非答案，只是库中最接近的内容：“{words}”"}
unused: {en: "Not taken into account: “{words}”.", zh: "未予考虑：“{words}”。"}
in_sentence: {en: "It stands in this sentence: “{words}”", zh: "原句为：“{words}”"}
printed_as: {en: "{metric} is printed as “{label}”.", zh: "{metric}在原文中列为“{label}”。"}
