"""Write up sentences that were found: each word for word, with who said it and when."""

import re
from collections.abc import Sequence
from dataclasses import replace

from finance.language import HAN, Language
from finance.printing import show_date, show_period
from finance.sources import Kind, Source
from graph.quoting.phrasing import any_of, phrases
from graph.tasks import Action, Finding, Quote, Search, Task
from graph.writing.pieces import Line, Piece
from graph.writing.source_tables import exhibit_of
from graph.writing.wording import say
from review.claims import Claim, Stance
from storage.search.terms import terms

_HEADING = 4  # words
_INITIALS = 5  # letters, by which a segment may go
_WRAP = re.compile(r"(?<=[\u3400-\u9fff，。、；：（）“”]) +| +(?=[\u3400-\u9fff，。、；：（）“”])")
_LEAD_IN = re.compile(
    r"[①-⑳]|注\d*[：:]\s*"  # a note's number
    r"|([A-Z][\w ,&/()-]{2,110}?)(?:\. | [–—] |––|—)(?=(?:The \w+ in )?(?i:\1))"  # a heading that its sentence repeats
    r"|(?:\d\. )?(?:[A-Z][A-Z,&]{3,} )+(?:in millions |(?=The ))"  # a heading in capitals
    r"|\d{4} VERSUS \d{4} — "
)


def write_quotes(task: Task, findings: Sequence[Finding], language: Language) -> Piece:
    found = [quote for finding in findings for quote in finding.quotes]
    quotes = [quote for quote in found if quote.answers]
    exhibits = tuple(exhibit_of(finding.table, language) for finding in findings if finding.table)
    # A framework's question offers the summary its best quotation only.
    lines = tuple(
        replace(quotation(quote, language, task.title, task.action), weight=0 if place and task.title else task.weight)
        for place, quote in enumerate(quotes)
    )
    missing = tuple(finding.gap for finding in findings if finding.gap)
    if quotes or exhibits or missing or task.optional:
        return Piece(lines=lines, exhibits=exhibits, missing=missing)
    asked = task.title or next(need.query for need in task.needs if isinstance(need, Search))
    uncovered = say("nothing_on" if task.title else "unanswered", language, question=asked)
    return Piece(uncovered=uncovered, near=tuple(quote.evidence for quote in found))


def quotation(quote: Quote, language: Language, topic: str = "", action: Action | None = None) -> Line:
    who = described(quote.source, language)
    if quote.speaker:
        who = say("speaker", language, speaker=quote.speaker.partition(",")[0], source=who)
    if quote.row:
        who = say("in_row", language, source=who, row=quote.row)
    elif _places_it(quote):
        who = say("under", language, source=who, heading=quote.heading.rstrip(":"))
    label = say("label", language, topic=topic) if topic else ""
    text = label + say("quotation", language, who=who, words=tidied(quote.words))
    if action:
        text = say("with_action", language, text=text, action=say(action, language))
    return Line(Claim(text=text, stance=Stance.QUOTATION, evidence=(quote.evidence,)), label=label)


def tidied(words: str) -> str:
    """Without what the page's layout left in a sentence: a run-in heading, the gaps of wrapped Chinese, a lone mark."""
    while lead := _LEAD_IN.match(words):
        words = words[lead.end() :]
    if words.startswith("“") and words.count("“") > words.count("”"):
        words = words[1:]
    if words.endswith("”") and words.count("”") > words.count("“"):
        words = words[:-1]
    return (_WRAP.sub("", words) if HAN.search(words) else words).removesuffix(";")


def _places_it(quote: Quote) -> bool:
    """A short heading may be all that says which segment or region a sentence is about."""
    words = set(terms(quote.heading))
    initials = quote.heading.isupper() and len(quote.heading) <= _INITIALS
    of_a_part = initials or any_of((*phrases("by_segment"), *phrases("by_region"))).search(quote.heading)
    plain = quote.heading.replace(" ", "").isalpha() and quote.heading.isascii()
    return bool(of_a_part) and plain and len(words) <= _HEADING and words.isdisjoint(terms(quote.words))


def described(source: Source, language: Language) -> str:
    """As an analyst would cite it: whose it is, what it is, and its date."""
    identity = source.identity
    owner = identity.issuer or (identity.company.called(language) if identity.company else None)
    if identity.kind is Kind.TRANSCRIPT and identity.company:  # Its issuer only wrote the words down.
        owner = identity.company.called(language)
    name = source.name
    if owner and f"kind_{identity.kind}" in say.entries:
        period = show_period(identity.period, language, dates=False) if identity.period else ""
        name = " ".join(say(f"kind_{identity.kind}", language, owner=owner, period=period).split())
    return say("dated", language, who=name, day=show_date(identity.published, language)) if identity.published else name
