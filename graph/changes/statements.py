"""What a company says in two documents: like sentences side by side, and those that only one has."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property

import numpy as np

from finance.quantities import NUMBER
from finance.quantity_text import find_quantities
from finance.sources import FILINGS
from graph.changes.documents import Document, Sentence, length
from graph.changes.risks import SAID, risk_section
from graph.changes.similarity import Bag, Idf, Index, has_topic, words_of
from graph.changes.topics import Topics, opening
from graph.tasks import Compare, Quote
from language.roles import Role

LONGEST_QUOTE = 400

# Cosines. Chinese is matched by pairs of characters, of which like sentences share fewer.
_ALIKE, _ALIKE_IN_CHINESE = 0.33, 0.27  # of two sentences on one topic
_UNCHANGED = 0.85
_GUIDED = 0.2  # of two pieces of guidance on one subject
_REPEATS = 0.4
_CANDIDATES = 4
_SHORTEST_HEADING = 4  # a footnote's mark is shorter
_COUNTED = 20  # a smaller bare number is no figure
_WORTH_TELLING = 0.12
_YEAR = re.compile(r"(?<![\d$.,])20\d\d(?![\d%])")
_POINTS_BACK = re.compile(
    r"(?:This(?! (?:quarter|half|year|fiscal))|These|That|It|They|See)\b"
    r"|The (?:increase|decrease|change)s? (?:was|were)\b|[这其该]"
)
_OF_ITS_PERIOD = (Role.result, Role.cause, Role.kpi, Role.one_off, Role.capital_return, Role.deal)


class Comparison:
    def __init__(self, earlier: Document, later: Document) -> None:
        self.earlier, self.later = earlier, later
        self.risks = {one: risk_section(one) if one.source.identity.kind in FILINGS else [] for one in (earlier, later)}
        self.rarity = Idf(one.bag for one in (*earlier.sentences, *later.sentences))
        self.topics = Topics([*earlier.paragraphs, *later.paragraphs], self.rarity)
        self._statements = {one: self._statements_of(one) for one in (earlier, later)}

    def reworded(self, wanted: Compare) -> list[Quote]:
        """Old and new quotations, in pairs: the first on results, then the rest in the later document's order."""
        scored = [
            (max(old.weight, new.weight) * (1.5 - likeness / 2), old, new)
            for old, new in self._pairs
            if old.text != new.text and is_on(wanted, old, new) and not _points_back(old, new)
            if (likeness := self.rarity.cosine(old.bag, new.bag)) < _UNCHANGED or _numbers(old) != _numbers(new)
        ]
        order = {one: at for at, one in enumerate(self._statements[self.later])}
        results = (new for _, old, new in scored if min(old.roles[Role.result], new.roles[Role.result]) > 0.8)
        first = min(results, key=order.__getitem__, default=None)
        rows: dict[str, tuple[str, Sentence, Sentence]] = {}
        for merit, old, new in sorted(scored, key=lambda one: (one[2] is not first, -one[0])):
            if len(rows) == wanted.most or (merit < _WORTH_TELLING and not (wanted.about or new is first)):
                break
            repeats = any(self.rarity.cosine(new.bag, other.bag) > 2 * _REPEATS for _, _, other in rows.values())
            if not repeats and (topic := self._topic(old, new)):
                rows.setdefault(f"{topic.lower()} {new.guides}", (topic, old, new))
        ordered = sorted(rows.values(), key=lambda row: order[row[2]])
        leading = next((row for row in ordered if min(one.roles[Role.result] for one in row[1:]) > 0.8), None)
        ordered.sort(key=lambda row: row is not leading)
        return [self.thought(one, topic) for topic, *both in ordered for one in both]

    def only_in(self, document: Document, other: Document, wanted: Compare) -> list[Quote]:
        """The statements that `document` makes and `other` does not.

        Old results are left out, and old guidance is kept.
        """
        said = Index([one.bag for one in other.sentences], self.rarity)
        guided = Index([one.bag for one in other.sentences if one.guides], self.rarity)

        matched = Index([one.bag for one in self._statements[document] if one in self._paired], self.rarity)

        def is_said(one: Sentence) -> bool:
            # A point that is made twice is matched once, and a segment's results are given every time.
            if matched.cosines(one.bag).max(initial=0) > _REPEATS or (one.signpost and one.roles[Role.result] > 0.5):
                return True
            echo = _GUIDED if one.is_chinese else _ALIKE
            if one.guides:
                return said.coverage(one.bag) >= _UNCHANGED or guided.cosines(one.bag).max(initial=0) > _GUIDED
            return said.coverage(one.bag) >= SAID or said.cosines(one.bag).max(initial=0) > echo

        def merit(one: Sentence) -> float:
            if one.guides:
                return one.weight + one.roles[Role.guidance] * (0.5 if _numbers(one) else 0.1)
            if document is self.later:
                return one.weight * (1 if one.is_prepared else 0.7)
            # An answer was given because someone asked.
            return one.is_prepared * one.weight * (1 - max(one.roles[role] for role in _OF_ITS_PERIOD))

        shown = self._paired | {one.following for one in self._paired if self._goes_on(one)}
        free = [one for one in self._statements[document] if one not in shown and is_on(wanted, one)]
        worthy = (one for one in free if wanted.about or merit(one) > 2 * _WORTH_TELLING)
        ranked = sorted((one for one in worthy if self._stands_alone(one, document)), key=lambda one: -merit(one))
        return [self.thought(one) for one in self.distinct((one for one in ranked if not is_said(one)), wanted.most)]

    def thought(self, sentence: Sentence, topic: str = "", in_full: bool = False) -> Quote:
        """Quote a sentence with its signpost, and with the next sentence if that explains or continues it."""
        after = sentence.following
        end = after.end if after and self._goes_on(sentence, in_full) else sentence.end
        return sentence.paragraph.quote((sentence.signpost or sentence).start, end, topic)

    def distinct(self, sentences: Iterable[Sentence], most: int) -> list[Sentence]:
        """The first few that repeat no other and are of different paragraphs."""
        chosen: list[Sentence] = []
        for one in sentences:
            if all(
                one.paragraph is not it.paragraph and self.rarity.cosine(one.bag, it.bag) < _REPEATS for it in chosen
            ):
                chosen.append(one)
            if len(chosen) == most:
                break
        return chosen

    def _statements_of(self, document: Document) -> list[Sentence]:
        """The company's own statements about the document's period, outside its risk factors."""
        risks, identity = set(self.risks[document]), document.source.identity
        period = identity.period if identity.kind in FILINGS else None
        year = min(period.fiscal_year, period.end.year) if period else 0
        return [
            one
            for one in document.sentences
            if one.is_whole and not one.paragraph.asks and one.paragraph not in risks
            if max(one.roles[Role.boilerplate], one.roles[Role.question]) < 0.5
            if not (first := _YEAR.search(one.text)) or int(first[0]) >= year
        ]

    @cached_property
    def _pairs(self) -> list[tuple[Sentence, Sentence]]:
        """Match old sentences to new ones, greedily by similarity, preferring guidance for guidance and a like
        position."""
        olds, news = ([one for one in own if one.is_prepared or one.guides] for own in self._statements.values())
        if not (olds and news):
            return []
        index, places = Index([_about(one) for one in olds], self.rarity), np.linspace(0, 1, len(olds))
        forward = np.array([one.roles[Role.guidance] for one in olds])
        targets = np.array([one.guides and bool(_numbers(one)) for one in olds])
        # In minutes, a paragraph opens with its topic.
        openings = np.array([_paragraph_topic(one) for one in olds])
        found = []
        for number, new in enumerate(news):
            scores = index.cosines(_about(new)) * (1 - 0.7 * abs(forward - new.roles[Role.guidance]))
            if new.is_chinese and new.guides and _numbers(new):  # Minutes give a target anywhere, in any words.
                scores *= 1 + targets
            else:
                scores *= 1 - 0.5 * abs(places - number / len(news))
            scores += 0.3 * (openings == own) if (own := _paragraph_topic(new)) else 0
            least = _ALIKE_IN_CHINESE if new.is_chinese else _ALIKE
            found += [(scores[at], at, number) for at in np.argsort(-scores)[:_CANDIDATES] if scores[at] >= least]
        pairs, taken = [], set[Sentence]()
        for _, at, number in sorted(found, reverse=True):
            if taken.isdisjoint(both := (olds[at], news[number])):
                taken.update(both)
                pairs.append(both)
        return pairs

    @cached_property
    def _paired(self) -> set[Sentence]:
        return {one for pair in self._pairs for one in pair}

    def _topic(self, old: Sentence, new: Sentence) -> str:
        """A pair's topic: the phrase that both open with. A generic one, such as "revenue", gets its heading too."""
        subject = self.topics.shared(new.placed, old.placed, anywhere=new.guides and new.is_chinese)
        if not subject or all(map(self._is_plain, (subject, subject), (old, new), (self.earlier, self.later))):
            return subject
        heading = new.paragraph.heading if not new.paragraph.speaker else ""
        if length(heading) < _SHORTEST_HEADING or words_of(heading) != words_of(old.paragraph.heading):
            return ""
        return heading if set(words_of(subject)) <= set(words_of(heading)) else f"{heading}: {subject.lower()}"

    def _is_plain(self, subject: str, sentence: Sentence, document: Document) -> bool:
        """Whether a subject needs no heading: it is a name, opens a speaker's turn, or opens no other statement."""
        if subject[1:] != subject[1:].lower() or sentence.is_chinese or sentence.paragraph.opens_turn:
            return True
        words = words_of(subject)
        if subject[0].isupper() and not sentence.text.startswith(subject):
            return True
        return not any(
            one.guides == sentence.guides and one is not sentence and set(words) <= set(one.lead)
            for one in self._statements[document]
        )

    def _stands_alone(self, sentence: Sentence, document: Document) -> bool:
        if _points_back(sentence):
            return False
        subject = " ".join(sentence.text.split()[:2])
        return (
            not (sentence.roles[Role.result] > 0.5 or sentence.guides)
            or bool(sentence.signpost)
            or subject.startswith("We ")
            or self._is_plain(subject, sentence, document)
        )

    def _goes_on(self, sentence: Sentence, always: bool = False) -> bool:
        after = sentence.following
        if not (after and after.is_whole) or length(sentence.text + after.text) > LONGEST_QUOTE:
            return False
        explains = after.roles[Role.cause] > 0.5 > after.roles[Role.result] or _points_back(after)
        repeats = self.rarity.cosine(sentence.bag, after.bag) > _REPEATS  # as for the quarter, after the year to date
        return after not in self._paired and bool(
            always or explains or repeats or length(sentence.text) < LONGEST_QUOTE / 5
        )


def is_on(wanted: Compare, *sentences: Sentence) -> bool:
    if not wanted.about or (wanted.outlook and any(one.guides for one in sentences)):
        return True
    return has_topic({term for one in sentences for term in (*one.bag, *words_of(one.paragraph.heading))}, wanted.about)


def _points_back(*sentences: Sentence) -> bool:
    return any(_POINTS_BACK.match(one.text) for one in sentences)


def _about(sentence: Sentence) -> Bag:
    """Its words, with more weight on its subject and a little on its heading."""
    bag = Counter[str]()
    bag.update({} if sentence.paragraph.speaker else dict.fromkeys(words_of(sentence.paragraph.heading), 0.5))
    for words in (sentence.bag, sentence.signpost.bag if sentence.signpost else {}, set(sentence.lead)):
        bag.update(words)
    return bag


def _paragraph_topic(sentence: Sentence) -> str:
    opens = sentence.is_chinese and sentence is sentence.paragraph.sentences[0]
    return opening(sentence.text) if opens else ""


def _numbers(sentence: Sentence) -> list[object]:
    found = (one.quantity for one in find_quantities(_YEAR.sub("", sentence.text)))
    return [one.value for one in found if one.unit != NUMBER or one.value > _COUNTED]
