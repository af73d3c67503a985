"""Bytes to text."""

from pathlib import Path

from charset_normalizer import from_bytes

from finance.errors import BadInput

# What English and Chinese material is saved in. Among all encodings, a short file is often misjudged.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "gb18030", "big5", "cp1252"]


def read_text(path: Path) -> str:
    match = from_bytes(path.read_bytes(), cp_isolation=_ENCODINGS, threshold=0.5).best()
    if match is None:
        raise BadInput("The file is not readable as text. Save it as UTF-8 and add it again.")
    return str(match).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
