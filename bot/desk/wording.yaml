# A key that ends in _one is the wording for n = 1.
desk: {en: "The review desk", zh: "审核台"}
queue: {en: "Queue", zh: "待办"}
library: {en: "Library", zh: "资料库"}
companies: {en: "Companies", zh: "公司"}
archive: {en: "Archive", zh: "档案"}
api: {en: "API", zh: "API"}
other_language: {en: "中文", zh: "English"}
skip: {en: "Skip to the content", zh: "跳到正文"}
search: {en: "Search", zh: "搜索"}
no_match: {en: "Nothing holds all of those words.", zh: "没有同时包含这些词的结果。"}
newer_page: {en: "Newer", zh: "较新的"}
older_page: {en: "Older", zh: "更早的"}
previous_page: {en: "Previous", zh: "上一页"}
next_page: {en: "Next", zh: "下一页"}
just_now: {en: "just now", zh: "刚刚"}
minutes: {en: "{n} min", zh: "{n} 分钟"}
hours: {en: "{n} h", zh: "{n} 小时"}
days: {en: "{n} days", zh: "{n} 天"}
api_hint:
  en: "A token acts as its person, under the same rules as these pages. An error is JSON with a `detail`. The schema:"
  zh: "令牌以其持有人的身份操作，规则与这些页面相同。出错时返回带 `detail` 的 JSON。接口定义："
api_examples:
  en: "Each example runs in a shell, once its variables are set. An operator makes your `TOKEN`, and earlier replies give the ids and the `DIGEST`."
  zh: "设置好变量后，每个示例都可以在 shell 中直接运行。`TOKEN` 由管理员生成，各种编号和 `DIGEST` 来自之前的响应。"
parameters: {en: "Parameters", zh: "参数"}
body: {en: "Body", zh: "请求体"}
required: {en: "required", zh: "必填"}
reply: {en: "Reply ({status})", zh: "响应（{status}）"}
a_file: {en: "A file.", zh: "一个文件。"}
shapes: {en: "Objects", zh: "对象"}

# Signing in, and errors
sign_in: {en: "Sign in", zh: "登录"}
sign_out: {en: "Sign out", zh: "退出"}
sign_in_hint: {en: "This link works once. What you decide here is recorded under your name.", zh: "此链接只能使用一次。你在这里的决定会以你的名义记录。"}
continue_as: {en: "Continue as {name}", zh: "以 {name} 的身份继续"}
signed_out:
  en: "You are not signed in, or the link has been used or has expired. Get a new one from the bot in Slack, or ask whoever runs Countersign for one."
  zh: "你尚未登录，或链接已使用、已过期。请在 Slack 中向机器人索取新链接，或请管理员提供。"
link_spent:
  en: "This link has been used or has expired, so it signed nobody in. You are still signed in as {name}."
  zh: "此链接已使用或已过期，因此没有登录任何人。你当前仍以 {name} 的身份登录。"
session_ended:
  en: "Your session has ended, so nothing was done. What you typed is kept: open a new sign-in link, then send this again."
  zh: "登录已过期，未作任何处理。你输入的内容已保留：请打开新的登录链接，然后重新提交。"
