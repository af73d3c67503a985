"""Finding companies in what people write."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property
from itertools import pairwise

from finance.companies import Company, Listing
from finance.directory import Directory, Entry, directory
from finance.language import HAN
from finance.names import is_ordinary, name_key, words
from finance.units import SCALES
from storage.companies.aliases import Alias, Aliases, Form, aliases_of, well_known
from storage.companies.sentence import Sentence, Word
from storage.companies.typos import Typos
from storage.companies.unknown_names import unknown_names

_WITHIN_A_NAME = re.compile(r"\.? ?|[-'’/!(),·]|,? [&(-] ?")
_EXCHANGE_BEFORE = re.compile(r"\b(?:(?:NYSE|NASDAQ|SSE|SZSE|HKEX) ?: ?|(?:SH|SZ|BJ|HK)\.?)$", re.I)
_EXCHANGE_AFTER = re.compile(r"\.(?:SH|SS|SZ|BJ|HK|OF|US)(?![A-Za-z])", re.I)
_AMOUNT_BEFORE = re.compile(r"(?:[$£€¥]|\d[.,]|\b(?:USD|RMB|EUR) ?)$")
_AMOUNT_AFTER = re.compile(r"[%元万亿股人]|\.\d|(?<!\d{4}),\d{3}(?!\d)| (?:shares|units|users|tons|LIBOR|SOFR)\b", re.I)


@dataclass(frozen=True, slots=True)
class CompanyMention:
    start: int
    end: int  # equal to start where a brand only implies the company, so that its word is left to be read
    candidates: tuple[Company, ...]  # several: ambiguous; none: it looks like a company that is not stored


class Evidence(IntEnum):
    NONE = 0
    WEAK = 1  # it counts only where no other company is named, or in a list with one
    SURE = 2


class Registry:
    """The given companies. `extra` holds a team's further names for them, in the directory's form."""

    def __init__(self, companies: Iterable[Company], extra: Mapping[str, object] | None = None) -> None:
        self._companies = sorted(companies, key=lambda company: company.name)
        team = Directory(extra or {})
        pairs: list[tuple[str, Alias]] = []
        for company in self._companies:
            for entry in (Entry(company, ()), directory().entry_for(company), team.entry_for(company)):
                pairs += aliases_of(entry, company) if entry else ()
        pairs += [pair for entry in team.entries for pair in aliases_of(entry, None)]
        self._indexes = (Aliases(pairs), well_known())

    def all(self) -> list[Company]:
        return list(self._companies)

    def meant_by(self, name: str) -> set[Company] | None:
        """The stored companies that a name or ticker alone stands for. None if no directory knows it either."""
        mentions = self.find(name)
        if mentions and all(mention.candidates for mention in mentions):
            return {company for mention in mentions for company in mention.candidates}
        keys = (name_key(name), Listing.parse(name).symbol)
        aliases = [alias for index in self._indexes for key in keys for alias in index.by_key.get(key, ())]
        return {alias.company for alias in aliases if alias.company} if aliases else None

    def find(self, text: str, *, typos: bool = False) -> list[CompanyMention]:
        """`typos` is for questions, whose answers print the company's name. Nothing is filed under a near miss."""
        sentence = Sentence(text)
        if typos:
            sentence.words = [self._respelt(sentence, word) for word in sentence.words]
        found = list(self._scan(sentence))
        for start, end in unknown_names(sentence):
            if all(end <= mention.start or mention.end <= start for mention, _ in found):
                found.append((CompanyMention(start, end, ()), Evidence.WEAK))
        kept = {mention for mention, evidence in found if evidence is Evidence.SURE} or {
            mention for mention, _ in found
        }
        mentions = sorted((mention for mention, _ in found), key=lambda mention: mention.start)
        for one, other in (*pairwise(mentions), *pairwise(reversed(mentions))):  # a list is followed both ways
            if one in kept and _listed(sentence, other, one):
                kept.add(other)
        return _joined(sentence, [mention for mention in mentions if mention in kept])

    @cached_property
    def _typos(self) -> Typos:
        return Typos(name for company in self._companies for name in company.names)

    def _respelt(self, sentence: Sentence, word: Word) -> Word:
        """A known name, or one that is written out with its legal form, is meant as it stands."""
        if any(word.key in index.by_key for index in self._indexes) or sentence.has_legal_form(word.end):
            return word
        return replace(word, key=self._typos.corrected(word.key) or word.key)

    def _scan(self, sentence: Sentence) -> Iterator[tuple[CompanyMention, Evidence]]:
        free_from = 0
        for first, word in enumerate(sentence.words):
            if word.start < free_from:
                continue
            for last, aliases in reversed(list(self._spellings(sentence, first))):
                mention, evidence = _judged(sentence, first, last, aliases, free_from)
                if evidence:
                    yield mention, evidence
                    free_from = max(mention.end, sentence.words[last].end)
                    break

    def _spellings(self, sentence: Sentence, first: int) -> Iterator[tuple[int, list[Alias]]]:
        """Each alias that starts at this word, with the word at which it ends."""
        key = ""
        for last in range(first, len(sentence.words)):
            if last > first and not _WITHIN_A_NAME.fullmatch(sentence.gap(last)):
                return
            if key and sentence.words[last].key == "and":
                continue
            key += sentence.words[last].key
            if not any(key in index.beginnings for index in self._indexes):
                owners = self._indexes[0].by_key.get(key.removesuffix("s"), ()) if len(key) > 5 else ()
                if names := [alias for alias in owners if alias.form in (Form.NAME, Form.SHORTENED)]:
                    yield last, names  # a possessive without its apostrophe
                return
            if aliases := [alias for index in self._indexes for alias in index.by_key.get(key, ())]:
                yield last, aliases


