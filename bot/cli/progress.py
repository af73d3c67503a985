"""Progress bars for long work, on standard error."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, TaskID, TextColumn, TimeRemainingColumn
from rich.progress import Progress as Bars

from workflows.add import Progress, Stage
from workflows.add.progress import Listener

_LABELS = {Stage.FILES: "Files", Stage.EMBEDDING: "Indexing passages"}


@contextmanager
def progress_bars() -> Iterator[Listener]:
    console, lock = Console(stderr=True), threading.Lock()
    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    tasks: dict[str, TaskID] = {}
    with Bars(
        *columns, console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal
    ) as bars:

        def show(progress: Progress) -> None:
            label = _LABELS.get(progress.stage, progress.name)
            with lock:
                if label not in tasks:
                    tasks[label] = bars.add_task(label)
            unfinished = progress.done < progress.total
            bars.update(tasks[label], completed=progress.done, total=progress.total, visible=unfinished)

        yield show
