"""Cases for the linker from glossary/: typical tables, with what filings print and what analysts say for each row."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path
from random import Random

import numpy as np

from finance.facts import Fact, Place
from finance.periods import FiscalCalendar, Part
from finance.quantities import NUMBER, Quantity
from finance.quantity_text import find_quantities
from language.descriptions import described
from language.lines import words_in
from language.models import model_language
from language.parses import Wording
from language.recall import Option
from query import Query
from query.metrics import Metrics
from training.cases import Case

_YEAR = FiscalCalendar().period(2023, Part.YEAR)
_QUANTITIES = {
    "number": Quantity(Decimal(5), NUMBER, "5", Decimal(1)),
    **{unit: find_quantities(f)[0].quantity for unit, f in {"$": "$5", "%": "5%", "per share": "$5 per share"}.items()},
}
_FRAMES = {
    "en": ["{}", "the company {}", "the company 's {} in", "What was the company 's {} at", "{} for the company in"],
    "zh": ["{}", "公司 {}", "公司 {}是多少"],
}
_PARTS = {
    "en": ["Europe", "Canada", "Asia Pacific", "Marine", "Retail", "Services", "Industrial", "Digital", "Americas"],
    "zh": ["华东", "境外", "电商事业群", "医疗器械", "新能源", "软件服务"],
}
_IN_PARTS = 0.12  # how often a table is given a column for each part of the company


@dataclass(frozen=True)
class Row:
    titles: list[str]
    unit: str
    labels: list[str]
    namings: list[str]

    def printed(self, label: str, title: str) -> Fact:
        section, _, label = label.rpartition(" > ")
        return Fact(label, _QUANTITIES[self.unit], _YEAR, Place(), label, section=section, title=title, table=1)


def tables() -> Iterator[list[Row]]:
    for path in sorted(Path(__file__).with_suffix("").glob("*.txt")):
        for table in path.read_text(encoding="utf-8").strip().split("\n\n"):
            titles, *lines = table.strip().removeprefix("# ").splitlines()
            rows = (line.split(" | ") for line in lines)
            yield [Row(titles.split("; "), unit, labels.split("; "), said.split("; ")) for unit, labels, said in rows]


def glossary_cases(metrics: Metrics, seed: int = 0) -> Iterator[Case]:
    """One for each naming. The wrong options are the table's other rows, those that share most words first."""
    random = Random(seed)
    for table in tables():
        for row in table:
            for words in row.namings:
                title, language, said = random.choice(row.titles), model_language(*row.labels), words_in(words)
                right = row.printed(random.choice(row.labels), title)
                wrong = [one.printed(random.choice(one.labels), title) for one in table if one is not row]
                wrong = [one for one in wrong if one.label not in row.labels]
                wrong.sort(key=lambda one: -len(said & words_in(f"{one.section} {one.label}")) - random.random())
                facts = [right, *wrong]
                if random.random() < _IN_PARTS:
                    part, other = random.sample(_PARTS[language], 2)
                    columns = [part, other, *[part] * len(wrong)]
                    facts = [replace(one, column=name) for one, name in zip([right, *facts], columns, strict=True)]
                    words = f"{part} {words}" if language == "en" else part + words
                yield _case(Wording(words, random.choice(_FRAMES[language]).format(words)), facts, metrics)


def glossary_pairs() -> Iterator[tuple[str, str, Fact]]:
    """Each naming beside each label of its row. A label stands for one company's way of printing it."""
    for row in (row for table in tables() for row in table):
        for label in row.labels:
            yield from ((label, words, row.printed(label, "")) for words in row.namings)


def _case(wording: Wording, facts: Sequence[Fact], metrics: Metrics) -> Case:
    options = [Option(Query(row=1), described(fact, metrics), np.zeros(0, np.float32)) for fact in facts]
    return Case("", wording, "", Query(), options, [not at for at in range(len(facts))], [], [], None)
