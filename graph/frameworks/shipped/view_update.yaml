title: {en: "{company}: our view updated, {period}", zh: "{company}观点更新（{period}）"}
work: company deep dive
triggers:
  - update | refresh | revisit + our view | our report | our take | our note | our thesis | the view | our last report
  - what has changed | what changed | what's changed + our last report | our last note | we last wrote
  - 更新 | 跟踪 + 观点 | 看法 | 判断 | 报告
includes: [last]
holds_when:
  - {en: the library holds everything published since the last report, zh: 上次报告之后发布的资料均已入库}
questions:
  - kind: changes
    section: changes
    title: {en: Since our last report, zh: 上次报告以来}
    weight: 6
