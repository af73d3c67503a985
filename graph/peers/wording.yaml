peers: {en: Peer comparison, zh: 同业对比}
title: {en: "{companies} compared", zh: "{companies}对比"}
calendarised: {en: "calendarised {metric}", zh: "{metric}（按月加权估算）"}
column: {en: "{company}, {period}", zh: "{company} {period}"}
other_dates: {en: "{label} ({dates})", zh: "{label}（{dates}）"}
blank: {en: "–", zh: "–"}
semicolon: {en: "; ", zh: "；"}
estimated: {en: "{column}, estimated", zh: "{column}（估算）"}
aligned:
  en: "Year ends differ, so each column is the twelve months that end nearest to {day}."
  zh: "各公司财年截止日不同，各列均取截止日最接近{day}的十二个月。"
unaligned:
  en: "The periods compared end up to {months} months apart."
  zh: "所比较的期间截止日最多相差{months}个月。"
cannot_align:
  en: "The periods compared end up to {months} months apart. Add interim reports or adjoining years to calendarise them."
  zh: "所比较的期间截止日最多相差{months}个月。添加中期报告或相邻年度的年报后可对齐期间。"
currencies: {en: "Amounts are in each company's own currency, and are not converted.", zh: "金额以各公司的报告货币列示，未作折算。"}

screen: {en: Screen of the library, zh: 资料库筛选}
company: {en: Company, zh: 公司}
period: {en: Period, zh: 期间}
passing: {en: Companies that pass, zh: 符合条件的公司}
ranking: {en: Ranking, zh: 排名}
nearest: {en: Nearest to passing, zh: 最接近条件的公司}
entry: {en: "{company} ({value}, {period})", zh: "{company}（{period}，{value}）"}
lead_passing: {en: "Passing the screen, with {metric}: {entries}.", zh: "符合条件的公司及其{metric}：{entries}。"}
lead_passing_more: {en: "Passing the screen, with {metric}: {entries}; the table has more.", zh: "符合条件的公司及其{metric}：{entries}，更多见表。"}
lead_highest: {en: "Highest {metric}: {entries}.", zh: "{metric}最高的公司：{entries}。"}
lead_lowest: {en: "Lowest {metric}: {entries}.", zh: "{metric}最低的公司：{entries}。"}
lead_none: {en: "No company that could be tested passes. Nearest on {metric}: {entries}.", zh: "可检验的公司均不符合条件。{metric}最接近的是：{entries}。"}
at_least: {en: "{metric} at least {limit}", zh: "{metric}不低于{limit}"}
at_most: {en: "{metric} at most {limit}", zh: "{metric}不高于{limit}"}
above_zero: {en: "{metric} above zero", zh: "{metric}大于零"}
below_zero: {en: "{metric} below zero", zh: "{metric}小于零"}
tested: {en: "Tested {tested} of the library's {total} companies, whatever their industry.", zh: "资料库共{total}家公司，不分行业，检验了{tested}家。"}
tested_members: {en: "Tested {tested} of them.", zh: "检验了其中{tested}家。"}
members:
  en: "Judged by their filings, {count} of the library's {total} companies count as “{words}”: {names}."
  zh: "按财报内容判断，资料库的{total}家公司中有{count}家属于“{words}”：{names}。"
outside:
  en: "Judged by their filings, {count} of the library's {total} companies do not count as “{words}”: {names}."
  zh: "按财报内容判断，资料库的{total}家公司中有{count}家不属于“{words}”：{names}。"
no_members:
  en: "Judged by their filings, “{words}” leaves no company to test. Name the companies to screen."
  zh: "按财报内容判断，限定“{words}”后没有可检验的公司。请指明要筛选的公司。"
passed: {en: "Conditions: {conditions}. Passed: {passed}.", zh: "条件：{conditions}。符合条件的有{passed}家。"}
latest_years:
  en: "No period was named, so each company is tested on its latest fiscal year that is stored."
  zh: "未指明期间，各公司均按库中最近一个财年检验。"
also_passing: {en: "Also passing, and not in the table: {names}.", zh: "同样符合条件但未列入表格：{names}。"}
and_more: {en: "{names} and {count} more", zh: "{names}等，另有{count}家"}
untested_metric: {en: "Not tested, as the figure is not stored: {names}.", zh: "因库中没有该数据而未检验：{names}。"}
untested_period: {en: "Not tested, as the period is not stored: {names}.", zh: "因库中没有该期间而未检验：{names}。"}
untested_unit: {en: "Not tested, as the figure is in another currency or unit: {names}.", zh: "因币种或单位不同而未检验：{names}。"}
untested_meaningless:
  en: "Not tested, as the figure has no meaning for them (a negative base, or a bank): {names}."
  zh: "因该指标不适用（基数为负或属于银行）而未检验：{names}。"
untested_doubtful: {en: "Not tested, as the stored figures disagree or do not combine: {names}.", zh: "因库中数据不一致或口径不同而未检验：{names}。"}
no_threshold:
  en: "No threshold or order was understood, so the highest are listed. Give one, as in “below 0” or “lowest five”."
  zh: "未识别出阈值或排序方向，故从高到低列出。请写明条件，例如“小于0”或“最低的五家”。"
no_condition:
  en: "Name a figure to screen on, for example: which of our companies have an operating margin above 20%?"
  zh: "请指明筛选的指标，例如：哪些公司的毛利率超过40%？"
no_mention: {en: "No company's sources use the words “{words}”.", zh: "没有公司的资料提到“{words}”。"}
mentions: {en: "{found} of {total} companies use the words “{words}”: {names}.", zh: "{total}家公司中，有{found}家提到“{words}”：{names}。"}
