"""Learns which words of a line stand for which words of a question, so that recall finds a paraphrase."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import chain

from finance.labels import in_simplified
from language.lines import related_words
from language.models import WEIGHTS
from query.cells.lines import column_name, row_name
from storage.search.terms import terms
from training.cases import Case
from training.glossary import glossary_pairs

_MOST, _LEAST, _LIFT = 8, 0.06, 6  # words kept for each; their chance; and that over their chance with any word


def fit_related(cases: Iterable[Case]) -> None:
    """A pair counts once for each document, and needs two."""
    pairs: dict[str, set[tuple[str, str]]] = defaultdict(set)
    answered = ((case.source, case.wording.words, one.fact) for case in cases for one in case.gold[:2])
    for document, words, fact in chain(answered, glossary_pairs()):
        asked = set(terms(in_simplified(words)))
        printed = set(terms(in_simplified(f"{row_name(fact)} {column_name(fact)}")))
        for word in asked - printed - set(terms(in_simplified(f"{fact.section} {fact.title}"))):
            pairs[word] |= {(document, other) for other in printed - asked if not other[0].isdigit()}
    everywhere = Counter(other for own in pairs.values() for _, other in own)
    documents = {word: len({source for source, _ in own}) for word, own in pairs.items()}
    total, table = sum(documents.values()), {}
    for word, own in sorted(pairs.items()):
        counts = Counter(other for _, other in sorted(own))
        chances = {other: count / (documents[word] + 1) for other, count in counts.most_common() if count > 1}
        kept = [other for other, chance in chances.items() if chance > max(_LEAST, _LIFT * everywhere[other] / total)]
        if kept:
            table[word] = {other: round(chances[other], 2) for other in kept[:_MOST]}
    (WEIGHTS / "related.json").write_text(json.dumps(table, ensure_ascii=False, separators=(",", ":")) + "\n")
    related_words.cache_clear()