restored: {en: "This is what you typed before your session ended. It has not been sent.", zh: "这是登录过期前你输入的内容，尚未提交。"}
you_typed: {en: "What you typed, to copy", zh: "你输入的内容，可复制"}
bad_address: {en: "This address does not lead to a page. Go back, and follow a link.", zh: "这个地址不对应任何页面。请返回，并通过链接访问。"}
bad_form: {en: "Nothing was done: part of the form was missing or could not be used. Reload the page and try again.", zh: "未作任何处理：表单内容不完整或无法使用。请刷新页面后重试。"}
broken: {en: "Something went wrong inside Countersign. Try again; if it recurs, tell an operator when it happened.", zh: "Countersign 内部出错。请重试；如再次出现，请把发生时间告诉管理员。"}
chunked: {en: "Send the body with a Content-Length, and not in chunks.", zh: "请求体须带 Content-Length，不能分块发送。"}
no_page: {en: "This was worked out, or its source has no pages, so there is no page to show.", zh: "这个数字由计算得出，或其来源没有分页，因此没有可显示的页面。"}
not_found: {en: "Not found", zh: "未找到"}
hidden: {en: "There is nothing here that you may see. Check the address, or ask whoever requested it.", zh: "这里没有你可以查看的内容。请检查地址，或询问请求人。"}
not_done: {en: "That was not done", zh: "操作未完成"}
forged: {en: "Nothing was done: this form did not come from your current sign-in. Reload the page.", zh: "未作任何处理：此表单不是来自你当前的登录。请刷新页面。"}
too_large: {en: "That is too much text. Shorten it, or add it to the library as a file.", zh: "文字过长。请缩短，或作为文件加入资料库。"}
upload_too_large: {en: "One upload is at most {mb} MB. Send fewer files at a time, or split the file.", zh: "每次最多上传 {mb} MB。请分批上传，或拆分文件。"}
offline: {en: "The desk did not answer. Check the connection and try again.", zh: "审核台没有响应。请检查网络后重试。"}
typed: {en: "Typing decides nothing. Click the button, or press Ctrl+Enter on it.", zh: "打字不会作出任何决定。请点击按钮，或在按钮上按 Ctrl+Enter。"}
to_queue: {en: "Go to the queue", zh: "返回待办"}

state_queued: {en: "Queued", zh: "排队中"}
state_working: {en: "Working", zh: "处理中"}
state_answered: {en: "Answered", zh: "已回答"}
state_declined: {en: "No draft", zh: "未能起草"}
state_failed: {en: "Failed", zh: "失败"}
state_cancelled: {en: "Cancelled", zh: "已取消"}
state_held: {en: "Not yet submitted", zh: "尚未提交"}
state_in_review: {en: "In review", zh: "审核中"}
state_released: {en: "Released", zh: "已发布"}
state_rejected: {en: "Rejected", zh: "已驳回"}
state_superseded: {en: "Superseded", zh: "已被取代"}
state_withdrawn: {en: "Withdrawn", zh: "已撤回"}

# The queue and requests
ask_label: {en: "Your request", zh: "你的请求"}
ask_hint: {en: "Ask about a company in the library, or paste a paragraph to check", zh: "就资料库中的公司提问，或粘贴一段文字来核对"}
purpose_report: {en: "Request a report", zh: "请求报告"}
purpose_ask: {en: "Quick answer", zh: "快速回答"}
purpose_find: {en: "Find passages", zh: "查找原文"}
purpose_check: {en: "Check figures", zh: "核对数字"}
about_report: {en: "A draft that a reviewer must approve", zh: "起草报告，须经审核人批准"}
about_ask: {en: "At once, for you only, unreviewed", zh: "立即回答，仅你可见，未经审核"}
about_find: {en: "The passages that best match", zh: "最相关的原文段落"}
about_check: {en: "Test each figure of a text against the library", zh: "用资料库核对文中的每个数字"}
waiting_for_you: {en: "Waiting for you", zh: "等你处理"}
waiting_for_others: {en: "Waiting for others", zh: "等他人处理"}
my_requests: {en: "My requests", zh: "我的请求"}
all_requests: {en: "Search all my requests", zh: "查看和搜索我的全部请求"}
requests_hint: {en: "Company, words or a reviewer's reason", zh: "公司、词语或审核人的理由"}
requests_empty: {en: "You have made no request yet.", zh: "你还没有提出过请求。"}
correction_pending: {en: "Correction pending", zh: "更正待确认"}
nothing_to_find: {en: "Nothing in the library matches. Try other words, or add the document.", zh: "资料库中没有匹配的内容。请换个说法，或添加相关文件。"}
nothing_to_check: {en: "There is no assertion to check in that.", zh: "其中没有可核对的论断。"}
queue_empty: {en: "Nothing is waiting for you.", zh: "没有等你处理的事项。"}
claims: {en: "{n} claims", zh: "{n} 条论断"}
claims_one: {en: "1 claim", zh: "1 条论断"}
n_doubtful: {en: "{n} to check", zh: "{n} 条待查"}
none_doubtful: {en: "None doubtful", zh: "无疑点"}
n_missing: {en: "{n} missing", zh: "{n} 项缺失"}
facts_changed: {en: "Facts changed", zh: "数据已变"}
reworded: {en: "Reviewer's words", zh: "含审核人文字"}
second_stage: {en: "Second approval", zh: "待第二次批准"}
running_queued: {en: "Waiting for a worker. This page follows by itself.", zh: "正在排队，页面会自动更新。"}
running_working: {en: "Researching and checking. This page follows by itself.", zh: "正在研究和核验，页面会自动更新。"}
unreviewed: {en: "Unreviewed: only you can see this, and nobody has checked it.", zh: "未经审核：仅你可见，尚无人复核。"}
send_for_review: {en: "Make this a report", zh: "转为报告送审"}
ask_again: {en: "Ask again", zh: "重新提问"}
add_material: {en: "Add material", zh: "添加资料"}

