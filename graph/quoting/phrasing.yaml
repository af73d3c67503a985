# Phrases by which sentences are chosen for quoting. An English one matches from the start of a word.

# A sentence with one of these says nothing about its subject.
boilerplate: [forward-looking, safe harbor, undertake no, no obligation, incorporated by reference, table of contents,
  index to financial statements, see note, see item, refer to, for additional information, for further information, for more information, for a discussion,
  following table, table below, tables below, should not be considered, as a substitute, not a substitute, are non-GAAP,
  is a non-GAAP, cannot predict, unable to reconcile, unable to predict, check mark, pursuant to, is defined as, we define, defines, we believe that this measure, provides useful information,
  免责, 请阅读, 请务必阅读, 敬请参阅, 执业证, 详见, 详情请见, 参见, 不适用, 不构成, 前瞻性, 评级说明, 投资评级的, 本报告仅, 本报告由, 资料来源, 数据来源,
  相关研究报告, 我们在报告]

# A sentence that opens with one of these cannot be understood without the one before it.
leaning: [This, These, That, Those, The increase, The decrease, Increases were, Decreases were, The decline, The change, The improvement, Such, "It ", They,
  The growth was, The sales growth, The revenue growth, The net increase, The net decrease, The reduction, "The $", Growth was, Results were, As a result, 这, 其中, 上述, 该, 因此, 主要系, 主要是, 主要原因, 主要归因, 主要由于, 主要受, 主要得益,
  The year-on-year, The year-over-year, The current year-over-year, The variance, The volume, Year-on-year growth, The sequential, Sequential growth, With regard, As such, Therefore, Accordingly, If this, If these, Under this, Under the proposal, Another, The operating segment, The segment, Driving the, The operational increase, The operational decrease, 受上述, 受此, For example, For instance, Given these, "Its ", "Their "]

# A table's footnote opens with one of these.
footnotes: [Excludes, Excluded, Includes, Included, Reflects, Represents, Amounts, Consists]

# A short sentence that opens with one of these says what the next is about: "Now to our cloud segment."
signposts: [Now, Next, Turning, Moving, Starting with]

# A sentence with one of these gives a cause.
causes: [driven by, driven primarily, driven mainly, due to, due primarily, primarily, reflect, attributable to, result of,
  resulted from, because, benefited from, impacted by, led by, driven largely, caused by, thanks to, mainly from, mainly related, 主要系, 主要是, 主要原因, 主要因, 主要受, 受*影响, 主要由, 归因于, 由于, 所致, 导致, 受益于, 得益于]

# A sentence with one of these, and a word for segments, says that their make-up has changed.
recasts: [recast, realign, reorganiz, reorganis, change to the composition, changes to the composition, new segment, 重新划分, 重分类]
segments: [segment, 分部]

# The direction in which a sentence says that something moved.
rises: [increase, grew, growth, "rose ", expanded, higher, "up ", 增加, 增长, 上升, 提升]
falls: [decrease, decline, "fell ", contracted, lower, reduction, "down ", 减少, 下降, 下滑]
either_way: [变动原因]
offsets: [offset, 抵消]
costs: [cost, expense, 成本]
gains: [gain]

# What a company may call a figure that it adjusts.
adjustments: [organic, core, underlying]

losses: [loss]

# A sentence among the risk factors needs one of these, if it does not otherwise read as a risk.
harms: [risk, advers, "harm ", negativ, "could ", "may ", uncertain, unable, "fail", declin, "loss ", losses, pressure, disrupt, depend, concentrat,
  lawsuit, litigation, alleg, investigat, penalt, sanction, tariff, restrict, expir, 风险, 不利, 压力, 承压, 下降, 下滑, 不确定, 可能, 制裁, 诉讼, 依赖, 逾期, 不良]
shares: [accounted for, represented, of our total, of our consolidated]  # of a customer or a product, which is a risk too

# A company that says one of these doubts that it can go on as it is.
distress: [substantial doubt, not sustainable, material weakness in, not in compliance with, 持续经营能力存在, 退市风险警示]
suppositions: ["if ", "whether ", "could ", "may ", "no ", "any ", "a material weakness is ", did not, 如果, 若, 可能, 不存在, 是否, □]

