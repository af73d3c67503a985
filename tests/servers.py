"""PostgreSQL and a Chroma server of our own, on loopback."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

import httpx
import pytest
from sqlalchemy import create_engine, text

from tests.local_slack import eventually


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def answers(url):
    try:
        return httpx.get(url).is_success
    except httpx.TransportError:
        return False


def system_program(name, *folders):
    """Skips the test where it is missing, except in CI."""
    found = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *map(str, folders)]))
    if found is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return Path(found)


class Postgres:
    def __init__(self, folder):
        self._programs = system_program("pg_ctl", *Path("/usr/lib/postgresql").glob("*/bin")).resolve().parent
        self._folder, self._port = folder, free_port()
        self._user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
        if self._user:
            shutil.chown(folder, self._user)
        self._run("initdb", "--username=countersign", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")

    def control(self, action):
        options = f"-p {self._port} -k {self._folder} -c listen_addresses=127.0.0.1 -c max_connections=300"
        options += " -c fsync=off"  # Nothing here outlives the run, and syncing a database for each test is slow.
        self._run("pg_ctl", action, "--wait", "--mode=fast", f"--log={self._folder}/log", f"--options={options}")

    def new_database(self):
        server, name = f"postgresql+psycopg://countersign@127.0.0.1:{self._port}", f"d{uuid4().hex}"
        engine = create_engine(f"{server}/postgres", isolation_level="AUTOCOMMIT")
        with engine.connect() as connection:
            connection.execute(text(f"CREATE DATABASE {name}"))
        engine.dispose()
        return f"{server}/{name}"

    def _run(self, program, *arguments):
        command = [self._programs / program, f"--pgdata={self._folder}/data", *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)


@contextmanager
def postgres_server():
    with tempfile.TemporaryDirectory() as folder:
        server = Postgres(folder)
        server.control("start")
        try:
            yield server
        finally:
            server.control("stop")


@contextmanager
def chroma_server():
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        command = [Path(sys.executable).with_name("chroma"), "run", "--path", folder, "--host", "127.0.0.1"]
        with subprocess.Popen([*command, "--port", str(port)], stdout=subprocess.DEVNULL) as server:
            try:
                eventually(lambda: answers(f"http://127.0.0.1:{port}/api/v2/heartbeat"))
                yield f"http://127.0.0.1:{port}"
            finally:
                server.kill()
