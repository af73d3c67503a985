"""What runs inside the sandbox: a job on standard input, its outcome on standard output. It imports nothing of ours."""

import base64
import io
import json
import resource
import sys
import traceback
from contextlib import redirect_stdout
from typing import Any

_MOST_PICTURES = 4
_MOST_FILES = 64
_LONGEST_TEXT = 4000


def _watch_figures() -> list[Any]:
    """Every figure that is made from now on, whether it is later shown, saved or closed."""
    from unittest.mock import patch

    with patch("threading.Timer"):  # It would start a thread to say that listing fonts is slow.
        from matplotlib.pyplot import Figure

    made, make = [], Figure.__init__

    def making(figure: Any, *arguments: Any, **options: Any) -> None:
        make(figure, *arguments, **options)
        made.append(figure)

    Figure.__init__ = making  # type: ignore[method-assign, assignment]
    return made


def _png(figure: Any) -> str:
    figure.savefig(picture := io.BytesIO(), format="png", dpi=110)
    return base64.b64encode(picture.getvalue()).decode()


def _run(code: str, inputs: dict[str, float]) -> dict[str, Any]:
    figures = _watch_figures() if "matplotlib" in code or ".plot" in code else []
    names: dict[str, Any] = {**inputs, "__name__": "__main__"}
    exec(compile(code, "program", "exec"), names)
    pictures = [_png(figure) for figure in figures[:_MOST_PICTURES] if figure.axes]
    return {"result": float(names["result"]) if "result" in names else None, "pictures": pictures}


def main() -> None:
    job = json.load(sys.stdin)
    for limit, most in (
        (resource.RLIMIT_AS, job["memory"]),
        (resource.RLIMIT_FSIZE, job["output"]),
        (resource.RLIMIT_NOFILE, _MOST_FILES),
        (resource.RLIMIT_CORE, 0),
    ):
        resource.setrlimit(limit, (most, most))
    with redirect_stdout(io.StringIO()) as printed:
        try:
            outcome = _run(job["code"], job["inputs"])
        except BaseException as error:
            lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == "program"]
            outcome = {
                "error": f"{type(error).__name__}: {error}"[:_LONGEST_TEXT],
                "line": lines[-1] if lines else None,
            }
    json.dump(outcome | {"printed": printed.getvalue()[:_LONGEST_TEXT]}, sys.stdout)


if __name__ == "__main__":
    main()
