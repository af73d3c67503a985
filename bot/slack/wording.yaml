help:
  en: |-
    *Reports*, released once a second person approves
    `/research How did Acme's margins develop from 2022 to 2024? Chart it.`, or mention me, with files attached if you like
    *Look-ups*, for your eyes only and unreviewed
    `/research ask Acme capex FY24`, or send me a direct message
    `/research find supplier concentration` for passages
    `/research check Acme's revenue rose 8% in 2024` to test someone's numbers
    *Your requests*
    `/research status` · `/research cancel [id]` · `/research desk` for the review desk
    *The watch*
    `/research watch COMPANY` · `/research unwatch COMPANY` · `/research watching` · `/research digest`
    *The paper desk*, a simulation that is posted through review
    `/research backtest trend on ACME from 2021 to 2023`
    *The library*
    `/research sources [company]` · `/research correct FILE company=NAME period=FY2024`
    `/research retire FILE` · `/research retired` · `/research reinstate FILE`
    `/research purge FILE reason=TEXT` erases a file for good. A reviewer adds `confirm=yes` if a released report rests on it
  zh: |-
    *报告*，经第二个人批准后发布
    `/research 某公司 2022 至 2024 年毛利率如何变化？画图`，或直接 @ 我，可附文件
    *查询*，仅你可见，未经审核
    `/research ask 某公司 2024 年资本开支`，或私信我
    `/research find 供应商集中度` 查找原文
    `/research check 某公司 2024 年营收增长 8%` 核对数字
    *我的请求*
    `/research status` · `/research cancel [编号]` · `/research desk` 打开审核台
    *跟踪*
    `/research watch 公司` · `/research unwatch 公司` · `/research watching` · `/research digest`
    *模拟盘*，经审核后发布
    `/research backtest trend 某公司 2021 至 2023 年`
    *资料库*
    `/research sources [公司]` · `/research correct 文件名 company=名称 period=2024年`
    `/research retire 文件名` · `/research retired` · `/research reinstate 文件名`
    `/research purge 文件名 reason=理由` 彻底清除文件；如有已发布的报告依据它，审核人须加上 `confirm=yes`

introduction:
  en: "I answer from your team's library and cite every figure. Ask in a direct message for a quick look-up, or mention me in a channel for a reviewed report."
  zh: "我根据团队的资料库作答，每个数字都注明出处。私信我可快速查询；在频道中 @ 我可获得经审核的报告。"
try_these: {en: "Try one of these:", zh: "可以试试："}
no_examples: {en: "The library has no financial statements yet. Send me a filing to add it.", zh: "资料库中还没有财报。把文件发给我即可添加。"}
more_help: {en: "Say `help` for all that I can do.", zh: "发送 `帮助` 可查看全部用法。"}
example_figure: {en: "What was {company}'s revenue in the latest year?", zh: "{company}最近一年的营业收入是多少？"}
example_chart: {en: "Chart {company}'s revenue over the last three years", zh: "画出{company}近三年的营业收入"}
example_passages: {en: "What risks does {company} face?", zh: "{company}面临哪些风险？"}
welcome: {en: "You're welcome.", zh: "不客气。"}
ignored: {en: "All right. I have sent nothing new to the reviewers. `status` lists your requests.", zh: "好的，没有向审核人提交新内容。`状态` 可列出你的请求。"}
edit_noticed: {en: "You edited your question, so `{new}` replaces `{old}`.", zh: "你修改了问题，`{new}` 已取代 `{old}`。"}
feedback_right: {en: "Right", zh: "回答正确"}
feedback_wrong: {en: "Wrong", zh: "回答有误"}
feedback_title: {en: "Marked as wrong", zh: "已标记为有误"}
feedback_figure: {en: "The right figure with its unit, if you know it", zh: "正确的数字及单位（如果你知道）"}
feedback_kept:
  en: "Thank you. Your question is kept as a test case, which operators can read."
  zh: "谢谢。你的问题已留作测试用例，管理员可以查看。"

