"""Name a main statement's lines from their place in its sums, where their labels are unknown or misleading."""

from decimal import Decimal
from itertools import pairwise, permutations, takewhile

from finance.facts import Aspect, Statement
from finance.quantities import Dimension
from finance.vocabulary import LineItem, Vocabulary
from ingest.cues import says
from ingest.tables.lines import Meaning
from ingest.tables.per_share import name_per_share
from ingest.tables.schedules import Schedule

# These may be made of known lines, such as net sales and premiums. A profit or a balance made so is not segmented.
COMPOSITE = ("revenue", "cost_of_revenue")
_NEARLY_ALL = Decimal("0.95")
_TELLING = 50  # in last printed digits: a smaller amount may fit by chance
# Each is a whole and its two parts, so that any two of the three give away the other.
_IDENTITIES = {
    Statement.BALANCE: (
        ("total_assets", "current_assets", "noncurrent_assets"),
        ("total_equity", "equity_attributable", "noncontrolling_interests"),
        ("total_liabilities", "current_liabilities", "noncurrent_liabilities"),
        ("total_assets", "total_liabilities", "total_equity"),
        ("liabilities_and_equity", "total_liabilities", "total_equity"),
    ),
    Statement.INCOME: (
        ("pretax_income", "net_income", "income_tax"),
        ("net_income", "net_income_attributable", "net_income_noncontrolling"),
    ),
}
_RUNNING_COSTS = {"operating_expenses", "total_costs", "noninterest_expense", "administrative_expense"}


def settle_lines(meanings: list[Meaning], schedule: Schedule, vocabulary: Vocabulary) -> None:
    by_number = {meaning.line.number: meaning for meaning in meanings}
    parts = {one.total: [by_number[at] for at in one.parts if at in by_number] for one in schedule.sums.found}
    columns = [column.index for column in schedule.header.columns if column.aspect is Aspect.LEVEL]
    if schedule.statement is Statement.BALANCE and meanings:
        _two_sides(meanings, vocabulary)
        _equity_with_minorities(meanings, parts, vocabulary)
        _net_of_depreciation(meanings, parts, vocabulary)
        _fixed_assets(meanings, vocabulary)
        _loans_before_allowance(meanings, parts, vocabulary)
    if schedule.statement is Statement.INCOME:
        _profit_after_tax(meanings)
        _income_before_costs(meanings, vocabulary)
        _revenue_by_another_name(meanings, vocabulary)
        _total_income_as_revenue(meanings, vocabulary)
        _revenue_without_other_income(meanings)
        _cost_in_parts(meanings, parts, vocabulary)
        name_per_share(meanings, vocabulary)
    _one_line_for_each_item(meanings, parts)
    if schedule.statement is Statement.INCOME:
        _gross_profit(meanings, vocabulary)
        _minorities_share(meanings, columns, vocabulary)
    if schedule.statement is Statement.CASH_FLOW:
        _closing_cash(meanings, parts, vocabulary)
    for identity in _IDENTITIES.get(schedule.statement or Statement.EQUITY, ()):
        _third_of(identity, meanings, columns, vocabulary)


def _named(meanings: list[Meaning], key: str) -> list[Meaning]:
    return [meaning for meaning in meanings if meaning.item and meaning.item.key == key and not meaning.segment]


def _name(meaning: Meaning, item: LineItem) -> None:
    meaning.item, meaning.rank, meaning.segment = item, 0, None
    if not meaning.line.label:
        meaning.label = item.names["en"].capitalize()


def _amounts(meaning: Meaning) -> list[Decimal]:
    return [value.value for value in meaning.line.values.values()]


def _two_sides(meanings: list[Meaning], vocabulary: Vocabulary) -> None:
    """Name the two equal totals of a balance sheet, which may have no label or only "Total"."""
    last = meanings[-1]
    twin = next((one for one in meanings[:-1] if _amounts(one) == _amounts(last)), None)
    if twin and _named([twin], "total_equity"):  # net assets, and then the equity that pays for them
        return
    if twin and last.whole:
        _name(last, vocabulary.items["liabilities_and_equity"])
    if twin and twin.whole and _named([last], "liabilities_and_equity"):
        _name(twin, vocabulary.items["total_assets"])


