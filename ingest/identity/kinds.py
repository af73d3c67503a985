"""The kind of a document, its title, who issued it and what it is about."""

import re
from collections.abc import Sequence
from typing import Any

from finance.sources import FILINGS, RESULTS, Kind
from ingest.document import Text
from ingest.identity.content import CUES, Content, commonest, cue, matches, plain
from ingest.identity.period_ends import Closing, names_a_statement
from ingest.readers.grids import WORKBOOKS
from ingest.readers.xbrl import kind_of_form

_CHINESE_BROKER = re.compile(r"[\u3400-\u9fff]{2,6}证券(?=研究[所院部发]|股份|有限|经济|\()|中国国际金融|中金公司")
_BROKER = re.compile(
    r"\b(?:[A-Z][\w.'-]+ (?:& )?){1,3}(?:Securities|Capital Markets|Research|& Co\b\.?)(?! (?:and|Act|Exchange))"
)
_NO_BROKER = re.compile(r"^(?:(?:The|Equity|Global|Company|Credit|Macro|Investment|Source|US|U\.S\.|By) )+")
_PAGE_NUMBER = re.compile(r" \d{1,3}$", re.M)
_FEWEST_MENTIONS, _MOST_TOPICS = 3, 5
_SHORTEST_REPORT = 4000  # characters; an excerpt may carry a report's running title
_LONG = 40  # pages
_TITLE, _MARK, _SIGN, _STATEMENTS, _SPEAKERS, _SPARSE = 4, 3, 1, 2, 8, 3
_FEWEST_SLIDES, _SLIDE = 8, 700  # pages, and characters on each


def kind_of(content: Content, closings: Sequence[Closing], name: str) -> Kind:
    """A periodic report's form decides. Otherwise the kind with the most evidence does."""
    filed = Kind.PROXY if content.form == "DEF 14A" else kind_of_form(content.form) if content.form else None
    if filed not in (None, Kind.CURRENT_REPORT):
        return filed
    scores = [(Kind(rule["kind"]), _score(rule, content, closings, name)) for rule in CUES["kinds"]]
    if filed:  # A current report may enclose results.
        scores = [(kind, score) for kind, score in scores if kind in RESULTS and score >= _TITLE]
    kind, score = max(scores, key=lambda pair: pair[1], default=(Kind.OTHER, 0))
    if score >= _TITLE:
        return kind
    return filed or (Kind.TEAM_NOTE if name.lower().endswith(WORKBOOKS) else Kind.OTHER)


def _score(rule: dict[str, Any], content: Content, closings: Sequence[Closing], name: str) -> int:
    kind, titles = Kind(rule["kind"]), cue(rule.get("title", ()))
    is_headed = cue(rule.get("head", ())).search(plain(content.enclosure or content.head))
    if kind in FILINGS and not is_headed and _is_an_excerpt(content):
        return 0
    is_long = (content.pages or 0) > _LONG
    running = _PAGE_NUMBER.sub("", content.running.plain.replace(" | ", "\n"))
    is_running = titles.search(running) if is_long or closings else None
    score = _TITLE * bool(is_headed or titles.search(plain(content.headline)) or (is_running and kind in RESULTS))
    score += _MARK * any(matches(rule.get("marks", ()), content.plain))
    if kind is Kind.TRANSCRIPT:
        speaks = any(isinstance(block, Text) and block.speaker for block in content.blocks)
        score += _SPEAKERS * (speaks or name.lower().endswith((".vtt", ".srt")))
    if kind in RESULTS and closings:
        latest = max(closing.end for closing in closings)
        spans = {months for closing in closings if closing.end == latest for months in closing.months}
        fits = {Kind.ANNUAL_REPORT: not spans or min(spans) > 9, Kind.INTERIM_REPORT: not spans or min(spans) <= 9}
        is_own = kind in fits and bool(spans)
        score += (_STATEMENTS + is_own * max(len(closings) > 2, _STATEMENTS * _opens_with_accounts(content))) * (
            1 if fits.get(kind, True) else -1
        )
    if kind is Kind.PRESENTATION and (content.pages or 0) > _FEWEST_SLIDES:
        score += _SPARSE * (len(content.text) < _SLIDE * (content.pages or 0))
    if score:
        score += _SIGN * sum(any(matches([sign], content.plain)) for sign in rule.get("signs", ()))
    return score


def _opens_with_accounts(content: Content) -> bool:
    """Whether a statement's title opens it, as with pages that were cut from a report."""
    lines = [*content.title.split("\n")[:2], *content.margins.split("\n")[:2]]
    return bool(content.pages) and any(map(names_a_statement, lines))


def _is_an_excerpt(content: Content) -> bool:
    signed = r"\b(?:Inc|Corp|Corporation|Ltd|Limited|plc|NYSE|NASDAQ|Reports|Announces)\b|公司"
    return (
        not content.pages and len(content.text) < _SHORTEST_REPORT and not re.search(signed, content.head[:600], re.I)
    )


def title_of(content: Content, kind: Kind) -> str:
    if content.form:
        return f"Form {content.form}"
    titled = cue(pattern for rule in CUES["kinds"] if rule["kind"] == kind for pattern in rule.get("title", ()))
    lines = content.title.split("\n")
    return content.as_printed(next((line for line in lines if titled.search(plain(line))), lines[0])).replace("|", " ")


def is_amendment(content: Content) -> bool:
    if content.form:
        return content.form.endswith("/A")
    return bool(cue(CUES["amendment"]).search(content.title))


def issuer_of(content: Content, kind: Kind) -> str | None:
    if kind in (Kind.POLICY, Kind.NEWS):
        found = cue(CUES["issuers"]).search(f"{content.title}\n{content.margins}\n{content.head[:400]}")
        return found[0] if found else None
    if kind is not Kind.BROKER_NOTE:
        return None
    text = f"{content.margins}\n{content.text}"
    chinese = commonest(content.commonest_ending(run, 4) for run in _CHINESE_BROKER.findall(text))
    names = (_NO_BROKER.sub("", name) for name in _BROKER.findall(text))
    return chinese or commonest(name for name in names if " " in name)


def topics_of(content: Content) -> tuple[str, ...]:
    counts = {topic: len(cue(patterns).findall(content.text)) for topic, patterns in CUES["topics"].items()}
    ranked = sorted(counts, key=counts.__getitem__, reverse=True)
    return tuple(topic for topic in ranked[:_MOST_TOPICS] if counts[topic] >= _FEWEST_MENTIONS)
