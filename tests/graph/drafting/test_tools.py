import pytest
from pydantic import ValidationError

from finance.errors import BadInput
from graph.tools import TOOLS, Bench, look_up, search_passages


def test_a_small_model_has_at_most_six_tools_with_flat_arguments():
    assert len(TOOLS) <= 6
    for tool in TOOLS:
        schema = tool.tool_call_schema.model_json_schema()
        assert "bench" not in schema["properties"]
        assert len(schema["properties"]) <= 6
        assert not any("properties" in nested for nested in schema.get("$defs", {}).values())


def test_flat_arguments_alone_find_a_figure(stocked):
    arguments = {"company": "HRBT", "metric": "revenue", "period": "FY2023", "operation": "growth"}
    (figure,) = look_up.invoke({**arguments, "bench": Bench(stocked.shelf(), "en")}).figures
    assert figure.quantity.value == 20


@pytest.mark.parametrize(("company", "period"), [("Nobody", "FY2023"), ("Harbor", "soon"), ("Harbor", "2021 to 2023")])
def test_an_unclear_company_or_period_is_refused_and_not_guessed(stocked, company, period):
    with pytest.raises(BadInput):
        look_up.invoke(
            {"company": company, "metric": "revenue", "period": period, "bench": Bench(stocked.shelf(), "en")}
        )


def test_arguments_are_validated(stocked):
    with pytest.raises(ValidationError):
        search_passages.invoke({"query": "risks", "sources": [], "most": 500, "bench": Bench(stocked.shelf(), "en")})
