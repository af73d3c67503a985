import re
import threading
from dataclasses import replace
from string import Formatter

import pytest

from bot.desk.figure_links import Linked
from bot.desk.pages import say
from bot.desk.redline import redline
from finance.companies import Company
from review.claims import Claim, Verdict
from review.drafts import Section
from review.requests import Progress
from review.versions import Action, State
from tests.bot.desk.visits import Desk
from tests.pdfs import Pdf
from tests.stock import shelve
from tests.workflows.office import QUESTION, revenue
from workflows import drafting, lookups, records
from workflows.add import AddSettings

TREND = "How did Brindlemoor's revenue grow from 2022 to 2023?"
UNSOUND = [
    "|2023|2022",
    *("Cash|100|90", "Receivables|200|180", "Inventories|300|270", "Total assets|900|540"),
    *("Payables|250|200", "Debt|150|140", "Total liabilities|400|340"),
    *("Total equity|200|200", "Total liabilities and equity|600|540"),
]
NOTE = b"<html><body><script>alert(1)</script><p>Brindlemoor Pumps Inc. opened a plant.</p></body></html>"


def with_claims(draft, *claims):
    return draft.model_copy(update={"sections": (Section(claims=claims),)})


def test_every_page_opens_in_both_languages_under_a_strict_policy(desk, office):
    version = office.edit(office.draft(office.request(TREND)), "ana", text="Demand looks firm.")
    draft, source = f"/drafts/{version.id}", version.sealed.snapshot.sources[0].fingerprint
    browser, others = desk.browser("bo"), ("/api/docs", "/requests", "/companies", "/companies/1")
    for language, word in (("en", "Library"), ("zh", "资料库")):
        browser.get(f"/language/{language}")
        for path in ("/", draft, f"{draft}/changes", f"{draft}/trace", "/library", f"/library/{source}", *others):
            response = browser.get(path)
            assert response.status_code == 200 and word in response.text
            assert "default-src 'none'" in response.headers["content-security-policy"]
            assert not re.search(r'(src|href|action)="(https?:)?//| style=|<style|<script>', response.text)


def test_the_wording_is_whole_in_both_languages():
    for key, entry in say.entries.items():
        english, chinese = ({part[1] for part in Formatter().parse(entry[language])} - {None} for language in entry)
        assert set(entry) == {"en", "zh"} and english == chinese, key
    named = [*(f"did_{action}" for action in Action), *(f"state_{state}" for state in (*State, *Progress))]
    assert set(named) - set(say.entries) == {"state_sealed", "state_erased"}  # which no page shows


def test_peoples_words_stay_text(desk, office):
    version = office.decide(office.draft(office.request(f"{QUESTION} <img>")), "bo", Action.REJECT, "<b>No</b>")
    page = desk.browser("ana").read(f"/drafts/{version.id}")
    assert "<b>No</b>" in page.text_content() and "<img>" in page.text_content()
    assert not page.xpath("//img[not(@src)] | //q/b")


def test_the_queue_puts_a_draft_before_those_who_can_move_it_on(desk, office):
    older, newer = office.draft(), office.draft(office.request(by="bo"))

    def queue(name):
        found = desk.program(name).get("/api/v1/queue").json()
        return [[each["id"] for each in found[part]] for part in ("yours", "others")]

    assert queue("cy") == [[older.id, newer.id], []]
    assert queue("ana") == [[newer.id], [older.id]]
    assert queue("dee") == [[], []]


def test_a_form_decides_only_on_the_digest_that_was_seen(desk, office):
    version, bo = office.draft(), desk.browser("bo")
    path = f"/drafts/{version.id}/decision"
    assert bo.read(f"/drafts/{version.id}").xpath("//input[@name='digest']/@value")[0] == version.digest
    assert bo.submit(path, action="approve", digest="0" * 64).status_code == 403
    assert bo.submit(path, action="edit", digest=version.digest).status_code == 422
    assert bo.submit(path, action="reject", digest=version.digest).status_code == 400
    assert desk.browser("ana").submit(path, action="approve", digest=version.digest).status_code == 403
    assert bo.submit(path, action="approve", digest=version.digest).status_code == 303
    [decision] = records.version_of(office.services, version.id).decisions
    assert (decision.action, decision.person, decision.via) == ("approve", "bo", "desk")


def test_each_person_is_offered_only_what_the_gate_allows(desk, office):
    version = office.edit(office.draft(), "bo", text="Demand looks firm.")

    def offered(name):
        return set(desk.browser(name).read(f"/drafts/{version.id}").xpath("//button[@name='action']/@value"))

    assert offered("ana") == {"accept", "cancel"}
    assert offered("bo") == {"request_changes", "reject"}
    assert offered("cy") == {"approve", "request_changes", "reject"}


