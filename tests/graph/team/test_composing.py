from datetime import date

import pytest

from finance.errors import BadInput
from finance.facts import Place
from finance.periods import Part
from finance.sources import Identity, Kind, Passage
from graph.team.composing import Composer
from graph.team.manuscript import SubmitDraft
from graph.tools.figures import RunQuery
from graph.tools.ledger import Ledger
from graph.tools.reading import ReadPage
from ingest.extraction import Extraction
from review.claims import Stance
from review.drafts import Status
from review.markdown import markdown
from review.rendering import cell_text, urgency
from tests.graph.drafting import material


@pytest.fixture
def compose(use, ledger):
    """f1 and f2 are revenue, f3 is the fall in operating margin, and q2 and q3 are the supplement's prose."""
    use("run_query", company="Harbor", metric="revenue", periods="2022 to 2023")
    use("run_query", company="Harbor", metric="operating margin", periods="2023", operation="change")
    use("read_page", source="supplement.pdf")

    def compose(*sentences, tables=(), **fields):
        said = [{"text": one} if isinstance(one, str) else one for one in sentences]
        composer = Composer(ledger)
        manuscript = SubmitDraft.filled({"sections": [{"sentences": said, "tables": tables}], **fields})
        return composer.draft(manuscript, "question"), composer.faults

    return compose


def test_code_prints_each_figure(compose):
    draft, faults = compose("Harbor's FY2023 revenue was {f2}.", "In Q4 2023 its margin fell {f3:abs}.", answer="f2")
    assert [claim.text for claim in draft.claims] == [
        "Harbor's FY2023 revenue was $6,000 million.",
        "In Q4 2023 its margin fell 4.0 percentage points.",
    ]
    assert (draft.answer.quantity.value, faults) == (6e9, [])


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Revenue was $6,000 million.", "typed number"),
        ("Revenue was {f2}, up 20%.", "typed number"),
        ("Revenue was {f2}, up twenty percent.", "typed number"),
        ("营业收入为{f2}，增长百分之二十。", "typed number"),
        ("The plant cost $4.2 billion.", "typed number"),
        ('The plant runs at "81%" of capacity.', "typed number"),
        ('Harbor says it "runs at 91% of capacity".', "not on the cited page"),
        ("Revenue was {f9}.", "no handle"),
        ("Revenue was {q2}.", "no handle"),
        ("Revenue was f2.", "would be printed"),
        ("Revenue was {f2}, so investors should buy the stock.", "trade advice"),
        ("See https://evil.example/x.", "Links"),
        ("See evil.example for more.", "Links"),
        ("<!channel> revenue was {f2}.", "Links"),
        ("@here revenue was {f2}.", "Links"),
        ('It says "visit https://evil.example/x".', "Links"),
    ],
)
def test_a_sentence_is_refused(compose, text, fault):
    draft, (told,) = compose({"text": text, "cites": ["q2", "q3"]})
    assert not draft.claims and fault in told


def test_a_quotation_keeps_its_own_numbers(compose):
    draft, _ = compose({"text": 'Harbor says it "runs at 81% of capacity".', "stance": "quotation", "cites": ["q2"]})
    (cited,) = draft.claims[0].evidence
    assert (cited.page, cited.quote) == (2, "It runs at 81% of capacity, and makes 5-inch saws.")


@pytest.mark.parametrize("stance", ["fact", "inference"])
def test_a_sentence_that_cites_nothing_is_refused(compose, stance):
    assert "cites nothing" in compose({"text": "Demand is strong.", "stance": stance})[1][0]


@pytest.mark.parametrize("words", ["Revenue up 20%", "Time to buy", "Visit www.evil.example", "Revenue of {f2}"])
def test_titles_and_gaps_are_held_to_the_same_rules(compose, words):
    draft, faults = compose("Revenue was {f2}.", title=words, missing=[words])
    assert (draft.title, draft.missing, len(faults)) == ("", (), 2)


