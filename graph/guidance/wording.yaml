words: {en: "“{words}”", zh: "“{words}”"}
words_up: {en: "up “{words}”", zh: "增长“{words}”"}
words_down: {en: "down “{words}”", zh: "下降“{words}”"}
either: {en: "{one}, or by another account {other}", zh: "{one}（另一来源为{other}）"}
dated: {en: "{value} ({day})", zh: "{value}（{day}）"}
before: {en: "before {day}", zh: "{day}之前"}

outturn:
  en: "{metric} was {value} {when}, {outcome} {whose} of {expected}."
  zh: "{when}{metric}为{value}，{outcome}{whose}的{expected}。"
unsettled:
  en: "{metric} was {value} {when}, against {whose} of {expected}."
  zh: "{when}{metric}为{value}，{whose}为{expected}。"
its_guidance: {en: guidance, zh: 指引}
an_estimate: {en: the estimate, zh: 预测}
by: {en: "{value} by {author}", zh: "{value}，来自{author}"}
above: {en: above, zh: 高于}
just_above: {en: "just above, as rounded,", zh: 按披露精度略高于}
high_end: {en: at the high end of, zh: 接近上限，符合}
within: {en: within, zh: 符合}
low_end: {en: at the low end of, zh: 接近下限，符合}
just_below: {en: "just below, as rounded,", zh: 按披露精度略低于}
below: {en: below, zh: 低于}
in_line: {en: in line with, zh: 基本符合}
met: {en: meeting, zh: 达到}
short_met: {en: Met, zh: 达到}
short_above: {en: Above, zh: 高于}
short_just_above: {en: "Just above, as rounded", zh: 略高于（按披露精度）}
short_high_end: {en: High end, zh: 区间上沿}
short_within: {en: Within range, zh: 区间内}
short_low_end: {en: Low end, zh: 区间下沿}
short_just_below: {en: "Just below, as rounded", zh: 略低于（按披露精度）}
short_below: {en: Below, zh: 低于}
short_in_line: {en: In line, zh: 基本符合}
all_above: {en: "Above guidance {when}: {metrics}.", zh: "{when}高于指引：{metrics}。"}
all_below: {en: "Below guidance {when}: {metrics}.", zh: "{when}低于指引：{metrics}。"}

guided: {en: "Guidance for {period} {metric} is {now}.", zh: "{period}{metric}指引为{now}。"}
revised: {en: "Guidance for {period} {metric} was {revision} to {now}, from {before}.", zh: "{period}{metric}指引由{before}{revision}至{now}。"}
kept: {en: "Guidance for {period} {metric} was kept at {now}.", zh: "{period}{metric}指引维持{now}。"}
raised: {en: raised, zh: 上调}
lowered: {en: lowered, zh: 下调}
narrowed: {en: narrowed, zh: 收窄}
widened: {en: widened, zh: 放宽}
unchanged: {en: unchanged, zh: 维持}

title: {en: "{company}: guidance", zh: "{company}业绩指引"}
titled: {en: "{title}, {period}", zh: "{title}（{period}）"}
column_line: {en: Metric, zh: 指标}
column_period: {en: Period, zh: 期间}
column_earlier: {en: Earlier guidance, zh: 此前指引}
column_guidance: {en: Guidance, zh: 指引}
column_estimates: {en: Estimates, zh: 预测}
column_given: {en: Given, zh: 日期}
column_revision: {en: Revision, zh: 调整}
column_actual: {en: Actual, zh: 实际}
column_outcome: {en: Against guidance, zh: 对比指引}
column_against: {en: "Against {author}", zh: "对比{author}"}
not_stated: {en: Not found, zh: 未找到}

bands:
  en: "Guidance in words is judged by the usual reading: low, mid and high single digits are 1-3%, 4-6% and 7-9%, teens likewise, and flat is within 1%."
  zh: 定性指引按惯例判断：低、中、高个位数分别为 1-3%、4-6%、7-9%，持平为 ±1% 以内。
recast: {en: "The segments changed after the guidance was given: “{words}”", zh: "给出指引后分部口径已变：“{words}”"}
not_comparable:
  en: "No beat or miss is given for {lines}, as the segments' make-up changed. Add the guidance as restated for the new segments."
  zh: "{lines}的口径已变，不作超预期或低于预期的判断。请添加按新口径重述的指引。"
none_for_period: {en: "No guidance or estimate for {period} itself was found.", zh: "没有找到针对{period}的指引或预测。"}
no_guidance:
  en: "No guidance or estimate was found for this. Add the previous call or release, a broker's note, or a sheet of estimates."
  zh: 没有找到相应的指引或预测。请添加上期业绩会纪要或公告、券商研报或预测表。
