import os
import subprocess
import sys

import numpy as np
import pytest

from finance.errors import Unavailable
from storage.search.models import model
from storage.search.runners import Job, Original, prepared_folder
from storage.search.settings import SearchSettings

SETTINGS = SearchSettings()


@pytest.mark.parametrize(
    ("name", "sentence"),
    [
        (SETTINGS.encoder, "Anti-cavitation impellers sold for $1,234.56 (unaudited). "),
        (SETTINGS.multilingual_encoder, "报告期内，泵类产品收入12,345.67万元，同比增长8.9%。"),
    ],
)
def test_a_long_text_is_embedded_to_its_end_in_parts_that_fit_the_window(name, sentence):
    encoder, text = model(name, Job.ENCODE), sentence * 60
    windows = encoder.windows("A heading that runs on " * 30, text)
    assert max(len(encoder.tokenizer.encode(window).ids) for window in windows) <= encoder.shape.window
    assert "".join(window.partition("\n")[2] for window in windows) == text


def test_the_quantised_copies_agree_with_their_originals():
    texts = ["Freight rates fell sharply in the autumn.", "The board declared a dividend of 40 cents. " * 12]
    encoder, reranker = model(SETTINGS.encoder, Job.ENCODE), model(SETTINGS.reranker, Job.RERANK)
    assert encoder.shape.quantised and reranker.shape.quantised
    vectors = encoder.encode([("", text) for text in texts])[1]
    assert (vectors * Original(SETTINGS.encoder, Job.ENCODE).run(texts)).sum(axis=1).min() > 0.96
    expected = Original(SETTINGS.reranker, Job.RERANK).run([("How much is the dividend?", text) for text in texts])
    assert np.abs(expected - reranker.score("How much is the dividend?", texts)).max() < 1


def test_a_downloaded_model_needs_neither_the_network_nor_torch():
    model(SETTINGS.reranker, Job.RERANK)
    script = f"""
import sys
def refuse(event, _):
    assert event not in ("socket.connect", "socket.getaddrinfo", "subprocess.Popen"), event
from storage.search.models import Job, model
import onnxruntime
sys.addaudithook(refuse)
model({SETTINGS.reranker!r}, Job.RERANK).score("pumps", ["valves"])
assert "torch" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_running_a_model_makes_no_telemetry_store_or_device_id(tmp_path):
    model(SETTINGS.reranker, Job.RERANK)
    script = f"""
from pathlib import Path
from storage.search.runners import session_in
session_in(Path({str(prepared_folder(SETTINGS.reranker))!r}))
"""
    given = {name: os.environ[name] for name in ("PATH", "PYTHONPATH") if name in os.environ}
    subprocess.run([sys.executable, "-c", script], check=True, env=given | {"HOME": str(tmp_path)})
    assert not list(tmp_path.iterdir())


def test_a_folder_that_holds_no_model_is_named(tmp_path):
    with pytest.raises(Unavailable, match="could not be loaded"):
        model(str(tmp_path), Job.ENCODE)
