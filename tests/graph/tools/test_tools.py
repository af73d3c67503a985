import json
from contextlib import nullcontext
from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest
from llguidance import LLMatcher

from finance.errors import BadInput
from finance.facts import Place
from finance.sources import Identity, Kind, Passage
from graph.models.forms import schema_of
from graph.team.judging import items_of
from graph.team.manuscript import SubmitDraft
from graph.tools.computing import ChartSeries
from graph.tools.figures import FindRows, GetTable, MeasureSeries, PointAt, RunQuery
from graph.tools.ledger import Ledger, paged
from graph.tools.reading import ReadPage
from graph.tools.sets import CODING, RESEARCH
from ingest.extraction import Extraction
from query.pointing import numbers_like
from review.claims import Verdict
from review.drafts import Draft, Exhibit, Section
from review.replay import replay
from review.verifier import verify_figure
from tests import price_files
from tests.graph.drafting import material
from tests.query import books
from tests.servers import system_program

BACKLOG = {
    "passage": "q1",
    "number": "1,250",
    "kind": "money",
    "unit": "in millions",
    "name": "backlog",
    "period": "2023",
}
SPREAD = "import statistics as s\nresult = 100 * s.stdev([f1, f2, f3]) / s.mean([f1, f2, f3])"


@pytest.mark.parametrize("form", dict.fromkeys([*RESEARCH, *CODING, SubmitDraft]))
def test_a_schema_shows_every_argument_and_can_constrain_decoding(form):
    schema = schema_of(form)["parameters"]
    assert schema["properties"].keys() == form.model_fields.keys() and "$ref" not in json.dumps(schema)
    assert LLMatcher.validate_grammar(LLMatcher.grammar_from_json_schema(schema)) == ""


@pytest.mark.parametrize(
    ("arguments", "values"),
    [
        ({"metric": "revenue", "periods": "FY2021 to FY2023"}, [4e9, 5e9, 6e9]),
        ({"metric": "revenue", "periods": "2022, 2023", "operation": "growth"}, [25, 20]),
        ({"metric": "revenue", "periods": "2023", "operation": "growth", "base": "2021"}, [50]),
        ({"metric": "revenue", "periods": "2022 to 2023", "operation": "sum"}, [11e9]),
        ({"metric": "gross margin"}, [40]),
        ({"metric": "inventory", "periods": "FY2022"}, [350e6]),
        ({"metric": "operating_income", "measure": "adjusted"}, [1320e6]),
        ({"metric": "revenue", "periods": "FY2019"}, []),
    ],
)
def test_flat_arguments_find_figures(use, ledger, arguments, values):
    use("run_query", company="HRBT", **arguments)
    assert [figure.quantity.value for figure in ledger.items.values()] == values


@pytest.mark.parametrize(
    "arguments", [{"company": "Nobody"}, {"periods": "soon"}, {"metric": ""}, {"row": 99}, {"shelf": "all"}]
)
def test_what_is_unclear_is_refused_and_not_guessed(use, arguments):
    with pytest.raises(BadInput):
        use("run_query", **{"company": "Harbor", "metric": "revenue"} | arguments)


def test_a_part_of_a_name_is_answered_with_the_whole_and_not_taken_for_it(use):
    with pytest.raises(BadInput, match="Try Harbor Tools"):
        use("run_query", company="rbor", metric="revenue")


def test_a_row_that_is_found_can_be_asked_for_in_another_period(use):
    lines = use("find_rows", company="Harbor", words="adjusted operating income", period="FY2023").split("\n")
    row = next(line.split(":")[0].split()[1] for line in lines if line.startswith("row") and "$1,320 million" in line)
    assert "$1,100 million" in use("run_query", company="Harbor", row=int(row), periods="FY2022")


def test_sources_tables_and_passages_can_be_found(use):
    assert "supplement.pdf" in use("list_sources", company="Harbor")
    assert use("list_tables", source="supplement.pdf", words="backlog").startswith("p.1")
    assert "steel contract" in use("search", question="Who sued the company?", source="harbor-2023.pdf")


def test_a_private_file_is_out_of_every_tools_reach(use):
    assert "merger" not in use("list_sources") + use("search", question="Zanzibar Saws acquisition")
    with pytest.raises(BadInput, match="No one source"):
        use("read_page", source="merger.txt")