def test_the_api_edits_and_releases(desk, office):
    first, bo, ana = office.draft(), desk.program("bo"), desk.program("ana")
    edit = {"digest": first.digest, "edits": [{"text": "Demand looks firm."}]}
    second = bo.post(f"/api/v1/drafts/{first.id}/edits", json=edit).json()
    path = f"/api/v1/drafts/{second['id']}"
    assert bo.get(f"{path}/changes").json()["changes"] == ["Added: bo: Demand looks firm."]
    ana.post(f"{path}/decisions", json={"action": "accept", "digest": second["digest"]})
    assert (
        bo.post(f"{path}/decisions", json={"action": "approve", "digest": second["digest"]}).json()["state"]
        == "released"
    )
    assert "Demand looks firm" in desk.program("dee").get(f"/files/drafts/{second['id']}/md").text


def test_doubtful_claims_come_first_and_the_least_sure_leads(office):
    sure, unsure, worst = (Claim(text="x", verdict=Verdict.SUPPORTED, confidence=c) for c in (0.99, 0.8, 0.6))
    linked = Linked("id", with_claims(office.draft().sealed.draft, sure, unsure, worst))
    assert [each.number for each in linked.doubtful] == [3, 2]


def test_a_figure_is_linked_where_it_stands_and_not_inside_another(office):
    draft = office.draft().sealed.draft
    short, long, absent = (draft.figures[0].model_copy(update={"shown": s, "metric": s}) for s in ("2%", "5.2%", "7%"))
    claim = Claim(text="It went from 12% to 5.2%, and then 2%.", figures=(short, long, absent))
    [linked] = Linked("id", with_claims(draft, claim)).claims
    assert "".join(f"[{p.text} {p.link[-2:]}]" if p.link else p.text for p in linked.pieces) == (
        "It went from 12% to [5.2% f1], and then [2% f0]."
    )
    assert linked.unprinted == [absent]


def test_changes_are_marked_word_by_word(office):
    draft = office.draft().sealed.draft
    old = with_claims(draft, Claim(text="Sales rose 5.2% in the year."), Claim(text="Gone."))
    new = with_claims(draft, Claim(text="Sales rose 5.3% in the year."))
    assert redline(old, new)[-2:] == [
        [("same", "Sales rose "), ("removed", "5.2%"), ("added", "5.3%"), ("same", " in the year.")],
        [("removed", "Gone.")],
    ]


def test_a_correction_takes_a_reviewer_other_than_its_proposer_and_then_blocks_the_draft(desk, office):
    version, ana = office.draft(), desk.program("ana")
    proposal = {"value": "4,300,000,000", "reason": "The page shows 4,300."}
    number = ana.post(f"/api/v1/evidence/{version.id}/f0/corrections", json=proposal).json()["id"]
    assert desk.browser("dee").submit(f"/corrections/{number}", confirm="true").status_code == 404
    assert desk.browser("ana").submit(f"/corrections/{number}", confirm="true").status_code == 403
    bo = desk.browser("bo")
    assert "4,300,000,000" in bo.words("/")
    assert "was misread: The page shows 4,300." in bo.words(f"/drafts/{version.id}")
    assert bo.submit(f"/corrections/{number}", confirm="true").status_code == 303
    assert "has been corrected" in bo.words(f"/drafts/{version.id}")
    assert bo.submit(f"/drafts/{version.id}/decision", action="approve", digest=version.digest).status_code == 403


def test_a_figure_on_which_sources_disagree_is_raised_before_the_report(desk, office):
    shelve(office.library, "rival.pdf", ["Revenue | 4500000000"], [revenue(4_500_000_000)])
    assert "Sources disagree on: revenue, FY2023" in desk.browser("bo").words(f"/drafts/{office.draft().id}")


def test_a_quarantined_table_is_shown_with_its_reason(desk, tmp_path):
    pdf = Pdf(tmp_path / "wrong.pdf")
    pdf.line("Brindlemoor Pumps Inc. Consolidated Balance Sheet (in millions of dollars)")
    for row in UNSOUND:
        pdf.row(*row.split("|"))
    dee = desk.browser("dee")
    page = dee.read(dee.submit("/library", files={"files": ("wrong.pdf", pdf.save().read_bytes())}).headers["location"])
    assert "does not balance" in page.xpath("string(//a[@data-item]//small)")
    assert page.xpath("//div[contains(@class, 'sheet')]/img[starts-with(@src, 'data:image/png')]")
    assert "1 quarantined" in dee.words("/library")


