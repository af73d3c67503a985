"""The words of a question and the words around a fact, in a form in which they can be compared."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise

from finance.language import HAN
from finance.period_text import find_periods
from review.reading.lexicon import Lexicon, Phrase
from review.reading.reader import is_product, without
from review.reading.tokens import Token, stem, tokens_of

# What a word of a label counts for when the question lacks it; an ordinary word counts 1.
_LIGHT, _BRACKETED, _MARK, _CHARACTER = 0.05, 0.1, 0.2, 0.5
_MOST_BRACKETED = 4  # words that count


@dataclass(frozen=True, slots=True)
class Term:
    """One thing that the question says."""

    text: str
    stems: tuple[str, ...]  # English words, or overlapping pairs of Chinese characters
    concepts: frozenset[str] = frozenset()
    metric: str | None = None
    optional: bool = False
    total: bool = False
    telling: bool = False  # though optional, it tells one row from the next: "total", "net"


@dataclass(frozen=True, slots=True)
class Wording:
    """A label, heading or sentence."""

    weights: tuple[float, ...]  # of each token
    places: dict[str, frozenset[int]]  # the tokens that each stem, pair of characters or concept covers
    turning: frozenset[int]
    joins: bool  # it lists several things
    marks: frozenset[str]
    filler: frozenset[int]
    bound: frozenset[int]  # the tokens that follow a noun or adjective with no punctuation between
    names: tuple[frozenset[int], ...]  # each run of capitalised words, less those that only say which measure it is
    confined: frozenset[int]  # the tokens from "in connection with" or the like onwards

    @property
    def weighty(self) -> frozenset[str]:
        """The words that say what it is about."""
        return frozenset(
            word for word, held in self.places.items() if min(self.weights[at] for at in held) >= _CHARACTER
        )

    def unasked(self, met: set[int]) -> float:
        return sum(weight for place, weight in enumerate(self.weights) if place not in met)


def terms_of(text: str, lexicon: Lexicon) -> tuple[Term, ...]:
    if lexicon.knows(text):
        name = lexicon.name(text, "en")
        key = text.removeprefix("reported_")
        return (Term(name, _stems(tokens_of(name), lexicon), frozenset([key]), key),)
    phrases = _joined(lexicon.split(tokens_of(text)))
    return tuple(
        Term(
            text[phrase.start : phrase.end],
            _stems(list(phrase.tokens), lexicon),
            phrase.meaning.concepts,
            phrase.meaning.metric,
            optional=_is_optional(phrase, phrases) and not (len(phrases) == 1 and is_product(text, lexicon)),
            total="total" in phrase.meaning.marks,
            telling=bool(phrase.meaning.marks & {"total", "net", "usual"}),
        )
        for phrase in phrases
        if phrase.meaning.concepts or "glue" not in phrase.meaning.marks
    )


def _is_optional(phrase: Phrase, phrases: list[Phrase]) -> bool:
    meaning = phrase.meaning
    filler = bool(meaning.currency or "filler" in meaning.marks)
    if "usual" in meaning.marks and not meaning.metric:
        named = [other.meaning for other in phrases if not other.meaning.marks & {"filler", "glue", "usual"}]
        return bool(named) and not named[-1].metric
    if any(other.meaning.metric for other in phrases):
        return filler and not meaning.metric
    # With no metric named, a word such as "contribute" or "hold" is what says which figure is meant.
    noun = "nominal" in meaning.marks and not any("auxiliary" in other.meaning.marks for other in phrases)
    return filler and not (meaning.concepts or noun)


def name_term(names: Iterable[str], lexicon: Lexicon) -> Term:
    """A company's own names, which its labels may hold for nothing."""
    return Term("", tuple(stem for name in names for stem in _stems(tokens_of(name), lexicon)), optional=True)


def _joined(phrases: list[Phrase]) -> list[Phrase]:
    """Unknown Chinese characters that stand together are one word."""
    joined: list[Phrase] = []
    for phrase in phrases:
        last = joined[-1] if joined else None
        if last and last.end == phrase.start and all(_is_unknown_character(part) for part in (last, phrase)):
            joined[-1] = Phrase([*last.tokens, *phrase.tokens], phrase.meaning)
        else:
            joined.append(phrase)
    return joined


def _is_unknown_character(phrase: Phrase) -> bool:
    return not phrase.meaning.spoken and bool(HAN.match(phrase.tokens[0].text))


def _stems(tokens: list[Token], lexicon: Lexicon) -> tuple[str, ...]:
    words = [token.text for token in tokens]
    if len(words) > 1 and all(HAN.match(word) for word in words):
        return tuple(first + second for first, second in pairwise(words))
    return tuple(stem(word) for word in words if "glue" not in lexicon.marks(word))