def test_a_long_result_comes_in_parts(ledger):
    lines = [letter * 3000 for letter in "abc"]
    assert paged(lines, 2, ledger) == f"{lines[2]}\n(part 2 of 2)"


def test_researchers_side_by_side_never_share_a_handle(ledger):
    forks = [ledger.fork(suffix) for suffix in "ab"]
    for fork, stored in zip(forks, ledger.shelf.passages(ledger.source("supplement.pdf").fingerprint), strict=False):
        fork.add(stored)
    assert list((ledger | forks[0] | forks[1]).items) == ["q1a", "q1b"]


@pytest.mark.parametrize(
    ("arguments", "value", "unit"),
    [
        ({}, "1250e6", "USD"),
        ({"number": "(45)", "near": "Tooling"}, "-45e6", "USD"),
        ({"number": "45", "near": "Tooling"}, "-45e6", "USD"),
        ({"number": "0.35", "kind": "per_share"}, "0.35", "USD/share"),
        ({"passage": "q2", "number": "4.2", "unit": ""}, "4.2e9", "USD"),
        ({"passage": "q2", "number": "$4.2 billion", "unit": "$"}, "4.2e9", "USD"),
        ({"passage": "q2", "number": "81%", "kind": "percent", "unit": ""}, "81", "%"),
    ],
)
def test_code_reads_a_number_that_is_pointed_at_and_it_verifies_and_replays(use, ledger, arguments, value, unit):
    use("read_page", source="supplement.pdf")
    use("point_at", **BACKLOG | arguments)
    figure = ledger.items["f1"]
    assert (figure.quantity.value, figure.quantity.unit.code) == (Decimal(value), unit)
    assert verify_figure(figure, ledger.shelf).confidence == 0.85
    table = Exhibit(title="", header=(), rows=[[figure]])
    stored = Draft(question="", language="en", status="answered", sections=[Section(exhibits=[table])])
    assert [one.holds for one in replay(Draft.model_validate_json(stored.model_dump_json()), ledger.shelf)] == [True]


@pytest.mark.parametrize(
    "arguments",
    [
        {"number": "250"},
        {"number": "1,350"},
        {"number": "(45)"},
        {"unit": "in billions"},
        {"unit": ""},
        {"passage": "q2", "number": "$4.2 billion"},
        {"passage": "q2", "number": "81%"},
        {"name": "backlog, up 45%"},
        {"name": "backlog at evil.example"},
    ],
)
def test_pointing_gives_nothing_that_the_page_does_not(use, arguments):
    use("read_page", source="supplement.pdf")
    with pytest.raises(BadInput):
        use("point_at", **BACKLOG | arguments)


def test_pointing_at_a_cell_that_was_extracted_gives_the_stored_fact(use, ledger):
    use("read_page", source="harbor-2023.pdf", page=2)
    use("point_at", **BACKLOG | {"number": "6,000", "name": "Revenue"})
    assert (ledger.items["f1"].support.fact.item, ledger.items["f1"].metric) == ("revenue", "revenue")


def test_a_stored_cell_takes_the_models_name_which_is_then_judged(use, ledger):
    use("read_page", source="harbor-2023.pdf", page=2)
    use("point_at", **BACKLOG | {"number": "6,000", "name": "tool takings"})
    figure = ledger.items["f1"]
    assert (figure.support.fact.item, figure.metric) == ("revenue", "tool takings")
    section = Section(exhibits=[Exhibit(title="", header=(), rows=[[figure]])])
    draft = Draft(question="", language="en", status="answered", sections=[section])
    assert [item.kind for item in items_of(draft)] == ["label"]
    assert "| Harbor Tools revenue |" in use("point_at", **BACKLOG | {"number": "6,000", "name": "net income"})


@pytest.mark.parametrize(
    ("period", "told"), [("Q2 2024", "| Q2 FY2024 (quarter ended 29 June 2024) |"), ("Q2 2023", "| Q2 FY2023 |")]
)
def test_a_quarter_of_weeks_is_not_dated_by_the_months_end(library, period, told):
    identity = Identity(Kind.PRESENTATION, material.HARBOR, material.CALENDAR.ending(date(2024, 6, 29), weeks=13))
    material.store(library, "weeks.pdf", identity, words=["Backlog was $5 million."])
    ledger = Ledger(library.shelf(), "en")
    ReadPage(source="weeks.pdf").run(ledger)
    assert told in PointAt.filled(BACKLOG | {"number": "$5 million", "unit": "", "period": period}).run(ledger)