# A draft
requested_by: {en: "Requested by {name}", zh: "{name} 提出"}
tab_report: {en: "Report", zh: "报告"}
tab_changes: {en: "Changes", zh: "改动"}
tab_trace: {en: "Trace", zh: "过程"}
export: {en: "Export", zh: "导出"}
format_pdf: {en: "PDF", zh: "PDF"}
format_docx: {en: "Word", zh: "Word"}
format_xlsx: {en: "Figures, as a workbook", zh: "数字（工作簿）"}
format_html: {en: "HTML", zh: "HTML"}
format_md: {en: "Markdown", zh: "Markdown"}
format_bundle: {en: "Evidence bundle", zh: "证据包"}
check_first: {en: "Check these first: {n} of {all} claims", zh: "请先核对：{all} 条论断中的 {n} 条"}
check_first_one: {en: "Check this first", zh: "请先核对这一条"}
nothing_doubtful: {en: "The verifier supports every claim, and doubts none.", zh: "各条论断均通过核验，没有疑点。"}
contested: {en: "Sources disagree on:", zh: "以下数字各来源不一致："}
disputed: {en: "{name} says that “{label}” was misread: {reason}", zh: "{name} 认为“{label}”读取有误：{reason}"}
gaps: {en: "{n} things could not be found or done", zh: "有 {n} 项内容未能找到或完成"}
gaps_one: {en: "One thing could not be found or done", zh: "有 1 项内容未能找到或完成"}
confidence: {en: "Confidence {score:.2f}", zh: "置信度 {score:.2f}"}
verdict_supported: {en: "Supported", zh: "与来源一致"}
verdict_contradicted: {en: "Contradicted", zh: "与来源矛盾"}
verdict_unverified: {en: "Unverified", zh: "未能核实"}
redrafting: {en: "A new version is being drafted.", zh: "正在起草新版本。"}
newer: {en: "There is a newer version: {id}", zh: "已有更新的版本：{id}"}
since_last: {en: "Since the last version", zh: "与上一版相比"}
and_more: {en: "and {n} more", zh: "另有 {n} 处"}
unseconded: {en: "A reviewer wrote some of these words. They need the requester's acceptance or another reviewer's approval.", zh: "部分文字由审核人撰写，需要请求人接受或另一位审核人批准。"}
cites_private: {en: "It cites private uploads, whose cited pages reviewers see: {names}", zh: "引用了私有文件，审核人可以看到被引用的页面：{names}"}
source_retired: {en: "{source} has been retired since this was sealed, and figures here rest on it.", zh: "封存之后，{source} 已停用，而本稿有数字以它为依据。"}
source_corrected: {en: "{source} has been corrected since this was sealed:", zh: "封存之后，{source} 中的以下数据已被更正："}
source_restated: {en: "{source} has been restated since this was sealed:", zh: "封存之后，{source} 中的以下数据已被重述："}
digest: {en: "Digest {digest}", zh: "摘要值 {digest}"}

