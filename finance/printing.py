"""Print quantities and periods as analysts write them. What is printed here reads back as the same thing."""

from datetime import date, timedelta
from decimal import MAX_PREC, ROUND_HALF_UP, Context, Decimal

from finance.language import HAN, Catalogue, Language
from finance.periods import SHAPES, Part, Period
from finance.quantities import COUNTED, Dimension, Quantity
from finance.units import WORDS

_say = Catalogue("finance", "printing.yaml")
_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_SIGNS = {"USD": "$", "CNY": "RMB ", "JPY": "JP¥", "AUD": "A$", "CAD": "C$"}
_DECIMALS = {Dimension.PERCENT: 1, Dimension.POINTS: 1, Dimension.DAYS: 1}
_ROUNDING = Context(MAX_PREC, ROUND_HALF_UP)  # the default context refuses a result of over 28 digits


def show(quantity: Quantity, language: Language, signed: bool = False) -> str:
    """Never with more precision than its source had."""
    dimension, size = quantity.unit.dimension, abs(quantity.value)
    power, word, decimals = _scale(quantity, language) if dimension in COUNTED else (0, "", _decimals(quantity))
    if quantity.step:
        decimals = min(decimals, max(power - quantity.step.adjusted(), 0))
    rounded = size.scaleb(-power).quantize(Decimal(1).scaleb(-decimals), context=_ROUNDING)
    sign = "" if not rounded else "-" if quantity.value < 0 else "+" * signed
    currency = _currency(quantity.unit.currency, language)
    return sign + _say(dimension, language, number=f"{rounded:,f}{word}", currency=currency)


def show_period(period: Period, language: Language, dates: bool = True) -> str:
    if period.end == date.min:
        return _say("undated", language)
    end = show_date(period.end, language)
    if period.start is None and ((dates and period.dated) or period.part not in SHAPES):
        return end
    if period.start and period.part not in SHAPES:
        kind = "trailing" if period.part is Part.TRAILING_YEAR else "span"
        if period.months == 1 and period.start.day == (period.end + timedelta(days=1)).day == 1:
            return _say("month", language, day=period.end, month=_MONTHS[period.end.month - 1])
        return _say(kind, language, start=show_date(period.start, language), end=end)
    calendar_year = (period.end.year, period.end.month) == (period.fiscal_year, 3 * SHAPES[period.part][0])
    year_word = _say("calendar_year" if calendar_year else "fiscal_year", language)
    label = _say(period.part, language, year=period.fiscal_year, year_word=year_word)
    if period.start is None:
        return _say("close", language, label=label)
    if not (dates and period.dated):
        return label
    return _say("dated", language, label=label, length=_say(f"length_{period.months}", language), end=end)


def show_date(day: date, language: Language) -> str:
    return _say("day", language, day=day, month=_MONTHS[day.month - 1])


def _scale(quantity: Quantity, language: Language) -> tuple[int, str, int]:
    """The power of ten, its word, and the decimals to print."""
    size = abs(quantity.value)
    if language == "zh":
        if size >= 10**8:
            return (12, "万亿", 2) if quantity.step >= 10**10 and size >= 10**12 else (8, "亿", 2)
        if size >= 10**6 or (size >= 10**4 and (quantity.unit.dimension is Dimension.MONEY or quantity.step >= 1000)):
            return 4, "万", 2
    elif size >= 10**9 and quantity.step >= 10**7:
        return (12, " trillion", 2) if quantity.step >= 10**10 and size >= 10**12 else (9, " billion", 2)
    elif size >= 10**6:
        return 6, " million", 0 if size >= 10**9 or size % 10**6 == 0 == quantity.step else 1 if size >= 10**7 else 2
    return 0, "", 0 if size >= 1000 or (size % 1 == 0 and not quantity.step) else _decimals(quantity)


def _decimals(quantity: Quantity) -> int:
    """As the source printed it, or else enough to show two digits of a small result."""
    if quantity.step:
        return min(max(-quantity.step.adjusted(), 0), 4)
    usual = _DECIMALS.get(quantity.unit.dimension, 2)
    return min(max(usual, 1 - quantity.value.adjusted()), usual + 2) if quantity.value else usual


def _currency(code: str | None, language: Language) -> str:
    if code is None:
        return ""
    known = WORDS["currencies"].get(code, {"signs": [], "words": []})
    if language == "zh":
        return "元" if code == "CNY" else next((word for word in known["words"] if HAN.search(word)), f" {code}")
    sign = _SIGNS.get(code, next(iter(known["signs"]), code))
    return f"{sign} " if sign.isalpha() else sign
