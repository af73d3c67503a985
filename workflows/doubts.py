"""The company or period that could not be read from an upload, with choices for its uploader."""

from dataclasses import dataclass
from typing import Literal

from finance.language import Language
from finance.periods import Period
from finance.printing import show_period
from finance.sources import RESULTS, Kind, Source
from workflows.wording import say

_NOBODYS = (Kind.POLICY, Kind.NEWS, Kind.SERIES, Kind.BROKER_NOTE)  # these may rightly be about no one company


@dataclass(frozen=True, slots=True)
class Choice:
    label: str
    value: str  # as a correction takes it


@dataclass(frozen=True, slots=True)
class Doubt:
    field: Literal["company", "period"]
    text: str
    choices: tuple[Choice, ...]


def doubts_about(source: Source, language: Language) -> list[Doubt]:
    identity, found = source.identity, []
    if not identity.company and (identity.possible_companies or identity.kind not in _NOBODYS):
        found.append(_doubt("company", [Choice(name, name) for name in identity.possible_companies], language))
    is_dated = identity.period and identity.period.dated
    if not is_dated and (identity.possible_periods or identity.kind in RESULTS):
        periods = [Choice(show_period(period, language), in_words(period)) for period in identity.possible_periods]
        found.append(_doubt("period", periods, language))
    return found


def contradiction(source: Source, language: Language) -> str | None:
    """A warning, where a person's correction of its period goes against what the file says."""
    stated, given = source.identity.overruled_period, source.identity.period
    if not (stated and given):
        return None
    return say("period_overruled", language, stated=show_period(stated, language), given=show_period(given, language))


def in_words(period: Period) -> str:
    return f"{period.months} months ended {period.end}"


def _doubt(field: Literal["company", "period"], choices: list[Choice], language: Language) -> Doubt:
    offer = say("may_be", language, choices=say("or", language).join(choice.label for choice in choices))
    return Doubt(field, say(f"unsure_of_{field}", language) + offer * bool(choices), tuple(choices))
