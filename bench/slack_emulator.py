"""A second opinion on the outbound Slack calls: the main job against Vercel's `emulate`, with strict scopes.

Needs Node.js and npm. Run: python -m bench.slack_emulator
"""

import json
import subprocess
import tempfile
from pathlib import Path

from slack_sdk import WebClient

from bot.slack.review_messages import reason_form
from review.versions import Action
from tests.bot.slack.firm import TREND
from tests.installation import Installation
from tests.local_slack import LocalSlack, Users, eventually
from tests.local_slack.server import SIGNING_SECRET
from tests.local_slack.workspace import MANIFEST, buttons, words
from tests.servers import free_port

SAMPLES = Path(__file__).parents[1] / "examples/library"
START = """
const { createEmulator } = await import("emulate");
await createEmulator(JSON.parse(process.argv[1]));
console.log("ready");
"""


def seed() -> dict:
    scopes = MANIFEST["oauth_config"]["scopes"]["bot"]
    return {
        "users": [{"name": name} for name in ("countersign", "analyst", "reviewer")],
        "channels": [{"name": "team"}, {"name": "reviews"}],
        "tokens": [{"token": "xoxb-bot", "user": "countersign", "scopes": scopes, "bot_id": "B000000001"}],
        "strict_scopes": True,
    }


def main_job(api: str, folder: Path, inbound: LocalSlack) -> None:
    client = WebClient("xoxb-bot", base_url=api)
    ids = {
        each["name"]: each["id"] for each in client.users_list()["members"] + client.conversations_list()["channels"]
    }
    installation = Installation(
        folder / "home",
        SLACK_API_URL=api,
        SLACK_BOT_TOKEN="xoxb-bot",
        SLACK_SIGNING_SECRET=SIGNING_SECRET,
        COUNTERSIGN_REVIEWERS=ids["reviewer"],
        COUNTERSIGN_REVIEW_CHANNEL=ids["reviews"],
    )

    def messages(channel: str) -> list[dict]:
        roots = client.conversations_history(channel=channel)["messages"]
        threads = (client.conversations_replies(channel=channel, ts=root["ts"])["messages"] for root in roots)
        return [message | {"channel": channel} for thread in threads for message in thread]

    def controls(version: str) -> dict:
        def look() -> list[dict]:
            return [m for m in messages(ids["reviews"]) if buttons(m) and version in words(m)]

        return eventually(look, pause=1)[0]

    installation.json("add", SAMPLES)
    installation.start()
    try:
        users = Users(inbound, installation.url)  # The emulator delivers no commands or clicks.
        users.command(f"ask {TREND}", ids["team"], ids["analyst"])
        users.command(TREND, ids["team"], ids["analyst"])
        first = controls("-v1")
        trigger = client.api_call("views.generateTriggerId", json={"user_id": ids["reviewer"]})["trigger_id"]
        users.click(first, "request_changes", ids["reviewer"], trigger_id=trigger)
        assert not inbound.whispers, inbound.whispers
        form = reason_form(Action.REQUEST_CHANGES, buttons(first)["approve"]["value"], "en")
        users.fill_in(form, "also show net income", ids["reviewer"])
        users.click(controls("-v2"), "approve", ids["reviewer"])
        eventually(lambda: any("Approved and released" in words(m) for m in messages(ids["team"])), pause=1)
        direct = client.conversations_open(users=ids["analyst"])["channel"]["id"]
        for name, channel in (("team", ids["team"]), ("reviews", ids["reviews"]), ("direct", direct)):
            found = messages(channel)
            print(f"{name}: {len(found)} messages, of which {sum('files' in m for m in found)} are files")
        assert sum("approved by" in words(m) for m in messages(ids["team"])) == 1
        assert not any("could not be delivered" in words(m) for m in messages(direct))
    finally:
        installation.kill()


def main() -> None:
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    options = {"service": "slack", "port": port, "hostname": "127.0.0.1", "baseUrl": url, "seed": {"slack": seed()}}
    with tempfile.TemporaryDirectory() as folder, LocalSlack() as inbound:
        subprocess.run(["npm", "install", "--silent", "--prefix", folder, "emulate@0.12.2"], check=True)
        command = ["node", "--input-type=module", "--eval", START, json.dumps(options)]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as emulator:
            try:
                assert emulator.stdout.readline() == "ready\n"
                main_job(f"{url}/api/", Path(folder), inbound)
            finally:
                emulator.terminate()


if __name__ == "__main__":
    main()
