"""A sentence as a row of tokens: what the sentence reader found, and the small words that relate them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from finance.language import HAN
from finance.quantities import Dimension
from finance.quantity_text import PER_SHARE_AFTER
from finance.spans import inside, overlaps
from review.reading import Reading, Word
from review.verifier.marks import KNOWLEDGE, Mark, Token, marks_in, phrases
from storage.companies import CompanyMention

# Stops that end no clause: the last in "$2bn, or 7%, of sales", "fell in 2021, by 5%" and "U.S. sales".
_NO_PAUSE = re.compile(r", or [^,]{1,20},(?= of )|,(?= by \W?\d)|\b[A-Z]\.[A-Z]\.")
_NEVER_NAMES = "由从较"
_IDIOMS = phrases(KNOWLEDGE["marks"]["idiom"])


def tokens_of(reading: Reading) -> list[Token]:
    """In order. A mark outranks the reader's cue or word in the same place, unless that is the longer."""
    reading = _without_idioms(reading)
    named: list[Token] = [*reading.companies, *reading.periods, *reading.quantities, *reading.metrics]
    marks = [mark for mark in marks_in(reading.text, named) if not inside(mark, reading.cues)]
    marks = [mark for mark in marks if not _cuts_a_name(mark, reading)]
    for cue in reading.cues:
        same = next((mark for mark in marks if (mark.start, mark.end) == (cue.start, cue.end)), None)
        if same:
            marks[marks.index(same)] = replace(same, kinds=same.kinds | {cue.kind})
        elif not overlaps(cue, marks):
            marks.append(Mark(cue.start, cue.end, frozenset({cue.kind})))
    brands = {company.end for company in reading.companies}
    rests = (rest for word in reading.words for rest in _outside(word, marks))
    words = [
        rest
        for rest in rests
        if len(rest.text) > 1 or rest in reading.words or (rest.start in brands and HAN.match(rest.text))
    ]
    tokens = sorted([*named, *marks, *words], key=lambda token: (token.start, token.end))
    stops = {found.end() - 1 for found in _NO_PAUSE.finditer(reading.text)}
    tokens = [token for token in _rejoined(tokens, reading.text) if token.start not in stops]
    return list(_with_brands(_without_per_share(tokens, reading), reading.text))


def _without_idioms(reading: Reading) -> Reading:
    """The "cash" of "net of cash acquired" names no metric, and the 10 of 每10股派 is no figure."""
    idioms = [Mark(*found.span(), frozenset()) for found in _IDIOMS.finditer(reading.text)]
    metrics = tuple(one for one in reading.metrics if not inside(one, idioms))
    return replace(
        reading, metrics=metrics, quantities=tuple(one for one in reading.quantities if not inside(one, idioms))
    )


def _without_per_share(tokens: list[Token], reading: Reading) -> list[Token]:
    """In "$4.75 per diluted share" the words are a unit, and name no count of shares."""
    for number in reading.quantities:
        if number.quantity.unit.dimension is Dimension.PER_SHARE and (
            unit := PER_SHARE_AFTER.match(reading.text, number.end)
        ):
            kinds = frozenset(re.findall("basic|diluted", unit[0].lower()))
            before = [token for token in tokens if token.start < number.end]
            tokens = [
                *before,
                Mark(*unit.span(), kinds | {"narrative"}),
                *(one for one in tokens if one.start >= unit.end()),
            ]
    return tokens


def _rejoined(tokens: list[Token], text: str) -> list[Token]:
    """The reader drops a small word even from the middle of a name, as the 中 of 医药中间体."""
    joined: list[Token] = []
    for token in tokens:
        last = joined[-1] if joined else None
        if (
            isinstance(token, Word)
            and isinstance(last, Word)
            and token.start == last.end + 1
            and HAN.match(text, last.end)
        ):
            joined[-1] = Word(last.start, token.end, text[last.start : token.end])
        else:
            joined.append(token)
    return joined


def _with_brands(tokens: list[Token], text: str) -> Iterator[Token]:
    """A company's name again, run into a word, names a part of it: "Acme's Acme Cloud", "青岚的青岚酒"."""
    seen = set()
    for before, token in pairwise([None, *tokens]):
        assert token is not None
        if isinstance(before, CompanyMention):
            name = text[before.start : token.end]
            joined = isinstance(token, Word) and re.fullmatch(r"\w+ ?\w+", name)
            if joined and before.end > before.start and (before.candidates in seen or token.end - before.end == 1):
                token = Word(before.start, token.end, name)
            seen.add(before.candidates)
        yield token


def _cuts_a_name(mark: Mark, reading: Reading) -> bool:
    """One Chinese character in the midst of others is part of a word: 系 in 系列酒, 增 in 增值服务."""
    single = mark.end - mark.start == 1 and "pause" not in mark.kinds and reading.text[mark.start] not in _NEVER_NAMES
    return single and any(word.start <= mark.start < word.end - 1 for word in reading.words)


def _outside(word: Word, marks: Iterable[Mark]) -> Iterator[Word]:
    letters = list(word.text)
    for mark in marks:
        for position in range(max(mark.start, word.start), min(mark.end, word.end, word.start + len(letters))):
            letters[position - word.start] = "\0"
    if "\0" not in letters:
        yield word
        return
    for rest in re.finditer(r"[^\0\s]+", "".join(letters)):
        yield Word(word.start + rest.start(), word.start + rest.end(), rest[0])
