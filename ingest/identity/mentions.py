"""Company names in a text, with where each starts and ends.

A legal form shows where a name ends. Where it starts is learnt from the whole text: "Directors of Acme Ltd" and
"Letter From Acme Ltd" both end in a name that stands by itself more often than they do.
"""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from finance.language import HAN
from finance.names import LEGAL_FORM, name_key, without_legal_form, words
from ingest.identity.content import Lines

_MOST_WORDS, _REACH = 9, 110
_FORM = re.compile(
    rf" (?=[A-Z&]|plc|p\.l|inc\.|ltd|and C)(?i:{LEGAL_FORM}(?:,? {LEGAL_FORM})*)(?![-'\w]\w\w)(?! Act\b)"
)
_PART = r"(?:[^\W_][\w&.'!+/-]*|&|\((?:[A-Z][A-Za-z.]+ ?){1,2}\))"
_RUN_BACK = re.compile(rf"(?:^|(?<=[\s|(“\"'©]))((?:{_PART},? ){{0,{_MOST_WORDS}}}{_PART},?)$")
_RUN_ON = re.compile(rf"(?:{_PART} ){{0,{_MOST_WORDS}}}{_PART}")
_SENTENCE_END = re.compile(r"(?:[a-z]{4,}|[A-Z]{5,}|\d\d|(?i:inc|ltd|plc|corp|llc))\.$|'[sS]$")
_APPOSITION = re.compile(
    r"(?:,? (?:is )?an? [\w ,-]{0,50}(?:corporation|company|trust|partnership)(?: [a-z][\w ]{0,60})?"
    r"|,? (?:and|together with|including) (?:all of )?its [a-z -]{0,30}(?:subsidiaries|entities)| ?\([^()]*\))+$"
)
_YEAR = re.compile(r"(?:FY)?(?:19|20)\d\d(?:[-/]\d+)?[.,]?")
_HAN_FORM = re.compile("有限(?:责任)?公司")
_HAN_RUN = re.compile(r"[a-z]{0,4}(?:[\u3400-\u9fff]|\([\u3400-\u9fff]{2,4}\)){2,24}$")
_HAN_LEAD = re.compile(
    r".*(?:关于|审计了|后附的|名称|单位|公司[及与和]?|股东|报告|报表|年度|注册成立[之的]|[欢歡]迎)|致"
)
_HAN_NOT_A_NAME = re.compile(r"交易及结算所|联合交易所|^(?:集团|控股|股份)*有限")

Run = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Mention:
    start: int
    end: int
    name: str


class Mentions:
    """The legal names in one text, and the names with no legal form that a cue points at."""

    def __init__(self, lines: Lines, within: "Mentions | None" = None) -> None:
        """What was learnt `within` the body serves for its running headers too."""
        self.lines = lines
        runs = [*_latin_runs(lines.text), *_han_runs(lines.plain)]
        self._endings: Counter[Run] = Counter(_key(run[at:]) for _, run in runs for at in range(len(run)))
        self._endings += within._endings if within else Counter()
        trimmed = [(end, run) for end, whole in runs if (run := self._trimmed(whole))]
        self._alone: Counter[Run] = Counter(_key(run) for _, run in trimmed) + (within._alone if within else Counter())
        self.all = sorted((self._mention(end, run) for end, run in trimmed), key=lambda mention: mention.end)
        self._ends = [mention.end for mention in self.all]

    def line_of(self, mention: Mention) -> str:
        text = self.lines.plain
        end = text.find("\n", mention.end)
        return text[text.rfind("\n", 0, mention.start) + 1 : end if end >= 0 else None]

    def before(self, at: int, bare: bool) -> str | None:
        """The name that ends here. With `bare`, it need not have a legal form."""
        start = max(at - _REACH, 0)
        window = self.lines.text[start:at].rstrip(" \n|,")
        apposition = _APPOSITION.search(window)
        end = start + (apposition.start() if apposition else len(window))
        index = bisect_right(self._ends, end + 1) - 1
        if index >= 0 and self._ends[index] >= end - 1:
            return self.all[index].name
        run = self._trimmed((*_words_before(self.lines.text, end), "")) if bare else None
        return " ".join(run).strip(" ,") if run and _is_capitalised(run[-2]) and not _is_link(run[-2]) else None

    def after(self, at: int, bare: bool) -> str | None:
        """The name that starts here."""
        index = bisect_left(self._ends, at + 3)
        if index < len(self.all) and self.all[index].start <= at + len("\nthe "):
            return self.all[index].name
        found = _RUN_ON.match(self.lines.text[at : at + _REACH].lstrip()) if bare else None
        run: list[str] = []
        for word in found[0].removeprefix("the ").split() if found else ():
            if _is_boundary(word.removesuffix(".")) or not (_is_capitalised(word) or _is_link(word)):
                break
            run.append(word)
            if _SENTENCE_END.search(word):
                break
        while run and _is_link(run[-1]):
            run.pop()
        return " ".join(run).rstrip(".") if _is_distinctive(run) else None

    def _trimmed(self, run: Run) -> Run | None:
        """Without the words before the name. One in lower case belongs to it only if it is nearly always there."""
        start = len(run) - 1
        while start and (_is_link(run[start - 1]) or self._belongs(run, start - 1)):
            start -= 1
        while start < len(run) - 1 and _is_link(run[start]) and not _is_capitalised_particle(run[start]):
            start += 1
        return run[start:] if _is_distinctive(run[start:-1]) else None

    def _belongs(self, run: Run, at: int) -> bool:
        if _is_capitalised(run[at]):
            return True
        with_it, without = self._endings[_key(run[at:])], self._endings[_key(run[at + 1 :])]
        if not _is_distinctive(run[at + 1 : -1]):  # "Phillips 66 Company", "adidas AG", "boohoo group plc"
            return with_it > 1 or (at > 0 and _is_capitalised(run[at - 1]) and not _is_link(run[at - 1]))
        return with_it > 2 and with_it > 0.7 * without and not _is_link(run[at + 1])

    def _mention(self, end: int, run: Run) -> Mention:
        is_han = bool(HAN.search(run[-1]))
        often = (1 if is_han else 2) * self._alone[_key(run)]
        shorter = (run[at:] for at in range(1, len(run) - 1) if self._alone[_key(run[at:])] >= often)
        run = max(shorter, key=lambda ending: self._alone[_key(ending)], default=run)
        start = end - len(("" if is_han else " ").join(run))
        name = self.lines.printed[start:end].replace("（", "(").replace("）", ")") if is_han else " ".join(run)
        return Mention(start, end, re.sub(r"(?i:(?<=[a-z]{5})|(?<= plc)|(?<= ag)|(?<= llc))\.$", "", name))


