title: {en: "{company}: the parts of the business, {period}", zh: "{company}分业务表现（{period}）"}
work: company deep dive
named_metrics: narrow
allows: [highest, lowest, largest, smallest, biggest, best, worst, fastest, slowest, strongest, weakest, most, least, topline, top line, performance, perform, performed,
  contribution, contribute, contributed, drag, dragged, down, drove, overall, grew, grow, shrank, show, brought, generated, earned, breakdown, reportable,
  最高, 最低, 最大, 最小, 最快, 最慢, 最好, 最差, 最多, 最少, 最, 表现, 贡献, 拖累]
holds_when:
  - en: the parts are drawn as they were a year earlier, and their moves are as reported, with acquisitions and currency left in
    zh: 分项口径与上年同期一致；变动按报告口径，未剔除并购和汇率影响
questions:
  - kind: segments
    section: financials
    title: {en: Breakdown of revenue, zh: 收入构成}
    named: true
    weight: 3
    places: [largest, smallest, strongest, weakest]
    topics: [which*segment, which*division, which*region, which*geography, which*product, which*product line, which*business line, which*category,
      what segment, what region, by segment, by division, by region, by geography, by product, by category, each segment, segment breakdown,
      segment performance, segment results, revenue breakdown, sales breakdown, revenue mix, revenue split, largest segment, biggest segment,
      哪个业务, 哪个板块, 哪个分部, 哪个地区, 哪个产品, 哪类产品, 哪块业务, 各业务, 各板块, 各分部, 分业务, 分产品, 分地区, 分板块, 收入构成, 收入结构, 营收构成, 营收结构]
