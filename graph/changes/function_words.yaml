# Words that are no part of a topic's name. They only tidy a label, and decide nothing about what is reported.
breaks: >-
  we our us i you your they it its this that these those is are was were be been will would should could can may have has
  had do does did expect expects grew rose fell up down now also just more very really so but as at with by from to
  think see saw talk about what how when where which there here all some any not than over again now next first last
  quarter year we're we've it's that's i'm you're there's thanks thank question maybe kind sort like going get give
  january february march april june july august september october november december during ended second third fourth
  anticipate believe connection addition
  et attributable
  fy q1 q2 q3 q4 h1 h2 seen out off into through ahead number total large million billion percent approximately
han_breaks: >-
  的 了 是 我们 公司 方面 请问 请教 一下 什么 如何 怎么 这 那 比较 一些 目前 现在 未来 可能 还 也 都 就 吗 呢 您 关于 对于 季度 半年 同比
  实现 继续 约 金额 情况 看到 一个 已经 没有 很 整体 今年 去年 大家 如果 谢谢 本期 保持
inner: 和 与 及 在 对 从 有 为 会 上 中 下 到 来 将 把 做 不 年 等 较
