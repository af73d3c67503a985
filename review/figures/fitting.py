"""How well one fact accounts for the words of a question, and the question for the words of the fact.

Among the thousands of rows of a company's filings, a label with more words than were asked is usually another thing.
On one page with no company, which the asker is looking at, it is usually the row that they shortened.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from finance.facts import Fact, Form
from finance.sources import StoredFact
from review.claims import Fit
from review.figures.meeting import UNSAID, Meeting
from review.figures.near_misses import is_near_miss
from review.figures.terms import Term
from review.reading.lexicon import Lexicon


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


def fit(terms: Sequence[Term], stored: StoredFact, lexicon: Lexicon, own_name: Term | None) -> Fitting | None:
    """None unless the fact accounts for every word that is not filler. `own_name` is the company's, if there is one."""
    meeting = Meeting(terms, stored.fact, lexicon, strict=bool(own_name))
    if not meeting.accounts_for_all():
        return None
    met = frozenset(name for name in meeting.met if meeting.asked(name) >= 0.5)
    if own_name:
        meeting.excuse(own_name)
        if "segment" not in met and meeting.unasked("segment") >= 0.2:
            return None
    in_prose = stored.fact.form is Form.PROSE and not meeting.by_item
    unasked = _unasked_in_prose(meeting) if in_prose else _unasked_in_row(meeting)
    if unasked is None or is_near_miss(meeting, unasked):
        return None
    cost = meeting.cost + unasked + _lesser_costs(meeting, in_prose)
    in_name = all(map(meeting.is_in_name, meeting.required))
    return Fitting(stored, cost, unasked, len(meeting.loose), _kind(meeting, unasked, met), met, in_name)


def _kind(meeting: Meeting, unasked: float, met: frozenset[str]) -> Fit:
    if not meeting.by_item and meeting.required and not met & {"label", "segment"}:
        return Fit.CONTEXT
    return Fit.PART if unasked >= 0.4 else Fit.ITEM if meeting.by_item else Fit.LABEL


def _lesser_costs(meeting: Meeting, in_prose: bool) -> float:
    """These decide between facts that fit about equally: a plainer heading, and the asker's very words."""
    heading = min(0.08 * meeting.unasked("section"), 0.16 if meeting.fact.statement and meeting.by_item else 0.4)
    scattered = in_prose and not all(map(meeting.is_named, meeting.required))
    reworded = meeting.by_item and not meeting.strict and not meeting.is_spelt()
    # "Charter" is sooner "Charter-based revenue" than "Navy charter-based revenue".
    prefixed = meeting.strict and meeting.unasked("segment") >= 0.5 and 0 not in meeting.met["segment"]
    return heading + UNSAID * (4 * prefixed + 2 * scattered + reworded)


def _unasked_in_row(meeting: Meeting) -> float | None:
    fact, strict = meeting.fact, meeting.strict
    if _strays(meeting, "label", strict) or _strays(meeting, "segment", strict):
        return None
    if strict and not meeting.by_item and not fact.statement and meeting.turns("section"):
        return None
    # People shorten the names of segments more freely than those of lines.
    label = 0 if fact.label == fact.segment else meeting.unasked("label")
    column = meeting.unasked("column")
    if meeting.by_item:  # The column was weighed when the item was given.
        column = 0 if fact.statement else min(column, 0.9)
    # A total is in another row, unless this label opens with what was asked.
    leads = 0 in meeting.met["label"] and not meeting.by_item
    if (strict and column >= 2) or (meeting.untotalled and label >= 0.5 and not leads):
        return None
    return max(label, min(0.5 * meeting.unasked("segment"), 0.6)) + 0.5 * column


def _unasked_in_prose(meeting: Meeting) -> float | None:
    """The words before a figure include verbs and asides, so the more that was asked, the more of them may be left."""
    label, required = meeting.wordings["label"], meeting.required
    asked, unasked = meeting.asked("label"), label.unasked(meeting.met["label"] | label.filler)
    specific = len(required) > 1 or (asked >= 2 and not all(term.metric for term in required))
    if asked < 0.5 or unasked > (2 * asked + 1 if specific else 0.4):
        return None
    if label.turning - meeting.met["label"] - label.filler or _strays(meeting, "segment", strict=True):
        return None
    head = next((term for term in reversed(required) if term.metric), None)
    return None if head and meeting.is_modified(head) else min(0.15 * unasked, 0.6)


def _strays(meeting: Meeting, field: str, strict: bool) -> bool:
    """Whether the words of a fact's name that were not asked for make it something else."""
    wording, unasked, asked = meeting.wordings[field], meeting.unasked(field), meeting.asked(field)
    if unasked < 0.5:
        return False
    if not strict:
        return not asked or unasked > 2 * asked + 2 or (meeting.turns(field) and "other" in wording.marks)
    most = 3 * asked + 2 if field == "segment" or meeting.fact.label == meeting.fact.segment else asked
    # A segment or a row is often called by the first thing in its name, but "Cloud and other" is more than cloud.
    leads = 0 in meeting.met[field] and "other" not in wording.marks
    return unasked > most + 0.2 or ("and" in wording.marks and not leads) or meeting.turns(field)