def _judged(
    sentence: Sentence, first: int, last: int, aliases: list[Alias], free_from: int
) -> tuple[CompanyMention, Evidence]:
    start, end = sentence.words[first].start, sentence.words[last].end
    weighed = [(alias, _evidence(sentence, first, last, alias)) for alias in aliases]
    evidence = max(evidence for _, evidence in weighed)
    fitting = [alias for alias, weight in weighed if weight]
    if not fitting:
        return CompanyMention(start, end, ()), Evidence.NONE
    # A stored company's own name beats the directory, but a part of it does not beat another's whole name.
    best = min(fitting, key=lambda alias: (alias.form > Form.TICKER, alias.company is None, alias.form))
    exact = best.form <= Form.TICKER
    rivals = (alias for alias in fitting if alias.form is best.form or (exact and alias.form <= Form.TICKER))
    candidates = tuple(dict.fromkeys(alias.company for alias in rivals if alias.company and best.company))
    if best.form is Form.BRAND or _is_glued(sentence, first):
        return CompanyMention(start, start, candidates), Evidence.WEAK
    if best.form is Form.TICKER:
        start, end, _ = _with_exchange(sentence.text, start, end)
        free_from = start  # whatever stands before a ticker, it is not part of a name with it
    if longer := sentence.longer_name(first, last, best.form is Form.CLIPPED, free_from):
        (start, end), candidates = longer, ()
    return CompanyMention(start, sentence.end_of_name(end), candidates), evidence


def _is_glued(sentence: Sentence, first: int) -> bool:
    """A product named after its maker with a letter in front, as "e租" would be."""
    letter = sentence.words[first - 1].text if first and not sentence.gap(first) else ""
    return len(letter) == 1 and letter.islower() and bool(HAN.match(sentence.words[first].text))


def _evidence(sentence: Sentence, first: int, last: int, alias: Alias) -> Evidence:
    start, end = sentence.words[first].start, sentence.words[last].end
    written = sentence.text[start:end]
    if written[0].isdigit() and (
        _AMOUNT_BEFORE.search(sentence.text, 0, start) or _AMOUNT_AFTER.match(sentence.text, end)
    ):
        return Evidence.NONE
    if alias.listing:
        return _ticker_evidence(sentence, first, last, alias.listing, stored=alias.company is not None)
    if HAN.search(written):
        return _chinese_evidence(sentence.text, start, end, stored=alias.company is not None)
    parts = sentence.words[first : last + 1]
    if len(parts) > alias.words and len(written) < 7 and "'" not in written:  # "a MD&A" does not spell AMD
        return Evidence.NONE
    if not all(is_ordinary(part.key) for part in parts):
        guessed = alias.form is Form.CLIPPED and first > 0 and not sentence.is_possessive(end)
        return Evidence.WEAK if guessed or (written[0].isdigit() and written.islower()) else Evidence.SURE
    is_marked = sentence.is_possessive(end) or (parts[-1].text[0].isupper() and sentence.case_tells)
    reads_as_name = len(parts) > 2 or (parts[0].key in words("emblems") and parts[-1].key in words("trades"))
    if alias.form is Form.CLIPPED and not (is_marked or first == 0 or reads_as_name):  # "natural gas" in a sentence
        return Evidence.NONE
    return _ordinary_name_evidence(sentence, first, last, stored=alias.company is not None)


def _chinese_evidence(text: str, start: int, end: int, stored: bool) -> Evidence:
    """Two characters may be the halves of two other words: 其中芯片 does not name 中芯."""
    if end - start > 2:
        return Evidence.SURE
    straddled = [pair for pair in (text[max(start - 1, 0) : start + 1], text[end - 1 : end + 1]) if len(pair) == 2]
    if not words("ordinary_zh").isdisjoint(straddled):
        return Evidence.NONE
    return Evidence.SURE if stored else Evidence.WEAK


