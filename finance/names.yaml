# Words that help to tell a company's name from the rest of a sentence. Each list is split on spaces.

# Left off the end of a name when people say it.
fillers: >-
  holdings holding group international technologies technology communications enterprises industries incorporated
  platforms systems brands companies worldwide global laboratories pharmaceuticals wholesale stores solutions

# One company does not have legal forms from two of these groups.
form_families: inc incorporated corp corporation, ltd limited, plc, ag aktiengesellschaft, kgaa, nv, sa, ab, asa, spa, lp, llc

# These join the words of a name.
links: of and & the for de du des del la le van von der den et y für

# In a document, a name starts after the last of these; after `prose` only where it is in lower case.
never_in_a_name: >-
  about against annual announces approved are audited auditor auditor's auditors behalf between board by ceo cfo chairman
  consolidated contents copyright dear director directors ended exhibit formerly from has holder holders including introduction
  is its member members name namely officer officers owners regarding registrant report reports
  secretary shareholder shareholders shareowners signatures statement statements stockholder stockholders subsidiaries
  subsidiary supervisory to today transcript unitholders was welcome whereas with
  january february april june july september october november december
prose: >-
  a acquired all an any as at be been called each if in into not on or our than that their this through under was we
  were when where which while will

# A name needs some other word than these.
generic: >-
  accounts balance bank business cash co combined company corp corporation financial fund group group's holding holdings inc
  insurance international investment investments issuer liability limited listed ltd management new notes operating
  parent partnership perusahaan plc private public reit services sheet sheets such this trust we

# After a known name, these make it another company's: Apple Hospitality, Coca-Cola Bottling.
makers: >-
  hospitality bottlers realty reit bancorp bancshares properties partners trust holdings femsa amatil airlines airways

# What kind of business it is. Alone, none of these names a company.
trades: >-
  aerospace air airline auto automotive bank beauty beverage brand capital chemical communication company computer
  consumer corp corporation data device digital electric electronic energy engineering enterprise entertainment
  financial food gas group health healthcare holding home hotel inc industrial industry instrument insurance
  international life ltd machine manufacturing material media medical micro mobile motor network oil partner pharma
  platform plc power product property resort resource retail robotics science scientific semiconductor service
  software solution steel store system tech technologies technology tool trust water wireless

