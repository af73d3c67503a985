"""Rank the companies that a document names by the evidence that it is theirs."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from finance.language import HAN
from finance.names import WORD, has_legal_form, is_ordinary, name_key, short_name, without_legal_form, words
from finance.period_text import find_periods
from finance.sources import Kind
from ingest.identity.content import CUES, Content, matches, plain
from ingest.identity.mentions import Mentions, is_a_name

_ENOUGH, _LEAD, _CLOSEST = 4, 2.5, 0.7  # a winner's points, its lead in points, and the rival's share of them
_COVER, _RUNNING, _MENTIONS, _SHORT_MENTIONS = 4, 4, 3, 2
_OFTEN = 10  # mentions that earn their full points
_FINALISTS = 8
_FIRST_COUNTS = 3  # times, since exhibits at the back introduce other companies in the same words
_UNSIGNED = (Kind.OTHER, Kind.TEAM_NOTE)  # whoever is in their footer only wrote them
_IMPRINT = re.compile(r"©|copyright|all rights reserved|www\.")
_EXCHANGE = re.compile(
    r"(?i:stock exchange|exchanges and clearing)|^(?:ASX|BSE|JSE|NZX)\b|交易所"
)  # to which it is sent
_OF_A_GROUP = re.compile(r" and (?:its )?subsidiaries$|及其?子公司", re.M)
_SENTENCE = re.compile(r"^,? (?!and |annual|interim|for the)[a-z]|[a-z]\.$|[，。]")
_BESIDE_A_TITLE = re.compile(r"[\W\d]*(?:and (?:its )?subsidiaries)?[\W\d]*")


@dataclass(slots=True)
class Candidate:
    spellings: Counter[str] = field(default_factory=Counter)
    points: dict[str, float] = field(default_factory=dict)  # by kind of evidence

    @property
    def name(self) -> str:
        return max(self.spellings, key=lambda name: (has_legal_form(name), self.spellings[name]))

    @property
    def score(self) -> float:
        return sum(self.points.values())

    @property
    def own(self) -> set[str]:
        """The evidence that the document is its own, which being mentioned often is not."""
        return {evidence for evidence, points in self.points.items() if points >= 1} - {"mentions", "short mentions"}


def ranked(content: Content, kind: Kind) -> list[Candidate]:
    """The likeliest first, in either script."""
    body = Mentions(content.body)
    running = Mentions(content.running, within=body)
    found: defaultdict[str, Candidate] = defaultdict(Candidate)
    for evidence, rule in CUES["company"].items():
        if kind in rule.get("kinds", Kind):
            names = list(_pointed_at(rule, content, running if rule.get("where") == "margins" else body))
            _award(found, evidence, rule["weight"], names[:1] if rule.get("first") else names)
    _award(found, "cover", _COVER, [*on_cover(content, kind, body), *_heading_accounts(content, body, running)])
    named = [one for place in (body, running) for one in place.all if not _is_imprint(place.line_of(one), kind)]
    counts = Counter(name_key(mention.name) for mention in named)
    for mention in (*body.all, *running.all):
        found[name_key(mention.name)].spellings[mention.name] += 1
    for key, count in counts.items():
        found[key].points["mentions"] = _MENTIONS * count / max(_OFTEN, *counts.values())
    _join_short_forms(found)
    if kind not in _UNSIGNED:
        _weigh_running_headers(content, kind, list(found.values()))
    for candidate in found.values():  # A logo leaves the caption under some other line, such as the state.
        if candidate.points.keys() == {"registrant"}:
            is_a_place = not words("places").isdisjoint(candidate.name.lower().split())
            candidate.points["registrant"] = 0 if is_a_place else _ENOUGH
    finalists = sorted(found.values(), key=lambda candidate: -candidate.score)[:_FINALISTS]
    short = [content.plain.count(_lead(candidate.name)) for candidate in finalists]
    for candidate, count in zip(finalists, short, strict=True):
        candidate.points["short mentions"] = _SHORT_MENTIONS * count / max(2 * _OFTEN, *short)
    return sorted(finalists, key=lambda candidate: -candidate.score)


def winner(candidates: list[Candidate], kind: Kind) -> Candidate | None:
    """The first, if it is well ahead of the next in its script."""
    if not candidates:
        return None
    best, *others = candidates
    is_han = bool(HAN.search(best.name))
    rival = next((other.score for other in others if bool(HAN.search(other.name)) is is_han), 0)
    is_ahead = best.score - rival >= _LEAD and (rival <= _CLOSEST * best.score or "registrant" in best.points)
    is_attested = len(best.own) > 1 or (best.own and (kind not in _UNSIGNED or best.own <= {"cover", "registrant"}))
    return best if is_attested and best.score >= _ENOUGH and is_ahead else None


def _award(found: defaultdict[str, Candidate], evidence: str, weight: int, names: list[str]) -> None:
    """In each script, the name that this evidence points at most gets the full weight."""
    for script in (True, False):
        own = [name for name in names if bool(HAN.search(name)) is script]
        hits = Counter(map(name_key, own + own[:1] * (_FIRST_COUNTS - 1)))
        for key, count in hits.items():
            found[key].points[evidence] = weight * count / max(hits.values())
    for name in dict.fromkeys(names):
        found[name_key(name)].spellings[name] += weight * _FIRST_COUNTS


def _pointed_at(rule: dict[str, Any], content: Content, mentions: Mentions) -> Iterator[str]:
    """The names that one kind of cue points at, in the order of the text."""
    start = content.start if rule.get("where") == "head" else 0
    text = mentions.lines.plain[start : start + len(content.head) if rule.get("where") == "head" else None]
    bare = rule.get("bare", False)
    names = [(hit.start(), mentions.after(start + hit.end(), bare)) for hit in matches(rule.get("before", ()), text)]
    names += [(hit.start(), mentions.before(start + hit.start(), bare)) for hit in matches(rule.get("after", ()), text)]
    for _, name in sorted(names, key=lambda pair: pair[0]):
        if name and is_a_name(name) and (has_legal_form(name) or not _is_everyday(name, rule)):
            yield name


def _is_everyday(name: str, rule: dict[str, Any]) -> bool:
    """ "Royal Bank of Canada" is a name where an auditor writes to it, and "Record" in a headline is none."""
    is_plain = all(map(is_ordinary, WORD.findall(name))) and not (rule["bare"] == "any" and " " in name)
    return is_plain or bool(find_periods(name))


def on_cover(content: Content, kind: Kind, body: Mentions) -> Iterator[str]:
    """The names in the first lines, other than those in a sentence."""
    lines = content.title.split("\n")[: 1 if kind in _UNSIGNED else None]
    for mention in body.all:
        is_in_head = content.start <= mention.start < content.start + len(content.head)
        if is_in_head and not (_EXCHANGE.search(mention.name) or _is_imprint(body.line_of(mention), kind)):
            start = content.text.rfind("\n", 0, mention.start) + 1
            before, after = content.text[start : mention.start], content.text[mention.end :].partition("\n")[0]
            is_heading = not re.search(r"\b[a-z]+ $|[，。:]", before) and not _SENTENCE.search(after)
            is_alone = _BESIDE_A_TITLE.fullmatch((before + after).lower())
            if before + content.text[mention.start : mention.end] + after in lines and (
                is_alone or (is_heading and (kind not in _UNSIGNED or not before))
            ):
                yield mention.name


def _heading_accounts(content: Content, body: Mentions, running: Mentions) -> Iterator[str]:
    """Pages cut from accounts have "Acme Ltd and Subsidiaries" for a cover."""
    for mentions, reach in ((body, len(content.title)), (running, len(content.margins))):
        for mention in mentions.all:
            is_first = mentions.lines.text[mention.start - 1 : mention.start] in ("", "\n")
            if mention.end < reach and is_first and _OF_A_GROUP.match(mentions.lines.plain, mention.end):
                yield mention.name


def _join_short_forms(found: dict[str, Candidate]) -> None:
    """What is said of "Acme" counts for the best placed "Acme Tools Ltd"."""
    for key, short in list(found.items()):
        longer = [one for other, one in found.items() if other.startswith(key) and has_legal_form(one.name)]
        best = max(longer, key=lambda candidate: candidate.score, default=None)
        is_formal = not short.points.keys().isdisjoint(("registrant", "addressee", "audited"))
        if best and not has_legal_form(short.name) and (not is_formal or best.score > short.score):
            for evidence, points in found.pop(key).points.items():
                best.points[evidence] = max(points, best.points.get(evidence, 0))


def _weigh_running_headers(content: Content, kind: Kind, candidates: list[Candidate]) -> None:
    text = "\n".join(line for line in content.running.plain.split("\n") if not _is_imprint(line, kind))
    for candidate in candidates if text else ():
        for name, share in ((candidate.name, 1), (short_name(candidate.name), 0.7)):
            core = plain(name if all(map(is_ordinary, name.split()[:-1])) and share == 1 else without_legal_form(name))
            if core in text and not all(map(is_ordinary, core.split())) and re.search(_whole(core), text):
                candidate.points["running"] = _RUNNING * share
                break


def _is_imprint(line: str, kind: Kind) -> bool:
    """A transcript's imprint is that of whoever wrote it down."""
    return kind is Kind.TRANSCRIPT and bool(_IMPRINT.search(line))


def _whole(words: str) -> str:
    return rf"(?<![a-z]){re.escape(words)}(?![a-z])"


def _lead(name: str) -> str:
    """As much of the start of a name as sets it apart."""
    if HAN.search(name):
        return short_name(name)[:4]
    parts = without_legal_form(name).split()
    count = next((at for at, part in enumerate(parts, 1) if not is_ordinary(part) and len(part) > 3), len(parts))
    return " " + " ".join(parts[:count]).lower().removesuffix(".com")
