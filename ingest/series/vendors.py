"""What vendors call things."""

import re
import unicodedata
from functools import cache
from typing import Any, cast

from finance.language import packaged_yaml

_BRACKETED = re.compile(r"\([^)]*\)|\[[^]]*]|^\d\. ")


@cache
def vendors() -> dict[str, Any]:
    return cast(dict[str, Any], packaged_yaml(__package__, "vendors.yaml"))


def heading_key(heading: str) -> str:
    plain = unicodedata.normalize("NFKC", heading).lower().replace("(%)", "%")
    return re.sub(r"[^\w%]|_", "", _BRACKETED.sub("", plain))


def role_of(heading: str) -> str | None:
    """A key of vendors.yaml: "day", "code", "close"."""
    key = heading_key(heading)
    return _roles().get(key) or _roles().get(key.rstrip("%"))


def mentions(text: str, kind: str) -> bool:
    return any(word in text.lower() for word in vendors()[kind])


def is_one_of(heading: str, kind: str) -> bool:
    return heading_key(heading) in map(heading_key, vendors()[kind])


@cache
def _roles() -> dict[str, str]:
    headings = {role: vendors()[role] for role in ("day", "code", "name", "currency")} | vendors()["values"]
    return {heading_key(heading): role for role, spellings in headings.items() for heading in spellings}
