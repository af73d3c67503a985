"""Statements whose every cell is known, in the styles that companies print them in."""

from dataclasses import dataclass
from datetime import timedelta
from decimal import Decimal
from functools import cache
from pathlib import Path

import yaml
from hypothesis import strategies as st

from finance.companies import Company
from finance.facts import Aspect, Scope, Statement
from finance.periods import FiscalCalendar, Part, Period
from finance.sources import Identity, Kind

KNOWN = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
# Each with the scale of its amounts and that of its shares.
UNITS = {
    "en": [
        ("(in millions, except per share amounts)", 10**6, 10**6),
        ("(In thousands, except per share data)", 10**3, 10**3),
        ("(Dollars in thousands, except share and per share amounts)", 10**3, 1),
        (
            "(In millions, except number of shares, which are reflected in thousands, and per-share amounts)",
            10**6,
            10**3,
        ),
        ("(Millions of dollars and shares)", 10**6, 10**6),
        ("($ and shares in millions, except per share data; unaudited)", 10**6, 10**6),
        ("Amounts in thousands", 10**3, 10**3),
        ("(MILLIONS, EXCEPT PER COMMON SHARE DATA)", 10**6, 10**6),
        ("(000s omitted, except per share)", 10**3, 10**3),
    ],
    "zh": [
        ("单位：元", 1, 1),
        ("单位：元 币种：人民币", 1, 1),
        ("单位：万元", 10**4, 1),
        ("金额单位：人民币千元", 10**3, 1),
        ("（除特别注明外，金额单位均为人民币百万元）", 10**6, 1),
    ],
}
LENGTHS = {3: ("Three Months", "Quarter", "13 Weeks"), 6: ("Six Months", "Two Quarters", "26 Weeks")}
LENGTHS |= {9: ("Nine Months", "Three Quarters", "39 Weeks"), 12: ("Year", "Fiscal Years", "52 Weeks")}


@dataclass
class Line:
    label: str
    item: str | None = None  # "*" where the vocabulary may or may not know it
    values: list[Decimal | None] | None = None  # as printed, by column; a heading has none
    worth: int = 1  # of each printed unit
    unit: str = ""
    cells: tuple[str, ...] = ()
    signed: bool = False  # it has a currency sign
    indented: bool = False
    mark: str = ""  # of a footnote
    note: str = ""  # its entry in the column of notes


@dataclass(frozen=True)
class Column:
    period: Period
    aspect: Aspect = Aspect.LEVEL
    scope: Scope = Scope.CONSOLIDATED


@dataclass
class Printed:
    identity: Identity
    kind: Statement
    titles: list[str]
    corner: str
    header: list[list[str]]  # tiers from the top; a heading that spans columns is repeated
    columns: list[Column]
    lines: list[Line]
    notes: str  # the heading of the column of notes, if there is one

    def _repr_pretty_(self, printer, _):
        printer.text(f"{self.titles} {self.corner} {self.header} of {self.identity.period}")


def one_of(draw, *choices):
    return draw(st.sampled_from(choices))


@st.composite
def statements(draw):
    language, kind = one_of(draw, "en", "zh"), one_of(draw, "income", "balance", "cash_flow")
    calendar = FiscalCalendar(*one_of(draw, (12,), (6,), (9,), (5,), (11,), (1,), (1, -1)) if language == "en" else ())
    own = calendar.period(draw(st.integers(2016, 2026)), one_of(draw, Part.YEAR, Part.Q1, Part.Q2, Part.Q3))
    periods = _periods(draw, calendar, own, kind, language)
    unit, scale, share_scale = one_of(draw, *UNITS[language])
    titles = [one_of(draw, *KNOWN[language][kind]["titles"])]
    header = (_english_header if language == "en" else _chinese_header)(draw, periods, own)
    columns = [Column(period) for period in periods]
    if language == "en":
        _annotate(draw, header, periods)
    if len(periods) == 2 and language == "zh" and draw(st.booleans()):
        columns += [Column(period, scope=Scope.PARENT) for period in periods]
        group, parent = one_of(draw, ("本集团", "本公司"), ("合并", "母公司"), ("合并", "公司"))
        tiers = [[group, group, parent, parent], header[0] * 2]
        header, titles = tiers, [titles[0].replace("合并", one_of(draw, "合并及公司", "合并及母公司"))]
    in_corner = language == "en" and len(unit) < 45 and draw(st.booleans())
    titles += [] if in_corner else [unit]
    if language == "en" and own.part is not Part.YEAR:
        titles.insert(draw(st.integers(1, len(titles))), "(Unaudited)")
    identity = Identity(
        Kind.ANNUAL_REPORT if own.part is Part.YEAR else Kind.INTERIM_REPORT,
        Company("Harrowgate Tools, Inc.", calendar=calendar),
        own,
        own.end + timedelta(40),
        language=language,
        currency="USD" if language == "en" else "CNY",
    )
    notes = "" if in_corner else one_of(draw, "", "Note" if language == "en" else "附注")
    lines = _lines(draw, KNOWN[language][kind]["lines"], len(columns), identity.currency, scale, share_scale)
    _dress(draw, lines, language, notes)
    if language == "en" and kind == "income" and len(columns) != 3 and draw(st.booleans()):
        _add_rates(draw, header, columns, lines)
    corner = unit if in_corner else "" if language == "en" else one_of(draw, "项目", "项  目")
    return Printed(identity, Statement(kind), titles, corner, header, columns, lines, notes)


