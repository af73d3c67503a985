"""Bytes to text."""

from pathlib import Path

from charset_normalizer import from_bytes

from finance.errors import BadInput

# What English and Chinese material is saved in. Among all encodings, a short file is often misjudged.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "gb18030", "big5", "cp1252"]


def read_text(path: Path) -> str:
    matches = from_bytes(path.read_bytes(), cp_isolation=_ENCODINGS, threshold=0.5)
    # Other encodings are almost never valid UTF-8, yet by looks alone "âˆ’5" outranks "−5".
    match = next((match for match in matches if "utf_8" in match.could_be_from_charset), matches.best())
    if match is None:
        raise BadInput("The file is not readable as text. Save it as UTF-8 and add it again.")
    return str(match).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
