"""The line items that are known by name, and which of them a printed label or an XBRL tag means."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from typing import Any, cast

from finance.errors import BadInput
from finance.facts import Statement
from finance.labels import reduce_label
from finance.language import Language, packaged_yaml
from finance.quantities import Dimension

_FILES = {
    "income.yaml": Statement.INCOME,
    "balance.yaml": Statement.BALANCE,
    "cash_flow.yaml": Statement.CASH_FLOW,
    "key_figures.yaml": None,
}


@dataclass(frozen=True, slots=True)
class LineItem:
    key: str
    names: Mapping[Language, str]
    statement: Statement | None = None  # where it is at home; None for a key figure
    balance: bool = False  # stands at a date; otherwise it flows over a period
    dimension: Dimension = Dimension.MONEY
    spending: bool = False  # people say it as a positive amount, however it is signed in print
    divisible: bool = False  # companies break it down by segment, product or region
    otherwise: str | None = None  # the item that means the same at a company that does not print this one
    labels: tuple[str, ...] = ()  # as printed, the most telling first; * stands for any words
    tags: tuple[str, ...] = ()  # XBRL concepts without their prefix, the most telling first
    codes: tuple[str, ...] = ()  # in Taiwan's standard chart of accounts, which statements print beside the labels
    under: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # labels that need this in their heading
    unless: tuple[str, ...] = ()  # words of the label or its heading that rule it out
    also: tuple[Statement, ...] = ()  # other statements that repeat it
    only_in_statement: bool = False  # its labels mean something else in the notes
    part_of: tuple[str, ...] = ()  # the items that may include it where it has no line of its own
    at_most: tuple[str, ...] = ()  # the items that it cannot exceed, or for a profit only through gains
    positive: bool = False  # it is never negative for the company as a whole
    partial_tags: tuple[str, ...] = ()  # concepts for one kind of it, which are the item where there is no other kind
    tag_unless: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # the concepts that rule each one out
    tag_parts: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # the items that each concept includes

    def belongs_in(self, statement: Statement | None) -> bool:
        if statement is None:
            return not self.only_in_statement
        return self.statement in (statement, None) or statement in self.also


@dataclass(frozen=True, slots=True)
class Naming:
    """One way to print a line item. Where two rows of a statement name one item, the lower rank is the item."""

    item: LineItem
    rank: float
    heading: re.Pattern[str] | None = None


class Vocabulary:
    """The shipped line items, extended by a team's own entries of the same shape."""

    def __init__(self, own: Mapping[str, Any] | None = None) -> None:
        self.items: dict[str, LineItem] = dict(_shipped())
        for key, entry in (own or {}).items():
            self.items[key] = _extended(self.items.get(key), key, entry)
        self._namings = lru_cache(maxsize=65536)(self._all_namings)

    def __reduce__(self) -> tuple[Any, ...]:
        # Parsing runs in child processes, and a cache cannot be pickled.
        return Vocabulary, (), {"items": self.items}

    def item_for(
        self, label: str, statement: Statement | None = None, section: str = "", dimension: Dimension | None = None
    ) -> str | None:
        """The key of the item that a row means, given the statement and the headings that it stands under."""
        naming = self.naming(label, statement, section, dimension)
        return naming.item.key if naming else None

    def naming(
        self, label: str, statement: Statement | None = None, section: str = "", dimension: Dimension | None = None
    ) -> Naming | None:
        words = reduce_label(label)
        heading = reduce_label(section.rpartition(" > ")[2])
        for naming in self._namings(words):
            item = naming.item
            if not item.belongs_in(statement) or dimension not in (None, item.dimension):
                continue
            if naming.heading and not naming.heading.search(heading):
                continue
            if not (item.unless and _any_of(item.unless).search(f"{words} {heading}" if _is_bare(naming) else words)):
                return naming
        return None

    def item_for_tag(self, tag: str) -> str | None:
        """The key for an XBRL concept, such as "us-gaap:Revenues"."""
        return self._tags.get(tag.rpartition(":")[2])

    def naming_of_code(self, code: str, statement: Statement) -> Naming | None:
        if not code:
            return None
        coded = (item for item in self.items.values() if code in item.codes and item.statement is statement)
        return next((Naming(item, 0) for item in coded), None)

    @cached_property
    def _tags(self) -> dict[str, str]:
        return {tag: item.key for item in self.items.values() for tag in (*item.tags, *item.partial_tags)}

    @cached_property
    def _index(self) -> tuple[dict[str, list[Naming]], list[tuple[str, re.Pattern[str], Naming]]]:
        exact: dict[str, list[Naming]] = defaultdict(list)
        wild = []
        for item in self.items.values():
            printed = [(label, Naming(item, rank)) for rank, label in enumerate(item.labels)]
            for heading, labels in item.under.items():
                printed += [(label, Naming(item, len(item.labels), _pattern(heading))) for label in labels]
            for label, naming in printed:
                if "*" in label:
                    longest = max(reduce_label(label, True).split("*"), key=len).strip()
                    wild.append((longest, _pattern(label), naming))
                else:
                    exact[reduce_label(label)].append(naming)
        return exact, wild

    def _all_namings(self, words: str) -> list[Naming]:
        exact, wild = self._index
        variants = list(_variants(words))
        found = [replace(naming, rank=naming.rank + lift) for form, lift in variants for naming in exact.get(form, ())]
        found += [
            replace(naming, rank=naming.rank + lift)
            for form, lift in variants
            for literal, pattern, naming in wild
            if literal in form and pattern.fullmatch(form)
        ]
        return sorted(found, key=lambda naming: naming.heading is None)


