"""Who is speaking, in a call transcript or a subtitle file."""

import html
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from finance.facts import Place
from ingest.document import Document, Table, Text
from ingest.readers.tabulation import squeezed

_NAME = r"(?:[A-Z][\w.'’-]*?)(?: (?:[A-Z][\w.'’-]*?|of|de|van|\d)){0,4}"
_TITLED = re.compile(rf"(?P<name>{_NAME})(?: ?-- ?| [-–—] |, | \()(?P<role>[A-Z][^.?!]{{1,90}}?(?:Inc\.|Co\.)?)\)?:?")
_ALONE = re.compile(rf"(?P<name>{_NAME}):?")
_INLINE = re.compile(
    rf"(?P<name>{_NAME}|[\u3400-\u9fff]{{1,8}})(?: ?[(（](?P<role>[^)）]{{1,60}})[)）])?(?:: |：)(?P<speech>.+)"
)
_OF_A_CALL = re.compile(r"^(?:operator|moderator|主持人)|^(?=.{0,120}$).*(?:\btranscript\b|纪要|实录|问答)", re.I)
_CALL_TITLE = re.compile(r"^(?=.{0,120}$).*(?:\b(?:earnings|conference) call\b|电话会)", re.I)
_ROLE = re.compile(
    r"officer|president|analyst|director|chair|relations|operator|moderator|\bC[EFO]O\b|主持|总|董|分析师", re.I
)
_CUE = re.compile(r"(?:(\d+):)?(\d\d):(\d\d)[.,]\d+\s*-->")
_VOICE = re.compile(r"<v(?:\.\S+)? ([^>]+)>")
_CUE_MARKUP = re.compile(r"</?[a-z\d][^>]*>|\{\\[^}]*\}|^(?:>>|-) ")
_LONGEST_TURN = 900  # characters, after which a turn is split at the end of a sentence


def with_speakers(blocks: list[Text | Table]) -> list[Text | Table]:
    """Where the blocks are a transcript, each paragraph with its speaker, and without the lines that name them."""
    texts = [block for block in blocks if isinstance(block, Text)]
    titled = any(_CALL_TITLE.search(text.text) for text in texts[:2])
    if not (titled or any(_OF_A_CALL.search(text.text) for text in texts[:40])):
        return blocks
    speakers = _speakers(texts)
    if len(speakers) < 2:
        return blocks
    spoken: list[Text | Table] = []
    speaker = None
    for block, following in zip(blocks, [*blocks[1:], None], strict=True):
        if isinstance(block, Text):
            label = _label(block.text)
            if label and label["name"] in speakers and (label.re is _INLINE or _is_speech(following)):
                speaker = speakers[label["name"]]
                if label.re is not _INLINE:
                    continue
                block = replace(block, text=label["speech"], heading=False)
            elif len(block.text) < 40 and (block.heading or block.text.endswith(":")):
                speaker = None
            block = replace(block, speaker=speaker)
        spoken.append(block)
    return spoken


def parse_subtitles(text: str) -> Document:
    """WebVTT or SubRip. Cues are joined into turns, each addressed by the time at which it starts."""
    turns: list[Text] = []
    time, speaker = None, None
    for number, line in enumerate(text.split("\n"), 1):
        if cue := _CUE.match(line.strip()):
            time = f"{int(cue[1] or 0):02}:{cue[2]}:{cue[3]}"
        elif not line.strip():
            time = None
        elif time:
            speech = squeezed(html.unescape(_CUE_MARKUP.sub("", line)))
            if voice := _VOICE.search(line):
                speaker = voice[1].strip()
            elif inline := _INLINE.fullmatch(speech):
                speaker, speech = inline["name"], inline["speech"]
            _add(turns, Text(speech, Place(lines=(number, number), address=time), speaker=speaker))
    return Document([turn for turn in turns if turn.text])


def _add(turns: list[Text], cue: Text) -> None:
    last = turns[-1] if turns else None
    full = last and len(last.text) > _LONGEST_TURN and last.text.endswith(tuple(".?!。？！"))
    if last is None or full or last.speaker != cue.speaker:
        turns.append(cue)
    elif last.place.lines and cue.place.lines:
        place = replace(last.place, lines=(last.place.lines[0], cue.place.lines[1]))
        turns[-1] = replace(last, text=f"{last.text} {cue.text}".strip(), place=place)


def _speakers(texts: Sequence[Text]) -> dict[str, str]:
    """Each name that speaks more than once or has a role, and how it is to be shown."""
    turns: Counter[str] = Counter()
    roles: dict[str, str] = {}
    for text, following in zip(texts, [*texts[1:], None], strict=True):
        label = _label(text.text)
        if label is None:
            continue
        if (role := label.groupdict().get("role")) and _ROLE.search(role):
            roles.setdefault(label["name"], role)
        turns[label["name"]] += _is_speech(Text(label["speech"], text.place) if label.re is _INLINE else following)
    return {
        name: f"{name}, {roles[name]}" if name in roles else name
        for name, count in turns.items()
        if count > 1 or (count and (name in roles or _ROLE.search(name)))
    }


def _label(text: str) -> re.Match[str] | None:
    return _ALONE.fullmatch(text) or _INLINE.fullmatch(text) or _TITLED.fullmatch(text)


def _is_speech(block: Text | Table | None) -> bool:
    return isinstance(block, Text) and (len(block.text) > 120 or block.text.endswith(tuple(".?!。？！]")))
