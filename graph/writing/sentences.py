"""The sentences in which figures are told. Code prints every number, from the figure itself."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from finance.facts import Forecast, Form
from finance.language import Language
from finance.periods import Part, Period
from finance.printing import show, show_date, show_period
from finance.quantities import PERCENT, POINTS, Dimension, Quantity
from finance.sources import StoredFact
from graph.writing.rows import Row
from graph.writing.wording import capitalised, listed, say, set_off
from query.cells.lines import row_name
from query.figures import Calculation, Evidence, Figure, Statistic
from review.claims import Claim, Stance
from storage.search.terms import terms

TENFOLD = 1000  # per cent
_TENTH, _CENT = Decimal("0.1"), Decimal("0.01")


def printed(figure: Figure, language: Language) -> Figure:
    return figure.model_copy(update={"shown": _shown(figure, figure.quantity, language)})


def printed_move(move: Figure, language: Language, signed: bool = True) -> Figure:
    """To one decimal, so that a column of them lines up, unless that would hide it or its rates are printed to two."""
    quantity = move.quantity if signed else abs(move.quantity)
    if quantity.unit in (PERCENT, POINTS) and not quantity.step and abs(quantity.value) * 2 >= _TENTH:
        ends = move.support.inputs.values() if isinstance(move.support, Calculation) else ()
        fine = quantity.unit == POINTS and ends and all(one.quantity.step == _CENT for one in ends)
        quantity = replace(quantity, step=_CENT if fine else _TENTH)
    return move.model_copy(update={"shown": show(quantity, language, signed)})


def _shown(figure: Figure, quantity: Quantity, language: Language) -> str:
    if quantity.unit.dimension is Dimension.PER_SHARE and (
        say("per_share", language) in figure.metric or "EPS" in figure.metric
    ):
        quantity = replace(
            quantity, unit=replace(quantity.unit, dimension=Dimension.MONEY), step=quantity.step or _CENT
        )
    return show(quantity, language)


def claim_of(
    text: str, figures: Iterable[Figure], stance: Stance = Stance.FACT, also: Iterable[Evidence] = ()
) -> Claim:
    figures = tuple(figures)
    evidence = dict.fromkeys([*(item for figure in figures for item in figure.evidence), *also])
    return Claim(text=text, stance=stance, figures=figures, evidence=tuple(evidence))


def subject_of(figure: Figure, language: Language) -> str:
    if not figure.company or figure.metric.startswith(figure.company):
        return capitalised(figure.metric)
    key = "subject_after_s" if figure.company.endswith("s") else "subject"
    key = "subject_possessive" if figure.company.endswith(("'s", "’s")) else key
    company = set_off(figure.company, language) if figure.metric[:1].isascii() else figure.company
    return say(key, language, company=company, metric=figure.metric)


def when(period: Period, language: Language, dates: bool = True) -> str:
    """With its preposition."""
    if period.start == period.end:
        return say("on", language, period=show_date(period.end, language))
    between_days = period.part is Part.OTHER and not (period.start and period.start.day == 1 and period.months == 1)
    return say(
        "at" if period.instant else "from" if between_days else "in",
        language,
        period=show_period(period, language, dates),
    )


def span_of(figures: Sequence[Figure], language: Language, dates: bool = False) -> str:
    periods = sorted((figure.period for figure in figures), key=lambda period: period.end)
    periods = [period for period in periods if not period.instant] or periods
    first, last = show_period(periods[0], language, dates=False), show_period(periods[-1], language, dates)
    return last if periods[0].key == periods[-1].key else say("span", language, first=first, last=last)


def title_of(figures: Sequence[Figure], language: Language) -> str:
    """For a table or chart of these figures."""
    metrics = list(dict.fromkeys(figure.metric for figure in figures))
    what = listed(metrics, language) if len(metrics) <= 3 else say("key_figures", language)
    span = span_of(figures, language)
    companies = [figure.company for figure in figures if figure.company]
    if not companies:
        return say("title_alone", language, what=capitalised(what), span=span)
    return say("title", language, companies=listed(companies, language), what=what, span=span)


def forecast_of(figure: Figure) -> Forecast | None:
    return figure.support.fact.forecast if isinstance(figure.support, StoredFact) else None


def value_of(figure: Figure, language: Language) -> str:
    """As it stands in a sentence: a forecast as its range, and a restated figure marked."""
    forecast, quantity = forecast_of(figure), figure.quantity
    if forecast and forecast.low is not None and forecast.high is not None and forecast.low != forecast.high:
        low, high = (
            _shown(figure, Quantity(end, quantity.unit, step=quantity.step), language)
            for end in (forecast.low, forecast.high)
        )
        return say("range", language, low=low, high=high)
    value = _shown(figure, quantity, language)
    if forecast and (forecast.low is None) != (forecast.high is None):
        return say("ceiling" if forecast.low is None else "floor", language, value=value)
    return say("restated", language, value=value) if figure.restated else value


def author_of(figure: Figure, language: Language) -> str:
    """Whose forecast it is, and of what date."""
    forecast = forecast_of(figure)
    assert forecast
    day = forecast.made_on or figure.facts[0].source.identity.published
    author = forecast.author or figure.facts[0].source.name
    return say("dated", language, who=author, day=show_date(day, language)) if day else author


def parts_of(figure: Figure, language: Language, dates: bool = True) -> dict[str, str]:
    """What a sentence says of it. Chinese puts the period between a company and its metric, so it has them apart."""
    return {
        "subject": subject_of(figure, language),
        "company": set_off(figure.company, language),
        "metric": figure.metric,
        "value": value_of(figure, language),
        "when": when(figure.period, language, dates),
    }


def level(figure: Figure, language: Language, latest: bool = False, dates: bool = True) -> Claim:
    parts = parts_of(figure, language, dates)
    if forecast_of(figure):
        text = say("forecast", language, author=author_of(figure, language), **parts)
    else:
        key = (
            "statistic_was" if isinstance(figure.support, Statistic) else "balance" if figure.period.instant else "flow"
        )
        text = say(key, language, latest=say("latest", language) if latest else "", **parts)
    return claim_of(text, [printed(figure, language)])


def spanning(figure: Figure, language: Language) -> Claim:
    """A figure that is made from several periods, such as an average, with all that it covers."""
    assert isinstance(figure.support, Calculation)
    span = span_of(list(figure.support.inputs.values()), language, dates=True)
    parts = parts_of(figure, language) | {"when": say("over", language, span=span)}
    return claim_of(say("flow", language, latest="", **parts), [printed(figure, language)])


def plainly(figure: Figure, language: Language) -> Claim:
    """The barest way to state it, for when a fuller sentence was refused."""
    if forecast_of(figure):
        return level(figure, language)
    figure = printed(figure, language)
    period = show_period(figure.period, language)
    return claim_of(
        say("plainly", language, subject=subject_of(figure, language), period=period, value=figure.shown), [figure]
    )


def move_of(row: Row) -> Figure | None:
    """None for growth from next to nothing, or of a negative amount: a loss that deepens has not grown."""
    negative = row.is_amount and min(row.figures[0].quantity.value, row.last.quantity.value) < 0
    from_nothing = (
        row.is_amount and len(row.figures) > 1 and row.years <= 1 and row.move and row.move.quantity.value > TENFOLD
    )
    return None if negative or from_nothing else row.move


def moved(row: Row, language: Language, dates: bool = True) -> Claim:
    """From its first period to its last, with the size of the move where that has a meaning."""
    first, last = row.figures[0], row.last
    alone = len(row.figures) == 1
    parts = parts_of(last, language, dates)
    parts |= {"earlier": value_of(first, language), "then": when(first.period, language, dates=False), "turn": ""}
    figures = [printed(figure, language) for figure in ([last] if alone else [last, first])]
    if turn := _turn(row):
        parts["turn"] = say(turn[0], language, **parts_of(turn[1], language, dates=False))
        figures.append(printed(turn[1], language))
    move = move_of(row)
    if move is None or not move.quantity.value or (not alone and figures[0].shown == figures[1].shown):
        return level(last, language, dates=dates) if alone else claim_of(say("against", language, **parts), figures)
    size, verb = printed_move(move, language, signed=False), _verb(row, language)
    if last.quantity.unit.dimension is Dimension.MULTIPLE and not alone:  # "Rose 0.04x" would read as a ratio.
        return claim_of(say("moved_to", language, verb=verb, **parts), figures)
    figures.append(size)
    parts["pace"] = ""
    if row.pace:
        figures.append(printed_move(row.pace, language, signed=row.pace.quantity.value < 0))
        parts["pace"] = say("pace", language, size=figures[-1].shown)
    # "Grew 106% to $280 billion in FY2019" would be read as one year's growth.
    key = "moved_on_year" if alone else "moved_over" if row.years > 1 else "moved"
    way = say("down" if size.quantity.value < 0 else "up", language)
    return claim_of(say(key, language, verb=verb, way=way, size=size.shown, **parts), figures)


def _verb(row: Row, language: Language) -> str:
    return say("fell" if row.move and row.move.quantity.value < 0 else "grew" if row.is_amount else "rose", language)


def _turn(row: Row) -> tuple[str, Figure] | None:
    """The peak or trough between the two ends that lies furthest outside them."""
    ends = [row.figures[0].quantity.value, row.last.quantity.value]
    high, low = (extreme(row.figures, key=lambda figure: figure.quantity.value) for extreme in (max, min))
    above, below = high.quantity.value - max(ends), min(ends) - low.quantity.value
    return None if not (above or below) else ("peak", high) if above >= below else ("trough", low)


def working(figure: Figure, language: Language) -> Claim | None:
    """How a computed figure was got: its definition, and each input."""
    support, metric = figure.support, capitalised(figure.metric)
    if isinstance(support, StoredFact):
        return None
    if not isinstance(support, Calculation):
        return claim_of(definitions(figure, language)[0], [printed(figure, language)])
    inputs = [printed(one, language) for one in support.inputs.values()]
    companies = {one.company for one in inputs}
    stated = [
        say(
            "input",
            language,
            metric=one.metric if len(companies) == 1 else subject_of(one, language),
            value=value_of(one, language),
            when=when(one.period, language, dates=False),
        )
        for one in inputs
    ]
    inputs_text = say("semicolon", language).join(dict.fromkeys(stated))
    key = "inputs" if support.definition.lower() == metric.lower() else "working"  # The asker's sum names itself.
    return claim_of(
        say(key, language, metric=metric, definition=support.definition, inputs=inputs_text),
        [*inputs, printed(figure, language)],
    )


def in_its_sentence(figure: Figure, language: Language) -> Claim | None:
    """A figure in prose has no row or column to say what it is."""
    if not (isinstance(figure.support, StoredFact) and figure.support.fact.form is Form.PROSE):
        return None
    text = say("in_sentence", language, words=figure.support.fact.quote)
    return claim_of(text, (), Stance.QUOTATION, figure.evidence)


def as_printed(figures: Iterable[Figure], language: Language) -> Iterator[str]:
    """The label of each row that a figure is not named after."""
    for figure in figures:
        fact = figure.support.fact if isinstance(figure.support, StoredFact) else None
        if fact and fact.form is Form.TABLE and not set(terms(row_name(fact))) <= set(terms(figure.metric)):
            yield say("printed_as", language, metric=capitalised(figure.metric), label=fact.label)


def definitions(figure: Figure, language: Language) -> list[str]:
    """Of the figure, if it was computed, and of each computed figure under it."""
    support = figure.support
    if not isinstance(support, Calculation | Statistic):
        return []
    own = say("definition", language, metric=capitalised(figure.metric), definition=support.definition.rstrip(".。"))
    return [own, *inner_definitions(figure, language)]


def inner_definitions(figure: Figure, language: Language) -> list[str]:
    inputs = figure.support.inputs.values() if isinstance(figure.support, Calculation) else ()
    return [definition for one in inputs for definition in definitions(one, language)]


def notes_on(rows: Sequence[Row], language: Language) -> tuple[str, ...]:
    defined = (definition for row in rows for definition in definitions(row.last, language))
    # That a figure was derived need not be said beside its definition.
    return *defined, *remarks([one for row in rows for figure in row.figures for one in figure.printed], language)


def remarks(figures: Sequence[Figure], language: Language) -> list[str]:
    """What a reader should know of how each figure was got."""
    several = len({figure.company for figure in figures}) > 1
    return [
        say("remark", language, subject=figure.company, note=note) if several else capitalised(note)
        for figure in figures
        for note in figure.notes
    ]


def disagreement(other: Figure, language: Language) -> Claim:
    text = say("disagrees", language, source=other.evidence[0].source, **parts_of(other, language, dates=False))
    return claim_of(text, [printed(other, language)])
