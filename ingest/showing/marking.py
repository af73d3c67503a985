"""Find a quote, or a printed figure, in the text that it was taken from."""

import re

Span = tuple[int, int]


def find_quote(text: str, quote: str) -> list[Span]:
    """Spacing, hyphens and the bars between cells differ from one reading of a text to another."""
    kept = [match.start() for match in re.finditer(r"[^\s|-]", text)]
    wanted = re.sub(r"[\s|-]", "", quote)
    found = re.finditer(re.escape(wanted), "".join(text[index] for index in kept)) if wanted else ()
    return [(kept[match.start()], kept[match.end() - 1] + 1) for match in found]


def find_printed(text: str, printed: str) -> list[Span]:
    """Whole figures only: 5% is not in 15% or in 2.5%."""
    loosely = r"\s*".join(map(re.escape, "".join(printed.split())))
    return [match.span() for match in re.finditer(rf"(?<!\d)(?<!\d[.,]){loosely}(?![.,]?\d)", text)] if loosely else []
