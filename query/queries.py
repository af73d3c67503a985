"""What is asked of the library, and why it sometimes cannot be had."""

from enum import StrEnum

from finance.companies import Company
from finance.facts import Basis, Measure, Scope
from finance.periods import Period
from finance.quantities import Dimension
from query.figures import Figure, Record


class Operation(StrEnum):
    LEVEL = "level"
    CHANGE = "change"  # `period` less the one in `over`; in percentage points for a rate
    GROWTH = "growth"  # that change as a percentage of the earlier figure
    CAGR = "cagr"
    AVERAGE = "average"  # of `period` and all in `over`
    SUM = "sum"
    SHARE = "share"  # of the total that the figure is a part of


class Query(Record):
    """One number, named by one of `metric`, `row` and `expression`."""

    company: Company | None = None  # None: the sources that have no company
    metric: str = ""  # the key of a line item or formula
    segment: str = ""  # with `metric`: a segment, product or region, by its stored name
    row: int | None = None  # the id of a fact, which stands for its line in every period and filing
    period: Period | None = None  # None: the latest that is stored
    operation: Operation = Operation.LEVEL
    over: tuple[Period, ...] = ()  # the operation's other periods, oldest first; none: a year earlier
    expression: str = ""  # the asker's own arithmetic over the names of `inputs`
    title: str = ""  # what the asker calls that arithmetic; it is only printed
    inputs: "dict[str, Query]" = {}  # an input with no period takes this query's
    defined: "dict[str, Query]" = {}  # the asker's own definitions of formulas, by key
    scope: Scope = Scope.CONSOLIDATED
    basis: Basis | None = None  # None: restated where it has been; REPORTED: as first reported
    measure: Measure = Measure.STATUTORY
    dimension: Dimension | None = None  # where only one kind of number will do
    currency: str | None = None
    own_measures: bool = False  # a non-GAAP measure is the company's own figure, where it prints one
    closing: bool = False  # a formula takes closing balances where it would average them
    year_days: int = 365
    calendarised: bool = False  # twelve months that no quarters add up to may be weighted from two fiscal years
    understood: float = 1  # the probability that it is what the asker's words meant


class Lack(StrEnum):
    LIBRARY = "library"  # nothing is stored
    COMPANY = "company"
    METRIC = "metric"  # the line is not stored
    PERIOD = "period"  # the metric is stored, for other periods
    AMBIGUOUS = "ambiguous"  # different values fit equally well
    UNLIKE = "unlike"  # the inputs differ in currency, standard, share count or segment definition
    MEANINGLESS = "meaningless"  # growth from a negative base, a bank's gross margin
    IMPLAUSIBLE = "implausible"  # an input cannot be what it is taken for: a profit above revenue, a part for the whole


class Gap(Record):
    """Why there is no number."""

    lack: Lack
    text: str  # for people: what is missing, and how to add it
    rivals: tuple[Figure, ...] = ()  # the values that fit equally well
