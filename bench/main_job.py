"""The main job on real filings, the whole way through Slack. Keeps the released charts for a person to look at.

Run: python -m bench.main_job FOLDER_FOR_CHARTS
"""

import sys
import tempfile
import time
from pathlib import Path

from tests.bot.slack.firm import running_firm
from tests.installation import Installation
from tests.local_slack import eventually
from tests.local_slack.workspace import words

DATA = Path(__file__).parents[2] / "shared/data"
TREND = "How did {}'s revenue and operating margin develop from {} to {}? Chart it."
JOBS = [  # the file, the request, and figures that the release must hold, read from the file's pages
    ("filings/us/3M_2018_10K.pdf", TREND.format("3M", 2016, 2018), ["$32,765 million", "22.0%"]),
    ("filings/us/CORNING_2022_10K.pdf", TREND.format("Corning", 2020, 2022), ["$14,189 million", "10.1%"]),
    ("filings/us/LOCKHEEDMARTIN_2022_10K.pdf", TREND.format("Lockheed", 2020, 2022), ["$65,984 million", "12.7%"]),
    (
        "filings/cn/600519_贵州茅台_2025年年度报告.pdf",
        "贵州茅台2023到2025年营业收入和归母净利润如何变化？画图",
        ["1,688.38亿元"],
    ),
    ("prices/yahoo/AAPL.csv", "AAPL Sharpe ratio for 2021 through 2023, with a candlestick chart", ["0.61"]),
]


def main(charts: Path) -> None:
    charts.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:

        def install(**settings: str) -> Installation:
            installation = Installation(Path(folder) / "home", **settings)
            installation.json("add", *(DATA / path for path, _, _ in JOBS))
            return installation

        with running_firm(install, "socket") as firm:
            for path, question, figures in JOBS:
                started = time.monotonic()
                channel, controls = firm.request(question)
                drafted = time.monotonic() - started
                firm.users.click(controls, "approve", "UREVIEWER")
                [release] = firm.posted(channel, "<@UREVIEWER>")
                eventually(lambda channel=channel: firm.slack.uploaded(channel, ".md"))
                assert all(figure in words(release) for figure in figures), words(release)
                (charts / f"{Path(path).stem}.png").write_bytes(firm.slack.uploaded(channel, ".png")[0]["content"])
                print(f"{drafted:5.1f} s to the buttons: {question}\n{release['text']}\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
