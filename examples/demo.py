"""Take one report from request to release, on the sample material, with the real command."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent.absolute()
HOME = HERE.parent / ".demo"
COMMAND = Path(sys.executable).with_name("countersign")
QUESTION = "How did Quillon's revenue and operating margin develop from 2022 to 2024? Chart it."
REQUESTER, REVIEWER = "analyst", "reviewer"


def countersign(*arguments: str, reviewer: str = REVIEWER, capture: bool = False) -> str:
    """Run apart from any real settings: in the demo's own folder, with none inherited."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("COUNTERSIGN_", "SLACK_"))}
    settings = {"COUNTERSIGN_HOME": str(HOME), "COUNTERSIGN_REVIEWERS": reviewer}
    print(f"\n$ countersign {shlex.join(arguments)}", flush=True)
    output = subprocess.PIPE if capture else None
    done = subprocess.run([COMMAND, *arguments], cwd=HOME, env=inherited | settings, stdout=output, text=True)
    if done.returncode:
        sys.exit(done.returncode)
    return done.stdout


def to_type(*arguments: str) -> str:
    settings = f"COUNTERSIGN_HOME={shlex.quote(str(HOME))} COUNTERSIGN_REVIEWERS={REVIEWER}"
    return f"    {settings} {shlex.join([str(COMMAND), *arguments])}"


def ask_for_a_second_name() -> str:
    while sys.stdin.isatty():
        name = input("\nTo approve it, type your name (or Enter to leave it in review): ").strip()
        if name.casefold() != REQUESTER:
            return name.replace(",", " ")
        print("That is who asked for it. It takes a second person.")
    return ""


def offer_the_desk(name: str) -> None:
    if (
        sys.stdin.isatty()
        and input("\nOpen the review desk, to click a figure and see its cell? [y/N] ").lower() == "y"
    ):
        countersign("login", name, reviewer=name)
        countersign("serve", reviewer=name)
    else:
        print("\nTo see each figure on its source page, get a sign-in link and start the review desk:\n")
        print(f"{to_type('login', REVIEWER)}\n{to_type('serve')}")


def main() -> None:
    HOME.mkdir(mode=0o700, exist_ok=True)
    print("Adding sample material about two fictional companies. The first run downloads the search models.")
    countersign("add", str(HERE / "library"))
    draft = json.loads(countersign("request", QUESTION, "--as", REQUESTER, "--json", capture=True))["id"]
    countersign("show", draft)
    if name := ask_for_a_second_name():
        countersign("approve", draft, "--as", name, reviewer=name)
        countersign("audit")
    else:
        print(f"\nThe draft waits for a second person. To approve it:\n\n{to_type('approve', draft, '--as', REVIEWER)}")
    offer_the_desk(name or REVIEWER)


if __name__ == "__main__":
    main()
