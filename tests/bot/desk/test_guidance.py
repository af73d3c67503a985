import pytest

from tests.bot.desk.visits import legible_office
from tests.calls import hold_call


@pytest.fixture
def office(library):
    return legible_office(library)


def test_guidance_is_shown_with_each_revision_and_the_actual_and_their_evidence(desk, office):
    for month, words in ((2, "$3.9 billion to $4.0 billion"), (8, "$4.0 billion to $4.1 billion")):
        hold_call(office.library, month, ("CFO", f"We expect 2023 revenue of {words}."), year=2023)
    dee = desk.browser("dee")
    page = dee.read(dee.read("/companies?q=Brindlemoor").xpath("//a[@data-item]/@href")[0])
    [row] = page.xpath("//section[@id='guidance']//tr[td]")
    assert [" ".join(cell.text_content().split()) for cell in row] == [
        "revenue",
        "FY2023",
        "$3.9 billion to $4.0 billion 20 February 2023 $4.0 billion to $4.1 billion 20 August 2023",
        "–",
        "$4,200 million",
        "Above",
    ]
    _, revised, actual = (dee.words(link) for link in row.xpath(".//a/@href"))
    assert "$4.0 billion to $4.1 billion" in revised and "brindlemoor-2023.pdf" in actual
