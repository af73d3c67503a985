"""What a request needs. The built-in planner and a language model fill in the same plan."""

from datetime import date

from finance.companies import Company
from finance.language import Language
from finance.periods import Period
from query import Gap, Query
from query.figures import Evidence, Record
from query.statistics.queries import MarketQuery
from query.tables import TableQuery
from review.drafts import Choice


class Plan(Record):
    language: Language = "en"
    question: str = ""  # the request, with what a follow-up takes from its thread filled in
    companies: tuple[Company, ...] = ()
    periods: tuple[Period, ...] = ()  # as named, oldest first, by the first company's calendar
    queries: tuple[Query, ...] = ()  # one for each company, metric and period
    markets: tuple[MarketQuery, ...] = ()
    tables: tuple[TableQuery, ...] = ()
    searches: tuple[str, ...] = ()  # the parts that are asked in words
    perhaps: tuple[str, ...] = ()  # and those that may be, though a figure fits them
    wanted: tuple[str, ...] = ()  # what reviewers want told in words, each as a question
    leading: tuple[TableQuery | str, ...] = ()  # those of the tables and questions that they want first
    dropped: tuple[str, ...] = ()  # the metrics that they had removed
    in_words: bool = False  # no figure was asked for: any query is only the background of a "why"
    single: bool = False  # exactly one number was asked for: the first query, or else the first market query
    comparison: bool = False  # of companies
    ranking: bool = False
    chart: bool = False
    as_of: date | None = None  # use only what was published by then
    sources: tuple[str, ...] = ()  # names of the filings that the asker named
    choices: tuple[Choice, ...] = ()  # where it cannot be planned until the asker picks one
    gaps: tuple[Gap, ...] = ()  # an empty library, an unknown company, words that name no figure
    near: tuple[Evidence, ...] = ()  # where no figure answers, the closest that is stored
    unused: tuple[str, ...] = ()  # assumptions and parts of the request that nothing was done with
    unheeded: tuple[str, ...] = ()  # reviewers' comments that could not be acted on
