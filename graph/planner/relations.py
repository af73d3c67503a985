"""The ways to read two or more things and a relation between them: a share, a ratio, a difference or a sum."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from finance.quantities import Dimension
from graph.planner.pieces import Piece, Stretch
from review.reading.lexicon import Lexicon

_OVER_TIME = ("growth", "change", "rise", "fall", "cagr", "average", "yoy", "qoq", "points")
_MOST_JOINTS = 5


@dataclass(frozen=True, slots=True)
class Relation:
    expression: str  # over a, b, c...
    sides: tuple[tuple[Stretch, ...], ...]  # each thing, then words that it borrows from elsewhere in the sentence
    cues: list[Piece]  # what is then done with the result over time
    explicit: bool = False  # the words can mean nothing else


def relations(stretch: Stretch, lexicon: Lexicon) -> Iterator[Relation]:
    """The likeliest first."""
    if not stretch.content:
        return
    first, last = stretch.content[0], stretch.content[-1]
    cues = stretch.around(stretch.all(*_OVER_TIME))
    rest = stretch.without(cues)
    lead = rest.cut(end=first.start).first("share", "share_of", "ratio", "difference", "sum")
    joint = next((one for one in rest.all("share_of", "ratio") if first.end <= one.start < last.start), None)
    if times := rest.first("multiple"):
        for verb in rest.cut(first.end, last.start).marked("covering", lexicon)[:1]:
            one, other = rest.without([times, verb]).between([verb])
            yield from _pairs("a / b", one, other, cues, explicit=True)
    elif remainder := _remainder(stretch, lexicon):
        yield remainder
    elif joint:
        expression = "percent(a / b)" if joint.kind == "share_of" else "a / b"
        part, whole = rest.drop("share").between([joint])
        yield from _pairs(expression, part, whole, cues, explicit=True)
    elif lead and lead.kind == "difference":
        yield from _differences(rest.without([lead]), cues)
    elif rest.first("sum") and (lead is None or lead.kind == "sum"):
        items = filter(None, (lexicon.item(piece.key) for piece in rest.all("metric")))
        if len({item.balance for item in items}) < 2:  # "Capex, plant and software combined" adds no plant to capex.
            yield from _sums(rest.drop("sum"), cues)
    elif lead := lead or rest.first("ratio"):
        yield from _shares(rest.without([lead]), lead.kind != "ratio" or bool(rest.first("share")), cues, lexicon)
    elif (
        first.key and last.key and len(stretch.content) == 2 and rest.cut(first.end, last.start).text.strip("-") == "to"
    ):
        expression = "percent(a / b)" if last.key == "revenue" else "a / b"  # "SG&A to sales"
        yield Relation(expression, ((rest.cut(end=first.end),), (rest.cut(last.start),)), cues)


def _remainder(stretch: Stretch, lexicon: Lexicon) -> Relation | None:
    """ "Revenue excluding Europe", and its growth, wherever that word stands."""
    stretch = stretch.without(cues := stretch.all(*_OVER_TIME))
    item, joints = lexicon.item(stretch.content[0].key), stretch.marked("excluding", lexicon)[:1]
    if not (item and item.divisible and item.dimension is Dimension.MONEY and joints):
        return None
    whole, part = stretch.between(joints)
    plain = len(whole.content) == 1 and part.content and not part.all("metric")
    return Relation("a - b", ((whole,), (stretch.without(joints),)), cues) if plain else None


def _pairs(
    expression: str, one: Stretch, other: Stretch, cues: list[Piece], explicit: bool = False
) -> Iterator[Relation]:
    """Each as it stands, then the first with words of the second: "domestic and foreign discount rates"."""
    yield Relation(expression, ((one,), (other,)), cues, explicit)
    if explicit and all(len(side.content) == len(side.all("metric")) == 1 for side in (one, other)):
        return
    for piece in other.content[1:4]:
        yield Relation(expression, ((one, other.cut(piece.start)), (other,)), cues)
    if other.content and expression.startswith("percent"):
        yield Relation(expression, ((one, other.cut(other.content[0].start)), (other,)), cues)


def _shares(stretch: Stretch, percent: bool, cues: list[Piece], lexicon: Lexicon) -> Iterator[Relation]:
    stretch = stretch.drop("share")
    expression = "percent(a / b)" if percent else "a / b"
    joints = [*stretch.marked("made_of", lexicon), *stretch.marked("within", lexicon)]
    halves = [(stretch.cut(end=joint.start), stretch.cut(joint.end), joint.kind == "made_of") for joint in joints]
    pairs = [(two, one) if turned else (one, two) for one, two, turned in halves if one.content and two.content]
    # "Total" marks the whole, so the joint just before it is the likeliest.
    pairs.sort(key=lambda pair: "total" not in " ".join(pair[1].text.lower().split()[:6]))
    for part, whole in pairs[:_MOST_JOINTS]:
        yield from _pairs(expression, part, whole, cues)


def _differences(stretch: Stretch, cues: list[Piece]) -> Iterator[Relation]:
    between = stretch.whole.lower().find("between", stretch.start, stretch.end)
    joints = [joint for joint in stretch.all("and", "versus") if joint.start > between]
    shared = stretch.cut(end=between) if between >= 0 else stretch.cut(end=stretch.start)
    for joint in joints[:_MOST_JOINTS]:
        one, other = stretch.cut(shared.end).between([joint])
        if one.content and other.content:
            for relation in _pairs("abs(a - b)", one, other, cues):
                borrowed = (shared,) if shared.content else ()
                yield Relation(relation.expression, tuple((*side, *borrowed) for side in relation.sides), cues)


def _sums(stretch: Stretch, cues: list[Piece]) -> Iterator[Relation]:
    joints = sorted([*stretch.all("and", "plus"), *stretch.marks(",")], key=lambda piece: piece.start)[:_MOST_JOINTS]
    for count in range(len(joints), 0, -1):
        for chosen in combinations(joints, count):
            parts = list(stretch.between(chosen))
            if all(part.content for part in parts):
                expression = " + ".join("abcdefgh"[: len(parts)])
                yield Relation(expression, tuple((part,) for part in parts), cues)
                borrowed = parts[-1].cut(parts[-1].content[-1].start)
                yield Relation(expression, (*((part, borrowed) for part in parts[:-1]), (parts[-1],)), cues)
