"""Write up others' forecasts against one another."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from finance.language import Language
from finance.printing import show_period
from finance.quantities import Dimension
from graph.tasks import Finding, Forecasts, Task
from graph.writing import sentences
from graph.writing.pieces import Line, Piece
from graph.writing.wording import capitalised, listed, say
from query.figures import Figure
from query.guidance.tracking import is_an_estimate
from review.claims import Claim
from review.drafts import Exhibit

_APART, _POINTS_APART = Decimal("0.05"), Decimal(1)  # estimates further apart than this disagree
_YEARS = 3
_TOLD = 6


def write_estimates(task: Task, findings: Sequence[Finding], language: Language) -> Piece:
    """Only like forecasts are set against one another: one metric, one period and one currency."""
    tables: dict[tuple[str, object], list[Figure]] = {}
    for finding in findings:
        after = finding.need.after if isinstance(finding.need, Forecasts) else None
        # The company's own forecasts are guidance, which is quoted as such.
        estimates = [one for one in finding.figures if is_an_estimate(one.facts[0])]
        ahead = [one for one in estimates if not after or 0 < (one.period.end - after).days <= 366 * _YEARS]
        yearly = [figure for figure in ahead if figure.period.months == 12] or ahead
        for figure in yearly:
            tables.setdefault((figure.metric, figure.quantity.unit), []).append(figure)
    if not tables:
        return Piece(missing=() if task.optional else (say("no_estimates", language),))

    # The nearest year of each, as estimates always drift apart further out. The widest lead; the closest is kept too.
    nearest_years = [spread for figures in tables.values() for spread in list(_spreads(figures))[:1]]
    spreads = sorted(nearest_years, key=lambda one: -one[0])
    told = spreads[: _TOLD - 1] + spreads[_TOLD - 1 :][-1:]
    metrics = [metric for metric, _ in tables]
    mixed = [metric for metric in metrics if metrics.count(metric) > 1]
    lines = [
        Line(_spread_claim(group, width >= 1, group[0].metric in mixed, language), task.weight, tuple(group))
        for width, group in told
    ]
    if not lines:
        nearest = [min(figures, key=lambda figure: figure.period.end) for figures in tables.values()][:2]
        lines = [Line(sentences.level(figure, language), task.weight, (figure,), tabled=True) for figure in nearest]
    return Piece(
        lines=tuple(lines),
        exhibits=(_estimates_table(list(tables.values()), task.title, language),),
        notes=(say("unlike_currencies", language, metrics=listed(mixed, language)),) if mixed else (),
    )


def _ranged(figure: Figure, language: Language) -> Figure:
    return figure.model_copy(update={"shown": sentences.value_of(figure, language)})


def _spreads(figures: list[Figure]) -> Iterator[tuple[float, list[Figure]]]:
    """For each period with several forecasts, how far apart they are, where 1 is the edge of agreement."""
    for key in _periods(figures):
        group = sorted(
            (figure for figure in figures if figure.period.key == key), key=lambda figure: figure.quantity.value
        )
        low, high = group[0].quantity, group[-1].quantity
        edge = (
            _POINTS_APART if low.unit.dimension is Dimension.PERCENT else _APART * max(abs(low.value), abs(high.value))
        )
        if len(group) > 1 and edge:
            yield float(max(high.value - low.value - low.step, Decimal(0)) / edge), group


def _spread_claim(group: list[Figure], apart: bool, mixed: bool, language: Language) -> Claim:
    low, high = group[0], group[-1]
    identical = len({sentences.value_of(figure, language) for figure in group}) == 1
    text = say(
        "identical" if identical else "disagree" if apart else "agree",
        language,
        **sentences.parts_of(low, language, dates=False),
        among=say("among", language, currency=low.quantity.unit.currency) if mixed else "",
        low_author=sentences.author_of(low, language),
        high=sentences.value_of(high, language),
        high_author=sentences.author_of(high, language),
        authors=listed((sentences.author_of(figure, language) for figure in group), language),
    )
    return sentences.claim_of(text, [_ranged(figure, language) for figure in (group if identical else (low, high))])


def _periods(figures: Sequence[Figure]) -> dict[object, Figure]:
    ordered = {figure.period.key: figure for figure in sorted(figures, key=lambda figure: figure.period.end)}
    return dict(list(ordered.items())[:_YEARS])


def _estimates_table(groups: list[list[Figure]], title: str, language: Language) -> Exhibit:
    periods = _periods([figure for group in groups for figure in group])
    rows = []
    for group in groups:
        authors: dict[str, dict[object, Figure | str]] = {}
        for figure in group:
            if figure.period.key in periods:
                authors.setdefault(sentences.author_of(figure, language), {})[figure.period.key] = _ranged(
                    figure, language
                )
        rows += [
            (capitalised(group[0].metric), author, *(held.get(key, say("blank", language)) for key in periods))
            for author, held in authors.items()
        ]
    labels = [show_period(figure.period, language, dates=False) for figure in periods.values()]
    return Exhibit(title=title, header=("", say("author", language), *labels), rows=tuple(rows))
