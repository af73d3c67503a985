"""Writes a generated statement as each format's producers would."""

import csv
import textwrap
from html import escape
from itertools import groupby

import docx
from hypothesis import strategies as st
from openpyxl import Workbook
from openpyxl.styles import Alignment
from reportlab.pdfbase.pdfmetrics import stringWidth

from finance.facts import Aspect
from finance.language import HAN
from tests.ingest.generated.statements import one_of
from tests.pdfs import MARGIN, Pdf, font_of


def spans(tier, above=None):
    """Each heading with its first column and its width. One does not reach beyond the heading above it."""
    for (text, _), run in groupby(range(len(tier)), lambda at: (tier[at], above and above[at])):
        columns = list(run)
        yield text, columns[0], len(columns)


def tiers(printed):
    return [list(spans(tier, above)) for tier, above in zip(printed.header, [None, *printed.header], strict=False)]


def signed(line, printed):
    """Each cell with its currency sign, if it has one."""
    pairs = zip(line.cells, printed.columns, strict=False)
    return [("$" * bool(line.signed and cell and column.aspect is Aspect.LEVEL), cell) for cell, column in pairs]


def plain_rows(draw, printed):
    """For formats with no spans and no raised type."""
    repeats, lead = draw(st.booleans()), 2 if printed.notes else 1
    rows = []
    for tier in tiers(printed):
        rows.append([""] * lead + [text * (repeats or not at) for text, _, width in tier for at in range(width)])
    rows[-1][:lead] = [printed.corner, printed.notes][:lead]
    for line in printed.lines:
        cells = [sign + cell for sign, cell in signed(line, printed)] or [""] * len(printed.columns)
        rows.append([f"{line.label} {line.mark * (line.mark != '1')}".strip(), line.note][:lead] + cells)
    return rows


def markdown(draw, printed, path):
    first, *rest = ["| " + " | ".join(row).replace("*", r"\*") + " |" for row in plain_rows(draw, printed)]
    rule = "|---" * (first.count("|") - 1) + "|"
    path.write_text("# " + "\n\n".join([*printed.titles, "\n".join([first, rule, *rest])]), encoding="utf-8")


def separated(draw, printed, path):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([*([title] for title in printed.titles), *plain_rows(draw, printed)])


def word(draw, printed, path):
    document, rows = docx.Document(), plain_rows(draw, printed)
    document.add_heading(printed.titles[0])
    for title in printed.titles[1:]:
        document.add_paragraph(title)
    table = document.add_table(0, len(rows[0]))
    for row in rows:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    document.save(path)


def html(draw, printed, path):
    """As on EDGAR, a figure has a cell for its sign, one for its digits and one for its closing bracket."""
    hanging, spacer = draw(st.booleans()), one_of(draw, "", "<td>&nbsp;</td>")
    rows = []
    for tier in tiers(printed):
        last = len(rows) == len(printed.header) - 1
        row = f"<td>{printed.corner * last}</td>" + f"<td>{printed.notes * last}</td>" * bool(printed.notes)
        for text, _, width in tier:
            row += f'{spacer}<td colspan="{width * (3 + bool(spacer)) - bool(spacer)}">{text}</td>'
        rows.append(row)
    for line in printed.lines:
        row = f'<td style="padding-left:{9 * line.indented}pt">{escape(line.label)}<sup>{line.mark}</sup></td>'
        row += f"<td>{line.note}</td>" * bool(printed.notes)
        for sign, cell in signed(line, printed):
            digits, close = (cell[:-1], ")") if hanging and cell.endswith(")") else (cell, "")
            opening = "<td>$</td><td>" if sign else '<td colspan="2">'
            row += f"{spacer}{opening}{digits}</td><td>{close}</td>"
        rows.append(row)
    titles = "".join(f"<p><b>{title}</b></p>" for title in printed.titles)
    path.write_text(f"<html><body>{titles}<table><tr>{'</tr><tr>'.join(rows)}</tr></table>", encoding="utf-8")


