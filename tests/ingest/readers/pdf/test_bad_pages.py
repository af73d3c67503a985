import pypdfium2 as pdfium
import pytest
from PIL import Image

from finance.errors import BadInput
from finance.sources import Source
from finance.vocabulary import Vocabulary
from ingest.extract import extract
from ingest.readers.pdf import ocr, read_pdf, reader
from ingest.readers.pdf.page import Word
from ingest.readers.pdf.scans import is_garbled
from review.rendering import describe
from tests.pdfs import Pdf, scan, tables, texts

PAGES = ["Sales rose.", "Costs fell.", "Debt was repaid.", "Cash grew."]


def written(pdf):
    for text in PAGES:
        pdf.y = 400
        pdf.line(text)
        pdf.turn_page()
    return pdf.save()


def flood(pdf):
    pdf.y = 10
    for _ in range(400):
        pdf.line("dense " * 30, size=1)
    pdf.turn_page()


def test_a_damaged_page_costs_only_itself(pdf):
    path = written(pdf)
    before, *pages = path.read_bytes().split(b"/Type /Page\n")
    path.write_bytes(before + b"/Type /Page\n" + pages[0] + b"/Type /Junk\n" + b"/Type /Page\n".join(pages[1:]))
    document = read_pdf(path)
    assert (texts(document), document.unread_pages) == ([PAGES[0], *PAGES[2:]], {2})


def test_running_out_of_memory_in_laying_out_a_page_costs_only_that_page(pdf, monkeypatch):
    def lay_out(page, size, real=reader.lay_out):
        if page.frame.number == 3:
            raise MemoryError
        return real(page, size)

    monkeypatch.setattr(reader, "lay_out", lay_out)
    document = read_pdf(written(pdf))
    assert (texts(document), document.unread_pages) == ([*PAGES[:2], PAGES[3]], {3})


def test_the_description_of_a_source_says_which_pages_were_not_read(pdf):
    flood(pdf)
    flood(pdf)
    identity = extract(written(pdf), "a.pdf", Vocabulary()).identity
    assert describe(Source("", "a.pdf", identity), "en").endswith("pages not read: 1–2")


def test_rows_after_an_unread_page_do_not_take_the_header_from_before_it(pdf):
    pdf.y = 400
    pdf.row("", "2024", "2023")
    pdf.row("Cash", "1,200", "1,100")
    pdf.turn_page()
    flood(pdf)
    pdf.row("Sales", "9,200", "8,100")
    assert tables(pdf.read()) == [["|2024|2023", "Cash|1,200|1,100"], ["Sales|9,200|8,100"]]


def test_a_file_with_no_readable_page_is_refused(pdf):
    flood(pdf)
    with pytest.raises(BadInput, match="No page of the PDF could be read"):
        pdf.read()


def test_a_huge_picture_is_not_decoded(pdf, tmp_path):
    Image.new("1", (13_000, 13_000), 1).save(picture := tmp_path / "picture.pdf", resolution=1_200)
    with pdfium.PdfDocument(written(pdf)) as whole:
        whole.import_pages(pdfium.PdfDocument(picture))
        whole.save(path := tmp_path / "whole.pdf")
    assert read_pdf(path).unread_pages == {5}


def test_a_scan_with_more_print_than_the_limit_is_given_up(tmp_path, monkeypatch):
    pdf = Pdf(tmp_path / "a.pdf", size=(450, 100))
    pdf.line("Harbor Tools reports the following results for the year, in thousands of dollars.")
    ocr._engine()
    monkeypatch.setattr(ocr, "_MOST_WORK", 10)
    with pytest.raises(BadInput, match="too dense"):
        read_pdf(scan(pdf.save()))


def test_a_scan_of_too_many_pages_is_refused_before_any_is_recognised(pdf, monkeypatch):
    recognised = []
    monkeypatch.setattr(reader, "_MOST_SCANS", len(PAGES) - 1)
    monkeypatch.setattr(ocr, "read_scan", lambda page, number: recognised.append(number))
    path = written(pdf)
    assert texts(read_pdf(path)) == PAGES
    sheet = Image.new("1", (100, 140), 1)
    sheet.save(path, save_all=True, append_images=[sheet] * 3)
    with pytest.raises(BadInput, match="more than 3 scanned pages"):
        read_pdf(path)
    assert not recognised


def test_glyph_numbers_in_place_of_letters_are_not_taken_for_text():
    sentence = "Advertising costs are expensed as incurred or the first time that the advertising takes place " * 3
    numbers = "".join("\x01" if letter == " " else chr(ord(letter.lower()) - 45) for letter in sentence)
    assert is_garbled([Word(numbers, 0, 500, 100, 9)])
    assert not is_garbled([Word(word, 0, 20, 100, 9) for word in f"\x07{sentence} pro\x1ft".split(" ")])
