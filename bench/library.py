"""Times Countersign and the plain pipeline in one run. Use a quiet machine.

    python -m bench.library ../shared HOME

If HOME does not exist, every filing is added to it first, and that is timed too.
"""

import argparse
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import chromadb
from sqlalchemy import select

from bench.plain import Plain
from finance.companies import Company
from graph.research import research
from graph.runs import Brief
from graph.search import search
from storage.library import Library
from storage.packing import Packed
from storage.settings import StorageSettings
from storage.tables.library import IDS_PER_SOURCE, FactRow, PassageRow, PostingRow, SourceRow
from storage.uploads import Upload

COMMAND = Path(sys.executable).with_name("countersign")
FILING, QUESTION, FIGURE = "us/3M_2018_10K.pdf", "What was 3M's capital expenditure in 2018?", 1_577_000_000
UNSETTLED = [
    "Which companies face opioid litigation?",
    "exposure to tariffs",
    "Who is cutting jobs?",
    "pension funding",
]
SYLLABLES = ["bra", "dov", "fen", "gol", "hux", "jar", "kel", "mur", "nip", "quo", "ryn", "sva", "tor", "vex", "zul"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("shared", type=Path, help="the folder that holds data/filings and cases")
    parser.add_argument("home", type=Path, help="the data folder for the filings")
    parser.add_argument("--times", type=int, default=10, help="how many times larger the large library is")
    options = parser.parse_args()
    filings = options.shared.resolve() / "data" / "filings"
    cases = (options.shared / "cases" / "financebench-search.jsonl").read_text().splitlines()
    questions = [json.loads(case)["question"] for case in cases]
    with tempfile.TemporaryDirectory() as folder:
        scratch, home = Path(folder), Path(folder, "all")
        with opened(scratch / "models") as library:
            library.search.warm(("en", "zh"))  # Neither side's downloads are timed.
        cold(filings / FILING, scratch)
        if not options.home.exists():
            seconds, peak, _ = run([COMMAND, "add", filings], options.home)
            print(f"Indexing every filing: {seconds:.0f} s, peak memory {peak:.2f} GB", flush=True)
        shutil.copytree(options.home, home, ignore=shutil.ignore_patterns("run", "files"))
        warm(questions, Plain(scratch / "plain"), home, options.times)


def cold(filing: Path, scratch: Path) -> None:
    plain, plain_peak, _ = run(
        [sys.executable, Path(__file__).with_name("plain.py"), scratch / "plain", filing], scratch
    )
    first, _, reply = run([COMMAND, "ask", QUESTION, "--file", filing, "--json"], scratch / "first")
    if (json.loads(reply)["answer"] or {}).get("value") != FIGURE:
        sys.exit(f"The first figure is wrong: {reply}")
    full, peak, _ = run([COMMAND, "add", filing], scratch / "full")
    compare("A new 10-K to its first figure, against plain indexing", first, plain)
    compare("Full indexing of that 10-K", full, plain)
    print(f"Peak memory while indexing it: {peak:.2f} GB; plain {plain_peak:.2f} GB")


def warm(questions: list[str], plain: Plain, home: Path, times: int) -> None:
    def searches(library: Library) -> list[float]:
        return [median(lambda text: search(text, library.shelf(), 3), texts) for texts in (questions, UNSETTLED * 3)]

    baseline = median(plain.search, questions)
    with opened(home) as library:
        small = searches(library)
        answer = median(lambda text: research(Brief(question=text), library.shelf()), [QUESTION] * 20)
    compare("One warm search (the plain index holds only the one 10-K)", small[0], baseline)
    compare("One warm answer with one figure, against a plain search", answer, baseline)
    multiply(home, times)
    with opened(home) as library:
        for what, before, after in zip(("a company", "no company"), small, searches(library), strict=True):
            print(f"A search that names {what}, {times} times the library: {after:.3f} s, {after / before:.2f}x")


def multiply(home: Path, times: int) -> None:
    """Clones every source's rows and vectors under invented companies."""
    clones, invented = [], {}
    with opened(home) as library:
        for id, source in library.shelf().source_ids.items():
            with library.database.read() as session:
                row = session.get_one(SourceRow, id)
                rows = [
                    [
                        dict(found)
                        for found in session.execute(
                            select(*columns).filter_by(source_id=id).order_by(order)
                        ).mappings()
                    ]
                    for order, *columns in (
                        (FactRow.id, FactRow.item, FactRow.table, FactRow.page, FactRow.content),
                        (PassageRow.id, PassageRow.page, PassageRow.content),
                        (PostingRow.term, PostingRow.field, PostingRow.term, PostingRow.entries),
                    )
                ]
            if not row.embedded_in:
                sys.exit(f"{source.name} has no vectors yet. Run `countersign reindex` on that data folder.")
            for copy in range(1, times):
                name = "".join(random.Random(f"{row.company_id} {copy}").choices(SYLLABLES, k=5)).title()
                identity = replace(source.identity, company=invented.setdefault(name, Company(f"{name} Inc.")))
                fingerprint = library.files.put(f"{source.fingerprint} {copy}".encode())
                upload = library.uploads.accept(Upload(fingerprint, f"{name} {id}", None, "bench", ""))
                library.finish(upload, Packed(identity, source.pages, [], [], b"", *rows))
                with library.database.write() as session:
                    clone = session.scalars(select(SourceRow).filter_by(fingerprint=fingerprint)).one()
                    clone.embedded_in = f"{row.embedded_in.rpartition('-')[0]}-{clone.company_id}"
                clones.append((row, clone))
    with closing(chromadb.PersistentClient(home / "vectors", chromadb.Settings(anonymized_telemetry=False))) as chroma:
        for row, clone in clones:
            shard = chroma.get_collection(row.embedded_in)
            held = shard.get(where={"source": row.id}, include=["embeddings"])
            shift = (clone.id - row.id) * IDS_PER_SOURCE
            ids = [f"{int(passage) + shift}.{window}" for passage, window in (id.split(".") for id in held["ids"])]
            target = chroma.get_or_create_collection(
                clone.embedded_in, configuration={"hnsw": {"space": "cosine"}}, embedding_function=None
            )
            size = chroma.get_max_batch_size()
            for batch in (slice(start, start + size) for start in range(0, len(ids), size)):
                target.add(ids[batch], held["embeddings"][batch], [{"source": clone.id}] * len(ids[batch]))


def opened(home: Path) -> closing[Library]:
    return closing(Library(StorageSettings(home=home)))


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


def median(work: Callable[[str], object], texts: Iterable[str]) -> float:
    seconds = []
    for text in texts:
        start = time.perf_counter()
        work(text)
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds[1:])


def compare(what: str, ours: float, plain: float) -> None:
    print(f"{what}: {ours:.3f} s; plain {plain:.3f} s; {plain / ours:.1f} times as fast", flush=True)


if __name__ == "__main__":
    main()
