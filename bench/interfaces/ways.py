"""Each feature as it is used through each interface. A method returns when its user has the result.

A method named `deciding_…` is given a new draft to work on, which is not timed. `look_up` asks any question, and
returns the answer's status where the interface gives one.
"""

import re
from collections.abc import Callable
from functools import partial
from itertools import count
from urllib.parse import parse_qsl, urlsplit

import httpx

from bench.interfaces.sizes import Size
from tests.bot.slack.firm import Firm
from tests.installation import Installation
from tests.local_slack import eventually
from tests.local_slack.workspace import buttons, words

COMMENT = "add 2019"
_files = count(1000)


def soon(look):
    return eventually(look, 300, pause=0.01)


def with_token(installation: Installation, name: str) -> httpx.Client:
    headers = {"Authorization": f"Bearer {installation.json('token', name)['token']}"}
    return httpx.Client(base_url=installation.url, headers=headers, timeout=300)


def call_tool(client: httpx.Client, name: str, /, **arguments: object) -> str:
    """Over MCP. Returns the tool's text."""
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": name, "arguments": arguments}}
    reply = client.post("/mcp", json=call, headers={"Accept": "application/json, text/event-stream"})
    result = reply.raise_for_status().json()["result"]
    assert not result.get("isError"), result
    return result["content"][0]["text"]


class Way:
    def __init__(self, firm: Firm, size: Size) -> None:
        self.firm, self.size = firm, size
        self.draft = None  # the latest that this interface requested

    def use(self, feature: str) -> Callable[[], object] | None:
        """None if this interface does not offer the feature."""
        if feature in self.size.questions and hasattr(self, "look_up"):
            return partial(self.look_up, self.size.questions[feature])
        return getattr(self, feature, None)


class Slack(Way):
    def __init__(self, firm: Firm, size: Size) -> None:
        super().__init__(firm, size)
        self.channel = firm.slack.add_channel()

    def _say(self, text: str) -> str:
        return self.firm.users.command(text, self.channel)["text"]

    def _whispered(self, text: str) -> None:
        self.firm.slack.whispers.clear()
        self._say(text)
        soon(lambda: self.firm.slack.whispers)

    def _in_review(self, version: str) -> None:
        def look():
            return [each for each in self.firm.slack.posted("CREVIEW", f"`{version}`") if "approve" in buttons(each)]

        self.draft, self.controls = version, soon(look)[0]

    def look_up(self, question):
        self._whispered(f"ask {question}")

    def workbook(self):
        before = len(self.firm.slack.uploaded("DUANALYST", ".xlsx"))
        self._say(f"ask Give me the Excel workbook for {self.size.companies[0]}")
        soon(lambda: len(self.firm.slack.uploaded("DUANALYST", ".xlsx")) > before)

    def search(self):
        self._whispered(f"find {self.size.query}")

    def check(self):
        self._whispered(f"check {self.size.memo}")

    def request(self):
        self._in_review(f"{self._say(self.size.report).split('`')[1]}-v1")

    def deciding_revise(self):
        self.firm.give_reason(self.controls, "request_changes", COMMENT)
        self._in_review(self.draft.replace("-v1", "-v2"))

    def deciding_approve(self):
        self.firm.users.click(self.controls, "approve", "UREVIEWER")
        soon(
            lambda: [each for each in self.firm.slack.posted(self.channel, self.draft) if "approved by" in words(each)]
        )

    def queue(self):
        self.firm.slack.homes.clear()
        self.firm.users.event("app_home_opened", "", self.channel, "UREVIEWER")
        soon(lambda: self.firm.slack.homes)

    def status(self):
        self._say("status")

    def sources(self):
        self._say("sources")

    def add(self):
        self.firm.slack.whispers.clear()
        name, content = self.size.new_file(next(_files))
        self.firm.users.mention("", self.channel, files=[(name, content)])
        soon(lambda: self.firm.slack.whispered("UANALYST", name) or self.firm.slack.posted(self.channel, name))

    def watch(self):
        self._say(f"watch {', '.join(self.size.companies)}")

    def digest(self):
        self._whispered("digest")

    def backtest(self):
        receipt = self._say("backtest trend on {}, {} to {}".format(*self.size.backtest))
        self._in_review(f"{receipt.split('`')[1]}-v1")


