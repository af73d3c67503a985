# Phrases by which sentences are chosen for quoting. An English one matches from the start of a word.

# A sentence with one of these says nothing about its subject.
boilerplate: [forward-looking, safe harbor, undertake no, no obligation, incorporated by reference, table of contents,
  see note, see item, refer to, for additional information, for further information, for more information, for a discussion,
  following table, table below, tables below, should not be considered, as a substitute, not a substitute, are non-GAAP,
  is a non-GAAP, cannot predict, unable to reconcile, unable to predict, check mark, pursuant to, is defined as, we define, defines, we believe that this measure, provides useful information,
  免责, 请阅读, 请务必阅读, 敬请参阅, 执业证, 详见, 详情请见, 参见, 不适用, 不构成, 前瞻性, 评级说明, 投资评级的, 本报告仅, 资料来源, 数据来源,
  相关研究报告, 我们在报告]

# A sentence that opens with one of these cannot be understood without the one before it.
leaning: [This, These, That, Those, The increase, The decrease, Increases were, Decreases were, The decline, The change, The improvement, Such, "It ", They,
  Growth was, Results were, As a result, 这, 其中, 上述, 该, 因此, 主要系, 主要是, 主要原因]

# A short sentence that opens with one of these says what the next is about: "Now to our cloud segment."
signposts: [Now, Next, Turning, Moving, Starting with]

# A sentence with one of these gives a cause.
causes: [driven by, driven primarily, driven mainly, due to, due primarily, primarily, reflect, attributable to, result of,
  resulted from, because, benefited from, impacted by, led by, 主要系, 主要是, 主要原因, 主要因, 主要受, 主要由, 由于, 所致, 导致, 受益于, 得益于]

# A sentence with one of these, and a word for segments, says that their make-up has changed.
recasts: [recast, realign, reorganiz, reorganis, change to the composition, changes to the composition, new segment, 重新划分, 重分类]
segments: [segment, 分部]

# A reviewer's comment that opens with one of these asks for something to be taken out.
removals: [drop, "no", cut, lose, 不要]

# A sentence that explains a move, and has no figure to tie it to the move, at least says that something moved.
moves: [increase, decrease, decline, grew, rose, fell, improve, expanded, contracted, higher, lower, 增加, 增长, 减少, 下降, 上升, 提升, 下滑, 变动原因]

# A sentence with one of these speaks of what may happen, and so explains nothing that did.
prospects: ["can ", "may ", "could ", "will ", "should ", we expect, 预计, 可能, 将]

# These open like `leaning`, and lean on nothing.
standing: [This quarter, This year, This morning, This fiscal, 该公司]

# A question with one of these asks for a cause.
why: [why, what drove, what drives, what caused, driver, reason, 为什么, 为何, 原因]
