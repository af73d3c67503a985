from finance.facts import Place, Statement
from ingest.document import Document, Text
from ingest.passages import passages_of
from tests.ingest.filings import INCOME, read

SENTENCE = "Demand for cordless drills held up in every region through the second half. "


def test_a_passage_never_crosses_a_page_or_a_speaker():
    blocks = [Text("One.", Place(1, (1, 1))), Text("Two.", Place(1, (3, 4))), Text("Three.", Place(2, (1, 1)))]
    blocks.append(Text("Four.", Place(2, (2, 2)), speaker="Analyst"))
    passages = passages_of(Document(blocks), [])
    assert [(passage.text, passage.place.page, passage.place.lines) for passage in passages] == [
        ("One.\nTwo.", 1, (1, 4)),
        ("Three.", 2, (1, 1)),
        ("Four.", 2, (2, 2)),
    ]


def test_a_long_paragraph_is_cut_between_sentences_and_loses_nothing():
    passages = read("# Demand", SENTENCE * 50).passages
    assert all(len(passage.text) < 1200 and passage.text.endswith("half.") for passage in passages)
    assert sum(passage.text.count("cordless") for passage in passages) == 50
    assert {passage.heading for passage in passages} == {"Demand"}


def test_a_tables_passage_has_its_title_and_holds_every_facts_quote():
    report = read(INCOME)
    [passage] = report.passages
    assert (passage.is_table, passage.statement) == (True, Statement.INCOME)
    assert "Consolidated Statements of Income" in passage.text
    assert all(fact.quote in passage.text for fact in report.facts)


def test_every_part_of_a_long_table_repeats_the_header():
    rows = "\n".join(f"| Depot number {number} of the northern region | {number + 100} |" for number in range(90))
    passages = read(f"| Depot | Pallets |\n|---|---|\n{rows}").passages
    assert len(passages) > 1
    assert all("Depot | Pallets" in passage.text for passage in passages)


def test_a_long_table_of_words_is_not_repeated_as_the_header_of_its_total():
    rows = "".join(f"| Plant {'x' * 40} | Owned | Ohio |\n" for _ in range(300))
    passages = read(f"| Site | Tenure | State |\n|---|---|---|\n{rows}| Total | 1,210 | 1,105 |").passages
    assert max(len(passage.text) for passage in passages) < 4000
    assert sum(passage.text.count("Owned") for passage in passages) >= 300
