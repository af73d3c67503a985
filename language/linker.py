"""Links words to a metric or a stored line. A tuned cross-encoder reads them beside each, and may choose none."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from finance.facts import Aspect, Basis, Form
from finance.language import Language
from finance.quantities import RATES, Dimension, Quantity
from finance.sources import StoredFact
from language.descriptions import Description
from language.lines import words_in
from language.matcher import match_odds
from language.models import Role, Tuned, model_language, tuned
from language.names import names_of, spelling
from language.pairs import pair
from language.parses import Wording
from language.picks import Picks
from language.recall import FEATURES, PRINTS, Option, options_for, weights
from query import Gap, Lack, Operation, Query, find
from query.cells.labels import marks_of
from query.figures import Figure
from query.metrics import metric_of, metrics_of
from query.search.queries import THE_COMPANY
from storage.shelf import Shelf

_EXACTLY = 0.995  # for a metric's own name
_AS_PRINTED, _DOUBTFUL = 2.0, -0.5  # log-odds: of a row that is asked for by its name, unless the networks doubt it
_SAME_NAME = FEATURES.index("same_name")
_SCALE = 4  # brings log-odds near the other features
_SHORTLIST = 13  # options that the cross-encoder reads
_TRAITS = [
    FEATURES.index(name) for name in ("same_name", "exact_metric", "exact_odds", "metric", "has_period", "prose")
]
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
    printing: tuple[StoredFact, ...] = ()  # of lines that have the number that a statement gives, by whatever name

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
    if (at := _as_printed(wording, options)) is not None and odds[at] > _DOUBTFUL:
        odds[at] = max(odds[at], _AS_PRINTED)
    ranked = sorted(zip(options, odds, strict=True), key=lambda one: -one[1])
    links = [
        Link(option.query, find(option.query, shelf, language), float(np.exp(min(one, 30))))
        for option, one in ranked
        if one > max(odds.max(), 0) - 8
    ]
    absent = next((one for one in links if is_absent(one.found)), None)
    present = [one for one in links if not is_absent(one.found)]
    total = 1 + sum(one.probability for one in present)
    distinct = _by_value(present, hint, hint == "growth" or bool(wording.number), shelf)
    values = [Link(one.query, one.found, one.probability / total) for one in distinct]
    return Links(
        sorted(values, key=lambda one: -one.probability),
        absent and replace(absent, probability=absent.probability / (total + absent.probability)),
        next((shelf.fact(option.query.row) for option, _ in ranked if option.query.row), None),
        tuple(filter(None, (shelf.fact(option.query.row or 0) for option in recalled if option.prints))),
    )


def _as_printed(wording: Wording, options: Sequence[Option]) -> int | None:
    """The one row, or formula of a segment, whose very name is all that the question says."""
    named = [at for at, one in enumerate(options) if one.features[_SAME_NAME] and one.text.form != "sentence"]
    is_bare = words_in(wording.context) <= words_in(" ".join([wording.words, *THE_COMPANY.values()]))
    return named[0] if is_bare and len(named) == 1 else None


def shortlist(
    wording: Wording, hint: str, options: Sequence[Option], shelf: Shelf
) -> tuple[list[Option], NDArray[np.float32]]:
    """The options that the matcher likes best, each with a row of what both networks make of it."""
    if not options:
        return [], np.zeros((0, len(weights()["choice"])), np.float32)
    names = names_of(shelf)
    question, words = map(names.explained, (wording.context, wording.words))
    matched = match_odds(words, question, hint, options)
    kept = np.argsort(-matched - PRINTS * np.array([option.prints for option in options]), kind="stable")[:_SHORTLIST]
    options, matched = [options[at] for at in kept], matched[kept]
    read = scores(f"{words} {hint}".strip(), [option.text for option in options], shelf, f"{question} {hint}".strip())
    odds = np.stack([read, read - read.max(), np.minimum(read, 0), matched, matched - matched.max()], 1) / _SCALE
    traits = np.stack([option.features[_TRAITS] for option in options])
    return options, np.hstack([odds, np.ones((len(options), 1)), traits])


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


def _by_value(links: Sequence[Link], hint: str, may_move: bool, shelf: Shelf) -> list[Link]:
    """A figure that is printed in several places is one answer, and so are a line and its printed growth."""
    groups: list[list[Link]] = []
    grown: dict[int, Figure | None] = {}

    def growth(one: Link) -> Figure | None:
        if id(one) not in grown:
            grown[id(one)] = _growth(one, shelf)
        return grown[id(one)]

    def alike(one: Link, other: Link) -> bool:
        if _is_forecast_of(other, one.query) or _is_forecast_of(one, other.query):
            return True
        printed = hint == "growth" and (is_printed_change(one.found) or is_printed_change(other.found))
        if printed and (first := growth(one)) and (second := growth(other)):
            return _agree(first, second)
        return _agree(one.found, other.found)

    def stand_in(group: list[Link]) -> Link:
        """The most exact of the likely ones, among those that have the earlier figure if that may be needed."""
        compared = group if may_move and len(group) > 1 else []
        able = [one for one in compared if growth(one) and not is_printed_change(one.found)] or group
        return min((one for one in able if one.probability * 20 > able[0].probability), key=_coarseness)

    for one in links:
        group = next((group for group in groups if alike(group[0], one)), None)
        groups.append([one]) if group is None else group.append(one)
    return [replace(stand_in(group), probability=sum(one.probability for one in group)) for group in groups]


def _is_forecast_of(row: Link, query: Query) -> bool:
    """Two authors' forecasts of one line item are one meaning, and the executor chooses between them."""
    fact = row.found.facts[0].fact if row.query.row and isinstance(row.found, Figure) and row.found.facts else None
    if not (fact and fact.item and fact.basis is Basis.FORECAST and fact.aspect is Aspect.LEVEL):
        return False
    return (metric_of(fact.item), fact.segment or "", fact.measure) == (query.metric, query.segment, query.measure)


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
