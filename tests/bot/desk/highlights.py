"""Read back, from a picture's pixels, which words of a PDF page are highlighted."""

from io import BytesIO

import numpy as np
from PIL import Image

from ingest.readers.pdf.opening import opened

OUTLINE = (214, 120, 0)


def highlighted(png, pdf, number):
    pixels = np.asarray(Image.open(BytesIO(png)).convert("RGB"))
    ys, xs = np.nonzero((pixels == OUTLINE).all(axis=2))
    with opened(pdf) as document:
        page = document[number - 1]
        scale, height = page.get_width() / pixels.shape[1], page.get_height()
        inside = (
            xs.min() * scale + 2,
            height - ys.max() * scale + 2,
            xs.max() * scale - 2,
            height - ys.min() * scale - 2,
        )
        return " ".join(page.get_textpage().get_text_bounded(*inside).split())
