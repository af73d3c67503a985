"""Run a program with no network, no settings, no files but Python's own, and limits on all that it uses."""

import json
import platform
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryFile

from pydantic import Base64Bytes, BaseModel, FiniteFloat, ValidationError

from finance.errors import Unavailable
from graph.sandbox.syscalls import filter_for

_ISOLATION = "--unshare-all --unshare-user --uid 65534 --gid 65534 --cap-drop ALL --die-with-parent --new-session"
_SYSTEM = ("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache")
_ENVIRONMENT = {"HOME": "/tmp", "MPLBACKEND": "Agg", "OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}


@dataclass(frozen=True, slots=True)
class Limits:
    seconds: float = 30
    memory: int = 2**30
    output: int = 8 * 2**20  # what it returns, and separately its scratch folder


class Outcome(BaseModel):
    """The program could have written any of this itself."""

    result: FiniteFloat | None = None
    printed: str = ""
    pictures: tuple[Base64Bytes, ...] = ()
    error: str = ""
    line: int | None = None  # of the error


class Sandbox:
    def __init__(self, limits: Limits = Limits()) -> None:
        """Raises `Unavailable` where this host cannot confine a program. There is no weaker way to run one."""
        program, denied = shutil.which("bwrap"), filter_for(platform.machine())
        if not (program and denied):
            raise Unavailable("install bubblewrap, on x86-64 or ARM64 Linux")
        self._program, self._denied, self._limits = program, denied, limits
        if self.run("result = 1", {}).result != 1:
            raise Unavailable("bubblewrap cannot start here; allow unprivileged user namespaces")

    def run(self, code: str, inputs: Mapping[str, float]) -> Outcome:
        limits = self._limits
        job = json.dumps({"code": code, "inputs": dict(inputs), "memory": limits.memory, "output": limits.output})
        with TemporaryFile(buffering=0) as denied, TemporaryFile() as output:
            denied.write(self._denied)
            denied.seek(0)
            try:
                subprocess.run(
                    self._command(denied.fileno()),
                    input=job.encode(),
                    stdout=output,  # A file, unlike a pipe, is held to the limit on size.
                    stderr=subprocess.DEVNULL,
                    env=_ENVIRONMENT,
                    pass_fds=[denied.fileno()],
                    timeout=limits.seconds,
                )
            except subprocess.TimeoutExpired:
                return Outcome(error=f"It ran for over {limits.seconds:g} seconds.")
            output.seek(0)
            try:
                return Outcome.model_validate_json(output.read(limits.output))
            except ValidationError:
                return Outcome(error="It was stopped, gave too much output, or gave a result that is not finite.")

    def _command(self, denied: int) -> list[str]:
        python, paths = Path(sys.executable).resolve(), sysconfig.get_paths()
        packages = list(dict.fromkeys([paths["purelib"], paths["platlib"]]))
        readable = dict.fromkeys([*_SYSTEM, str(python.parents[1] / "lib"), str(python), paths["stdlib"], *packages])
        return [
            self._program,
            *_ISOLATION.split(),
            # The scratch folder comes first, or it would hide libraries that are installed under it.
            *("--size", str(self._limits.output), "--tmpfs", "/tmp"),
            *(word for path in readable for word in ("--ro-bind-try", path, path)),
            *("--chdir", "/tmp", "--remount-ro", "/"),
            *("--setenv", "PYTHONPATH", ":".join(packages), "--seccomp", str(denied)),
            *(str(python), "-S", "-c", files("graph.sandbox").joinpath("inside.py").read_text(encoding="utf-8")),
        ]