def _is_bare(naming: Naming) -> bool:
    """Whether the label leans on its heading, as "Diluted" does, or a balance on being current or not."""
    return naming.heading is not None or (naming.item.statement is Statement.BALANCE and not naming.item.otherwise)


def _variants(words: str) -> Iterator[tuple[str, float]]:
    """A total outranks its parts, and a net amount the gross one."""
    bare = words.removeprefix("total ").removesuffix("合计")
    lift = -100 if words.startswith("total ") or bare != words else 0
    for form in dict.fromkeys((words, bare)):
        yield form, lift
        if form.endswith(" net"):
            yield form.removesuffix(" net"), lift - 0.5
        if " for year" in form and len(undated := form.replace(" for year", "")) > len("income"):
            yield undated, lift


def _pattern(label: str) -> re.Pattern[str]:
    return re.compile(".*".join(re.escape(part.strip()) for part in reduce_label(label, True).split("*")))


@cache
def _any_of(words: tuple[str, ...]) -> re.Pattern[str]:
    """Short words match whole, and longer ones as stems."""
    reduced = [reduce_label(word) for word in words]
    return re.compile("|".join(rf"\b{word}\b" if word.isascii() and len(word) < 5 else word for word in reduced))


def _fields(entry: Mapping[str, Any]) -> dict[str, Any]:
    fields = dict(entry)
    for name in fields.keys() & {"labels", "tags", "partial_tags", "codes", "unless", "part_of", "at_most"}:
        if not isinstance(fields[name], list):
            raise TypeError(f"{name} must be a list")
        fields[name] = tuple(map(str, fields[name]))
    if "statement" in fields:
        fields["statement"] = fields["statement"] and Statement(fields["statement"])
        fields.setdefault("balance", fields["statement"] is Statement.BALANCE)
    if "dimension" in fields:
        fields["dimension"] = Dimension(fields["dimension"])
    if "also" in fields:
        fields["also"] = tuple(map(Statement, fields["also"]))
    for name in fields.keys() & {"under", "tag_parts", "tag_unless"}:
        fields[name] = {key: tuple(values) for key, values in fields[name].items()}
    return fields


@cache
def _shipped() -> dict[str, LineItem]:
    return {
        key: LineItem(key, **_fields({"statement": statement} | entry))
        for name, statement in _FILES.items()
        for key, entry in cast(dict[str, Any], packaged_yaml("finance.line_items", name)).items()
    }


def _extended(known: LineItem | None, key: str, entry: Mapping[str, Any]) -> LineItem:
    """A team's labels and tags add to a known item's; its other fields replace them."""
    try:
        base = known or LineItem(key, {"en": key.replace("_", " "), "zh": key.replace("_", " ")})
        fields = _fields(entry)
        fields["names"] = {**base.names, **fields.get("names", {})}
        fields["labels"] = base.labels + fields.get("labels", ())
        fields["tags"] = base.tags + fields.get("tags", ())
        return replace(base, **fields)
    except (AttributeError, TypeError, ValueError) as error:
        raise BadInput(
            f"The line item {key!r} in your vocabulary cannot be read ({error}). docs/extending.md lists its fields."
        ) from error
