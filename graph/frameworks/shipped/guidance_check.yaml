# It has no triggers: the parser's `guidance` intent calls for it, in graph/guidance/outline.py.
title: {en: "{company}: results against guidance, {period}", zh: "{company}{period}业绩与指引对比"}
work: earnings review
named_metrics: narrow
holds_when:
  - en: each forecast and its actual are on the same definition and at the exchange rates that the forecast assumed
    zh: 预测与实际值口径一致，汇率与预测时的假设相当
questions:
  - kind: expectations
    section: expectations
    title: {en: Guidance and results, zh: 指引与实际}
    weight: 3
    told: 4
    most: 25
  - kind: quotes
    section: expectations
    title: {en: Why the gaps, zh: 差异原因}
    optional: true
    sources: [transcript, earnings_release, broker_note]
    about: [ahead of expectations, above expectations, below expectations, than expected, than anticipated, our guidance, guidance due, 指引, 预期]
    cues: [driven by, due to, reflecting, because, 由于, 因, 导致]
    prefer: [billion, below, lower, 低于, 高于]
    unless: [we expect, should, will]
    most: 6
  - kind: expectations
    when: ahead
    section: outlook
    title: {en: Guidance, zh: 最新指引}
    weight: 2
    most: 20
    optional: true
  - kind: expectations
    when: earlier
    section: expectations
    title: {en: Earlier periods, zh: 以往各期}
    told: 0
    most: 20
    optional: true
