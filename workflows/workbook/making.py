"""Make a company's workbook from what one shelf holds."""

import re

from finance.companies import Company
from finance.errors import BadInput
from finance.language import Language
from finance.sources import StoredFact
from query.figures import Figure
from storage.shelf import Shelf
from workflows.statements import STATEMENTS
from workflows.workbook.key_figures import kpi_sheet, ratio_sheet
from workflows.workbook.own_rows import breakdown_sheet, own_kpis
from workflows.workbook.segments import segment_sheet
from workflows.workbook.sheets import Sheet, say
from workflows.workbook.statements import statement_sheet
from workflows.workbook.writing import write

FACTS = "facts"  # in the address of a fact's evidence page, in the place of a line item


def workbook(shelf: Shelf, company: Company, language: Language, desk: str) -> bytes:
    """`desk` is the address that the links to evidence pages start with."""
    sheets = sheets_of(shelf, company, language)
    if not sheets:
        raise BadInput(say("nothing", language, company=company.called(language)))
    return write(company.called(language), sheets, language, lambda stored: desk + evidence_path(company, stored))


def sheets_of(shelf: Shelf, company: Company, language: Language) -> list[Sheet]:
    sheets = [statement_sheet(shelf, company, statement, language) for statement in STATEMENTS]
    columns = {column for sheet in sheets for column in sheet.columns}
    sheets += own_sheets(shelf, company, language)
    sheets.append(ratio_sheet(shelf, company, columns, language))
    return [sheet for sheet in sheets if sheet.rows]


def own_sheets(shelf: Shelf, company: Company, language: Language) -> list[Sheet]:
    """The sheets of KPIs, segments and breakdowns."""
    kpis = Sheet("kpis", kpi_sheet(shelf, company, language).rows + own_kpis(shelf, company, language))
    return [kpis, segment_sheet(shelf, company, language), breakdown_sheet(shelf, company, language)]


def printed_rows(shelf: Shelf, company: Company, language: Language) -> Sheet:
    """The printed KPIs, segments and breakdowns as one table, for the company's page."""
    return Sheet("kpis", [row for sheet in own_sheets(shelf, company, language) for row in sheet.rows]).printed


def file_name(company: Company, language: Language) -> str:
    return re.sub(r"\W+", "-", company.called(language)).strip("-") + ".xlsx"


def evidence_path(company: Company, stored: StoredFact) -> str:
    return f"/companies/{company.id}/{FACTS}/{stored.id}/f0"


def printed_figure(shelf: Shelf, company: Company, id: str, language: Language) -> Figure | None:
    """The fact that an evidence path names, as its source prints it."""
    stored = shelf.fact(int(id)) if re.fullmatch(r"[0-9]{1,9}", id) else None
    if stored is None or stored.source not in shelf.sources(company):
        return None
    fact, name = stored.fact, company.called(language)
    return Figure(quantity=fact.quantity, company=name, metric=fact.label, period=fact.period, support=stored)
