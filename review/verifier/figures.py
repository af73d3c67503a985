"""Tests what a sentence states of a figure. It is asked for as a question would ask, and then compared."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from finance.companies import Company
from finance.periods import DRIFT_DAYS
from finance.quantities import MONETARY, PERCENT, RATES, Dimension
from finance.sources import Kind, StoredFact
from finance.spans import touches
from language.labels import CHOICES, DIRECTIONS
from language.linker import Link, Links
from language.markets import market_queries
from language.names import spelling
from language.parses import Ask, Parse
from language.queries import Translation
from query import Gap, Query, find, forecasts
from query.cells.labels import marks_of
from query.figures import Figure
from review.verifier.fairness import can_refute, in_its_sentence, in_its_unit, is_open_ended, is_surely_wrong, softened
from review.verifier.objections import Outcome, doubt, say
from review.verifier.readings import Reading, against_its_move, reading_of, same_words
from review.verifier.support import range_of, with_parts
from review.verifier.values import against_value, is_move
from review.verifier.weighing import chance_meant
from storage.search.terms import terms
from storage.shelf import Shelf

_SUPPORTS, _LEAST = 0.6, 0.002
_MAY_BE_MEANT = 0.1  # enough for a forecast whose number agrees
_ANALYSTS = (Kind.BROKER_NOTE, Kind.TEAM_NOTE)
_OF_REQUESTS = {"with_level", "series", "each", "vs_prior", "quarterly", "since", "remove"}


def outcomes_of(parse: Parse, shelf: Shelf, setting: str = "") -> Iterator[Outcome]:
    """`setting` is the heading and the sentences before it, which may name a segment."""
    outcomes = _of_asks(parse, shelf, setting)
    yield from outcomes
    if outcomes and not any(one.objection for one in outcomes):
        figures = [part for one in outcomes if one.figure for part in with_parts(one.figure)]
        yield from (Outcome(objection=doubt("unused", words)) for words in _left_over(parse, figures))


def _left_over(parse: Parse, figures: Sequence[Figure]) -> Iterator[str]:
    """Periods that a sentence names and no figure is of. Something is said of them that was not tested."""
    taken = [one for ask in parse.asks for one in (*ask.periods, *ask.base)]
    worded = [*(extent for side in parse.measures for extent in side.extents), *parse.spans.get("remark", ())]
    companies = (stored.source.identity.company for figure in figures for stored in figure.facts)
    calendar = next((one.calendar for one in companies if one), None)
    for mention in parse.periods:
        elsewhere = mention in taken or touches(mention, worded)
        named = calendar.expand(mention) if calendar and mention.year and not elsewhere else []
        if named and all(abs((one.end - it.period.end).days) > DRIFT_DAYS for one in named for it in figures):
            yield parse.text[mention.start : mention.end]


def _of_asks(parse: Parse, shelf: Shelf, setting: str) -> list[Outcome]:
    """Levels go first. One that is confirmed shows which line the same words mean in the rest of the sentence."""
    outcomes, lines = list[tuple[Ask, Outcome]](), dict[Company | None, dict[str, Query]]()
    for ask in sorted((_by_its_unit(one, parse) for one in parse.asks), key=is_move):
        said, bare = _said(ask, parse), ask.number and ask.number.quantity.unit.dimension is Dimension.NUMBER
        if ask.says("skip") and (not ask.number or (bare and ask.firmness > 0.9)):
            continue
        if kind := _unanswerable(ask, shelf):
            outcome = Outcome(objection=doubt(kind, said))
        elif ask.says("market"):
            outcome = _of_prices(ask, parse, said, shelf)
        else:
            company = ask.companies[0].candidates[0] if ask.companies else None
            known = lines.setdefault(company, {})
            units = {one.number.quantity.unit for one in same_words(ask, parse) if one.number and not is_move(one)}
            translation = Translation(parse, shelf, company, known)
            outcome = _in_every_direction(ask, said, translation, setting)
            if outcome.objection and (
                reread := _as_growth(ask, parse, outcome) or _over_its_sentences_span(ask, parse)
            ):
                other = _in_every_direction(reread, said, translation, setting)
                outcome = outcome if other.objection else other
            if outcome.line and ask.number and not is_move(ask) and len(units) == 1:
                known[spelling(ask.measure.words)] = outcome.line
        outcomes.append((ask, outcome))
    return [in_its_sentence(ask, outcome, outcomes) for ask, outcome in sorted(outcomes, key=lambda one: one[0].place)]


def _over_its_sentences_span(ask: Ask, parse: Parse) -> Ask | None:
    """A compound rate needs two ends. Given fewer, it may be over the two years for which its figure is given."""
    if not ask.says("cagr") or not is_open_ended(ask):
        return None
    dated = (mention for one in same_words(ask, parse) for mention in (*one.periods, *one.base) if mention.year)
    ends = {mention.year: mention for mention in sorted(dated, key=lambda one: -one.start)}
    return replace(ask, periods=tuple(reversed(ends.values())), base=()) if len(ends) == 2 else None


def _as_growth(ask: Ask, parse: Parse, outcome: Outcome) -> Ask | None:
    """An amount cannot fall to a percentage, so it fell by one. Of two compound rates, the first is the whole rise."""
    if ask.says("cagr") and any(one.says("cagr") and one.place > ask.place for one in same_words(ask, parse)):
        return replace(ask, labels=ask.labels - {"cagr"} | {"growth"})
    in_percent = ask.number and ask.number.quantity.unit == PERCENT and not ask.says(*CHOICES["relation"][1:])
    of_amount = outcome.figure and outcome.figure.quantity.unit.dimension not in RATES
    if in_percent and of_amount and ask.says("level") and ask.says("up", "down"):
        return replace(ask, labels=ask.labels - {"level"} | {"growth"})
    return None


def _by_its_unit(ask: Ask, parse: Parse) -> Ask:
    """A number's unit says more surely than any word whether it is a change or a rate of growth."""
    labels, dimension = ask.labels - _OF_REQUESTS, ask.number.quantity.unit.dimension if ask.number else None
    swung = ask.says("prior") and any(one.says("loss") for one in same_words(ask, parse))  # "a loss, from a profit"
    labels |= {"loss"} if marks_of(ask.measure.words) & {"gain", "loss"} == {"loss"} and not swung else set()
    doubled = dimension is Dimension.MULTIPLE and ask.number and ask.number.in_words and not (ask.other or ask.rival)
    if ask.says("change", "growth") or (doubled and ask.says("level")) or not (ask.number or ask.says("minus")):
        faster = not ask.number and ask.says("minus") and ask.says("growth")
        move = "growth" if faster or dimension in (Dimension.PERCENT, Dimension.MULTIPLE) else "change"
        labels = labels - {"level", "change", "growth"} | {move}
    return replace(ask, labels=labels - {"share"} if dimension in MONETARY else labels)


