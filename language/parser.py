"""Parses a request or a statement. Rules find its companies, periods and numbers, and a tuned encoder the rest."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from math import prod
from typing import TypeVar

from finance.language import Language, language_of
from finance.period_text import find_periods
from finance.periods import PeriodMention
from finance.quantity_text import QuantityMention, find_quantities
from finance.spans import Span, blanked, overlaps, without
from language.agreement import in_agreement, unheard
from language.company_names import companies_in
from language.labels import CHOICES, DIRECTIONS, FLAGS, OPERATORS, SENTENCE_CHOICES, SENTENCE_FLAGS, SHARED_TAGS
from language.masking import Extent
from language.models import Role, model_language, tuned
from language.names import names_of
from language.parses import Ask, Parse, Wording
from language.tagging import Tagging, tag
from query.search.queries import THE_COMPANY
from storage.companies import CompanyMention
from storage.shelf import Shelf

Mention = TypeVar("Mention", bound=Span)

_MOST_ASKS = 40
_DECIDING = ("relation", "measure", "basis", "span", "shift", "parent")
NOT_ASKED = ("chat", "unused", "remark", "filing", "known", "term", "def")
_SHORT_YEAR = re.compile(r"[A-Za-z] ([0-3]\d)[ ?]*$")  # a bare number that ends a request
_FAINT_ANCHOR = 0.1
_DOUBT_OF_SIGN = {True: 0.1, False: 0.01}  # by whether it reads a loss, which it misses more often than it imagines
_SURELY_A_NAME = _SURELY_MEASURE = 0.9
# These are low, since a direction that is missed would pass untested.
_LIKELY_ANCHOR, _MAY_BE_ANCHOR, _MAY_BE_DIRECTION, _MAY_BE_ANOTHER = 0.35, 0.04, 0.08, 0.3


def parse_request(text: str, shelf: Shelf) -> Parse:
    companies = companies_in(text, shelf)
    return _exactly_a_metric(text, companies, shelf) or _parse(text, companies, False, _base(text, companies, shelf))


def parse_statement(text: str, shelf: Shelf) -> Parse:
    companies = companies_in(text, shelf)
    return _parse(text, companies, True, _base(text, companies, shelf))


def language_of_request(text: str, companies: Iterable[Span]) -> Language:
    """A name is in its own language, so it decides only where the rest is all initials and figures."""
    rest = without(text, companies)
    return language_of(rest if any(word.islower() for word in rest.split()) else text)


def _base(text: str, companies: Sequence[CompanyMention], shelf: Shelf) -> tuple[Language, str]:
    language = model_language(without(text, (one for one in companies if one.candidates)))
    return language, shelf.reader_base(language)


def _exactly_a_metric(text: str, companies: tuple[CompanyMention, ...], shelf: Shelf) -> Parse | None:
    """A stored company, a metric's own name and one period at most need no model."""
    rest = without(text, companies)
    periods = tuple(find_periods(rest))
    words = without(rest, periods).strip(" ?？.。,，的")
    key = names_of(shelf).key_of(words)
    plain = all(one.year and not (one.until or one.forecast) for one in periods)
    if not (key and plain and len(periods) < 2 and len(companies) == 1 and companies[0].candidates):
        return None
    place = (text.find(words), text.find(words) + len(words))
    ask = Ask(Wording(words, words, {key: 1}, True, (place,)), periods=periods, companies=companies)
    return Parse(text, language_of_request(text, companies), asks=(ask,), companies=companies, periods=periods)


