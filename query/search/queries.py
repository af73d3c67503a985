"""What a question is about: whose sources, of when, which line items, and in what words."""

import re
from dataclasses import dataclass

from finance.companies import Company
from finance.facts import Statement
from finance.language import HAN, Language
from finance.periods import PeriodMention
from finance.sources import Kind
from storage.search.terms import terms

OWN_WORD = 1.0
"""The weight of a term that names what the question is about."""
THE_COMPANY = {"en": "the company", "zh": "公司"}

_NAME = re.compile(r"[\w .]+")  # before the speaker's title
_OUR = re.compile(r"\b[Oo]ur\b")


@dataclass(frozen=True, slots=True)
class PassageQuery:
    subject: str  # the question without its instructions, and with "the company" for a name that pages leave out
    topic: str  # and without its companies, periods and kinds of source
    language: Language
    translation: str  # its line items and topics in the other language
    terms: dict[str, float]
    companies: tuple[Company, ...]
    strangers: tuple[str, ...]  # names of companies that have no source
    periods: tuple[PeriodMention, ...]
    kinds: frozenset[Kind]
    statements: frozenset[Statement]
    items: frozenset[str]
    labels: tuple[str, ...]  # its own words for those
    words: tuple[str, ...]  # those that name none of the above
    adjusted: bool
    by_segment: bool
    wants_words: bool  # it asks why or which, where a statement gives only how much
    boilerplate: frozenset[str]  # how routine passages open, other than any that it asks about

    def names_speaker(self, speaker: str | None) -> bool:
        name = _NAME.match(speaker or "")
        return any(self.terms.get(term) == OWN_WORD for term in terms(name[0] if name else ""))

    def names_issuer(self, issuer: str | None) -> bool:
        """Issuers go by the start of their names: "Fernhollow" for Fernhollow Securities."""
        start = terms(issuer or "")[: 3 if HAN.match(issuer or "") else 1]
        return bool(start) and all(self.terms.get(term) == OWN_WORD for term in start)

    def impersonal(self, text: str) -> str:
        """Replace "we" and the company's names with "the company", as in the subject, so that the reranker matches
        them."""
        names = {name for company in self.companies for name in (company.name, *company.short_names)}
        aliases = "|".join(map(re.escape, [*sorted(names, key=len, reverse=True), "We", "we"]))
        text = re.sub(rf"(?<![A-Za-z])(?:{aliases})(?![A-Za-z])", THE_COMPANY["zh" if HAN.search(text) else "en"], text)
        return _OUR.sub("the company's", text)