def _said(ask: Ask, parse: Parse) -> str:
    if ask.number:
        return ask.number.quantity.as_printed
    return say(
        "comparison" if ask.says("minus") else f"direction_{ask.label_among(DIRECTIONS) or 'any'}", parse.language
    )


def _unanswerable(ask: Ask, shelf: Shelf) -> str | None:
    if ask.says("skip"):
        return "not_a_figure"
    if ask.says("negated") or not (ask.number or ask.says(*DIRECTIONS)):
        return "unclear"
    counts = {len(one.candidates) for one in (*ask.companies, *filter(None, [ask.rival]))}
    if counts - {1}:
        return "unknown_company" if 0 in counts else "which_company"
    if not ask.companies and not ask.says("market") and any(one.identity.company for one in shelf.sources()):
        return "no_company"
    return None if ask.measure or ask.says("market") else "unnamed"


def _of_prices(ask: Ask, parse: Parse, said: str, shelf: Shelf) -> Outcome:
    """Statistics differ by convention, so one can confirm a number and never refute it."""
    from query.statistics import Declined, figure_for  # brings numpy

    try:
        figures = [figure_for(query, shelf, parse.language) for query in market_queries(ask, parse, shelf)]
    except Declined as declined:
        return Outcome(objection=doubt("gap", str(declined)))
    if len(figures) != 1 or not ask.number:
        return Outcome(objection=doubt("no_period", said))
    of_return = figures[0].quantity.unit == PERCENT and ask.says("up", "down")
    objection = against_value(replace(ask, labels=ask.labels | {"change"}) if of_return else ask, figures[0])
    return Outcome(figures[0], objection and doubt("definition", said, figures[0]))


