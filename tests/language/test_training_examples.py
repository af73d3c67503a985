from importlib import import_module

import pytest

from training.glossary import tables
from training.markup import FOLDER, examples


@pytest.mark.parametrize("name", sorted(path.name for path in FOLDER.glob("*.txt")))
def test_every_line_parses(name):
    lines = [line for line in (FOLDER / name).read_text().splitlines() if line.strip() and line[0] not in "#@"]
    assert len([example for example in examples(name) if example.text]) == len(lines) > 0


def test_no_two_rows_of_a_glossary_table_share_a_naming():
    for table in tables():
        namings = [words for row in table for words in set(row.namings)]
        assert len(namings) == len(set(namings)) > len(table) > 1


@pytest.mark.parametrize("name", ["steps", "answers"])
def test_each_training_command_starts(name):
    assert callable(import_module(f"training.{name}").main)
