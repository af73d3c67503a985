"""A passage as the sentences that can stand alone in a report."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from finance.language import HAN
from finance.sentences import sentence_spans
from finance.sources import StoredPassage
from graph.quoting.phrasing import any_of, phrases
from graph.tasks import Quote, Scan
from query.figures import Evidence
from storage.search.terms import terms

SHORT = 40
"""The least length of a quotation, with a Chinese character as three letters."""

_BULLETS = tuple("•●▪■◆⚫➢◦")
_LONGEST = 800
_LONGEST_HEADING = 100
_ALIKE = 0.6  # the share of its words that a sentence has in common with one that it repeats
_ASIDE = re.compile(r"\([^()]*\)|（[^（）]*）")
_FOOTNOTE_MARK = re.compile(r"(?:[(\[][a-z\d][)\]]|（\d+）|\d+[、）]|\d+\.\d+ (?=[\u3400-\u9fff])|[–◦.])\s*")
_GOES_ON = re.compile(r"[a-z](?![A-Z])")
_CUT_SHORT = re.compile(r"^[a-z](?![A-Z])|[:：?？,，]$")


@dataclass(frozen=True, slots=True)
class Sentence:
    stored: StoredPassage
    start: int
    end: int
    heading: str  # the nearest over it

    @property
    def text(self) -> str:
        return " ".join(self.stored.passage.text[self.start : self.end].split())

    @property
    def remark(self) -> str:
        """The last cell of a table's row, where that is a sentence, as in a mainland filing's 变动原因."""
        _, bar, cell = self.text.rpartition("|")
        worded = cell.endswith((".", "。")) or any_of(phrases("causes")).search(cell)
        return cell.strip() if self.stored.passage.is_table and bar and worded else ""

    @property
    def words(self) -> str:
        """Without a row's figures."""
        return f"{self.text.partition('|')[0].strip()} {self.remark}" if self.remark else self.text

    @property
    def is_paragraph(self) -> bool:
        text = self.stored.passage.text
        before, after = text[: self.start].rpartition("\n")[2], text[self.end :].partition("\n")[0]
        return not (before.strip(" *•") or after.strip())

    @property
    def is_prose(self) -> bool:
        if self.stored.passage.is_table:
            return bool(self.remark)
        return sum(map(str.isdigit, self.text)) < 0.3 * length(self.text)

    @property
    def is_fragment(self) -> bool:
        """It is a table's footnote, or refers back to a sentence that is not quoted with it."""
        return bool(any_of(phrases("footnotes")).match(self.text) or _points_back(self.text))

    @property
    def is_boilerplate(self) -> bool:
        """A cross-reference in brackets does not make it so."""
        return bool(any_of(phrases("boilerplate")).search(_ASIDE.sub("", self.text)))

    def quote(self) -> Quote:
        source, passage = self.stored.source, self.stored.passage
        evidence = Evidence.at(source, passage.place, self.text)
        if self.remark:
            return Quote(source, evidence, self.remark, row=self.text.partition("|")[0].strip())
        return Quote(source, evidence, self.text, passage.speaker, heading=self.heading)


def sentences_of(stored: StoredPassage) -> Iterator[Sentence]:
    """A table's rows, or whole sentences. One that depends on the sentence before is joined to it."""
    text, heading = stored.passage.text, stored.passage.heading
    if stored.passage.is_table:
        for row in re.finditer(r".*[\d.。].*", text):
            if SHORT <= length(row[0]) <= _LONGEST:
                yield Sentence(stored, *row.span(), heading)
        return
    spans, before = sentence_spans(text), None
    for index, (start, end) in enumerate(spans):
        start, heading = past_headings(text, start, end, heading)
        first = before if before is not None and _needs_previous(text, before, start, end) else start
        before = start
        listed = text[end - 1] in ":：" and not _is_title(text[start:end])
        for _, item_end in spans[index + 1 :] if listed else ():
            if length(text[first:item_end]) > _LONGEST or text[end - 1] in ".。":
                break
            end = item_end
        words = text[first:end]
        bulleted = text[:start].rstrip().endswith(_BULLETS) and (end < len(text) or words.endswith(";"))
        closed = (
            listed or (bulleted and "\n" not in words) or HAN.search(words) or words.rstrip('”’")').endswith((".", "!"))
        )
        if SHORT <= length(words) <= _LONGEST and closed and not _CUT_SHORT.search(words):
            yield Sentence(stored, first, end, heading)


def has_words(text: str, scan: Scan) -> bool:
    wanted = (any_of(words).search(text) for words in (scan.about, scan.cues) if words)
    return all(wanted) and not any_of(scan.unless).search(text)


def distinct(sentences: Iterable[Sentence], most: int) -> tuple[Quote, ...]:
    """The first few that do not repeat one another."""
    chosen: list[tuple[Sentence, set[str]]] = []
    for sentence in sentences:
        words = set(terms(sentence.remark or sentence.text))
        if all(len(words & earlier) <= _ALIKE * min(len(words), len(earlier)) for _, earlier in chosen):
            chosen.append((sentence, words))
        if len(chosen) == most:
            break
    return tuple(sentence.quote() for sentence, _ in chosen)


def length(text: str) -> int:
    return len(text) + 2 * len(HAN.findall(text))


def _is_title(lead_in: str) -> bool:
    """The items under "Key points:" stand alone, where those after "Sales rose due to:" do not."""
    return lead_in.isascii() and len(lead_in) < SHORT and not any_of(phrases("causes")).search(lead_in)


def _points_back(text: str) -> bool:
    return bool(any_of(phrases("leaning")).match(text) and not any_of(phrases("standing")).match(text))


def _needs_previous(text: str, before: int, start: int, end: int) -> bool:
    """Whether it needs the sentence before: it refers back, follows a signpost, or gives that one's cause."""
    earlier, own = text[before:start], text[start:end]
    introduced = any_of(phrases("signposts"), whole=True).match(earlier) and length(earlier) < 2 * SHORT
    causes = any_of(phrases("causes"))
    goes_on = "\n" not in earlier and causes.search(own) and not causes.search(earlier) and not HAN.search(own)
    same_subject = goes_on and own.split()[0] in earlier.replace(",", " ").split()[:1]
    return bool(_points_back(own) or introduced or same_subject) and length(text[before:end]) <= _LONGEST


def past_headings(text: str, start: int, end: int, heading: str) -> tuple[int, str]:
    """Where the sentence itself starts, and the last heading before that."""
    line, newline, rest = text[start:end].partition("\n")
    leads_in = line.endswith(":") and any_of(phrases("causes")).search(line)
    if newline and length(line) < _LONGEST_HEADING and not _GOES_ON.match(rest) and not leads_in:
        return past_headings(text, start + len(line) + 1, end, line)
    mark = _FOOTNOTE_MARK.match(text, start, end - 1)
    return mark.end() if mark else start, heading
