# What a note calls the metrics that have long names.
earnings per share: EPS
net income attributable to shareholders: attributable net income
research and development expense: R&D expense
selling, general and administrative expense: SG&A expense
capital expenditure: capex
经营活动产生的现金流量净额: 经营现金流
