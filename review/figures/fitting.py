"""How well one fact accounts for the words of a question, and the question for the words of the fact."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from finance.facts import Fact, Form, Scope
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
    in_name: bool  # every word is in its label or segment, or names its line item

    @property
    def fact(self) -> Fact:
        return self.stored.fact


class _Meeting:
    """The tokens of a fact that a question's terms have met so far."""

    def __init__(self, fact: Fact, lexicon: Lexicon) -> None:
        self.fact, self.lexicon = fact, lexicon
        texts = {name: getattr(fact, name) or "" for name in (*_NEAR, "title")}
        texts["quote"] = _statement_of(fact) if fact.form is Form.PROSE else ""
        texts["author"] = fact.forecast.author if fact.forecast else ""
        self.wordings = {name: wording_of(text, lexicon, name in _NEAR) for name, text in texts.items()}
        self.met: dict[str, set[int]] = {name: set() for name in texts}
        self.cost, self.loose = 0.0, 0
        self.named: set[int] = set()  # the tokens of the label that were asked for, and not just excused
        self.afar: list[Term] = []  # those that are met only in the title or the sentence
        self.by_item = False  # a term names the fact's line item
        self.untotalled = False  # a total was asked for, and the fact is not called one
        self.in_passing = False  # a term is only in the sentence around the figure

    def account_for(self, term: Term) -> bool:
        by_item = self._is_item(term)
        near = self._meet(term, _NEAR) or by_item or self._meet(term, ["author"])
        self.untotalled |= term.total and not near
        if not near and not self._meet(term, (*_NEAR, *_AROUND)):
            self.cost += _UNTOTALLED if term.telling else _UNSAID
            return term.optional
        if not near:
            self.in_passing |= not term.optional and not self._found(term, self.wordings["title"])
            self.loose += not term.optional
            self.afar.append(term)
            self.cost += _UNTOTALLED if term.telling else _UNSAID if term.optional else _LOOSE
        elif not by_item and not self._found(term, self.wordings["label"]):
            self.cost += _AWAY
        return True

    def excuse(self, term: Term) -> None:
        self.named = set(self.met["label"])
        for name, wording in self.wordings.items():
            self.met[name] |= self._found(term, wording)

    def is_in_name(self, term: Term) -> bool:
        if term.metric and self.fact.item and metric_of(self.fact.item) == term.metric:
            return True
        names = (self.wordings["label"], self.wordings["segment"])
        return any(self._named(term, name) or all(stem in name.places for stem in term.stems) for name in names)

    def is_named(self, term: Term) -> bool:
        """Whether the label has a metric by one of its names, and not just the words of one."""
        return not term.metric or bool(self._named(term, self.wordings["label"]))

    def is_spelt(self, terms: Sequence[Term]) -> bool:
        """Whether the label has the very words."""
        return all(stem in self.wordings["label"].places for term in terms for stem in term.stems)

    def is_modified(self, term: Term, terms: Sequence[Term]) -> bool:
        """Whether the sentence only ever has the term after a word that was not asked: "licensing revenue"."""
        wording = self.wordings["quote"]
        met = self.met["quote"].union(*(self._found(asked, wording) for asked in terms))
        for place in self._found(term, wording):
            while place - 1 in met and place in wording.bound:
                place -= 1
            if place not in wording.bound or wording.weights[place - 1] < 1:
                return False
        return bool(self._found(term, wording))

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

    def turns(self, field: str) -> bool:
        return bool(self.wordings[field].turning - self.met[field])

    def strays(self, field: str, strict: bool) -> bool:
        """Whether the words of a fact's name that were not asked for make it something else."""
        wording, unasked, asked = self.wordings[field], self.unasked(field), self.asked(field)
        if unasked < 0.5:
            return False
        if not strict:
            return not asked or unasked > 2 * asked + 2 or (self.turns(field) and "other" in wording.marks)
        most = 3 * asked + 2 if field == "segment" or self.fact.label == self.fact.segment else asked
        # A segment or a row is often called by the first thing in its name, but "Cloud and other" is more than cloud.
        leads = 0 in self.met[field] and "other" not in wording.marks
        return unasked > most + 0.2 or (wording.joins and not leads) or self.turns(field)


def _statement_of(fact: Fact) -> str:
    """What follows a Chinese semicolon has a subject of its own."""
    parts = [part for part in fact.quote.split("；") if fact.quantity.as_printed in part]
    return parts[0] if len(parts) == 1 else fact.quote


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


def fit(terms: Sequence[Term], stored: StoredFact, lexicon: Lexicon, own_name: Term | None) -> Fitting | None:
    """None unless the fact accounts for every word that is not filler. `own_name` is the company's, if there is one.

    Among the thousands of rows of a company's filings, a label with more words than were asked is usually another
    thing. On one page with no company, which the asker is looking at, it is usually the row that they shortened.
    """
    meeting = _Meeting(stored.fact, lexicon)
    if not all(meeting.account_for(term) for term in terms) or not any(meeting.met.values()):
        return None
    met = frozenset(name for name in meeting.met if meeting.asked(name) >= 0.5)
    if own_name:
        meeting.excuse(own_name)
        if "segment" not in met and meeting.unasked("segment") >= 0.2:
            return None
    required = [term for term in terms if not term.optional]
    in_prose = stored.fact.form is Form.PROSE and not meeting.by_item
    strict = bool(own_name)
    unasked = _unasked_in_prose(required, meeting, strict) if in_prose else _unasked_in_row(meeting, strict)
    bare = len(required) == 1 and (strict or required[0].text.lower().startswith("total "))
    if unasked is None or (bare and _is_other_item(required[0], meeting, unasked)):
        return None
    if own_name and (meeting.loose == len(required) or _is_wider(required, meeting)):
        return None
    if own_name and (
        _splits_a_name(required, meeting)
        or _is_no_payment(terms, meeting)
        or _is_tax_effect(required, meeting, unasked)
    ):
        return None
    literal = [meeting.is_in_name(term) for term in required]
    if stored.fact.item and not meeting.by_item and required[-1].metric and not literal[-1]:
        return None  # It is another line item, whatever its surroundings mention.
    kind = Fit.PART if unasked >= 0.4 else Fit.ITEM if meeting.by_item else Fit.LABEL
    if not meeting.by_item and required and not met & {"label", "segment"}:
        kind = Fit.CONTEXT
    cost = (
        meeting.cost
        + unasked
        + min(0.08 * meeting.unasked("section"), 0.16 if stored.fact.statement and meeting.by_item else 0.4)
    )
    cost += 2 * _UNSAID * (in_prose and not all(map(meeting.is_named, required)))
    cost += _UNSAID * (meeting.by_item and not own_name and not meeting.is_spelt(required))
    return Fitting(stored, cost, unasked, meeting.loose, kind, met, all(literal))


