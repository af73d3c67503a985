"""A real `serve` on 500 companies beside one on the usual library, and what a command costs through the latter.

    python -m bench.scale ../shared HOME WIDE_HOME

HOME holds the shared material, and WIDE_HOME is what `bench.enlarge --companies 500` makes of it. Questions go to the
`ask` tool over MCP, which answers within the request, so that no polling is timed.
"""

import argparse
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from bench.enlarge import filers, opened
from bench.interfaces.ways import call_tool, with_token
from bench.library import QUESTION, in_turn, plain_beside, questions, resident
from tests.installation import Installation

Ask = Callable[[str], str]

WARM_UP = [QUESTION, "贵州茅台2025年的营业收入是多少？", "What did 3M say about PFAS?", "海康威视怎么看海外市场？"]
SCREENS = [
    "Which of our companies have an operating margin above 20%?",
    "Top five companies by revenue growth",
    "Which of our companies have a return on equity above 15% and a current ratio above 1.5?",
    "Which of our companies have negative free cash flow?",
    "Which of our companies mention tariffs?",
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name in ("shared", "home", "wide"):
        parser.add_argument(name, type=lambda text: Path(text).resolve())
    options = parser.parse_args()
    with opened(options.wide) as library:
        held = filers(library.shelf())
    print(f"{len(held)} companies with {sum(map(len, held.values())):,} filings", flush=True)
    plain, figures = plain_beside(options.home, options.shared), questions(options.shared, "analyst-questions")
    with serving(options.home) as (usual, ask_usual), serving(options.wide) as (wide, ask_wide):
        before, after = map(median, in_turn(figures, ask_usual, ask_wide))
        print(f"An answer: {after:.3f} s; usual {before:.3f} s; ratio {after / before:.2f} (target 1.5)", flush=True)
        time_commands(usual, questions(options.shared, "analyst-questions", skip=1))
        time_screens(ask_wide, plain.search, figures)
        [seconds] = in_turn((f"What was {one.name}'s revenue?" for one in list(held)[::10]), ask_wide)
        print(f"An answer on each tenth company: {median(seconds):.3f} s")
        print(f"Peak memory of `serve`, with its children: {peak(wide.server.pid):.2f} GB (target 2.5)")


@contextmanager
def serving(home: Path) -> Iterator[tuple[Installation, Ask]]:
    installation = Installation(home)
    installation.log = subprocess.DEVNULL
    installation.start()
    try:
        client = with_token(installation, "analyst")

        def ask(question: str) -> str:
            return call_tool(client, "ask", question=question)

        for question in WARM_UP:
            ask(question)
        yield installation, ask
    finally:
        installation.kill()


def time_commands(installation: Installation, figures: list[str]) -> None:
    def ask(question: str) -> None:
        installation.run("ask", question).check_returncode()

    def bare(_: str) -> None:
        subprocess.run([sys.executable, "-c", "import sqlalchemy"], check=True)

    ours, theirs = map(median, in_turn(figures, ask, bare))
    print(f"`countersign ask`: {ours:.3f} s; importing SQLAlchemy {theirs:.3f} s; ratio {ours / theirs:.2f} (target 2)")


def time_screens(ask: Ask, plain_search: Callable[[str], object], figures: list[str]) -> None:
    for screen in SCREENS:
        said: list[str] = []
        [searches] = in_turn(figures[:5], plain_search)
        [[seconds]] = in_turn([screen], lambda text, said=said: said.append(ask(text)))
        print(f"{seconds:.1f} s, {seconds / median(searches):.1f} plain searches (target 10): {screen}")
        print(*(f"    {line[:100]}" for line in said[0].splitlines() if " of " in line and "compan" in line), sep="\n")


def peak(pid: int) -> float:
    """In GB: the most that the process ever held, and what its children hold now."""
    status = dict(line.split(":", 1) for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    most, now = (int(status[field].split()[0]) * 1024 / 1e9 for field in ("VmHWM", "VmRSS"))
    return most + resident(pid) - now


if __name__ == "__main__":
    main()
