nobody_could_approve:
  en: "Nobody could approve this report: it needs a listed reviewer other than you for each stage. Add one to COUNTERSIGN_REVIEWERS, or use `ask` for an unreviewed look-up."
  zh: "没有人能批准这份报告：每个审核环节都需要一位你以外的审核人。请在 COUNTERSIGN_REVIEWERS 中添加，或用 `ask` 做未经审核的查询。"
nobody_can_approve:
  en: "Under the present policy nobody can approve this draft: each stage needs a different person, other than the requester. An operator must list one. The draft waits until then."
  zh: "按现行规则，没有人能批准这份草稿：每个审核环节都需要请求人以外的不同人员。请管理员添加，在此之前草稿会继续等待。"
kept_for_compliance:
  en: "Only you can approve this for compliance, so another reviewer must approve it first."
  zh: "合规环节只有你可以批准，因此需要另一位审核人先批准。"
reports_off:
  en: "Reports are switched off where this was requested (level {level}). The draft waits until they are on again, and can still be rejected or cancelled."
  zh: "提出请求之处已关闭报告功能（级别 {level}）。草稿会等到重新开启，期间仍可驳回或取消。"
recalls_withdrawn:
  en: "This draft cannot be approved: its background quotes report {id}, which has been withdrawn. Request changes to draft it afresh."
  zh: "这份草稿的背景引用了已撤回的报告 {id}，不能批准。请要求修改以重新起草。"
erased:
  en: "Its result was erased, because it held material from a file that was purged. Ask again."
  zh: "结果中含有已彻底清除的文件的内容，因此一并清除。请重新提问。"
members_only:
  en: "Countersign serves only full members of this workspace: not guests, bots or people from other organisations."
  zh: "Countersign 只服务本工作区的正式成员，不服务访客、机器人或其他组织的人员。"
requester_only:
  en: "Only the person who asked for this report can do that."
  zh: "只有提出请求的人可以这样做。"
not_the_requester:
  en: "You asked for this report, so someone else must decide on it."
  zh: "这份报告由你提出，必须由另一个人审核。"
unmapped_name:
  en: "{name} is not mapped to a Slack user, so might be the requester. Add `{name}=<Slack user id>` to COUNTERSIGN_PEOPLE."
  zh: "{name} 没有对应的 Slack 用户，无法排除是请求人本人。请在 COUNTERSIGN_PEOPLE 中添加 `{name}=<Slack 用户 id>`。"
already_approved:
  en: "You gave the first approval, so the second must come from someone else."
  zh: "第一次批准由你作出，第二次批准必须来自另一个人。"
own_words:
  en: "Some words in this version are yours, so it needs a second person: the requester's acceptance, or another reviewer's approval."
  zh: "这一版含有你写的文字，需要第二个人确认：由请求人接受，或由另一位审核人批准。"
nothing_to_accept:
  en: "This version has no reviewer's words that wait for your acceptance."
  zh: "这一版没有等待你接受的审核人文字。"
no_such_claim:
  en: "This version has no claim {number}. Claims are counted from 1, in reading order."
  zh: "这一版没有第 {number} 条论断。论断按阅读顺序从 1 开始编号。"
no_such_part:
  en: "This version has no such table, row, figure or chart. Each is counted from 1, in reading order, and a row's label is its first column."
  zh: "这一版没有这样的表格、行、数字或图表。它们都按阅读顺序从 1 开始编号，行名是第 1 列。"
strike_only:
  en: "A table or chart cannot be reworded. Strike the part that is wrong, or propose a correction of its figure."
  zh: "表格和图表不能改写。请删去有误的部分，或对其中的数字提出更正。"
nothing_left:
  en: "That would strike every claim. Reject or cancel the draft instead."
  zh: "这样会删去全部论断。请改为驳回或取消。"
nothing_edited:
  en: "That changes nothing, so no new version was made."
  zh: "内容没有变化，未生成新版本。"
edit_too_long:
  en: "A claim is at most {limit:,} characters. Split it."
  zh: "一条论断最多 {limit:,} 个字符。请拆分。"
edit_unsupported:
  en: "Nothing was changed, because the verifier does not support “{text}” {reason}"
  zh: "未作修改，因为核验未通过：“{text}”{reason}"
not_a_reviewer:
  en: "{name} is not listed as a reviewer for this step. Ask a listed reviewer to decide."
  zh: "{name} 不在本环节的审核人名单中。请名单中的审核人处理。"
wrong_state:
  en: "Nothing was done: {id} is {state}."
  zh: "未作任何处理：{id} 的状态是{state}。"