def _equity_with_minorities(meanings: list[Meaning], parts: dict[int, list[Meaning]], vocabulary: Vocabulary) -> None:
    """Take "Total stockholders' equity" as total equity where non-controlling interests are added into it."""
    for meaning in _named(meanings, "equity_attributable"):
        if _named(parts.get(meaning.line.number, []), "noncontrolling_interests"):
            meaning.item = vocabulary.items["total_equity"]


def _third_of(identity: tuple[str, ...], meanings: list[Meaning], columns: list[int], vocabulary: Vocabulary) -> None:
    """Name the line that is the sum or the difference of two known ones in every column, however they are signed."""
    missing = [key for key in identity if not _named(meanings, key)]
    if len(missing) != 1:
        return
    item = vocabulary.items[missing[0]]
    known = [_named(meanings, key)[0] for key in identity if key != item.key]
    # Liabilities and profits are printed with either sign, but a balance's whole is no less than its parts.
    signs = (1, -1) if item.statement is Statement.INCOME else (1,) if item.key == identity[0] else (-1,)
    for meaning in meanings:
        is_free = not meaning.item and _may_be(meaning, item)
        if is_free and any(_is_made_of(meaning, known, sign, columns) for sign in signs):
            _name(meaning, item)
            return


def _may_be(meaning: Meaning, item: LineItem) -> bool:
    words = f"{meaning.line.heading} {meaning.label}"
    if item.key == "income_tax":
        return says("tax_line", words)
    if item.key in ("net_income", "net_income_attributable"):
        return not says("not_the_result", meaning.label)
    if item.key == "net_income_noncontrolling":
        return says("minority", words)
    if item.key == "total_equity" and says("total", meaning.label):
        return True
    return meaning.whole or item.key in ("pretax_income", "equity_attributable")


def _is_made_of(meaning: Meaning, known: list[Meaning], sign: int, columns: list[int]) -> bool:
    trios = [[one.line.values.get(column) for one in (meaning, *known)] for column in columns]
    printed = [(own, first, second) for own, first, second in trios if own and first and second and own.value]
    return any(abs(own.value) >= _TELLING * own.step for own, _, _ in printed) and all(
        abs(abs(own.value) - abs(first.value + sign * second.value)) <= own.step for own, first, second in printed
    )


def _profit_after_tax(meanings: list[Meaning]) -> None:
    """A line above the profit before tax is not net income, where a line below it is."""
    pretax = next((at for at, one in enumerate(meanings) if _named([one], "pretax_income")), 0)
    for meaning in _named(meanings[:pretax], "net_income") if _named(meanings[pretax:], "net_income") else ():
        meaning.item = None


def _income_before_costs(meanings: list[Meaning], vocabulary: Vocabulary) -> None:
    """Unname "Operating income" that stands above all the running costs. At a bank, name it as revenue."""
    above_tax = list(takewhile(lambda one: not _named([one], "pretax_income"), meanings))
    costs = [at for at, one in enumerate(above_tax) if _is_running_cost(one)]
    if _named(meanings, "net_interest_income") and not _named(meanings, "revenue"):
        before_losses = takewhile(
            lambda one: not _named([one], "credit_loss_provision"), above_tax[: min(costs, default=0)]
        )
        if top := next((one for one in before_losses if says("bank_revenue", one.label)), None):
            _name(top, vocabulary.items["revenue"])
    for at, meaning in enumerate(above_tax):
        is_result = _named([meaning], "operating_income") or (
            not meaning.item and says("operating_result", meaning.label)
        )
        if is_result and costs and at < costs[0] and says("takings_or_result", meaning.label):
            meaning.item = None
        elif is_result and not meaning.item and not _named(above_tax[at:], "operating_income"):
            _name(meaning, vocabulary.items["operating_income"])


def _is_running_cost(meaning: Meaning) -> bool:
    item = meaning.item
    is_known = item and (item.key in _RUNNING_COSTS or item.key.startswith("selling_"))
    return bool(is_known) or any(says("running_costs", text) for text in (meaning.label, meaning.line.heading))


def _revenue_without_other_income(meanings: list[Meaning]) -> None:
    """Of "Revenue" and "Total revenue and other income", the first is revenue."""
    lines = _named(meanings, "revenue")
    if any(says("revenue_itself", one.label) for one in lines):
        for meaning in meanings:
            is_other = meaning.segment and says("other_income", meaning.label)
            if _is_revenue(meaning) and (is_other or says("other_income_too", meaning.label)):
                meaning.item = meaning.segment = None


