"""Choose the few sentences of a source that are worth quoting."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from finance.language import HAN
from finance.sentences import sentence_spans
from finance.sources import StoredPassage
from graph.frameworks.filings import names_for
from graph.quoting.phrasing import any_of, phrases
from graph.search import ANSWERS, relevance, search
from graph.tasks import Quote, Scan, Search
from review.claims import Evidence
from review.reading import read
from storage.search.terms import terms
from storage.shelf import Shelf

_PASSAGES = 5  # whose sentences are weighed for a question
_WEIGHED = 12  # sentences; each costs a pass of the encoder
_SHORTEST, _LONGEST = 40, 650  # a quotation's length, with a Chinese character as three letters
_LATER_SOURCE = 2.5  # the merit that a sentence loses for each source before its own
_FEW = 2  # a scan that asks for more than this wants breadth
_ALSO_RAN = 5  # a sentence this far behind the best only happens to have the words
_WEAKER = 0.15  # a sentence this far behind the best answer is about the subject, and no answer
_ALIKE = 0.6  # the share of its words that a sentence has in common with one that it repeats


@dataclass(frozen=True, slots=True)
class _Sentence:
    stored: StoredPassage
    start: int
    end: int

    @property
    def text(self) -> str:
        return " ".join(self.stored.passage.text[self.start : self.end].split())

    @property
    def remark(self) -> str:
        """The last cell of a table's row, where that is a sentence, as in a mainland filing's 变动原因."""
        _, bar, cell = self.text.rpartition("|")
        worded = cell.endswith((".", "。")) or any_of(phrases("causes")).search(cell)
        return cell.strip() if self.stored.passage.is_table and bar and worded else ""

    def quote(self) -> Quote:
        source, passage = self.stored.source, self.stored.passage
        evidence = Evidence.at(source, passage.place, self.text)
        if self.remark:
            return Quote(source, evidence, self.remark, row=self.text.partition("|")[0].strip())
        return Quote(source, evidence, self.text, passage.speaker)


def answers(need: Search, shelf: Shelf) -> tuple[Quote, ...]:
    """The sentences that answer a question, best first, or none."""
    sources = [source for fingerprint in need.sources if (source := shelf.source(fingerprint))]
    within = shelf.narrowed(names=tuple(source.name for source in sources)) if sources else shelf
    hits = [
        hit
        for hit in search(need.query, within, _PASSAGES)
        if hit.score >= ANSWERS and (not need.sources or hit.passage.source.fingerprint in need.sources)
    ]
    asked, why = set(terms(need.query)), any_of(phrases("why"), whole=True).search(need.query)
    boilerplate = any_of(phrases("boilerplate"))
    # The reason for one figure's move reads much like the reason for another's, so it has to name the figure.
    metrics = read(need.query, shelf).metrics if why else ()
    names = tuple(name for one in metrics for name in (need.query[one.start : one.end], *names_for(one.key, shelf)))
    candidates = [
        (hit.score, sentence)
        for hit in hits
        for sentence in _sentences(hit.passage)
        if not boilerplate.search(sentence.text) and (not names or any_of(names).search(sentence.text))
    ]
    candidates.sort(key=lambda pair: -pair[0] - len(asked & set(terms(pair[1].text))))
    candidates = candidates[:_WEIGHED]
    scores = relevance(need.query, [sentence.text for _, sentence in candidates], shelf) if candidates else []
    merits = [
        ((score + passage_score) / 2, sentence)
        for score, (passage_score, sentence) in zip(scores, candidates, strict=True)
        if score >= ANSWERS
    ]
    merits.sort(key=lambda pair: -pair[0])
    best = (sentence for merit, sentence in merits if merit >= merits[0][0] - _WEAKER)
    return _distinct(map(_with_its_cause, best) if why else best, need.most)


def _with_its_cause(sentence: _Sentence) -> _Sentence:
    """A filing states a move, and gives the reason in the sentence after."""
    text, causes = sentence.stored.passage.text, any_of(phrases("causes"))
    start, end = next((span for span in sentence_spans(text) if span[0] >= sentence.end), (0, 0))
    joins = (
        causes.search(text, start, end) and not causes.search(sentence.text) and not sentence.stored.passage.is_table
    )
    return replace(sentence, end=end) if joins else sentence


def mentions(scan: Scan, shelf: Shelf) -> tuple[Quote, ...]:
    """The sentences that fit a scan, best first. Among equals, the earlier source and the earlier page."""
    about, cues, prefer = any_of(scan.about), any_of(scan.cues), any_of(scan.prefer)
    unless = any_of((*scan.unless, *phrases("boilerplate")))
    found: list[tuple[float, _Sentence]] = []
    for rank, fingerprint in enumerate(scan.sources):
        for stored in _having(scan.about, shelf.passages(fingerprint)):
            for sentence in () if unless.search(stored.passage.heading) else _sentences(stored):
                text = sentence.text
                topic = about.search(text)
                if topic and (not scan.cues or cues.search(text)) and _is_prose(sentence) and not unless.search(text):
                    found.append((_merit(sentence, topic.start(), prefer) - _LATER_SOURCE * rank, sentence))
    found.sort(key=lambda pair: -pair[0])
    return _distinct(
        (sentence for merit, sentence in found if merit >= found[0][0] - _ALSO_RAN or scan.most > _FEW), scan.most
    )


def _merit(sentence: _Sentence, topic_at: int, prefer: re.Pattern[str]) -> float:
    text = sentence.text
    preferred = len({match.lower() for match in prefer.findall(text)})
    in_its_place = bool(prefer.search(sentence.stored.passage.heading))
    leading = _length(text[:topic_at]) < _SHORTEST  # The topic is what it is about.
    whole = not text[0].islower() and text.rstrip('”’")）').endswith((".", "。", "!", "！"))
    return 2 * preferred + 4 * in_its_place + 3 * leading + 4 * whole


def _having(about: Iterable[str], passages: Iterable[StoredPassage]) -> Iterator[StoredPassage]:
    """A cheap first sieve: a pattern that ignores case is slow over a whole filing."""
    words = {max(phrase.lower().replace("-", " ").split(), key=len) for phrase in about if phrase.strip(" -")}
    for stored in passages:
        text = stored.passage.text.lower()
        if any(word in text for word in words):
            yield stored


def _sentences(stored: StoredPassage) -> Iterator[_Sentence]:
    """Those of a quotable length. One that leans on the sentence before it is quoted with that sentence."""
    text = stored.passage.text
    spans = [line.span() for line in re.finditer(r".+", text)] if stored.passage.is_table else sentence_spans(text)
    leaning, signposts = any_of(phrases("leaning")), any_of(phrases("signposts"), whole=True)
    for index, (start, end) in enumerate(spans):
        start = _past_heading(text, start, end)
        before = spans[index - 1][0] if index and not stored.passage.is_table else start
        introduced = signposts.match(text, before) and _length(text[before:start]) < 2 * _SHORTEST
        leans = leaning.match(text, start) and not any_of(phrases("standing")).match(text, start)
        if (introduced or leans) and _length(text[before:end]) <= _LONGEST:
            start = before
        header = stored.passage.is_table and not re.search(r"[\d.。]", text[start:end])
        if _SHORTEST <= _length(text[start:end]) <= _LONGEST and not header:
            yield _Sentence(stored, start, end)


def _past_heading(text: str, start: int, end: int) -> int:
    """A heading is kept where it may be all that names the sentence's segment, as in "Europe / Sales fell"."""
    heading, newline, rest = text[start:end].partition("\n")
    needless = heading.lower() in rest.lower() or HAN.search(heading)
    if newline and needless and _length(heading) < 2 * _SHORTEST:
        return _past_heading(text, start + len(heading) + 1, end)
    return start


def _distinct(sentences: Iterable[_Sentence], most: int) -> tuple[Quote, ...]:
    chosen: list[tuple[_Sentence, set[str]]] = []
    for sentence in sentences:
        words = set(terms(sentence.remark or sentence.text))
        if all(len(words & earlier) <= _ALIKE * min(len(words), len(earlier)) for _, earlier in chosen):
            chosen.append((sentence, words))
        if len(chosen) == most:
            break
    return tuple(sentence.quote() for sentence, _ in chosen)


def _is_prose(sentence: _Sentence) -> bool:
    text = sentence.text
    if sentence.stored.passage.is_table:
        return bool(sentence.remark)
    return sum(map(str.isdigit, text)) < 0.3 * _length(text) and not text.endswith(("?", "？", ":", "："))


def _length(text: str) -> int:
    return len(text) + 2 * len(HAN.findall(text))
