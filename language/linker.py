"""Links words to a metric or a stored line. A tuned cross-encoder reads them beside each, and may choose none."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from finance.facts import Aspect, Form
from finance.language import Language
from finance.quantities import RATES, Dimension, Quantity
from finance.sources import StoredFact
from language.descriptions import Description
from language.models import Role, Tuned, model_language, tuned
from language.names import names_of, spelling
from language.pairs import pair
from language.parses import Wording
from language.picks import Picks
from language.recall import Option, options_for, weights
from query import Gap, Lack, Operation, Query, find
from query.cells.labels import marks_of
from query.figures import Figure
from query.metrics import metrics_of
from storage.shelf import Shelf

_EXACTLY = 0.995  # for a metric's own name
_SCALE = 4  # brings log-odds near the other features
_SHORTLIST = 8
_NOT_THERE = (Lack.METRIC, Lack.PERIOD, Lack.AMBIGUOUS)


@dataclass(frozen=True, slots=True)
class Link:
    query: Query
    found: Figure | Gap
    probability: float


@dataclass(frozen=True, slots=True)
class Links:
    """The values that the words may mean, likeliest first. What their probabilities leave over is that of none."""

    values: list[Link]
    absent: Link | None = None  # a line that fits the words, and that the library lacks or lacks for the period
    near: StoredFact | None = None  # the closest that is stored, however far that is
    printing: tuple[Query, ...] = ()  # lines that have the number which a statement gives, whatever they are called

    @property
    def best(self) -> Link | None:
        return self.values[0] if self.values else None


def link(wording: Wording, hint: str, blank: Query, shelf: Shelf, language: Language, picks: Picks) -> Links:
    """`blank` has all but what the words name. `hint` is "growth" or "share" where a printed rate would answer."""
    if known := _picked(wording, blank, shelf, language, picks) or _by_name(wording, blank, shelf, language):
        return known
    recalled = options_for(wording, hint, blank, shelf)
    options, evidence = shortlist(wording, hint, recalled, shelf)
    odds = evidence @ weights()["choice"]
    ranked = sorted(zip(options, odds, strict=True), key=lambda one: -one[1])
    links = [
        Link(option.query, find(option.query, shelf, language), float(np.exp(min(one, 30))))
        for option, one in ranked
        if one > max(odds.max(), 0) - 8
    ]
    absent = next((one for one in links if is_absent(one.found)), None)
    present = [one for one in links if not is_absent(one.found)]
    total = 1 + sum(one.probability for one in present)
    values = [Link(one.query, one.found, one.probability / total) for one in _by_value(present, hint, shelf)]
    return Links(
        sorted(values, key=lambda one: -one.probability),
        absent and replace(absent, probability=absent.probability / (total + absent.probability)),
        next((shelf.fact(option.query.row) for option, _ in ranked if option.query.row), None),
        tuple(option.query for option in recalled if option.prints),
    )


def shortlist(
    wording: Wording, hint: str, options: Sequence[Option], shelf: Shelf
) -> tuple[list[Option], NDArray[np.float32]]:
    """The best options, each with a row of all that is known for and against it."""
    if not options:
        return [], np.zeros((0, len(weights()["choice"])), np.float32)
    names = names_of(shelf)
    question, words = (f"{names.explained(text)} {hint}".strip() for text in (wording.context, wording.words))
    odds = scores(words, [option.text for option in options], shelf, question)
    kept = np.argsort(-odds, kind="stable")[:_SHORTLIST]
    read = np.stack([odds[kept], odds[kept] - odds.max(), np.minimum(odds[kept], 0)], 1) / _SCALE
    options = [options[at] for at in kept]
    return options, np.hstack([read, np.ones((len(options), 1)), np.stack([option.features for option in options])])


def scores(words: str, lines: Sequence[Description], shelf: Shelf, question: str = "") -> NDArray[np.float32]:
    """For each line, the log-odds that it is what the words mean in their question."""
    language = model_language(words, *(line.names for line in lines))
    return _scores(question or words, words, tuple(lines), tuned(Role.LINKER, language, shelf.reader_base(language)))


@lru_cache(maxsize=256)
def _scores(question: str, words: str, lines: tuple[Description, ...], model: Tuned) -> NDArray[np.float32]:
    pairs = [pair(model.tokenizer, question, words, line) for line in lines]
    return np.array([outputs[0] for outputs in model.run(pairs)])


def is_absent(found: Figure | Gap) -> bool:
    return isinstance(found, Gap) and found.lack in _NOT_THERE


def _picked(wording: Wording, blank: Query, shelf: Shelf, language: Language, picks: Picks) -> Links | None:
    """A pick lapses when its source is retired or read again, or where the line is not printed for the period."""
    if (pick := picks.get(spelling(wording.words))) is None:
        return None
    query = blank.model_copy(update=pick.model_dump(include={"metric", "segment", "row"}))
    cell = shelf.fact(pick.row) if pick.row else None
    known = cell.source.identity.company == blank.company if cell else metrics_of(shelf).knows(pick.metric)
    found = find(query, shelf, language) if known else None
    return Links([Link(query, found, _EXACTLY)]) if found and not is_absent(found) else None


def _by_name(wording: Wording, blank: Query, shelf: Shelf, language: Language) -> Links | None:
    """A team's own name needs no model, nor does a metric's where a statement prints it or its inputs."""
    names = names_of(shelf)
    key, own = names.key_of(wording.words), names.is_own(wording.words)
    if not (key and (own or wording.exact)):
        return None
    query = blank.model_copy(update={"metric": key})
    found = Link(query, figure := find(query, shelf, language), _EXACTLY)
    if is_absent(figure):
        return Links([], found) if own else None
    firm = isinstance(figure, Gap) or all(one.fact.statement or one.fact.form is Form.TAG for one in figure.facts)
    return Links([found]) if own or firm else None


def _by_value(links: Sequence[Link], hint: str, shelf: Shelf) -> list[Link]:
    """A figure that is printed in several places is one answer, and so are a line and its printed growth."""
    groups: list[list[Link]] = []
    growth = {id(one): _growth(one, shelf) if hint == "growth" else None for one in links}

    def alike(one: Link, other: Link) -> bool:
        first, second = growth[id(one)], growth[id(other)]
        printed = is_printed_change(one.found) or is_printed_change(other.found)
        return _agree(first, second) if printed and first and second else _agree(one.found, other.found)

    def stand_in(group: list[Link]) -> Link:
        """The most exact of the likely ones, among those that have the earlier figure if that is needed."""
        able = [one for one in group if growth[id(one)] and not is_printed_change(one.found)] or group
        return min((one for one in able if one.probability * 20 > able[0].probability), key=_coarseness)

    for one in links:
        group = next((group for group in groups if alike(group[0], one)), None)
        groups.append([one]) if group is None else group.append(one)
    return [replace(stand_in(group), probability=sum(one.probability for one in group)) for group in groups]


def _growth(one: Link, shelf: Shelf) -> Figure | None:
    found = one.found
    if isinstance(found, Figure) and not is_printed_change(found):
        found = find(one.query.model_copy(update={"operation": Operation.GROWTH}), shelf, "en")
    return found if isinstance(found, Figure) else None


def is_printed_change(found: Figure | Gap) -> bool:
    """Whether the source's own figure is already the rate of growth that was asked for."""
    if not (isinstance(found, Figure) and isinstance(found.support, StoredFact)):
        return False
    fact = found.support.fact
    is_rate = fact.quantity.unit.dimension in RATES
    return fact.aspect is Aspect.CHANGE or (is_rate and "change" in marks_of(f"{fact.label} {fact.column}"))


def _agree(one: Figure | Gap, other: Figure | Gap) -> bool:
    if isinstance(one, Gap) or isinstance(other, Gap):
        return one == other
    first, second = _as_rounded(one), _as_rounded(other)
    rounds = first.step != second.step or not first.step or first.value == second.value
    return rounds and first.agrees_with(second) and one.period.end.year == other.period.end.year


def _as_rounded(figure: Figure) -> Quantity:
    """A sentence's "3,900 branches" may be a table's 3,892, though its "4,000" is too vague to tell."""
    size, fact = abs(figure.quantity), figure.support.fact if isinstance(figure.support, StoredFact) else None
    _, digits, zeros = size.value.normalize().as_tuple()
    is_round = fact and fact.form is Form.PROSE and len(digits) > 1 and size.unit.dimension is Dimension.NUMBER
    return replace(size, step=max(size.step, Decimal(1).scaleb(int(zeros)))) if is_round else size


def _coarseness(one: Link) -> tuple[object, ...]:
    return (not one.query.metric, _as_rounded(one.found).step) if isinstance(one.found, Figure) else ()