@lru_cache(maxsize=256)
def _parse(text: str, found: tuple[CompanyMention, ...], statement: bool, base: tuple[Language, str]) -> Parse:
    model, stored = tuned(Role.PARSER, *base), [one for one in found if one.candidates]
    names = [(one.start, one.end) for one in stored]
    (whole,) = tag(model, text, names, statement, [None])
    spans = {name: whole.spans(name) for name in SHARED_TAGS}
    spans["unused"] = _bridged(spans["unused"], text)
    spans["def"] = _definitions(spans, text)
    if statement:
        spans["anchor"] = whole.spans("anchor", _LIKELY_ANCHOR)
    if text[whole.read_to :].strip():
        spans["unused"].append((whole.read_to, len(text)))
    rest = blanked(text, *names)
    quantities = find_quantities(rest)
    numbers = {one.start: one for one in quantities if statement and not one.range_end}
    anchors = [
        start
        for start, end in spans["anchor"]
        if not any(one.start < end and start < one.end for one in numbers.values())
    ]
    focuses = sorted({*numbers, *anchors})[:_MOST_ASKS]
    taggings = dict(zip(focuses, tag(model, text, names, statement, focuses), strict=True))
    if not statement:
        taggings = {-1: whole, **taggings}
        for start, _ in whole.spans("anchor", _FAINT_ANCHOR)[:_MOST_ASKS]:
            # A faint sign of another ask is read too. It counts if it has words that nothing else took.
            taken = [*_measures(taggings.values()), *(one for name in NOT_ASKED for one in spans[name])]
            if start not in taggings and not _covered((start, start + 1), taken):
                (faint,) = tag(model, text, names, statement, [start])
                own = faint.spans("measure", _SURELY_MEASURE)
                if any(not _covered((at, at + 1), taken) for at, _ in own):
                    taggings[start] = faint
        taggings = dict(sorted(taggings.items()))
    measures = _measures(taggings.values())
    companies = _companies(found, whole, measures)
    parse = Parse(
        text,
        language_of_request(text, companies),
        frozenset(whole.chosen(*SENTENCE_CHOICES, *SENTENCE_FLAGS)) - {""},
        companies=companies,
        periods=tuple(_outside_chatter(find_periods(without(text, companies)), whole)),
        quantities=tuple(quantities),
        spans=spans,
    )
    asks = [_ask(tagging, parse, measures, max(at, 0), numbers.get(at), statement) for at, tagging in taggings.items()]
    # The numbers of "its 4.25% notes" and "its first loss in three years" are tested with those words.
    worded = [*measures, *spans["remark"]]
    asks = [ask for ask in asks if not (ask.says("skip") and ask.number and _within(ask.number, worded))]
    distinct = {(ask.measure.words, ask.labels, ask.periods, ask.companies, ask.number): ask for ask in reversed(asks)}
    asks = [one for one in reversed(distinct.values()) if not one.says("nothing")]
    if not statement:
        return replace(parse, asks=_with_stray_periods(_with_listed_periods(asks), parse))
    heard = [*spans["anchor"], *worded, *((one.start, one.end) for one in quantities)]
    places = [
        start
        for start, end in whole.spans("anchor", _MAY_BE_ANCHOR)[:_MOST_ASKS]
        if not any(left < end and start < right for left, right in heard)
    ]
    maybe = zip(places, tag(model, text, names, statement, places), strict=True)
    asks += unheard([_ask(tagging, parse, measures, at, None, statement) for at, tagging in maybe], asks)
    return replace(parse, asks=in_agreement(asks, parse))


def _measures(taggings: Iterable[Tagging]) -> list[Extent]:
    return [one for tagging in taggings for side in ("measure", "other") for one in tagging.spans(side)]


def _definitions(spans: dict[str, list[Extent]], text: str) -> list[Extent]:
    """Beside a definition with arithmetic in it, a stretch that has none is a stray tag."""
    found, operators = _bridged(spans["def"], text), [one for sign in OPERATORS for one in spans[sign]]
    return [
        one for one in found if re.search("[+*/×÷]", text[slice(*one)]) or any(_covered(it, [one]) for it in operators)
    ] or found


def _bridged(extents: list[Extent], text: str) -> list[Extent]:
    """Two stretches with a single word between them are one."""
    joined: list[Extent] = []
    for start, end in extents:
        near = joined and re.fullmatch(r" \w+ ", text[joined[-1][1] : start])
        joined.append((joined.pop()[0] if near else start, end))
    return joined


