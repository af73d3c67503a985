"""A share price as an input of a formula: in the unit of the accounts, and with its day."""

from contextlib import suppress
from decimal import Decimal

from finance.periods import Part, Period
from finance.printing import show
from review.claims import Calculation, Figure, Statistic
from review.figures.calculating import calculated
from review.figures.inquiry import Inquiry, Missing, calendar_of
from review.figures.wants import Lack, Want

_PENCE, _POUNDS = "GBX", "GBP"
# The lowest and highest price that is believed, as a multiple of each. Pence and pounds differ a hundredfold.
_CREDIBLE = {"eps_basic": (Decimal("1.5"), 300), "book_value_per_share": (Decimal("0.15"), 30)}


def price_day(figure: Figure) -> Period | None:
    """The day of the price that it rests on, if it does."""
    if isinstance(figure.support, Calculation):
        return next(filter(None, map(price_day, figure.support.inputs.values())), None)
    return figure.period if isinstance(figure.support, Statistic) else None


def is_trading_day(key: str, period: Period, inquiry: Inquiry) -> bool:
    """Whether a formula over a price is asked for a day between closes, so that it takes the last figures before."""
    return period.instant and period.part is Part.OTHER and "price" in inquiry.lexicon.names_behind(key)


def in_major_unit(price: Figure, period: Period, want: Want, inquiry: Inquiry) -> Figure:
    """London quotes in pence, and price files seldom say so. Raises Missing where the accounts belie the unit."""
    currency = price.quantity.unit.currency
    in_london = want.company is not None and any(one.exchange == "LSE" for one in want.company.listings)
    if currency == _PENCE or (in_london and currency is None):
        notes = (inquiry.say("pence" if currency else "taken_as_pence"),)
        inputs = {"pence": price}
        price = calculated(
            "pounds(pence / 100)", inputs, want, inquiry, name=price.metric, period=price.period, notes=notes
        )
    if in_london and currency in (None, _POUNDS) and not _is_credible(price, period, want, inquiry, bool(currency)):
        raise inquiry.missing(Lack.IMPLAUSIBLE, "pence_or_pounds", want, price=show(price.quantity, inquiry.language))
    return price


def _is_credible(price: Figure, period: Period, want: Want, inquiry: Inquiry, as_pounds: bool) -> bool:
    """Only too high a price casts doubt on pounds, and only too low a one on pence."""
    year = calendar_of(want).ending(period.end, 12)
    verdicts = []
    for key, (lowest, highest) in _CREDIBLE.items():
        with suppress(Missing):
            each = inquiry.figure(Want(company=want.company, metric=key, period=year)).quantity
            if each.value > 0 and each.unit == price.quantity.unit:
                multiple = price.quantity.value / each.value
                verdicts.append(multiple <= highest if as_pounds else multiple >= lowest)
    return not verdicts or any(verdicts)
