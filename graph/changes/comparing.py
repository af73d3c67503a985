"""Set two documents side by side, and give one kind of difference between them."""

from threading import Lock
from weakref import WeakKeyDictionary

from graph.changes.documents import read
from graph.changes.questions import asked, not_asked
from graph.changes.risks import added_to, factors_of, lacking
from graph.changes.statements import Comparison
from graph.tasks import Compare, Difference, Quote
from storage.shelf import Shelf

RISKS = (Difference.RISKS_ADDED, Difference.RISKS_DROPPED, Difference.RISKS_REWORDED)

_made: WeakKeyDictionary[Shelf, dict[tuple[str, str], Comparison]] = WeakKeyDictionary()
_making = Lock()


def differences(wanted: Compare, shelf: Shelf) -> tuple[Quote, ...] | None:
    """One kind of difference, as quotations. Old and new statements, and questions and answers, come in pairs.

    None if risk factors are wanted and a document has no such section.
    """
    with _making:  # A run asks for the parts of one comparison side by side.
        made, key = _made.setdefault(shelf, {}), (wanted.earlier, wanted.later)
        if key not in made:
            made[key] = Comparison(*(read(source, shelf) for source in map(shelf.source, key) if source))
        if wanted.part in RISKS and not all(map(factors_of, made[key].risks.values())):
            return None
        return tuple(_part(made[key], wanted))


def _part(comparison: Comparison, wanted: Compare) -> list[Quote]:
    earlier, later = comparison.earlier, comparison.later
    before, now = comparison.risks[earlier], comparison.risks[later]
    match wanted.part:
        case Difference.REWORDED:
            return comparison.reworded(wanted)
        case Difference.ADDED:
            return comparison.only_in(later, earlier, wanted)
        case Difference.DROPPED:
            return comparison.only_in(earlier, later, wanted)
        case Difference.RISKS_ADDED:
            return [factor.title.quote() for factor in lacking(now, before)[: wanted.most]]
        case Difference.RISKS_DROPPED:
            return [factor.title.quote() for factor in lacking(before, now)[: wanted.most]]
        case Difference.RISKS_REWORDED:
            return [one.quote() for one in comparison.distinct(added_to(now, before), wanted.most)]
        case Difference.ASKED:
            return asked(comparison, wanted)
        case Difference.NOT_ASKED:
            return not_asked(comparison, wanted)
