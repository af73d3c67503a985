"""A document's prose as paragraphs and sentences, made whole again where a page or passage cut them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

from finance.facts import Statement
from finance.language import HAN
from finance.sentences import sentence_spans
from finance.sources import Kind, Source, StoredPassage
from graph.changes.similarity import bag_of, words_of
from graph.tasks import Quote
from language.roles import Role, roles_of
from query.figures import Evidence
from storage.shelf import Shelf

_CLOSED = re.compile(r"[.。!！?？:：;；][”’\")）]*$")
_TURN = re.compile(r"(?:\d+[.、]\s*)?(?:(?P<question>Q|问题?|問題?|提问)|A|答复?|回[答复覆])\s*\d*\s*[:：]\s*")
_NUMBERED_QUESTION = re.compile(r"\d+[.、]\s*(?=.*[?？]$)")
_FULL_LINE, _LONGEST_HEADING = 75, 90  # with a Chinese character as three letters
_SHORTEST, _LONGEST = 30, 700
_IN_NOTES = 0.6  # the weight of a sentence in the notes to the accounts, against one in the review
_SIGNPOST = 46
_AN_ANALYST = 0.08  # the most of a call's words that one asker speaks


@dataclass(eq=False)
class Paragraph:
    text: str
    pieces: list[tuple[int, StoredPassage]]  # where in the text each passage's part starts
    heading: str
    asks: bool = False  # it is part of an analyst's question
    opens_turn: bool = False  # it is the first of a speaker's
    exchange: int = 0  # which question it asks or answers; 0 in prepared remarks and in filings
    sentences: "list[Sentence]" = field(default_factory=list)

    @property
    def speaker(self) -> str | None:
        return self.pieces[0][1].passage.speaker

    @property
    def is_heading(self) -> bool:
        return length(self.text) <= _LONGEST_HEADING and not _CLOSED.search(self.text)

    def quote(self, start: int = 0, end: int | None = None, topic: str = "") -> Quote:
        end = len(self.text) if end is None else end
        ends = [*(at for at, _ in self.pieces[1:]), len(self.text)]
        first, *rest = (
            Evidence.at(stored.source, stored.passage.place, self.text[max(at, start) : min(until, end)].strip())
            for (at, stored), until in zip(self.pieces, ends, strict=True)
            if at < end and start < until
        )
        source, words = self.pieces[0][1].source, self.text[start:end]
        return Quote(source, first, words, self.speaker, heading=topic, continued=tuple(rest))


@dataclass(eq=False)
class Sentence:
    paragraph: Paragraph
    start: int
    end: int
    roles: dict[Role, float] = field(default_factory=dict)

    @cached_property
    def text(self) -> str:
        return self.paragraph.text[self.start : self.end]

    @cached_property
    def bag(self) -> dict[str, float]:
        return bag_of(self.text)

    @cached_property
    def lead(self) -> list[str]:
        """The terms of its opening, which mostly names its subject."""
        return words_of(self.text[:8] if self.is_chinese else " ".join(self.text.split()[:4]))

    @cached_property
    def is_chinese(self) -> bool:
        return length(self.text) > 1.5 * len(self.text)

    @property
    def weight(self) -> float:
        return self.roles[Role.weight]

    @property
    def is_prepared(self) -> bool:
        return not self.paragraph.exchange

    @property
    def guides(self) -> bool:
        return self.roles[Role.guidance] > 0.5

    @property
    def asks(self) -> bool:
        return self.text.endswith(("?", "？")) or self.roles[Role.question] > 0.5

    @property
    def placed(self) -> str:
        return self.paragraph.text[(self.signpost or self).start : self.end]

    def quote(self) -> Quote:
        return self.paragraph.quote(self.start, self.end)

    @property
    def is_whole(self) -> bool:
        """Whether it can be quoted alone."""
        closed = _CLOSED.search(self.text) and self.text[-1] not in ":：;；"
        return bool(closed) and _SHORTEST <= length(self.text) <= _LONGEST and not self.text[:2].islower()

    @property
    def signpost(self) -> "Sentence | None":
        """A few words before it that only name the subject: "Next, the Marine segment."."""
        before = next((one for one in reversed(self.paragraph.sentences) if one.end <= self.start), None)
        named = before and any(word[0].isupper() for word in before.text.split()[2:]) and before.text.endswith(".")
        return before if before and named and len(before.text) < _SIGNPOST and self.paragraph.speaker else None

    @property
    def following(self) -> "Sentence | None":
        return next((one for one in self.paragraph.sentences if one.start >= self.end), None)


@dataclass(eq=False)
class Document:
    source: Source
    paragraphs: list[Paragraph]

    @cached_property
    def sentences(self) -> list[Sentence]:
        return [sentence for paragraph in self.paragraphs for sentence in paragraph.sentences]


def read(source: Source, shelf: Shelf) -> Document:
    passages = shelf.passages(source.fingerprint)
    document = Document(source, list(_paragraphs(passages)))
    accounts = next((one.id for one in passages if one.passage.statement is Statement.BALANCE), None)
    for paragraph in document.paragraphs:
        turn = _TURN.match(paragraph.text) or _NUMBERED_QUESTION.match(paragraph.text)
        skipped = turn.end() if turn else 0
        spans = [] if paragraph.is_heading else sentence_spans(paragraph.text[skipped:])
        paragraph.sentences = [Sentence(paragraph, skipped + start, skipped + end) for start, end in spans]
    facts = shelf.facts(source.identity.company, source=source.fingerprint)
    forecasts = {"".join(one.fact.quote.split()) for one in facts if one.fact.forecast}
    for sentence, roles in zip(document.sentences, roles_of([one.text for one in document.sentences]), strict=True):
        if accounts and sentence.paragraph.pieces[0][1].id > accounts:
            roles[Role.weight] *= _IN_NOTES
        guided = "".join(sentence.text.split()) in forecasts
        sentence.roles = roles | ({Role.guidance: 1, Role.boilerplate: 0} if guided else {})
    if source.identity.kind is Kind.TRANSCRIPT:
        _mark_exchanges(document.paragraphs)
    return document


def length(text: str) -> int:
    return len(text) + 2 * len(HAN.findall(text))


def _paragraphs(passages: Iterable[StoredPassage]) -> Iterator[Paragraph]:
    last: Paragraph | None = None
    heading = ""
    for stored in passages:
        lines = [] if stored.passage.is_table else [" ".join(one.split()) for one in stored.passage.text.split("\n")]
        for line in filter(None, lines):
            if last and last.speaker == stored.passage.speaker and _runs_on(last.text, line):
                last.text += "" if HAN.match(line) else " "
                if last.pieces[-1][1] is not stored:
                    last.pieces.append((len(last.text), stored))
                last.text += line
                continue
            if last:
                heading = last.text if last.is_heading else heading
                yield last
            opens = stored.passage.speaker not in (None, last and last.speaker)
            last = Paragraph(line, [(0, stored)], heading, opens_turn=opens)
        if last and not lines:
            heading = last.text if last.is_heading else heading
            yield last
            last = None
    if last:
        yield last


def _runs_on(text: str, line: str) -> bool:
    """Whether a line continues the paragraph before it. Lack of a full stop is not enough, as titles have none."""
    if _CLOSED.search(text) or length(text) < _FULL_LINE or _TURN.match(line):
        return False
    return (
        line[0].islower() or bool(HAN.search(text[-8:])) or text.rpartition(" ")[2] in ("the", "of", "and", "in", "to")
    )


def _mark_exchanges(paragraphs: Sequence[Paragraph]) -> None:
    """Number the questions and answers. Minutes mark them; on a call, an analyst says little and asks something."""
    total, askers = sum(len(one.text) for one in paragraphs), set()
    for speaker in {one.speaker for one in paragraphs} - {None}:
        own = [sentence for one in paragraphs if one.speaker == speaker for sentence in one.sentences]
        asking = any(one.asks for one in own)
        handing_on = sum(one.roles[Role.boilerplate] > 0.5 for one in own) > 0.75 * len(own)
        if asking and not handing_on and sum(len(one.text) for one in own) < _AN_ANALYST * total:
            askers.add(speaker)
    exchange, asks = 0, False
    for speaker, turn in groupby(paragraphs, lambda one: one.speaker):
        for paragraph in turn:
            marked = _TURN.match(paragraph.text)
            if marked or speaker or _NUMBERED_QUESTION.match(paragraph.text):
                now = bool(marked["question"]) if marked else speaker in askers or not speaker
            else:
                now = asks and paragraph.text.endswith(("?", "？"))
            exchange += now and not asks
            paragraph.asks, paragraph.exchange, asks = now, exchange, now