class Web(Way):
    """What the desk and the API share."""

    analyst: httpx.Client
    reviewer: httpx.Client

    def _get(self, path: str) -> httpx.Response:
        return self.analyst.get(path).raise_for_status()

    def workbook(self):
        self._get(f"/files/companies/{self.size.companies[0]}/workbook")

    def search(self):
        self._submit("find", self.size.query)

    def check(self):
        self._submit("check", self.size.memo)

    def export_pdf(self):
        self._get(f"/files/drafts/{self.draft}/pdf")

    def export_docx(self):
        self._get(f"/files/drafts/{self.draft}/docx")

    def export_xlsx(self):
        self._get(f"/files/drafts/{self.draft}/xlsx")

    def export_bundle(self):
        self._get(f"/files/drafts/{self.draft}/bundle")


class Desk(Web):
    def __init__(self, firm: Firm, size: Size) -> None:
        super().__init__(firm, size)
        self.analyst, self.reviewer = map(self._signed_in, ("analyst", "reviewer"))
        self.figures = count()

    def _signed_in(self, name: str) -> httpx.Client:
        client = httpx.Client(base_url=self.firm.installation.url, timeout=300, follow_redirects=True)
        link = self.firm.installation.json("login", name)["link"]
        client.form = _hidden(client.post("/sign-in", data=dict(parse_qsl(urlsplit(link).query))), "token")
        return client

    def _post(self, client: httpx.Client, path: str, files=None, **fields: str) -> httpx.Response:
        return client.post(path, data=client.form | fields, files=files).raise_for_status()

    def _finished(self, path: str) -> httpx.Response:
        return soon(lambda: "notice working" not in (page := self._get(path)).text and page)

    def _submit(self, purpose: str, question: str) -> httpx.Response:
        return self._finished(self._post(self.analyst, "/requests", purpose=purpose, question=question).url.path)

    def look_up(self, question):
        self._submit("ask", question)

    def company_page(self):
        listing = self._get(f"/companies?q={self.size.companies[0]}").text
        self._get(re.search(r'href="(/companies/\d+)"', listing)[1])

    def request(self):
        page = self._submit("report", self.size.report)
        self.draft, self.seen = page.url.path.rpartition("/")[2], _hidden(page, "digest")

    def show(self):
        self._get(f"/drafts/{self.draft}")

    def evidence(self):
        self._get(f"/evidence/{self.draft}/f{next(self.figures)}")

    def trace(self):
        self._get(f"/drafts/{self.draft}/trace")

    def deciding_edit(self):
        self._post(self.reviewer, f"/drafts/{self.draft}/edit", claim="1", **self.seen)

    def deciding_revise(self):
        self._post(
            self.reviewer, f"/drafts/{self.draft}/decision", action="request_changes", reason=COMMENT, **self.seen
        )
        self._finished(f"/requests/{self.draft.partition('-')[0]}")

    def deciding_approve(self):
        self._post(self.reviewer, f"/drafts/{self.draft}/decision", action="approve", **self.seen)

    def queue(self):
        self.reviewer.get("/").raise_for_status()

    def archive(self):
        self._get("/archive?q=Corning+margin")

    def sources(self):
        self._get("/library")

    def add(self):
        self._post(self.analyst, "/library", files={"files": self.size.new_file(next(_files))})


class Api(Web):
    def __init__(self, firm: Firm, size: Size) -> None:
        super().__init__(firm, size)
        self.analyst, self.reviewer = (with_token(firm.installation, name) for name in ("analyst", "reviewer"))
        self.figures = count()

    def _finished(self, request: str) -> dict:
        found = self._get(f"/api/v1/requests/{request}?wait=60").json()
        assert found["state"] in ("answered", "in_review"), found
        return found

    def _submit(self, purpose: str, question: str) -> dict:
        queued = self.analyst.post("/api/v1/requests", json={"question": question, "purpose": purpose})
        return self._finished(queued.raise_for_status().json()["id"])

    def _decide(self, what: str, **fields: object) -> None:
        self.reviewer.post(f"/api/v1/drafts/{self.draft}/{what}", json=self.seen | fields).raise_for_status()

    def look_up(self, question):
        return self._submit("ask", question)["answer"]["status"]

    def request(self):
        self.draft = self._submit("report", self.size.report)["version"]
        self.show()

    def show(self):
        self.seen = {"digest": self._get(f"/api/v1/drafts/{self.draft}").json()["digest"]}

    def evidence(self):
        self._get(f"/api/v1/evidence/{self.draft}/f{next(self.figures)}")

    def trace(self):
        self._get(f"/api/v1/drafts/{self.draft}/trace")

    def deciding_edit(self):
        self._decide("edits", edits=[{"claim": 1}])

    def deciding_revise(self):
        self._decide("decisions", action="request_changes", reason=COMMENT)
        self._finished(self.draft.partition("-")[0])

    def deciding_approve(self):
        self._decide("decisions", action="approve")

    def queue(self):
        self.reviewer.get("/api/v1/queue").raise_for_status()

    def archive(self):
        self._get("/api/v1/archive?q=Corning+margin")

    def sources(self):
        self._get("/api/v1/sources")

    def add(self):
        name, content = self.size.new_file(next(_files))
        self.analyst.post("/api/v1/sources", params={"name": name}, content=content).raise_for_status()


