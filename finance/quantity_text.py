"""Find the figures in a sentence, and read the one in a table cell."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal

from finance.language import HAN
from finance.period_text import find_periods
from finance.quantities import MULTIPLE, NUMBER, PERCENT, POINTS, Dimension, Quantity, Unit
from finance.spans import overlaps
from finance.units import (
    CENTS,
    CURRENCY_WORD,
    HUNDREDTH,
    PREFIXED,
    SCALES,
    SIGN,
    WORDS,
    any_of,
    currency_of,
    half_width,
    scale_of_prefix,
)

_MEASURES = {
    word: (Dimension(dimension), Decimal(10) ** power)
    for dimension, powers in WORDS["measures"].items()
    for power, words in powers.items()
    for word in words
}
_FLAGS = re.I | re.A
_BLOCK, _REACH = 1000, 80  # characters

_DECIMALS = r"(?:\.\d{1,12})?"
_DIGITS = (
    rf"\d{{1,3}}(?:,\d{{3}}){{1,7}}(?!\d){_DECIMALS}"
    rf"|\d\d?(?:,\d\d){{1,6}},\d{{3}}(?!\d){_DECIMALS}"  # 12,45,600
    rf"|\d{{1,3}}(?:'\d{{3}}){{1,7}}(?!\d){_DECIMALS}|\d{{1,24}}{_DECIMALS}|\.\d{{1,12}}"
)
_LETTER = any_of(word for word in SCALES if len(word) == 1 and word.isascii())
_SCALE = any_of(word for word in SCALES if len(word) > 1 or not word.isascii())
# Forms that cannot be read any other way: 1.234,5 and 1.234.567, and before a unit 12,5 and 1 234.
_UNIT_AHEAD = rf"(?=\s?(?:%|per ?cent|{_SCALE}|m\b|[TMK]?(?-i:[A-Z]{{3}})\b|€))"
_FOREIGN_DIGITS = (
    r"(?<![\d.,])(?:\d{1,3}(?:\.\d{3}){1,7},\d{1,2}|\d{1,3}(?:\.\d{3}){2,7})(?![.,]?\d)"
    rf"|(?<![\d.,])\d{{1,3}},\d\d?{_UNIT_AHEAD}"
    r"|(?:(?<=[€£$])|(?<=(?-i:[A-Z]{3}) )|(?<=[€£] )|(?<=\bR))"
    r"\d{1,3}(?:(?: \d{3}){1,7}(?:[.,]\d\d?)?|,\d\d?)(?![.,]?\d)"
    rf"|(?<=[a-z]{{2}} )\d{{1,3}}(?: \d{{3}}){{1,7}}(?:[.,]\d\d?)?(?=\s?(?:{_SCALE}|[TMK]?(?-i:[A-Z]{{3}})\b|€))"
)
_AFTER = (
    rf"(?:[\s-]?[多余]?(?P<scale>{_SCALE})|(?P<letter>{_LETTER}))?"
    rf"(?:\s?[多余]?(?:(?P<cents>{CENTS})|(?P<word>{CURRENCY_WORD}|[€£](?!\s?\d))"
    rf"|{PREFIXED.replace('prefix', 'late_prefix')})"
    rf"|[\s-]?(?P<measure>{any_of(_MEASURES)}))?"
)
_AMOUNT = (
    rf"(?P<outer>\()?(?P<minus>[-+–])?(?:(?:(?<![a-z])(?P<sign>{SIGN}|(?-i:HK|US)(?=\(?[\d.]+\)? cents?\b))"
    rf"|{PREFIXED})\s{{0,2}})?"
    rf"(?P<inner>\(\s?)?(?P<late_minus>[-–])?(?P<digits>{_FOREIGN_DIGITS}|{_DIGITS})(?P<closed>\s?\))?{_AFTER}"
)
_IN_PROSE = re.compile(rf"(?=[-+–(\d.$€£¥₹₩人]|(?<![a-z])[tkmb]?(?:{SIGN}|HK|US)){_AMOUNT}", _FLAGS)
_NEGATIVE_BEFORE = re.compile(r"(?<![正担肩背税胜\d])[负負]$")
_IN_CELL = re.compile(rf"{_AMOUNT}(?P<closed_late>\s?\))?", _FLAGS)
_PLAIN_CELL = re.compile(rf"(?P<open>\()?(?P<digits>{_DIGITS})(?(open)\))", re.A)
_FOOTNOTE = re.compile(r"(?<=[\d)%])\s*(?:[*†‡#¹²³⁴⁵]+|(?:\((?:\d|[a-z])\),?\s?)+|\[\w{1,2}\])$")
_SPACED = re.compile(r"(?<![\d.,])\d{1,3}(?: \d{3})+(?!\d)")
_DECIMAL_COMMA = re.compile(r",\d\d?$|\.\d{3}\.")
_CIRCA = re.compile(r"(?<![\w.])c\.(?=\d)")
_BEFORE_A_VALUE = re.compile(r"(?:\b(?:of|was|were|is|are|to|from|at)|[:为])\s?$", _FLAGS)
_PLACES = {"兆": 10**12, "亿": 10**8, "千万": 10**7, "万": 10**4, "千": 10**3, "仟": 10**3}
_PART = re.compile(rf"(\d[\d,]{{0,4}}) ?({'|'.join(_PLACES)})", re.A)
_COMPOUND = re.compile(rf"(?<![\d.,])(?:{_PART.pattern} ?){{1,3}}{_PART.pattern}(?=[元美港股])", re.A)

PER_SHARE_AFTER = re.compile(r"\s?(?:(?:per|a|/)[\s-]?(?:[a-z]+\s){0,2}(?:share|sh|ads)\b|/\s?股|每股)", _FLAGS)
_PER_SHARE_BEFORE = re.compile(r"每股[^\d,，。;、]{0,12}$")
_REFERENCE = re.compile(rf"(?:(?<![a-z])(?:{any_of(WORDS['references'])})|#)\s?$", _FLAGS)
_NAME_BEFORE = re.compile(r"(?:[a-z_]|[a-z]-|\d[-.:/_])$", _FLAGS)
_NAME_AFTER = re.compile(r"[a-z_]|-[a-z]|[.:/]\d|\.(?:s[hzs]|hk)\b|\s?(?:英寸|纳米|寸|号|页|年|个?月|日|周)", _FLAGS)
_LIST_NUMBER = re.compile(r"(?:^|[\s:;。(])\d\d?$")
_RANGE = re.compile(r"\s?(?:[-–—~至到]|to|and)?\s?", _FLAGS)

_HAN_NUMBER = "[零一二两三四五六七八九十][零一二两三四五六七八九十百千点]{0,12}?"
_IN_WORDS = re.compile(
    rf"(?<![a-z])(?:(?P<multiple>{any_of(WORDS['multiples'])})"
    r"|(?P<half_point>half a (?:percentage )?point)"
    rf"|(?<!first.)(?<!second.)(?P<fraction>{any_of(WORDS['fractions']).replace(chr(92) + ' ', '[ -]')})"
    r"(?![- ](?:year|quarter|part|ago|earlier|before|later)| fiscal| (?:19|20)\d\d)"
    r"(?:(?<!quarter)(?<!quarters)|(?= of)|(?<=by a quarter)|(?<=than a quarter)|(?<=(?:ly|ut|st|up|wn) a quarter))"
    rf"|(?P<count>{any_of(WORDS['counts'])})(?=[ -](?:[mb]illion|trillion|percent|per cent|times|cents|basis)))"
    r"|(?P<tenths>[一二两三四五六七八九]|(?<![\d.])\d)成(?P<and_half>[半一二三四五六七八九])?(?![本员长立为功品果交])"
    rf"|(?P<whole>百|{_HAN_NUMBER})分之(?P<parts>{_HAN_NUMBER})(?![零一二两三四五六七八九十百千点])"
    rf"|(?P<han>{_HAN_NUMBER})(?=[万亿]+(?:{CURRENCY_WORD})|亿|倍|个百分点)",
    _FLAGS,
)
_AFTER_WORDS = re.compile(_AFTER, _FLAGS)


@dataclass(frozen=True, slots=True)
class QuantityMention:
    quantity: Quantity
    start: int
    end: int
    in_words: bool = False
    range_end: bool = False  # the upper end of a range whose lower end is the mention before it


def parse_cell(text: str, currency: str | None = None) -> Quantity | None:
    """The cell's one number, before the table's own unit is applied. None where it holds anything else."""
    printed = text.strip()
    if plain := _PLAIN_CELL.fullmatch(printed):
        value, step = _number(plain["digits"])
        return Quantity(-value if plain["open"] else value, NUMBER, printed, step)
    if len(printed) > 60:
        return None
    cell = _FOOTNOTE.sub("", " ".join(half_width(printed).split()))
    cell = _SPACED.sub(lambda number: number[0].replace(" ", ""), cell)
    cell = re.sub(r"(?<=\d{4}),(?=\d\d?(?!\d))", ".", cell)
    found = _IN_CELL.fullmatch(re.sub(r"(?<=[-–(+]) ", "", cell))
    if found is None or (found["letter"] and not found["sign"] and found["letter"] != "m") or _is_lettered(found):
        return None
    quantity = _quantity(found, found["digits"], currency)
    negative = found["outer"] or found["inner"] or found["late_minus"] or found["minus"] in ("-", "–")
    return replace(quantity.negated() if negative else quantity, as_printed=printed)


def find_quantities(text: str, currency: str | None = None) -> list[QuantityMention]:
    """In order. Years, dates, tickers, product names, references and list numbers are not figures."""
    plain = _CIRCA.sub("  ", _COMPOUND.sub(_as_one_number, half_width(text)))
    mentions = list(_in_digits(plain, currency))
    mentions += [word for word in _in_words(plain, currency) if not overlaps(word, mentions)]
    mentions.sort(key=lambda mention: mention.start)
    return [replace(one, quantity=replace(one.quantity, as_printed=text[one.start : one.end])) for one in mentions]


def _as_one_number(found: re.Match[str]) -> str:
    """ "2兆1,617亿" is "21617亿", padded so that every other character keeps its place."""
    parts = [(int(digits.replace(",", "")), _PLACES[word]) for digits, word in _PART.findall(found[0])]
    last = min(parts[-1][1], _PLACES["万"] if parts[-1][1] < _PLACES["亿"] else _PLACES["亿"])
    number = str(sum(count * place for count, place in parts) // last)
    word = next(word for word, place in _PLACES.items() if place == last)
    return (number + word).rjust(len(found[0]), "0") if len(number) < len(found[0]) else found[0]


def _in_digits(text: str, currency: str | None) -> Iterator[QuantityMention]:
    matches = list(_IN_PROSE.finditer(text))
    upper_end = False
    for index, (found, worded) in enumerate(zip(matches, _unit_bearers(matches, text), strict=True)):
        lower_end = index + 1 < len(matches) and _is_range(found, matches[index + 1], text)
        start, end, negative = _extent(found, text, upper_end)
        if not _is_figure(found, worded, text, start, end):
            upper_end = False
            continue
        quantity = _quantity(worded, found["digits"], currency, found["sign"])
        if quantity.unit.dimension is Dimension.MONEY and (
            PER_SHARE_AFTER.match(text, worded.end()) or _PER_SHARE_BEFORE.search(text, max(start - 16, 0), start)
        ):
            quantity = replace(quantity, unit=Unit(Dimension.PER_SHARE, quantity.unit.currency))
        yield QuantityMention(quantity.negated() if negative else quantity, start, end, range_end=upper_end)
        upper_end = lower_end


def _unit_bearers(matches: list[re.Match[str]], text: str) -> list[re.Match[str]]:
    """For each number, the one whose unit it has: in "4-6%" and "68.5/79.6/71.8亿元", the last."""
    bearers = list(matches)
    for index in reversed(range(len(matches) - 1)):
        found, following = matches[index : index + 2]
        listed = text[found.end() : following.start()].strip() in ("/", "、") and _has_unit(bearers[index + 1])
        if not _has_unit(found) and ((listed and not _is_date(text, found)) or _is_range(found, following, text)):
            bearers[index] = bearers[index + 1]
    return bearers


def _number(digits: str) -> tuple[Decimal, Decimal]:
    if _DECIMAL_COMMA.search(digits):
        digits = digits.replace(".", "").replace(",", ".")
    return Decimal(digits.replace(",", "").replace("'", "").replace(" ", "")), Decimal(1).scaleb(
        -len(digits.partition(".")[2])
    )


def _quantity(found: re.Match[str], digits: str, usual: str | None, sign: str | None = None) -> Quantity:
    value, step = _number(digits)
    factor = SCALES.get((found["scale"] or found["letter"] or "").lower(), Decimal(1))
    groups = found.groupdict()
    sign = sign or groups.get("sign") or groups.get("prefixed") or found["late_prefixed"]
    if prefix := groups.get("prefix") or found["late_prefix"]:
        factor = factor if factor > 1 else scale_of_prefix(prefix)
    dimension, worth = _MEASURES.get((found["measure"] or "").lower(), (Dimension.NUMBER, Decimal(1)))
    if found["measure"] == "pct" and HAN.search(found.string):  # Chinese notes mean points by it
        dimension = Dimension.POINTS
    named = currency_of(f"{sign}$" if sign in ("HK", "US") else sign, usual) if sign else usual
    if found["cents"]:
        dimension = Dimension.PER_SHARE if found["cents"].lower() == "cps" else Dimension.MONEY
        unit, worth = Unit(dimension, currency_of(found["cents"], named)), HUNDREDTH
    elif sign or found["word"]:
        word = found["word"] if found["word"] and not (sign and found["word"] == "元") else sign
        unit, worth = Unit(Dimension.MONEY, currency_of(word or "$", named)), Decimal(1)
    else:
        unit = Unit(dimension)
    return Quantity(value * factor * worth, unit, step=step * factor * worth)


def _has_unit(found: re.Match[str]) -> bool:
    return any(found[name] for name in ("scale", "letter", "word", "cents", "measure", "late_prefix"))


def _is_lettered(found: re.Match[str]) -> bool:
    """ "73.3c" is cents, and "12c" is a note."""
    return (found["cents"] or "").lower() == "c" and (found["cents"] == "C" or "." not in found["digits"])


def _is_range(low: re.Match[str], high: re.Match[str], text: str) -> bool:
    """ "4-6%", "$5.0 to $5.5 billion" and "5%-7%", but not "2018 to $5.6bn"."""
    gap = text[low.end() : high.start()]
    if len(gap) > 5 or not _RANGE.fullmatch(gap) or not (gap.strip() or high["minus"] in ("-", "–")):
        return False
    before = text[max(low.start() - 8, 0) : low.start()].lower()
    if "and" in gap and "between" not in before:
        return False
    if _has_unit(low):
        same = all(low[name] == high[name] for name in ("scale", "letter", "word", "measure"))
        return same and (not gap.strip().isalpha() or "between" in before)
    smaller, larger = _number(low["digits"])[0], _number(high["digits"])[0]
    is_year = re.fullmatch(r"(19|20)\d\d", low["digits"]) and not low["sign"]
    named = _NAME_BEFORE.search(before) and not low["sign"]
    like = smaller * 20 > larger > smaller / 20 and (low["sign"] or not high["sign"])
    return bool(like and not is_year and not named and (_has_unit(high) or low["sign"]))


def _extent(found: re.Match[str], text: str, upper_end: bool) -> tuple[int, int, bool]:
    """Parentheses mean a negative in "$(5)", "(3.5)%" and "was (£5m)". In "capex (£5m)" they hold an aside."""
    is_value = found["outer"] and _BEFORE_A_VALUE.search(text, max(found.start() - 8, 0), found.start())
    is_value = is_value and (found["sign"] or _has_unit(found)) and not (found["minus"] or found["inner"])
    if is_value and (found["closed"] or text.startswith(")", found.end())):
        return found.start(), found.end() + (not found["closed"]), True
    if _NEGATIVE_BEFORE.search(text, max(found.start() - 2, 0), found.start()) and not found["outer"]:
        return found.start() - 1, found.end("digits") if found["closed"] else found.end(), True
    bracketed = bool(found["closed"] and (found["inner"] or (found["outer"] and _has_unit(found))))
    start = found.start() + bool(found["outer"] and not bracketed)
    hyphen = found["minus"] and (upper_end or re.match(r"[a-z\d%]", text[start - 1 : start], _FLAGS))
    hyphen = hyphen and not (found["minus"] == "+" or re.search(r"(?:yoy|qoq)$", text[max(start - 3, 0) : start], re.I))
    end = found.end("digits") if found["closed"] and not bracketed else found.end()
    minus = found["minus"] in ("-", "–") and not hyphen
    return start + bool(hyphen), end, bool(bracketed or minus or found["late_minus"])


def _is_figure(found: re.Match[str], worded: re.Match[str], text: str, start: int, end: int) -> bool:
    if _is_lettered(worded):
        return False
    if found["sign"] or found["prefix"]:
        return not re.fullmatch("0{3}", found["digits"])
    before = text[max(start - 12, 0) : start]
    if worded["letter"] and not worded["word"]:
        # 3M and 10K are names; 1.2m and 450k are amounts.
        counted = "." in worded["digits"] or worded["letter"] in "mk" or worded["measure"] == "shares"
        return counted and not _NAME_BEFORE.search(before)
    if _has_unit(worded):
        glued = re.search(r"\d[.:_]$|(?<![a-z])[a-z]$", before, _FLAGS) and found["minus"] is None
        return not glued and not (worded["word"] and _is_date(text, found))
    return _is_count(found["digits"], before, text, end) and not _is_date(text, found)


def _is_count(digits: str, before: str, text: str, end: int) -> bool:
    if _REFERENCE.search(before) or _NAME_AFTER.match(text, end):
        return False
    if _NAME_BEFORE.search(before) and not ("." in digits and before[-3:].isalpha()):  # but "EPS1.85"
        return False
    if digits.isdigit() and (digits[0] == "0" != digits or (len(digits) == 6 and digits[0] in "369")):
        return text[end : end + 1] in tuple("人名家个户片吨")  # or else a mainland ticker
    return not (
        re.match(r"[)、]|\.\s", text[end : end + 2]) and _LIST_NUMBER.search(before + digits) and _opens(before)
    )


def _opens(before: str) -> bool:
    return not before.strip() or before.rstrip()[-1] in ":;。.("


def _is_date(text: str, found: re.Match[str]) -> bool:
    return _in_period(text, *found.span("digits"))


def _in_period(text: str, start: int, end: int) -> bool:
    """Only its own stretch of a long text is read, once for all the numbers there."""
    block = start - start % _BLOCK
    left = max(block - _REACH, 0)
    periods = find_periods(text[left : block + _BLOCK + _REACH])
    return any(period.start < end - left and start - left < period.end for period in periods)


def _in_words(text: str, currency: str | None) -> Iterator[QuantityMention]:
    for found in _IN_WORDS.finditer(text):
        try:
            quantity, end = _worded(found, currency)
        except (ValueError, ArithmeticError):  # numerals in an order that is no number
            continue
        if not _in_period(text, found.start(), end):
            yield QuantityMention(quantity, found.start(), end, in_words=True)


def _worded(found: re.Match[str], currency: str | None) -> tuple[Quantity, int]:
    if found["multiple"] or found["fraction"]:
        table, unit = ("multiples", MULTIPLE) if found["multiple"] else ("fractions", PERCENT)
        value, step = (Decimal(str(number)) for number in WORDS[table][found[0].lower().replace("-", " ")])
        return Quantity(value, unit, step=step), found.end()
    if found["half_point"]:
        return Quantity(Decimal("0.5"), POINTS, step=Decimal("0.3")), found.end()
    if found["tenths"]:
        units = _han(found["and_half"].replace("半", "五")) if found["and_half"] else 0
        return Quantity(_han(found["tenths"]) * 10 + units, PERCENT, step=Decimal(2 if units else 10)), found.end()
    if found["parts"]:
        whole = 100 if found["whole"] == "百" else _han(found["whole"])
        step = _number(str(_han(found["parts"])))[1] if whole == 100 else Decimal(5)
        return Quantity(_han(found["parts"]) * 100 / whole, PERCENT, step=step), found.end()
    after = _AFTER_WORDS.match(found.string, found.end())
    assert after is not None
    number = WORDS["counts"].index(found["count"].lower()) if found["count"] else _han(found["han"])
    return _quantity(after, f"{Decimal(number):f}", currency), after.end()


def _han(numeral: str) -> Decimal:
    import cn2an

    return Decimal(numeral if numeral.isdigit() else f"{cn2an.cn2an(numeral, 'normal'):.12g}")
