"""Every figure in a spreadsheet, with its sources."""

from io import BytesIO

from openpyxl import Workbook
from openpyxl.styles import Font

from finance.printing import show_period
from query.figures import Figure
from review.exports.edition import Edition, printable
from review.exports.spans import span_of
from review.rendering import cite
from review.replay import with_inputs
from review.versions import Version
from review.wording import say
from storage.files import Files

_WIDTHS = (24, 32, 12, 12, 20, 10, 20, 40, 44, 30, 60, 30)


def write(version: Version, _files: Files) -> bytes:
    edition, book = Edition.of(version), Workbook()
    sheet = book.worksheets[0]
    sheet.title = version.id
    rows = dict.fromkeys(_row(figure, edition) for figure in with_inputs(version.sealed.draft.figures))
    header = say("figure_columns", edition.language).split(",")
    for row in ([edition.banner], header, *rows, [], [edition.disclosure], [edition.seal]):
        sheet.append([printable(value) if isinstance(value, str) else value for value in row])
    for cell in (cell for row in sheet.iter_rows() for cell in row if isinstance(cell.value, str)):
        cell.data_type = "s"  # Or a label that starts with "=" would be saved as a formula.
    for cell, width in zip(sheet[2], _WIDTHS, strict=True):
        cell.font, sheet.column_dimensions[cell.column_letter].width = Font(bold=True), width
    sheet.freeze_panes = "A3"
    book.save(saved := BytesIO())
    return saved.getvalue()


def _row(figure: Figure, edition: Edition) -> tuple[object, ...]:
    period, evidence, span, language = figure.period, figure.evidence, span_of(figure), edition.language
    # A source that gives a bare label gives no dates.
    first = show_period(span.first, language) if span.first.key != period.key else None
    return (
        figure.company,
        figure.metric,
        span.start if span.first.dated else first,
        period.end if period.dated else show_period(period, language),
        figure.quantity.value,
        figure.quantity.unit.code,
        figure.shown or figure.quantity.as_printed,
        getattr(figure.support, "definition", ""),
        "; ".join(dict.fromkeys(cite(item, language) for item in evidence)),
        "; ".join(dict.fromkeys(item.fingerprint for item in evidence)),
        " … ".join(dict.fromkeys(item.quote for item in evidence)),
        span.base and show_period(span.base, language),
    )