wrong_digest:
  en: "Nothing was done: what you saw is not the stored content of {id}. Open it again."
  zh: "未作任何处理：你看到的内容与 {id} 的存档不一致。请重新打开。"
decided_meanwhile:
  en: "Nothing was done: someone decided on {id} a moment before you."
  zh: "未作任何处理：刚刚已有人对 {id} 作出决定。"
reason_needed:
  en: "Give a reason, in at most {limit:,} characters: the requester will see it."
  zh: "请填写理由（最多 {limit:,} 个字符），请求人会看到。"
contradicted:
  en: "This draft cannot be approved, because its sources contradict a figure: “{claim}” Request changes instead."
  zh: "来源与其中的数字矛盾，这份草稿不能批准：“{claim}”请改为要求修改。"
material_altered:
  en: "This draft cannot be approved: a stored source or chart was altered or lost. An operator should run `countersign audit`."
  zh: "存档的来源或图表被改动或丢失，这份草稿不能批准。请管理员运行 `countersign audit`。"
content_altered:
  en: "The stored content of {id} was altered or lost. An operator should run `countersign audit`."
  zh: "{id} 的存档内容被改动或丢失。请管理员运行 `countersign audit`。"
released_meanwhile:
  en: "{id}, which cites this file, has just been released. Nothing was purged."
  zh: "引用这份文件的 {id} 刚刚已发布，未作清除。"
source_retired:
  en: "This draft cannot be approved: {source} has been retired since it was sealed. Request changes to draft it afresh."
  zh: "封存之后 {source} 已停用，这份草稿不能批准。请要求修改以重新起草。"
fact_changed:
  en: "This draft cannot be approved: “{label}” in {source} has been corrected or restated since it was sealed. Request changes to draft it afresh."
  zh: "封存之后 {source} 中的“{label}”已被更正或重述，这份草稿不能批准。请要求修改以重新起草。"
restricted:
  en: "{name} is on the restricted list, so no report on it can be released. Ask compliance."
  zh: "{name} 在限制名单上，不能发布相关报告。请咨询合规部门。"

state_held: {en: "waiting for the requester", zh: "等待请求人提交"}
state_in_review: {en: "in review", zh: "审核中"}
state_released: {en: "released", zh: "已发布"}
state_rejected: {en: "rejected", zh: "已驳回"}
state_superseded: {en: "superseded by a newer version", zh: "已被新版本取代"}
state_withdrawn: {en: "withdrawn", zh: "已撤回"}

disclosure:
  en: "For internal research use. This is not investment advice or an instruction to trade."
  zh: "仅供内部研究使用，不构成投资建议或交易指令。"
views: {en: "Views", zh: "观点"}
view_of: {en: "{name}: {view}", zh: "{name}：{view}"}
missing: {en: "What is missing", zh: "缺失的信息"}
method: {en: "Method", zh: "方法说明"}
sources: {en: "Sources", zh: "来源"}
choices: {en: "Which did you mean?", zh: "你指的是哪一个？"}
page: {en: "p. {page}", zh: "第 {page} 页"}
line: {en: "line {line}", zh: "第 {line} 行"}
confidence: {en: "confidence {confidence:.2f}", zh: "置信度 {confidence:.2f}"}
stance_inference: {en: "Inference", zh: "推断"}
stance_opinion: {en: "Personal view", zh: "个人观点"}
chart: {en: "Chart: {title}", zh: "图表：{title}"}
table: {en: "Table: {title} ({columns})", zh: "表格：{title}（{columns}）"}
figure_columns:
  en: "Company,Metric,From,To,Value,Unit,Shown as,Definition,Source,Fingerprint,Quote,Compared with"
  zh: "公司,指标,起始日,截止日,数值,单位,显示为,定义,来源,指纹,原文,比较基期"
