"""Small words whose sense depends on their neighbours."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from finance.language import HAN
from finance.periods import PeriodMention
from finance.quantities import MULTIPLE, RATES
from finance.quantity_text import QuantityMention, find_quantities
from review.reading import MetricMention, Word
from review.verifier.marks import KNOWLEDGE, Mark, Token, any_has, has
from review.verifier.zones import DIRECTIONS, is_naming
from storage.companies import CompanyMention

_POSSESSIVE = re.compile(r"['’]s? ")
_OWNED = re.compile(r" (?:the |its |(?:\w+ )?\w+['’]s\b)")


def in_context(tokens: list[Token], text: str) -> Iterator[Token]:
    for index, token in enumerate(tokens):
        before, after = tokens[:index], tokens[index + 1 :]
        if _counts_back(token, after, text):
            yield Mark(token.start, token.end, frozenset({"unclear"}))
        elif isinstance(token, Mark):
            yield from _senses(token, before, after, text)
        elif isinstance(token, Word) and token.text in KNOWLEDGE["rises_by_a_rate"] and _has_rate(before, after):
            yield Mark(token.start, token.end, frozenset({"rise"}))
        elif is_naming(token) and _may_be_credited(token, tokens, text):
            if isinstance(token, MetricMention):
                yield token
            yield Mark(token.end, token.end, frozenset({"credited"}))
        elif isinstance(token, PeriodMention) and _is_entered(before):
            yield replace(token, opening=True)
        elif isinstance(token, MetricMention) and _opens_a_name(token, after, text):
            yield Word(token.start, token.end, text[token.start : token.end])
        elif _OWNED.match(text, token.end):
            yield from _as_multiple(token, after, text)
        else:
            yield token


def _senses(mark: Mark, before: list[Token], after: list[Token], text: str) -> list[Token]:
    def as_(*kinds: str) -> list[Token]:
        return [replace(mark, kinds=frozenset(kinds))]

    clause = list(takewhile(lambda one: not has(one, "pause"), after))
    if has(mark, "on"):
        if any_has(before[-2:], *DIRECTIONS) and _is_dated_number(after, text):  # "down on 2021's $5bn"
            return as_("than")
        return as_("cause") if _gives_cause(before, clause) else [mark]
    if has(mark, "off") and _is_rate([one for one in after if not has(one, "about")][:1]):
        return as_("fall")
    if has(mark, "yoy", "qoq", "since_opening") and text.startswith("的", mark.end):  # 较上年的5亿元
        return as_(*mark.kinds, "than")
    if has(mark, "year_before") and text.startswith("的", mark.end) and _is_multiple(after[1:2]):  # 是上年的4倍
        return as_("change")
    if has(mark, "larger", "smaller"):
        compares = any_has(before[-2:], "than", "yoy", "qoq", "since_opening") and _are(after[:1], QuantityMention)
        return as_("rise" if has(mark, "larger") else "fall") if compares else []
    if _measures_a_gap(mark, before, clause, text):
        return [*as_(*mark.kinds.intersection(DIRECTIONS)), Mark(mark.end, mark.end, frozenset({"than"}))]
    opens_a_name = _are(after[:1], MetricMention) or (any_has(after[:1], "of") and _are(after[1:2], Word))
    if has(mark, "part") and opens_a_name and not any(map(is_naming, before[-1:])):
        return [Word(mark.start, mark.end, text[mark.start : mark.end])]
    named = any(is_naming(one) or has(one, "growth", "margin") for one in before[-1:])
    if has(mark, "open") and named and _are(after[:1], QuantityMention):
        return []  # "Cloud ($5bn)"
    if text[mark.start : mark.end] == "," and _is_in_a_list(before, clause, after):
        return as_("and")
    return [mark]


def _as_multiple(token: Token, after: list[Token], text: str) -> list[Token]:
    """ "Double 2021's $5bn" is a change, as "doubled" is, but "twice its capex" is none."""
    word = text[token.start : token.end]
    is_multiple = _is_multiple([token])
    clause = list(takewhile(lambda one: not has(one, "pause"), after))
    dated = (_are(clause, PeriodMention) or any_has(clause, "year_before")) and not any(map(is_naming, clause))
    if is_multiple and _are(clause[:1], CompanyMention) and word in KNOWLEDGE["multiples"]:
        return [token, Mark(token.end, token.end, frozenset({"unclear"}))]
    if not dated:
        return [token]
    if verb := KNOWLEDGE["multiples"].get(word):
        (said,) = find_quantities(verb)
        token = replace(said, start=token.start, end=token.end, quantity=replace(said.quantity, as_printed=word))
    elif not is_multiple or word.endswith(("ed", "ing")):
        return [token]
    return [token, *(Mark(token.end, token.end, frozenset({kind})) for kind in ("change", "than"))]


def _is_entered(before: list[Token]) -> bool:
    return any(isinstance(one, Word) and one.text in KNOWLEDGE["opening"] for one in before[-1:])


def _may_be_credited(name: Token, tokens: list[Token], text: str) -> bool:
    called = text.startswith("benefit", name.start) or text.endswith("benefit", 0, name.end)
    return called and any(isinstance(one, MetricMention) and one.key in KNOWLEDGE["may_be_credited"] for one in tokens)


def _opens_a_name(metric: MetricMention, after: list[Token], text: str) -> bool:
    """The "Asset" of "Asset & Wealth Management"."""
    word = next((one for one in after[:2] if isinstance(one, Word)), None)
    joined = word is not None and text[metric.end : word.start] in (" ", " & ")
    return word is not None and joined and text[metric.start : word.end].istitle()


def _gives_cause(before: list[Token], clause: list[Token]) -> bool:
    """ "On" does in "sales rose 5% on strong demand", but not before a number, a period or what was bought."""
    stated = {MetricMention, QuantityMention} <= set(map(type, before))
    compared = any(isinstance(one, QuantityMention | PeriodMention) or has(one, "year_before", "qoq") for one in clause)
    return stated and not compared and not any_has(before, "spending")


def _is_dated_number(tokens: list[Token], text: str) -> bool:
    return _are(tokens[1:2], QuantityMention) and bool(_POSSESSIVE.fullmatch(text, tokens[0].end, tokens[1].start))


def _measures_a_gap(mark: Mark, before: list[Token], clause: list[Token], text: str) -> bool:
    """In "28% below 2021's $5bn", one word gives the first number its direction and opens the second."""
    word = text[mark.start : mark.end]
    if not (has(mark, "than") and has(mark, *DIRECTIONS) and _are(before[-1:], QuantityMention)) or HAN.match(word):
        return False
    is_verb = word.endswith(("ed", "ing", "s", "beat", "took", "sold", "shot")) or word.startswith("fell")
    return not is_verb and any(isinstance(one, QuantityMention) for one in clause)


def _is_in_a_list(before: list[Token], clause: list[Token], after: list[Token]) -> bool:
    """The comma of "cash, equivalents and investments"."""
    names = list(takewhile(is_naming, clause))
    rest = after[len(names) :]
    goes_on = any_has(rest[:1], "and") and any(map(is_naming, rest[1:2]))
    return bool(names) and goes_on and _are(before[-1:], MetricMention) and not _are(clause, QuantityMention)


def _has_rate(before: list[Token], after: list[Token]) -> bool:
    return _is_rate(before[-1:]) or (
        any_has(after[:1], "of") and _is_rate([one for one in after[1:] if not has(one, "about")][:1])
    )


def _is_rate(tokens: Sequence[Token]) -> bool:
    return any(isinstance(token, QuantityMention) and token.quantity.unit.dimension in RATES for token in tokens)


def _is_multiple(tokens: Sequence[Token]) -> bool:
    return any(isinstance(token, QuantityMention) and token.quantity.unit == MULTIPLE for token in tokens)


def _counts_back(token: Token, after: list[Token], text: str) -> bool:
    """In "the year before 2019", the period that is named is not the one that is meant."""
    dated = _are(after[:1], PeriodMention) and after[0].start == token.end + 1
    return dated and has(token, "year_before") and text.endswith(" before", 0, token.end)


def _are(tokens: Sequence[Token], kind: type) -> bool:
    return any(isinstance(token, kind) for token in tokens)
