comma: {en: ", ", zh: "、"}
semicolon: {en: "; ", zh: "；"}
labelled: {en: "{label}: {text}", zh: "{label}：{text}"}
quoted: {en: "“{quote}”", zh: "“{quote}”"}
cited: {en: "{text} ({source})", zh: "{text}（{source}）"}
more: {en: "And {count} more.", zh: "另有 {count} 项。"}

unknown_company: {en: "The library has no company called {name}. Add one of its filings first, or check the spelling.", zh: "资料库中没有“{name}”这家公司。请先添加它的一份公告，或检查名称。"}
not_watched: {en: "{name} is not on this watchlist. List it to see what is.", zh: "“{name}”不在关注列表中。请先查看关注列表。"}
bad_choice:
  en: "{choice} cannot be set. Choose from timezone=America/New_York, time=08:30, language=en or zh, and weekly=on or off."
  zh: "无法设置 {choice}。可设置：timezone=Asia/Shanghai、time=08:30、language=zh 或 en、weekly=on 或 off。"
now_watching: {en: "Watching {names}.", zh: "已关注{names}。"}
no_longer_watching: {en: "No longer watching {names}.", zh: "已取消关注{names}。"}
watching_nothing: {en: "Nothing is watched here yet.", zh: "这里还没有关注任何公司。"}
timetable: {en: "The digest comes by {time:%H:%M} ({zone}) on trading days.", zh: "每个交易日 {time:%H:%M}（{zone}）前发布日报。"}
unknown_holidays:
  en: "The {year} holidays of {markets} are not known, so on a day that may be one, a digest is posted only if it has news. An operator can upgrade the exchange-calendars package."
  zh: "尚无 {markets} {year} 年的休市安排，无法确定是否为交易日时，仅在有新情况时发布日报。运维人员可升级 exchange-calendars 软件包。"
weekly_owner: {en: "Weekly reviews are requested on Fridays for {name}.", zh: "每周五以 {name} 的名义发起周度回顾。"}
earnings_owner: {en: "earnings reviews for {name}", zh: "业绩点评由 {name} 负责"}
tone: {en: "news tone {tone:+.1f} (stories this week: {count}; by word count, unreviewed)", zh: "新闻倾向 {tone:+.1f}（近一周 {count} 条；按词频计，未经审核）"}
gone: {en: "That item is no longer in the library. Ask for a report in your own words.", zh: "该资料已不在资料库中。请直接提出研究请求。"}

digest: {en: "Digest for {day}", zh: "{day}日报"}
quiet: {en: "Digest for {day}: nothing new. {waiting}", zh: "{day}日报：没有新情况。{waiting}"}
one_waiting: {en: "1 draft awaits review.", zh: "1 份草稿待审核。"}
waiting: {en: "{count} drafts await review.", zh: "{count} 份草稿待审核。"}
part_stale: {en: Conclusions gone stale, zh: 已失效的结论}
part_changed: {en: What changed, zh: 最新变化}
part_prices: {en: Price moves, zh: 价格异动}
part_released: {en: Reports released, zh: 已发布的报告}
part_failed: {en: What failed, zh: 故障}
detail_stale: {en: More conclusions gone stale, zh: 其他已失效的结论}
detail_changed: {en: In detail, zh: 详情}
detail_prices: {en: Other prices, zh: 其他行情}
detail_released: {en: More reports released, zh: 其他已发布的报告}
detail_failed: {en: More failures, zh: 其他故障}
detail_history: {en: Older documents added, zh: 补录的历史资料（份）}
detail_portfolios: {en: Paper portfolios, zh: 模拟组合}
report: {en: "{title} ({id})", zh: "{title}（{id}）"}
copies: {en: "{text} ({count} sources)", zh: "{text}（{count} 个来源）"}
closed: {en: "{company} {move} to {close} on {day}", zh: "{company} {day}收于{close}，{move}"}
moved: {en: "{company} {move} on {day}", zh: "{company} {day} {move}"}
failing: {en: "{name} is failing: {why}", zh: "{name} 仍未恢复：{why}"}
failed: {en: "{name} failed earlier: {why}", zh: "{name} 曾出现故障：{why}"}

