"""How well one fact accounts for the words of a question, and the question for the words of the fact."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from finance.facts import Fact, Form
from finance.sources import StoredFact
from review.claims import Fit
from review.figures.terms import Term, Wording, wording_of
from review.reading.lexicon import Lexicon, metric_of

_NEAR = ("label", "segment", "section", "column")
_AROUND = ("title", "quote")
_STAND_IN = 0.2  # for the item that means the same where a company does not print the one asked for
_LOOSE, _AWAY, _UNSAID, _UNTOTALLED = 0.35, 0.03, 0.06, 0.25


@dataclass(frozen=True, slots=True)
class Fitting:
    stored: StoredFact
    cost: float  # 0 is a perfect fit; a word that one side has and the other lacks adds about 1
    unasked: float  # the part of the cost that is in the fact's own name
    loose: int
    fit: Fit
    met: frozenset[str]  # the fields of the fact that hold words of the question

    @property
    def fact(self) -> Fact:
        return self.stored.fact


class _Meeting:
    """The tokens of a fact that a question's terms have met so far."""

    def __init__(self, fact: Fact, lexicon: Lexicon) -> None:
        self.fact, self.lexicon = fact, lexicon
        texts = {name: getattr(fact, name) or "" for name in (*_NEAR, "title")}
        texts["quote"] = fact.quote if fact.form is Form.PROSE else ""
        self.wordings = {name: wording_of(text, lexicon, name in _NEAR) for name, text in texts.items()}
        self.met: dict[str, set[int]] = {name: set() for name in texts}
        self.cost, self.loose, self.by_item = 0.0, 0, False

    def account_for(self, term: Term) -> bool:
        by_item = self._is_item(term)
        near = self._meet(term, _NEAR) or by_item
        if not near and not self._meet(term, (*_NEAR, *_AROUND)):
            self.cost += _UNTOTALLED if term.stems == ("total",) else _UNSAID
            return term.optional
        if not near:
            self.loose += not term.optional
            self.cost += _UNSAID if term.optional else _LOOSE
        elif not by_item and not self._found(term, self.wordings["label"]):
            self.cost += _AWAY
        return True

    def _is_item(self, term: Term) -> bool:
        item = self.lexicon.item(term.metric)
        if item is None or self.fact.item is None or self.fact.item not in stand_ins(item.key, self.lexicon):
            return False
        self.cost += _STAND_IN * stand_ins(item.key, self.lexicon).index(self.fact.item)
        self.by_item = True
        self.met["label"].update(range(len(self.wordings["label"].weights)))
        return True

    def _meet(self, term: Term, fields: Sequence[str]) -> bool:
        """A term's words may be spread over the fields, as "Basic" is under "Net income per share"."""
        wordings = [self.wordings[name] for name in fields]
        whole = any(self._named(term, wording) for wording in wordings)
        held = [any(stem in wording.places for wording in wordings) for stem in term.stems]
        if not (whole or _covered(term.stems, held)):
            return False
        for name, wording in zip(fields, wordings, strict=True):
            self.met[name] |= self._found(term, wording)
        return True

    def _found(self, term: Term, wording: Wording) -> set[int]:
        return self._named(term, wording).union(*(wording.places.get(stem, ()) for stem in term.stems))

    @staticmethod
    def _named(term: Term, wording: Wording) -> set[int]:
        names = (concept if concept.startswith("=") else f"#{concept}" for concept in term.concepts)
        return set().union(*(wording.places.get(name, ()) for name in names))

    def unasked(self, field: str) -> float:
        return self.wordings[field].unasked(self.met[field])

    def asked(self, field: str) -> float:
        return self.wordings[field].unasked(set()) - self.unasked(field)

    def strays(self, field: str, strict: bool) -> bool:
        """Whether the words of a fact's name that were not asked for make it something else."""
        wording, unasked, asked = self.wordings[field], self.unasked(field), self.asked(field)
        if unasked < 0.5:
            return False
        if not strict:
            return not asked or unasked > 2 * asked + 2
        return unasked > asked + 0.2 or wording.joins or bool(wording.turning - self.met[field])


def _covered(stems: Sequence[str], held: list[bool]) -> bool:
    """Every English word, or every Chinese character by one of the two pairs that it is in."""
    if not stems or stems[0].isascii() or len(stems) < 3:
        return bool(held) and all(held)
    return held[0] and held[-1] and all(one or other for one, other in pairwise(held))


def stand_ins(key: str, lexicon: Lexicon) -> list[str]:
    """The item, then those that mean the same where it is not printed."""
    keys = [key]
    while (other := lexicon.items[keys[-1]].otherwise) and other not in keys:
        keys.append(other)
    return keys


def fit(terms: Sequence[Term], stored: StoredFact, lexicon: Lexicon, strict: bool) -> Fitting | None:
    """None unless the fact accounts for every word that is not filler.

    Among the thousands of rows of a company's filings, a label with more words than were asked is usually another
    thing. In one page that the asker is looking at, which is not `strict`, it is usually the row that they shortened.
    """
    fact = stored.fact
    meeting = _Meeting(fact, lexicon)
    if not all(meeting.account_for(term) for term in terms) or not any(meeting.met.values()):
        return None
    if meeting.strays("label", strict) or meeting.strays("segment", strict):
        return None
    required = [term for term in terms if not term.optional]
    unasked = max(meeting.unasked("label"), meeting.unasked("segment"))
    column = meeting.unasked("column")
    if strict and (column >= 2 or (len(required) == 1 and _is_other_item(required[0], meeting, unasked + column))):
        return None
    cost = meeting.cost + unasked + 0.5 * column + min(0.08 * meeting.unasked("section"), 0.4)
    kind = Fit.PART if unasked >= 0.5 else Fit.ITEM if meeting.by_item else Fit.LABEL
    if not meeting.by_item and meeting.asked("label") + meeting.asked("segment") < 0.5 <= meeting.cost + 0.2:
        kind = Fit.CONTEXT
    met = frozenset(name for name in meeting.met if meeting.asked(name) >= 0.5)
    return Fitting(stored, cost, unasked + 0.5 * column, meeting.loose, kind, met)


def _is_other_item(term: Term, meeting: _Meeting, unasked: float) -> bool:
    """A bare line item is never answered by a row that only contains its name."""
    if not term.metric or meeting.by_item:
        return False
    item = meeting.fact.item
    named = meeting.asked("label") >= 0.5 and unasked < 0.5 and meeting.unasked("section") < 0.5
    return not named or (item is not None and metric_of(item) != term.metric)