edit: {en: "Edit", zh: "编辑"}
edit_claim: {en: "Edit claim {number}", zh: "编辑第 {number} 条论断"}
reword: {en: "Save wording", zh: "保存措辞"}
strike: {en: "Strike", zh: "删去"}
edit_hint: {en: "An edit makes a new version. New words are shown as your own, with no citation.", zh: "修改会生成新版本。新的措辞会标为你本人的文字，不带引用。"}
strike_from_table: {en: "Strike a row or figure", zh: "删去某一行或某个数字"}
whole_table: {en: "The whole table", zh: "整张表"}
strike_chart: {en: "Strike this chart", zh: "删去这张图"}
edits: {en: "{n} edits by people", zh: "{n} 处人工修改"}
edits_one: {en: "1 edit by a person", zh: "1 处人工修改"}
lapsed: {en: "No longer fits the redraft", zh: "已不适用于新稿"}
add_view: {en: "Add your own view", zh: "添加个人观点"}
add: {en: "Add", zh: "添加"}
view_hint: {en: "It is marked as yours, and may use only this draft's figures.", zh: "会标明是你的观点，且只能使用本稿中的数字。"}

approve: {en: "Approve and release", zh: "批准并发布"}
approve_stage: {en: "Approve for compliance", zh: "批准并送合规"}
accept: {en: "Accept the wording", zh: "接受措辞"}
submit: {en: "Submit for review", zh: "提交审核"}
request_changes: {en: "Request changes", zh: "要求修改"}
reject: {en: "Reject", zh: "驳回"}
withdraw: {en: "Withdraw", zh: "撤回"}
cancel: {en: "Cancel the request", zh: "取消请求"}
back: {en: "Back", zh: "返回"}
version_number: {en: "Version {number}", zh: "第 {number} 版"}
confirm_approve: {en: "Release {id}?", zh: "发布 {id}？"}
confirm_approve_stage: {en: "Approve {id} for compliance?", zh: "批准 {id} 并送合规？"}
confirm_accept: {en: "Accept the edits in {id}?", zh: "接受 {id} 中的修改？"}
confirm_submit: {en: "Submit {id} for review?", zh: "将 {id} 提交审核？"}
confirm_request_changes: {en: "Request changes to {id}", zh: "要求修改 {id}"}
confirm_reject: {en: "Reject {id}?", zh: "驳回 {id}？"}
confirm_withdraw: {en: "Withdraw {id}?", zh: "撤回 {id}？"}
confirm_cancel: {en: "Cancel the request for {id}?", zh: "取消 {id} 的请求？"}
do_approve: {en: "Release {id}", zh: "发布 {id}"}
do_approve_stage: {en: "Approve {id}", zh: "批准 {id}"}
do_accept: {en: "Accept {id}", zh: "接受 {id}"}
do_submit: {en: "Submit {id}", zh: "提交 {id}"}
do_request_changes: {en: "Redraft {id}", zh: "重新起草 {id}"}
do_reject: {en: "Reject {id}", zh: "驳回 {id}"}
do_withdraw: {en: "Withdraw {id}", zh: "撤回 {id}"}
do_cancel: {en: "Cancel {id}", zh: "取消 {id}"}
about_approve: {en: "This exact version is released, with your name as its approver.", zh: "将原样发布这一版，并注明由你批准。"}
about_approve_stage: {en: "This exact version goes to compliance, with your approval.", zh: "这一版将附上你的批准，原样送交合规。"}
about_accept: {en: "You countersign all of these, so that their authors may approve.", zh: "你将确认以下全部修改，其作者随后即可批准。"}
about_submit: {en: "By submitting, you attest that you have read this version and stand behind it.", zh: "提交即表示你已阅读这一版，并对其负责。"}
about_request_changes: {en: "Say what should change. It is drafted again with your comment, and keeps its edits.", zh: "请说明要改什么，系统会据此重新起草，并保留已有的修改。"}
about_reject: {en: "Say why. The requester will see it.", zh: "请说明理由，请求人会看到。"}
about_withdraw: {en: "Say why. A notice is posted where the report was.", zh: "请说明理由，报告发布之处会收到通知。"}
about_cancel: {en: "The draft leaves the queue and stays in the record.", zh: "草稿将移出待办，记录仍会保留。"}
did_submit: {en: "Submitted by {name}", zh: "{name} 已提交"}
did_edit: {en: "Edited by {name}", zh: "{name} 已编辑"}
did_accept: {en: "Wording accepted by {name}", zh: "{name} 已接受措辞"}
did_approve: {en: "Approved by {name}", zh: "{name} 已批准"}
did_request_changes: {en: "Changes requested by {name}", zh: "{name} 要求修改"}
did_reject: {en: "Rejected by {name}", zh: "{name} 已驳回"}
did_refresh: {en: "Drafted again for {name}, on new material", zh: "因有新资料，已为 {name} 重新起草"}
did_cancel: {en: "Cancelled by {name}", zh: "{name} 已取消"}
did_withdraw: {en: "Withdrawn by {name}", zh: "{name} 已撤回"}

