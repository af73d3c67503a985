"""What a figure is called. The name is the fact's, never the question's, so that a near miss shows."""

import re

from finance.facts import Fact, Measure
from finance.period_text import find_periods
from review.figures.fitting import Fitting
from review.figures.inquiry import Inquiry
from review.figures.wants import Want
from review.figures.wordings import wording_of
from review.reading.reader import without

_MARKS = re.compile(r"\(\w\)|[®™]")  # footnotes and trade marks


def name_of(fitting: Fitting, want: Want, inquiry: Inquiry) -> str:
    fact, lexicon = fitting.fact, inquiry.lexicon
    item = lexicon.item(fact.item)
    required = [term for term in inquiry.terms(want) if not term.optional]
    if want.company and item and required and required[-1].metric and (fact.segment or len(required) == 1):
        return inquiry.qualified(_joined([fact.segment or "", item.names[inquiry.language]]), want)
    heading = fact.section.rpartition(" > ")[2] if "section" in fitting.met else ""
    column = without(fact.column, find_periods(fact.column)) if "column" in fitting.met else ""
    name = _joined([fact.segment or "", heading, _undated(fact), column])
    # What was met only in the title or the sentence is still part of the meaning.
    wording = wording_of(name, lexicon)
    unsaid = [
        term.text
        for term in required
        if wording.places.keys().isdisjoint((f"#{term.metric}", *term.concepts, *term.stems))
    ]
    name = _joined([name, *unsaid]) if fitting.loose or fact.segment else name
    measure = Measure.STATUTORY if want.measure in wording.marks else want.measure
    return inquiry.qualified(name, want.model_copy(update={"measure": measure}))


def _undated(fact: Fact) -> str:
    """The label without the figure's own year, which is printed beside it."""
    own = [mention for mention in find_periods(fact.label) if mention.year == fact.period.fiscal_year]
    return without(fact.label, own) if own and own[0].start == 0 and own[0].end < len(fact.label) else fact.label


def _joined(parts: list[str]) -> str:
    tidy = list(dict.fromkeys(" ".join(_MARKS.sub("", part).split()).strip(" :：,") for part in parts))
    kept = [one for one in tidy if not any(len(one) < len(other) and one.lower() in other.lower() for other in tidy)]
    name = ""
    for part in filter(None, kept):
        name += " " * bool(name and (name[-1].isascii() or part[0].isascii())) + part
    return name