# Words of everyday or financial English, and abbreviations, that may also be a name or a ticker.
ordinary: >-
  a about above according account across act actual add added adj adjusted advance advanced after again against age
  ago agm ai aim all allied also alpha am america american amount an analog analyse analysis analyst analyze and
  annual answer any api app applied approx apr april are area arm arpu arr as asia ask asp assess asset assume at
  atlantic aud aug august average avg back bad balance ball band base based basic basis be bear beat been before
  below ben best beta between big bill billion bit block blue bn board bond book booking boot both bottom box bp bps
  break brief british broad budget build bull business but buy buyback by cad cagr calc calculate call can canada
  canadian cap capex car card care carrier case cash ccc central cent ceo cf cfo change charge chart charter check
  chf china chinese city class clear close cloud cny co code cogs coin come comment common comp compare comparison
  compute confirm consider consolidated constant continental contrast coo core cost could count cover cpi credit
  crown currency current customer cut cy cycle d da daily date day dcf deal dear debt dec december deep define
  delta describe detail determine did digest diluted dio direct discover discuss div dividend do does dollar
  domestic done down dpo dps draft draw drive drop dso due during dynamic each earn earning east eastern eat ebit
  ebitda ebitdar ebt eco edge edit else emea employee end eps equity esg est estimate etc etf eu eur europe european
  ev evaluate even ever every ex excluding expense explain export extra eye fact fair fall far fast fcf feb february
  fed federal fee few ffo figure file filing final finance find fine firm first fiscal five fix fixed flat flex
  flow fold follow for forecast foreign form formerly forward four fox free fresh friday from front full fun fund
  future fx fy gaap gain game gap gbp gdp gen general get give given glad global gm gmv go goal gold golden good
  goodwill got graph great greater green grew grid gross grow growth guess guidance guide had half has have he head
  hello help her here hey hi high his history hit hk hkd hold hope host hour how hr hub i ice id idea if ifrs
  impact in including income index india info intangible interest into inventory invest investment investor ip ipo
  ir irr is it item its jan january japan job jpy jul july jun june just keep key kind know labor land large last
  late latest lead lease legal less let level liability like line link liquidity list live loan loss long look
  love low ltm m m&a ma main major make man many map mar march margin mark market mass match max may md md&a me mean
  median memo metric mid might million min mind minus mix mm mn mo model mom monday money month more most move much
  multiple must my name nation national natural nav near need net new news next nice nii nim nine no noi non nor
  north northern not note nov november now npl npv ntm number ocf oct october of off oi ok okay old om on once one
  only op open operating opex ops option or order organic other our out outlook over overall own owned p p&l
  pacific page paid parent park part past path pay payout pb pct pe peak peer peg per percent period pick plan play
  please plot pls plug plus pm pmi point pool position post pp pp&e ppe ppi pre premier prepare president pretax
  price prime principal print prior private pro profit progressive provide ps pt public pull push put q qoq qtd qtr
  quality quarter quarterly question quick r&d raise range rank rate ratio re read real realty recent red region
  regional remind rent report reported research reserve restated result return rev revenue review revs rise risk
  rmb roa road rock roe roi roic role roll room root rose rotce royal rpm rpo rsi rsu run s safe said sale same save
  saw say sbc score sea sec second sector security see segment select sell send sep sept september set sg&a sga
  shall share sharpe she sheet shift shop short should show side sign signal simple since single site six size
  skin sky small smart snap so solar some sort source south southern southwest spend split spot square standard
  star start state statement step still stock strategy street strong such sum summarise summarize summary sun supply
  sure swap t tab table take talk tap target task tax team tell ten term test than thank that the their them then
  there these they think third this those though three through thursday till time tip to today ton too top total
  track trade trailing travel tree trend trip true try ttm tuesday turn turnover tv two type u uk under union unit
  united universal until up update upon us usa usd use used user using v valuation value var verify versus very via
  view vol volatility volume vs wacc walk want was waste watch way we wednesday week weight well were west western
  what whats when where whether which while white who whole whose why wide will win wire wise wish with within
  dissect dig probe profile benchmark screen scan audit study inspect examine unpack outline recap rate grab fetch
  auditor director executive management officer shareholder shareowner stockholder shell frozen kingdom subsidiary
  pharmaceutical without work working world worth would write x y ye year yes yet yield you your yoy yr ytd yuan zero

# Everyday words that describe no trade, so that before one they make a name: "star health", but not "natural gas".
emblems: alpha bear bull crown delta fox golden peak rock rose royal sky star sun

# Words after which a name is likely, and which join two names.
leads: about and are at between can chart compare compared did does for from has how is of on plot show than to versus vs was were will with
joins: and or than versus vs with against to , / & 和 与 跟 及 、 对比 比

# In capitals these are still not tickers, unless "$" or an exchange marks them.
abbreviations: >-
  a agm ai api arpu arr asp aud cad cagr capex ccc ceo cf cfo chf cny cogs coo cpi cy da dcf dio dpo dps dso ebit ebt eps
  esg etf eu eur ev fcf ffo fx fy gaap gbp gdp gmv hk hkd i ip ipo ir irr it jpy ltm md nav nii nim noi npl npv ntm ocf oi
  pb pe peg pmi pp ppe ppi ps q rmb roa roe roi roic rpo rsi rsu sbc sec sga ttm tv uk us usa usd var ye ytd