def _in_every_direction(ask: Ask, said: str, translation: Translation, setting: str) -> Outcome:
    """Where the parser is unsure which way a figure is said to move, a verdict must hold each way."""
    outcome = _of_accounts(ask, said, translation, setting)
    for direction in ask.directions:
        labels = ask.labels.difference(DIRECTIONS) | {direction} - {""}
        if not (direction or (ask.number and outcome.objection)):
            continue
        other = _of_accounts(replace(ask, labels=labels), said, translation, setting)
        against = [one.objection for one in (outcome, other) if one.objection]
        if len(against) == 1 and against[0].kind in ("trend", "direction"):
            return Outcome(outcome.figure, doubt("which_way", said, against[0].figure))
    return outcome


def _of_accounts(ask: Ask, said: str, translation: Translation, setting: str) -> Outcome:
    if ask.says("forecast") or any(one.forecast for one in ask.periods):
        return _of_guidance(ask, said, translation)
    links = translation.links(ask)
    readings, gaps = [], []
    for link in (one for one in links.values if one.probability >= _LEAST):
        tested = reading_of(ask, link, said, translation)
        readings.append(tested) if isinstance(tested, Reading) else gaps.append((link, tested))
    readings = in_its_unit(readings)
    agreeing = [one for one in readings if not one.objection]
    differing = [one for one in readings if one.objection and can_refute(one, ask)]
    if any(one.instant for one in ask.periods) and any(one.figure.period.instant for one in agreeing):
        differing = [one for one in differing if one.figure.period.instant]  # A flow is no rival to a dated balance.
    if (meant := chance_meant(ask, agreeing, differing)) >= _SUPPORTS:
        figure = agreeing[0].figure.model_copy(update={"understood": meant})
        return Outcome(figure, against_its_move(ask, agreeing[0], translation), line=agreeing[0].link.query)
    if part := _of_named_part(ask, links, said, translation, setting):
        return part
    if readings and (plainest := (differing or readings)[0]).link.probability >= 0.3:
        sure = bool(differing) and is_surely_wrong(ask, agreeing, differing, links, said, translation)
        objection = plainest.objection or doubt("maybe_other", said, plainest.figure)
        return Outcome(plainest.figure, softened(objection, ask, plainest, sure))
    gaps += [(links.absent, links.absent.found)] if links.absent and isinstance(links.absent.found, Gap) else []
    gap = next((gap for link, gap in gaps if link.probability > 0.5), None)
    return Outcome(objection=doubt("gap", gap.text) if gap else doubt("unlinked", ask.measure.words))


def _of_named_part(ask: Ask, links: Links, said: str, translation: Translation, setting: str) -> Outcome | None:
    """After "Fasteners had a good year", "revenue" is that segment's."""
    around, shelf = set(terms(setting)), translation.shelf
    for cell in links.printing if ask.measure.key and around else ():
        if cell.fact.item == ask.measure.key and cell.fact.segment and around >= set(terms(cell.fact.segment)):
            query = translation.blank(ask).model_copy(update={"row": cell.id})
            tested = reading_of(ask, Link(query, find(query, shelf, "en"), 1), said, translation)
            if isinstance(tested, Reading) and not tested.objection:
                return Outcome(tested.figure, against_its_move(ask, tested, translation))
    return None


def _of_guidance(ask: Ask, said: str, translation: Translation) -> Outcome:
    """That a company, or an author whom the sentence names, gave a forecast is all that can be confirmed of one."""
    ask, shelf = replace(ask, labels=ask.labels | {"forecast"}), translation.shelf
    links = translation.links(ask)
    for link in (
        one for one in (*links.values, links.absent) if one and one.probability >= _MAY_BE_MEANT and ask.number
    ):
        for figure in forecasts(link.query, shelf, translation.parse.language):
            stored = figure.support if isinstance(figure.support, StoredFact) else None
            forecast = stored and stored.fact.forecast
            named = forecast and forecast.author and forecast.author in translation.parse.text
            own = stored and forecast and (named or stored.source.identity.kind not in _ANALYSTS)
            if own and any(not against_value(ask, one) for one in (figure, *range_of(figure))):
                return Outcome(figure.model_copy(update={"understood": link.probability}))
    return Outcome(objection=doubt("forecast", said))