def _outside_chatter(mentions: Sequence[Mention], whole: Tagging) -> list[Mention]:
    return [one for one in mentions if whole.chance("chat", one) < 0.5]


def _companies(found: Sequence[CompanyMention], whole: Tagging, measures: list[Extent]) -> tuple[CompanyMention, ...]:
    """A name that is not stored is a company's only where it is no part of a measure, as a customer's would be."""
    stored = [one for one in found if one.candidates]
    stored = _outside_chatter(stored, whole) or stored
    tagged = [CompanyMention(start, end, ()) for start, end in whole.spans("name")]
    strangers = [
        one
        for one in found
        if not one.candidates
        if whole.chance("name", one) > 0.5
        or not (_within(one, measures) or whole.chance("chat", one) > 0.5 or (stored and not overlaps(one, tagged)))
    ]
    for start, end in whole.spans("name", _SURELY_A_NAME if stored else 0.5):
        name = CompanyMention(start, end, ())
        if not overlaps(name, [*found]) and not (stored and _within(name, measures)):
            strangers.append(name)
    return tuple(sorted([*stored, *strangers], key=lambda one: one.start))


def _ask(
    tagging: Tagging, parse: Parse, measures: list[Extent], place: int, number: QuantityMention | None, stated: bool
) -> Ask:
    sides = [tagging.spans("measure"), tagging.spans("other")]
    labels = frozenset(tagging.chosen(*CHOICES, *FLAGS)) - {""}
    if not sides[0] and labels & {"figure", "why", "words", "breakdown"} and not parse.spans["def"]:
        sides[0] = tagging.spans("measure", 0.1)
    if labels.isdisjoint(CHOICES["relation"]):
        sides[1] = []
    elif "minus" in labels and sides[1] and all(_covered(one, sides[0]) for one in sides[1]):
        # What is taken away cannot have only words of the whole, so the whole keeps those that it is sure of.
        sure = tagging.spans("measure", _SURELY_MEASURE)
        if sure and (part := [one for one in sides[1] if not _covered(one, sure)]):
            sides = [sure, sorted([*sure, *part])]
    free = [one for one in parse.periods if not _within(one, sides[0] + sides[1])]
    base = tuple(one for one in free if tagging.chance("base", one) > max(0.5, tagging.chance("period", one)))
    rival = next((one for one in parse.companies if tagging.chance("rival", one) > 0.5), None)
    others = [one for one in parse.companies if one is not rival]
    own = [one for one in others if tagging.chance("company", one) > 0.5 or not one.candidates]
    measure, other = (
        _wording(extents, metrics, measures, parse, alone=not sides[1])
        for extents, metrics in zip(sides, tagging.metrics, strict=True)
    )
    directions = _directions(tagging.labels["direction"], bool(number)) if stated else [""]
    labels |= {directions[0]} - {""}
    return Ask(
        replace(measure, number=number.quantity if number else None),
        other,
        labels,
        periods=tuple(one for one in free if one not in base and tagging.chance("period", one) > 0.5),
        base=base,
        companies=tuple(own or others),
        rival=rival if others else None,
        number=number,
        upper=next(
            (one for one in parse.quantities if number and one.range_end and 0 <= one.start - number.end < 6), None
        ),
        place=place,
        probability=prod(tagging.chosen(*_DECIDING).values())
        * _surety(tagging.labels["operation"], stated, bool(number)),
        firmness=prod(tagging.chosen("kind", "negated", *["direction"] * (stated and not number)).values()),
        sure_of_sign=min(tagging.labels["loss"].values()) < _DOUBT_OF_SIGN["loss" in labels],
        directions=tuple(directions[1:]),
        removal=tagging.labels["remove"]["remove"],
    )


def _surety(operations: dict[str, float], stated: bool, has_number: bool) -> float:
    """In a statement, a number's unit tells a change from growth, and a word with no number is a move anyway."""
    moves = operations["change"] + operations["growth"]
    return max(*operations.values(), moves + operations["level"] * (not has_number) if stated else 0)


