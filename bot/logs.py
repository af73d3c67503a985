"""Logs as JSON lines, each with its trace id and with nothing of a document or a secret."""

import json
import logging
import traceback
from datetime import UTC, datetime

from storage.jobs import current_lane


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "trace": current_lane.get(),
            "message": record.getMessage(),
        }
        if record.exc_info and record.exc_info[0]:
            # An exception's message may quote the text that caused it. Its type and frames cannot.
            frames = traceback.extract_tb(record.exc_info[2])
            line["error"] = record.exc_info[0].__name__
            line["frames"] = " < ".join(f"{frame.filename}:{frame.lineno}" for frame in reversed(frames))
        return json.dumps(line, ensure_ascii=False)


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for name, level in (("uvicorn", logging.INFO), ("storage.jobs", logging.INFO), ("slack_bolt", logging.ERROR)):
        logging.getLogger(name).setLevel(level)
