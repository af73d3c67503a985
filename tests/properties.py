"""Settings for property tests: the same examples every time, unless `bench/fuzz.py` is drawing new ones."""

from hypothesis import settings

FUZZING = settings.get_current_profile_name() == "fuzz"
seeded = settings() if FUZZING else settings(derandomize=True, max_examples=300, deadline=None, database=None)
