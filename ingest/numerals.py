"""Dates that are spelt in Chinese numerals, as in Hong Kong accounts and on signature pages."""

import re

_HAN_DATE = re.compile(
    r"([二一][〇○零OＯ九][〇○零OＯ一二三四五六七八九]{2})年(?:([十一二三四五六七八九]+)月(?:([十一二三四五六七八九]+)日)?)?"
)
_HAN_DIGITS = str.maketrans("〇○零OＯ一二三四五六七八九", "00000123456789")


def dates_in_digits(text: str) -> str:
    return _HAN_DATE.sub(_in_digits, text)


def _in_digits(date: re.Match[str]) -> str:
    def number(numeral: str) -> int:
        tens, ten, ones = numeral.translate(_HAN_DIGITS).rpartition("十")
        return 10 * int(tens.strip("十") or bool(ten)) + int(ones or 0)

    return "".join(f"{number(part)}{unit}" for part, unit in zip(date.groups(), "年月日", strict=True) if part)
