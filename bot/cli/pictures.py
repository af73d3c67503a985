"""Charts as files that a person can open."""

from collections.abc import Callable

from review.drafts import Chart
from review.rendering import chart_file
from storage.files import write_whole
from workflows.services import Services


def locator(services: Services) -> Callable[[Chart], str]:
    """A copy, so that editing the picture cannot alter the record."""

    def locate(chart: Chart) -> str:
        path = services.library.folder / "charts" / chart_file(chart)
        write_whole(path, services.library.files.read(chart.png))
        return str(path)

    return locate
