import json
import threading

from lxml import html

from bot.desk import uploads
from tests.workflows.test_add import REPORT
from workflows import desk_library
from workflows.add import Added, Progress, Stage

ANNUAL = REPORT.replace("Brindlemoor", "Tarnwick").encode()
SCRIPT = {"x-desk-script": "1"}


def rows(text):
    return [" ".join(row.text_content().split()) for row in html.fromstring(text).xpath("//div[@class='item result']")]


def test_each_file_of_a_batch_gets_its_own_result_in_the_readers_language(desk):
    dee = desk.browser("dee")
    batch = [("broken.pdf", b"%PDF-1.7 cut"), ("..", b"x"), ("年报\u30002023.md", ANNUAL), ("copy.md", ANNUAL)]
    broken, unnamed, added, known = rows(dee.submit("/library", [("files", each) for each in batch]).text)
    assert broken == "broken.pdfThe PDF is damaged or incomplete. Download or export it again and add it. Not added"
    assert "This name cannot be used" in unnamed and unnamed.endswith("Not added")
    assert all(words in added for words in ("Tarnwick", "annual report, FY2023 · to 2023-12-31", "Added"))
    assert known.endswith("Already here") and "Tarnwick" in known
    assert "年报\u30002023.md" in dee.get("/library").text

    dee.get("/language/zh")
    refusal = dee.submit("/library", [("files", batch[0]), ("files", ("old.doc", b"x"))])
    assert refusal.status_code == 400 and rows(refusal.text) == [
        "broken.pdfPDF 已损坏或不完整。请重新下载或导出后再添加。 未添加",
        "old.doc无法读取 .doc。请另存为 .docx 或 PDF。 未添加",
    ]


def test_the_script_hears_of_progress_before_the_result_even_if_a_file_breaks_us(desk, monkeypatch):
    shown, render = threading.Event(), uploads.page

    def page(*arguments, **values):
        if values["progress"]:
            shown.set()
        return render(*arguments, **values)

    def upload(viewer, name, content, company, progress):
        progress(Progress(Stage.READING, name, 3, 40))
        assert shown.wait(60) and name != "fatal.pdf"
        return [Added(name, viewer.shelf.sources()[0])]

    monkeypatch.setattr(uploads, "page", page)
    monkeypatch.setattr(desk_library, "upload", upload)
    dee, files = desk.browser("dee"), [("files", (name, b"x")) for name in ("fatal.pdf", "good.pdf")]
    response = dee.post("/library", data={"token": dee.token}, files=files, headers=SCRIPT)
    *going, last = map(json.loads, response.text.splitlines())
    assert "Reading page 3 of 40" in going[-1]["html"] and not any(each["finished"] for each in going)
    fatal, good = rows(last["html"])
    assert last["finished"] and "Something went wrong" in fatal and good.endswith("Added")


def test_a_period_correction_that_contradicts_the_file_warns_until_it_is_mended(desk):
    bo = desk.browser("bo")
    here = bo.submit("/library", {"files": ("report.md", ANNUAL)}).headers["location"]
    wrong = desk.program("bo").patch(here.replace("/library", "/api/v1/sources"), json={"period": "FY2021"}).json()
    assert (wrong["period"]["fiscal_year"], wrong["overruled_period"]["fiscal_year"]) == (2021, 2023)
    warning = bo.read(here).xpath("string(//p[@role='alert'])")
    assert "reads as FY2023" in warning and "corrected to FY2021" in warning
    assert "Period differs from the file" in bo.words("/library")
    bo.submit(f"{here}/correct", period="FY2023")
    assert "Check the period" not in bo.words(here)


def test_the_library_is_searched_by_a_companys_full_name(desk):
    assert "brindlemoor-2023.pdf" in desk.browser("dee").words("/library?q=Brindlemoor Pumps Inc. annual")
    assert "brindlemoor-2023.pdf" not in desk.browser("dee").words("/library?q=Brindlemoor Pumps Inc. transcript")
