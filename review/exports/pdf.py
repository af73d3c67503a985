"""A PDF that looks like a research note. The content reaches Typst as data, so none of it can be markup."""

import json
import tempfile
from dataclasses import asdict
from importlib import resources
from pathlib import Path

import typst
from noto_cjk_sans_otc import FONT_PATH

from review.exports.edition import Edition
from review.rendering import chart_file
from review.versions import Version
from storage.files import Files


def write(version: Version, files: Files) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        template = Path(folder, "report.typ")
        template.write_bytes(resources.files(__package__).joinpath(template.name).read_bytes())
        for chart in version.sealed.draft.charts:
            Path(folder, chart_file(chart)).write_bytes(files.read(chart.png))
        return typst.compile(
            str(template),
            font_paths=[str(Path(str(FONT_PATH)).parent)],
            ignore_system_fonts=True,
            sys_inputs={"edition": json.dumps(asdict(Edition.of(version)))},
        )