def _periods(draw, calendar, own, kind, language):
    to_date = calendar.to_date(own)
    if kind == "balance":
        groups = [[calendar.closing(to_date), calendar.opening(to_date)]]
    elif own.part is Part.YEAR:
        groups = [[own.year_earlier(back) for back in range(draw(st.integers(2, 3)) if language == "en" else 2)]]
    else:
        both = kind == "income" and own.part is not Part.Q1 and draw(st.booleans())
        groups = [[period, period.year_earlier()] for period in ([own, to_date] if both else [to_date])]
    prior_first = language == "en" and draw(st.booleans())
    return [period for group in groups for period in (group[::-1] if prior_first else group)]


def _english_header(draw, periods, own):
    wording, month = draw(st.integers(0, 2)), one_of(draw, "%B", "%b.", "%b")
    # A year of 52 or 53 weeks ends on the Saturday nearest to the month's end.
    by_weeks = draw(st.booleans())
    ends = [period.end + timedelta(by_weeks * ((8 - period.end.weekday()) % 7 - 3)) for period in periods]
    days = [f"{end:{month}} {end.day}," for end in ends]
    years = [str(end.year) for end in ends]
    dates = [f"{day} {year}" for day, year in zip(days, years, strict=True)]
    if periods[0].instant:
        return one_of(draw, [dates], [days, years], [["As of"] * len(dates), dates])
    ended = [f"{LENGTHS[period.months][wording]} Ended" for period in periods]
    whole = [f"{length} {day}" for length, day in zip(ended, days, strict=True)]
    styles = [[ended, dates], [ended, days, years], *([] if by_weeks else [[whole, years]])]
    if own.part is Part.YEAR:
        styles += [[[f"{word}{period.fiscal_year}" for period in periods]] for word in ("", "Fiscal ", "FY")]
    return [list(tier) for tier in one_of(draw, *styles)]


def _annotate(draw, header, periods):
    """Under or after the dates stand words that change nothing."""
    latest = max(period.end for period in periods)
    remark = one_of(draw, "", "", "(Unaudited)", "(1)", "*", "(Note 2)")
    if len(remark) > 3:
        header.append([remark * ((period.end == latest) == (remark == "(Unaudited)")) for period in periods])
    elif remark:
        header[-1] = [
            f"{text} {remark}" if one.end < latest else text for text, one in zip(header[-1], periods, strict=True)
        ]


def _chinese_header(draw, periods, own):
    def dated(period):
        if period.instant:
            return f"{period.end.year}年{period.end.month}月{period.end.day}日"
        return f"{period.end.year}年" + ("度" if period.months == 12 else f"{period.start.month}-{period.end.month}月")

    relative = [("本期发生额", "上期发生额"), ("本期金额", "上期金额"), ("本期数", "上年同期数")]
    if periods[0].instant:
        relative = [("期末余额", "期初余额"), ("期末数", "上年年末数")]
    if len(periods) == 4:
        relative = [("本报告期", "上年同期", "年初至报告期末", "上年年初至报告期末")]
    return [list(one_of(draw, map(dated, periods), *relative))]


