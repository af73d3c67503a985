import pytest

from finance.companies import Company
from language.company_names import companies_in
from tests.query.books import file, sentence

BANK = Company("Northmoor Islamic Savings Bank PJSC")
ESTATES = Company("Brindle Kestrel Estates Limited")


def named(library, text):
    return [company.name for one in companies_in(text, library.shelf()) for company in one.candidates]


@pytest.mark.parametrize(
    "company, short, text",
    [(BANK, "NISB", "nisb eps fy23"), (BANK, "NISB", "NISB's deposits"), (ESTATES, "Brikes", "Brikes sales 2023")],
)
def test_initials_or_a_blend_name_the_company_whose_own_documents_use_them(library, company, short, text):
    file(library, "first.pdf", sentence("We had 90 branches.", "branches", {2022: 90}), company=company)
    assert named(library, text) == []
    file(library, "second.pdf", sentence(f"{short} had 95 branches.", f"{short} branches", {2023: 95}), company=company)
    assert named(library, text) == [company.name]


def test_a_customer_that_its_documents_name_is_not_the_company(library):
    file(library, "report.pdf", sentence("Sales to KLMP were $9.", "Sales to KLMP", {2023: 9}), company=BANK)
    assert named(library, "KLMP revenue 2023") == []
