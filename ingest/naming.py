"""Find the line item that some words name, whatever they add about its measure, period or unit."""

from finance.facts import Aspect, Statement
from finance.quantities import Dimension
from finance.vocabulary import Naming, Vocabulary
from ingest.cues import QUALIFIERS, cue, says, without
from ingest.dating import said_in

_LONGEST_NAME = 6  # words


def name_in(
    vocabulary: Vocabulary, text: str, kind: Statement | None = None, section: str = "", percent: bool = False
) -> Naming | None:
    """`percent` settles "Gross margin", which is an amount at one company and a rate at another."""
    bare = without(said_in(text).rest, *QUALIFIERS, "segment_prefix", "unit_note", "note_reference").strip(" ,-–—")
    for dimension in (Dimension.PERCENT, None) if percent else (None,):
        for words in dict.fromkeys((text, bare)):
            if naming := vocabulary.naming(words, kind, section, dimension):
                return naming
    return None


def rate_named_in(vocabulary: Vocabulary, label: str) -> tuple[Naming | None, Aspect]:
    """For "Revenue growth" and "R&D as a % of sales"."""
    for name, aspect in (("share", Aspect.SHARE), ("change", Aspect.CHANGE)):
        if says(name, label) and (naming := name_in(vocabulary, without(label, name))):
            return naming, aspect
    return None, Aspect.LEVEL


def subject_of_title(vocabulary: Vocabulary, title: str) -> Naming | None:
    """For "Net sales" and "The table shows net sales by region"."""
    breakdown = cue("breakdown").search(title)
    if breakdown is None:
        return name_in(vocabulary, title)
    if any(says(name, title) for name in ("remainder", "adjusted", "not_the_item")):
        return None
    words = title[: breakdown.start()].split()
    return next(filter(None, (name_in(vocabulary, " ".join(words[at:])) for at in range(-_LONGEST_NAME, 0))), None)
