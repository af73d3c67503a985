"""Where sentences end, in both languages."""

import re

_END = re.compile(
    r"[。！？]+[”’）)]*"
    r"|[.!?][”’\")]*(?=\s+(?:\([a-z]\)\s+)?[“\"(]?[A-Z0-9$\u3400-\u9fff])"
    r"|\n\s*\n"
    r"|(?=[•●▪■◆⚫➢◦\uf000-\uf0ff])"
)
_ABBREVIATION = re.compile(
    r"(?:\b(?:Inc|Corp|Co|Ltd|No|Nos|Mr|Mrs|Ms|Dr|St|vs|approx|al|Jan|Feb|Aug|Sept?|Oct|Nov|Dec)|(?<![\w&-])[A-Za-z]|^\s*\d{1,2})\.$"
)
_BODY = re.compile(r"[^\s•●▪■◆⚫➢◦\uf000-\uf0ff](?:.*\S)?", re.DOTALL)


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """Start and end of each sentence or bullet, without the space or bullet before it. A wrapped line ends none."""
    spans, start = [], 0
    for end in [*(match.end() for match in _END.finditer(text)), len(text)]:
        if end < len(text) and _ABBREVIATION.search(text[max(start, end - 8) : end]):
            continue
        if body := _BODY.search(text, start, end):
            spans.append(body.span())
        start = end
    return spans
