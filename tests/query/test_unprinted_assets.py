from finance.facts import Statement
from query import Gap
from tests.query.books import file, line, look, row, value

BALANCE = {"statement": Statement.BALANCE}


def parts():
    return line("noncurrent_assets", {2023: 1070}), line("current_assets", {2023: 1390})


def test_total_assets_are_added_up_where_the_balance_sheet_does_not_print_them(library):
    file(library, "accounts.pdf", *parts())
    assert value(library, "total_assets") == value(library, "noncurrent_assets") + value(library, "current_assets")


def test_they_are_not_where_assets_held_for_sale_may_stand_apart(library):
    file(library, "accounts.pdf", *parts(), row("Assets held for sale", {2023: 40}, **BALANCE))
    assert isinstance(look(library, "total_assets"), Gap)
