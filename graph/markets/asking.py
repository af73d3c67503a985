"""Which of a request's words ask for a statistic.

"Return", "price" and "fell" are said of businesses too, so each counts only if its clause has nothing else that it
could be about.
"""

from collections.abc import Iterator
from dataclasses import replace

from finance.statistics import OF_READINGS, OF_RETURNS
from graph.markets.phrases import Phrase
from graph.markets.request import Request, holds_any

_NO_WORD = Phrase(0, 0, "vague", "return")


def asked_for(request: Request, only_series: bool, shares: bool) -> list[Phrase]:
    """One for each statistic. `only_series`: nothing else is stored of the instruments. `shares`: all are shares."""
    rest, pictured = request.rest, request.marked("candles", "drawdown", "line")
    in_words = rest.says("forecast") or (rest.says("why") and not shares)
    if request.marked("elsewhere") or (in_words and not request.graded("sure")):
        return []
    market = bool(request.graded("sure") or pictured or request.marked("market", "with_dividends", "risk_free"))
    # Results also have a year to date and a last day, but a question about them names a figure.
    dated = request.marked("this_year") or any(mention.day for mention in rest.periods)
    market = market or bool(dated and not rest.metrics and not rest.words)
    found: dict[str, Phrase] = {}
    clauses = [list(_in_clause(request, clause, market, only_series)) for clause in request.clauses]
    for phrase in (phrase for clause in clauses for phrase in clause):
        found.setdefault(phrase.key, phrase)
    if firm := [phrase for phrase in found.values() if phrase.group != "aside"]:
        return firm
    plain = not (rest.words or rest.metrics) and (market or only_series)
    if found and plain:
        return list(found.values())
    if pictured:
        return [replace(pictured[0], group="sure", key="max_drawdown" if request.marked("drawdown") else "return")]
    if not plain or rest.says("why"):
        return []
    if shares:
        return (
            [_NO_WORD]
            if rest.says("chart", "trend", "compare") or request.marked("beyond", "monthly", "weekly")
            else []
        )
    return [replace(_NO_WORD, key="level")]


def _in_clause(request: Request, clause: range, market: bool, only_series: bool) -> Iterator[Phrase]:
    sure, likely, vague = (
        [p for p in request.graded(grade) if p.start in clause] for grade in ("sure", "likely", "vague")
    )
    about_business = holds_any(clause, request.rest.metrics)
    plain = not about_business and not holds_any(clause, request.rest.words)
    if not plain and not sure:
        of_stock = holds_any(clause, request.marked("market"))
        likely = [
            p for p in likely if (of_stock and p.key != "level") or (p.key in OF_RETURNS and (market or only_series))
        ]
    if vague and not (market or only_series):  # a company's "price increases" are those of its goods
        likely = [phrase for phrase in likely if request.words_of(phrase).lower() not in ("price", "prices", "价格")]
    found = sure + ([] if about_business else likely)
    levels = [phrase for phrase in found if phrase.key == "level"]
    others = [phrase for phrase in found if phrase.key != "level"]
    if any(phrase.key not in ("return", "level") for phrase in others):  # "the correlation of returns"
        others = [phrase for phrase in others if phrase.key != "return"]
    if not ((levels and not about_business) or (plain and (market or only_series))):
        vague = []
    readings = [phrase for phrase in vague if phrase.key in (*OF_READINGS, "annual_return")]
    if readings and all(phrase.key in ("return", "yoy") for phrase in others):
        yield readings[0]
    elif others:
        yield from others
    elif moves := _most_telling(request, vague, bool(levels)):
        # Away from any instrument or price, "how high" and "how do you" are only manners of speaking.
        named = levels or holds_any(clause, request.companies, request.marked("market"))
        yield from (
            replace(phrase, group=levels[0].group if levels else "vague" if named else "aside") for phrase in moves
        )
    else:
        yield from levels


def _most_telling(request: Request, vague: list[Phrase], of_level: bool) -> list[Phrase]:
    """In "how high did it rise" that is the high, and "where did it close" asks for the close alone."""
    telling = [phrase for phrase in vague if phrase.key != "return"]
    return telling or [phrase for phrase in vague if not (of_level and request.words_of(phrase).lower() == "do")]
