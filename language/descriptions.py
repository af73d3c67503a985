"""What the linker reads of a stored line."""

import re
from typing import NamedTuple

from finance.facts import Aspect, Basis, Fact, Form, Measure
from finance.labels import in_simplified, reduce_label
from finance.language import HAN
from finance.quantities import Dimension
from query.cells.lines import column_name, row_name, section_name
from query.metrics import Metrics

_NAME, _BEFORE, _AFTER, _NEAR, _TITLE = 100, 110, 70, 45, 50  # characters; a Chinese one counts as three
_UNITS = {Dimension.MONEY: "$", Dimension.PER_SHARE: "per share", Dimension.PERCENT: "%", Dimension.POINTS: "points"}
UNITS = (*_UNITS.values(), "number")
_MARKED = (Measure.ADJUSTED, Measure.CONSTANT_CURRENCY, Aspect.CHANGE, Aspect.SHARE, Basis.FORECAST)
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")
_NUMBERING = re.compile(r"^(?:note )?\W*(?:[a-z]?\d[\d.]*|[a-z一二三四五六七八九十]{1,2}(?=[).、）]))\W*", re.I)
_SCALE = r"(?: ?(?:[mb]illion|thousand|bn|m)\b| ?[千仟万萬亿億]?元)"
_AMOUNT = re.compile(rf"(?:[A-Z]{{0,3}}[$£€¥] ?\d[\d,.]*(?<=\d)|\d+(?:,\d{{3}})+(?:\.\d+)?){_SCALE}?|\d[\d.]*{_SCALE}")


class Description(NamedTuple):
    names: str  # of its row, segment and column
    before: str = ""
    near: str = ""  # the headings over its row, or the words next to a figure in a sentence
    after: str = ""
    rest: str = ""  # read only where it has words of the question

    @property
    def form(self) -> str:
        return "sentence" if "«" in self.near else "row" if self.after else "metric"

    @property
    def unit(self) -> str:
        """One of UNITS, and empty for a metric."""
        kinds = self.near.partition(" »")[0] if self.form == "sentence" else self.after
        return next((unit for unit in UNITS if kinds.endswith(unit)), "")

    def __str__(self) -> str:
        return " | ".join(filter(None, (self.names, f"{self.before} {self.near} {self.after}".strip())))


def described(fact: Fact, metrics: Metrics) -> Description:
    unit = _UNITS.get(fact.quantity.unit.dimension, "number")
    kinds = " ".join([*(one for one in (fact.measure, fact.aspect, fact.basis) if one in _MARKED), unit])
    item, label = metrics.item(fact.item), spaced(row_name(fact))
    if fact.form is Form.PROSE:
        before, after = around(fact)
        near = [re.split("[#;；。]", side, maxsplit=1)[0] for side in (before[::-1], after)]
        left, right = _cut(near[0], _NEAR)[::-1], _cut(near[1], _NEAR)
        parts = (
            _cut(label[::-1], _NEAR + 15)[::-1],
            before.removesuffix(left),
            f"{left} « {kinds} » {right}",
            after.removeprefix(right),
            f"{fact.section} {fact.quote} {fact.title}",
        )
        return Description(*(in_simplified(part.strip()) for part in parts))
    name = item.names["zh" if HAN.search(label) else "en"] if item and not fact.statement else ""
    names = {reduce_label(one): one for one in (label, spaced(fact.segment or ""), column_name(fact), name) if one}
    section = " > ".join(one for one in section_name(fact).split(" > ") if reduce_label(one) not in names)
    title = f"{fact.statement.replace('_', ' ')} statement" if fact.statement else _NUMBERING.sub("", fact.title)
    parts = (
        " | ".join(_cut(one, _NAME) for one in names.values()),
        "",
        _cut(section[::-1], _NAME)[::-1],
        f"| {_cut(title, _TITLE)} | {kinds}",
        " ".join([label, fact.section, fact.title, *(item.names.values() if item else ())]),
    )
    return Description(*map(in_simplified, parts))


def around(fact: Fact) -> tuple[str, str]:
    """The words before and after a figure in its sentence. Other amounts cost many tokens and are one sign."""
    found = re.search(rf"(?<![\d,.]){re.escape(fact.quantity.as_printed)}(?![,.]?\d)", fact.quote)
    sides = (fact.quote[: found.start()], fact.quote[found.end() :]) if found else ("", fact.quote)
    before, after = (_AMOUNT.sub("#", side) for side in sides)
    return _cut(before[::-1], _BEFORE)[::-1], _cut(after, _AFTER)


def spaced(name: str) -> str:
    return name if " " in name else _CAMEL.sub(" ", name)


def _cut(text: str, length: int) -> str:
    """To whole words."""
    if HAN.search(text[:length]):
        return text[: length // 3 + 4]
    return text if len(text) <= length else text[: length + 1].rpartition(" ")[0]
