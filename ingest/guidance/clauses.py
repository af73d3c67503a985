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
from finance.quantities import POINTS, RATES, Dimension
from ingest.cues import cue, says, without
from ingest.guidance.values import Value, values_of
from ingest.prose.asides import View
from ingest.prose.figures import MASK

_LONGEST_NAME, _LONGEST_HAN_NAME = 9, 16  # words; characters


@dataclass(frozen=True, slots=True)
class Clause:
    name: str
    value: Value
    aspect: Aspect
    cue: str  # the words before it that make it an expectation; none in a list
    constant_currency: bool = False
    sequential: bool = False
    recalled: bool = False


def clauses_of(view: View, currency: str | None, listed: bool) -> Iterator[Clause]:
    """`listed`: the sentence is a line of a list or table of guidance, and needs no verb of its own."""
    text, last = in_simplified(view.masked), None
    text = text if len(text) == len(view.masked) else view.masked
    values = values_of(replace(view, text=text.replace(MASK, " ")), currency, listed)
    since, named = 0, ""
    for value, following in zip(values, (*values[1:], None), strict=False):
        lead, after = text[since : value.start], text[value.end : following.start if following else None]
        lead = cue("in_constant_currency").sub("", lead) if since else lead
        since = value.end
        words, link = _split(lead)
        recalled = _is_recalled(lead, after, text[: value.start])
        name = _subject(words, listed and not named) if not (recalled and says("formerly", lead) and named) else ""
        if not name and named and (recalled or (last and says("another_form", words))):
            name = named
        elif not (name or value.worded or _subject(words, True)) and (found := cue("subject_after").search(after)):
            name = _subject(found["name"], False)
            link, since = f"{link} {found[0][found.end('name') :]}", since + found.end() * bool(name)
        named = name or (named if not says("guided_measure", words) and not re.search("[;；]", lead) else "")
        if not (name or says("formerly", lead) or named):  # a result, which a recalled value may follow
            named = _subject(_split(without(lead, "verb_of_result"))[0], False)
        expects = _expectation(text[: value.start])
        is_expected = (listed or expects) and not says("supposing", re.split("[;；]", text[: value.start])[-1])
        if name and (recalled or is_expected) and not says("not_its_value", after):
            clause = _clause(name, value, lead if recalled else link, after, last if name == named else None)
            last = replace(clause, cue=expects or ("指引" if recalled else ""), recalled=recalled)
            yield last
        else:
            last = None


def _expectation(before: str) -> str:
    clause = re.split("；", without(before, "verdict"))[-1]
    last = max(cue("forward").finditer(clause), key=lambda found: found.end(), default=None)
    words = clause[max(last.start() - (16 if last[0].isascii() else 2), 0) : last.end()] if last else ""
    return "" if says("others_view", words) else words


def _is_recalled(lead: str, after: str, before: str) -> bool:
    against = says("measured_against", lead)
    if says("formerly", lead):
        return against or says("earlier_column", lead)
    is_origin = says("revising", before) and re.search(r"\bfrom\b[a-z ]*$|[由从]", lead)
    return bool(is_origin or (against and says("guidance_after", after)))


def _split(lead: str) -> tuple[str, str]:
    """The words that may end with a subject, and the linking words after them."""
    end = len(lead)
    while end and (found := _ending("guided_link").search(lead, max(end - 40, 0), end)):
        end = found.start()
    return lead[:end], lead[end:]


@cache
def _ending(name: str) -> re.Pattern[str]:
    return re.compile(f"(?:{cue(name).pattern})$", re.IGNORECASE | re.ASCII)


def _subject(words: str, any_label: bool) -> str:
    whole = words if any_label and not says("forward", words) and not says("guided_measure", words) else ""
    words = re.sub(r"\s*\([^()]*\)|[*¹²³]", "", words)
    start = max((found.end() for found in cue("before_the_subject").finditer(words)), default=0)
    name = (whole or words[start:]).lstrip(" .•●▪-–")
    while found := cue("subject_filler").match(name):
        name = name[found.end() :].lstrip(" -")
    name = " ".join(name.replace(MASK, " ").split())
    is_short = len(name.split()) <= _LONGEST_NAME if name.isascii() or " " in name else len(name) <= _LONGEST_HAN_NAME
    is_measure = says("guided_measure", name) or (whole and name[:1].isupper())
    return name if is_measure and is_short and not says("not_a_subject", name) and not says("market", name) else ""


def _clause(name: str, value: Value, link: str, after: str, last: Clause | None) -> Clause:
    dimension = value.quantity.unit.dimension
    if value.worded and value.signed and says("guided_rate", name):  # A margin moves by points.
        value = replace(value, quantity=replace(value.quantity, unit=POINTS))
    falls = says("guided_fall", link) or says("fall_after", after)
    moves = (falls and "negative" not in link) or says("guided_rise", link) or says("rise_after", after)
    reaches = re.search(r"(?<!up )\bto( (about|approximately|around|between|roughly|a range of))* $|[至到]\s*$", link)
    is_relative = dimension is Dimension.PERCENT and not says("guided_rate", name)
    is_change = dimension is Dimension.POINTS or is_relative or value.signed or (moves and not reaches)
    if not (falls or moves) and last and last.name == name and is_change and last.aspect is Aspect.CHANGE:
        falls = last.value.quantity.value < 0  # "down 4% (previously 2%)"
    if falls and not value.signed and value.quantity.value > 0 and (is_change or not moves):
        value = value.negated()
    if not (value.is_range or value.worded):
        if says("guided_ceiling", link) or says("ceiling_after", after):
            value = replace(value, high=value.quantity.value)
        elif says("guided_floor", link) or says("floor_after", after):
            value = replace(value, low=value.quantity.value)
    near = f"{link} {re.split(r'[,，;；]| and | or | given | driven ', after)[0][:40]}"
    return Clause(
        name,
        value,
        Aspect.CHANGE if is_change else Aspect.LEVEL,
        "",
        constant_currency=is_change and dimension in RATES and says("constant_currency", near),
        sequential=is_change and says("on_the_quarter", near),
    )
