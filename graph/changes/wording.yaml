title: {en: "{owner}: what changed from {earlier} to {later}", zh: "{owner}：{earlier}与{later}对比"}
of_company: {en: "{company}: {heading}", zh: "{company}：{heading}"}
named: {en: "the {when} {kind}", zh: "{when}{kind}"}
transcript: {en: call, zh: 纪要}
annual_report: {en: annual report, zh: 年报}
other: {en: document, zh: 文件}
interim_report: {en: report, zh: 报告}
earnings_release: {en: release, zh: 业绩公告}

figures: {en: Key figures, zh: 主要数据}
reworded: {en: By topic, zh: 分主题对照}
added: {en: New, zh: 新增内容}
dropped: {en: No longer said, zh: 不再提及}
risks: {en: Risk factors, zh: 风险因素}
asked: {en: What analysts pressed on, zh: 机构追问}
side_by_side: {en: Old beside new, zh: 新旧表述}
questions: {en: Questions and answers, zh: 提问与回答}
topic: {en: Topic, zh: 主题}
question: {en: Question, zh: 提问}
answer: {en: Answer, zh: 回答}
asked_again: {en: "{topic} (asked again)", zh: "{topic}（再次问及）"}
quoted: {en: "“{words}”", zh: "“{words}”"}
line: {en: "{label}“{words}”", zh: "{label}“{words}”"}
label_before: {en: "{topic}, {when}: ", zh: "【{topic}】{when}："}
label_added: {en: "New in {when}: ", zh: "{when}新增："}
label_dropped: {en: "Said in {when}, and not repeated: ", zh: "{when}提及、此后未再重申："}
label_risks_added: {en: "New risk factor: ", zh: "新增风险因素："}
label_risks_dropped: {en: "Risk factor dropped: ", zh: "删除的风险因素："}
label_risks_reworded: {en: "Added to an existing risk factor: ", zh: "原有风险因素中的新表述："}
label_not_asked: {en: "Asked in {when}, and not since: ", zh: "{when}问及、此次未再问："}

method:
  en: "Sentences are matched by their words, so a point that was wholly reworded may be shown as new or as not repeated."
  zh: "语句按用词匹配，完全改写的内容可能被列为新增或未再提及。"
no_risks_added: {en: No risk factor was found to be new., zh: 未发现新增的风险因素。}
no_risks_dropped: {en: No risk factor was found to be dropped., zh: 未发现删除的风险因素。}
no_risk_section:
  en: "Risk factors were not compared, as no such section was found in both documents."
  zh: "未能在两份文件中都找到风险因素章节，故未作比较。"
nothing_on: {en: "Neither document speaks of “{words}”.", zh: "两份文件均未提及“{words}”。"}
needs_two:
  en: "A comparison needs two documents of one kind from {company}, for the periods asked. Stored: {stored}. Add the other."
  zh: "对比需要{company}所问期间的两份同类文件。库中现有：{stored}。请添加另一份。"
none: {en: none, zh: 无}

# A topic with one of these words is a part of the comparison, which the documents need not name.
risk_words: {en: risk, zh: 风险 風險}
outlook_words: {en: guidance outlook target, zh: 指引 展望 目标}
