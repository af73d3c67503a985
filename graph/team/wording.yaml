written:
  en: "Written by {author}. Code printed each figure, and each sentence was checked against its evidence."
  zh: "由{author}撰写。数字均由程序填入，每句话均已对照证据核验。"
dropped:
  en: "Parts that failed the checks and were left out: {count}."
  zh: "另有{count}处内容未通过核验，已删除。"
outage:
  en: "The language model was unavailable ({cause}), so the built-in steps made this draft."
  zh: "语言模型不可用（{cause}），本稿由内置步骤生成。"
over_budget:
  en: "The language model reached {cause}, so the built-in steps made this draft."
  zh: "语言模型已达到{cause}的上限，本稿由内置步骤生成。"
unusable:
  en: "The language model gave no draft that passed the checks, so the built-in steps made this one."
  zh: "语言模型未能给出通过核验的草稿，本稿由内置步骤生成。"
entailed:
  en: "A language model, apart from the writer, judged that the cited passage says this."
  zh: "独立于撰稿的语言模型判定所引段落支持该表述。"
inferred:
  en: "It is the writer's reasoning, which no source states. Premises: {premises}."
  zh: "属于撰稿者的推断，并非来源原话。前提：{premises}。"
premise: {en: "{what} ({period}) {value}", zh: "{period}{what}{value}"}
span: {en: "{first} to {last}", zh: "{first}至{last}"}
against: {en: "{last} vs {first}", zh: "{last}较{first}"}
between: {en: "; ", zh: "；"}
nothing: {en: "The library does not hold what was asked for.", zh: "资料库中没有所问的内容。"}
