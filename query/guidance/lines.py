"""Tell when a forecast and another fact are of one line, however each words it, and name that line."""

import re
from functools import lru_cache

from finance.facts import Aspect, Fact, Measure
from finance.language import Catalogue, Language
from finance.quantities import Dimension
from query.cells.labels import marks_of
from query.lookup import say
from query.metrics import Metrics
from storage.search.terms import terms

say_of_guidance = Catalogue("query.guidance", "wording.yaml")

NAMES_ITS_MEASURE = re.compile(
    r"\b(adjusted|adj|non-(gaap|ifrs)|core|organic|underlying|constant.currency)\b|经调整", re.I
)
_SPELLINGS = (
    (r"\b(net |total )*(sales|revenues?)\b", "revenue"),
    (r"\b([a-z])[a-z]+ (\d{3})\b", r"\1\2"),  # a product's initial stands for it before a number
    (r"(?<=\w) (and )?other .*(?= revenue)", ""),  # "Hosting and other services revenue" is called hosting
    (
        r"\b(business|segment|division|diluted|effective|percentage|growth|annual|adjusted|sequential(ly)?)\b|业务|板块|环比",
        " ",
    ),
)


def line_of(fact: Fact, metrics: Metrics) -> tuple[str, ...]:
    item = metrics.item(fact.item)
    return words_of(f"{fact.segment or ''} {item.names['en'] if item else fact.label}")


@lru_cache(maxsize=8192)
def words_of(name: str) -> tuple[str, ...]:
    name = name.lower()
    for pattern, spelling in _SPELLINGS:
        name = re.sub(pattern, spelling, name)
    return tuple(sorted(set(terms(name))))


def is_same_part(guided: str, stored: str) -> bool:
    """Whether two names are of one segment. Guidance may use its initials."""
    initials = "".join(word[0] for word in stored.split() if word[0].isupper())
    return words_of(guided) == words_of(stored) or (len(guided) > 1 and guided == initials)


def name_of(fact: Fact, metrics: Metrics, language: Language) -> str:
    """A line's name. An adjusted measure keeps the company's words, since "organic" says more than "adjusted"."""
    item, label = metrics.item(fact.item), fact.label
    is_worded = NAMES_ITS_MEASURE.search(label)
    name = item.names[language] if item and not is_worded else label
    if fact.segment and fact.segment not in name:
        name = f"{fact.segment}{' ' * (fact.segment[-1].isascii() or name[0].isascii())}{name}"
    if fact.aspect is Aspect.CHANGE and "change" not in marks_of(name):
        name = say("growth" if fact.quantity.unit.dimension is Dimension.PERCENT else "change", language, metric=name)
    if fact.forecast and fact.forecast.sequential:
        name = say_of_guidance("on_the_quarter", language, metric=name)
    is_said = is_worded and (fact.measure is Measure.ADJUSTED or "constant" in label.lower())
    return name if fact.measure is Measure.STATUTORY or is_said else say(fact.measure, language, metric=name)