# A sentence that opens on one of these is seldom the news, and a table about one holds no measure of the business.
housekeeping: [net cash provided, net cash used, cash flows from operating, working capital, income tax provision, unrecognized tax, cash requirements for, applicable margin, minimum requirement,
  pension, postretirement, actuarial, plan assets, beginning of, foreign currency transaction, consolidating, 现金流量净额, 递延所得税]

# A heading with one of these is over the trade's figures, and not the company's.
industry_headings: [industry overview, industry trends, 行业运行, 行业经济运行, 行业情况, 行业发展, 行业概况, 宏观]
ourselves: ["we ", "our ", the company, 公司, 本集团, 本行]

# A printed change with one of the first, and none of the second, is not on the year.
on_the_quarter: [sequential, quarter over quarter, prior quarter, previous quarter, preceding quarter, linked quarter, QoQ, 环比]
on_the_year: [year over year, year on year, year ago, prior year, last year, YoY, 同比]

# Just before an industry's name, these leave it out of a screen.
exclusions: [non, ex, excluding, exclude, except, other than, apart from, outside, without, not, "aren't", 非, 除, 除了, 剔除, 排除, 不含, 不包括, 不是]

# All that may stand just before a figure's name, if the whole company's figure is meant.
whole: [total, consolidated, our, the, net, in, company, "company's", "company’s", firm, "firm's", "firm’s", reported, worldwide, and, that, year, quarter, "overall",
  公司, 本期, 报告期, 期内, 实现, 年, 年度, 季度]

# A sentence with one of these speaks of what may happen, and so explains nothing that did.
prospects: ["can ", "may ", "could ", "will ", "should ", we expect, 预计, 可能, 将]

# These open like `leaning`, and lean on nothing.
standing: [This quarter, This year, This morning, This fiscal, 该公司]

# Beside `causes`, what a sentence says when it gives the reason for a decision.
motives: ["given ", in light of, in order to, in response to, 鉴于, 为了, 考虑到]

# A heading with one of these is for a part of the business.
by_region: [geograph, region, countr, america, africa, china, japan, europe, asia, united states, international, 地区, 区域, 国内, 国外, 境内, 境外]
by_segment: [segment, division, 分部, 板块]

# A row of an income statement with one of these is not expected every year.
unusual: [gain, loss on, impairment, restructuring, optimization, severance, litigation, settlement, 减值, 处置, 公允价值变动]

# One with one of these as well is a subtotal.
subtotals: [income before, profit before, earnings before, 利润]

# The headings at which each part of a periodic report starts. The first list that fits a heading has it.
front_headings: ["item 1. business", "item 2. properties", unresolved staff comments]
discussion_headings: [discussion and analysis, executive overview, executive summary, highlights, results of operations, financial review,
  operating review, review of operations, performance review, business review, chief executive*review, chief executive*statement,
  chair*statement, chair*letter, letter to shareholders, 讨论与分析, 讨论及分析, 討論及分析, 董事会报告, 董事长致辞, 主席报告, 主席報告, 经营业绩回顾, 财务概要, 主要会计数据, 重要提示, 重要内容提示]
risks_headings: ["item 1a", principal risks, legal proceedings]
back_headings: [notes to*financial statements, notes to the accounts, critical accounting, quantitative and qualitative, controls and procedures,
  report of independent, independent auditor, remuneration report, corporate governance, executive officers, unregistered sales,
  节 公司治理, 节 重要事项, 节 财务报告, 章 公司治理, 章 重要事项, 财务报表附注, 財務報表附註, 企业管治, 企業管治]
outlook_titles: [guidance, outlook]
risk_sections: [risk factors, key risks, 风险, 風險]
risk_words: [risk, legal proceedings, 风险, 風險]
part_words: [segments, segment, division, results, operations, business, net sales, revenues, revenue, 事业部, 分部, 板块, 业务]
period_headings: [quarter, months ended, year to date, full year, half year, compared]
to_date: [year to date, 年初至报告期]
comparisons: [compared, versus, "vs ", "than ", relative to, 相比, 较]
