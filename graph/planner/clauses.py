"""Sort the clauses of a request: what is asked, how the asker defines it, and what is only said in passing."""

from dataclasses import dataclass, field

from graph.planner.definitions import Definitions, is_arithmetic
from graph.planner.pieces import Piece, Stretch
from review.figures.spoken import MINORITIES, SETTINGS
from review.reading.lexicon import Lexicon

STATEMENTS = ("income_statement", "balance_sheet", "cash_flow_statement")
_ASKS = ("why", "which", "how", "amount", "count", "add", "chart", "trend", "compare", "rank")
_BASES = ("restated", "first_reported", "parent", *MINORITIES)


@dataclass(slots=True)
class Clauses:
    definitions: Definitions
    sentences: list[Stretch] = field(default_factory=list)  # each with its asides and definitions blanked out
    cues: list[str] = field(default_factory=list)  # from the asides, and so for the whole request

    def note(self, aside: Stretch) -> list[Piece]:
        """Keep its cues, and give what to blank out: all of it but the companies that it names."""
        kept = (*SETTINGS, *MINORITIES, "share", "points")
        self.cues += [piece.kind for piece in aside.pieces if piece.kind in kept or piece.kind.isupper()]
        return [Piece(part.start, part.end, "aside") for part in aside.between(aside.all("company"))]


def sort_clauses(request: Stretch, lexicon: Lexicon) -> Clauses:
    clauses = Clauses(definitions := Definitions(lexicon))
    asked: list[Piece] = []
    for sentence in request.between(request.marks(".?!;。\n")):
        if asked and sentence.first("aside") and sentence.opens_with("condition", lexicon):
            continue  # "If it is not a useful metric, then state that."
        sentence = definitions.taken_from(sentence, asked)
        if _only_describes(sentence, asked, definitions):
            clauses.note(sentence)
            continue
        for clause in list(sentence.between(sentence.marks(",:"))):
            for bracket in (*clause.brackets(), None):
                part = bracket or sentence.cut(clause.start, clause.end)
                earlier = [*asked, *sentence.cut(end=part.start).content]
                if _is_manner(part, request.without([part]), lexicon):
                    sentence = sentence.without(clauses.note(part))
                else:
                    sentence = sentence.without(_in_passing(part, sentence, earlier, clauses))
        if inputs := definitions.inputs_in(sentence):
            sentence = sentence.without(
                clauses.note(part)[0] for part in inputs.between(inputs.all("period", "company"))
            )
        asked += sentence.content
        if sentence.text:
            clauses.sentences.append(sentence)
    clauses.cues += ["closing"] * definitions.closing
    return clauses


def _asks(part: Stretch) -> bool:
    return any(piece.kind in _ASKS for piece in part.pieces[:1]) or part.whole.startswith(("?", "？"), part.end)


def _only_describes(sentence: Stretch, asked: list[Piece], definitions: Definitions) -> bool:
    """ "Use average balances for inventory and payables", "Capex is purchases of equipment"."""
    says_so = sentence.first("using") or sentence.marked("copula", definitions.lexicon)
    plain = not (_asks(sentence) or sentence.all("company") or is_arithmetic(sentence))
    return bool(says_so and plain) and definitions.rest_on(sentence, asked)


def _is_manner(part: Stretch, rest: Stretch, lexicon: Lexicon) -> bool:
    """Whether a clause only says how to work: "assume that you are an equity analyst", "using the balance sheet"."""
    if part.all("period") or is_arithmetic(part) or not rest.content:
        return False
    if part.all("company"):
        framing = part.first("aside") or (part.first(*STATEMENTS) and part.marked("manner", lexicon))
        return bool(framing and rest.all("metric")) and not (part.all("metric") or _asks(part))
    anchored = bool(rest.all("metric") and rest.all("company", "period")) and not part.first("amount", "add")
    if part.first("aside"):
        return anchored or not part.all("metric")
    if part.first(*STATEMENTS):
        return not part.all("metric") and (anchored or not part.all("word"))
    if not anchored or _asks(part) or part.marked("narrowing", lexicon):
        return False
    # "Equity" names no metric in "as an equity analyst".
    named = any(not part.cut(metric.end).all("word") for metric in part.all("metric"))
    later = [part.said(word) for word in part.all("word") if part.cut(end=word.start).text]
    named = named or any(word != word.lower() for word in later)  # "I need Europe"
    return not named and bool(part.marked("manner", lexicon))


def _in_passing(part: Stretch, sentence: Stretch, earlier: list[Piece], clauses: Clauses) -> list[Stretch | Piece]:
    """What to blank out of a clause or a bracket, once its cues and definitions are noted."""
    definitions = clauses.definitions
    bracket = part.text.startswith(("(", "["))
    if (denial := part.first("not")) and (earlier or part.cut(end=denial.start).content) and _is_contrast(part, denial):
        return [part.cut(denial.start), *_in_passing(part.cut(end=denial.start), sentence, earlier, clauses)]
    if not earlier:
        return []
    aside = bracket or part.first("using")
    inner = part.cut(part.pieces[0].end, part.pieces[-1].start) if bracket else part
    if is_arithmetic(part) and (aside or definitions.names_inputs(part, earlier)):
        # A bracket defines the name just before it, and a clause all that its sentence has asked.
        name = sentence.cut(earlier[-1].start if bracket else None, part.start)
        definitions.add(name, inner.drop("using"))
        return [part]
    # "..., on the basis restated for the bonus issue" only describes its cue.
    describes = part.first(*_BASES) and not part.all("period", "company", "and", "add")
    if (describes and any(piece.key for piece in earlier)) or (aside and definitions.rest_on(part, earlier)):
        return [*clauses.note(part)]
    return []


def _is_contrast(part: Stretch, denial: Piece) -> bool:
    """ "Reported, not managed" sets something aside; "leases not yet commenced" names a row."""
    before = part.cut(end=denial.start).pieces
    return not before or before[-1].kind not in ("metric", "word")
