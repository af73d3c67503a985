"""The last day's move of each watched share whose prices have come in."""

from collections.abc import Sequence
from datetime import date, timedelta

from finance.companies import Company
from finance.language import Language
from finance.printing import show, show_date
from graph.markets import MarketQuery, Picture, draw, measure
from query.figures import Figure
from query.statistics import Declined, Unsound, figure_for, last_close
from review.drafts import Chart
from storage.shelf import Shelf
from workflows.watch.wording import say

_DRAWN = 5
_RECENT = timedelta(days=12)  # longer than any market's holiday; an older file is history, and no move

Move = tuple[Company, Figure]


def moves(companies: Sequence[Company], shelf: Shelf, today: date, language: Language) -> list[Move]:
    """Largest first."""
    measured = ((one, measure(MarketQuery(company=one, rows=1), shelf, language)) for one in companies)
    found = [(one, move) for one, move in measured if isinstance(move, Figure) and today - move.period.end <= _RECENT]
    return sorted(found, key=lambda move: -abs(move[1].quantity.value))


def withheld(companies: Sequence[Company], shelf: Shelf, today: date, language: Language) -> list[str]:
    """Why no move is given for a share whose last close follows a split or looks wrong."""
    reasons = []
    for company in companies:
        try:
            figure_for(MarketQuery(company=company, rows=1), shelf, language)
        except Declined as declined:
            if isinstance(declined, Unsound) and today - declined.last_day <= _RECENT:
                reasons.append(str(declined))
    return reasons


def told(move: Move, shelf: Shelf, language: Language) -> str:
    company, figure = move
    close = last_close(company, shelf, language, figure.period.end)
    text = say(
        "closed" if close else "moved",
        language,
        company=figure.company,
        move=show(figure.quantity, language, signed=True),
        close=close and show(close.quantity, language),
        day=show_date(figure.period.end, language),
    )
    return say("cited", language, text=text, source=figure.evidence[0].source)


def chart(largest: Sequence[Move], shelf: Shelf, language: Language) -> list[Chart]:
    """The last month, or as much of it as is stored."""
    queries = [MarketQuery(company=company, months=1, picture=Picture.LINE) for company, _ in largest[:_DRAWN]]
    return draw(queries, shelf, language) or draw(
        [one.model_copy(update={"since": "first"}) for one in queries], shelf, language
    )
