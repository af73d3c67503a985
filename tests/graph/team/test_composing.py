import pytest

from finance.errors import BadInput
from finance.facts import Place
from finance.sources import Identity, Kind, Passage
from graph.team.composing import Composer
from graph.team.manuscript import SubmitDraft
from graph.tools.ledger import Ledger
from graph.tools.reading import ReadPage
from ingest.extraction import Extraction
from review.claims import Stance
from review.drafts import Status
from review.markdown import markdown
from review.rendering import cell_text, urgency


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
    ],
)
def test_a_name_that_a_cited_passage_prints_may_have_a_number(library, text, allowed):
    words = "The 401(k) plan, Blade 365 and the 750 MAX are new. We opened 45 stores. "
    words += "青岚1935，7天逆回购，经销商增加210家。"
    library.store("names.txt", b"names", Extraction(Identity(Kind.TEAM_NOTE), 1, [Passage(words, Place(1))], []))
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
