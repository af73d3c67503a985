"""青岚茶业, a fictional mainland tea maker: its accounts and annual report."""

from collections.abc import Sequence
from pathlib import Path

from examples.accounts import Year, books, growth, margin
from examples.pages import Report

_NAME, _NOTICE, _SHARES = "浙江青岚茶业股份有限公司", "虚构公司，仅作示例", 420_000_000


def _year(leaf: int, drinks: int, cost: float, capex: int, dividends: int) -> Year:
    return Year({"原叶茶": leaf, "茶饮料": drinks}, cost, 0.018, 0.213, capex, 30_000_000, dividends, _SHARES)


_YEARS = {
    2022: _year(1_846_203_517, 612_480_266, 0.566, 171_305_882, 126_000_000),
    2023: _year(1_972_518_340, 803_927_154, 0.558, 226_914_307, 147_000_000),
    2024: _year(2_051_764_923, 1_129_306_718, 0.547, 318_452_690, 168_000_000),
}
_OPENING = {"cash": 684_217_305, "receivables": 311_640_822, "inventory": 305_118_473, "plant": 1_204_553_910}
_OPENING |= {"goodwill": 86_300_000, "payables": 190_472_618, "accrued": 142_905_331, "debt": 360_000_000}
_OPENING |= {"capital": _SHARES, "retained": 1_478_452_561}
_BOOKS = books(_OPENING, _YEARS, 0.25)
for _lines in _BOOKS.values():
    # Mainland statements show receipts and payments, each as a positive amount.
    _lines["received"] = _lines["revenue"] + _lines["receivables_flow"]
    _lines["paid"] = _lines["received"] - _lines["operations"]
    _lines["costs"] = _lines["revenue"] - _lines["pretax"]
    _lines |= {f"{item}_paid": -_lines[item] for item in ("capex", "repaid", "dividends")}

_KEY_FIGURES = "营业收入 revenue 归属于上市公司股东的净利润 net 经营活动产生的现金流量净额 operations"
_STATEMENTS = {
    "合并资产负债表": """
        货币资金 cash 应收账款 receivables 存货 inventory 流动资产合计 current_assets 固定资产 plant 商誉 goodwill
        非流动资产合计 fixed_assets 资产总计 assets 应付账款 payables 合同负债 accrued 流动负债合计 current_liabilities
        长期借款 debt 非流动负债合计 debt 负债合计 liabilities 股本 capital 未分配利润 retained
        归属于母公司所有者权益合计 equity 所有者权益合计 equity 负债和所有者权益总计 claims""",
    "合并利润表": """
        一、营业总收入 revenue 其中：营业收入 revenue 二、营业总成本 costs 其中：营业成本 cost 销售费用 selling
        研发费用 research 财务费用 interest 三、营业利润 pretax 四、利润总额 pretax 减：所得税费用 tax 五、净利润 net
        归属于母公司股东的净利润 net""",
    "合并现金流量表": """
        经营活动现金流入小计 received 经营活动现金流出小计 paid 经营活动产生的现金流量净额 operations
        购建固定资产、无形资产和其他长期资产支付的现金 capex_paid 投资活动产生的现金流量净额 capex
        偿还债务支付的现金 repaid_paid 分配股利、利润或偿付利息支付的现金 dividends_paid
        筹资活动产生的现金流量净额 financing
        现金及现金等价物净增加额 cash_change 加：期初现金及现金等价物余额 opening_cash 期末现金及现金等价物余额 cash""",
}
_UNIT = "单位：元 币种：人民币"


def annual_report(path: Path) -> None:
    report = Report(_NOTICE, chinese=Path(__file__).read_text(encoding="utf-8"))
    report.cover("公司代码：609901 公司简称：青岚茶业")
    report.cover(_NAME, "2024年年度报告", size=20)
    report.cover(f"{_NOTICE}。本报告从未披露。")
    report.new_page()
    _profile(report)
    _discussion(report)
    for title, rows in _STATEMENTS.items():
        report.new_page()
        report.heading(title)
        report.text(_UNIT)
        header = [
            "项目",
            *(f"{year}年12月31日" if title == "合并资产负债表" else f"{year}年度" for year in (2024, 2023)),
        ]
        report.table([header, *_figures(rows, (2024, 2023))], 100)
    report.text("本财务报表按照企业会计准则编制。", "董事会批准报送日期：2025年3月26日")
    report.save(path)


def _profile(report: Report) -> None:
    years = (2024, 2023, 2022)
    report.heading("第一节 公司简介和主要财务指标")
    report.text(f"公司的中文名称：{_NAME}", "公司的外文名称：Qinglan Tea Co., Ltd.")
    report.heading("近三年主要会计数据")
    report.text(_UNIT)
    per_share = ["基本每股收益（元/股）", *(f"{_BOOKS[year]['net'] / _SHARES:.2f}" for year in years)]
    report.table([["主要会计数据", *(f"{year}年" for year in years)], *_figures(_KEY_FIGURES, years), per_share], 95)


def _discussion(report: Report) -> None:
    now, before = _BOOKS[2024], _BOOKS[2023]
    report.heading("第二节 管理层讨论与分析")
    report.text(
        "公司从事原叶茶和无糖茶饮料的生产与销售，产品通过经销商、便利店和自营网店销往全国。",
        f"2024年，公司实现营业收入{now['revenue'] / 1e8:.2f}亿元，同比增长{growth(now, before, 'revenue'):.2f}%；"
        f"归属于上市公司股东的净利润{now['net'] / 1e8:.2f}亿元，同比增长{growth(now, before, 'net'):.2f}%。"
        "收入增长的主要原因是无糖茶饮料进入更多便利店，销量大幅上升。",
        f"2024年毛利率为{margin(now, 'gross'):.2f}%，较上年有所提高，"
        "主要是安吉新灌装线投产后委托加工减少，单位成本下降。",
    )
    report.heading("营业收入分产品情况")
    report.text(_UNIT)
    products = _figures("原叶茶 原叶茶 茶饮料 茶饮料 合计 revenue", (2024, 2023))
    report.table([["分产品", "2024年", "2023年"], *products], 100)
    report.heading("可能面对的风险")
    report.text(
        "原料价格风险：春茶产量受霜冻和干旱影响，鲜叶收购价格上涨将压低毛利率。",
        "市场竞争风险：大型饮料企业相继推出无糖茶，公司可能需要增加促销投入。",
    )


def _figures(rows: str, years: Sequence[int]) -> list[list[str]]:
    """`rows` alternates printed labels and the model's items."""
    words = rows.split()
    return [
        [label, *(f"{_BOOKS[year][item]:,.2f}" for year in years)]
        for label, item in zip(words[::2], words[1::2], strict=True)
    ]
