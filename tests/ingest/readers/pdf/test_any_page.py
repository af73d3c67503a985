from random import Random

from ingest.document import Table
from ingest.readers.pdf.continuation import Flow
from ingest.readers.pdf.layout import lay_out
from ingest.readers.pdf.lines import cleaned
from ingest.readers.pdf.margins import strip_margins
from ingest.readers.pdf.page import Drawing, Frame, Page, Rule, Word, joined_rules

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


def test_scraps_in_any_arrangement_give_whole_rectangular_tables():
    found = []
    for seed in range(150):
        random, flow = Random(seed), Flow()
        pages = [scrambled(random, number) for number in (1, 2, 3)]
        strip_margins(pages)
        for page in pages:
            flow.add_page(page.frame, lay_out(page, 9))
        found += [block for block in flow.blocks if isinstance(block, Table)]
    assert len(found) > 100
    assert all(len({len(row.cells) for row in table.rows}) == 1 for table in found)
