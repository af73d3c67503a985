"""What a figure in prose is a figure of: which line item, and for which part of the business."""

import re
from collections.abc import Iterator

from finance.facts import Aspect
from finance.quantities import RATES, Dimension
from finance.vocabulary import LineItem
from ingest.context import Context
from ingest.cues import QUALIFIERS, content_words, cue, says
from ingest.dating import said_in
from ingest.naming import name_in
from ingest.prose.figures import Figure
from ingest.prose.labels import Label, trimmed

_NAME = r"[A-Z][\w&]*(?: (?:and |& )?[A-Z\d][\w&]*)*"
# A capital that only opens the sentence, as in "Deferred revenue", makes no name.
_PARTS = (
    re.compile(rf"(?P<item>.+?) (?:from|in|for|at) (?:the |our )?(?P<name>{_NAME})(?: segment| business)?"),
    re.compile(rf"(?![A-Z][a-z]+ [a-z])(?P<name>{_NAME})(?: segment)? (?P<item>[a-z].+)"),
)


def subject_of(figure: Figure, label: Label, text: str, context: Context) -> tuple[LineItem | None, str | None]:
    """The line item, and the segment where the label names one."""
    if label.is_part or says("market", label.name) or says("narrowing", label.about):
        return None, None
    words = trimmed(label.name, "subject_lead")
    own, company = words, context.identity.company
    for name in (company.name, *company.short_names) if company else ():
        own = own.replace(name, " ")
    if item := _item(trimmed(own, "subject_lead"), figure, text, context):
        return item, None
    for found in filter(None, (pattern.fullmatch(words) for pattern in _PARTS)):
        item = _item(found["item"], figure, text, context)
        if item and company and found["name"].casefold() == company.name.split()[0].casefold():
            return item, None
        if item and item.divisible and content_words(found["name"], "whole", *QUALIFIERS):
            return item, found["name"]
    return None, None


def of_the_company(described: list[tuple[Figure, Label]], text: str) -> Iterator[tuple[Figure, Label]]:
    """Without the market's figures whose labels would pass for the company's: "行业收入9亿元，利润总额2亿元"."""
    is_market, since = says("statistics", text[: described[0][0].start] if described else ""), 0
    for figure, label in described:
        is_named = says("market", label.name)
        is_market = is_named or (is_market and not says("company_itself", text[since : figure.start]))
        since = figure.end
        if is_named or not is_market:
            yield figure, label


def business_named_in(sentence: str) -> str | None:
    """The part of the business in "In Gaming, revenue rose 4%"."""
    found = cue("within").match(sentence)
    name = said_in(found["name"]).rest if found else ""
    return name if found and name == found["name"] and content_words(name, "whole", "connective") else None


def topic_of(sentence: str, topic: str | None) -> str | None:
    """A speaker's "Now to Gaming." holds until the next turn. "Now to our segments." gives "": one not yet named."""
    found = cue("turning").match(sentence)
    if found is None:
        return topic
    # Some transcripts give a segment's name no capitals: "Next, the marine systems segment".
    name = re.match(_NAME, found["name"]) or re.match(r".+(?= segment$)", found["name"])
    if not name and says("segment", sentence):
        return ""
    name = name or (re.match(r"[a-z]+( [a-z]+){2}$", found["name"]) if topic else None)
    return (
        name[0] if name and content_words(said_in(name[0]).rest, "whole") and not says("forecast", sentence) else None
    )


def _item(words: str, figure: Figure, text: str, context: Context) -> LineItem | None:
    dimension, before = figure.quantity.unit.dimension, text[: figure.start]
    naming = name_in(context.vocabulary, words, percent=dimension in RATES)
    if naming is None or says("bound", before[-12:]):
        return None
    if naming.item.key == "employees" and not says("workforce", before):  # not "600 employees were affected"
        return None
    wanted = naming.item.dimension
    fits = dimension is wanted or (wanted, dimension) == (Dimension.PER_SHARE, Dimension.MONEY)
    is_change = figure.aspect is Aspect.CHANGE and dimension is (
        Dimension.POINTS if wanted in RATES else Dimension.PERCENT
    )
    return naming.item if fits or is_change else None
