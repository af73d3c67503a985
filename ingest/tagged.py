"""Give XBRL values their line items."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from finance.facts import Fact
from finance.vocabulary import Vocabulary


def named_facts(tagged: Sequence[Fact], vocabulary: Vocabulary) -> Iterator[Fact]:
    """Where a period has values under two concepts of one line item, the vocabulary's first concept is the item."""
    ranked = [(fact, *_item_and_rank(fact, vocabulary)) for fact in tagged]
    best: dict[tuple[object, ...], int] = {}
    for fact, item, rank in ranked:
        key = (item, fact.period.key, fact.segment)
        best[key] = min(rank, best.get(key, rank))
    for fact, item, rank in ranked:
        yield replace(fact, item=item) if item and best[item, fact.period.key, fact.segment] == rank else fact


def _item_and_rank(fact: Fact, vocabulary: Vocabulary) -> tuple[str | None, int]:
    concept = (fact.place.address or "").partition(" ")[0].rpartition(":")[2]
    item = vocabulary.item_for_tag(concept)
    return item, vocabulary.items[item].tags.index(concept) if item else 0