def test_its_owner_can_give_a_private_upload_to_the_firm(desk, office):
    path = f"/library/{shelve(office.library, 'mine.pdf', ['Words.'], conversation='@ana', owner='ana').fingerprint}"
    dee = desk.browser("dee")
    assert dee.get(path).status_code == 404
    desk.browser("ana").submit(f"{path}/publish")
    assert "mine.pdf" in dee.words(path)


def test_the_request_box_leads_to_a_draft_or_to_an_unreviewed_answer(desk):
    dee = desk.browser("dee")
    report, quick = (
        dee.submit("/requests", question=QUESTION, purpose=p).headers["location"] for p in ("report", "ask")
    )
    assert "Queued" in dee.words(report)
    drafting.draft(desk.services, report.rpartition("/")[2])
    lookups.look_up(desk.services, quick.rpartition("/")[2])
    assert dee.get(report).headers["location"].endswith("-v1")
    assert "Unreviewed" in dee.words(quick) and dee.read(quick).xpath("//a[@data-evidence]")


def test_an_ambiguous_request_offers_its_readings(desk, library):
    for name in ("Harrow Steel Inc.", "Harrow Foods Inc."):
        shelve(library, f"{name}.pdf", ["Text."], [revenue(len(name))], company=Company(name, ("Harrow",)))
    dee = desk.browser("dee")
    path = dee.submit("/requests", question="What was Harrow's revenue in 2023?", purpose="report").headers["location"]
    drafting.draft(desk.services, path.rpartition("/")[2])
    labels = dee.read(path).xpath("//button[@name='choice']//b/text()")
    assert len(labels) == 2
    assert labels[1].split()[1] in dee.words(dee.submit(f"{path}/choice", choice=1).headers["location"])
    assert dee.submit(f"{path}/choice", choice=2).status_code == 404


def test_the_archive_finds_released_reports_by_their_words(desk, office):
    plain, viewed = office.draft(), office.edit(office.draft(), "ana", text="Irrigation orders look firm.")
    office.decide(plain, "bo"), office.decide(viewed, "bo"), office.draft()

    def found(words):
        return [
            each["id"] for each in desk.program("dee").get("/api/v1/archive", params={"q": words}).json()["reports"]
        ]

    assert found("") == found("brindlemoor") == [viewed.id, plain.id]
    assert found("irrigation order") == [viewed.id]
    assert found("turbines") == []


def test_anyone_uploads_stored_html_is_only_a_download_and_only_reviewers_curate(desk):
    dee, bo = desk.browser("dee"), desk.browser("bo")
    path = dee.submit("/library", files={"files": ("../../note.html", NOTE)}).headers["location"]
    fingerprint = path.rpartition("/")[2]
    download = dee.get(f"/files/sources/{fingerprint}")
    assert (download.content, download.headers["content-type"]) == (NOTE, "application/octet-stream")
    assert download.headers["content-disposition"] == 'attachment; filename="note.html"'
    assert dee.submit(f"{path}/correct", kind="news").status_code == dee.submit(f"{path}/retire").status_code == 403
    bo.submit(f"{path}/correct", kind="team_note", published="2024-05-06")
    assert "team note" in dee.words(path) and "2024-05-06" in dee.words(path)
    bo.submit(f"{path}/retire")
    assert dee.get(path).status_code == 404


@pytest.mark.parametrize(
    ("name", "content", "status"), [("a.txt", b"x" * (2 << 20), 413), ("..", b"x", 400)], ids=["large", "unnamed"]
)
def test_a_bad_upload_is_refused_in_words(office, name, content, status):
    desk = Desk(replace(office.services, adding=AddSettings(largest_file_mb=1)))
    by_form = desk.browser("dee").submit("/library", files={"files": (name, content)})
    by_api = desk.program("dee").post("/api/v1/sources", params={"name": name}, content=content)
    assert by_form.status_code == by_api.status_code == status
    assert by_api.json()["detail"] in by_form.text


def test_a_body_of_unstated_or_great_length_is_not_read(desk):
    assert desk.stranger().post("/sign-in", content=iter([b"key=x"])).status_code == 400
    assert desk.stranger().post("/sign-in", data={"key": "x" * 300_000}).status_code == 413


def test_a_program_can_wait_for_its_request_to_finish(desk, office):
    request, program = office.request(), desk.program("ana")
    assert program.get(f"/api/v1/requests/{request.id}?wait=0.1").json()["state"] == "queued"
    threading.Timer(0.2, office.draft, [request]).start()
    assert program.get(f"/api/v1/requests/{request.id}?wait=60").json()["version"] == f"{request.id}-v1"
    assert desk.program("bo").get(f"/api/v1/requests/{request.id}?wait=60").status_code == 404
