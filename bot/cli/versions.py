"""Print a version, with its charts as files that a person can open."""

from collections.abc import Callable

from bot import json_forms
from bot.cli.terminal import print_json, print_markdown, print_text
from review import changes, versions
from review.drafts import Chart
from review.imprint import imprinted
from review.rendering import chart_file
from review.sealing import version_id
from storage.files import write_whole
from storage.store import Store


def print_version(store: Store, id: str, as_json: bool) -> None:
    with store.database.read() as session:
        version = versions.load(session, store.files, id)
        sealed, changed = version.sealed, []
        if sealed.number > 1:
            previous = versions.load(session, store.files, version_id(sealed.request_id, sealed.number - 1))
            changed = changes.summary(previous.sealed, sealed)
    locate = chart_locator(store)
    if as_json:
        print_json(json_forms.version(version, locate) | {"changes": changed})
        return
    print_markdown(imprinted(version))
    edits = [changes.told(edit, sealed.language) for edit in changes.edits_to_show(version) if not edit.lapsed]
    print_text("\n".join(["", *changed, *edits, *(f"Chart: {locate(chart)}" for chart in sealed.draft.charts)]))


def chart_locator(store: Store) -> Callable[[Chart], str]:
    """Gives the path of a copy of each chart, so that editing the picture cannot alter the record."""

    def locate(chart: Chart) -> str:
        path = store.folder / "charts" / chart_file(chart)
        write_whole(path, store.files.read(chart.png))
        return str(path)

    return locate
