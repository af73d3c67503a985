import pytest
from llguidance import LLMatcher

from graph.assisting.computing import Program
from graph.assisting.planning import Asked
from graph.assisting.prose import Prose


@pytest.mark.parametrize("shape", [Asked, Prose, Program])
def test_a_schema_is_flat_and_can_constrain_decoding(shape):
    schema = shape.model_json_schema()
    assert "$defs" not in schema and schema["required"] == list(schema["properties"])
    assert LLMatcher.validate_grammar(LLMatcher.grammar_from_json_schema(schema)) == ""
