"""Cases for the linker from near-misses.yaml, for the kinds of near miss that filings seldom put side by side."""

import re
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from random import Random

import numpy as np
import yaml

from finance.facts import Fact, Form, Place
from finance.periods import FiscalCalendar, Part
from finance.quantities import NUMBER, Quantity
from finance.quantity_text import find_quantities
from language.descriptions import Description, described
from language.parses import Wording
from language.recall import Option, described_metric
from query import Query
from query.metrics import Metrics
from training.cases import Case

_EACH = 40  # fillings of each case


def written_cases(metrics: Metrics) -> Iterator[Case]:
    written, random = yaml.safe_load(Path(__file__).with_name("near-misses.yaml").read_bytes()), Random(0)
    for case in written["cases"] * _EACH:
        fills = {name: random.choice(words) for name, words in written["fills"].items()}
        words, lines = random.choice(case["asked"]).format_map(fills), [*case["right"], *case["wrong"]]
        options = [
            Option(Query(row=1), _line(one.format_map(fills), metrics), np.zeros(0, np.float32)) for one in lines
        ]
        right: list[bool | None] = [one in case["right"] for one in lines]
        yield Case("", Wording(words, words), "", Query(), options, right, [], [], None)


def _line(text: str, metrics: Metrics) -> Description:
    if metrics.knows(text):
        return described_metric(text, "", metrics.name(text, "en"), metrics, "en")
    year = FiscalCalendar().period(2023, Part.YEAR)
    if label := " ".join(re.findall(r"\[(.+?)\]", text)):
        quote = re.sub(r"[\[\]]", "", text)
        quantity = find_quantities(quote)[-1].quantity
        return described(Fact(label.replace(",", ""), quantity, year, Place(), quote, form=Form.PROSE), metrics)
    title, row = text.split(" / ")
    row, _, column = row.partition(" | ")
    quantity = Quantity(Decimal(5), NUMBER, "5", Decimal(1)) if "Number" in row else find_quantities("$5")[0].quantity
    return described(Fact(row, quantity, year, Place(), row, column=column, title=title, table=1), metrics)
