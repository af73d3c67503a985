"""The weights by which signals choose a table or a passage. `python -m training.answers` fits them."""

import json
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from language.models import WEIGHTS

FILE = WEIGHTS / "answers.json"


@cache
def weights(choice: str, features: Sequence[str]) -> NDArray[np.float32]:
    named = json.loads(FILE.read_bytes())[choice]
    return np.array([named[name] for name in features], np.float32)
