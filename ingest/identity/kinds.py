"""The kind of a document, its title, who issued it and what it is about."""

import re

from finance.sources import FILINGS, Kind
from ingest.document import Document, Text
from ingest.identity.wording import CUES, Wording, commonest, cue
from ingest.readers.grids import WORKBOOKS
from ingest.readers.xbrl import kind_of_form

_CHINESE_BROKER = re.compile(r"[\u3400-\u9fff]{2,6}证券(?=研究[所院部发]|股份|有限|经济|\()|中国国际金融|中金公司")
_BROKER = re.compile(
    r"\b(?:[A-Z][\w.'-]+ (?:& )?){1,3}(?:Securities|Capital Markets|Research|& Co\b\.?)(?! (?:and|Act|Exchange))"
)
_NO_BROKER = re.compile(r"^(?:(?:The|Equity|Global|Company|Credit|Macro|Investment|Source|US|U\.S\.|By) )+")
_FEWEST_MENTIONS, _MOST_TOPICS = 3, 5
_SHORTEST_REPORT = 4000  # characters; an excerpt may carry a report's running title


def kind_of(wording: Wording, document: Document, name: str) -> Kind:
    if wording.release:
        return Kind.EARNINGS_RELEASE
    if wording.form:
        return kind_of_form(wording.form)
    if any(isinstance(block, Text) and block.speaker for block in document.blocks) or name.lower().endswith(
        (".vtt", ".srt")
    ):
        return Kind.TRANSCRIPT
    for rule in CUES["kinds"]:
        kind = Kind(rule["kind"])
        is_excerpt = kind in FILINGS and not document.pages and len(wording.text) < _SHORTEST_REPORT
        if cue(rule.get("head", ())).search(wording.head) or (
            cue(rule.get("title", ())).search(wording.title) and not (is_excerpt and _is_unsigned(wording))
        ):
            return kind
    return Kind.TEAM_NOTE if name.lower().endswith(WORKBOOKS) else Kind.OTHER


def _is_unsigned(wording: Wording) -> bool:
    return not re.search(
        r"\b(?:Inc|Corp|Corporation|Ltd|Limited|plc|NYSE|NASDAQ|Reports|Announces)\b|公司", wording.head[:600], re.I
    )


def title_of(wording: Wording, kind: Kind) -> str:
    if wording.form:
        return f"Form {wording.form}"
    titled = cue(pattern for rule in CUES["kinds"] if rule["kind"] == kind for pattern in rule.get("title", ()))
    lines = wording.title.split("\n")
    return next((line for line in lines if titled.search(line)), lines[0]).replace("|", " ")


def is_amendment(wording: Wording) -> bool:
    if wording.form:
        return wording.form.endswith("/A")
    return bool(cue(CUES["amendment"]).search(wording.title))


def issuer_of(wording: Wording, kind: Kind) -> str | None:
    if kind in (Kind.POLICY, Kind.NEWS):
        found = cue(CUES["issuers"]).search(f"{wording.title}\n{wording.margins}\n{wording.head[:400]}")
        return found[0] if found else None
    if kind is not Kind.BROKER_NOTE:
        return None
    text = f"{wording.margins}\n{wording.text}"
    chinese = commonest(wording.commonest_ending(run, 4) for run in _CHINESE_BROKER.findall(text))
    names = (_NO_BROKER.sub("", name) for name in _BROKER.findall(text))
    return chinese or commonest(name for name in names if " " in name)


def topics_of(wording: Wording) -> tuple[str, ...]:
    counts = {topic: len(cue(patterns).findall(wording.text)) for topic, patterns in CUES["topics"].items()}
    ranked = sorted(counts, key=counts.__getitem__, reverse=True)
    return tuple(topic for topic in ranked[:_MOST_TOPICS] if counts[topic] >= _FEWEST_MENTIONS)