def _directions(chances: dict[str, float], has_number: bool) -> list[str]:
    """The likeliest first, where "" is none. A word that is stated with no number is there for its direction."""
    ranked, some = sorted(DIRECTIONS, key=lambda one: -chances[one]), 1 - chances[""]
    likely = [ranked[0], *(one for one in ranked[1:] if chances[one] >= _MAY_BE_ANOTHER * some)]
    if chances[ranked[0]] > chances[""] or (not has_number and some >= _MAY_BE_ANOTHER):
        return likely + [""] * (chances[""] >= _MAY_BE_ANOTHER)
    return ["", *(likely if some >= _MAY_BE_DIRECTION else ())]


def _wording(
    extents: list[Extent], metrics: dict[str, float], measures: list[Extent], parse: Parse, alone: bool
) -> Wording:
    if not extents:
        return Wording()
    words = " ".join(parse.text[start:end] for start, end in extents)
    if not alone or len(set(measures)) > len(extents):
        return Wording(words, words, metrics, extents=tuple(extents))
    dates = [(one.start, one.end) for one in parse.periods if not _within(one, extents)]
    aside = [one for name in NOT_ASKED for one in parse.spans[name]]
    aside += [(one.start, one.end) for one in parse.quantities if parse.says("statement")]
    names = [(one.start, one.end) for one in parse.companies]
    return Wording(words, context_of(parse.text, extents, names, dates + aside), metrics, extents=tuple(extents))


def context_of(text: str, kept: Sequence[Extent], companies: Sequence[Extent], dropped: Sequence[Extent]) -> str:
    """The question as the linker reads it whole: with no names, dates or chatter."""
    letters = list(blanked(text, *dropped, *companies))
    for start, end in kept:
        letters[start:end] = text[start:end]
    language = model_language("".join(letters))
    for start, end in companies:
        if start < end and letters[start] == " ":
            letters[start] = f" {THE_COMPANY[language]} "
    return re.sub(r"\s+", " ", "".join(letters)).strip(" ?？.。,，")


def _with_listed_periods(asks: list[Ask]) -> list[Ask]:
    """In "A and B for 2022 and 2023", A does not get only 2022 where B has both."""
    listed = max((ask.periods for ask in asks), key=len, default=())
    starts = [start for ask in asks for start, _ in ask.measure.extents]
    if len(listed) < 2 or any(listed[0].start < start < listed[-1].start for start in starts):
        return asks
    return [
        replace(ask, periods=listed)
        if ask.measure
        and ask.periods
        and not ask.base
        and ask.says("level")
        and all(one in listed for one in ask.periods)
        else ask
        for ask in asks
    ]


def _with_stray_periods(asks: list[Ask], parse: Parse) -> tuple[Ask, ...]:
    """A period that a request names for nothing else is never dropped, or the latest would answer in its place."""
    taken = [one for ask in asks for one in (*ask.periods, *ask.base)]
    elsewhere = [one for ask in asks for one in (*ask.measure.extents, *ask.other.extents)]
    elsewhere += [one for name in ("filing", "known", "def") for one in parse.spans[name]]
    stray = tuple(one for one in parse.periods if one not in taken and not _within(one, elsewhere))
    if not parse.periods and (last := _SHORT_YEAR.search(parse.text)):
        year = PeriodMention(start=last.start(1), end=last.end(1), year=2000 + int(last[1]))
        aside = [one for name in (*NOT_ASKED, "rate") for one in parse.spans[name]]
        stray = () if _within(year, elsewhere + aside) or parse.says("market", "strategy", "screen") else (year,)
    return tuple(ask if ask.periods else replace(ask, periods=stray) for ask in asks)


def _covered(extent: Extent, extents: Iterable[Extent]) -> bool:
    return any(start <= extent[0] and extent[1] <= end for start, end in extents)


def _within(span: Span, extents: Iterable[Extent]) -> bool:
    covered = sum(max(0, min(end, span.end) - max(start, span.start)) for start, end in set(extents))
    return 2 * covered > span.end - span.start