def workbook(draw, printed, path):
    book, rows = Workbook(), plain_rows(draw, printed)
    shows_its_mark = any("." in cell for line in printed.lines for cell in line.cells)
    sheet, typed = book.active, one_of(draw, "numbers", "text", "continental" if shows_its_mark else "text")
    for row in (*([title] for title in printed.titles), *rows):
        sheet.append([text or None for text in row])
    first = len(rows[0]) - len(printed.columns) + 1
    for number, tier in enumerate(tiers(printed) if draw(st.booleans()) else (), len(printed.titles) + 1):
        for _, column, width in tier:
            sheet.merge_cells(None, number, first + column, number, first + column + width - 1)
    for number, line in enumerate(printed.lines, len(printed.titles) + len(printed.header) + 1):
        sheet.cell(number, 1).alignment = Alignment(indent=line.indented)
        for column, value in enumerate(line.values or (), first):
            cell = sheet.cell(number, column)
            if printed.columns[column - first].aspect is not Aspect.LEVEL and typed == "numbers":
                cell.value, cell.number_format = value and float(value / 100), "0.0%"
            elif typed == "numbers" and value is not None:
                decimals = ".00"[: 1 - value.as_tuple().exponent].rstrip(".")
                cell.value, cell.number_format = (
                    float(value),
                    '"$"' * line.signed + f"#,##0{decimals};(#,##0{decimals})",
                )
            elif typed == "continental" and value is not None:
                cell.value = f"{abs(value):,}".translate(str.maketrans(",.", ".,")) + "-" * (value < 0)
                cell.value += "%" * (printed.columns[column - first].aspect is not Aspect.LEVEL)
    book.save(path)


def wrapped(heading, ems):
    if heading.isascii():
        return textwrap.wrap(heading, int(1.8 * ems), break_long_words=False)
    return heading.replace("年", "年 ", 1).split() if len(heading) > 1.1 * ems else [heading]


class Typesetter:
    """Sets a statement with no rules between its cells, in one of the ways that financial printers do."""

    def __init__(self, draw, printed, path):
        self.pdf, self.printed, self.size = Pdf(path), printed, one_of(draw, 9, 8, 7)
        texts, count = (
            [*(cell for line in printed.lines for cell in line.cells), *printed.header[-1]],
            len(printed.columns),
        )
        widest = max(stringWidth(text, font_of(text), self.size) for text in texts)
        self.pitch = min(max(widest + one_of(draw, 22, 35, 50), 120 / count), 380 / count)
        self.edges = [560 - self.pitch * at for at in reversed(range(count))]
        self.notes_at = self.edges[0] - self.pitch - 15
        self.centred, self.underlined, self.leaders, self.hanging = (draw(st.booleans()) for _ in range(4))

    def put(self, x, text, align="left", rise=0):
        return self.pdf.put(x, text, align=align, size=self.size, rise=rise * self.size)

    def head(self, titles):
        x, align = (297, "centre") if self.centred else (MARGIN, "left")
        for title in titles:
            self.pdf.line(title, x, align=align, size=self.size, bold=title == titles[0])
        self.pdf.y += self.size
        for tier in tiers(self.printed):
            lines = [wrapped(text, self.pitch * width / self.size) for text, _, width in tier]
            self.pdf.y += 1.4 * self.size * max(map(len, lines))
            for (_, first, width), parts in zip(tier, lines, strict=True):
                left, right = self.edges[first] - self.pitch + 8, self.edges[first + width - 1]
                x, align = ((left + right) / 2, "centre") if self.centred or width > 1 else (right, "right")
                for up, part in enumerate(reversed(parts), 1):
                    self.put(x, part, align, 1.4 * up)
                if self.underlined:
                    y = self.pdf.height - self.pdf.y + 1.4 * self.size - 2.5
                    self.pdf.canvas.line(left, y, right, y)
        corner = textwrap.wrap(self.printed.corner, int(1.4 * (self.notes_at - MARGIN) / self.size))
        for up, part in enumerate(reversed(corner), 1):
            self.put(MARGIN, part, rise=1.4 * up)
        self.put(self.notes_at, self.printed.notes, "centre", 1.4)

    def line(self, line):
        pdf, size, x = self.pdf, self.size, MARGIN + 8 * line.indented
        if self.centred and line.label.lower().startswith(("assets", "liabilities")) and not line.cells:
            pdf.line(line.label, 297, align="centre", size=size, bold=True)
            return
        ems = (self.notes_at - 25 * bool(self.printed.notes) - MARGIN - 10) / size
        *above, last = textwrap.wrap(
            line.label, int(ems * (1 if HAN.search(line.label) else 1.9)), break_on_hyphens=False
        )
        for at, text in enumerate(above):
            pdf.line(text, x + 8 * bool(at), size=size)
        end = pdf.put(self.put(x + 8 * bool(above), last) + 1, line.mark, size=0.6 * size, rise=0.35 * size)
        if self.leaders and line.cells and not self.printed.notes:
            self.put(end + 2, "." * int((self.notes_at - end) / (0.28 * size)))
        self.put(self.notes_at, line.note, "centre")
        for edge, (sign, cell) in zip(self.edges, signed(line, self.printed), strict=False):
            self.put(edge + 0.33 * size * (self.hanging and cell.endswith(")")), cell, "right")
            self.put(edge - self.pitch + 8, sign)
            if self.underlined and line.label.startswith("Total"):
                pdf.canvas.line(edge - self.pitch + 8, pdf.height - pdf.y + size, edge, pdf.height - pdf.y + size)
        pdf.y += 1.4 * size


