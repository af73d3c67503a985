price: {en: "{name}: price", zh: "{name}价格走势"}
unit_value: {en: "{name}: value of a unit", zh: "{name}净值走势"}
drawdown: {en: "{name}: drawdown", zh: "{name}回撤"}
yoy: {en: "{name} (year on year)", zh: "{name}同比"}
performance: {en: "{name}: performance", zh: "{name}累计表现"}
semicolon: {en: "; ", zh: ；}
split: {en: rebased for splits, zh: 已按送转折算}
dates: {en: "{first} to {last}", zh: "{first}至{last}"}
rebased: {en: "start = 100", zh: "期初=100"}
points: {en: index points, zh: 点}
below_peak: {en: Per cent below the highest close so far, zh: 相对此前最高收盘价的跌幅（%）}
of_adjusted: {en: adjusted closes, zh: 复权收盘价}
of_reinvested: {en: dividends reinvested, zh: 含分红再投资}
of_fund: {en: "", zh: ""}
of_restated: {en: as adjusted by the vendor, zh: 数据商复权}
of_traded: {en: no dividends added, zh: 未加回现金分红}
of_level: {en: "", zh: ""}
