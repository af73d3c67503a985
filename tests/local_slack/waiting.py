import time


def eventually(look, seconds=90, pause=0.05):
    """The first truthy result of `look`."""
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, f"Still not so after {seconds} s"
        time.sleep(pause)
    return found
