"""What is asked of the library, and why it sometimes cannot be had."""

from enum import StrEnum

from finance.companies import Company
from finance.facts import Basis, Measure, Scope, Statement
from finance.periods import Period
from finance.quantities import Dimension
from review.claims import Figure, Record


class Operation(StrEnum):
    LEVEL = "level"
    CHANGE = "change"  # `period` less the one in `over`; in percentage points for a rate
    GROWTH = "growth"  # that change as a percentage of the earlier figure
    CAGR = "cagr"
    AVERAGE = "average"  # of `period` and all in `over`
    SUM = "sum"
    SHARE = "share"  # of the total that the figure is a part of


class Want(Record):
    """One number."""

    company: Company | None = None  # None: the sources that have no company
    metric: str = ""  # the key of a line item or formula, or words as a person would say them
    qualifier: str = ""  # words that narrow it: a segment, product, region, row or column
    period: Period | None = None  # None: the latest that is stored
    operation: Operation = Operation.LEVEL
    over: tuple[Period, ...] = ()  # the operation's other periods, oldest first; none: a year earlier
    expression: str = ""  # the asker's own arithmetic over the names of `inputs`; `metric` is then its name
    inputs: "dict[str, Want]" = {}  # an input with no period takes this want's
    defined: "dict[str, Want]" = {}  # the asker's own definitions of formulas, by key
    scope: Scope = Scope.CONSOLIDATED
    basis: Basis | None = None  # None: restated where it has been; REPORTED: as first reported
    measure: Measure = Measure.STATUTORY
    statement: Statement | None = None  # where the asker said to look
    dimension: Dimension | None = None  # where the asker said what kind of number it is
    currency: str | None = None
    standard: str | None = None  # of accounting, where the asker named one
    own_measures: bool = False  # a non-GAAP measure is the company's own figure, where it prints one
    closing: bool = False  # a formula takes closing balances where it would average them
    year_days: int = 365


class Lack(StrEnum):
    LIBRARY = "library"  # nothing is stored
    COMPANY = "company"
    METRIC = "metric"  # no fact accounts for all the words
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