@lru_cache(maxsize=1 << 15)
def wording_of(text: str, lexicon: Lexicon, dated: bool = False) -> Wording:
    """With `dated`, the text may name the fact's period, which is matched on its own."""
    tokens = tokens_of(text)
    periods = find_periods(text) if dated and tokens else []
    weights = _weights(tokens, lexicon)
    if periods:
        kept = {token.start for token in tokens_of(without(text, periods))}
        weights = [weight * (token.start in kept) for token, weight in zip(tokens, weights, strict=True)]
    places: dict[str, set[int]] = {}
    turning: set[int] = set()
    marks: set[str] = set()
    filler: set[int] = set()
    confined: set[int] = set()
    for first, token in enumerate(tokens):
        places.setdefault(stem(token.text), set()).add(first)
        if first and HAN.match(token.text):
            places.setdefault(tokens[first - 1].text + token.text, set()).update((first - 1, first))
        for phrase in lexicon.starting(tokens, first):
            span = range(first, first + len(phrase.tokens))
            marks |= phrase.meaning.marks | {phrase.meaning.cue or ""}
            if "narrating" in phrase.meaning.marks or ("filler" in phrase.meaning.marks and len(span) == 1):
                filler.update(span)
            if "confining" in phrase.meaning.marks:
                confined.update(range(first, len(tokens)))
            for concept in phrase.meaning.concepts - {phrase.meaning.metric}:
                places.setdefault(concept, set()).update(span)
            if "turning" in phrase.meaning.marks and weights[first] > _BRACKETED:
                turning.update(place for place in span if weights[place])
    for short, long in _spelt_out(tokens, weights):
        places[stem(short)].update(long)
    for metric, covered in _metrics(tokens, lexicon):
        places.setdefault(f"#{metric}", set()).update(covered)
    _lighten(weights, tokens, turning, lexicon)
    frozen = {name: frozenset(held) for name, held in places.items()}
    bound = frozenset(
        place
        for place, (before, token) in enumerate(pairwise(tokens), 1)
        if text[before.end : token.start] in (" ", "-")
        and not before.text.endswith(("ed", "ly"))
        and not lexicon.marks(before.text) & {"filler", "glue"}
    )
    return Wording(
        tuple(weights),
        frozen,
        frozenset(turning),
        "and" in marks,
        frozenset(marks),
        frozenset(filler),
        bound,
        _names(text, tokens, lexicon),
        frozenset(confined),
    )


def _names(text: str, tokens: list[Token], lexicon: Lexicon) -> tuple[frozenset[int], ...]:
    runs = groupby(range(len(tokens)), key=lambda place: text[tokens[place].start].isupper())
    return tuple(
        frozenset(place for place in run if not any(phrase.meaning.cue for phrase in lexicon.starting(tokens, place)))
        for capitalised, run in runs
        if capitalised
    )


def _spelt_out(tokens: list[Token], weights: list[float]) -> Iterator[tuple[str, list[int]]]:
    """In "Gross Payment Volume (GPV)", the initials stand for the words before them."""
    for place in range(2, len(tokens) - 2):
        opening, short, closing = (token.text for token in tokens[place : place + 3])
        long = [before for before in range(place) if weights[before]][-len(short) :]
        if (opening, closing) == ("(", ")") and "".join(tokens[before].text[0] for before in long) == short:
            yield short, long


def _metrics(tokens: list[Token], lexicon: Lexicon) -> list[tuple[str, list[int]]]:
    """Only the longest reading counts, so that "cost of sales" does not name sales. Brackets may interrupt one."""
    place_of = {token.start: place for place, token in enumerate(tokens)}
    outside = [token for token, depth in zip(tokens, _depths(tokens), strict=True) if not depth]
    return [
        (phrase.meaning.metric, [place_of[token.start] for token in phrase.tokens])
        for phrase in lexicon.split(outside)
        if phrase.meaning.metric
    ]


def _depths(tokens: list[Token]) -> list[int]:
    depths, depth = [], 0
    for token in tokens:
        depth += token.text in "(["
        depths.append(depth)
        depth = max(depth - (token.text in ")]"), 0)
    return depths


def _weights(tokens: list[Token], lexicon: Lexicon) -> list[float]:
    def weight(word: str, depth: int) -> float:
        if not word[0].isalnum() or "glue" in lexicon.marks(word):
            return 0
        if depth:
            return 0 if word.isdigit() and len(word) < 3 else _BRACKETED  # A footnote's number says nothing.
        return _CHARACTER if HAN.match(word) else _MARK if len(word) == 1 or word[0].isdigit() else 1

    weights = [weight(token.text, depth) for token, depth in zip(tokens, _depths(tokens), strict=True)]
    # However long, a bracket only explains the label.
    explaining = [place for place, one in enumerate(weights) if one == _BRACKETED][_MOST_BRACKETED:]
    return [0 if place in explaining else one for place, one in enumerate(weights)]


def _lighten(weights: list[float], tokens: list[Token], turning: set[int], lexicon: Lexicon) -> None:
    for first in range(len(tokens)):
        for phrase in lexicon.starting(tokens, first):
            if "light" in phrase.meaning.marks:
                span = range(first, first + len(phrase.tokens))
                if len(span) > 1:
                    turning.difference_update(span)
                for place in set(span) - turning:
                    weights[place] = min(weights[place], _LIGHT / len(span))
