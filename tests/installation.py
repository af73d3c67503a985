"""The real `countersign` command, run on a data folder of its own."""

import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import httpx

from tests.local_slack import eventually

COMMAND = Path(sys.executable).with_name("countersign")


class Installation:
    def __init__(self, home, **settings):
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(("COUNTERSIGN", "SLACK"))}
        self.home, self.environment = home, inherited | {"COUNTERSIGN_HOME": str(home), **settings}
        self.server = None
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"

    def run(self, *arguments):
        command = [COMMAND, *map(str, arguments)]
        return subprocess.run(command, env=self.environment, cwd=self.home.parent, capture_output=True, text=True)

    def json(self, *arguments):
        done = self.run(*arguments, "--json")
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    def start(self):
        command = [COMMAND, "serve", "--port", str(self.port)]
        self.server = subprocess.Popen(command, env=self.environment, cwd=self.home.parent)
        eventually(self._is_ready)

    def kill(self):
        self.server.kill()
        self.server.wait()

    def _is_ready(self):
        assert self.server.poll() is None, "serve stopped"
        try:
            return httpx.get(f"{self.url}/healthz").is_success
        except httpx.TransportError:
            return False
