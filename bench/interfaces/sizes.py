"""A usual firm with its usual inputs, and one ten times the size in each."""

from dataclasses import dataclass
from pathlib import Path

from bot.settings import Settings, SlackSettings
from bot.wiring import wire
from review import requests, versions
from review.gate import Ruling
from review.people import Person
from review.requests import UNFINISHED, Asked, Progress
from review.versions import Action, State
from storage import audit
from storage.tables.base import now
from workflows import deciding, drafting, intake, records
from workflows.watch import detecting

REVIEWERS = "UANALYST,UREVIEWER"
_COMPANIES = ["3M", "PepsiCo", "Corning", "Lockheed Martin", "Verizon", "Amcor", "CVS", "MGM", "Microsoft", "Ulta"]
_REFILERS = ["Corning", "Lockheed Martin", "Verizon"]  # with 10-Ks for consecutive years
_CONDITIONS = ["an operating margin above 15%", "revenue growth above 5%", "a return on equity above 20%"]
_ITEMS = ["revenue", "net income", "total assets", "capex", "inventory"]


@dataclass(frozen=True)
class Size:
    times: int
    turn: int = 0  # Each use of a feature starts from another company, so that no cache holds its result.

    @property
    def companies(self) -> list[str]:
        return (_COMPANIES * 2)[self.turn : self.turn + self.times]

    @property
    def peers(self) -> list[str]:
        return (_COMPANIES * 2)[self.turn : self.turn + max(3, self.times)]

    @property
    def question(self) -> str:
        return f"What was the revenue of {', '.join(self.companies)} in FY2022?"

    @property
    def report(self) -> str:
        return f"Chart revenue, operating margin and free cash flow of {', '.join(self.companies)} from 2020 to 2022"

    @property
    def query(self) -> str:
        return f"What do {', '.join(self.companies)} say about raw material costs?"

    @property
    def questions(self) -> dict[str, str]:
        """By feature. A question about one company's documents grows only with the library."""
        one, names = _COMPANIES[self.turn], ", ".join(self.companies)
        call = ("Q1 FY2025", "Q2 FY2025", "Q4 FY2024")[self.turn % 3]
        return {
            "ask": self.question,
            "table": f"{one} revenue by segment in 2022",
            "words": f"What did {one} say about inflation in 2022?",
            "reason": f"Why did the operating margin of {names} change in 2022?",
            "guidance": f"What guidance did Microsoft give for {call}?",
            "changes": f"What changed in the risk factors between {_REFILERS[self.turn % 3]}'s last two 10-Ks?",
            "peers": f"Compare {', '.join(self.peers)} on 2022 revenue, operating margin and return on equity",
            "screen": f"Which of our companies have {_CONDITIONS[self.turn % 3]}?",
        }

    @property
    def memo(self) -> str:
        return " ".join(f"{name}'s {item} was $5.2 billion in FY2022." for name in self.companies for item in _ITEMS)

    @property
    def backtest(self) -> tuple[str, int, int]:
        """A ticker, and the first and last year. No stored file has ten times three years."""
        return ("AAPL", 2021, 2023) if self.times == 1 else ("NVDA", 2000, 2025)

    def new_file(self, number: int) -> tuple[str, bytes]:
        """Results that the library has not seen, with 20 tables for each time."""
        lines = [f"# Tarnwick {number} Inc. reports results for the year ended December 31, 2024"]
        for table in range(20 * self.times):
            lines += [
                f"\n## Region {table}\n\nSales there rose to ${number + table} million as orders recovered.\n",
                "| (in millions of dollars) | 2024 | 2023 |\n|---|---|---|",
                *(f"| Product {row} sales | {number + row + table} | {row + table} |" for row in range(15)),
            ]
        return f"tarnwick-{number}.md", "\n".join(lines).encode()


def give_history(home: Path, size: Size) -> None:
    """For each time, 100 released reports and 10 that wait. Ten are drafted, and the others are copies of those."""
    analyst, reviewer = (Person(id=id, name=id) for id in REVIEWERS.split(","))
    with wire(Settings(home=home, reviewers=REVIEWERS), SlackSettings()) as services:
        drafted = []
        for name in _COMPANIES:
            request = intake.submit(services, name, Asked(question=f"earnings review of {name}", requester=analyst))
            drafting.draft(services, request.id)
            drafted.append((request.asked, records.latest_of(services, request.id).sealed))
        for number in range(110 * size.times - len(drafted)):
            asked, model = drafted[number % len(drafted)]
            with services.library.database.write() as session:
                request = requests.store(session, f"copy {number}", asked)
                audit.record(session, "requested", analyst.id, request=request.id, asked=asked.model_dump())
                requests.move(session, request.id, UNFINISHED, Progress.SEALED)
                sealed = model.model_copy(update={"request_id": request.id})
                version = versions.store(session, services.library.files, sealed, State.IN_REVIEW)
            records.status_of(services, request.id)  # as when its asker is told, which makes its summary
            if number < 100 * size.times:
                deciding.decide(services, version.id, Ruling(reviewer, Action.APPROVE, version.digest))
        detecting.detect_events(services, now())  # as a worker would have done by now
