"""Times each feature through each interface that offers it, against a real `serve`. Use a quiet machine.

    python -m bench.interfaces HOME [--times 10]

HOME holds all the shared material; with `--times 10`, as `bench.enlarge` multiplied it. A copy is used.
Each cell is the first use after `serve` starts, then the mean of two more on other companies, in seconds.
A star marks a question that was not always answered.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from bench import enlarge
from bench.interfaces.sizes import Size, give_history
from bench.interfaces.ways import Api, CommandLine, Desk, Mcp, Slack, Way
from tests.bot.slack.firm import running_firm
from tests.installation import Installation

WAYS = {"Slack": Slack, "Desk": Desk, "API": Api, "MCP": Mcp, "Command line": CommandLine}
FEATURES = [
    *("help", "ask", "table", "words", "reason", "guidance", "changes", "peers", "screen"),
    *("workbook", "company_page", "search", "check", "request", "show", "evidence", "trace", "replay"),
    *("export_pdf", "export_docx", "export_xlsx", "export_bundle"),
    *("deciding_edit", "deciding_revise", "deciding_approve", "queue", "status", "archive", "sources"),
    *("watch", "digest", "backtest", "add", "audit", "backup"),
]
USES = 3


def timed(way: Way, feature: str) -> str:
    seconds, results = [], []
    for turn in range(USES):
        way.size = replace(way.size, turn=turn)
        if feature.startswith("deciding_"):
            way.request()
        started = time.perf_counter()
        results.append(way.use(feature)())
        seconds.append(time.perf_counter() - started)
    unanswered = "*" * any(result in ("insufficient", "ambiguous") for result in results)
    cell = f"{seconds[0]:.2f}, {statistics.median(seconds[1:]):.2f}{unanswered}"
    print(type(way).__name__, feature, cell, file=sys.stderr, flush=True)
    return cell


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("home", type=Path)
    parser.add_argument("--times", type=int, choices=(1, enlarge.TIMES), default=1)
    parser.add_argument("--way", action="append", choices=WAYS, help="only this interface")
    parser.add_argument("--feature", action="append", choices=FEATURES, help="only this; some need `request` first")
    options = parser.parse_args()
    features = options.feature or FEATURES
    size, columns = Size(options.times), {}
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder, "home")
        enlarge.copy(options.home, home)
        give_history(home, size)

        def install(**settings: str) -> Installation:
            installation = Installation(home, **settings, COUNTERSIGN_PEOPLE="analyst=UANALYST,reviewer=UREVIEWER")
            installation.log = subprocess.DEVNULL
            return installation

        for name in options.way or WAYS:
            with running_firm(install, "http") as firm:  # Each interface meets a cold service.
                way = WAYS[name](firm, size)
                columns[name] = {feature: timed(way, feature) for feature in features if way.use(feature)}
    print(f"| | {' | '.join(columns)} |\n{'|---' * (len(columns) + 1)}|")
    for feature in features:
        label = feature.removeprefix("deciding_").replace("_", " ")
        print(f"| {label} | {' | '.join(column.get(feature, '') for column in columns.values())} |")


if __name__ == "__main__":
    main()