alert_footer: {en: "Automatic and unreviewed. Taken from {source}.", zh: "自动提醒，未经审核。内容取自 {source}。"}
amended: {en: "amended {kind}", zh: "{kind}（更正）"}
level: {en: "{metric} {now}", zh: "{metric}{now}"}
grew: {en: "{metric} {now}, {growth} on the year", zh: "{metric}{now}，同比{growth}"}
against: {en: "{metric} {now}, against {before} a year earlier", zh: "{metric}{now}，上年同期为{before}"}
from: {en: "{text}, from {before}", zh: "{text}，上年同期为{before}"}
as_told: {en: "the same main figures as before", zh: "主要数据与此前所述一致"}
unusual: {en: "Outlier: {text}", zh: "异常值：{text}"}
unusual_for_it: {en: "Outlier: {text}. The median of earlier years is {usual}", zh: "异常值：{text}。此前各年增速的中位数为{usual}"}
not_compared: {en: "{source} could not be compared with what is known. Read it yourself.", zh: "未能将 {source} 与已有资料对比，请直接查阅。"}
touches: {en: "Touches released report {id}: “{claim}”", zh: "涉及已发布报告 {id}：“{claim}”"}

guided: {en: "On {topic}: {now}", zh: "{topic}：{now}"}
shifted: {en: "On {topic}: {now} On {day}: {before}", zh: "{topic}：{now} 此前（{day}）：{before}"}
not_repeated: {en: "On {topic}, no figure was found this time. On {day}: {before}", zh: "{topic}：本次未见量化表述。此前（{day}）：{before}"}
topic: {en: "{period} {name}", zh: "{period}{name}"}
unchanged: {en: "Guided as before: {topics}", zh: "指引未变：{topics}"}

gone_wrong: {en: "Report {id} rests on something that has changed", zh: "报告 {id} 所依据的资料已发生变化"}
is_wrong: {en: "Wrong: {title} ({id})", zh: "数据已变更：{title}（{id}）"}
is_overtaken: {en: "Overtaken: {title} ({id})", zh: "已有更新一期：{title}（{id}）"}
overtaken: {en: "Results for {period} are out ({source}).", zh: "{period}业绩已披露（{source}）。"}
restated: {en: "{label}, {period}, was {old} ({source}) and is restated as {new} ({by}).", zh: "{label}（{period}）原为{old}（{source}），现重述为{new}（{by}）。"}
corrected: {en: "{label}, {period}, was read as {old} ({source}) and is corrected to {new} ({by}).", zh: "{label}（{period}）原读作{old}（{source}），现更正为{new}（{by}）。"}
fact_retired: {en: "{label}, {period}, of {old} ({source}) is no longer in the library as it was cited.", zh: "{label}（{period}）{old}（{source}）已被撤下或重新认定。"}
source_retired: {en: "The source {source} was retired.", zh: "来源 {source} 已停用。"}
source_purged: {en: "A source that it cited was erased for good.", zh: "所引用的一份来源已被永久删除。"}
rests_on_it: {en: "Rests on it: “{claim}”", zh: "受影响的表述：“{claim}”"}
update_offer: {en: "An update is drafted from the library as it is now, and goes to a reviewer.", zh: "更新将依据当前资料重新起草，并提交审核。"}
update_button: {en: Start an update, zh: 发起更新}
research_button: {en: Research this, zh: 研究此事}
digest_coming: {en: "The digest is on its way, for your eyes only.", zh: "日报即将送达，仅你可见。"}

new_material: {en: "New material has arrived: {source}", zh: "有新资料入库：{source}"}
ask_earnings: {en: "Write an earnings review of {company} for {period}.", zh: "请写一份{company}{period}业绩点评。"}
ask_weekly: {en: "Write a weekly review of {company}.", zh: "请写一份{company}的周度回顾。"}
ask_update: {en: "Update our view on {company}.", zh: "请更新我们对{company}的观点。"}
ask_event: {en: "Write a news review of {company}.", zh: "请写一份{company}的近期动态回顾。"}