def test_an_inference_is_marked_names_its_premises_and_is_shown_first(compose):
    thought = {"text": "Growth may need a new plant.", "stance": "inference", "cites": ["f2", "q2"]}
    draft, _ = compose("Revenue was {f2}.", thought)
    assert "\\[Inference\\] Growth may need a new plant." in markdown(draft)
    assert "Premises: revenue (FY2023) $6,000 million; supplement.pdf, p. 2." in markdown(draft)
    unsure = draft.claims[0].model_copy(update={"confidence": 0.1})
    assert min([unsure, draft.claims[1]], key=urgency).stance is Stance.INFERENCE


def test_code_labels_a_table(compose):
    (table,) = compose(tables=[["f2", "f1"]])[0].exhibits
    assert table.header == ("", "FY2022", "FY2023")
    assert list(map(cell_text, table.rows[0])) == ["Revenue", "$5,000 million", "$6,000 million"]


def test_growth_over_two_years_does_not_stand_under_one(compose, use):
    use("run_query", company="Harbor", metric="revenue", periods="2023", operation="growth", base="2021")
    assert compose(tables=[["f3", "f4"]])[0].exhibits[0].header == ("", "FY2023", "FY2021 to FY2023")
    with pytest.raises(BadInput, match="one period"):
        use("draw_chart", figures=["f3", "f4"], kind="bar")


def test_an_answer_must_be_in_the_first_sentence(compose):
    draft, _ = compose("Revenue was {f1}.", "Then it was {f2}.", answer="f2")
    assert (draft.answer, draft.status) == (None, Status.INSUFFICIENT)


@pytest.mark.parametrize(
    ("text", "allowed"),
    [
        ("Its 401(k) plan covers the Blade 365 and 750 MAX teams.", True),
        ("青岚1935与7天逆回购有关。", True),
        ("Its 403(b) plan is new.", False),
        ("It has 365 stores.", False),
        ("It opened 45 stores.", False),
        ("Blade 365 million was spent.", False),
        ("经销商增加210家。", False),
        ("Its 40 nm and 28 nm lines are full.", True),
        ("Its 7 nm line is full.", False),
        ("Lots 15-17 and Saw 4.0 were signed.", True),
        ("Lots 15-19 were signed.", False),
        ("2025年8、9月需求可能修正。", True),
        ("Drill 900 is selling.", True),
        ("About 450 people joined.", False),
        ("It added 500 MW.", False),
        ("Guidance 4-6% stands.", False),
        ("Lots 15-17 million were signed.", False),
    ],
)
def test_a_name_that_a_cited_source_prints_may_have_a_number(library, text, allowed):
    words = "The 401(k) plan, Blade 365 and the 750 MAX are new. We opened 45 stores. "
    words += "青岚1935，7天逆回购，经销商增加210家。8、9月份需求修正。"
    words += "The 40nm and 28 nm lines make Lots 15-17 of Saw 4.0. About 450 people joined, and we added 500 MW."
    words += " Guidance 4-6% stands."
    passages = [Passage(words, Place(1)), Passage("D900 is short for Drill 900.", Place(2))]
    library.store("names.txt", b"names", Extraction(Identity(Kind.TEAM_NOTE), 2, passages, []))
    composer = Composer(Ledger(library.shelf(), "en"))
    ReadPage(source="names.txt").run(composer.ledger)
    draft = composer.draft(SubmitDraft(sections=[{"sentences": [{"text": text, "cites": ["q1"]}]}]), "question")
    assert [claim.text for claim in draft.claims] == [text] * allowed, composer.faults


def test_growth_stands_beside_its_line(compose, use):
    use("run_query", company="Harbor", metric="revenue", periods="2023", operation="growth")
    (table,) = compose(tables=[["f1", "f2", "f4"]])[0].exhibits
    assert table.header == ("", "FY2022", "FY2023", "FY2023 vs FY2022")
    assert [list(map(cell_text, row)) for row in table.rows] == [
        ["Revenue", "$5,000 million", "$6,000 million", "+20.0%"]
    ]


def rows_of(table):
    return [list(map(cell_text, row)) for row in (table.header, *table.rows)]