compared_with: {en: "Compared with", zh: "对比版本"}
unchanged: {en: "{n} lines are unchanged", zh: "{n} 行没有变化"}
unchanged_one: {en: "1 line is unchanged", zh: "1 行没有变化"}
first_version: {en: "There is no earlier version to compare it with.", zh: "没有可供对比的更早版本。"}
unheeded: {en: "This comment could not be acted on: {comment}", zh: "这条意见无法执行：{comment}"}
replayed: {en: "Worked out again just now from the snapshot: {n} of {all} figures come out as they were sealed.", zh: "刚刚依据快照重新计算：{all} 个数字中有 {n} 个与封存时一致。"}
steps: {en: "Steps", zh: "步骤"}
plan: {en: "The plan", zh: "计划"}
tokens: {en: "{n:,} tokens", zh: "{n:,} 个 token"}
retries: {en: "Retries: {n}", zh: "重试 {n} 次"}
material: {en: "What it was made from", zh: "所用材料"}

# Evidence and corrections
evidence: {en: "Evidence", zh: "证据"}
pick_a_figure: {en: "Choose any figure to see where it comes from.", zh: "点击任一数字，查看它的出处。"}
seen: {en: "%1 of %2 opened", zh: "已查看 %1 / %2"}
previous: {en: "Previous", zh: "上一个"}
next: {en: "Next", zh: "下一个"}
to_evidence: {en: "Go in", zh: "进入"}
close: {en: "Close", zh: "关闭"}
to_calculation: {en: "Back to the calculation", zh: "返回计算"}
as_printed: {en: "Printed", zh: "原文"}
corrected_to: {en: "Corrected to", zh: "更正为"}
read_as: {en: "Read as", zh: "原识别为"}
by_hand: {en: "Corrected by hand", zh: "人工更正"}
source_purged: {en: "This source was purged, so its page cannot be shown.", zh: "这份资料已被彻底清除，无法显示其页面。"}
row: {en: "Row", zh: "行"}
column: {en: "Column", zh: "列"}
unit: {en: "Unit", zh: "单位"}
adds_up: {en: "Its table adds up", zh: "表内勾稽无误"}
corroborated: {en: "{n} other sources agree", zh: "另有 {n} 个来源一致"}
corroborated_one: {en: "Another source agrees", zh: "另有 1 个来源一致"}
conflict: {en: "{source} disagrees: it gives “{label}” as {value}.", zh: "{source} 与此不一致，其“{label}”为 {value}。"}
scanned: {en: "Read from a scan", zh: "扫描件识别"}
private: {en: "Private", zh: "私有"}
misread: {en: "Misread? Propose a correction", zh: "读错了？提出更正"}
right_value: {en: "The right value, with a minus for a loss", zh: "正确的数值，亏损请加负号"}
right_value_hint: {en: "Empty: retire the fact", zh: "留空则停用这条数据"}
reason: {en: "Reason", zh: "理由"}
propose: {en: "Propose", zh: "提出更正"}
propose_hint: {en: "It holds once a reviewer other than you confirms it.", zh: "经你以外的审核人确认后生效。"}
proposed: {en: "Proposed. It holds once a reviewer other than you confirms it.", zh: "已提出，经你以外的审核人确认后生效。"}
correction: {en: "Correction", zh: "更正"}
proposed_by: {en: "Proposed by {name}", zh: "{name} 提出"}
to_be_retired: {en: "retire it", zh: "停用"}
confirm: {en: "Confirm", zh: "确认"}
dismiss: {en: "Dismiss", zh: "不予采纳"}
confirm_hint: {en: "Drafts that cite the old value can then no longer be approved.", zh: "确认后，引用旧值的草稿将不能批准。"}

