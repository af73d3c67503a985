"""What a simulation is to do, and under which limits."""

from datetime import date
from decimal import Decimal
from typing import Any

from pydantic import ConfigDict, Field, PositiveFloat, ValidationError

from finance.errors import BadInput
from finance.trading.matching import Frictions
from finance.trading.risk import Limits
from graph.paper.wording import say
from query.figures import Record

_INVESTED = 0.95
_OF_THE_LIMIT = 0.8  # which leaves a holding room to rise


class Mandate(Record):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    tickers: tuple[str, ...] = Field(min_length=1, max_length=200)  # or names
    start: date | None = None  # None: the first stored day
    end: date | None = None
    strategies: dict[str, PositiveFloat] = Field({"trend": 1}, min_length=1)  # with each one's share of the money
    cash: Decimal = Field(Decimal(1_000_000), gt=0, lt=10**13, decimal_places=2)
    every: int = Field(1, ge=1)  # sessions from one rebalance to the next
    fair_values: dict[str, PositiveFloat] = {}  # by ticker, for the value strategy
    seed: int | None = Field(None, ge=0)  # where set, prices are generated
    limits: Limits = Limits()
    frictions: Frictions = Frictions()

    @property
    def parts(self) -> dict[str, float]:
        total = sum(self.strategies.values())
        return {name: share / total for name, share in self.strategies.items()}

    def full_weight(self, shares: int) -> float:
        return min(_OF_THE_LIMIT * self.limits.holding, _INVESTED / shares)


def mandate_from(team: dict[str, Any], **asked: object) -> Mandate:
    """What was asked, over the team's own defaults from knowledge/paper.yaml."""
    try:
        return Mandate.model_validate(team | {name: value for name, value in asked.items() if value is not None})
    except ValidationError as error:
        fault = error.errors()[0]
        raise BadInput(
            say("bad_term", "en", term=".".join(map(str, fault["loc"])), why=fault["msg"].lower())
        ) from error
