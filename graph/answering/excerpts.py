"""Widen a sentence with as much of its paragraph as it needs to be read alone."""

import re
from collections.abc import Iterator
from dataclasses import replace

from finance.sentences import sentence_spans
from finance.sources import StoredPassage
from graph.quoting.sentences import SHORT, Sentence, length, past_headings
from language.roles import Role, roles_of

_ROOM = 850  # letters, with a Chinese character as three
_LONGEST = 1800
_OPENS_ITEM = re.compile(r"\s*(?:[•●▪■◆⚫➢◦\uf000-\uf0ff–-]|[(（]?\w[)）、])")
_QUESTION = re.compile(r"[?？]\W*$")


def units_of(stored: StoredPassage) -> Iterator[Sentence]:
    """Each sentence, or of a table each row that has a remark and then the table itself."""
    text, heading = stored.passage.text, stored.passage.heading
    if stored.passage.is_table:
        rows = (Sentence(stored, *row.span(), heading) for row in re.finditer(r".+", text))
        yield from (row for row in rows if row.remark and length(row.remark) >= SHORT / 2)
        yield Sentence(stored, 0, len(text), heading)
        return
    for start, end in sentence_spans(text):
        start, heading = past_headings(text, start, end, heading)
        if SHORT / 2 <= length(text[start:end]) <= _LONGEST:
            yield Sentence(stored, start, end, heading)


def is_table(sentence: Sentence) -> bool:
    passage = sentence.stored.passage
    return passage.is_table and (sentence.start, sentence.end) == (0, len(passage.text))


def is_question(sentence: Sentence) -> bool:
    return bool(_QUESTION.search(sentence.text))


def widened(anchor: Sentence) -> Sentence:
    """Add the sentences before and after it that belong to the same paragraph or list."""
    passage = anchor.stored.passage
    if passage.is_table:
        return anchor
    text, spans = passage.text, sentence_spans(passage.text)
    routine = [one[Role.boilerplate] > 0.85 for one in roles_of([text[slice(*span)] for span in spans])]
    at = next(place for place, (_, end) in enumerate(spans) if end >= anchor.end)
    start, end = anchor.start, anchor.end

    def joins(place: int) -> bool:
        """Whether the sentence at a place goes on from the one before."""
        (_, before), (own, _) = spans[place - 1], spans[place]
        line = text.rfind("\n", 0, own) + 1
        listed = _OPENS_ITEM.match(text, line) and _OPENS_ITEM.match(text, text.rfind("\n", 0, before) + 1)
        return "\n" not in text[before:own] or text[before - 1] in ":：" or bool(listed)

    def fits(place: int, first: int, last: int) -> bool:
        return (
            length(text[first:last]) <= _ROOM
            and not routine[place]
            and not _QUESTION.search(text[slice(*spans[place])])
        )

    first, last = at, at
    for step in (1, -1, 1, 1, -1, 1, 1, 1, 1):
        if step > 0 and last + 1 < len(spans) and joins(last + 1) and fits(last + 1, start, spans[last + 1][1]):
            last += 1
            end = spans[last][1]
        elif step < 0 and first and start == spans[first][0] and joins(first):
            opening = past_headings(text, *spans[first - 1], "")[0]
            if fits(first - 1, opening, end) and not text[opening].islower():
                first, start = first - 1, opening
    return replace(anchor, start=start, end=end)