# Companies
companies_hint: {en: "Name or ticker", zh: "名称或代码"}
n_sources: {en: "{n} sources", zh: "{n} 份资料"}
n_sources_one: {en: "1 source", zh: "1 份资料"}
section_statements: {en: "Statements", zh: "财务报表"}
section_kpis: {en: "KPIs", zh: "关键指标"}
section_guidance: {en: "Guidance", zh: "业绩指引"}
no_guidance: {en: "No source gives guidance or estimates. Add a call, a release or a sheet of estimates.", zh: "现有资料中没有指引或预测。请添加业绩会纪要、业绩公告或预测表。"}
section_workbook: {en: "Workbook", zh: "工作簿"}
kpis_hint:
  en: "Unreviewed. Key figures and non-GAAP measures, as the company prints and defines them."
  zh: "未经审核。关键指标与经调整指标，数值和定义均以公司披露为准。"
no_kpi: {en: "No source has a table of key figures.", zh: "现有资料中没有关键指标表。"}
download_workbook: {en: "Download for Excel", zh: "下载 Excel 工作簿"}
workbook_hint:
  en: "Every row of the statements, with segments, KPIs and ratios, for all stored periods. Each number links to its evidence."
  zh: "包含所有已存期间的完整报表、分部数据、关键指标和比率，每个数字均可查看出处。"
section_reports: {en: "Released reports", zh: "已发布的报告"}
section_sources: {en: "Sources", zh: "资料"}
statement_income: {en: "Income", zh: "利润表"}
statement_balance: {en: "Balance sheet", zh: "资产负债表"}
statement_cash_flow: {en: "Cash flow", zh: "现金流量表"}
statements_hint:
  en: "Unreviewed. These are the standard line items, consolidated, and as last restated. The filings have further rows."
  zh: "未经审核。这里只列标准科目，取合并口径及最新重述数；其余各行见报告原文。"
no_statement: {en: "No source has this statement. Add an annual or interim report.", zh: "现有资料中没有这张报表。请添加年报或中期报告。"}
in_conflict: {en: "Sources differ", zh: "来源不一致"}
restated: {en: "Restated", zh: "已重述"}
no_own_source: {en: "It appears only in sources that cover several companies.", zh: "它只出现在涵盖多家公司的资料中。"}
all_reports: {en: "All its reports", zh: "全部报告"}
all_sources: {en: "All {n} sources", zh: "全部 {n} 份资料"}

