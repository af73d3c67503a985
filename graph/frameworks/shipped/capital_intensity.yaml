title: {en: "{company}: capital intensity, {period}", zh: "{company}资本密集度（{period}）"}
work: company deep dive
triggers: [capital intensive | asset light | asset heavy, 重资产 | 轻资产 | 资本密集]
period: annual
holds_when:
  - en: the company owns what it uses; leased plant and contracted manufacture make a business look lighter than it is
    zh: 公司自有其所用资产；租赁和代工会使业务显得更轻
questions:
  - kind: figures
    section: financials
    title: {en: Capital intensity, zh: 资本密集度}
    weight: 2
    metrics: [capex_to_revenue, capital_intensity, fixed_asset_turnover, roa]
    years: 2
    told: 4
