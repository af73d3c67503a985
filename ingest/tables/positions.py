"""The lines of a main statement that are known by where they stand in its sums, whatever their labels say."""

from decimal import Decimal
from itertools import pairwise, takewhile

from finance.facts import Statement
from finance.quantities import Dimension
from finance.vocabulary import LineItem, Vocabulary
from ingest.cues import says
from ingest.tables.lines import Meaning
from ingest.tables.schedules import Schedule

# These may be made of known lines, such as net sales and premiums. A profit or a balance made so is not segmented.
COMPOSITE = ("revenue", "cost_of_revenue")
_NEARLY_ALL = Decimal("0.95")


def settle_lines(meanings: list[Meaning], schedule: Schedule, vocabulary: Vocabulary) -> None:
    by_number = {meaning.line.number: meaning for meaning in meanings}
    parts = {one.total: [by_number[at] for at in one.parts if at in by_number] for one in schedule.sums.found}
    if schedule.statement is Statement.BALANCE and meanings:
        _two_sides(meanings, vocabulary)
        _equity_with_minorities(meanings, parts, vocabulary)
        _net_of_depreciation(meanings, parts, vocabulary)
    if schedule.statement is Statement.INCOME:
        _revenue_by_another_name(meanings, vocabulary)
        _cost_in_parts(meanings, parts, vocabulary)
    _one_line_for_each_item(meanings, parts)
    if schedule.statement is Statement.INCOME:
        _gross_profit(meanings, vocabulary)
        _income_without_minorities(meanings, parts, vocabulary)


def _named(meanings: list[Meaning], key: str) -> list[Meaning]:
    return [meaning for meaning in meanings if meaning.item and meaning.item.key == key and not meaning.segment]


def _name(meaning: Meaning, item: LineItem) -> None:
    meaning.item, meaning.rank, meaning.segment = item, 0, None
    if not meaning.line.label:
        meaning.label = item.names["en"].capitalize()


def _amounts(meaning: Meaning) -> list[Decimal]:
    return [value.value for value in meaning.line.values.values()]


def _two_sides(meanings: list[Meaning], vocabulary: Vocabulary) -> None:
    """Each may end without a label, or with a bare "Total"."""
    last = meanings[-1]
    twin = next((one for one in meanings[:-1] if _amounts(one) == _amounts(last)), None)
    if twin and last.whole:
        _name(last, vocabulary.items["liabilities_and_equity"])
    if twin and twin.whole and _named([last], "liabilities_and_equity"):
        _name(twin, vocabulary.items["total_assets"])


def _equity_with_minorities(meanings: list[Meaning], parts: dict[int, list[Meaning]], vocabulary: Vocabulary) -> None:
    """ "Total stockholders' equity" may include them, and what it is without them may bear the company's name."""
    for meaning in _named(meanings, "equity_attributable"):
        if _named(parts.get(meaning.line.number, []), "noncontrolling_interests"):
            meaning.item = vocabulary.items["total_equity"]
    for total in _named(meanings, "total_equity"):
        owners, *others = parts.get(total.line.number) or [total]
        if not owners.item and others and others == _named(others, "noncontrolling_interests"):
            _name(owners, vocabulary.items["equity_attributable"])


def _income_without_minorities(
    meanings: list[Meaning], parts: dict[int, list[Meaning]], vocabulary: Vocabulary
) -> None:
    """What is left of net income may be called by the company's name."""
    terms = _named(meanings, "net_income") + _named(meanings, "net_income_noncontrolling")
    left = next((one for one in meanings if terms and parts.get(one.line.number) == terms), None)
    if left and not left.item and not _named(meanings, "net_income_attributable"):
        _name(left, vocabulary.items["net_income_attributable"])


def _net_of_depreciation(meanings: list[Meaning], parts: dict[int, list[Meaning]], vocabulary: Vocabulary) -> None:
    """ "Property and equipment" above "Less accumulated depreciation" is gross, and what they come to is net."""
    at = next((at for at, one in enumerate(meanings) if says("accumulated_depreciation", one.label)), None)
    if at is None:
        return
    gross = [one for one in _named(meanings[:at], "ppe") if not says("net", one.label)]
    for meaning in gross:
        meaning.item = vocabulary.items["ppe_gross"] if meaning is meanings[at - 1] else None
    net = next((one for one in meanings[at + 1 : at + 4] if meanings[at] in parts.get(one.line.number, [])), None)
    is_property = gross or _named(meanings[:at], "ppe_gross") or vocabulary.item_for(meanings[at].line.heading) == "ppe"
    if net and is_property and not net.item and not _named(meanings, "ppe"):
        _name(net, vocabulary.items["ppe"])


def _revenue_by_another_name(meanings: list[Meaning], vocabulary: Vocabulary) -> None:
    """Where no line is known as revenue, the total of the opening lines that speak of it is, or the only one."""
    if any(_named(meanings, key) for key in ("revenue", "total_operating_revenue", "net_interest_income")):
        return
    lines = list(takewhile(lambda one: _is_revenue(one) or says("takings", one.label), meanings))
    if lines and (says("total", lines[-1].label) or len(lines) == 1):
        _name(lines[-1], vocabulary.items["revenue"])


def _is_revenue(meaning: Meaning) -> bool:
    return bool(meaning.item and meaning.item.key == "revenue")


def _cost_in_parts(meanings: list[Meaning], parts: dict[int, list[Meaning]], vocabulary: Vocabulary) -> None:
    """Beside "Cost of services", "Cost of products sold" is only a part, and a total of little else is the whole."""
    costs = [meaning for meaning in meanings if says("partial_cost", meaning.label)]
    item = vocabulary.items["cost_of_revenue"]
    if len(costs) == 1 and not _named(meanings, item.key):
        _name(costs[0], item)
    if len(costs) < 2:
        return
    for meaning in costs:
        meaning.item, meaning.segment = item, meaning.label
    total = next((one for one in meanings if costs[0] in parts.get(one.line.number, [])), None)
    spent = abs(sum((_amounts(one)[0] for one in costs), Decimal(0)))
    if total and _NEARLY_ALL * abs(_amounts(total)[0]) <= spent <= abs(_amounts(total)[0]):
        _name(total, item)


def _gross_profit(meanings: list[Meaning], vocabulary: Vocabulary) -> None:
    """Revenue less its cost may have no label, or be called the operating margin."""
    for revenue in _named(meanings, "revenue") if not _named(meanings, "gross_profit") else ():
        for cost, line in pairwise(meanings):
            is_free = line.item is None or line.item.dimension is Dimension.PERCENT
            left = [whole - abs(spent) for whole, spent in zip(_amounts(revenue), _amounts(cost), strict=False)]
            if is_free and _named([cost], "cost_of_revenue") and left == _amounts(line):
                _name(line, vocabulary.items["gross_profit"])


def _one_line_for_each_item(meanings: list[Meaning], parts: dict[int, list[Meaning]]) -> None:
    """Of "Net sales" and "Total revenues" in one statement, only the second is revenue."""
    best: dict[str, Meaning] = {}
    for meaning in sorted(meanings, key=lambda meaning: meaning.rank):
        if meaning.item is None or meaning.segment:
            continue
        chosen = best.setdefault(meaning.item.key, meaning)
        if meaning.item.key in COMPOSITE and meaning in parts.get(chosen.line.number, []):
            meaning.segment = meaning.label
        elif chosen is not meaning:
            meaning.item = None