def _lines(draw, known, width, currency, scale, share_scale):
    step = Decimal(one_of(draw, "1", "0.1") if currency == "USD" else one_of(draw, "0.01", "1"))
    largest = 10 ** draw(st.integers(3, 6 if currency == "USD" else 12))
    sums = {entry[2].partition(":")[2]: entry[2].partition(":")[0] for entry in known if entry[1:]}
    random = draw(st.randoms(use_true_random=True))

    @cache
    def amount(rule, name, column):
        if rule[0] == "=":
            words = ["+", *rule[1:].split()]
            signed = zip(words[::2], words[1::2], strict=True)
            return sum(int(f"{sign}1") * (amount(sums[part], part, column) or 0) for sign, part in signed)
        if rule == "each":
            shares = amount("shares", "shares", column) * share_scale
            return round(amount(sums["profit"], "profit", column) * scale / shares, 2)
        if rule == "shares":
            return Decimal(max(random.randint(largest // 4, largest) * step * scale // 4 // share_scale, 1))
        size = random.randint(1, largest // random.choice((1, 1, 30))) * step
        return random.choice({"+": [size], "-": [-size], "±": [size, -size], "?": [size, None]}[rule])

    lines = []
    for labels, *rest in known:
        line = Line(one_of(draw, *labels))
        if rest:
            rule, _, name = rest[1].partition(":")
            line.item, line.values = rest[0], [amount(rule, name, column) for column in range(width)]
            line.worth, line.unit = {"each": (1, f"{currency}/share"), "shares": (share_scale, "shares")}.get(
                rule, (scale, currency)
            )
            line.indented = rule[0] != "=" and bool(lines)
        lines.append(line)
    return lines


def _dress(draw, lines, language, notes):
    """Prints the cells, and adds signs, marks and references to notes."""
    negative = one_of(draw, "({})", "-{}", "−{}") if language == "en" else one_of(draw, "-{}", "({})")
    nil = one_of(draw, "—", "–", "-", "", "--")
    signs, indents = language == "en" and draw(st.booleans()), draw(st.booleans())
    valued = [line for line in lines if line.values]
    for line in valued:
        line.cells = tuple(
            nil if value is None else (negative if value < 0 else "{}").format(f"{abs(value):,}")
            for value in line.values
        )
        line.signed = signs and line.unit != "shares" and (line in (valued[0], valued[-1]) or "/" in line.unit)
        line.indented = line.indented and indents
    for line in draw(st.lists(st.sampled_from(valued), max_size=2)) if language == "en" else ():
        line.mark = one_of(draw, "(1)", "(a)", "*", "1")
    for line in draw(st.lists(st.sampled_from(valued), min_size=1, max_size=6)) if notes else ():
        line.note = one_of(
            draw, *(("4", "12", "3, 7", "5(b)") if language == "en" else ("七、1", "五（12）", "23", "六.4"))
        )


def _add_rates(draw, header, columns, lines):
    """As releases do: a change after each pair of periods, or a share of sales after each period."""
    heading = one_of(draw, "% Change", "Change", "Percent Change", "Inc/(Dec)", "% of Sales", "% to Net Sales")
    aspect, every = (Aspect.SHARE, 1) if "Sales" in heading else (Aspect.CHANGE, 2)
    sign = "%" if "%" not in heading or draw(st.booleans()) else ""
    sales = list(lines[0].values)
    for at in range(len(columns), 0, -every):
        later, *earlier = sorted(range(at - every, at), key=lambda one: columns[one].period.end, reverse=True)
        for tier in header:
            tier.insert(at, heading if tier is header[-1] else tier[at - 1] * (len(set(tier[at - every : at])) == 1))
        columns.insert(at, Column(columns[later].period, aspect))
        for line in (line for line in lines if line.values):
            now, base = line.values[later], line.values[earlier[0]] if earlier else sales[later]
            rate = None
            if now and base and base > 0 and (earlier or line.unit == "USD"):
                rate = round(100 * now / base - 100 * len(earlier), 1)
            line.values.insert(at, rate)
            cell = "" if rate is None else ("({:,}){}" if rate < 0 else "{:,}{}").format(abs(rate), sign)
            line.cells = (*line.cells[:at], cell, *line.cells[at:])
