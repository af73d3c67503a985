"""Tests a remark against another line that it names, wherever it is printed: "above its debts", "mostly from Asia"."""

import re

from language.names import spelling
from language.queries import query_named
from language.remarks import Remark
from query import Query
from query.figures import Figure
from query.metrics import metric_of, metrics_of
from review.verifier.findings import Finding, Subject, above, over_half
from review.verifier.values import is_move

_WORD = re.compile(r"[\u3400-\u9fff]|[^\W\u3400-\u9fff][\w&'-]*")
_SURE = 0.85


def against_named_line(remark: Remark, subject: Subject) -> Finding | None:
    level = subject.find()
    if not level or is_move(subject.ask) or subject.ask.says("loss") or remark.sense not in ("high", "low"):
        return None
    other = _named_line(remark, subject, level)
    if not other or other.quantity.unit != level.quantity.unit or min(other.quantity.value, level.quantity.value) < 0:
        return None
    if remark.kind == "versus":
        found = above(level, other, 1 if remark.sense == "high" else -1)
        return None if found and found.holds and "overtook" in remark.flags else found
    part, whole = (other, level) if remark.kind == "source" else (level, other)
    found = over_half(part, whole, remark.sense == "high")
    return None if found and not found.holds and "open" in remark.flags else found


def _named_line(remark: Remark, subject: Subject, level: Figure) -> Figure | None:
    """Its words run from the first name to the end of the clause. They may leave the measure to be understood."""
    first = next((one for one in _WORD.finditer(remark.words) if remark.names & set(spelling(one[0]).split())), None)
    if not first:
        return None
    words, shelf, item = remark.words[first.start() :], subject.shelf, level.facts[0].fact.item
    measure = metrics_of(shelf).name(metric_of(item), subject.language) if item else subject.ask.measure.words
    blank = Query(company=subject.query.company, period=level.period, scope=subject.query.scope)
    tried = [words] if remark.kind == "share" else [f"{words} {measure}", words]
    linked = (query_named(one, blank, shelf, subject.language) for one in tried)
    found = (subject.find(one) for one in linked if isinstance(one, Query) and one.understood >= _SURE)
    return next((one for one in found if one and not abs(one.quantity).agrees_with(abs(level.quantity))), None)
