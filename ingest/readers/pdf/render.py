"""A page as a picture, with the place of a figure highlighted."""

from io import BytesIO
from pathlib import Path

from PIL import ImageDraw

from finance.errors import BadInput
from finance.facts import Box
from ingest.readers.pdf.opening import opened

_WIDTH = 1_300  # pixels
_TALLEST = 2_600
_CONTEXT = 110  # points shown above and below the box in a crop
_FILL, _OUTLINE = (255, 214, 0, 90), (214, 120, 0, 255)


def render_page(path: Path, number: int, box: Box | None = None, *, crop: bool = False) -> bytes:
    """A PNG. A crop keeps the page's whole width, so that a cell is seen with its row's label."""
    with opened(path) as pdf:
        if not 1 <= number <= len(pdf):
            raise BadInput(f"There is no page {number}: choose one from 1 to {len(pdf)}.")
        page = pdf[number - 1]
        width, height = page.get_size()
        scale = min(_WIDTH / width, _TALLEST / height)
        above = below = 0.0
        if box and crop:
            above = max(0, min(box[1], height) - _CONTEXT)
            below = max(0, height - max(box[3], 0) - _CONTEXT)
        image = page.render(scale, crop=(0, below, 0, above)).to_pil().convert("RGB")
    if box:
        left, top, right, bottom = box
        corners = [scale * edge for edge in (left - 2, top - above - 1.5, right + 2, bottom - above + 1.5)]
        ImageDraw.Draw(image, "RGBA").rectangle(corners, _FILL, _OUTLINE, width=2)
    png = BytesIO()
    image.save(png, "PNG", compress_level=1)
    return png.getvalue()