accepted_report: {en: "Accepted as `{id}`. Its progress will show in this conversation.", zh: "已受理，编号 `{id}`。进度会显示在本会话中。"}
accepted_look_up: {en: "Looking it up…", zh: "正在查询…"}
not_stored: {en: "I could not store that, so it was not accepted. Try again shortly.", zh: "请求未能保存，因此没有受理。请稍后再试。"}
not_handled: {en: "Something went wrong inside Countersign. Try again; if it recurs, tell an operator.", zh: "Countersign 内部出错。请重试；如再次出现，请告诉管理员。"}
no_requests: {en: "You have made no requests yet. `/research help` shows how.", zh: "你还没有提出过请求。`/research help` 可查看用法。"}
none_open: {en: "You have no open request to cancel.", zh: "你没有可取消的请求。"}
which_to_cancel: {en: "You have several open requests. Say which with `/research cancel ID`:", zh: "你有多个进行中的请求。请用 `/research cancel 编号` 指明："}
cancelled: {en: "Cancelled `{id}`.", zh: "已取消 `{id}`。"}

asked: {en: "{who} asked: {question}", zh: "{who} 的请求：{question}"}
progress_queued: {en: "Queued.", zh: "排队中。"}
progress_working: {en: "Working on it…", zh: "处理中…"}
progress_held: {en: "The draft is ready, and waits for the asker: see your direct messages.", zh: "草稿已完成，等待提问人确认：请查看私信。"}
progress_in_review: {en: "The draft is with the reviewers.", zh: "草稿已提交审核。"}
progress_superseded: {en: "A reviewer asked for changes. Redrafting…", zh: "审核人要求修改，正在重新起草…"}
progress_released: {en: "Approved and released.", zh: "已批准并发布。"}
progress_rejected: {en: "Rejected by a reviewer.", zh: "已被审核人驳回。"}
progress_withdrawn: {en: "Withdrawn.", zh: "已撤回。"}
progress_cancelled: {en: "Cancelled.", zh: "已取消。"}
progress_declined: {en: "Insufficient information, so there is no draft.", zh: "信息不足，未生成草稿。"}
progress_failed: {en: "It could not be done.", zh: "未能完成。"}
progress_answered: {en: "Answered.", zh: "已回答。"}
agent_planner: {en: "Planning…", zh: "正在规划…"}
agent_researcher: {en: "Reading the sources…", zh: "正在查阅资料…"}
agent_coder: {en: "Calculating and charting…", zh: "正在计算和绘图…"}
agent_writer: {en: "Writing…", zh: "正在撰写…"}
agent_verifier: {en: "Checking each figure…", zh: "正在核对每个数字…"}

unreviewed: {en: "Unreviewed, and shown only to you.", zh: "未经审核，仅你可见。"}
charts_sent: {en: "Charts are in your direct messages.", zh: "图表已通过私信发送。"}
insufficient: {en: "*Insufficient information*", zh: "*信息不足*"}
send_for_review: {en: "Send for review", zh: "提交审核"}
verdict_supported: {en: ":white_check_mark: *Supported*", zh: ":white_check_mark: *有据可查*"}
verdict_contradicted: {en: ":x: *Contradicted*", zh: ":x: *与来源不符*"}
verdict_unverified: {en: ":grey_question: *Unverified*", zh: ":grey_question: *无法核实*"}

say_company: {en: "To say whose it is: `{command}NAME`.", zh: "指明公司：`{command}名称`。"}
say_period: {en: "To give its period: `{command}year ended 30 June 2024`.", zh: "指明报告期：`{command}2024年1-12月`。"}
file_added: {en: "Added *{name}*: {description}.", zh: "已添加 *{name}*：{description}。"}
file_replaced:
  en: "Added *{name}*: {description}. It replaces the earlier file of that name, which is retired."
  zh: "已添加 *{name}*：{description}。它取代了此前的同名文件，旧文件已停用。"
