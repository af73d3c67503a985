from dataclasses import replace
from io import BytesIO
from urllib.parse import urlsplit

import pytest
from openpyxl import load_workbook

from finance.facts import Basis, Scope, Statement
from finance.quantities import Dimension
from review.versions import Action
from tests.bot.desk.visits import legible_office
from tests.query.books import row
from tests.stock import QUILLON, fact, shelve
from tests.workflows.office import person, revenue
from workflows import disputes
from workflows.access import Viewer


@pytest.fixture
def office(library):
    return legible_office(library)


def page_of(browser, name):
    [link] = browser.read(f"/companies?q={name}").xpath("//a[@data-item]/@href")
    return link


def statement(browser, path):
    rows = browser.read(path).xpath("//section[@id='statements']//tr")
    return [[" ".join(cell.text_content().split()) for cell in row] for row in rows]


def test_a_statement_has_the_groups_figures_as_last_restated(desk, office):
    later = [
        revenue(4_650_000_000, 2024, page=None),
        revenue(4_150_000_000, page=None, basis=Basis.RESTATED),
        revenue(900_000_000, 2024, scope=Scope.PARENT),
        fact("Net income", -30_000_000, 2024, None, item="net_income", statement=Statement.INCOME),
    ]
    shelve(office.library, "brindlemoor-2024.pdf", [each.quote for each in later], later, year=2024)
    dee = desk.browser("dee")
    path = page_of(dee, "Brindlemoor")
    assert statement(dee, path) == [
        ["", "FY2024", "FY2023", "FY2022"],
        ["revenue", "$4,650 million", "$4,150 million Restated", "$3,900 million"],
        ["net income", "-$30.0 million", "–", "–"],
    ]
    opened = [dee.read(link) for link in dee.read(path).xpath("//a[@data-evidence]/@href")]
    printed = [page.xpath("string(//dl[@class='reading']//dd)") for page in opened]
    assert printed == ["4650000000", "4150000000", "3900000000", "-30000000"]
    assert "No source has this statement" in dee.words(f"{path}?statement=balance")
    assert dee.get(f"{path}/revenue/2019-FY/f0").status_code == dee.get(f"{path}/x/2024-FY/f0").status_code == 404


def test_a_company_lists_only_its_own_sources_and_released_reports(desk, office):
    shelve(office.library, "quillon.pdf", ["Revenue | 5000000"], [revenue(5_000_000)], company=QUILLON)
    released = office.decide(office.draft(), "bo")
    office.decide(office.draft(office.request("What was Quillon's revenue in 2023?")), "bo")
    office.decide(office.draft(), "bo", Action.REJECT, "No.")
    bo = desk.browser("bo")
    page = bo.read(page_of(bo, "Brindlemoor"))
    assert page.xpath("//section[@id='reports']//a/@href") == [f"/drafts/{released.id}"]
    [source] = page.xpath("//section[@id='sources']//a")
    assert "brindlemoor-2023.pdf" in source.text_content()


def test_a_private_upload_is_on_its_owners_company_page_alone(desk, office):
    shelve(office.library, "leak.pdf", ["Soon."], [revenue(5_000_000_000, 2024)], year=2024, conversation="@ana")
    ana, bo = desk.browser("ana"), desk.browser("bo")
    path = page_of(bo, "Brindlemoor")
    assert statement(ana, path)[1][1] == "$5,000 million Private" and "leak.pdf" in ana.words(path)
    assert "FY2024" not in bo.words(path) and "leak.pdf" not in bo.words(path)
    assert bo.get(f"{path}/revenue/2024-FY/f0").status_code == 404


def test_a_figure_of_a_statement_can_be_disputed(desk):
    dee = desk.browser("dee")
    figure = f"{page_of(dee, 'Brindlemoor')}/revenue/2022-FY/f0"
    assert dee.submit(f"{figure}/correction", value="3,800,000,000", reason="Misread.").headers["location"] == figure
    [waiting] = disputes.waiting(Viewer(desk.services, person("bo")))
    assert waiting.fact.fact.period.fiscal_year == 2022 and "Correction pending" in dee.words(figure)


def test_a_workbook_has_only_what_its_asker_may_see_and_links_to_the_desk(desk, office):
    later = [revenue(5_000_000_000, 2024, page=None)]
    shelve(office.library, "leak.pdf", [later[0].quote], later, year=2024, conversation="@ana")
    ana, bo = desk.browser("ana"), desk.browser("bo")
    [download] = ana.read(page_of(ana, "Brindlemoor")).xpath("//section[@id='workbook']//a/@href")
    hers = load_workbook(BytesIO(ana.get(download).content))
    his = load_workbook(BytesIO(desk.program("bo").get("/files/companies/Brindlemoor/workbook").content))
    assert [cell.value for cell in hers["Income"][5][2:]] == [3900, 4200, 5000]
    assert [cell.value for cell in his["Income"][5][2:]] == [3900, 4200]
    link = urlsplit(hers["Evidence"]["K4"].hyperlink.target).path
    assert "leak.pdf" in ana.words(link) and bo.get(link).status_code == 404
    assert desk.stranger().get(download).status_code != 200


def test_a_kpi_on_the_company_page_opens_its_evidence(desk, office):
    backlog = fact("Order backlog", 700_000_000, 2024, None, item="backlog")
    shelve(office.library, "brindlemoor-2024.pdf", [backlog.quote], [backlog], year=2024)
    dee = desk.browser("dee")
    [figure] = dee.read(page_of(dee, "Brindlemoor")).xpath("//section[@id='kpis']//a")
    assert figure.text == "$700.0 million" and "Order backlog" in dee.words(figure.get("href"))


def test_the_company_page_has_its_own_operating_statistics_under_their_heading(desk, office):
    rows = row("Test bench uptime", {2023: 88, 2024: 93}, dimension=Dimension.PERCENT, title="Plant statistics")
    facts = [replace(one, column="") for one in rows]
    shelve(office.library, "brindlemoor-2024.pdf", ["Test bench uptime | 88 | 93"], facts, year=2024)
    dee = desk.browser("dee")
    [section] = dee.read(page_of(dee, "Brindlemoor")).xpath("//section[@id='kpis']")
    assert "Plant statistics" in section.text_content()
    assert [one.text for one in section.xpath(".//a")] == ["93%", "88%"]
