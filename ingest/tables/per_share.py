"""Find earnings and dividends per share: in a statement's lines, in the text under it, and inside row labels."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, takewhile

from finance.facts import Aspect, Fact, Scope, Statement
from finance.quantities import Dimension, Unit
from finance.quantity_text import find_quantities
from finance.vocabulary import Vocabulary
from ingest.cues import cue, says
from ingest.document import Document, Text
from ingest.tables.lines import Meaning
from ingest.tables.schedules import Schedule

# What a line must say to be each. One for "basic and diluted" is filed as diluted.
_ITEMS: dict[str, list[set[str]]] = {
    "eps_basic": [{"basic"}],
    "eps_diluted": [{"diluted"}, {"basic", "diluted"}],
    "eps": [set()],
}
_BASIC = {"eps_diluted": "eps_basic", "shares_diluted": "shares_basic"}
_REACH = 6  # blocks under the table
_DIVIDENDS = "dividends_per_share"


def name_per_share(meanings: list[Meaning], vocabulary: Vocabulary) -> None:
    """Name the lines of earnings per share. Classes of share become segments, unless their figures are equal."""
    lines = [meaning for meaning in meanings if _is_result_per_share(meaning)]
    if any(_nearest(line, "continuing", "discontinued") == {"discontinued"} for line in lines):
        lines = [line for line in lines if len(_nearest(line, "continuing", "discontinued")) != 1]
    is_qualified = any(_nearest(line, "basic", "diluted") for line in lines)
    for key, wanted in _ITEMS.items():
        if key == "eps" and is_qualified:
            continue
        if key == "eps_basic" and is_qualified and not any("basic" in _nearest(one, "basic") for one in lines):
            wanted = [set()]  # Beside the diluted figure, the unqualified one is the basic.
        own = [line for line in lines if _nearest(line, "basic", "diluted") in wanted]
        classes = {_share_class(line): line for line in sorted(own, key=lambda line: bool(line.item))}
        ordinary = [name for name in classes if not says("depositary", name)]
        if len(classes) == len(ordinary) == 1 and any(line.item and line.item.key == key for line in meanings):
            continue
        alike = len({tuple(cell.value for cell in classes[name].line.values.values()) for name in ordinary}) == 1
        whole = "" if "" in classes or not alike else ordinary[0]
        for line in own:
            line.item = line.segment = None
        for name, line in classes.items():
            line.item, line.segment = vocabulary.items[key], None if name == whole else name


def also_basic(facts: Sequence[Fact]) -> Iterator[Fact]:
    """A statement's line for "basic and diluted" is the basic figure too."""
    printed = {(fact.table, fact.item) for fact in facts}
    for fact in facts:
        basic = _BASIC.get(fact.item or "")
        if basic and fact.statement and (fact.table, basic) not in printed:
            texts = (fact.label, fact.section.rpartition(" > ")[2])
            nearest = next((text for text in texts if says("diluted", text)), "")
            if says("basic", nearest):
                yield replace(fact, item=basic)


def _is_result_per_share(meaning: Meaning) -> bool:
    texts = (*meaning.line.sections, meaning.label)
    said = (at for at in range(len(texts)) if says("per_share_result", " > ".join(texts[at:])))
    at = max(said, default=None)
    if at is None or (meaning.item and meaning.item.dimension is Dimension.SHARES):
        return False
    is_other = any(says(name, text) for text in texts[at:] for name in ("not_per_share_result", "adjusted"))
    return not is_other and any(0 < cell.step < 1 for cell in meaning.line.values.values())


def _nearest(meaning: Meaning, *names: str) -> set[str]:
    """Which of those cues its label says, or else the nearest heading that says any."""
    texts = (meaning.label, *reversed(meaning.line.sections))
    return next(filter(None, ({name for name in names if says(name, text)} for text in texts)), set())


def _share_class(meaning: Meaning) -> str:
    texts = (meaning.label, *reversed(meaning.line.sections))
    found = (cue("share_class").search(text) for text in texts if not says("several_classes", text))
    return next((match[0] for match in found if match), "")


def per_share_in_text(
    document: Document, schedules: Sequence[Schedule], facts: Sequence[Fact], currency: str | None
) -> Iterator[Fact]:
    """Read a line such as "Basic 13 25.0 HK cents" under the income statement, if it has an amount for each column."""
    own = [fact for fact in facts if fact.statement is Statement.INCOME and fact.scope is Scope.CONSOLIDATED]
    columns = list({fact.column: fact for fact in own if fact.aspect is Aspect.LEVEL}.values())
    if not columns or any(fact.quantity.unit.dimension is Dimension.PER_SHARE for fact in own):
        return
    for heading, line in _lines_under(document, schedules, own[-1].table):
        found = (mention.quantity for mention in find_quantities(line.text, currency))
        amounts = [one for one in found if one.unit.currency]
        kind = cue("stray_per_share").match(line.text)
        if not kind or len(amounts) != len(columns):
            continue
        for column, amount in zip(columns, amounts, strict=True):
            yield replace(
                column,
                label=kind[0].strip(" -–—"),
                quantity=replace(amount, unit=Unit(Dimension.PER_SHARE, amount.unit.currency)),
                place=line.place,
                quote=line.text,
                item="eps_diluted" if says("diluted", kind[0]) else "eps_basic",
                section=heading,
                row=None,
                printed_unit="",
                checked=False,
            )


def _lines_under(document: Document, schedules: Sequence[Schedule], number: int | None) -> Iterator[tuple[str, Text]]:
    """Each with its heading. The statement may go on to comprehensive income in a table of its own."""
    tables = {id(one.table) for one in schedules if number is not None and one.number in (number, number + 1)}
    for at, block in enumerate(document.blocks):
        below = document.blocks[at + 1 : at + _REACH] if id(block) in tables else []
        texts = [one for one in takewhile(lambda one: isinstance(one, Text), below) if isinstance(one, Text)]
        heading = next((text.text for text in texts if says("per_share_result", text.text)), "")
        if heading and not any(says(name, text.text) for text in texts for name in ("continuing", "discontinued")):
            yield from ((heading, text) for text in texts)


def dividends_in_labels(facts: Sequence[Fact], currency: str | None) -> Iterator[Fact]:
    """ "Dividends declared ($2.59, $2.54 per share)" has one amount for each period of its row."""
    stated = {fact.period.key for fact in facts if fact.item == _DIVIDENDS and fact.statement}
    of_equity = (fact for fact in facts if fact.statement is Statement.EQUITY and not fact.period.instant)
    found: dict[object, list[Fact]] = {}
    for (_, _, label), row in groupby(of_equity, key=lambda fact: (fact.table, fact.row, fact.label)):
        if not (said := cue("dividend_per_share").match(label)):
            continue
        cells = {fact.period.key: fact for fact in row}
        amounts = [mention.quantity for mention in find_quantities(said["amounts"], currency)]
        for fact, amount in zip(cells.values(), amounts, strict=True) if len(cells) == len(amounts) else ():
            quantity = replace(amount, unit=Unit(Dimension.PER_SHARE, amount.unit.currency))
            found.setdefault(fact.period.key, []).append(replace(fact, quantity=quantity, item=_DIVIDENDS, column=""))
    # Several rows for one period are classes of share, or single payments.
    yield from (rows[0] for period, rows in found.items() if len(rows) == 1 and period not in stated)
