import pypdfium2 as pdfium
import pytest
from PIL import ImageChops
from reportlab.lib.pdfencrypt import StandardEncryption

from finance.errors import BadInput
from ingest.readers.pdf import read_pdf
from ingest.readers.pdf.lines import text_of
from ingest.readers.pdf.opening import MOST_PAGES
from ingest.readers.pdf.page import Word
from tests.pdfs import Pdf, scan, tables, texts

STATEMENT = ["|2024|2023", "Net sales|91,210|81,105", "Cost of sales|(66,900)|(60,650)", "Gross profit|24,310|20,455"]


def statement(pdf):
    pdf.line("Harbor Tools reports the following results for the year, in thousands of dollars.")
    pdf.line()
    for row in STATEMENT:
        pdf.row(*row.split("|"), edges=(300, 380))
    return pdf


def last_cell(document):
    return document.blocks[-1].rows[-1].cells[-1]


def ink(path, box=None):
    with pdfium.PdfDocument(path) as pdf:
        picture = ImageChops.invert(pdf[0].render(1).to_pil().convert("L")).point(lambda shade: shade > 60)
    return (picture.crop(box) if box else picture).getbbox()


def test_a_file_encrypted_with_an_empty_password_opens(tmp_path):
    pdf = Pdf(tmp_path / "a.pdf", password=StandardEncryption("", "owner", canCopy=0))
    assert tables(statement(pdf).read()) == [STATEMENT]


def test_a_real_password_is_refused_with_the_next_step(tmp_path):
    with pytest.raises(BadInput, match="save a copy without the password"):
        statement(Pdf(tmp_path / "a.pdf", password="secret")).read()


@pytest.mark.parametrize("kept", [0, 300])
def test_a_truncated_file_is_refused_with_the_next_step(pdf, kept):
    path = statement(pdf).save()
    path.write_bytes(path.read_bytes()[:kept])
    with pytest.raises(BadInput, match="damaged or incomplete"):
        read_pdf(path)


def test_too_many_pages_are_refused_before_any_is_read(tmp_path):
    with pdfium.PdfDocument.new() as pdf:
        for _ in range(MOST_PAGES + 1):
            pdf.new_page(100, 100).close()
        pdf.save(tmp_path / "long.pdf")
    with pytest.raises(BadInput, match="the limit is 5,000"):
        read_pdf(tmp_path / "long.pdf", lambda done, pages: pytest.fail("read a page"))


def test_progress_counts_every_page_and_a_blank_one_is_no_scan(pdf):
    pdf.turn_page()
    steps = []
    document = read_pdf(statement(pdf).save(), lambda *step: steps.append(step))
    assert steps == [(1, 2), (2, 2)]
    assert (document.pages, document.scanned_pages, document.blocks[0].place.page) == (2, frozenset(), 2)


@pytest.mark.parametrize("shown", [0, 90, 180, 270])
@pytest.mark.parametrize("drawn", [0, 90, 180, 270])
def test_a_turned_page_reads_the_same_and_boxes_lie_where_it_is_displayed(tmp_path, drawn, shown):
    pdf = Pdf(tmp_path / "drawn.pdf", size=(600, 700))
    pdf.canvas.translate(300, 350)
    pdf.canvas.rotate(drawn)
    pdf.canvas.translate(-300, -450)
    with pdfium.PdfDocument(statement(pdf).save()) as turned:
        turned[0].set_rotation(shown)
        turned[0].set_cropbox(10, 20, 590, 690)
        turned.save(path := tmp_path / "shown.pdf")
    document = read_pdf(path)
    assert tables(document) == [STATEMENT]
    lefts, tops, rights, bottoms = zip(*(block.place.box for block in document.blocks), strict=True)
    assert (min(lefts), min(tops), max(rights), max(bottoms)) == pytest.approx(ink(path), abs=3)


@pytest.mark.parametrize("degrees", [1.5, 270])
def test_a_crooked_or_sideways_scan_is_read_and_marked(tmp_path, degrees):
    path = scan(statement(Pdf(tmp_path / "a.pdf", size=(450, 200))).save(), degrees)
    document = read_pdf(path)
    assert tables(document) == [STATEMENT]
    assert document.scanned_pages == {1}
    left, top, right, bottom = ink(path, last_cell(document).place.box)
    assert sorted((right - left, bottom - top)) == pytest.approx([7.5, 27], abs=3)


def test_a_scanners_own_hidden_text_is_used_and_marked(pdf):
    hidden = pdf.canvas.beginText(50, 700)
    hidden.setTextRenderMode(3)
    hidden.textLine("Sales were 1,100")
    pdf.canvas.drawText(hidden)
    document = pdf.read()
    assert (texts(document), document.scanned_pages) == (["Sales were 1,100"], {1})


def test_chinese_in_a_font_that_is_not_embedded_is_drawn_and_its_scan_is_read(tmp_path):
    rows = [
        ["项目", "本期金额", "上期金额"],
        ["营业收入", "91,210.50", "81,105.25"],
        ["归属于母公司\n的净利润", "-6,900.00", "650.00"],
    ]
    pdf = Pdf(tmp_path / "a.pdf", size=(450, 200))
    pdf.grid(rows, (50, 150, 250, 350))
    assert tables(read_pdf(scan(pdf.save()))) == [["|".join(row).replace("\n", "") for row in rows]]


def test_a_narrow_space_between_words_is_kept(pdf):
    pdf.put(pdf.put(50, "See the Operating Expenses") + 1.4, "section below.")
    assert texts(pdf.read()) == ["See the Operating Expenses section below."]


def test_the_second_of_two_slanted_fs_is_put_back_but_no_word_is_joined_to_of():
    def line(*parts):
        return text_of([Word(text, 20 * at, 20 * at + 19.4, 100, 8, spaced=True) for at, text in enumerate(parts)])

    assert line("Profi", "t") == "Profit"
    assert (line("ef", "ects"), line("Of", "icer"), line("of", "our")) == ("effects", "Officer", "of our")


def test_a_report_that_is_bound_on_the_right_is_still_read_from_the_left(pdf):
    pdf.canvas.setViewerPreference("Direction", "R2L")
    pdf.line("(1,250) (980)")
    assert texts(read_pdf(pdf.save())) == ["(1,250) (980)"]
