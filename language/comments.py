"""Reads a reviewer's comment clause by clause, as the parser runs the wishes of a long one together."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from language.labels import CHOICES
from language.masking import Extent
from language.parser import parse_request
from language.parses import Ask, Parse, Wording
from storage.shelf import Shelf

_SENTENCE = re.compile(r"(?:[^.!?;。！？；\n]|\.(?=\w))+[.!?。！？]*")
_CLAUSE = re.compile(r"(?:(?!, (?:and|then|but|plus|so|with) |，).)+")
_OPENER = re.compile(r"(?:\W|(?:and|then|but|plus|so|with) )*")
_AND = re.compile(r" and |并且?|同时")
_PRONOUN = re.compile(r"(?:it|[Tt]hey|them)\b|它|(?:[Ww]hat|[Tt]his|[Tt]hat)?$")  # or no words at all
_MOST_CLAUSES = 16
_OF_ALL_LINES = {"growth", "change", "series"}.union(*(CHOICES[one] for one in ("measure", "basis", "span", "shift")))
_OF_THE_DRAFT = {"shorter", "chart", "bar", "line", "no_chart"}


def parse_comment(text: str, shelf: Shelf) -> Parse:
    """An ask is labelled `instead` if its clause is, and `disputed` if only one reading says to remove it."""
    whole = parse_request(text, shelf)
    clauses = [one.span() for found in _SENTENCE.finditer(text) for one in _CLAUSE.finditer(text, *found.span())]

    def read(start: int, end: int) -> Parse:
        """In its own place in the comment, so that every span still holds."""
        start = max(start, found.end()) if (found := _OPENER.match(text, start, end)) else start
        return parse_request(" " * start + text[start:end], shelf)

    parts: list[tuple[int, Parse]] = []
    labels = whole.labels & _OF_THE_DRAFT
    for start, end in clauses if 1 < len(clauses) <= _MOST_CLAUSES else [(0, len(text))]:
        own = read(start, end) if end - start < len(text) else whole
        labels |= own.labels & _OF_THE_DRAFT
        if any(map(_stands_alone, own.asks)) or own.labels & _OF_THE_DRAFT:
            parts.append((start, own))
        elif parts and parts[-1][1].says("instead") and own.says("remove"):
            continue  # It says again that the old is to go.
        elif parts and any(map(_stands_alone, (joined := read(parts[-1][0], end)).asks)):
            if own.says("why") and not joined.says("why"):
                parts.append((start, own))
                continue
            parts[-1] = parts[-1][0], joined  # "Cut it" and "please explain" are about the clause before.
        elif own.says("why"):
            parts.append((start, own))
    parts = [one for start, part in parts for one in ((start, part), *_passed_over(start, part, read))]
    asks = [
        replace(ask, labels=ask.labels | (part.labels & {"instead"}) | _from_context(ask, whole))
        for _, part in parts
        for ask in part.asks
        if not _is_chatter(ask, whole)
    ]
    return replace(whole, labels=frozenset(labels | {"request"}), asks=tuple(_with_antecedents(asks)))


def _with_antecedents(asks: list[Ask]) -> Iterator[Ask]:
    """In "add capex and say why it rose", the cause is that of the last figure added."""
    last = None
    for ask in asks:
        if ask.says("why") and _PRONOUN.match(ask.measure.words):
            if not (last and last.says("why")):
                yield replace(ask, measure=last.measure if last else Wording())
            continue
        last = ask if ask.measure and ask.says("figure", "why") and not ask.says("remove") else last
        yield ask


def sentence_of(ask: Ask, parse: Parse) -> str:
    start = min((start for start, _ in ask.measure.extents), default=-1)
    return next((found[0] for found in _SENTENCE.finditer(parse.text) if found.start() <= start < found.end()), "")


def _passed_over(start: int, part: Parse, read: Callable[[int, int], Parse]) -> Iterator[tuple[int, Parse]]:
    """A stretch after an "and" is read alone, if nothing in it was taken for an ask or for chatter."""
    taken = [*(place for ask in part.asks for place in _places(ask)), *part.spans.get("chat", ())]
    joins = list(_AND.finditer(part.text, start))
    for join, end in zip(joins, [*(one.start() for one in joins[1:]), len(part.text)], strict=False):
        if not any(left < end and join.end() < right for left, right in taken):
            own = read(join.end(), end)
            if asks := tuple(one for one in own.asks if one.periods or one.measure.key):
                yield join.end(), replace(own, asks=asks)


def _places(ask: Ask) -> list[Extent]:
    return [*ask.measure.extents, *ask.other.extents, *((one.start, one.end) for one in (*ask.periods, *ask.base))]


def _stands_alone(ask: Ask) -> bool:
    return bool(ask.measure or ask.periods or ask.companies or ask.labels & _OF_ALL_LINES)


def _from_context(ask: Ask, whole: Parse) -> frozenset[str]:
    """Labels from reading the comment whole. A clause may only name what the next one says to drop or put first."""
    alike = (one for one in whole.asks if (one.measure.words, one.periods) == (ask.measure.words, ask.periods))
    twin = next(alike, ask)
    bare = ask.labels <= {"figure", "setting", "words", "level", "statutory"}
    added = twin.labels & {"remove", "first"} if bare else frozenset()
    return added | {"disputed"} if twin.says("remove") != ask.says("remove") else added


def _is_chatter(ask: Ask, whole: Parse) -> bool:
    """ "It's a bank" and "the annual report is out" read as requests when they stand alone."""
    places: list[Extent] = list(ask.measure.extents) or [(one.start, one.end) for one in ask.periods]
    chatter = whole.spans.get("chat", ())
    within = (any(left <= start and end <= right for left, right in chatter) for start, end in places)
    return bool(places) and all(within) and not ask.says("remove", "first", "why")