class Mcp(Way):
    """Each feature by the tool that an assistant would call for it."""

    def __init__(self, firm: Firm, size: Size) -> None:
        super().__init__(firm, size)
        self._call = partial(call_tool, with_token(firm.installation, "analyst"))

    def ask(self):
        self._call("ask", question=self.size.question)

    def table(self):
        self._call("get_table", company=self.size.companies[0], words="revenue by segment", periods="FY2022")

    def reason(self):
        for company in self.size.companies:
            self._call("what_mattered", company=company, period="FY2022")

    def guidance(self):
        self._call("track_guidance", company="Microsoft")

    def peers(self):
        measures = [{"metric": name} for name in ("revenue", "operating margin", "roe")]
        self._call("compare_peers", companies=self.size.peers, measures=measures, year="2022")

    def screen(self):
        metric = ("operating margin", "net margin", "roe")[self.size.turn % 3]
        self._call("screen_library", conditions=[{"metric": metric, "at_least": "15%"}])

    def search(self):
        self._call("search", question=self.size.query)

    def check(self):
        self._call("check", text=self.size.memo)

    def sources(self):
        self._call("list_sources")


class CommandLine(Way):
    def _run(self, *arguments: object) -> dict:
        return self.firm.installation.json(*arguments)

    def _export(self, format: str) -> None:
        self._run("export", self.draft, "--format", format, "--out", "exported")

    def help(self):
        self.firm.installation.run("--help").check_returncode()

    def look_up(self, question):
        return self._run("ask", question)["status"]

    def workbook(self):
        self._run("workbook", self.size.companies[0], "--out", "workbook.xlsx")

    def search(self):
        self._run("search", self.size.query)

    def check(self):
        self._run("check", self.size.memo)

    def request(self):
        self.draft = self._run("request", self.size.report, "--as", "analyst")["id"]

    def show(self):
        self._run("show", self.draft)

    def trace(self):
        self._run("trace", self.draft)

    def replay(self):
        self._run("replay", self.draft)

    def export_pdf(self):
        self._export("pdf")

    def export_docx(self):
        self._export("docx")

    def export_xlsx(self):
        self._export("xlsx")

    def export_bundle(self):
        self._export("bundle")

    def deciding_edit(self):
        self._run("edit", self.draft, "--claim", 1, "--as", "reviewer")

    def deciding_revise(self):
        self._run("revise", self.draft, "--reason", COMMENT, "--as", "reviewer")

    def deciding_approve(self):
        self._run("approve", self.draft, "--as", "reviewer")

    def status(self):
        self._run("status")

    def sources(self):
        self._run("sources")

    def add(self):
        name, content = self.size.new_file(next(_files))
        (self.firm.installation.home.parent / name).write_bytes(content)
        self._run("add", name)

    def watch(self):
        self._run("watch", "add", *self.size.companies)

    def digest(self):
        self._run("digest")

    def backtest(self):
        ticker, first, last = self.size.backtest
        self._run("paper", "backtest", "--ticker", ticker, "--start", f"{first}-01-01", "--end", f"{last}-12-31")

    def audit(self):
        self._run("audit")

    def backup(self):
        self.firm.installation.run("backup", f"backup-{next(_files)}.zip").check_returncode()


def _hidden(page: httpx.Response, name: str) -> dict[str, str]:
    return {name: re.search(f'name="{name}" value="([^"]+)"', page.text)[1]}
