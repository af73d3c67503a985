title: {en: "{company}: where brokers agree and disagree", zh: "{company}：券商的共识与分歧"}
work: company deep dive
triggers:
  - broker | analyst | sell-side | the street + disagree | agree | differ | think | say | saying | view | split | divided
  - broker view | broker estimate | broker note | street view
  - 券商 | 卖方 | 机构 | 分析师 | 研报 + 分歧 | 观点 | 怎么看 | 看法 | 共识 | 差异 | 对比
named_metrics: narrow
holds_when:
  - en: the notes were written on the same news; an older note may differ only because it is older
    zh: 各研报基于相同的信息；较早的研报可能只因时间较早而不同
questions:
  - kind: estimates
    section: views
    title: {en: Estimates, zh: 盈利预测}
    weight: 3
    metrics: [revenue, net_income_attributable, gross_margin, eps]
  - kind: quotes
    section: views
    title: {en: Rating, zh: 评级}
    sources: [broker_note]
    when: any
    each: source
    about: [评级, 目标价, rating, price target, target price]
    cues: [维持, 给予, 上调, 下调, 首次, maintain, reiterate, upgrade, downgrade, initiate]
    most: 1
    trim: true
  - kind: quotes
    section: outlook
    title: {en: What comes next, zh: 后续判断}
    optional: true
    sources: [broker_note]
    when: any
    each: source
    about: [预计, 我们认为, 看好, 有望, 延续, we expect, we believe, we think]
    prefer: [我们, 影响, 延续, 恢复, 需求, 景气, recover, demand]
    unless: [评级, 归母净利润, rating]
    most: 1
  - kind: quotes
    section: risks
    title: {en: Risks that it names, zh: 风险提示}
    optional: true
    sources: [broker_note]
    when: any
    each: source
    about: [风险, risks include, key risks, downside risk]
    prefer: [风险提示, 不及预期, 加剧, 不确定]
    unless: [投资者, 本报告, 本公司, 市场有风险, investors should]
    most: 1
    action: keep watching
