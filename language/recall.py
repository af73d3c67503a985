"""Recalls the few metrics and stored lines that some words may mean, for the linker to choose among."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from math import log
from typing import Any

import numpy as np
from numpy.typing import NDArray

from finance.facts import Basis, Form, Measure, Scope
from finance.language import Language
from finance.periods import Part, Period
from finance.sources import Kind, Source
from language.descriptions import Description, described
from language.lines import Index, Line, index_of, words_in
from language.models import WEIGHTS, model_language
from language.names import names_of, spelling
from language.parses import Wording
from query import Query
from query.cells.corroborating import RANKS
from query.lookup import calendar_of
from query.metrics import Metrics, metric_of, metrics_of
from storage.shelf import Shelf
from storage.visibility import dated

FEATURES = (
    *("in_name", "nearby", "name_said", "nearby_squared", "same_name", "head", "exact_metric", "exact_odds"),
    *("metric", "has_period", "statement", "prose", "tag", "segment", "column", "second_hand", "translated"),
    *("wrong_measure", "wrong_basis", "change_asked", "change_unasked", "percent_asked", "percent_unasked"),
    "related",
)
_AT = {name: place for place, name in enumerate(FEATURES)}
ROWS = 30
_METRICS, _PARTS, _SOURCES = 4, 3, 6
PRINTS = 3  # log-odds: a stated number helps to recall its line, and has no say in the choice
_NAMED = 0.5  # the share of the words that a statement's line needs in its name
_LEAST = 0.01  # the probability of a metric that is still offered


@dataclass(frozen=True, slots=True)
class Option:
    query: Query
    text: Description
    features: NDArray[np.float32]
    line: Line | None = None
    prints: bool = False  # its line has the number that a statement gives


def options_for(wording: Wording, hint: str, blank: Query, shelf: Shelf, rows: int = ROWS) -> list[Option]:
    """`blank` has the company, period and basis. `hint` is "growth" or "share" where a printed rate would answer."""
    metrics, words = metrics_of(shelf), names_of(shelf).explained(wording.words)
    heads = _heads(wording, shelf)
    indexes = [(source, index_of(source, shelf)) for source in _sources(blank, shelf)]
    scored, printed = [], []
    for source, index in indexes:
        features = _features(index, source, words, heads, hint, blank)
        prints = index.printing(wording.number)
        merit = features @ weights()["recall"] + PRINTS * prints
        for at in _best_of(merit, index.traits["own_line"] & (features[:, _AT["in_name"]] > _NAMED), 2):
            printed.append(metric_of(index.items[at]))
        merit[index.traits["own_line"] | (index.traits["parent"] != (blank.scope is Scope.PARENT))] = -np.inf
        for at in np.argsort(-merit, kind="stable")[: 6 * rows]:
            line = index.lines[at]
            cell = _cell_for(line, blank)
            features[at, _AT["has_period"]] = cell is not None
            if merit[at] > -np.inf:
                query = blank.model_copy(update={"row": cell or max(line.cells.values())})
                option = Option(query, Description(""), features[at], line, prints[at])
                scored.append((features[at] @ weights()["recall"] + PRINTS * prints[at], line.fact, option))
    options: dict[object, Option] = {}
    for _, fact, option in sorted(scored, key=lambda one: -one[0]):
        text = described(fact, metrics)
        twin = (text[:-1], fact.quantity.unit.currency, fact.form is not Form.TABLE or fact.table)
        options.setdefault(twin, replace(option, text=text))
        if len(options) == rows:
            break
    return [*_of_metrics(wording, heads, printed[:2], blank, [index for _, index in indexes], shelf), *options.values()]


@cache
def weights() -> dict[str, Any]:
    """Of the features: for recall, and with the linker's scores for the final choice."""
    return {name: np.array(one) for name, one in json.loads((WEIGHTS / "features.json").read_bytes()).items()}


def _best_of(merit: NDArray[np.float32], among: NDArray[np.bool_], most: int) -> NDArray[np.intp]:
    places = np.flatnonzero(among)
    return places[np.argsort(-merit[places], kind="stable")[:most]]


def _sources(blank: Query, shelf: Shelf) -> list[Source]:
    """Those likeliest to print the period: its own filing, then the next, which has it as a comparative."""
    own = [one for one in shelf.sources(blank.company) if blank.company or not one.identity.company]
    own = [one for one in own if one.identity.kind is not Kind.SERIES]

    def remoteness(source: Source) -> float:
        covered = source.identity.period.end if source.identity.period else dated(source)
        if not blank.period or covered == date.min or source.identity.kind is Kind.COMPANY_FACTS:
            return 0
        days = (covered - blank.period.end).days
        earlier = days < -20 and blank.basis is not Basis.FORECAST
        return abs(days) + 1000 * earlier + 150 * (source.identity.kind in RANKS)

    return sorted(own, key=remoteness)[:_SOURCES]


def _heads(wording: Wording, shelf: Shelf) -> dict[str, float]:
    """For each metric, the chance that the words are about it, whether or not they narrow it."""
    names, metrics = names_of(shelf), metrics_of(shelf)
    chances = {key: chance for key, chance in wording.metrics.items() if key and metrics.knows(key)}
    total = sum(chances.values()) + 1e-3
    heads = {key: chance / total for key, chance in chances.items()}
    return heads | dict.fromkeys(names.keys_in(wording.words), 1.0)


