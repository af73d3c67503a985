"""What a parser's own process does with a file: read it into rows, or say why it cannot."""

import traceback
from typing import Any

from finance.errors import BadInput, CountersignError
from ingest.extract import extract
from storage.packing import Packed, pack


def parse(memory_mb: int, **task: Any) -> Packed:
    try:
        return pack(extract(**task))
    except (CountersignError, ConnectionError):
        raise
    except MemoryError:
        cause = f"Reading it takes over {memory_mb} MB. Split it, or raise COUNTERSIGN_PARSER_MEMORY_MB."
    except Exception as error:
        where = traceback.extract_tb(error.__traceback__)[-1]
        fault = f"{error!r:.200} in {where.name}, line {where.lineno}"
        cause = f"It could not be read ({fault}). If it opens elsewhere, save it again and add that."
    raise BadInput(cause)