def test_a_short_line_keeps_whose_forecast_it_is_and_the_base_of_a_move(library):
    material.stock(library)
    ledger = Ledger(library.shelf(), "en")
    for base in ("2021", "2022"):
        RunQuery(company="Harbor", metric="revenue", periods="2023", operation="growth", base=base).run(ledger)
    RunQuery(company="Harbor", metric="revenue", periods="Q2 2024", basis="forecast").run(ledger)
    two_years, one_year, guided = (ledger.line(handle, origin=False) for handle in ledger.items)
    assert "against FY2021" in two_years and "against" not in one_year and "forecast" not in one_year
    assert guided.endswith("forecast by Harbor Tools")


def test_a_source_that_disagrees_is_named_with_its_figure_and_counts_as_read(library):
    material.harbor_annual(library, 2023)
    other = material.fact(library, "revenue", 6400, material.CALENDAR.period(2023))
    material.store(library, "note.pdf", Identity(Kind.BROKER_NOTE, material.HARBOR), [other])
    ledger = Ledger(library.shelf(), "en")
    told = RunQuery(company="Harbor", metric="revenue", periods="2023").run(ledger)
    assert told.endswith("but note.pdf, p. 2 gives $6,400 million") and len(ledger.read) == 2


def test_a_table_that_was_not_extracted_is_given_as_printed(use, ledger):
    assert "Order backlog | 1,250" in use("get_table", company="Harbor", words="warranty claims and tooling charges")
    assert use("point_at", **BACKLOG).startswith("f1 = $1,250 million")


def test_readings_and_their_chart_take_one_call_each(library):
    rows = (f"{2021 + month // 12}-{month % 12 + 1:02}-01,{100 + month}" for month in range(30))
    price_files.store(library, "CPIAUCSL.csv", "\n".join(["observation_date,CPIAUCSL", *rows]))
    ledger = Ledger(library.shelf(), "en")
    told = MeasureSeries(instrument="US CPI", statistic="yoy", readings=3).run(ledger)
    assert [line.split(" | ")[2] for line in told.split("\n")] == ["April 2023", "May 2023", "June 2023"]
    assert ChartSeries(instruments=["US CPI"], yoy=True).run(ledger) == "c1 = chart: US CPI (year on year)"


def test_a_pointed_figure_that_was_altered_fails_the_verifier(use, ledger):
    use("read_page", source="supplement.pdf")
    use("point_at", **BACKLOG)
    figure = ledger.items["f1"]
    moved = figure.support.model_copy(update={"evidence": figure.support.evidence.model_copy(update={"page": 2})})
    for change in ({"quantity": replace(figure.quantity, value=Decimal(5))}, {"support": moved}):
        assert verify_figure(figure.model_copy(update=change), ledger.shelf).verdict is not Verdict.SUPPORTED


def test_figures_are_calculated_and_charted_by_handle(use, ledger):
    use("read_page", source="supplement.pdf")
    use("point_at", **BACKLOG)
    use("run_query", company="Harbor", metric="revenue", periods="2022 to 2023")
    assert use("calculate", expression="percent(f1 / f3)", name="backlog to revenue").startswith("f4 = 20.8%")
    assert verify_figure(ledger.items["f4"], ledger.shelf).confidence == 0.85
    assert use("draw_chart", figures=["f2", "f3"], kind="bar").startswith("c1 = chart: Harbor")
    for expression in ("4200", "f1 * 1.37", "f1 + f9", "open('x')", "f1 +"):
        with pytest.raises(BadInput):
            use("calculate", expression=expression, name="anything")
    use("calculate", expression="f1 + f4", name="an amount and a rate")
    assert "f5" not in ledger.items


@pytest.fixture
def program(use):
    system_program("bwrap")
    use("run_query", company="Harbor", metric="revenue", periods="2021 to 2023")
    return lambda code, name="spread": use(
        "run_program", figures=["f1", "f2", "f3"], code=code, name=name, unit="percent"
    )


def test_a_programs_result_and_chart_are_marked_and_never_supported(program, ledger):
    program(f"import matplotlib.pyplot as plt\nplt.plot([f1, f2, f3])\nplt.show()\n{SPREAD}")
    (claim,), (chart,) = ledger.items["p1"].claims, ledger.items["p1"].charts
    assert claim.text == "Model-computed, not verified: spread is 20.0%. Constants in the program: 100."
    assert claim.verdict is Verdict.UNVERIFIED and chart.title.startswith("Model-computed")


