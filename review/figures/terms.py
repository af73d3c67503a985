"""The words of a question, in a form in which they can be compared with those around a fact."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from finance.language import HAN
from review.reading.lexicon import Lexicon, Phrase
from review.reading.reader import is_product
from review.reading.tokens import Token, stem, tokens_of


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