row: {en: "Row: {cells}", zh: "表格行：{cells}"}
cell: {en: "Figure: {row}, {column}: {figure}", zh: "表中数字：{row}，{column}：{figure}"}
edit_struck: {en: "{name} struck “{before}”", zh: "{name} 删去了“{before}”"}
edit_reworded: {en: "{name} changed “{before}” to “{words}”", zh: "{name} 把“{before}”改为“{words}”"}
edit_wrote: {en: "{name} added “{words}”", zh: "{name} 添加了“{words}”"}
edit_lapsed: {en: "This edit no longer fits the redraft, and is not in it: {edit}", zh: "这处修改已不适用于新稿，未予保留：{edit}"}
own_words_reason: {en: "These are {name}'s own words. Only their numbers were checked.", zh: "这是 {name} 本人的文字，只核对了其中的数字。"}
not_checked: {en: "own words, not checked", zh: "个人文字，未经核验"}
only_figures_checked: {en: "own words, not checked; the numbers are from source {sources}", zh: "个人文字，未经核验；其中的数字出自来源 {sources}"}
heeded: {en: "Asked for: {comment}", zh: "修改要求：{comment}"}
no_such_request: {en: "There is no request {id!r}. `status` lists the recent ones.", zh: "没有编号为 {id} 的请求。`状态` 可列出最近的请求。"}
no_such_draft:
  en: "There is no draft {id!r}. An id looks like k3x9f2ab-v1; `status` lists them."
  zh: "没有编号为 {id} 的草稿。编号形如 k3x9f2ab-v1，`状态` 可列出。"
draft_erased:
  en: "{id} was erased, because it held material from a file that was purged."
  zh: "{id} 含有已被彻底清除的文件的内容，已一并清除。"
comment_not_judged:
  en: "That comment needs the language model, which gave no usable reply, so {id} is still in review. Try again later."
  zh: "这条意见需要语言模型处理，但模型没有给出可用的回复，{id} 仍在审核中。请稍后再试。"
broken_policy:
  en: "{place}: {fault} Nothing is released until this is mended."
  zh: "审核策略文件有误，修正之前不会发布任何报告。请转告管理员：{place}: {fault}"
which_change:
  en: "That comment would change nothing, so {id} is still in review. What should be added, dropped, broken down, explained, put first or shortened? Name the figure or section, as in “drop EPS and split revenue by region”. To stop the draft, reject it."
  zh: "按这条意见无法作出修改，{id} 仍在审核中。需要增加、删除、拆分、解释、提前还是精简哪些内容？请写明指标或章节，例如“删掉每股收益，收入按地区拆分”。如不再需要该草稿，请驳回。"
unheeded: {en: "This comment could not be acted on: {comment}", zh: "这条意见无法执行：{comment}"}
added: {en: "Added: {line}", zh: "新增：{line}"}
removed: {en: "Removed: {line}", zh: "删除：{line}"}
unchanged: {en: "Nothing changed.", zh: "内容没有变化。"}
draft_banner:
  en: "DRAFT {id}, {state}. Not for distribution."
  zh: "草稿 DRAFT {id}，{state}。请勿传阅。"
release_banner:
  en: "Report {id}, requested by {requester} and approved by {approvers} on {when:%Y-%m-%d %H:%M} UTC."
  zh: "报告 {id}，由 {requester} 提出，{approvers} 于 {when:%Y-%m-%d %H:%M} UTC 批准。"
withdrawn_banner:
  en: "WITHDRAWN by {name} on {when:%Y-%m-%d}: {reason}"
  zh: "已由 {name} 于 {when:%Y-%m-%d} 撤回：{reason}"
background_withdrawn:
  en: "Report {id}, which this quotes as background, has since been withdrawn. Do not rely on it."
  zh: "本文作为背景引用的报告 {id} 此后已被撤回，请勿再使用。"
seal_line:
  en: "Digest {digest}. Audit log entry {number}, {hash}."
  zh: "摘要值 {digest}。审计日志第 {number} 条，{hash}。"
background: {en: "Background from earlier reports, which is not evidence:", zh: "此前报告的结论，仅作背景，不是证据："}

kind_annual_report: {en: "annual report", zh: "年度报告"}
kind_interim_report: {en: "interim report", zh: "中期报告"}
kind_earnings_release: {en: "earnings release", zh: "业绩公告"}
kind_current_report: {en: "current report", zh: "临时公告"}
kind_company_facts: {en: "XBRL facts", zh: "XBRL 数据"}
kind_transcript: {en: "transcript", zh: "会议纪要"}
kind_presentation: {en: "presentation", zh: "演示材料"}
kind_letter: {en: "letter to shareholders", zh: "致股东信"}
kind_proxy: {en: "proxy statement", zh: "股东大会委托书"}
kind_broker_note: {en: "broker note", zh: "券商研报"}
kind_team_note: {en: "team note", zh: "内部笔记"}
kind_policy: {en: "policy paper", zh: "政策文件"}
kind_news: {en: "news", zh: "新闻"}
kind_series: {en: "data series", zh: "数据序列"}
kind_other: {en: "document", zh: "文件"}
unread_pages: {en: "pages not read: {pages}", zh: "第 {pages} 页未能读取"}