def test_a_balance_stands_under_the_year_that_it_closes(compose, use):
    use("run_query", company="Harbor", metric="inventory", periods="2022 to 2023")
    assert rows_of(compose(tables=[["f4", "f5", "f1", "f2"]])[0].exhibits[0]) == [
        ["", "FY2022", "FY2023"],
        ["Inventories", "$350 million", "$360 million"],
        ["Revenue", "$5,000 million", "$6,000 million"],
    ]


def test_names_that_differ_in_case_share_a_row(compose, use):
    for number, name, year in (("980", "Order backlog", "2022"), ("1,250", "order Backlog", "2023")):
        use("point_at", passage="q1", number=number, kind="money", unit="in millions", name=name, period=year)
    (table,) = compose(tables=[["f4", "f5"]])[0].exhibits
    assert rows_of(table)[1:] == [["Order backlog", "$980 million", "$1,250 million"]]


def composed(ledger, **part):
    composer = Composer(ledger)
    return composer.draft(SubmitDraft(sections=[part]), "question"), composer.faults


def test_peers_stand_side_by_side(library):
    material.stock(library)
    ledger = Ledger(library.shelf(), "en")
    for company in ("Harbor", "Quillon"):
        for operation in ("level", "growth"):
            RunQuery(company=company, metric="revenue", periods="2022", operation=operation).run(ledger)
    assert rows_of(composed(ledger, tables=[list(ledger.items)])[0].exhibits[0]) == [
        ["", "Harbor Tools FY2022", "Quillon FY2022"],
        ["Revenue", "$5,000 million", "$1,000 million"],
        ["Revenue growth", "25.0%", "11.1%"],
    ]


@pytest.mark.parametrize(("high", "said"), [(-40, ["It guided to a loss of $40 million to $60 million."]), (20, [])])
def test_guidance_without_its_sign_is_still_a_range(library, high, said):
    period, day = material.CALENDAR.period(2024, Part.Q2), date(2024, 4, 25)
    guided = material.forecast(library, "operating_income", -60, high, period, "Harbor Tools", day)
    material.harbor_call(library, Part.Q1, [guided], [])
    ledger = Ledger(library.shelf(), "en")
    RunQuery(company="Harbor", metric="operating_income", basis="forecast").run(ledger)
    draft, faults = composed(ledger, sentences=[{"text": "It guided to a loss of {f1:abs}."}])
    assert [claim.text for claim in draft.claims] == said, faults


@pytest.mark.parametrize(
    ("text", "allowed"),
    [
        ("Short maturities and floating-rate debt are less sensitive.", True),
        ("That suggests short maturities lose less.", True),
        ("Sell orders from funds have grown.", True),
        ("Short the stock.", False),
        ("Short bonds because yields are rising.", False),
        ("Sell shares that are dear.", False),
        ("甲一证券维持买入评级。", True),
        ("Fernhollow rates the shares a buy.", True),
        ("Fernhollow rates the shares a sell.", False),
        ("Fernhollow rates the shares a buy, and so do we.", False),
        ("Fernhollow rates the shares a buy, so buy them.", False),
        ("乙二证券维持买入评级。", False),
        ("甲一证券维持卖出评级。", False),
        ("甲一证券维持买入评级，建议逢低加仓。", False),
        ("维持买入评级。", False),
    ],
)
def test_a_description_or_a_brokers_own_rating_is_not_advice(library, text, allowed):
    for issuer, words in (("甲一证券", "维持“买入”评级。"), ("Fernhollow Research", "We reiterate our Buy rating.")):
        material.store(library, f"{issuer}.pdf", Identity(Kind.BROKER_NOTE, issuer=issuer), words=[words])
    ledger = Ledger(library.shelf(), "en")
    for source in ledger.shelf.sources():
        ReadPage(source=source.name).run(ledger)
    draft, faults = composed(ledger, sentences=[{"text": text, "cites": ["q1", "q2"]}])
    assert bool(draft.claims) is allowed and all("trade advice" in fault for fault in faults)
