# How newsrooms and filings put things. Each is a pattern that ignores case, and never begins or ends inside an English word.

good: beats? | tops | rais(es|ed) | record | surg(es?|ed) | jump(s|ed)? | rises? | rose | gain(s|ed)? | wins? | won | upgrade[sd]? | approv(es|ed|al) | strong
  | soar(s|ed)? | expand(s|ed)? | rall(y|ies|ied) | boost(s|ed)? | 增长 | 大涨 | 上涨 | 上调 | 超预期 | 中标 | 获批 | 新高 | 扭亏 | 增持 | 预增 | 突破
bad: miss(es|ed)? | cuts? | lower(s|ed) | warn(s|ed|ing)? | falls? | fell | drop(s|ped)? | plung(es?|ed) | slump(s|ed)? | loss(es)? | loses | lawsuit | su(es|ed)
  | probe | fraud | recall(s|ed)? | downgrade[sd]? | weak | layoffs? | default(s|ed)? | fined | restat(es|ed|ement) | bankruptcy | halt(s|ed)? | delay(s|ed)?
  | 下降 | 下滑 | 大跌 | 下跌 | 下调 | 亏损 | 不及预期 | 减持 | 处罚 | 立案 | 诉讼 | 召回 | 违约 | 预减 | 裁员
negation: (not|no|never|without|fails? to|denies|avoids?)( \w+){0,2} $ | (未|没有|不会|否认|无).{0,3}$

end_of_cover: ^item\s+\d\.\d\d
boilerplate: pursuant to | check mark | check the appropriate | securities (exchange )?act | forward-looking | 保证.*真实 | 虚假记载 | 法律责任
