"""Whether a source bears out a statement that has no figure.

Shared words prove nothing: they survive swapping subject and object, reversing a cause or dropping "may". So the
statement must have the source's words in the source's order, and may leave out only what cannot limit them.
"""

import re
from collections.abc import Iterator

from finance.period_text import find_periods
from finance.sentences import sentence_spans
from finance.sources import Source
from finance.units import half_width
from review.reading import Reading, read
from review.reading.tokens import blanked
from review.verifier.marks import KNOWLEDGE, phrases
from review.verifier.meaning import names
from storage.shelf import Shelf

_WORD = re.compile(r"[^\W\u3400-\u9fff]+|[\u3400-\u9fff]")
_HEADING = re.compile(r"\n(?![a-z])")  # its end: with no full stop, it runs into the sentence under it
_IDLE, _LIMITING = (phrases(KNOWLEDGE["restating"][kind]) for kind in ("idle", "limiting"))
_CAUSE = phrases(KNOWLEDGE["marks"]["cause"])
_ADDITION = re.compile(rf"[,;]\s*(?:{phrases(KNOWLEDGE['restating']['adding']).pattern}|{_CAUSE.pattern})|;", re.I)


def restated_in(statement: str, passage: str, source: Source, shelf: Shelf) -> str | None:
    """The sentence that says it, alone or before some addition."""
    wanted = _words(statement, source, shelf)
    return next(
        (whole for whole, part in _assertions(passage) if wanted and _words(part, source, shelf) == wanted), None
    )


def gives_cause(cause: str, of: str, passage: str, source: Source, shelf: Shelf) -> bool:
    """Whether a sentence gives that cause, and gives it for what the words `of` speak of."""
    wanted, mine = _words(cause, source, shelf), read(of, shelf)
    for _, part in _assertions(passage):
        if (link := _CAUSE.search(part)) and _words(part[link.end() :], source, shelf) == wanted:
            its = read(part[: link.start()], shelf)
            if its.metrics and _topics(its) <= _topics(mine) and not _LIMITING.search(its.text):
                return True
    return False


def _topics(reading: Reading) -> set[object]:
    words = (word.text.lower() for word in reading.words)
    return {*(metric.key for metric in reading.metrics), *words, *(period.year for period in reading.periods)}


def _assertions(passage: str) -> Iterator[tuple[str, str]]:
    """Each sentence, with every beginning of it that it commits to."""
    for start, end in sentence_spans(passage):
        sentence = passage[start:end]
        plain = half_width(sentence)
        cuts = [found.start() for found in _ADDITION.finditer(plain) if not _LIMITING.search(plain, found.start())]
        starts = [found.end() for found in _HEADING.finditer(sentence) if not _LIMITING.search(plain, 0, found.end())]
        yield from ((sentence[left:], sentence[left:cut]) for left in (0, *starts) for cut in (len(sentence), *cuts))


def _words(text: str, source: Source, shelf: Shelf) -> list[str]:
    """Without what goes unsaid in that source: its own company and its own period."""
    company, period = source.identity.company, source.identity.period
    own = [one for one in shelf.companies.find(text) if company and company.id in [it.id for it in one.candidates]]
    spans = [(one.start, one.end) for one in own]
    for mention in find_periods(text):
        if period and mention.year and not mention.until and names(mention, period):
            lead = re.search(r"(?:\b(?:in|during|for) |在)?$", text[: mention.start], re.I)
            spans.append((lead.start() if lead else mention.start, mention.end))
    return _WORD.findall(_IDLE.sub(" ", half_width(blanked(text, *spans))).lower())
