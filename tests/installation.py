"""The real `countersign` command, run on a data folder of its own."""

import json
import os
import subprocess
import sys
from pathlib import Path

from tests.local_slack import eventually
from tests.servers import answers, free_port

COMMAND = Path(sys.executable).with_name("countersign")


class Installation:
    def __init__(self, home, **settings):
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(("COUNTERSIGN", "SLACK"))}
        self.home, self.environment = home, inherited | {"COUNTERSIGN_HOME": str(home), **settings}
        self.server, self.log = None, None
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"

    def run(self, *arguments):
        command = [COMMAND, *map(str, arguments)]
        return subprocess.run(command, env=self.environment, cwd=self.home.parent, capture_output=True, text=True)

    def json(self, *arguments):
        done = self.run(*arguments, "--json")
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    def start(self):
        self.server = self.spawn("serve", "--port", self.port)
        eventually(self._is_ready)

    def spawn(self, *arguments):
        command = [COMMAND, *map(str, arguments)]
        return subprocess.Popen(command, env=self.environment, cwd=self.home.parent, stderr=self.log)

    def kill(self):
        self.server.kill()
        self.server.wait()

    def _is_ready(self):
        assert self.server.poll() is None, "serve stopped"
        return answers(f"{self.url}/healthz")
