"""A simulation's records as rows, for JSON and for CSV."""

import csv
import io
from pathlib import Path

from finance.errors import BadInput
from finance.trading.account import Account, Ledger
from storage.files import write_whole

Rows = list[dict[str, object]]

_COLUMNS = {
    "trades": ("date", "ticker", "side", "quantity", "price", "commission", "duty", "decided"),
    "vetoes": ("date", "ticker", "side", "rule", "asked", "allowed"),
    "positions": ("date", "ticker", "quantity", "price", "value"),
    "equity": ("date", "equity", "invested"),
}


def records(account: Account, ledger: Ledger) -> dict[str, Rows]:
    decided = {order.number: order.day for order in ledger.orders}
    marks = account.marks
    rows: dict[str, list[tuple[object, ...]]] = {
        "trades": [
            (f.day, f.ticker, f.side, f.quantity, float(f.price), float(f.commission), float(f.duty), decided[f.order])
            for f in ledger.fills
        ],
        "vetoes": [(v.day, v.ticker, v.side, v.rule, v.asked, v.allowed) for v in ledger.vetoes],
        "positions": [
            (account.day, t, held, marks[t], round(held * marks[t], 2)) for t, held in account.holdings.items()
        ],
        "equity": [(day, round(assets, 2), round(invested, 2)) for day, assets, invested in ledger.closes],
    }
    return {name: [dict(zip(columns, row, strict=True)) for row in rows[name]] for name, columns in _COLUMNS.items()}


def export(account: Account, ledger: Ledger, folder: Path) -> list[Path]:
    paths = []
    for name, rows in records(account, ledger).items():
        text = io.StringIO()
        csv.writer(text).writerows([_COLUMNS[name], *(map(_inert, row.values()) for row in rows)])
        paths.append(folder / f"simulated-{name}.csv")
        try:
            write_whole(paths[-1], text.getvalue().encode("utf-8-sig"))
        except OSError as error:
            raise BadInput(f"Cannot write to {folder}: {error.strerror}. Choose another folder.") from error
    return paths


def _inert(cell: object) -> object:
    """Escape text that a spreadsheet would run as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell
