"""From a question in words to the passages that answer it."""

import re
from collections.abc import Collection, Sequence

from finance.errors import BadInput
from finance.language import HAN, Language
from finance.periods import Part
from finance.spans import blanked, without
from language.lines import initials
from language.names import names_of
from language.parser import parse_request
from language.parses import Parse, Wording
from language.topics import topics_of
from query import metric_name
from query import search as passages
from query.metrics import metrics_of
from query.search.queries import OWN_WORD, THE_COMPANY, PassageQuery
from storage.search.terms import terms
from storage.shelf import Shelf

_LONGEST = 2000  # characters of a question that are read
_LONGEST_SUBJECT = 300  # and that the models read, which leaves them room for the passage
_OTHER_WORD, _SYNONYM = 0.35, 0.4


def search(text: str, shelf: Shelf, top: int = 5) -> list[passages.Hit]:
    """Best first, and at most one for each page."""
    if not text.strip():
        raise BadInput("There is nothing to search for. Give a question or some words.")
    return passages.search(passage_query(text, shelf), shelf, top)


def passage_query(text: str, shelf: Shelf) -> PassageQuery:
    parse, metrics, topics = parse_request(text[:_LONGEST], shelf), metrics_of(shelf), topics_of(shelf)
    asked = blanked(parse.text, *parse.spans.get("chat", ())) if parse.asks else parse.text
    unnamed = without(asked, (one for one in parse.companies if one.candidates))
    wordings = parse.measures
    keys = list(dict.fromkeys(key for one in wordings if (key := head_of(one, shelf))))
    qualities = topics.metrics_in(asked)
    groups = [[metrics.name(key, "en"), metrics.name(key, "zh")] for key in keys] + [
        *topics.groups_in(unnamed),
        *abbreviations(wordings),
    ]
    strangers = [parse.text[one.start : one.end] for one in parse.companies if not one.candidates]
    weights = (
        {term: _SYNONYM for group in groups for phrase in group for term in terms(phrase)}
        | dict.fromkeys(terms(unnamed), _OTHER_WORD)
        | dict.fromkeys(
            terms(" ".join([*(one.words for one in wordings), *strangers, *_capitalised(unnamed)])), OWN_WORD
        )
    )
    kinds = topics.kinds_in(parse.text)
    of_kinds = set(terms(" ".join(kinds)))  # Only a source's cover and disclaimers say what kind it is.
    printed = (item.key for key in keys if (item := metrics.item(key)))
    return PassageQuery(
        subject=_subject(parse, asked)[:_LONGEST_SUBJECT],
        topic=_topic(without(unnamed, parse.periods), kinds),
        language=parse.language,
        translation=" ".join(_in_other_language(group, parse.language) for group in groups).strip(),
        terms={term: weight for term, weight in weights.items() if term not in of_kinds} or weights,
        companies=tuple(dict.fromkeys(company for mention in parse.companies for company in mention.candidates)),
        strangers=tuple(filter(None, strangers)),
        periods=parse.periods,
        kinds=frozenset(kinds.values()),
        statements=topics.statements_in(parse.text),
        items=frozenset(printed).union(*(metrics.behind(key) for key in (*keys, *qualities))),
        labels=tuple(one.words for one in wordings if one.key),
        words=() if qualities else tuple(word for one in wordings for word in narrowing(one, shelf)),
        adjusted=parse.says("adjusted", "constant_currency"),
        by_segment=parse.says("breakdown"),
        wants_words=parse.says("why", "forecast"),
        boilerplate=topics.boilerplate - topics.boilerplate_in(text),
    )


def abbreviations(wordings: Sequence[Wording]) -> list[list[str]]:
    """A filing spells a measure of its own out once, and then goes by its initials."""
    return [[one.words, short] for one in wordings if not one.key and len(short := initials(one.words)) > 2]


def head_of(wording: Wording, shelf: Shelf) -> str | None:
    """The metric that the words name, or that they narrow by its name."""
    if key := names_of(shelf).key_of(wording.words) or wording.key:
        return key if metrics_of(shelf).knows(key) else None
    said, likely = (
        set(terms(wording.words)),
        sorted(filter(None, wording.metrics), key=lambda key: -wording.metrics[key]),
    )
    return next((key for key in likely[:2] if any(name <= said for name in _names(key, shelf))), None)


def narrowing(wording: Wording, shelf: Shelf) -> list[str]:
    """Its words other than those for a metric: the "Europe" of "Europe sales"."""
    if names_of(shelf).key_of(wording.words) or wording.key:
        return []
    key, said = head_of(wording, shelf), set(terms(wording.words))
    named = set().union(*(name for name in (_names(key, shelf) if key else ()) if name <= said))
    return [word for word in wording.words.split() if set(terms(word)) - named]


def names_for(key: str, shelf: Shelf) -> tuple[str, ...]:
    """What a filing may call the metric. A ratio to revenue is also explained by what is said of its other term."""
    behind = metrics_of(shelf).behind(key)
    keys = [key, f"reported_{key}", *(one for one in behind if "revenue" in behind and one != "revenue")]
    items = [shelf.vocabulary.items[one] for one in keys if one in shelf.vocabulary.items]
    labels = [label for item in items for label in (*item.names.values(), *item.labels)]
    names = [metric_name(key, shelf, language) or key for language in ("en", "zh")]
    return tuple(dict.fromkeys(name.lower().strip("*") for name in (*names, *labels)))


def _names(key: str, shelf: Shelf) -> list[set[str]]:
    metrics = metrics_of(shelf)
    item, formula = metrics.item(key), metrics.formulas.get(key)
    names = [*((*item.names.values(), *item.labels) if item else ()), *((*formula.en, *formula.zh) if formula else ())]
    return [set(found) for name in names if (found := terms(name))]


def _topic(text: str, kinds: Collection[str]) -> str:
    for phrase in kinds:
        text = text.replace(phrase, " ") if HAN.search(phrase) else text
    of_kinds = set(terms(" ".join(kinds)))
    return " ".join(word for word in text.split() if not set(terms(word)) <= of_kinds)


def _capitalised(text: str) -> list[str]:
    """A speaker's or a broker's name is no part of the topic, and matters as much."""
    return re.findall(r"\b[A-Z][a-z]+", text)


def _subject(parse: Parse, text: str) -> str:
    """In a filing's own words. Its company's name stands mostly in covers and signatures, and "FY22" nowhere."""
    plain = [
        (mention.start, mention.end, f"{mention.year}{'年' * (parse.language == 'zh')}")
        for mention in parse.periods
        if mention.year and not mention.day and not mention.until and mention.part in (None, Part.YEAR)
    ]
    for named in parse.companies:
        if named.candidates and named.start < named.end:
            possessive = "'s" if text[named.start : named.end].endswith(("'s", "’s")) else ""
            plain.append((named.start, named.end, THE_COMPANY[parse.language] + possessive))
    for start, end, words in sorted(plain, reverse=True):
        text = text[:start] + words + text[end:]
    return " ".join(text.split()).replace("the the company", "the company")


def _in_other_language(phrases: Sequence[str], language: Language) -> str:
    return next((phrase for phrase in phrases if bool(HAN.search(phrase)) != (language == "zh")), "")
