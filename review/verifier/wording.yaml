truth: {en: "{company} {metric}, {period}: {value}", zh: "{company}{period}{metric}为{value}"}
confirmed: {en: "Confirmed: {truth}.", zh: "已核实：{truth}。"}
cell: {en: "{label}, {period}: {value}", zh: "{period}{label}：{value}"}
gap_between: {en: " ", zh: ""}
comparison: {en: the comparison, zh: 该比较}
direction_up: {en: a rise, zh: 上升}
direction_down: {en: a fall, zh: 下降}
direction_better: {en: an improvement, zh: 改善}
direction_worse: {en: a deterioration, zh: 恶化}
direction_any: {en: a change, zh: 变动}
direction_flat: {en: no change, zh: 持平}

# Against a number
value: {en: "{said} is wrong. {truth}.", zh: "{said}有误，{truth}。"}
sign: {en: "{said} has the wrong sign. {truth}.", zh: "{said}的正负号有误，{truth}。"}
direction: {en: "{said} is given the wrong direction. {truth}.", zh: "{said}的变动方向有误，{truth}。"}
currency: {en: "{said} is in the wrong currency. {truth}.", zh: "{said}的币种有误，{truth}。"}
unit: {en: "{said} is in another unit than its figure. {truth}.", zh: "{said}的单位与数据不符，{truth}。"}
converted:
  en: "{said} is in another currency than the source, and no conversion was checked. {truth}."
  zh: "{said}与来源的币种不同，未核对折算。{truth}。"
rounding:
  en: "{said} is out by one in its last digit, perhaps from rounded inputs. {truth}."
  zh: "{said}的末位相差一，可能由取整后的数据算得。{truth}。"
loose: {en: "“{said}” is too loose to confirm. {truth}.", zh: "“{said}”的说法过于宽泛，无法确认。{truth}。"}
trend: {en: "The facts do not show {said}. {truth}.", zh: "数据不支持“{said}”，{truth}。"}
unsupported: {en: "No cited figure gives {said}.", zh: "{said}没有对应的引用数据。"}

# Against its question
of_the_whole: {en: "The question names {said}, and this is the whole company's figure: {truth}.", zh: "问题提到{said}，而这是公司整体的数据：{truth}。"}
other_year: {en: "The question names {said}, and this is another year's figure: {truth}.", zh: "问题提到{said}年，而这是其他年份的数据：{truth}。"}

# Against its support
gone: {en: "The source of “{said}” is no longer in the library.", zh: "“{said}”的来源已不在资料库中。"}
reread: {en: "The stored fact differs from the cited {said}. {truth}.", zh: "库中数据与所引的{said}不符：{truth}。"}
not_on_page: {en: "The cited page does not show {said}.", zh: "所引页面上没有{said}。"}
recomputed: {en: "Worked out again, {said} differs. {truth}.", zh: "{said}重新计算后不符：{truth}。"}
undefined: {en: "{said} has no value for its inputs.", zh: "{said}在这些输入下没有结果。"}

# Against its words
advice:
  en: "“{said}” is trade advice, which may appear only as a quotation attributed to its author."
  zh: "“{said}”属于交易建议，只能以注明作者的引文形式出现。"
misquoted: {en: "The quotation is not on the cited page.", zh: "所引页面中没有这段引文。"}
unquoted: {en: "It is marked as a quotation, and quotes nothing.", zh: "该句标为引文，却没有引用任何内容。"}
uncited: {en: "It cites nothing.", zh: "该句没有任何引用。"}
remark: {en: "The facts do not bear out “{said}”. {truth}.", zh: "“{said}”与数据不符，{truth}。"}
not_borne_out: {en: "No passage bears out “{said}”.", zh: "没有段落能证明“{said}”。"}

# Why it could not be checked
gap: {en: "{said}", zh: "{said}"}
unlinked: {en: "No stored figure matches “{said}”.", zh: "库中没有与“{said}”对应的数据。"}
not_a_figure: {en: "{said} is not one of the company's reported figures.", zh: "{said}不是公司披露的数据。"}
no_company: {en: "It does not say whose figure {said} is. Name the company.", zh: "未说明{said}属于哪家公司。请写明公司。"}
no_base: {en: "No earlier figure is stored to show {said}.", zh: "库中没有可证明{said}的上期数据。"}
unnamed: {en: "It does not say what {said} is a figure of.", zh: "未说明{said}是哪项指标。"}
unclear:
  en: "What is said of {said} is a denial, a condition or a comparison that cannot be checked. State each figure outright."
  zh: "关于{said}的表述是否定句或比较句，无法核对。请直接写出各项数据。"
no_period: {en: "The period of {said} cannot be told. Name its year or quarter.", zh: "无法确定{said}所属的期间。请写明年份或季度。"}
undated:
  en: "{said} names no period, and is not the latest figure. {truth}."
  zh: "{said}未写明期间，且不是最新数据。{truth}。"
which_way:
  en: "It is unclear which way the sentence says that the figure moved. {truth}."
  zh: "无法确定句中所述的变动方向。{truth}。"
unused:
  en: "What is said of {said} could not be checked."
  zh: "句中关于{said}的说法无法核对。"
maybe_other:
  en: "{said} differs from the stored figure, but may mean something else. {truth}."
  zh: "{said}与库中数据不同，但所指可能并非同一项。{truth}。"
definition:
  en: "{said} differs from the library's figure, and may follow another definition. {truth}."
  zh: "{said}与库中数据不同，可能是计算口径不同。{truth}。"
share_base:
  en: "{said} differs from the reported figure, and may be on another share count. {truth}."
  zh: "{said}与披露值不同，可能是按其他股本计算的。{truth}。"
which_company: {en: "The company of {said} could be one of several. Give its ticker.", zh: "{said}所属的公司不唯一。请写明证券代码。"}
unknown_company:
  en: "The company of {said} is not in the library. Add its filings, then check again."
  zh: "资料库中没有{said}所属公司的资料。请先添加其财报，再重新核对。"
forecast: {en: "{said} is a forecast, which no fact can confirm.", zh: "{said}是预测值，无法用事实核实。"}
too_long:
  en: "A sentence of over {characters} characters or {figures} figures is not checked. Split it."
  zh: "超过{characters}字或{figures}个数字的句子不予核对，请拆分。"
nothing_says_so: {en: "It has no figure, and no stored passage says the same.", zh: "该句没有数字，库中也没有相同表述的段落。"}

