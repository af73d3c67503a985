"""Says an example in another way with the same meaning of its marks: other measures, years, names, chatter, typos."""

import re
from collections import defaultdict
from collections.abc import Iterable
from copy import deepcopy
from random import Random

from finance.directory import directory
from finance.formulas import load_formulas
from finance.language import HAN, Language
from finance.period_text import find_periods
from finance.vocabulary import Vocabulary
from language.models import model_language
from query.metrics import metric_of
from training.markup import Answer, Example

# These labels may rest on a measure's own words, so such measures are not swapped.
_IN_THE_WORDS = {
    "adjusted",
    "statutory",
    "constant_currency",
    "parent",
    "forecast",
    "loss",
    "market",
    "strategy",
    "words",
}
_PERIODS = {
    "en": "FY{yy}|FY{y}|fiscal {y}|Q{q} {y}|{q}Q{yy}|H1 {y}|Q{q} FY{yy}|the year ended March 31, {y}"
    "|the year to June {y}"
    "|the first half of {y}|the third quarter of {y}|year-end {y}|31 December {y}|the nine months to September {y}",
    "zh": "{y}年|{yy}年|{y}年上半年|{y}年前三季度|{y}Q{q}|{y}年一季度|{y}财年|{y}年末|{y}年度|{y}H1",
}


class Variation:
    def __init__(self, examples: Iterable[Example], rows: Iterable[str], seed: int) -> None:
        self._random = Random(seed)
        self._measures: dict[Language, list[list[tuple[str, str | None]]]] = {"en": [[], [], []], "zh": [[], [], []]}
        self._chatter: dict[Language, list[str]] = defaultdict(list)
        self._names: dict[Language, list[str]] = defaultdict(list)
        named = [(name, key) for key, one in load_formulas({}).items() for name in (*one.en, *one.zh)]
        for key, item in Vocabulary().items.items():
            labels = [label for label in item.labels[:4] if "*" not in label]
            named += [(name, metric_of(key)) for name in (*item.names.values(), *labels)]
        keys = dict(reversed(named))
        for words, key in keys.items():
            self._measures[model_language(words)][0].append((words, key))
        for words in rows:
            self._measures[model_language(words)][1].append((words, None))
        for entry in directory().entries:
            for name in (entry.company.name, *entry.company.short_names):
                self._names[model_language(name)].append(name)
        for example in examples:
            self._collect(example)

    def of(self, original: Example) -> Example:
        example, random = deepcopy(original), self._random
        language = model_language(example.text)
        for letter in list(self._swappable(example)):
            if random.random() < 0.4:
                self._swap(example, letter, language)
        if random.random() < 0.3:
            self._move_period(example, language)
        shift = random.randint(-6, 3)
        example.text = re.sub(r"(?<![\d.,])20[12]\d(?!\d)", lambda year: str(int(year[0]) + shift), example.text)
        if not example.labels and example.asks and random.random() < 0.18:
            self._add_chatter(example, language)
        self._vary_companies(example, language)
        if language == "en" and random.random() < 0.12:
            self._mistype(example)
        if example.text[-1:] in "?.？。" and len(example.text) > 3 and random.random() < 0.3:
            _replace(example, len(example.text) - 1, len(example.text), "")
        return example

    def _collect(self, example: Example) -> None:
        language, text = model_language(example.text), example.text
        self._chatter[language] += [text[start:end] for start, end in example.spans["chat"] if end - start > 4]
        self._names[language] += [text[start:end] for start, end in example.spans["<"]]
        for letter, answer in self._swappable(example).items():
            words = text[slice(*example.spans[letter][0])]
            self._measures[model_language(words)][2].append((words, None if answer.part else answer.key))

    def _swappable(self, example: Example) -> dict[str, Answer]:
        """The measures that are one stretch of words, with no other mark on them."""
        found, barred = {}, set()
        for ask in example.asks:
            for letter in filter(None, (ask.measure, ask.other)):
                (start, end), *more = example.spans[letter]
                crossed = sum(a < end and start < b for spans in example.spans.values() for a, b in spans) > 1
                if more or crossed or ask.labels & _IN_THE_WORDS or example.spans["def"]:
                    barred.add(letter)
                found[letter] = ask.answers.get(letter) or found.get(letter) or Answer()
        return {letter: answer for letter, answer in found.items() if letter not in barred}

    def _swap(self, example: Example, letter: str, language: Language) -> None:
        words, key = self._random.choice(self._random.choice([pool for pool in self._measures[language] if pool]))
        _replace(example, *example.spans[letter][0], words)
        for ask in example.asks:
            ask.answers[letter] = Answer(key)

    def _move_period(self, example: Example, language: Language) -> None:
        periods = find_periods(example.text)
        plain = len(periods) == 1 and re.fullmatch(r"20\d\d年?", example.text[periods[0].start : periods[0].end])
        measures = [span for letter in "abcdefgh" for span in example.spans[letter]]
        plain = plain and not any(start < periods[0].end and periods[0].start < end for start, end in measures)
        if plain and not any(ask.labels & {"quarterly", "single_quarter", "qoq"} for ask in example.asks):
            year = periods[0].year or 2020
            form = self._random.choice(_PERIODS[language].split("|"))
            words = form.format(y=year, yy=year % 100, q=self._random.randint(1, 4))
            _replace(example, periods[0].start, periods[0].end, words)

    def _add_chatter(self, example: Example, language: Language) -> None:
        words = self._random.choice(self._chatter[language])
        before = self._random.random() < 0.6
        at = 0 if before else len(example.text)
        _replace(example, at, at, f"{words} " if before else f" {words}")
        example.spans["chat"].append((0, len(words)) if before else (at + 1, len(example.text)))

    def _vary_companies(self, example: Example, language: Language) -> None:
        """A company that is not stored stands as its name, and a question about one file names none."""
        companies, chance = example.spans["<"], self._random.random()
        if not companies or any(ask.companies or ask.rival is not None for ask in example.asks):
            return
        if chance < 0.08:
            place = self._random.randrange(len(companies))
            _replace(example, *companies[place], self._random.choice(self._names[language]))
            example.spans["name"].append(example.spans["<"].pop(place))
        elif chance < 0.16 and len(companies) == 1 and any(ask.measure for ask in example.asks):
            start, end = example.spans["<"].pop()
            owning = re.match(r"['’]s? ?", example.text[end:])
            bare = owning or not start or HAN.search(example.text)
            _replace(example, start, end + (owning.end() if owning else 0), "" if bare else "the company")

    def _mistype(self, example: Example) -> None:
        if words := list(re.finditer(r"[a-z]{6,}", example.text)):
            word = self._random.choice(words)
            at = self._random.randrange(word.start() + 1, word.end() - 2)
            pair = example.text[at : at + 2]
            _replace(example, at, at + 2, self._random.choice([pair[::-1], pair[0], pair[0] + pair]))


def _replace(example: Example, start: int, end: int, words: str) -> None:
    """A span that holds the stretch holds its replacement."""
    gain = len(words) - (end - start)
    example.text = example.text[:start] + words + example.text[end:]
    for tag, spans in example.spans.items():
        example.spans[tag] = [
            (left + gain * (left >= end), right + gain * (right > start and right >= end)) for left, right in spans
        ]
