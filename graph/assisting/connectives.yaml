# The only words that a model may add to the sentences that it rewords. None gives a cause, a judgement or a doubt.

joining: [a, against, alongside, although, amounted, an, and, at, booked, but, by, came, company, compared, contrast,
  ended, for, from, generated, had, in, it, its, meanwhile, of, posted, reached, recorded, reported, respectively, same,
  standing, stood, the, then, though, to, totaled, totalled, versus, was, were, whereas, which, while, with, yet,
  同期, 同时, 但, 但是, 而, 则, 不过, 实现, 录得, 达到, 达, 为, 至, 较, 的, 其, 和, 与, 及, 分别, 相比, 公司]

# The verifier holds these to the figures.
rising: [climbed, expanded, grew, increased, rose, up, widened, 增长, 上升, 提升]
falling: [declined, decreased, down, dropped, fell, narrowed, slipped, 下降, 下滑, 减少]