@pytest.mark.parametrize(
    "arguments",
    [
        ["print(42)"],
        ["result = 42 + f1 - f1 + f2 * 1e-20"],
        ["import random\nresult = random.random()"],
        [SPREAD, "up 45 percent"],
        [SPREAD, "investors should buy the stock"],
    ],
)
def test_a_program_cannot_launder_a_number(program, arguments):
    with pytest.raises(BadInput):
        program(*arguments)


def test_a_clipped_name_lists_only_close_matches_and_says_so(use):
    for name in ("Harb", "HT", "Harbour Tools"):
        assert "harbor-2023.pdf" in use("list_sources", company=name)
    assert use("list_sources", company="Harb").startswith("No company is called Harb.")
    with pytest.raises(BadInput):
        use("list_sources", company="Zebra")


def test_a_metric_that_no_row_is_filed_under_is_answered_with_the_nearest_rows(use):
    told = use("run_query", company="Harbor", metric="operating_income", segment="Saws", periods="FY2023")
    assert told.startswith("No row is filed as") and "\nrow " in told


def test_null_and_a_list_in_a_string_are_taken_as_meant():
    assert SubmitDraft.filled({"title": None, "missing": '["A call"]'}).missing == ["A call"]


@pytest.mark.parametrize(
    ("number", "sentence", "value"),
    [
        ("(£5m)", "The result for the unit (£5m) was poor.", -5e6),
        ("£5m", "The unit made a result of (£5m).", -5e6),
        ("£5m", "Profit was £2m (2022: (£5m)).", -5e6),
        ("£5m", "Saws (£5m) outsold drills.", 5e6),
    ],
)
def test_brackets_in_prose_mean_minus_unless_they_hold_an_aside(number, sentence, value):
    assert [one.value for one in numbers_like(number, sentence, "GBP")] == [value]


@pytest.mark.parametrize(
    ("passage", "number", "unit", "value"),
    [
        ("q2", "70", "in thousands", 70e3),
        ("q3", "55", "in thousands", 55e3),
        ("q2", "70", "in millions", None),
        ("q2", "70", "$", None),
        ("q3", "55", "billion", None),
        ("q4", "$40", "", 40),
        ("q4", "$40", "in thousands", None),
        ("q4", "$40", "billion", None),
    ],
)
def test_only_the_nearest_caption_gives_a_number_its_scale(library, passage, number, unit, value):
    passages = [
        Passage("(in millions) | 2023\nBacklog | 900", Place(1), is_table=True),
        Passage("($ in thousands) | 2023\nFees | 70", Place(2), is_table=True),
        Passage("Rent | 55", Place(3), is_table=True),
        Passage("A blade costs $40, in a market of $2 billion.", Place(3)),
    ]
    library.store("units.pdf", b"units", Extraction(Identity(Kind.PRESENTATION, currency="USD"), 3, passages, []))
    ledger = Ledger(library.shelf(), "en")
    ReadPage(source="units.pdf").run(ledger)
    with nullcontext() if value else pytest.raises(BadInput, match="not the unit"):
        PointAt.filled(BACKLOG | {"passage": passage, "number": number, "unit": unit}).run(ledger)
        assert ledger.items["f1"].quantity.value == value


def test_a_breakdown_is_given_where_no_one_printed_table_is_chosen(library, monkeypatch):
    parts = (books.segment("Boats", {2023: 700}), books.segment("Engines", {2023: 300}))
    books.file(library, "halden.pdf", books.line("revenue", {2023: 1000}), *parts)
    monkeypatch.setattr("graph.tools.figures.link_table", lambda ask, shelf: None)
    told = GetTable(company="Halden", words="net sales by segment").run(Ledger(library.shelf(), "en"))
    assert "Boats | f1 = $700 | f2 = 70.0%" in told


def test_a_column_that_only_says_when_is_no_part_of_a_rows_name(library):
    share = replace(books.row("智能手机", {2023: 27})[0], column="本报告期")
    books.file(library, "澜溪.pdf", [share], company=books.LANXI)
    assert "| 澜溪泵业 智能手机 |" in FindRows(company="澜溪泵业", words="智能手机").run(Ledger(library.shelf(), "zh"))
