import pytest

from graph.agents.planner import can_follow
from graph.planner.naming import listed_in
from graph.runs import Brief
from language.parses import Ask, Wording
from query.figures import Figure
from review.drafts import Status
from review.rendering import plain

PLAIN = "Harbor revenue, operating income and net income for 2022 and 2023"
REVIEW = "earnings review of Harbor FY2023"


def revised(run, comment, question=PLAIN):
    return run(question, report=True, comments=(comment,)).draft


def metrics(draft):
    return list(dict.fromkeys(one.metric for claim in draft.claims for one in claim.figures[:1]))


def test_several_wishes_in_one_comment_are_all_followed_and_the_rest_stays(run):
    draft = revised(run, "Drop operating income. Add inventory, and put net income first.")
    assert metrics(draft) == ["net income", "revenue", "inventories"]


def test_a_figure_is_dropped_by_the_name_that_the_reviewer_has_for_it(run):
    draft = revised(run, "remove the margin", "Harbor revenue and gross margin for 2022 and 2023")
    assert metrics(draft) == ["revenue"]


def test_a_dropped_year_is_not_brought_back_by_what_is_added(run):
    draft = revised(run, "Drop 2021. Add inventory.", "Harbor revenue from 2021 to 2023")
    assert {one.period.fiscal_year for one in draft.figures} == {2022, 2023}
    assert "inventories" in metrics(draft)


def test_an_explanation_is_added_from_the_right_year(run):
    text = plain(revised(run, "Explain why revenue rose."))
    assert "higher prices for saws" in text and "cordless drills" not in text
    assert "$930 million" in text


def test_a_topic_is_added_to_a_frameworks_note_and_can_lead_it(run):
    draft = revised(run, "Put the steel contract lawsuit first.", REVIEW)
    assert "sued by a former supplier" in draft.claims[0].text


def test_what_is_dropped_from_a_note_is_mentioned_nowhere_in_it(run):
    assert "receivables" in plain(run(REVIEW, report=True).draft).lower()
    draft = revised(run, "remove receivables", REVIEW)
    assert draft.status is Status.ANSWERED
    assert "receivables" not in plain(draft.model_copy(update={"missing": ()})).lower()


@pytest.mark.parametrize(
    ("comment", "followed"),
    [("add inventory", True), ("drop the chart", True), ("Not convinced.", False), ("drop goodwill", False)],
)
def test_a_comment_can_be_followed_only_if_the_work_would_differ(stocked, comment, followed):
    assert can_follow(Brief(question=PLAIN, report=True, comments=(comment,)), stocked.shelf()) is followed


def test_a_dropped_figure_does_not_return_as_the_cause_of_another(run):
    draft = revised(run, "Drop operating income. Explain why net income rose.")
    assert "operating income" not in {one.metric for one in draft.figures}


def test_an_adjusted_figure_takes_the_place_of_its_own_line_only(run):
    draft = revised(run, "Use adjusted operating income instead.")
    assert metrics(draft) == ["revenue", "net income", "adjusted operating income"]


def test_a_comparison_that_comes_with_a_new_figure_is_made_for_every_line(run):
    draft = revised(run, "Add inventory against the year before.", "Harbor revenue for 2023")
    assert {one.period.fiscal_year for one in draft.figures if one.metric == "revenue"} == {2022, 2023}


def test_metrics_that_are_read_as_one_measure_are_asked_for_apart(stocked):
    def words(text):
        return [one.measure.words for one in listed_in(Ask(Wording(text, text)), stocked.shelf())]

    assert words("revenue and net income") == ["revenue", "net income"]
    assert words("营业收入、净利润") == ["营业收入", "净利润"]
    assert words("research and development") == ["research and development"]


def test_a_line_that_is_swapped_for_another_goes(run):
    draft = revised(run, "Swap operating income for inventory.")
    assert metrics(draft) == ["revenue", "net income", "inventories"]


def test_the_oldest_year_goes_when_a_comment_only_finds_fault_with_it(run):
    draft = revised(run, "I don't think we need to go back as far as 2021.", "Harbor revenue from 2021 to 2023")
    assert {one.period.fiscal_year for one in draft.figures} == {2022, 2023}


def test_a_year_that_the_draft_is_compared_with_stays(run):
    draft = revised(run, "Compare with 2022. Add inventory.")
    assert {one.period.fiscal_year for one in draft.figures} == {2022, 2023}


def test_a_wish_between_two_others_in_one_clause_is_followed(run):
    draft = revised(run, "Make it a three-year view and add receivables and inventory.", "Harbor revenue for 2023")
    assert len(metrics(draft)) == 3 and {one.period.fiscal_year for one in draft.figures} == {2021, 2022, 2023}


def test_every_line_of_a_request_has_every_year_that_it_lists(run):
    draft = run("Harbor net sales, operating income and net income for fiscal 2022 and fiscal 2023", report=True).draft
    assert all(isinstance(cell, Figure) for row in draft.exhibits[0].rows for cell in row[1:])


def test_a_pronoun_asks_for_the_cause_of_the_figure_just_added(run):
    draft = revised(run, "Add revenue. Say why it went up.", "Harbor net income for 2022 and 2023")
    assert "higher prices for saws" in plain(draft)