def _loans_before_allowance(meanings: list[Meaning], parts: dict[int, list[Meaning]], vocabulary: Vocabulary) -> None:
    """A balance sheet carries loans net of their allowance, unless it goes on to take the allowance off."""
    for meaning in _named(meanings, "loans"):
        at = meanings.index(meaning)
        allowance = next((one for one in meanings[at + 1 : at + 4] if says("allowance", one.label)), None)
        if allowance is None or says("net_of_allowance", meaning.label):
            meaning.item = vocabulary.items["net_loans"]
            continue
        net = next((one for one in meanings[at + 2 : at + 6] if allowance in parts.get(one.line.number, [])), None)
        if net and not net.item and not _named(meanings, "net_loans"):
            _name(net, vocabulary.items["net_loans"])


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


def _fixed_assets(meanings: list[Meaning], vocabulary: Vocabulary) -> None:
    """In Britain "Fixed assets" take in goodwill and other intangibles, and so are all the non-current assets."""
    intangible = {one.line.sections for key in ("goodwill", "intangible_assets") for one in _named(meanings, key)}
    for meaning in _named(meanings, "ppe"):
        is_total = meaning.whole or says("total", meaning.label)
        if is_total and meaning.line.sections in intangible and vocabulary.item_for(meaning.line.heading) == "ppe":
            meaning.item = vocabulary.items["noncurrent_assets"]


def _revenue_by_another_name(meanings: list[Meaning], vocabulary: Vocabulary) -> None:
    """Where no line is known as revenue, the total of the opening lines that speak of it is, or the only one."""
    if any(_named(meanings, key) for key in ("revenue", "total_operating_revenue", "net_interest_income")):
        return
    lines = list(takewhile(lambda one: _is_revenue(one) or says("takings", one.label), meanings))
    if lines and (says("total", lines[-1].label) or len(lines) == 1):
        _name(lines[-1], vocabulary.items["revenue"])


def _total_income_as_revenue(meanings: list[Meaning], vocabulary: Vocabulary) -> None:
    """A lender or a trader may have no line for revenue, and take its running costs from "Total income"."""
    if any(_named(meanings, key) for key in ("revenue", "total_operating_revenue", "net_interest_income")):
        return
    above_costs = list(takewhile(lambda one: not _is_running_cost(one), meanings))
    totals = [one for one in above_costs if not one.item and says("total_income", one.line.label)]
    if totals and len(above_costs) < len(meanings):
        _name(totals[0], vocabulary.items["revenue"])


def _minorities_share(meanings: list[Meaning], columns: list[int], vocabulary: Vocabulary) -> None:
    """A bare "Non-controlling interests" is their share of the profit, if it and the line beside it add up to that."""
    profit = _named(meanings, "net_income")
    if not profit or _named(meanings, "net_income_noncontrolling"):
        return
    at = meanings.index(profit[0])
    for minority, owners in permutations(meanings[at + 1 : at + 3], 2):
        is_free = not minority.item and says("minority", minority.label)
        if is_free and _is_made_of(owners, [profit[0], minority], -1, columns):
            _name(minority, vocabulary.items["net_income_noncontrolling"])


def _closing_cash(meanings: list[Meaning], parts: dict[int, list[Meaning]], vocabulary: Vocabulary) -> None:
    """The cash that the year's change adds up to is the closing cash, however its label gives the day."""
    for meaning in meanings if not _named(meanings, "closing_cash") else ():
        is_free = not meaning.item and says("cash_equivalents", meaning.label)
        summed = parts.get(meaning.line.number, [])
        has_opening = any(not one.item and says("cash_equivalents", one.label) for one in summed)
        if is_free and has_opening and _named(summed, "change_in_cash"):
            _name(meaning, vocabulary.items["closing_cash"])
            return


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
    """Of "Net sales" and "Total revenues" in one statement, only the second is revenue. A row of dashes comes last."""
    best: dict[str, Meaning] = {}
    for meaning in sorted(
        meanings, key=lambda one: (not any(cell.step for cell in one.line.values.values()), one.rank)
    ):
        if meaning.item is None or meaning.segment:
            continue
        chosen = best.setdefault(meaning.item.key, meaning)
        if meaning.item.key in COMPOSITE and meaning in parts.get(chosen.line.number, []):
            meaning.segment = meaning.label
        elif chosen is not meaning:
            meaning.item = None
