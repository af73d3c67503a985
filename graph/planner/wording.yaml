# What a reviewer wants told in words, as a question that stands alone.
why: {en: "Why did {company}'s {words} change in {period}?", zh: "{company}{period}{words}变动的原因是什么？"}
words: {en: "What did {company} say about {words} in {period}?", zh: "{company}{period}对{words}是怎么说的？"}
outlook: {en: "What does {company} plan or expect for {words} in {period}?", zh: "{company}对{period}{words}有什么计划或预期？"}
latest: {en: the latest period, zh: 最近一期}
narrowed: {en: "{words} {metric}", zh: "{words}{metric}"}
adjusted: {en: organic sales growth, zh: 内生增长}
constant_currency: {en: constant currency growth, zh: 固定汇率增速}
