import json
from io import BytesIO
from zipfile import ZipFile

import docx
import openpyxl
import pypdfium2
import pytest

from finance.quantities import Quantity
from review import bundle, versions
from review.exports import export
from review.replay import replay
from review.versions import State
from storage.files import fingerprint_of
from workflows import exporting, sources

HOSTILE = '=HYPERLINK("x") <b>#panic("x") 营收\x0b'


def read(content, format):
    match format:
        case "pdf":
            return " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(content))
        case "docx":
            return " ".join(paragraph.text for paragraph in docx.Document(BytesIO(content)).paragraphs)
        case "xlsx":
            return str(list(openpyxl.load_workbook(BytesIO(content)).active.values))
    return content.decode()


@pytest.fixture
def draft(office):
    return office.draft(office.request("How did Brindlemoor's revenue develop from 2022 to 2023? Chart it."))


@pytest.mark.parametrize("format", ["md", "html", "pdf", "docx", "xlsx"])
def test_an_export_is_marked_as_a_draft_until_it_is_released(office, draft, format):
    before = read(exporting.export(office.services, draft.id, format), format)
    office.decide(draft, "bo")
    after = read(exporting.export(office.services, draft.id, format), format)
    assert "DRAFT" in before and "DRAFT" not in after
    for expected in ("4,200", "approved by bo", "brindlemoor-2023.pdf", "not investment advice"):
        assert expected in after


def test_text_stays_text_in_every_format(office, draft):
    section = draft.sealed.draft.sections[0]
    figure = section.claims[0].figures[0].model_copy(update={"metric": HOSTILE})
    claim = section.claims[0].model_copy(update={"text": HOSTILE, "figures": (figure,)})
    hostile = draft.sealed.draft.model_copy(update={"sections": (section.model_copy(update={"claims": (claim,)}),)})
    sealed, files = draft.sealed.model_copy(update={"draft": hostile, "number": 2}), office.library.files
    with office.library.database.write() as session:
        version = versions.store(session, files, sealed, State.IN_REVIEW)
    for format in ("pdf", "docx"):
        assert '<b>#panic("x")' in read(export(version, format, files), format)
    assert b"<b>" not in export(version, "html", files)
    cell = openpyxl.load_workbook(BytesIO(export(version, "xlsx", files))).active["B3"]
    assert (cell.data_type, cell.value[:10]) == ("s", "=HYPERLINK")


@pytest.fixture
def parts(office, draft):
    office.decide(draft, "bo")
    with ZipFile(BytesIO(exporting.export(office.services, draft.id, "bundle"))) as packed:
        return {name: packed.read(name) for name in packed.namelist()}


def audited(parts, folder):
    with ZipFile(folder / "bundle.zip", "w") as packed:
        for name, content in parts.items():
            packed.writestr(name, content)
    return bundle.faults(folder / "bundle.zip")


def test_changing_or_removing_any_part_of_a_bundle_fails_its_audit(parts, tmp_path):
    assert audited(parts, tmp_path) == []
    assert len(parts) == 7
    for name, content in parts.items():
        middle = len(content) // 2
        assert audited(
            parts | {name: content[:middle] + bytes([content[middle] ^ 1]) + content[middle + 1 :]}, tmp_path
        )
        assert audited({other: parts[other] for other in parts if other != name}, tmp_path)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [("report.md", b"4,200", b"4,300"), ("sealed.json", b"4,200", b"4,300"), ("decisions.json", b'"bo"', b'"cy"')],
)
def test_mending_the_manifest_does_not_hide_a_change(parts, tmp_path, name, old, new):
    manifest, changed = json.loads(parts["manifest.json"]), parts[name].replace(old, new)
    manifest["files"][name] = fingerprint_of(changed)
    assert audited(parts | {name: changed, "manifest.json": json.dumps(manifest)}, tmp_path)


def test_a_release_replays_after_its_source_has_gone_from_the_library(office, draft):
    office.decide(draft, "bo")
    sources.retire(office.library, "brindlemoor-2023.pdf", "cy")
    results = exporting.replayed(office.services, draft.id)
    assert len(results) >= 3 and all(result.holds for result in results)


def test_a_figure_that_its_inputs_do_not_give_fails_the_replay(office, draft):
    section = draft.sealed.draft.sections[0]
    growth = next(figure for figure in section.claims[0].figures if figure.quantity.unit.code == "%")
    wrong = growth.model_copy(update={"quantity": Quantity(growth.quantity.value + 1, growth.quantity.unit)})
    claims = (section.claims[0].model_copy(update={"figures": (wrong,)}),)
    forged = draft.sealed.draft.model_copy(update={"sections": (section.model_copy(update={"claims": claims}),)})
    assert not replay(forged, office.library.shelf())[0].holds
