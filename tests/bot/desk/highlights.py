"""Read back, from a picture's pixels, which words of a PDF page are highlighted."""

from io import BytesIO

import numpy as np
from PIL import Image

from ingest.readers.pdf.opening import opened


def highlighted(png, pdf, number):
    pixels = np.asarray(Image.open(BytesIO(png)).convert("RGB")).astype(int)
    yellow = pixels[..., 0] - pixels[..., 2] > 80
    with opened(pdf) as document:
        page = document[number - 1]
        scale, text = len(pixels) / page.get_height(), page.get_textpage()
        trimmed = first_inked(np.asarray(page.render(scale).to_pil().convert("RGB"))) - first_inked(pixels)

        def is_marked(index):
            left, bottom, right, top = text.get_charbox(index, loose=True)
            x, y = round(scale * (left + right) / 2) - trimmed, round(len(pixels) - scale * (top + bottom) / 2)
            return yellow[y - 6 : y + 6, x - 1 : x + 2].any()

        letters = [text.get_text_range(i, 1) if is_marked(i) else " " for i in range(text.count_chars())]
    return " ".join("".join(letters).split())


def first_inked(pixels):
    return np.flatnonzero((pixels[..., 0] < 128).any(axis=0))[0]