# Alone, a place is never short for a company that is named after it.
places: >-
  alaska anhui australia beijing boston brazil california carolina chicago chongqing colorado florida france fujian
  georgia germany guangdong guangzhou guizhou hangzhou hawaii hawaiian henan hong hubei hunan illinois jiangsu jiangxi
  kansas kong korea london mexico nanjing nevada ningbo ohio qingdao shaanxi shandong shanghai shanxi shenzhen sichuan
  singapore suzhou taiwan texas tianjin tokyo virginia washington wuhan xiamen york yunnan zhejiang
  alabama arizona arkansas bermuda cayman columbia connecticut dakota delaware idaho indiana iowa ireland island islands
  israel jersey kentucky louisiana luxembourg maine maryland massachusetts michigan minnesota missouri montana nebraska
  netherlands oklahoma ontario oregon pennsylvania switzerland tennessee utah vermont wales wisconsin wyoming zealand
  africa arabia bangladesh egypt indonesia kenya lanka malaysia nigeria pakistan philippines qatar thailand vietnam

places_zh: >-
  中国 北京 上海 天津 重庆 河北 山西 辽宁 吉林 黑龙江 江苏 浙江 安徽 福建 江西 山东 河南 湖北 湖南 广东 海南 四川 贵州 云南 陕西 甘肃 青海
  台湾 内蒙古 广西 西藏 宁夏 新疆 香港 澳门 深圳 广州 杭州 南京 苏州 无锡 宁波 成都 武汉 西安 长沙 青岛 厦门 珠海 佛山 东莞 合肥 济南 郑州
  大连 沈阳 福州 昆明 烟台 常州 南通 宜宾 泸州 长春 哈尔滨 南昌 贵阳 惠州 中山 绍兴 温州 台州 美国

# Shared by many listed companies, so that none may be called by one alone.
groups_zh: >-
  华润 中信 招商 中航 中粮 中远 中铁 中交 中建 中船 中核 中电 中材 中化 中金 中科 国电 国投 国药 华能 华电 大唐 保利 光大 平安 复星 东方
  南方 北方 西部 长江 华夏 中华 航天 五矿 紫光 新华 华东 华北 华南 太平洋 长城

trades_zh: >-
  股份 集团 控股 国际 科技 技术 药业 制药 医药 医疗 生物 电子 电器 电气 电力 能源 新能 新能源 银行 证券 保险 人寿 信托 期货 地产 置业 置地
  物业 建设 建筑 建材 工程 重工 机械 汽车 航空 化工 化学 材料 新材 钢铁 矿业 煤业 铝业 水泥 食品 酒业 啤酒 乳业 饮料 农业 牧业 传媒 通信
  通讯 软件 信息 网络 智能 光电 微电子 半导体 集成 电路 制造 实业 发展 投资 资本 环保 物流 燃气 石油 石化 精密 仪器 数字 健康 动力 装备 工业 酒

# What stands beside a name in a question, and so is not part of it.
ordinary_zh: >-
  的 在 和 与 及 跟 同 比 对 是 有 从 到 于 为 把 给 看 下 问 查 请 说 析 较 年 月 季 近 前 上 去 今 本 第 各 每 单 全 半 总 净 毛 营 收 利
  资 负 现 经 研 销 管 财 存 应 商 合 归 扣 股 分 市 主 母 产 业 账 货 期 最 过 目 当 这 那 能 会 还 也 都 呢 吗 了 卖 赚 花 派 一 二 三 四
  谁 多 怎 如 哪 什 或 而 但 其 且 被 将 已 未 不 没 较 按 据 算 画 写 就 共 里 中报 公司 公布 公告 披露 发布 实现 预计 海外 境外 境内 国内 国外
  员工 在建 固定 无形 长期 短期 流动 速动 基本 稀释 加权 所得 税 投资 筹资 自由 核心 整体 综合 系列 直销 客户 供应 风险 估值 涨 跌 回 波动 夏普
  走势 表现 情况 增 减 成本 费用 权益 借款 折旧 摊销 订单 渠道 库存 指引 展望 竞争 历史 截至 截止 报告 关于 相比 介绍 总结 关注 评价 研究 觉得
  认为 知道 查询 计算 以及 至于 其中 来自 北美 南美 欧美 拉美 中美 完美 价格 通胀 芯片 集中 提高 最高 较高 很高 时机 进行 执行 未来 时代 东西 世界 中心 价值 成长 机器 人民
