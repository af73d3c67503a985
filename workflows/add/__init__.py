"""Add files and folders to the library. `adding.py` runs `accepting.py` and then `reading.py`."""

from workflows.add.adding import Added, Interrupted, add, read_again, resume
from workflows.add.progress import Progress, Stage
from workflows.add.reading import embed_pending
from workflows.add.settings import AddSettings

__all__ = ["AddSettings", "Added", "Interrupted", "Progress", "Stage", "add", "embed_pending", "read_again", "resume"]
