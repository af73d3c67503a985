"""A filing's risk factors, each as its title and its text, and which of them another filing lacks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from graph.changes.documents import Document, Paragraph, Sentence, length
from graph.changes.similarity import bag_of, index_of
from language.roles import Role

SAID = 0.45
"""The share of a sentence's words that one sentence of the other document has, if it said the same."""

_SECTION = re.compile(
    r"(?:item\s*1a\W*)?risk\s*factors\W*|principal risks(?: and uncertainties)?"
    r"|.{0,8}(?:风险因素|風險因素|可能面[对临]的.{0,2}风险.{0,8}|面临的.{0,2}风险[和及与]应对措施)",
    re.I,
)
# From the outermost in. A section ends at the next heading of its own level or above.
_LEVELS = tuple(
    re.compile(pattern, re.I)
    for pattern in (
        r"item\s*\d+[a-c]?\b|第[一二三四五六七八九十]+[节章]",
        r"[一二三四五六七八九十]+、",
        r"[(（][一二三四五六七八九十]+[)）]",
        r"\d+[.、]",
    )
)
_POINTS_BACK = re.compile(r"(?:\w+ ){0,2}(?:these|such|this)\b|in addition|for example", re.I)
_MAY = re.compile(r"\b(?:may|could) .{0,40}\b(?:affect|harm|impact|cause|result)|风险")
_UNNUMBERED_PAGES = 12
_LONGEST_TITLE = 520
_SAME_TITLE = 0.55  # a cosine
_MOSTLY = 0.6  # of a new factor's text is new


@dataclass(frozen=True)
class Factor:
    title: Paragraph
    text: list[Sentence]


def risk_section(document: Document) -> list[Paragraph]:
    """The paragraphs under the risk factors' heading. The contents repeat that heading, so the longest run is taken."""
    paragraphs = document.paragraphs
    starts = [at for at, one in enumerate(paragraphs) if _SECTION.fullmatch(one.text)]
    return max((list(_under(paragraphs[at], paragraphs[at + 1 :])) for at in starts), key=len, default=[])


def factors_of(section: Sequence[Paragraph]) -> list[Factor]:
    """Split a section into factors. A title is a paragraph of one or two sentences, above a longer one."""
    factors: list[Factor] = []
    for paragraph, below in zip(section, [*section[1:], None], strict=False):
        short = len(paragraph.sentences) <= 2 and length(paragraph.text) <= _LONGEST_TITLE
        listed = not paragraph.text[0].isalnum() or paragraph.text[-1] in ":：;；" or paragraph.text[0].islower()
        under_title = factors and not factors[-1].text and not factors[-1].title.is_heading
        if (
            short
            and _may_head(paragraph)
            and not (listed or under_title)
            and below
            and len(below.text) > len(paragraph.text)
            and len(below.sentences) > 1
        ):
            factors.append(Factor(paragraph, []))
        elif factors:
            factors[-1].text.extend(paragraph.sentences)
    return factors


def lacking(section: Sequence[Paragraph], other: Sequence[Paragraph]) -> list[Factor]:
    """The factors whose title and most of whose text are absent from the other section."""
    factors, theirs = factors_of(section), [one.text for paragraph in other for one in paragraph.sentences]
    titles = index_of((one.title.text for one in factors_of(other)), (one.text for one in section))
    said = index_of([*theirs, *(one.text for one in other if one.is_heading)], (one.text for one in section))

    def is_lacking(factor: Factor) -> bool:
        title = bag_of(factor.title.text)
        if titles.cosines(title).max(initial=0) >= _SAME_TITLE or said.cosines(title).max(initial=0) > 0.9:
            return False
        new = sum(len(one.text) for one in factor.text if said.coverage(one.bag) < SAID)
        return new > _MOSTLY * sum(len(one.text) for one in factor.text)

    return list(filter(is_lacking, factors))


def added_to(section: Sequence[Paragraph], other: Sequence[Paragraph]) -> list[Sentence]:
    """The new sentences of the factors that both have, the most specific first."""
    said = index_of((one.text for paragraph in other for one in paragraph.sentences), (one.text for one in section))
    added = {factor.title for factor in lacking(section, other)}
    kept = (one for factor in factors_of(section) if factor.title not in added for one in factor.text if one.is_whole)
    new = (one for one in kept if said.coverage(one.bag) < SAID)
    return sorted(new, key=lambda one: -one.roles[Role.risk] - one.weight)


def _may_head(paragraph: Paragraph) -> bool:
    """Whether a short paragraph may be a title: it does not refer back, and is one sentence or says what may happen."""
    return not _POINTS_BACK.match(paragraph.text) and (
        len(paragraph.sentences) < 2 or bool(_MAY.search(paragraph.sentences[0].text))
    )


def _under(heading: Paragraph, rest: Sequence[Paragraph]) -> Iterator[Paragraph]:
    level = next((at for at, pattern in enumerate(_LEVELS) if pattern.match(heading.text)), None)
    last_page = _page(heading) + _UNNUMBERED_PAGES
    for paragraph in rest:
        numbered = any(pattern.match(paragraph.text) for pattern in _LEVELS[: (level or 0) + 1])
        if (numbered and length(paragraph.text) < 200) or (level is None and _page(paragraph) > last_page):
            return
        yield paragraph


def _page(paragraph: Paragraph) -> int:
    return paragraph.pieces[0][1].passage.place.page or 0