file_failed: {en: "Could not add {error}", zh: "无法添加 {error}"}
file_private: {en: "It serves only requests from this conversation.", zh: "它只用于本会话中的请求。"}
add_to_library: {en: "Add to library", zh: "加入资料库"}
added_to_library: {en: "*{name}* is now in the firm's library.", zh: "*{name}* 已加入公司资料库。"}
no_sources: {en: "The library holds nothing like that. Mention me with a file attached to add it.", zh: "资料库中没有相应资料。@ 我并附上文件即可添加。"}
more_sources: {en: "…and {count} more. Add a company's name to narrow the list.", zh: "……另有 {count} 份。加上公司名称可缩小范围。"}
retired: {en: "Retired *{name}*. Released reports keep their copy.", zh: "已停用 *{name}*。已发布的报告保留其副本。"}
none_retired: {en: "No source is retired.", zh: "没有已停用的资料。"}
quarantined: {en: "· tables in quarantine: {count}", zh: "· {count} 张表被隔离"}

draft_byline: {en: "Draft `{id}` · requested by {who}", zh: "草稿 `{id}` · 请求人 {who}"}
release_byline: {en: "Report `{id}` · requested by {who} · approved by {approvers}", zh: "报告 `{id}` · 请求人 {who} · 批准人 {approvers}"}
question: {en: "Question: {question}", zh: "问题：{question}"}
look_first: {en: "*Look at these first* (least confident first; {shown} of {total} claims)", zh: "*请先看这些*（按置信度从低到高；共 {total} 条，列出 {shown} 条）"}
changed: {en: "*What changed in version {number}*", zh: "*第 {number} 版的变化*"}
edits: {en: "*Edits by people in `{id}`*", zh: "*`{id}` 中的人工修改*"}
confirm_title: {en: "Approve {id}?", zh: "批准 {id}？"}
confirm_text: {en: "You approve version {number} exactly as it is, under your name.", zh: "你将以自己的名义，原样批准第 {number} 版。"}
open_record: {en: "Open the record", zh: "查看记录"}
full_text: {en: "Full text of {id}", zh: "{id} 全文"}
evidence: {en: "Evidence", zh: "查看证据"}
open_desk: {en: "Open in the desk", zh: "在审核台打开"}
edit_in_desk: {en: "Edit in the desk", zh: "在审核台编辑"}
desk_link:
  en: "<{link}|Open the review desk>. The link signs you in, works once and lasts ten minutes."
  zh: "<{link}|打开审核台>。该链接用于登录，只能使用一次，十分钟内有效。"
reminder: {en: ":hourglass: {who} `{id}` has waited {hours} hours for a decision.", zh: ":hourglass: {who} `{id}` 已等待审核 {hours} 小时。"}
my_queue: {en: "Waiting for you", zh: "待我处理"}
my_requests: {en: "Your requests", zh: "我的请求"}
recent_releases: {en: "Recent releases", zh: "最近发布"}
waiting: {en: "{draft} — {hours:.0f} h", zh: "{draft} — {hours:.0f} 小时"}
nothing_here: {en: "None.", zh: "暂无。"}
decide: {en: "Your decision binds version {number} (`{id}`) exactly as it is above.", zh: "你的决定只针对上方的第 {number} 版（`{id}`）。"}
approve: {en: "Approve", zh: "批准"}
request_changes: {en: "Request changes", zh: "要求修改"}
reject: {en: "Reject", zh: "驳回"}
submit: {en: "Send to reviewers", zh: "提交给审核人"}
cancel: {en: "Cancel request", zh: "取消请求"}
held_private:
  en: "This draft cites private material: {sources}. Reviewers see it only if you agree."
  zh: "这份草稿引用了私有资料：{sources}。经你同意后审核人才能看到。"
held_preview:
  en: "Only you can see this draft. By sending it you attest that it reflects your own views."
  zh: "这份草稿目前仅你可见。提交即表示你确认其内容反映你本人的观点。"
accept: {en: "Accept their words", zh: "接受修改"}
reworded:
  en: "A reviewer wrote some of `{id}`, and may approve it only if you accept their words."
  zh: "`{id}` 中有审核人写的文字。你接受之后，该审核人才能批准。"
