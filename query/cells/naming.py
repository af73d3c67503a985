"""What a row is called. The name is the source's, never the question's, so that a near miss shows."""

from collections.abc import Callable

from finance.facts import Aspect, Fact, Form, Measure, Scope
from finance.labels import reduce_label
from finance.language import Language
from finance.quantities import Dimension
from query.cells.labels import marks_of
from query.cells.lines import column_name, row_name, section_name
from query.metrics import Metrics

_LONGEST_TITLE = 60  # characters; a longer one is a sentence that introduces its table


def printed_name(fact: Fact, metrics: Metrics, language: Language, say: Callable[..., str]) -> str:
    item, label = metrics.item(fact.item), row_name(fact)
    column = "" if "only_when" in marks_of(column_name(fact)) else column_name(fact)
    if item and fact.segment and reduce_label(label) == reduce_label(fact.segment):
        parts = [fact.segment, item.names[language], column]
    else:
        heading = "" if item or fact.form is Form.PROSE else section_name(fact).rpartition(">")[2]
        bare = not heading and "total" in marks_of(label) and len(label.split()) < 2
        title = fact.title if bare and len(fact.title) <= _LONGEST_TITLE else ""
        parts = [fact.segment or "", title, heading, label, column]
    name = _joined(parts)
    marks = marks_of(name)
    if fact.aspect is Aspect.CHANGE and "change" not in marks:
        name = say("growth" if fact.quantity.unit.dimension is Dimension.PERCENT else "change", metric=name)
    elif fact.aspect is Aspect.SHARE:
        name = say("share", metric=name)
    if fact.measure is not Measure.STATUTORY and "adjusted" not in marks:
        name = say(fact.measure, metric=name)
    return say("parent", metric=name) if fact.scope is Scope.PARENT else name


def _joined(parts: list[str]) -> str:
    tidy = list({part.casefold(): part for part in (" ".join(one.split()).strip(" :：,") for one in parts)}.values())
    kept = [one for one in tidy if not any(len(one) < len(other) and one.lower() in other.lower() for other in tidy)]
    name = ""
    for part in filter(None, kept):
        name += " " * bool(name and (name[-1].isascii() or part[0].isascii())) + part
    return name