def unruled_pdf(draw, printed, path):
    setter, (title, *others) = Typesetter(draw, printed, path), printed.titles
    turn_at = one_of(draw, None, None, len(printed.lines) // 2)
    setter.head(printed.titles)
    for number, line in enumerate(printed.lines):
        if number == turn_at:
            setter.pdf.turn_page()
        if number == turn_at and draw(st.booleans()):
            setter.head([title + ("（续）" if HAN.search(title) else " (Continued)"), *others])
        setter.line(line)
    setter.pdf.y += 12
    setter.pdf.line("See accompanying notes.", 297, align="centre")
    setter.pdf.save()


def ruled_pdf(draw, printed, path):
    """Cells wrap wherever they are full, even inside a number, and the table may run over the page."""
    count = len(printed.columns)
    pitch, right = max(one_of(draw, 300, 360) / count, 60), 570 if count < 6 else 800
    pdf, first = Pdf(path, (right + 25, 842)), right - count * pitch
    edges = [MARGIN, *([first - 50] if printed.notes else []), *(first + pitch * at for at in range(count + 1))]
    rows = plain_rows(draw, printed)
    for row, tier in zip(rows, tiers(printed), strict=False):
        row[-count:] = ["<" if at else text for text, _, width in tier for at in range(width)]
    for row in rows:
        for at, text in enumerate(row):
            width = edges[next((end for end in range(at + 1, len(row)) if row[end] != "<"), len(row))] - edges[at] - 8
            letter = 4.7 if font_of(text) == "Helvetica" else 9
            row[at] = "\n".join(textwrap.wrap(text, int(width / letter), break_on_hyphens=False))
    turn_at = one_of(draw, None, len(rows) // 2)
    if turn_at:
        pdf.y = 740 - sum(11 * max(cell.count("\n") + 1 for cell in row) + 6 for row in rows[:turn_at])
    for title in printed.titles:
        pdf.line(title, bold=title == printed.titles[0])
    pdf.grid(rows[:turn_at], edges)
    if turn_at:
        pdf.turn_page()
        pdf.grid(rows[: len(printed.header) * draw(st.booleans())] + rows[turn_at:], edges)
    pdf.save()


FORMATS = {
    markdown: ".md",
    separated: ".csv",
    html: ".html",
    workbook: ".xlsx",
    word: ".docx",
    unruled_pdf: ".pdf",
    ruled_pdf: ".pdf",
}
