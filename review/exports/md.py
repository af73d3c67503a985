"""Markdown, with its charts inside it."""

from review.exports.edition import data_url
from review.imprint import imprinted
from review.rendering import chart_file
from review.versions import Version
from storage.files import Files


def write(version: Version, files: Files) -> bytes:
    text = imprinted(version)
    for chart in version.sealed.draft.charts:
        text = text.replace(f"]({chart_file(chart)})", f"][{chart_file(chart)}]")
        text += f"\n[{chart_file(chart)}]: {data_url(files, chart.png)}\n"
    return text.encode()
