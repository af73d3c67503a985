"""A text split into words, with tests of whether the words around a possible name make it a company's."""

import re
import unicodedata
from dataclasses import dataclass

from finance.language import HAN
from finance.names import LEGAL_FORM, WORD, folded, is_ordinary, leading, trailing, words

_POSSESSIVE = re.compile(r"['’]s\b|(?<=s)['’](?!\w)", re.I)
_LEGAL = re.compile(rf"(?:,?\s+{LEGAL_FORM})+|(?:集团)?(?:股份)?有限(?:责任)?公司", re.I)
_CAPITALISED = r"[A-Z][\w&-]*"
_PARTNER = re.compile(rf" & {_CAPITALISED}")
_LONGER_LEGAL_NAME = re.compile(rf"(?: {_CAPITALISED}){{1,3}}?,? (?=[A-Z]|plc){LEGAL_FORM}")
_ONLY_NAMES_END_SO = re.compile(r"\b(?:(?i:inc|corp|ltd|plc|llc)|Corporation)\b|有限")
_VERB_OR_ADVERB = re.compile(r"\w{3,}(?:ing|ed|ly|i[sz]e|ate|ify)")
_PART_OF_A_BUSINESS = ("板块", "业务", "分部", "行业", "收入", "产品", "费用", "成本", "活动", "收益", "人员", "市场")


@dataclass(frozen=True, slots=True)
class Word:
    start: int
    end: int
    text: str
    key: str


class Sentence:
    def __init__(self, text: str) -> None:
        # Character by character, so that positions stay those of the original.
        self.text = text if text.isascii() else "".join(unicodedata.normalize("NFKC", mark)[0] for mark in text)
        self.words = [Word(*found.span(), found[0], folded(found[0])) for found in WORD.finditer(self.text)]
        long = [word.text for word in self.words[1:] if word.key in words("ordinary") and len(word.text) > 2]
        self.case_tells = len(long) < 2 or any(word.islower() for word in long)  # not so in a headline

    def before(self, index: int) -> Word | None:
        """The word before, where only a space parts them."""
        return self.words[index - 1] if index and self.gap(index) == " " else None

    def after(self, index: int) -> Word | None:
        return self.words[index + 1] if index + 1 < len(self.words) and self.gap(index + 1) == " " else None

    def gap(self, index: int) -> str:
        return self.text[self.words[index - 1].end if index else 0 : self.words[index].start]

    def opens_clause(self, index: int) -> bool:
        return index == 0 or bool(set(self.gap(index)) & set(".?!:;,\n") or HAN.match(self.words[index - 1].text))

    def is_possessive(self, end: int) -> bool:
        return bool(_POSSESSIVE.match(self.text, end))

    def has_legal_form(self, end: int) -> bool:
        legal = _LEGAL.match(self.text, end)
        return bool(legal and _ONLY_NAMES_END_SO.search(legal[0]))

    def end_of_name(self, end: int) -> int:
        """Past "Inc." and "'s"."""
        legal = _LEGAL.match(self.text, end)
        if legal and (not legal[0].islower() or self.has_legal_form(end)):
            end = legal.end()
        possessive = _POSSESSIVE.match(self.text, end)
        return possessive.end() if possessive else end

    def is_proper(self, word: Word | None) -> bool:
        """Whether it can only be (part of) a name."""
        if word is None or not word.text[0].isupper() or len(word.text) < 2:
            return False
        return not is_ordinary(word.key) and not self.text[word.end : word.end + 1].isdigit()

    def longer_name(self, first: int, last: int, clipped: bool, free_from: int) -> tuple[int, int] | None:
        """The span of another company's name, of which these words are only a part."""
        start, end = self.words[first].start, self.words[last].end
        if HAN.match(self.words[last].text):
            return self._longer_chinese_name(start, end, clipped, free_from)
        if clipped and (partner := _PARTNER.match(self.text, end)):
            return start, partner.end()
        before, after = self.before(first), self.after(last)
        if before and before.start >= free_from and self.case_tells and self._joins_name(first - 1):
            return before.start, end
        if not _LEGAL.match(self.text, end) and (legal := _LONGER_LEGAL_NAME.match(self.text, end)):
            return (start, legal.end()) if _ONLY_NAMES_END_SO.search(legal[0]) else None
        while after and after.text[0].isupper() and self.case_tells and after.start - end < 20:
            if after.key in words("makers") or (clipped and after.start == end + 1 and self.is_proper(after)):
                return start, after.end
            last += 1
            after = self.after(last)
        return None

    def _joins_name(self, index: int) -> bool:
        word = self.words[index]
        if "&" in word.key:
            return not is_ordinary(word.key)
        return self.is_proper(word) and not word.text.isupper() and not _VERB_OR_ADVERB.fullmatch(word.key)

    def _longer_chinese_name(self, start: int, end: int, clipped: bool, free_from: int) -> tuple[int, int] | None:
        ahead, rest = self.text[free_from:start], self.text[end:]
        if end - start > 3 or _LEGAL.match(rest):
            return None
        trade = leading(rest, "trades_zh")
        if (
            len(trade) > 1
            and not leading(rest, "ordinary_zh")
            and not rest[len(trade) :].startswith(_PART_OF_A_BUSINESS)
        ):
            return (start, end + len(trade)) if clipped or trade not in ("股份", "控股") else None
        other = trailing(ahead, "groups_zh") if clipped else ""
        return (start - len(other), end) if other else None
