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
    context: list[Piece] = field(default_factory=list)  # companies and periods that only an aside names


def sort_clauses(request: Stretch, lexicon: Lexicon) -> Clauses:
    clauses = Clauses()
    asked: list[Piece] = []
    for sentence in request.between(request.marks(".?!;。\n")):
        sentence = _without_definition(sentence, asked, clauses)
        for clause in list(sentence.between(sentence.marks(",:"))):
            for part in (*clause.brackets(), None):
                part = part or sentence.cut(clause.start, clause.end)
                earlier = [*asked, *sentence.cut(end=part.start).content]
                sentence = sentence.without(_in_passing(part, earlier, clauses, lexicon))
        asked += sentence.content
        if sentence.pieces:
            clauses.sentences.append(sentence)
    return clauses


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
    manner = not part.all("metric", "period", "why") and part.first("aside", *STATEMENTS) and _has_no_subject(part)
    # "..., on the basis restated for the bonus issue" only describes its cue.
    describes = earlier and part.first(*_BASES) and not part.all("metric", "period", "company")
    if manner or describes or (repeats and (bracket or part.first("using"))):
        clauses.cues += [
            piece.kind for piece in part.pieces if piece.kind in (*SETTINGS, *MINORITIES) or piece.kind.isupper()
        ]
        clauses.cues += ["share"] * bool(part.first("share"))
        clauses.context += part.all("company")
        return [part]
    return []


def _is_contrast(part: Stretch, denial: Piece) -> bool:
    """ "Reported, not managed" sets something aside; "leases not yet commenced" names a row."""
    before = part.cut(end=denial.start).pieces
    return not before or before[-1].kind not in ("metric", "word")


def _has_no_subject(part: Stretch) -> bool:
    """ "What is the land on the balance sheet" asks for something, though it names no known metric."""
    return bool(part.first("aside")) or not part.all("word", "company")


def _names_inputs(part: Stretch, keys: list[str], lexicon: Lexicon) -> bool:
    """Whether a metric that was asked for is repeated here, or is a formula that rests on one named here."""
    inputs = {name for key in keys for name in lexicon.names_behind(key)}
    return any(piece.key in inputs for piece in part.all("metric"))
