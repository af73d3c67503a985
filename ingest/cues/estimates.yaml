# How a sheet of consensus or of the team's estimates is headed.
consensus: ['\b(consensus|cons\.?|street|sell[- ]side)(?!\w)', '一致预[期测]|市场预[期测]']
house_view: ['\b(our|house|team|internal|own|my)( (estimates?|est\.?|forecasts?|numbers?|view))|^(ours?|house|team)$', '(我们|团队|内部)的?(预[测估期])?']
estimating: ['\b(estimates?|est\.?|mean)(?!\w)', '盈利预测|预测值']
# A row or column of something else
no_estimate:
  - '\b(actuals?|act|reported|high|low|max|min|median|std|stdev|no\. of|number of (est|analysts)|count|analysts|contributors)\b|#'
  - '\b(vs|versus|diff\w*|delta|variance|surprise|beat|guidance|guide|prior|previous|old|target price|price target)\b'
  - '\d ?(?-i:A)\b|实际|最[高低大小]|家数|差[异额距]|偏离|指引|调整前|原预测|目标价'
# What the cells under a header are
holds_company: ['^(company|name|company name|stock|ticker|symbol|security|code|bbg|ric)$', '^(公司|股票|证券)(名称|简称|代码)?$|^(代码|简称|名称)$']
holds_author: ['^(source|author|broker|firm|contributor|analyst|type|by)$', '^(来源|机构|券商|预测方)$']
holds_segment: ['^(segment|division|business)$', '^(分部|业务|板块)$']
holds_day: ['^(as (of|at)( date)?|date|updated|last updated?|estimate date)$', '^(更新|预测)?日期$']
holds_period: ['^((fiscal )?(period|year|quarter)|fy)$', '^(期间|报告期|年度|年份|季度|财年)$']
holds_unit: ['^(units?|scale|currency|ccy)$', '^(单位|币种)$']
holds_remark: ['^(notes?|comments?|remarks?|rating)$', '^(备注|评级)$']
terminal_suffix: [' [A-Z]{2}( equity)?$']
