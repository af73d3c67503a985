"""Sort the clauses of a request: what is asked, how the asker defines it, and what is only said in passing."""

from dataclasses import dataclass, field

from graph.planner.pieces import Piece, Stretch
from review.figures.spoken import MINORITIES, SETTINGS
from review.reading.lexicon import Lexicon

OPERATORS = ("plus", "minus", "times", "over")
STATEMENTS = ("income_statement", "balance_sheet", "cash_flow_statement")
_BASES = ("restated", "first_reported", "parent", *MINORITIES)


@dataclass(frozen=True, slots=True)
class Definition:
    key: str | None  # the formula that it replaces; None for whatever was asked
    body: Stretch


@dataclass(slots=True)
class Clauses:
    sentences: list[Stretch] = field(default_factory=list)  # each with its asides and definitions blanked out
    definitions: list[Definition] = field(default_factory=list)
    cues: list[str] = field(default_factory=list)  # from the asides, and so for the whole request

    def note(self, aside: Stretch) -> None:
        kept = (*SETTINGS, *MINORITIES, "share", "points")
        self.cues += [piece.kind for piece in aside.pieces if piece.kind in kept or piece.kind.isupper()]


def sort_clauses(request: Stretch, lexicon: Lexicon) -> Clauses:
    clauses = Clauses()
    asked: list[Piece] = []
    for sentence in request.between(request.marks(".?!;。\n")):
        sentence = _without_definition(sentence, asked, clauses)
        for clause in list(sentence.between(sentence.marks(",:"))):
            for bracket in (*clause.brackets(), None):
                part = bracket or sentence.cut(clause.start, clause.end)
                earlier = [*asked, *sentence.cut(end=part.start).content]
                if _is_manner(part, request.without([part])):
                    clauses.note(part)
                    sentence = sentence.without([part])
                else:
                    sentence = sentence.without(_in_passing(part, earlier, clauses, lexicon))
        asked += sentence.content
        if sentence.text:
            clauses.sentences.append(sentence)
    return clauses


def _is_manner(part: Stretch, rest: Stretch) -> bool:
    """Whether a clause only says how to work: "assume that you are an equity analyst", "using the balance sheet"."""
    if part.all("period") or is_arithmetic(part) or not rest.content:
        return False
    if part.all("company"):
        return bool(part.first("aside") and rest.all("company")) and not part.content
    anchored = bool(rest.all("metric") and rest.all("company", "period")) and not part.first("amount", "add")
    if part.first("aside"):
        return anchored or not part.all("metric")
    return bool(part.first(*STATEMENTS)) and not part.all("metric") and (anchored or not part.all("word"))


def is_arithmetic(stretch: Stretch) -> bool:
    """Whether an operator has something to work on at each side."""
    named = stretch.all("metric", "word")
    return any(
        stretch.cut(end=sign.start).content and stretch.cut(sign.end).content and len(named) > 1
        for sign in stretch.all(*OPERATORS)
    )


def _without_definition(sentence: Stretch, asked: list[Piece], clauses: Clauses) -> Stretch:
    """ "DPO is defined as: ...", "Define DPO as ...", or the same in brackets or after a comma."""
    cue = sentence.first("define")
    if cue is None:
        return sentence
    scope = next((inner for inner in sentence.brackets() if inner.start < cue.start < inner.end), sentence)
    body = scope.cut(cue.end, scope.end - (scope is not sentence))
    if not is_arithmetic(body):
        return sentence.without([cue])
    as_place = f"{sentence.whole} ".lower().find(" as ", cue.end, body.all(*OPERATORS)[0].start)
    if as_place >= 0:
        name, body = body.cut(end=as_place), body.cut(as_place + len(" as "))
    else:
        name = sentence.cut(end=cue.start)
    metrics = name.all("metric")
    key = metrics[-1].key if metrics and name.content[-1] is metrics[-1] else None
    clauses.definitions.append(Definition(key, body))
    if as_place >= 0 or not asked:
        return sentence.without([scope if scope is not sentence else sentence.cut(cue.start)])
    return sentence.without([sentence])


def _in_passing(part: Stretch, earlier: list[Piece], clauses: Clauses, lexicon: Lexicon) -> list[Stretch]:
    """What to blank out of a clause or a bracket, once its cues and definitions are noted."""
    bracket = part.text.startswith(("(", "["))
    keys = [piece.key for piece in earlier if piece.kind == "metric"]
    if (denial := part.first("not")) and (earlier or part.cut(end=denial.start).content) and _is_contrast(part, denial):
        kept = part.cut(end=denial.start)
        return [part.cut(denial.start), *_in_passing(kept, earlier, clauses, lexicon)]
    if earlier and is_arithmetic(part) and (bracket or part.first("using") or _names_inputs(part, keys, lexicon)):
        inner = part.cut(part.pieces[0].end, part.pieces[-1].start) if bracket else part
        last = earlier[-1]
        clauses.definitions.append(Definition(last.key if last.kind == "metric" else None, inner.drop("using")))
        return [part]
    repeats = bool(part.all("metric")) and not part.all("word", "period") and _names_inputs(part, keys, lexicon)
    # "..., on the basis restated for the bonus issue" only describes its cue.
    describes = keys and part.first(*_BASES) and not part.all("period", "company", "and", "add")
    if describes or (repeats and (bracket or part.first("using"))):
        clauses.note(part)
        return [part]
    return []


def _is_contrast(part: Stretch, denial: Piece) -> bool:
    """ "Reported, not managed" sets something aside; "leases not yet commenced" names a row."""
    before = part.cut(end=denial.start).pieces
    return not before or before[-1].kind not in ("metric", "word")


def _names_inputs(part: Stretch, keys: list[str], lexicon: Lexicon) -> bool:
    """Whether a metric that was asked for is repeated here, or is a formula that rests on one named here."""
    inputs = {name for key in keys for name in lexicon.names_behind(key)}
    return any(piece.key in inputs for piece in part.all("metric"))
