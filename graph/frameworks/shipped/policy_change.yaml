title: {en: "Policy before and after: {period}", zh: "政策变化：{period}"}
work: policy before and after
triggers:
  - policy | policies | PBOC | central bank + change | changed | shift | shifted | differ | before and after | compare
  - 政策 | 央行 + 变化 | 变动 | 转向 | 不同 | 区别 | 对比 | 调整
subject: topic
named_metrics: yield
holds_when:
  - en: a change of wording signals a change of intent; where a commentator is quoted, the original is not in the library or says no more
    zh: 措辞变化反映政策意图的变化；引自券商解读之处，请以政策原文为准
questions:
  - kind: quotes
    section: views
    title: {en: Change noted by a commentator, zh: 解读者指出的变化}
    optional: true
    weight: 2.5
    sources: [broker_note, news]
    about: [新增, 删除, 删去, 新提出, 首次提出, 改为, 不再提, 重提, newly added, dropped the, removed the, replaced]
    cues: [“, '"']
    most: 4
  - &topic
    kind: quotes
    section: statements
    title: {en: Stance, zh: 总基调}
    topics: [stance, 基调]
    weight: 3
    sources: [policy, broker_note, news]
    each: period
    most: 1
    about: [稳健的货币政策, 适度宽松的货币政策, 积极的财政政策, stance of monetary policy, target range]
    prefer: [下一阶段, 精准有力, 要, 调节, decided]
  - <<: *topic
    title: {en: Credit and liquidity, zh: 信贷与流动性}
    topics: [credit, liquidity, 信贷, 流动性]
    weight: 2.8
    about: [信贷, 流动性, securities holdings, credit conditions]
    cues: [保持, 引导, 把握, will]
    prefer: [下一阶段, 节奏, 总量, 合理充裕]
  - <<: *topic
    title: {en: Interest rates, zh: 利率}
    topics: [interest rate, 利率]
    weight: 2.8
    about: [融资成本, 贷款利率, 政策利率, 利率市场化, policy rate, funds rate]
    cues: []
    prefer: [下一阶段, 稳中有降, 推动, 下行, 基点]
  - <<: *topic
    title: {en: Prices, zh: 物价}
    topics: [inflation, 物价, 通胀]
    weight: 2.8
    about: [物价, 通胀, 通缩, inflation]
    unless: [全球, 海外, 发达经济体, 疫情前]
    prefer: [下一阶段, 我国, 物价水平, 走势, 有望, expect]
  - <<: *topic
    title: {en: Exchange rate, zh: 汇率}
    topics: [exchange rate, currency, 汇率]
    weight: 2.8
    about: [汇率, exchange rate]
    prefer: [下一阶段, 坚决, 防范, 保持, 基本稳定]
  - <<: *topic
    title: {en: Property, zh: 房地产}
    topics: [property, housing, 地产, 住房]
    weight: 2.8
    about: [房地产, 房企, housing]
    prefer: [下一阶段, 政策, 优化, 平稳健康, 新模式]
  - <<: *topic
    title: {en: Financial risk, zh: 金融风险}
    topics: [risk, 风险]
    weight: 2.8
    about: [金融风险, 债务风险, financial stability]
    prefer: [下一阶段, 地方, 化解, 底线, 统筹]
