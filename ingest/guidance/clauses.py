"""Say what each value in a sentence of guidance is a value of.

A value is taken only where nothing but linking words stand between it and a measure, as in "revenue should grow 5%".
So the effect of a currency, last year's figure and the reasons given are passed over.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from finance.facts import Aspect
from finance.labels import in_simplified
from finance.quantities import NUMBER, POINTS, RATES, Dimension
from ingest.cues import cue, says, without
from ingest.guidance.values import Value, values_of
from ingest.prose.figures import MASK

_LONGEST_NAME, _LONGEST_HAN_NAME = 9, 16  # words; characters
_NO_GROWTH = 50  # per cent


@dataclass(frozen=True, slots=True)
class Clause:
    name: str
    value: Value
    aspect: Aspect
    constant_currency: bool = False
    adjusted: bool = False  # by words outside its name
    sequential: bool = False
    recalled: bool = False
    relayed: bool = False  # it is said to be the company's, as it must be in someone else's note


def clauses_of(masked: str, currency: str | None, listed: bool) -> Iterator[Clause]:
    """`listed`: the sentence is a line of a list or table of guidance, and needs no verb of its own."""
    text = cue("in_another_currency").sub(lambda found: " " * len(found[0]), in_simplified(masked))
    values = values_of(text.replace(MASK, " "), currency, listed)
    opening = found[0] if (found := cue("opening_phrase").match(text)) else ""
    last: Clause | None = None
    since, topic = 0, ""  # the measure last named, of which a later value may be another form or the old guidance
    for value, following in zip(values, (*values[1:], None), strict=False):
        before, after = text[: value.start], text[value.end : following.start if following else None]
        lead, since = cue("in_constant_currency").sub("", before[since:]), value.end
        words, link = _split(lead)
        recalled = _is_recalled(lead, after, before)
        name = "" if recalled and topic and says("formerly", lead) else _subject(words, listed and not topic)
        is_count = value.quantity.unit == NUMBER and value.quantity.step <= 1
        is_unnamed = not says("guided_measure", words) and not (is_count or (value.worded and value.signed))
        found = cue("subject_after").search(after) if is_unnamed and (name or not _subject(words, True)) else None
        if found and (later := _subject(found["name"], False)):
            name, link, since = later, f"{link} {found[0][found.end('name') :]}", since + found.end()
        elif not name and (recalled or (last and _is_another_form(words, link, after))):
            name = topic
        if name or not (recalled or topic) or says("guided_measure", words) or re.search("[;；]", lead):
            topic = name or _subject(_split(without(lead, "verb_of_result"))[0], False)
        expects = _expectation(before)
        is_expected = (listed or expects) and not says("supposing", re.split("[;；]", before)[-1])
        is_one_of_several = following and says("several_values", text) and re.fullmatch(r"\W*(and)?\W*", after)
        is_other = says("not_its_value", after) or says("of_a_part", after[since - value.end :]) or says("lapsed", lead)
        is_taken = name and (recalled or is_expected) and not (is_one_of_several or is_other)
        last = _clause(name, value, lead if recalled else link, after, last, opening) if is_taken else None
        if last:
            yield replace(last, recalled=recalled, relayed=says("relayed", lead + after if recalled else expects))


def _expectation(before: str) -> str:
    """The last words that make what follows an expectation, with whose it is."""
    clause = without(before, "verdict").rpartition("；")[2]
    last = max(cue("forward").finditer(clause), key=lambda found: found.end(), default=None)
    words = clause[max(last.start() - (16 if last[0].isascii() else 2), 0) : last.end()] if last else ""
    return "" if says("others_view", words) else words


def _is_recalled(lead: str, after: str, before: str) -> bool:
    against = says("measured_against", lead)
    if says("formerly", lead):
        return against or says("earlier_column", lead)
    is_origin = says("revising", before) and re.search(r"\bfrom\b[a-z ]*$|[由从]", lead)
    return bool(is_origin or (against and says("guidance_after", after)))


def _is_another_form(words: str, link: str, after: str) -> bool:
    """ "$5 billion, or 8% growth", and "$1 billion in Q3 and $4 billion for the year"; not "up from $4 billion"."""
    if words.strip(f" {MASK}").endswith("and") and len(words.replace(MASK, "").split()) < 4:
        return says("for_a_period", after) and not says("guided_measure", words)
    return (not words or says("another_form", words)) and "from" not in link


def _split(lead: str) -> tuple[str, str]:
    """The words that may end with a subject, and the linking words after them."""
    end = len(lead)
    while end and (found := _link().search(lead, max(end - 40, 0), end)):
        end = found.start()
    return lead[:end], lead[end:]


@cache
def _link() -> re.Pattern[str]:
    return re.compile(f"(?:{cue('guided_link').pattern})$", re.IGNORECASE | re.ASCII)


def _subject(words: str, any_label: bool) -> str:
    is_label = any_label and not says("forward", words) and not says("guided_measure", words)
    words = re.sub(r"\s*\([^()]*\)|[*¹²³]", "", words)
    start = max((found.end() for found in cue("before_the_subject").finditer(words) if not is_label), default=0)
    name = words[start:].lstrip(" .•●▪◦-–")
    while found := cue("subject_filler").match(name):
        name = name[found.end() :].lstrip(" -")
    name = " ".join(name.replace(MASK, " ").split())
    is_short = len(name.split()) <= _LONGEST_NAME if name.isascii() or " " in name else len(name) <= _LONGEST_HAN_NAME
    is_measure = says("guided_measure", name) or (is_label and name[:1].isupper())
    return name if is_measure and is_short and not says("not_a_subject", name) and not says("market", name) else ""


def _clause(name: str, value: Value, link: str, after: str, last: Clause | None, opening: str) -> Clause | None:
    """Make a clause of a value: work out its sign, any floor or ceiling, and whether it is a level or a change."""
    if moved := cue("a_move_in").match(name):
        name, link = name[moved.end() :], f"{moved[0].replace('reduction', 'decrease')} {link}"
    if value.worded and value.signed and not value.is_range and "growth" in link:  # of the rate, and not of the line
        return None
    is_rate = says("guided_rate", name)
    if value.worded and is_rate:  # A margin "in the high teens" is a level, and one that will "rise" moves by points.
        value = replace(value, quantity=replace(value.quantity, unit=POINTS)) if value.signed else value
    dimension = value.quantity.unit.dimension
    falls = says("guided_fall", link) or says("fall_after", after)
    moves = (falls and "negative" not in link) or says("guided_rise", link) or says("rise_after", after)
    widest = 2 if moves else 5
    is_wide = value.low and value.high and value.high > widest * value.low > 0 and dimension is Dimension.MONEY
    # "Reduce it by $5 million" is an effect, and "rise $3 million to $39 million" may be no range.
    if is_wide or (not moves and re.search(r"\bby\b", link)) or ("between" in link and not value.is_range):
        return None
    is_change = dimension is Dimension.POINTS or (dimension is Dimension.PERCENT and not is_rate) or value.signed
    is_change = is_change or (moves and not says("guided_to", link))
    # "Cash flow of 100%" is a share of something, and a margin that will "improve 2%" may do so by points.
    if is_change and dimension is Dimension.PERCENT and (is_rate or (not moves and value.quantity.value >= _NO_GROWTH)):
        return None
    if not moves and last and last.name == name and is_change and last.aspect is Aspect.CHANGE:
        falls = last.value.quantity.value < 0  # "down 4% (previously 2%)"
    if not (value.is_range or value.worded):
        if says("guided_ceiling", link) or says("ceiling_after", after):
            value = replace(value, high=value.quantity.value)
        elif says("guided_floor", link) or says("floor_after", after):
            value = replace(value, low=value.quantity.value)
    is_loss = says("guided_loss", name) and not is_change
    if (
        (is_loss or (falls and (is_change or not moves)))
        and not value.signed
        and min(value.low or 1, value.quantity.value) > 0
    ):
        value = value.negated()
    near = f"{link} {re.split(r'[,，;；]| and | or | given | driven ', after)[0][:40]}"
    return Clause(
        name,
        value,
        Aspect.CHANGE if is_change else Aspect.LEVEL,
        constant_currency=is_change and dimension in RATES and says("constant_currency", f"{opening} {near}"),
        adjusted=says("on_an_adjusted_basis", f"{opening} {link} {re.split('[;；]| and ', after)[0]}"),
        sequential=is_change and says("on_the_quarter", near),
    )