did_edit: {en: ":pencil2: {who} edited `{id}`, which made a new version.", zh: ":pencil2: {who} 编辑了 `{id}`，已生成新版本。"}
did_accept: {en: "{who} accepted the reviewer's words in `{id}`.", zh: "{who} 已接受 `{id}` 中审核人的文字。"}
did_refresh: {en: "`{id}` is being drafted again: {reason}", zh: "`{id}` 正在重新起草：{reason}"}
did_submit: {en: "{who} sent `{id}` to the reviewers.", zh: "{who} 已将 `{id}` 提交审核。"}
did_approve: {en: ":white_check_mark: {who} approved `{id}`.", zh: ":white_check_mark: {who} 已批准 `{id}`。"}
did_request_changes: {en: ":pencil2: {who} asked for changes to `{id}`: {reason}", zh: ":pencil2: {who} 要求修改 `{id}`：{reason}"}
did_reject: {en: ":no_entry: {who} rejected `{id}`: {reason}", zh: ":no_entry: {who} 驳回了 `{id}`：{reason}"}
did_cancel: {en: "{who} cancelled `{id}`.", zh: "{who} 已取消 `{id}`。"}
did_withdraw: {en: ":warning: {who} withdrew `{id}`. Do not rely on it: {reason}", zh: ":warning: {who} 已撤回 `{id}`，请勿再使用：{reason}"}
awaits_compliance: {en: "It now needs approval from compliance.", zh: "还需要合规部门批准。"}
form_request_changes: {en: "What should change?", zh: "需要修改什么？"}
form_reject: {en: "Why is it rejected?", zh: "驳回理由"}
hint_request_changes:
  en: "For example: add 2021; also show net margin; use first-reported figures; drop the chart."
  zh: "例如：加上 2021 年；同时给出净利率；使用首次披露的数据；去掉图表。"
hint_reject: {en: "The asker will see this.", zh: "提问人会看到这段理由。"}
form_send: {en: "Send", zh: "发送"}
form_close: {en: "Back", zh: "返回"}

undelivered:
  en: ":warning: A post for `{id}` could not be delivered. {why} Nothing is lost: mend that, then try again. If I am not in the channel, run `/invite @Countersign` there."
  zh: ":warning: `{id}` 的一条消息未能送达。{why} 内容没有丢失：请先解决问题，再重试。如果我不在该频道，请在那里运行 `/invite @Countersign`。"
try_again: {en: "Try again", zh: "重试"}
trying_again: {en: "Trying again.", zh: "正在重试。"}
overheard:
  en: "Guests or people of another organisation can read the channel, and must leave it first."
  zh: "该频道中有访客或其他组织的成员，须先将其移出。"
diverted:
  en: "Guests or people of another organisation can read <#{channel}>, so this report comes to you here."
  zh: "<#{channel}> 中有访客或其他组织的成员，因此这份报告改为私信发给你。"
paused:
  en: "Alerts and digests are not posted while guests are in this channel. `/research digest` shows them to you alone."
  zh: "本频道有访客期间不发布提醒和日报。可用 `/research digest` 查看，仅你可见。"
unsure:
  en: "Slack did not confirm my reply to you in <#{channel}>. If you did not see it, it is in this thread."
  zh: "Slack 未确认我在 <#{channel}> 给你的回复。如果你没有看到，请打开本消息列。"

file_withheld: {en: "Slack would not hand over the file ({code}). Upload it again.", zh: "Slack 未提供该文件（{code}）。请重新上传。"}
file_elsewhere:
  en: "This is a link to a file kept elsewhere. Download it, and upload the file itself."
  zh: "这是指向别处文件的链接。请先下载，再上传文件本身。"
file_too_large: {en: "The file is over the limit of {limit} MB. Split it.", zh: "文件超过 {limit} MB 的上限。请拆分后再上传。"}
file_not_sent:
  en: "Slack did not send the file itself. An operator should run `countersign doctor`."
  zh: "Slack 没有发来文件本身。请管理员运行 `countersign doctor`。"
slack_refused: {en: "Slack refused: {code}.", zh: "Slack 拒绝了请求：{code}。"}
slack_busy: {en: "Slack cannot answer now ({code}). Try again shortly.", zh: "Slack 暂时无法响应（{code}）。请稍后再试。"}
slack_unreachable: {en: "Slack could not be reached. Try again shortly.", zh: "无法连接 Slack。请稍后再试。"}
