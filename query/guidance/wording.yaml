on_the_quarter: {en: "{metric} on the quarter", zh: "{metric}（环比）"}
one_rate:
  en: "{metric} was guided in constant currency. The source gives one rate for it, where it gives two for lines that currency moved."
  zh: "{metric}的指引按固定汇率给出。来源对受汇率影响的项目均列出两个增速，此项只列一个。"
