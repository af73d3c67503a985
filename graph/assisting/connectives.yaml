# The only content words that a model may add to the sentences that it rewords. None states a fact of its own:
# the verifier holds the words of direction to the figures.
en: [alongside, although, amounted, booked, bringing, came, compared, compares, contrast, ended, generated, leaving,
  lifting, meanwhile, narrowed, posted, reach, reached, reaching, recorded, reported, standing, stood, taking, though,
  totaled, totalled, whereas, while, widened, yet]
zh: [同期, 同时, 其中, 但, 但是, 而, 则, 不过, 实现, 录得, 达到, 达, 升至, 降至, 增至, 收窄, 扩大, 相比, 公司]