def _features(
    index: Index, source: Source, words: str, heads: dict[str, float], hint: str, blank: Query
) -> NDArray[np.float32]:
    in_name, nearby, name_said, related = index.overlap(words)
    traits, head = index.traits, np.zeros(len(index.lines))
    for key, chance in heads.items():
        head[(index.items == key) | (index.items == f"reported_{key}")] = chance
    usual = source.identity.currency
    columns = {
        "in_name": in_name,
        "nearby": nearby,
        "name_said": name_said,
        "related": related,
        "nearby_squared": nearby**2,
        "same_name": (in_name > 0.99) & (name_said > 0.99),
        "head": head,
        **{name: traits[name] for name in ("statement", "prose", "tag", "segment", "column")},
        "second_hand": source.identity.kind in RANKS,
        "translated": (index.currencies != "") & (index.currencies != (blank.currency or usual or "")) & bool(usual),
        "wrong_measure": traits["adjusted"] != (blank.measure is not Measure.STATUTORY),
        "wrong_basis": traits["forecast"] != (blank.basis is Basis.FORECAST),
        "change_asked": traits["change"] & (hint == "growth"),
        "change_unasked": traits["change"] & (hint != "growth"),
        "percent_asked": traits["percent"] & (hint == "share"),
        "percent_unasked": traits["percent"] & ~traits["change"] & (hint != "share"),
    }
    features = np.zeros((len(index.lines), len(FEATURES)), np.float32)
    for name, column in columns.items():
        features[:, _AT[name]] = column
    return features


def _cell_for(line: Line, blank: Query) -> int | None:
    """The id of its fact for the period, or of its latest where none was named."""
    period: Period | None = blank.period
    if period is None:
        return line.cells[max(line.cells, key=lambda key: key[0])]  # type: ignore[arg-type,return-value]
    calendar = calendar_of(blank)
    keys = [period.key, calendar.closing(period).key, calendar.to_date(period).key if period.instant else None]
    keys += [key for key in line.cells if key[:2] == (period.fiscal_year, Part.OTHER)]
    return next((line.cells[key] for key in keys if key in line.cells), None)


def _of_metrics(
    wording: Wording, heads: dict[str, float], printed: list[str], blank: Query, indexes: Sequence[Index], shelf: Shelf
) -> Iterator[Option]:
    """The metrics that the parser suggests, and those `printed` in a statement under like words."""
    metrics, language, said = metrics_of(shelf), model_language(wording.words), words_in(wording.words)
    named = names_of(shelf).key_of(wording.words)
    likely = sorted(heads, key=lambda key: (key != named, -heads[key]))[:_METRICS]
    for key in dict.fromkeys([*(key for key in likely if heads[key] > _LEAST), *printed]):
        label = _label_of(key, indexes, metrics)
        chance = wording.metrics.get(key, 0)
        parts = _parts(key, said, indexes, metrics) if key in metrics.formulas and key in likely[:1] else []
        for segment in ("", *parts):
            name = metrics.name(key, language)
            own = words_in(f"{name} {segment}")
            every = own | words_in(label) | words_in(metrics.name(key, _other(language)))
            covered = len(said & every) / (len(said) or 1)
            values = {
                **dict.fromkeys(("in_name", "nearby"), covered),
                "nearby_squared": covered**2,
                "name_said": len(said & own) / (len(own) or 1),
                "same_name": said == own if segment else key == named or spelling(label) == spelling(wording.words),
                "head": heads.get(key, 0),
                "exact_metric": 0 if segment else chance,
                "exact_odds": 0 if segment else log(chance + 1e-3) / 7,
                "metric": 1,
                "has_period": 1,
                "segment": bool(segment),
            }
            features = np.array([values.get(name, 0) for name in FEATURES], np.float32)
            text = described_metric(key, segment, label, metrics, language)
            yield Option(blank.model_copy(update={"metric": key, "segment": segment}), text, features)


_WHOLE = {"en": "whole company", "zh": "公司整体"}


def described_metric(key: str, segment: str, label: str, metrics: Metrics, language: Language) -> Description:
    """What the linker reads of a metric, which the company's statements print as `label`."""
    names = " | ".join(filter(None, (metrics.name(key, language), segment or label)))
    return Description(names, near="" if segment else _WHOLE[language], rest=_other_names(key, metrics))


def _other(language: Language) -> Language:
    return "zh" if language == "en" else "en"


def _other_names(key: str, metrics: Metrics) -> str:
    item, formula = metrics.item(key), metrics.formulas.get(key)
    names = [*((*formula.en, *formula.zh) if formula else ()), *((*item.names.values(), *item.labels) if item else ())]
    return ", ".join(names).replace("*", "")


def _label_of(key: str, indexes: Sequence[Index], metrics: Metrics) -> str:
    """How the company's statements print it."""
    item = metrics.item(key)
    for index in indexes if item else ():
        for at in np.flatnonzero((index.items == (item and item.key)) & index.traits["own_line"])[:1]:
            return described(index.lines[at].fact, metrics).names.partition(" | ")[0]
    return ""


def _parts(key: str, said: frozenset[str], indexes: Sequence[Index], metrics: Metrics) -> list[str]:
    """The segments that the words may name, among those that have inputs of a formula."""
    inputs = [item for item in metrics.behind(key) if metric_of(item) != key] or [key]
    names = {
        index.lines[at].fact.segment or ""
        for index in indexes
        for at in np.flatnonzero(np.isin(index.items, inputs) & index.traits["segment"])
    }
    shares = {name: len(said & words_in(name)) / (len(words_in(name)) or 1) for name in sorted(names)}
    return sorted((name for name in shares if shares[name]), key=lambda name: -shares[name])[:_PARTS]