# The library and the archive
files: {en: "Files", zh: "文件"}
company: {en: "Company", zh: "公司"}
company_hint: {en: "Only if the file does not say", zh: "文件中未写明时才需填写"}
upload: {en: "Add to the library", zh: "加入资料库"}
no_files: {en: "Choose at least one file.", zh: "请至少选择一个文件。"}
file_too_large: {en: "A file is at most {mb} MB. Split it.", zh: "单个文件最多 {mb} MB。请拆分。"}
progress_waiting: {en: "Waiting", zh: "等待中"}
progress_sending: {en: "Sending…", zh: "正在上传…"}
progress_opening: {en: "Reading…", zh: "正在读取…"}
progress_reading: {en: "Reading page {done:,} of {total:,}", zh: "正在读取第 {done:,} 页，共 {total:,} 页"}
progress_files: {en: "Files read: {done:,} of {total:,}", zh: "已读取 {done:,} 个文件，共 {total:,} 个"}
upload_added: {en: "Added", zh: "已添加"}
upload_known: {en: "Already here", zh: "已在库中"}
upload_not_added: {en: "Not added", zh: "未添加"}
upload_unknown: {en: "Not known", zh: "结果未知"}
upload_cut_off: {en: "The connection broke while it was being read. Add it again to see what became of it.", zh: "读取过程中连接中断。请再添加一次，查看结果。"}
period_ends: {en: "to {day}", zh: "截至 {day}"}
stored_as: {en: "stored as {name}", zh: "库中名为 {name}"}
settle_doubt: {en: "Say which", zh: "去确认"}
period_overruled: {en: "Period differs from the file", zh: "期间与文件不符"}
command_line: {en: "The command line", zh: "命令行"}
upload_hint: {en: "The whole firm can see them. At most {mb} MB each.", zh: "全公司可见。单个文件最多 {mb} MB。"}
still_reading: {en: "Still being read: {names}", zh: "正在读取：{names}"}
library_hint: {en: "Company, kind, period or file name", zh: "公司、类型、期间或文件名"}
library_empty: {en: "The library is empty. Add a filing to begin.", zh: "资料库还是空的。请先添加一份报告。"}
facts: {en: "{n:,} facts", zh: "{n:,} 条数据"}
facts_one: {en: "1 fact", zh: "1 条数据"}
n_quarantined: {en: "{n} quarantined", zh: "{n} 张表被隔离"}
download: {en: "Download", zh: "下载"}
issuer: {en: "Issuer", zh: "发布方"}
kind: {en: "Kind", zh: "类型"}
period: {en: "Period", zh: "期间"}
period_hint: {en: "FY2024, Q2 2025", zh: "2024年、2025年前三季度"}
published: {en: "Published", zh: "发布日期"}
pages: {en: "Pages", zh: "页数"}
facts_read: {en: "Facts", zh: "数据条数"}
origin: {en: "Came from", zh: "来自"}
unsure_of_company: {en: "Whose is it?", zh: "公司待确认"}
unsure_of_period: {en: "Which period?", zh: "报告期待确认"}
correct_source: {en: "Correct what this source is", zh: "更正这份资料的信息"}
read_again: {en: "Read it again", zh: "重新读取"}
correct_hint: {en: "What you leave empty stays as it is.", zh: "留空的项保持不变。"}
retire_source: {en: "Stop using this source", zh: "停用这份资料"}
retire: {en: "Retire", zh: "停用"}
retire_hint: {en: "Reports that cite it keep their evidence. Drafts that cite it cannot be approved.", zh: "已引用它的报告仍保留证据；引用它的草稿将不能批准。"}
retired_sources: {en: "Retired sources", zh: "已停用的资料"}
retired_by: {en: "Retired by {name}", zh: "{name} 停用"}
purged_by: {en: "Purged by {name}", zh: "{name} 彻底清除"}
reinstate: {en: "Reinstate", zh: "恢复"}
allow_again: {en: "Allow it to be added again", zh: "允许重新添加"}
purge_source: {en: "Erase this source for good", zh: "彻底清除这份资料"}
purge: {en: "Purge…", zh: "彻底清除…"}
confirm_purge: {en: "Erase {name} for good?", zh: "彻底清除 {name}？"}
about_purge:
  en: "The file goes, with all that was read from it and every unreleased draft or answer that used it. This cannot be undone. Give a reason for the log."
  zh: "文件本身、从中读取的全部内容，以及用到它的未发布草稿和回答都会删除，且无法撤销。请填写理由，理由会记入日志。"
purge_cited: {en: "Even if released reports rest on it", zh: "即使有已发布的报告依据它"}
do_purge: {en: "Purge", zh: "彻底清除"}
publish: {en: "Add to the firm's library", zh: "加入公司资料库"}
replaces: {en: "It replaces the earlier file of this name ({fingerprint}), which is retired.", zh: "它取代了此前的同名文件（{fingerprint}），旧文件已停用。"}
unplaced: {en: "This correction's cell was not found when the file was read again", zh: "重新读取文件后，未找到这项更正对应的单元格"}
publish_hint: {en: "For now, it serves only your direct messages.", zh: "目前它只用于你的私信。"}
quarantine: {en: "Quarantined tables", zh: "被隔离的表格"}
quarantine_hint: {en: "No figure is taken from a column that fails its table's arithmetic, or from a table that could not be read.", zh: "勾稽不符的列和无法解析的表格，均不从中取数。"}
archive_hint: {en: "Company, or words in a released report", zh: "公司，或已发布报告中的词语"}
archive_empty: {en: "No report has been released yet.", zh: "还没有已发布的报告。"}