def _ordinary_name_evidence(sentence: Sentence, first: int, last: int, stored: bool) -> Evidence:
    """For "Target", "gap" and "best buy"."""
    word, end = sentence.words[first], sentence.words[last].end
    before, after = sentence.before(first), sentence.after(last)
    capital = sentence.words[last].text[0].isupper() and sentence.case_tells
    if sentence.has_legal_form(end) or (sentence.is_possessive(end) and (stored or capital)):
        return Evidence.SURE
    if capital and (last > first or (before and before.key in words("leads"))):
        return Evidence.SURE
    if not stored:
        return (
            Evidence.WEAK if word.text[0].isupper() and first == 0 and after and after.key[0] in "2f" else Evidence.NONE
        )
    placed = sentence.opens_clause(first) or not before or before.key in words("leads") or before.key[0].isdigit()
    as_a_noun = after and after.key in ("of", "between", "price", "trade", "feet", "foot", "footage")
    return Evidence.WEAK if (placed or capital) and not as_a_noun else Evidence.NONE


def _ticker_evidence(sentence: Sentence, first: int, last: int, listing: Listing, stored: bool) -> Evidence:
    start, end = sentence.words[first].start, sentence.words[last].end
    written, ahead, behind = sentence.text[start:end], sentence.text[start - 1 : start], sentence.text[end : end + 1]
    if " " in written:
        return Evidence.NONE
    if stated := _with_exchange(sentence.text, start, end)[2]:
        return Evidence.SURE if listing.may_be(stated) else Evidence.NONE
    if written.isdigit():  # four digits alone are a year or an amount
        return Evidence.SURE if len(written) > 5 or (written[0] == "0" and len(written) > 3) else Evidence.NONE
    if ahead == "$" and written.lower() not in SCALES:
        return Evidence.SURE
    if len(written) < 3 and (
        ahead.isdigit() or behind.isdigit() or {ahead, behind} & set("-/&") or ahead in ("'", "’", ".")
    ):
        return Evidence.NONE
    if len(written) > 1 and not is_ordinary(written):
        if stored:
            return Evidence.SURE if written.isupper() or len(written) > 3 else Evidence.WEAK
        return Evidence.WEAK if written.isupper() or len(written) > 3 else Evidence.NONE
    before = sentence.before(first)
    placed = sentence.opens_clause(first) or ahead == "(" or (before and before.key in words("leads"))
    shouted = stored and written.isupper() and sentence.case_tells and written.lower() not in words("abbreviations")
    return Evidence.WEAK if shouted and (placed or len(written) > 2) else Evidence.NONE


def _with_exchange(text: str, start: int, end: int) -> tuple[int, int, Listing | None]:
    if after := _EXCHANGE_AFTER.match(text, end):
        end = after.end()
    elif before := _EXCHANGE_BEFORE.search(text, max(start - 10, 0), start):
        start = before.start()
    else:
        return start, end, None
    return start, end, Listing.parse(text[start:end])


def _listed(sentence: Sentence, one: CompanyMention, other: CompanyMention) -> bool:
    """Whether the two stand in one list, or the second is the first one's ticker or a division's initials."""
    between = sentence.text[min(one.end, other.end) : max(one.start, other.start)].strip(" .").lower()
    if not between and one.end <= other.start and one.candidates and not other.candidates:
        return sentence.text[other.start : other.end].isupper() and not is_ordinary(sentence.text[one.start : one.end])
    if between == "(":
        return bool(set(one.candidates) & set(other.candidates))
    return one.start < one.end and between.removeprefix(", ") in words("joins")


def _joined(sentence: Sentence, mentions: list[CompanyMention]) -> list[CompanyMention]:
    """One mention for "Block (SQ)", in which the ticker also settles an ambiguous name."""
    joined: list[CompanyMention] = []
    for mention in mentions:
        last = joined[-1] if joined else None
        between = sentence.text[last.end : mention.start].strip() if last else None
        if last and between in ("", "(") and last.start < last.end and mention.start < mention.end:
            common = tuple(company for company in last.candidates if company in mention.candidates)
            if common and sentence.text[last.start : last.end].endswith(("'s", "’s", "'", "’")):
                continue  # "Acme's Acme China" is a part of Acme, and its name is left to be read
            one_unknown = not last.candidates and (not mention.candidates or _is_title(sentence, last, between))
            if common or one_unknown:
                closed = between == "(" and sentence.text.startswith(")", mention.end)
                joined[-1] = replace(last, end=sentence.end_of_name(mention.end + closed), candidates=common)
                continue
        joined.append(mention)
    return joined


def _is_title(sentence: Sentence, mention: CompanyMention, following: str) -> bool:
    """Whether it runs on into the name after it, as Dow does in Dow Corning."""
    written = sentence.text[mention.start : mention.end]
    return not following and written.isascii() and written.isalpha() and written.istitle()
