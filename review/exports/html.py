"""One HTML file that needs nothing else."""

from functools import partial

from jinja2 import Environment, PackageLoader

from review.exports.edition import Edition, data_url
from review.versions import Version
from storage.files import Files


def write(version: Version, files: Files) -> bytes:
    templates = Environment(loader=PackageLoader("review.exports", ""), autoescape=True, trim_blocks=True)
    page = templates.get_template("report.html").render(edition=Edition.of(version), image=partial(data_url, files))
    return page.encode()
