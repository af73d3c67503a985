# The default report. docs/extending.md says how a firm replaces it. A section with nothing in it is left out,
# and what is missing, the method and the sources always follow the last.
sections:
  - {en: Summary, zh: 摘要, holds: [summary]}
  - {en: Since our last report, zh: 上次报告以来, holds: [changes]}
  - {en: Against expectations, zh: 与预期对比, holds: [expectations]}
  - {en: Company, zh: 公司概况, holds: [company]}
  - {en: Financial analysis, zh: 财务分析, holds: [financials]}
  - {en: Industry, zh: 行业, holds: [industry]}
  - {en: What drove it, zh: 变动原因, holds: [drivers]}
  - {en: The business, zh: 业务进展, holds: [business]}
  - {en: One-offs and deals, zh: 一次性项目与并购, holds: [one_offs]}
  - {en: Cash and capital return, zh: 现金流与股东回报, holds: [cash]}
  - {en: Market, zh: 市场表现, holds: [market]}
  - {en: What the sources say, zh: 资料原文, holds: [statements]}
  - {en: Outlook, zh: 展望, holds: [outlook]}
  - {en: Risks, zh: 风险, holds: [risks]}
  - {en: Where sources agree and disagree, zh: 共识与分歧, holds: [views]}
  - {en: The longer run, zh: 历年表现, holds: [history]}
  - {en: Valuation, zh: 估值, holds: [valuation]}
