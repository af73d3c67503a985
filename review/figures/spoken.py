"""The want that a stretch of a sentence names."""

from collections.abc import Iterable

from finance.companies import Company
from finance.facts import Basis, Measure, Scope, Statement
from finance.periods import Period
from finance.quantities import Dimension
from review.figures.wants import Want
from review.reading import Reading

SETTINGS: dict[str, dict[str, object]] = {
    "parent": {"scope": Scope.PARENT},
    "consolidated": {"scope": Scope.CONSOLIDATED},
    "adjusted": {"measure": Measure.ADJUSTED},
    "statutory": {"measure": Measure.STATUTORY},
    "ifrs": {"measure": Measure.STATUTORY, "standard": "IFRS"},
    "own_measures": {"own_measures": True},
    "constant_currency": {"measure": Measure.CONSTANT_CURRENCY},
    "first_reported": {"basis": Basis.REPORTED},
    "restated": {"basis": None},
    "forecast": {"basis": Basis.FORECAST},
    "income_statement": {"statement": Statement.INCOME},
    "balance_sheet": {"statement": Statement.BALANCE},
    "cash_flow_statement": {"statement": Statement.CASH_FLOW},
    "closing": {"closing": True},
    "short_year": {"year_days": 360},
    "count": {"dimension": Dimension.NUMBER},
    "money": {"dimension": Dimension.MONEY},
}
"""What each kind of cue says about the want."""

_WITH_MINORITIES = {"net_income_attributable": "net_income", "equity_attributable": "total_equity"}
MINORITIES = {
    "with_minorities": _WITH_MINORITIES,
    "without_minorities": {whole: part for part, whole in _WITH_MINORITIES.items()},
}
"""The line item that each cue turns another into."""


def meant(key: str, kinds: Iterable[str]) -> str:
    return next((MINORITIES[kind].get(key, key) for kind in kinds if kind in MINORITIES), key)


def settings_of(kinds: list[str]) -> dict[str, object]:
    """A cue whose kind is in capitals is the code of a currency."""
    settings: dict[str, object] = {}
    for kind in kinds:
        settings |= {"currency": kind} if kind.isupper() else SETTINGS.get(kind, {})
    return settings


def want_of(reading: Reading, company: Company | None, period: Period | None, start: int, end: int) -> Want:
    """The level of the last metric between `start` and `end`, narrowed by the other words there."""
    metrics = [mention for mention in reading.metrics if start <= mention.start < end]
    spans = [(word.start, word.end) for word in reading.words if start <= word.start < end]
    spans += [(other.start, other.end) for other in metrics[:-1]]
    said = " ".join(reading.text[first:last] for first, last in sorted(spans))
    kinds = [cue.kind for cue in reading.cues if start <= cue.start < end and cue.kind not in ("count", "money")]
    want = Want(
        company=company,
        metric=meant(metrics[-1].key, kinds) if metrics else said,
        qualifier=said if metrics else "",
        period=period,
    )
    return want.model_copy(update=settings_of(kinds))
