"""Corrects a word that is one typo away from a word in a stored company's name."""

from collections.abc import Iterable
from functools import cache
from string import ascii_lowercase

from finance.names import WORD, folded, is_ordinary, without_legal_form

_SHORTEST = 5  # letters; shorter names are too often one letter from each other


class Typos:
    def __init__(self, names: Iterable[str]) -> None:
        self._words = {folded(word) for name in names for word in WORD.findall(without_legal_form(name))}

    def corrected(self, word: str) -> str | None:
        """The only word of a name that this lower-case one can be a typo of. An English word is never a typo."""
        if len(word) < _SHORTEST or word in self._words or is_ordinary(word):
            return None
        meant = [one for one in self._words & _one_edit_from(word) if len(one) >= _SHORTEST]
        return meant[0] if len(meant) == 1 and word not in _english() else None


def _one_edit_from(word: str) -> set[str]:
    """The first letter stays and the last is not replaced, since that is how different companies' names differ."""
    cuts = [(word[:at], word[at:]) for at in range(1, len(word) + 1)]
    return {
        *(head + tail[1:] for head, tail in cuts if len(tail) > 1 or tail == head[-1]),
        *(head + tail[1] + tail[0] + tail[2:] for head, tail in cuts if len(tail) > 1),
        *(head + letter + tail for head, tail in cuts for letter in ascii_lowercase),
        *(head + letter + tail[1:] for head, tail in cuts if len(tail) > 1 for letter in ascii_lowercase),
    }


@cache
def _english() -> frozenset[str]:
    from spellchecker import SpellChecker  # Its word list takes a moment to load, and few questions need it.

    return frozenset(SpellChecker().word_frequency.keys())
