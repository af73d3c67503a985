"""Adds this release's backup of the sample material. Run it once, on releasing: `python -m tests.releases.make`."""

import tempfile
import tomllib
from pathlib import Path

from tests.conftest import SAMPLES
from tests.installation import Installation

HERE = Path(__file__).absolute().parent
RELEASED = ("How did Quillon's revenue and operating margin develop from 2022 to 2024?", "QLLN Sharpe ratio in 2024")


def main() -> None:
    version = tomllib.loads((HERE.parents[1] / "pyproject.toml").read_text())["project"]["version"]
    if (out := HERE / f"{version}.zip").exists():
        raise SystemExit(f"{out} exists. A release's backup is never made again.")
    with tempfile.TemporaryDirectory() as folder:
        firm = Installation(Path(folder, "home"), COUNTERSIGN_REVIEWERS="bo")
        firm.json("add", SAMPLES)
        for question in RELEASED:
            firm.json("approve", firm.json("request", question, "--as", "ana")["id"], "--as", "bo")
        pending = firm.json("request", "青岚茶业2024年业绩点评", "--as", "ana")
        firm.json("edit", pending["id"], "--as", "ana", "--text", "渠道值得继续跟踪。")
        for command in ("watch add Quillon", "paper open core --ticker QLLN --as ana"):
            firm.run(*command.split()).check_returncode()
        firm.run("backup", out).check_returncode()


if __name__ == "__main__":
    main()
