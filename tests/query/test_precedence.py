"""Which of two stored figures answers, and which must not be added together."""

import pytest

from finance.sources import Kind
from query import Gap, Lack, Query, conflicts, find
from tests.query.books import file, line, period, row
from tests.query.test_finding import look


def test_a_note_outranks_later_news_however_many_outlets_repeat_it(library):
    file(library, "note.pdf", row("Revenue", {2023: 1250}, "revenue"), kind=Kind.BROKER_NOTE)
    for outlet in ("wire.html", "paper.html", "blog.html"):
        file(library, outlet, row("Revenue", {2023: 1400}, "revenue"), kind=Kind.NEWS, year=2024)
    figure = look(library, "revenue")
    assert figure.quantity.value == 1250
    assert {other.quantity.value for other in conflicts(figure)} == {1400}


@pytest.mark.parametrize(("shares", "trailing"), [(100, "2.20"), (130, None)])
def test_trailing_earnings_per_share_are_not_summed_across_a_bonus_issue(library, shares, trailing):
    profits = {(2022, "9M"): 156, (2023, "9M"): 176}
    each = {when: f"{profit / shares:.2f}" for when, profit in profits.items()}
    file(library, "fy.pdf", line("eps_basic", {2022: "2.00"}), line("net_income", {2022: 200}), year=2022)
    file(library, "q3.pdf", line("eps_basic", each), line("net_income", profits), part="9M")
    [company] = library.shelf().companies.all()
    twelve_months = company.calendar.ending(period((2023, "9M")).end, 12)
    found = find(Query(company=company, metric="eps_basic", period=twelve_months), library.shelf(), "en")
    assert str(found.quantity.value) == trailing if trailing else found.lack is Lack.UNLIKE


@pytest.mark.parametrize(
    ("minorities", "stands_in"), [({}, True), ({2022: 40, 2023: 0}, True), ({2023: 40}, False), ({2022: 40}, False)]
)
@pytest.mark.parametrize(
    ("total", "owners"), [("net_income", "net_income_attributable"), ("total_equity", "equity_attributable")]
)
def test_a_total_is_the_owners_share_only_without_minorities(library, minorities, stands_in, total, owners):
    file(library, "fy.pdf", line(total, {2023: 200}), line("noncontrolling_interests", minorities))
    [company] = library.shelf().companies.all()
    found = find(Query(company=company, metric=owners, period=period(2023)), library.shelf(), "en")
    assert found.quantity.value == 200 if stands_in else isinstance(found, Gap)
