"""Tell what a request says in passing from what narrows its figure.

A word that is wrongly kept costs an answer, and one that is wrongly dropped gives a total for a part. So words are
dropped only a clause at a time, and only where its grammar and the company's filings agree. It must read as speech
("my terminal is down") and not as a bare name ("the headset number"). And it must have no name in it, no word that
narrows ("only", "I mean"), and no word by which the company divides its revenue or the metric that was asked for.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from finance.companies import Company
from graph.planner.definitions import OPERATORS, is_arithmetic
from graph.planner.pieces import Piece, Stretch
from review.figures.terms import Term, terms_of
from review.figures.wordings import wording_of
from review.reading.lexicon import Lexicon, Phrase, lexicon_of
from review.reading.tokens import tokens_of
from storage.shelf import Shelf

STATEMENTS = ("income_statement", "balance_sheet", "cash_flow_statement")
_CHATTER = ("manner", "talk", "speech", "tool")
_ASKS = ("why", "which", "how", "amount", "count", "add", "chart", "trend", "compare", "rank")


def asks(part: Stretch) -> bool:
    return any(piece.kind in _ASKS for piece in part.pieces[:1]) or part.whole.startswith(("?", "？"), part.end)


def retracted(request: Stretch) -> list[Piece]:
    """What was asked before "no wait", where a metric follows it."""
    cue = request.first("retracting")
    if cue is None:
        return []
    return (
        [*request.cut(end=cue.start).all("metric", "word", "count"), cue] if request.cut(cue.end).all("metric") else []
    )


@dataclass(frozen=True)
class Remarks:
    shelf: Shelf
    companies: Sequence[Company]
    metrics: Sequence[str]  # those that the request names

    @cached_property
    def lexicon(self) -> Lexicon:
        return lexicon_of(self.shelf)

    def implied(self, request: Stretch) -> Iterator[Piece]:
        """What is true of the metric anyway: "gross" of capex, "excluding the current portion" of long-term debt."""
        tokens = tokens_of(request.whole) if self.companies else []
        for phrase in (one for first in range(len(tokens)) for one in self.lexicon.starting(tokens, first)):
            end = self._end_of_one_off(phrase, request) if "including" in phrase.meaning.marks else phrase.end
            if not (end and phrase.meaning.implied_by):
                continue
            before, after = request.cut(end=phrase.start), request.cut(end)
            whole = len(before.content + request.cut(phrase.start, end).content + after.content)
            joined = [piece for piece in after.content[:1] if not after.cut(end=piece.start).text]
            keys = {piece.key for piece in joined or before.all("metric")}
            if whole == len(request.content) and keys & phrase.meaning.implied_by:
                yield Piece(phrase.start, end, "implied")

    def _end_of_one_off(self, phrase: Phrase, request: Stretch) -> int | None:
        """A reported result is "after the opioid charge" anyway."""
        stops = [*request.marks(",.?!;。"), *request.all("company", "period")]
        clause = request.cut(phrase.end, min((one.start for one in stops if one.start >= phrase.end), default=None))
        is_one_off = "one_off" in wording_of(clause.text, self.lexicon).marks
        return clause.end if is_one_off and not clause.first("and", *OPERATORS) else None

    def linking(self, request: Stretch) -> list[Piece]:
        """The "ending" of "three years ending 2022", which asks for no closing balance."""
        starts = {period.start - 1 for period in request.all("period")} if self.companies else ()
        return [mark for mark in request.marked("until", self.lexicon) if mark.end in starts]

    def preamble(self, request: Stretch) -> list[Stretch]:
        """ "Sorry to bother you, but" before the question begins. Its cues are kept."""
        if not (self.companies and request.all("metric")):
            return []
        lead = request.cut(end=request.all("company", "period", "metric")[0].start)
        marks = lead.marked("talk", self.lexicon)
        ends = [mark.end for mark in marks if not lead.cut(mark.start, mark.end).content]
        ends += [mark.start for mark in (*lead.marked("opener", self.lexicon), *lead.marks(",:.!?"))]
        talk = lead.cut(end=max(ends, default=lead.start))
        if not (talk.content and self._marks(talk, "talk", "speech")) or talk.first("why") or self._narrows(talk):
            return []
        return list(talk.between(piece for piece in talk.pieces if piece.kind != "word"))

    def is_one(self, part: Stretch, rest: Stretch) -> bool:
        """Whether a clause only says how to work or why: "assume that you are an analyst", "it is for the deck"."""
        if part.all("period") or is_arithmetic(part) or not rest.content:
            return False
        if part.all("company"):
            framing = part.first("aside") or (part.first(*STATEMENTS) and self._marks(part, "manner", "talk"))
            return bool(framing and rest.all("metric")) and not (part.all("metric") or asks(part))
        anchored = bool(rest.all("metric") and rest.all("company", "period")) and not part.first("amount", "add")
        if part.first("aside"):
            named = any(_is_capitalised(word, part) for word in self._other_words(part))
            confines = named and part.marked("narrowing", self.lexicon)  # "Answer only for Europe"
            return not confines and (anchored or not part.all("metric"))
        if part.first(*STATEMENTS):
            return not part.all("metric") and (anchored or not part.all("word"))
        if not anchored or asks(part):
            return False
        # "Equity" names no metric in "as an equity analyst".
        if any(not part.cut(metric.end).all("word") for metric in part.all("metric")):
            return False
        marks = self._marks(part, *_CHATTER)
        bare = len(part.content) == 1 and len(part.cut(end=part.content[0].start).text.split()) < 2
        if bare and marks and all(0 <= mark.start - part.content[0].end <= 1 for mark in marks):
            return False  # "The headset number"
        return bool(marks) and not self._narrows(part)

    def confines(self, sentence: Stretch) -> bool:
        """Whether it only narrows the figure that another sentence asks for: "I mean the radar business"."""
        alone = sentence.all("company", "period", "metric", "why", "add", "chart") or sentence.whole.startswith(
            "?", sentence.end
        )
        if alone or not (self.companies and sentence.all("word")) or sentence.marked("further", self.lexicon):
            return False
        return bool(sentence.marked("narrowing", self.lexicon)) or (sentence.text.isascii() and sentence.text.isalpha())

    def is_coined(self, name: Stretch) -> bool:
        """Whether it is the asker's own name for the arithmetic that follows: "opex ratio", "how levered"."""
        formulas = [piece for piece in name.all("metric") if piece.key in self.lexicon.formulas]
        unknown = name.first("ratio") or (name.all("word") and not name.all("metric"))
        simple = not (is_arithmetic(name) or name.first("and") or (formulas and name.all("word")))
        return bool(self.companies and unknown and simple) and not self._names_a_part(name)

    def _marks(self, part: Stretch, *kinds: str) -> list[Piece]:
        """Written as a name, "Teams" is none."""
        marks = (one for kind in kinds for one in part.marked(kind, self.lexicon))
        return [
            one for one in marks if one.kind == "tool" or not (_is_capitalised(one, part) and part.said(one).istitle())
        ]

    def _narrows(self, part: Stretch) -> bool:
        signs = part.marked("narrowing", self.lexicon)
        return bool(signs and (part.all("metric") or self._other_words(part.without(signs)))) or self._names_a_part(
            part
        )

    def _other_words(self, part: Stretch) -> list[Piece]:
        marks = self._marks(part, *_CHATTER)
        return [word for word in part.all("word") if part.cut(word.start, word.end).without(marks).text]

    def _names_a_part(self, part: Stretch) -> bool:
        words = self._other_words(part)
        if any(_is_capitalised(word, part) for word in words):  # "I need Europe"
            return True
        rest = part.without(self._marks(part, *_CHATTER))
        terms = [term for word in words for term in terms_of(rest.said(word), self.lexicon) if not term.optional]
        return any(
            self._segment_words.intersection((*term.stems, *term.concepts)) or self._divides(term) for term in terms
        )

    def _divides(self, term: Term) -> bool:
        """Whether a figure of the company's goes by that word and a metric that was asked for."""
        facts = (one.fact for company in self.companies for one in self.shelf.facts_labelled(company, [[term.text]]))
        wordings = (wording_of(fact.label, self.lexicon).places for fact in facts)
        asked = {f"#{key}" for key in self.metrics}
        return any(asked & places.keys() and places.keys() >= set(term.stems) for places in wordings)

    @cached_property
    def _segment_words(self) -> set[str]:
        """Those of the segments, products and regions by which revenue is told."""
        facts = (stored.fact for company in self.companies for stored in self.shelf.facts(company, ["revenue"]))
        wordings = (wording_of(name, self.lexicon) for name in {fact.segment or "" for fact in facts})
        return {
            word
            for wording in wordings
            for word, places in wording.places.items()
            if sum(wording.weights[place] for place in places) >= 1
        }


def _is_capitalised(word: Piece, part: Stretch) -> bool:
    """Other than at the start of its clause, and other than "I"."""
    said = part.said(word)
    return bool(part.cut(end=word.start).text) and len(said) > 1 and said != said.lower()
