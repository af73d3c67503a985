"""Choose a company's industry framework from the rows and words of its filings."""

import math
import re
from collections.abc import Mapping
from decimal import Decimal

from finance.labels import in_simplified
from finance.sources import RESULTS
from graph.frameworks.schema import Framework
from graph.frameworks.subject import Subject
from query import Query, find
from query.figures import Figure

_SPENT = 5  # times its revenue: the loss of a company that has hardly begun to sell
_SHORT_WORD = 4  # letters
_FITS = 0.85
_SAMPLED = 400  # passages
_RECOGNISED = 0.06  # uses of an industry's own words, for each passage
_OWN_LINES = 4  # of an industry's lines, which are enough with none of its words
_IN_PASSING = 8  # uses; a short filing reaches that rate by naming one supplier


def industry_of(subject: Subject, frameworks: Mapping[str, Framework]) -> Framework | None:
    """The framework whose lines the company's tables have, and whose words its prose uses, the most."""
    starting = next((one for one in frameworks.values() if one.no_sales), None)
    if starting and _has_no_sales(subject):
        return starting
    filings = subject.sources(RESULTS, "latest", subject.company, subject.period)[:2]
    passages = [stored.passage for source in filings for stored in subject.shelf.passages(source.fingerprint)]
    sample = [passage.text for passage in passages[:: max(1, len(passages) // _SAMPLED)]]
    text = _spaced(" ".join(sample))
    rows = (row.partition("|")[0] for one in passages if one.is_table for row in one.text.split("\n") if "|" in row)
    labels = _spaced(" | ".join(set(rows)))

    def fit(framework: Framework) -> float:
        uses = sum(text.count(_stem(word)) for word in framework.recognised_by)
        by_words = uses / max(_IN_PASSING, _RECOGNISED * len(sample))
        by_lines = sum(_stem(line) in labels for line in framework.lines) / _OWN_LINES
        # A supplier or an investor uses an industry's words, and has none of its lines.
        trust = 0.8 if by_lines else 0.6 if framework.lines else 1
        return min(math.sqrt(by_words), 1.6) * trust + by_lines

    best = max(frameworks.values(), key=fit)
    return best if fit(best) > _FITS else None


def _spaced(text: str) -> str:
    """In lower case, with one space on each side of every English word."""
    return " " + " ".join(re.sub("[a-z0-9]+", r" \g<0> ", in_simplified(text.lower())).split()) + " "


def _stem(phrase: str) -> str:
    """What to look for in spaced text: the start of a word, or a whole short one, so "REIT" is not in "reiterate"."""
    if not phrase.isascii():
        return _spaced(phrase).strip()
    return _spaced(phrase) if len(phrase.strip()) <= _SHORT_WORD else _spaced(phrase).rstrip()


def _has_no_sales(subject: Subject) -> bool:
    """Whether its loss dwarfs its revenue, and also the receivables and stock that a collapsed trade would leave."""

    def amount(key: str) -> Decimal:
        found = find(Query(company=subject.company, metric=key, period=subject.period), subject.shelf, "en")
        return found.quantity.value if isinstance(found, Figure) else Decimal(0)

    loss = -amount("net_income")
    return all(amount(key) * _SPENT < loss for key in ("revenue", "interest_income", "receivables", "inventory"))
