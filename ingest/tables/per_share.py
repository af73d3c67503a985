"""Find earnings per share among the lines that an income statement prints for each class and kind of operation."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from finance.facts import Fact
from finance.quantities import Dimension
from finance.vocabulary import Vocabulary
from ingest.cues import cue, says
from ingest.tables.lines import Meaning

# What a line must say to be each. One for "basic and diluted" is filed as diluted.
_ITEMS: dict[str, list[set[str]]] = {
    "eps_basic": [{"basic"}],
    "eps_diluted": [{"diluted"}, {"basic", "diluted"}],
    "eps": [set()],
}
_BASIC = {"eps_diluted": "eps_basic", "shares_diluted": "shares_basic"}


def name_per_share(meanings: list[Meaning], vocabulary: Vocabulary) -> None:
    """Each class of share has its own figure, as a segment. None is the company's unless they are all the same."""
    lines = [meaning for meaning in meanings if _is_result_per_share(meaning)]
    if any(_nearest(line, "continuing", "discontinued") == {"discontinued"} for line in lines):
        lines = [line for line in lines if len(_nearest(line, "continuing", "discontinued")) != 1]
    is_qualified = any(_nearest(line, "basic", "diluted") for line in lines)
    for key, wanted in _ITEMS.items():
        if key == "eps" and is_qualified:
            continue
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