def _unasked_in_row(meeting: _Meeting, strict: bool) -> float | None:
    fact = meeting.fact
    if meeting.strays("label", strict) or meeting.strays("segment", strict):
        return None
    if strict and not meeting.by_item and not fact.statement and meeting.turns("section"):
        return None
    # People shorten the names of segments more freely than those of lines.
    label = 0 if fact.label == fact.segment else meeting.unasked("label")
    column = meeting.unasked("column")
    if meeting.by_item:  # The column was weighed when the item was given.
        column = 0 if fact.statement else min(column, 0.9)
    if (strict and column >= 2) or (meeting.untotalled and label >= 0.5 and not _leads(meeting)):
        return None
    return max(label, min(0.5 * meeting.unasked("segment"), 0.6)) + 0.5 * column


def _leads(meeting: _Meeting) -> bool:
    """Whether the label opens with what was asked, so that "total" need not be looked for in another row."""
    return 0 in meeting.met["label"] and not meeting.by_item


def _unasked_in_prose(required: Sequence[Term], meeting: _Meeting, strict: bool) -> float | None:
    """The words before a figure include verbs and asides, so the more that was asked, the more of them may be left."""
    label = meeting.wordings["label"]
    asked, unasked = meeting.asked("label"), label.unasked(meeting.met["label"] | label.filler)
    if asked < 0.5 or unasked > (
        2 * asked + 1 if len(required) > 1 or (asked >= 2 and not required[0].metric) else 0.4
    ):
        return None
    if label.turning - meeting.met["label"] - label.filler or meeting.strays("segment", strict=True):
        return None
    if strict and _is_of_a_part(meeting):
        return None
    head = next((term for term in reversed(required) if term.metric), None)
    beside = (
        required if strict else ()
    )  # On one page the rows are read leniently, and a sentence must not displace them.
    return None if head and meeting.is_modified(head, beside) else min(0.15 * unasked, 0.6)


def _is_of_a_part(meeting: _Meeting) -> bool:
    """ "Halden Asia Vessel Days" are not all vessel days, nor is what was paid "in connection with" one deal all."""
    label, met = meeting.wordings["label"], meeting.met["label"]
    left = {place for place, weight in enumerate(label.weights) if weight >= 1} - met - label.filler
    in_longer_name = any(name & meeting.named and name & left - {0} for name in label.names)
    return in_longer_name or bool(label.confined and not label.confined & met)


def _splits_a_name(required: Sequence[Term], meeting: _Meeting) -> bool:
    """ "Equity Markets" is not the row "Equity" of a table whose title speaks of markets."""
    names = (pair for pair in pairwise(required) if all(term.text.istitle() for term in pair))
    return any(meeting.is_in_name(one) and other in meeting.afar for one, other in names)


def _is_no_payment(terms: Sequence[Term], meeting: _Meeting) -> bool:
    """What was paid for licences is neither their balance nor the "value of the licences"."""
    if meeting.by_item or not any("paying" in wording_of(term.text, meeting.lexicon).marks for term in terms):
        return False
    says_paid = any(meeting.wordings[field].marks & {"paying", "spending"} for field in ("label", "quote"))
    return not says_paid and (meeting.fact.form is Form.PROSE or meeting.fact.period.instant)


def _is_tax_effect(required: Sequence[Term], meeting: _Meeting, unasked: float) -> bool:
    """A note on income taxes names a gain or a charge, and prints the tax on it."""
    in_tax_note = "#income_tax" in meeting.wordings["title"].places and meeting.fact.form is Form.TABLE
    return in_tax_note and unasked >= 0.5 and not any("tax" in term.stems for term in required)


def _is_wider(required: Sequence[Term], meeting: _Meeting) -> bool:
    """A total does not become a product's because its heading or its sentence mentions the product."""
    item = meeting.lexicon.item(meeting.fact.item)
    is_total = meeting.by_item and meeting.fact.scope is not Scope.SEGMENT and item and item.statement
    names_metric = meeting.by_item or any(term.metric and meeting.is_in_name(term) for term in required)
    return bool(is_total and meeting.loose) or (names_metric and meeting.in_passing)


def _is_other_item(term: Term, meeting: _Meeting, unasked: float) -> bool:
    """A bare line item is never answered by a row that only contains its name."""
    if not term.metric or meeting.by_item:
        return False
    item = None if meeting.fact.statement and meeting.is_spelt([term]) else meeting.fact.item  # "Interest expense, net"
    named = meeting.asked("label") >= 0.5 and unasked < 0.5 and meeting.unasked("section") < 0.5
    return not named or (item is not None and metric_of(item) != term.metric)
