"""The tool that gives a whole table."""

from pydantic import Field

from graph.tools.ledger import Ledger, Tool, periods_in
from graph.tools.reading import CompanyName
from graph.writing.sentences import value_of
from language.tables import ask_for, link_table
from query import Gap
from query.figures import Figure
from query.tables import table_of


class GetTable(Tool):
    """Get a breakdown or a printed table, with a handle for each cell: revenue by segment, region or product with
    shares and growth, debt maturities, the largest shareholders. Prefer it to find_rows for parts of a whole."""

    company: CompanyName
    words: str = Field(min_length=1, max_length=200, description="In the filing's language")
    periods: str = Field("", description='"FY2023", "Q1 FY2024", "FY2021 to FY2023"; empty for the latest')

    def run(self, ledger: Ledger) -> str:
        company, shelf = ledger.company(self.company), ledger.shelf
        ask = ask_for(self.words, company, tuple(periods_in(self.periods, company)), shelf)
        if (query := link_table(ask, shelf)) is None:
            return "No table matches. Try other words, or list_tables."
        if isinstance(table := table_of(query, shelf, ledger.language), Gap):
            return table.text

        def shown(cell: Figure | str | None) -> str:
            if isinstance(cell, Figure):
                return f"{ledger.add(cell).partition(' ')[0]} = {value_of(cell, ledger.language)}"
            return cell or "-"

        where = ledger.add(table.figures[0])
        return "\n".join([table.title, *(" | ".join(map(shown, row)) for row in (table.header, *table.rows)), where])
