"""Times Countersign and the plain pipeline in one run. Use a quiet machine.

    python -m bench.library ../shared HOME [--cold] [--large LARGE_HOME]

HOME holds the shared material, and LARGE_HOME is what `bench.enlarge` makes of it. The plain pipeline's index is kept
beside HOME. With `--cold`, both sides first index a new 10-K, and that is timed.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median

from bench.enlarge import TIMES, opened
from bench.plain import Plain
from graph.research import research
from graph.runs import Brief
from language.search import search
from storage.library import Library

COMMAND = Path(sys.executable).with_name("countersign")
FILING = "data/filings/us/3M_2018_10K.pdf"
QUESTION, FIGURE = "What was 3M's capital expenditure in 2018?", 1_577_000_000
UNSETTLED = [
    "Which companies face opioid litigation?",
    "exposure to tariffs",
    "Who is cutting jobs?",
    "pension funding",
]
WARM_UP = ["earnings review of Corning FY2022", "点评贵州茅台2025年年报"]
REPORTS = [
    "earnings review of 3M FY2022",
    "PepsiCo Q1 2023 earnings review",
    "did Microsoft meet its guidance in FY25 Q2",
    "货币政策从2023年一季度到二季度有什么变化",
    "点评华润三九2025年三季报",
    "compare PepsiCo and Kraft Heinz margins",
    "where do brokers disagree on 中芯国际",
    "get the latest US CPI, set it against the S&P 500 and chart both",
]
SAMPLE = 30  # questions of a case file


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("shared", type=Path, help="the folder that holds data/filings and cases")
    parser.add_argument("home", type=Path)
    parser.add_argument("--cold", action="store_true")
    parser.add_argument("--large", type=Path)
    options = parser.parse_args()
    shared, home = options.shared.resolve(), options.home
    searches, figures = (questions(shared, name) for name in ("financebench-search", "analyst-questions"))
    with opened(home) as library:
        library.search.warm(("en", "zh"))  # Downloads and model conversions are not timed.
        if options.cold:
            cold(shared / FILING, home.with_name("plain"))
        against_plain(library, plain_beside(home, shared), searches, figures)
        if options.large:
            with opened(options.large) as large:
                against_large(library, large, searches)


def questions(shared: Path, cases: str, skip: int = 0) -> list[str]:
    """A sample from all through the file. Each is asked once, so that no cache holds its answer."""
    lines = (shared / "cases" / f"{cases}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line)["question"] for line in lines[skip :: len(lines) // SAMPLE]][:SAMPLE]


def plain_beside(home: Path, shared: Path) -> Plain:
    plain = Plain(home.with_name("plain"))
    if not plain.chunks.count():
        plain.index(shared / FILING)
    return plain


def cold(filing: Path, index: Path) -> None:
    shutil.rmtree(index, ignore_errors=True)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        plain, plain_peak, _ = run([sys.executable, Path(__file__).with_name("plain.py"), index, filing], scratch)
        first, _, reply = run([COMMAND, "ask", QUESTION, "--file", filing, "--json"], scratch / "first")
        if (json.loads(reply)["answer"] or {}).get("value") != FIGURE:
            sys.exit(f"The first figure is wrong: {reply}")
        full, peak, _ = run([COMMAND, "add", filing], scratch / "full")
    compare("A new 10-K to its first figure, against plain indexing", first, plain)
    compare("Full indexing of that 10-K", full, plain)
    print(f"Peak memory while indexing it: {peak:.2f} GB; plain {plain_peak:.2f} GB")


def against_plain(library: Library, plain: Plain, searches: list[str], figures: list[str]) -> None:
    def answer(question: str, report: bool = False) -> None:
        research(Brief(question=question, report=report), library.shelf())

    draft = partial(answer, report=True)
    for request in WARM_UP:
        draft(request)
    ours, theirs = in_turn(searches, lambda text: search(text, library.shelf(), 3), plain.search)
    compare("One warm search (the plain index holds only the one 10-K)", median(ours), median(theirs))
    ours, theirs = in_turn(figures, answer, plain.search)
    compare("One warm answer with one figure, against a plain search", median(ours), median(theirs))
    ours, theirs = in_turn(REPORTS, draft, plain.search)
    compare("One warm full draft, against a plain search", median(ours), median(theirs))
    for request, seconds in zip(REPORTS, ours, strict=True):
        print(f"  {seconds:5.2f} s, {seconds / median(theirs):4.1f} searches: {request}")


def against_large(usual: Library, large: Library, searches: list[str]) -> None:
    works = [lambda text, library=library: search(text, library.shelf(), 3) for library in (usual, large)]
    for what, texts in (("a company", searches), ("no company", UNSETTLED * 3)):
        before, after = map(median, in_turn(texts, *works))
        print(f"A search that names {what}, {TIMES} times the library: {after:.3f} s, {after / before:.2f}x")


def run(command: list[object], home: Path) -> tuple[float, float, str]:
    """Seconds, the peak memory of the whole process tree in GB, and the output."""
    environment = os.environ | {"COUNTERSIGN_HOME": str(home)}
    start, peak = time.perf_counter(), 0.0
    with tempfile.TemporaryFile("w+") as output:
        process = subprocess.Popen(list(map(str, command)), env=environment, stdout=output)
        while process.poll() is None:
            peak = max(peak, resident(process.pid))
            time.sleep(0.1)
        seconds = time.perf_counter() - start
        if process.returncode:
            sys.exit(f"{command} failed.")
        output.seek(0)
        return seconds, peak, output.read()


def resident(root: int) -> float:
    processes = {}
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):  # It has just ended.
            fields = path.read_text().rpartition(")")[2].split()
            processes[int(path.parent.name)] = int(fields[1]), int(fields[21])
    family = [root]
    for member in family:
        family += [pid for pid, (parent, _) in processes.items() if parent == member]
    return sum(processes[pid][1] for pid in family if pid in processes) * os.sysconf("SC_PAGE_SIZE") / 1e9


def in_turn(texts: Iterable[str], *works: Callable[[str], object]) -> list[list[float]]:
    """Each work's seconds on each text. They take turns, so that other load on the machine slows them alike."""
    seconds: list[list[float]] = [[] for _ in works]
    for text in texts:
        for work, times in zip(works, seconds, strict=True):
            start = time.perf_counter()
            work(text)
            times.append(time.perf_counter() - start)
    return seconds


def compare(what: str, ours: float, plain: float) -> None:
    print(f"{what}: {ours:.3f} s; plain {plain:.3f} s; ratio {ours / plain:.2f}", flush=True)


if __name__ == "__main__":
    main()
