no_shared_period:
  en: "No period is stored for all of them, and figures of different times would mislead. The latest are {latest}. Add filings for one period, or name the figures and years that you want."
  zh: "库中没有各公司共同的报告期，不同时期的数据不宜对比。最新一期分别为：{latest}。请添加同一期的财报，或指明所要的指标和年份。"
whose_period: {en: "{period} for {company}", zh: "{company}{period}"}
