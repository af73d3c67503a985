"""A small three-statement model, so that every sample statement adds up and ties to the others."""

from dataclasses import dataclass

Lines = dict[str, int]


@dataclass(frozen=True)
class Year:
    """What happened in a year. Rates are shares of revenue."""

    segments: dict[str, int]
    cost: float
    research: float
    selling: float
    capex: int
    repaid: int
    dividends: int
    shares: float


def income(year: Year, debt: int, tax_rate: float) -> Lines:
    revenue = sum(year.segments.values())
    cost, research, selling = (round(revenue * rate) for rate in (year.cost, year.research, year.selling))
    operating = revenue - cost - research - selling
    interest = round(debt * 0.045)
    tax = round((operating - interest) * tax_rate)
    return {
        **year.segments,
        "revenue": revenue,
        "cost": cost,
        "gross": revenue - cost,
        "research": research,
        "selling": selling,
        "operating": operating,
        "interest": interest,
        "pretax": operating - interest,
        "tax": tax,
        "net": operating - interest - tax,
    }


def books(opening: Lines, years: dict[int, Year], tax_rate: float) -> dict[int, Lines]:
    """Each year's income, cash flows and closing balances. Outflows are negative."""
    accounts, last = {}, opening
    for label, year in years.items():
        now = last | income(year, last["debt"], tax_rate)
        now |= {"receivables": round(now["revenue"] * 0.14), "inventory": round(now["cost"] * 0.24)}
        now |= {"payables": round(now["cost"] * 0.15), "depreciation": round(last["plant"] * 0.12)}
        now |= {f"{item}_flow": last[item] - now[item] for item in ("receivables", "inventory")}
        now |= {"payables_flow": now["payables"] - last["payables"], "opening_cash": last["cash"]}
        now |= {"capex": -year.capex, "repaid": -year.repaid, "dividends": -year.dividends}
        _add(now, "operations", "net depreciation receivables_flow inventory_flow payables_flow")
        _add(now, "financing", "repaid dividends")
        _add(now, "cash_change", "operations capex financing")
        _add(now, "cash", "opening_cash cash_change")
        now["plant"] += year.capex - now["depreciation"]
        now["debt"] -= year.repaid
        now["retained"] += now["net"] - year.dividends
        _add(now, "current_assets", "cash receivables inventory")
        _add(now, "fixed_assets", "plant goodwill")
        _add(now, "assets", "current_assets fixed_assets")
        _add(now, "current_liabilities", "payables accrued")
        _add(now, "liabilities", "current_liabilities debt")
        _add(now, "equity", "capital retained")
        _add(now, "claims", "liabilities equity")
        assert now["assets"] == now["claims"], f"The opening balances do not balance by {now['assets'] - now['claims']}"
        accounts[label] = last = now
    return accounts


def growth(now: Lines, before: Lines, item: str) -> float:
    return 100 * (now[item] / before[item] - 1)


def margin(lines: Lines, item: str) -> float:
    return 100 * lines[item] / lines["revenue"]


def _add(lines: Lines, total: str, parts: str) -> None:
    lines[total] = sum(lines[part] for part in parts.split())