def is_a_name(text: str) -> bool:
    return len(name_key(text)) > 1 and _is_distinctive(without_legal_form(text).split())


def _latin_runs(text: str) -> Iterator[tuple[int, Run]]:
    for form in _FORM.finditer(text):
        if not text.endswith((" the", "The", "THE", " our"), 0, form.start()) and (
            before := _words_before(text, form.start())
        ):
            yield form.end(), (*before, form[0][1:])


def _words_before(text: str, end: int) -> Run:
    """The words before a position, back to punctuation or to a word that no name contains."""
    window = text[max(end - _REACH, 0) : end]
    found = _RUN_BACK.search(" ".join(window.rpartition("\n")[2].split(" ")[-_MOST_WORDS:]))
    run = found[1].split(" ") if found else []
    for at in reversed(range(len(run))):
        word, is_last = run[at], at == len(run) - 1
        in_a_list = word.endswith(",") and not is_last and "&" not in run[at:]
        is_possessive = word.lower().endswith("'s") and (is_last or word.lower()[:-2] not in words("generic"))
        if _is_boundary(word) or in_a_list or (_SENTENCE_END.search(word) and not is_possessive):
            return tuple(run[at + 1 :])
    return tuple(run)


def _han_runs(plain: str) -> Iterator[tuple[int, Run]]:
    for form in _HAN_FORM.finditer(plain):
        if found := _HAN_RUN.search(plain[max(form.start() - 30, 0) : form.start()]):
            lead = _HAN_LEAD.match(found[0])
            core = found[0][lead.end() if lead else 0 :]
            if not _HAN_NOT_A_NAME.search(core + form[0]):
                yield form.end(), (*core, form[0])


def _key(run: Run) -> Run:
    return tuple(word.lower().rstrip(",.") for word in run)


def _is_capitalised(word: str) -> bool:
    return bool(HAN.match(word)) or (len(word) == 1 and not word.isdigit()) or word != word.lower()


def _is_link(word: str) -> bool:
    return word.lower() in words("links")


def _is_capitalised_particle(word: str) -> bool:
    """ "De La Rue plc" and "The Acme Company" start so, and no name starts with "Of"."""
    return word[0].isupper() and word.lower() not in ("of", "and", "for")


def _is_boundary(word: str) -> bool:
    is_prose = word.islower() and word.rstrip(",") in words("prose")
    return is_prose or word.lower().rstrip(",") in words("never_in_a_name") or bool(_YEAR.fullmatch(word))


def _is_distinctive(core: Run | list[str]) -> bool:
    return any(word.lower().strip(",.()") not in words("generic") and not _is_link(word) for word in core)
