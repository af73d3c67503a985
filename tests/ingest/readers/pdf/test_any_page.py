from hypothesis import given, settings
from hypothesis import strategies as st

from ingest.document import Table
from ingest.readers.pdf.continuation import Flow
from ingest.readers.pdf.layout import lay_out
from ingest.readers.pdf.lines import cleaned
from ingest.readers.pdf.margins import strip_margins
from ingest.readers.pdf.page import Drawing, Frame, Page, Rule, Word, joined_rules
from tests.properties import seeded

SCRAPS = [
    *("1,210", "(31", ")", "$", "%", "—", "12.5", "5", "7,1", "2024", "2023", "(1)", "(a)", ".", "......", "•"),
    *("Sales", "net of", "June 30,", "(in millions)", "营业收入", "合", "a long line of prose that runs on and on,"),
]


def scrambled(random, number):
    xs = sorted(random.sample(range(40, 520, 20), random.randint(1, 6)))
    ys = sorted(random.sample(range(40, 300, 6), random.randint(1, 25)))
    words = [
        Word(text := random.choice(SCRAPS), x, x + 4.5 * len(text), y, random.choice((9, 9, 9, 6)), spaced=True)
        for x in xs
        for y in ys
        if random.random() < 0.7
    ]
    density = random.choice((0, 0.3, 1))
    across = [Rule(y + 2, random.choice(xs) - 2, 560) for y in ys if random.random() < density]
    down = [Rule(x - 2, random.choice(ys), 300) for x in xs if random.random() < density]
    return Page(Frame(number, 595, 842), cleaned(words), Drawing(joined_rules(across), joined_rules(down)))


@settings(seeded, max_examples=100)
@given(st.randoms(use_true_random=True))
def test_scraps_in_any_arrangement_give_rectangular_tables_whose_cells_are_on_the_page(random):
    flow, pages = Flow(), [scrambled(random, number) for number in (1, 2, 3)]
    strip_margins(pages)
    for page in pages:
        flow.add_page(page.frame, lay_out(page, 9))
    for table in (block for block in flow.blocks if isinstance(block, Table)):
        assert len({len(row.cells) for row in table.rows}) == 1
        for cell in (cell for row in table.rows for cell in row.cells if cell.text):
            left, top, right, bottom = cell.place.box
            inside = [
                word
                for word in pages[cell.place.page - 1].words
                if word.left < right and word.right > left and top < word.baseline < bottom
            ]
            assert any(set(word.text) & set(cell.text) for word in inside)
