"""Lay the terms of a question beside the words of one fact, and keep count of which have met."""

from collections.abc import Sequence
from itertools import pairwise

from finance.facts import Fact, Form
from review.figures.terms import Term
from review.figures.wordings import Wording, wording_of
from review.reading.lexicon import Lexicon, metric_of

_NEAR = ("label", "segment", "section", "column")
_AROUND = ("title", "quote")

# What a term costs, where a word that one side has and the other lacks costs about 1.
_AWAY = 0.03  # met near the figure, but not in its label
UNSAID = 0.06  # filler that the fact lacks
_STAND_IN = 0.2  # met by the item that means the same where a company does not print the one asked for
_TELLING = 0.25  # "total" or "net", and the fact lacks it
_LOOSE = 0.35  # met only in the title or the sentence


class Meeting:
    """`strict` is for a company's filings, and not for one page that the asker is looking at."""

    def __init__(self, terms: Sequence[Term], fact: Fact, lexicon: Lexicon, strict: bool) -> None:
        self.terms, self.fact, self.lexicon, self.strict = terms, fact, lexicon, strict
        self.required = [term for term in terms if not term.optional]
        texts = {name: getattr(fact, name) or "" for name in (*_NEAR, "title")}
        texts["quote"] = _statement_of(fact) if fact.form is Form.PROSE else ""
        texts["author"] = fact.forecast.author if fact.forecast else ""
        self.wordings = {name: wording_of(text, lexicon, name in _NEAR) for name, text in texts.items()}
        self.met: dict[str, set[int]] = {name: set() for name in texts}
        self.cost = 0.0
        self.named: set[int] = set()  # the tokens of the label that were asked for, and not just excused
        self.loose: list[Term] = []  # those required that are met only in the title or the sentence
        self.by_item = False  # a term names the fact's line item
        self.untotalled = False  # a total was asked for, and the fact is not called one
        self.in_passing = False  # a term is only in the sentence around the figure

    def accounts_for_all(self) -> bool:
        return all(map(self._account_for, self.terms)) and any(self.met.values())

    def _account_for(self, term: Term) -> bool:
        by_item = self._is_item(term)
        near = self._meet(term, _NEAR) or by_item or self._meet(term, ["author"])
        self.untotalled |= term.total and not near
        if not near and not self._meet(term, (*_NEAR, *_AROUND)):
            self.cost += _TELLING if term.telling else UNSAID
            return term.optional
        if not near:
            self.in_passing |= not term.optional and not self._found(term, self.wordings["title"])
            self.loose += [term] * (not term.optional)
            self.cost += _TELLING if term.telling else UNSAID if term.optional else _LOOSE
        elif not by_item and not self._found(term, self.wordings["label"]):
            self.cost += _AWAY
        return True

    def excuse(self, term: Term) -> None:
        """Its words count for nothing wherever the fact has them."""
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

    def is_spelt(self) -> bool:
        """Whether the label has the very words."""
        return all(stem in self.wordings["label"].places for term in self.required for stem in term.stems)

    def is_modified(self, term: Term) -> bool:
        """Whether the sentence only ever has the term after a word that was not asked: "licensing revenue"."""
        wording = self.wordings["quote"]
        # On one page the rows are read leniently, and a sentence must not displace them.
        met = self.met["quote"].union(*(self._found(asked, wording) for asked in self.required if self.strict))
        for place in self._found(term, wording):
            while place - 1 in met and place in wording.bound:
                place -= 1
            if place not in wording.bound or wording.weights[place - 1] < 1:
                return False
        return bool(self._found(term, wording))

    def _is_item(self, term: Term) -> bool:
        item = self.lexicon.item(term.metric)
        if item is None or self.fact.item is None or self.fact.item not in self.lexicon.stand_ins(item.key):
            return False
        self.cost += _STAND_IN * self.lexicon.stand_ins(item.key).index(self.fact.item)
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


def _statement_of(fact: Fact) -> str:
    """What follows a Chinese semicolon has a subject of its own."""
    parts = [part for part in fact.quote.split("；") if fact.quantity.as_printed in part]
    return parts[0] if len(parts) == 1 else fact.quote


def _covered(stems: Sequence[str], held: list[bool]) -> bool:
    """Every English word, or every Chinese character by one of the two pairs that it is in."""
    if not stems or stems[0].isascii() or len(stems) < 3:
        return bool(held) and all(held)
    return held[0] and held[-1] and all(one or other for one, other in pairwise(held))
