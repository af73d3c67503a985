"""The words that give a number its direction, or make it a bound."""

import re
from dataclasses import replace
from itertools import dropwhile

from finance.language import HAN
from finance.quantities import Dimension
from review.verifier.marks import Token, any_has, has
from review.verifier.statements import SHIFTS, Stated
from review.verifier.subjects import Subject
from review.verifier.zones import COMPARING, DIRECTIONS, Zone, is_naming

_BY = re.compile(r"\bby (?:[a-z]+ ){0,2}$")
BOUNDS = frozenset({"about", "at_least", "at_most"})


def direction_of(token: Token | None) -> str | None:
    return next((kind for kind in ("better", "worse", "flat", "fall", "rise") if token and has(token, kind)), None)


def without_bound(zone: Zone, previous: Stated | None) -> tuple[Zone, list[Token]]:
    """ "Above $4bn" is a bound, unless it sets the number before it against $4bn."""
    trailing = [one for one in zone.after[:1] if has(one, *BOUNDS) and not has(one, *COMPARING)]
    if not (zone.near and has(last := zone.near[-1], *BOUNDS)):
        return replace(zone, after=zone.after[len(trailing) :]), trailing
    alike = previous is not None and previous.dimension is zone.dimension
    if alike and has(last, "than") and not any(is_naming(one) or has(one, *DIRECTIONS) for one in zone.near[:-1]):
        return zone, trailing
    return replace(zone, near=zone.near[:-1]), [last]


def direction_word(zone: Zone, text: str) -> Token | None:
    """The word that makes the number a change: "rose 5%" and "5% higher", but not "rose to 5%"."""
    return _word_before(zone, text) or _word_after(zone, text)


def unknown_verb(zone: Zone, subject: Subject, text: str) -> str:
    """The "galloped" of "sales galloped to $5bn", where no other word gives the direction."""
    before = [*zone.far, *zone.near]
    last = next((text[one.start : one.end] for one in reversed(before) if is_naming(one)), "")
    moved = last in subject.soft and any_has(zone.lead[:2], "moved") and not any_has(zone.lead, "margin", "growth")
    return last if moved and not any_has([*before, *zone.after], *DIRECTIONS) else ""


def _word_before(zone: Zone, text: str) -> Token | None:
    place = max((index for index, token in enumerate(zone.near) if has(token, *DIRECTIONS)), default=None)
    if place is None:
        return None
    word, *rest = zone.near[place:]
    named = any(map(is_naming, rest))
    if not named and _BY.search(text, 0, zone.number.start):  # "beat last year by $2bn"
        return word
    # "Rising sales of $5bn" gives a level, and "a rise in sales of $5bn" a change.
    describes = named and has(rest[-1], "of") and not has(rest[0], "in")
    return None if describes or any_has(rest, "is") or any_has([word, *rest], "to", "flat", *COMPARING) else word


def _word_after(zone: Zone, text: str) -> Token | None:
    after = [token for token in zone.after if not has(token, "narrative", *SHIFTS)]
    if zone.dimension is Dimension.PERCENT and not (any(map(is_naming, zone.near)) or any_has(after, *COMPARING)):
        after = list(dropwhile(is_naming, after))  # "a 3% sales decline"
    if not any_has(after[:1], *DIRECTIONS):
        return None
    word = after[0]
    is_verb = has(word, "verb") or text[: word.end].endswith("ed") or HAN.match(text, word.start)
    # A verb begins the next thing said, but not in "..., 28% up on 2021" and "was 28% up on 2021".
    alone = not zone.near and len(zone.far) == 1 and any_has(zone.after[1:2], "on", *COMPARING, *SHIFTS)
    alone |= any_has(zone.lead, "is") and text.startswith(" on ", word.end)
    return None if is_verb and not alone else word
