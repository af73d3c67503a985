"""What analysts asked on one call, and whether they had asked it on the other."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from graph.changes.documents import Document, Sentence, length
from graph.changes.similarity import bag_of, words_of
from graph.changes.statements import LONGEST_QUOTE, Comparison, is_on
from graph.tasks import Compare, Quote
from language.roles import Role

_FEW_WORDS = 8


@dataclass(frozen=True)
class _Exchange:
    question: list[Sentence]
    answer: list[Sentence]
    topic: str

    @property
    def words(self) -> str:
        return _text(self.question).lower()


def asked(comparison: Comparison, wanted: Compare) -> list[Quote]:
    """Each question and then its answer. Subjects that came up again, and answers that say most, are first."""
    now, before = (list(_exchanges(one, comparison)) for one in (comparison.later, comparison.earlier))
    scored = []
    for exchange in (one for one in now if is_on(wanted, *one.question)):
        topic, bag = exchange.topic, bag_of(_quoted(exchange).words)
        fit = {one: comparison.rarity.cosine(one.bag, bag) for one in exchange.answer}
        # A question may have two parts, of which one is quoted.
        near = [one for one in exchange.answer if 2 * fit[one] >= max(fit.values())]
        reply = max(near, key=lambda one: one.weight / 2 + fit[one] + 0.1 * (topic in one.text))
        times = min(sum(topic.lower() in one.words for one in now), 3)
        scored.append((times / 5 + reply.weight + (topic in reply.text) / 10, exchange, reply))
    rows: dict[str, tuple[Quote, Quote]] = {}
    for _, exchange, reply in sorted(scored, key=lambda one: -one[0]):
        topic, question = exchange.topic.lower(), _quoted(exchange)
        question = question if any(topic in one.words for one in before) else replace(question, new=(topic,))
        rows.setdefault(topic, (question, comparison.thought(reply, exchange.topic, in_full=True)))
    return [quote for row in list(rows.values())[: wanted.most] for quote in row]


def not_asked(comparison: Comparison, wanted: Compare) -> list[Quote]:
    now = {term for one in _exchanges(comparison.later, comparison) for term in words_of(one.words)}
    before = sorted(_exchanges(comparison.earlier, comparison), key=lambda one: -max(it.weight for it in one.answer))
    gone = [one for one in before if now and is_on(wanted, *one.question) and not now.issuperset(words_of(one.topic))]
    return [_quoted(one) for one in gone[: wanted.most]]


def _exchanges(document: Document, comparison: Comparison) -> Iterator[_Exchange]:
    for number, group in groupby(document.sentences, lambda one: one.paragraph.exchange):
        said = [one for one in group if one.asks or one.roles[Role.boilerplate] < 0.6]
        question = [one for one in said if one.paragraph.asks]
        answer = [one for one in said if not one.paragraph.asks and one.is_whole and not one.asks]
        if number and question and answer and (topic := comparison.topics.asked(_text(question), _text(answer))):
            yield _Exchange(question, answer, topic)


def _quoted(exchange: _Exchange) -> Quote:
    """Its fullest question on the topic, from where the topic is raised if there is room."""
    topic = exchange.topic
    best = max(exchange.question, key=lambda one: (one.asks, topic in one.text, min(len(one.bag), 2 * _FEW_WORDS)))
    before = [
        one
        for one in exchange.question
        if one.paragraph is best.paragraph and one.end <= best.start
        if length(best.paragraph.text[one.start : best.end]) <= LONGEST_QUOTE
    ]
    raised = [one for one in before if topic in one.text and topic not in best.text]
    first = (raised or (before if len(best.bag) < _FEW_WORDS else []) or [best])[-1]
    return best.paragraph.quote(first.start, best.end, topic)


def _text(sentences: list[Sentence]) -> str:
    return " ".join(one.text for one in sentences)
