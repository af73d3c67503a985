"""Run once for each tuned encoder, in a process of its own: adds our weights to the base, and quantises the sum."""

import json
import logging
import sys
import tempfile
import warnings
from contextlib import suppress
from pathlib import Path
from typing import cast

import torch

from finance.errors import Unavailable
from finance.language import Language
from language.models import Role, prepared_folder, weights_file
from language.networks import load
from storage.search.preparation import ByteTable, quantise
from storage.search.runners import require_reachable


def prepare(base: str, role: Role, language: Language) -> None:
    network, target = load(role, base, weights_file(role, language)).eval(), prepared_folder(role, language)
    network.merge()
    network.ranker.set_input_embeddings(ByteTable(network.ranker.get_input_embeddings().weight.data))
    example = network.tokenizer.encode("net sales", "Revenue")
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".") as scratch:
        folder = Path(scratch, "model")
        folder.mkdir()
        torch.onnx.export(
            network,
            (torch.tensor([example.ids]), torch.tensor([example.type_ids])),
            Path(scratch, "full.onnx"),
            input_names=["ids", "types"],
            dynamic_axes={"ids": {1: "tokens"}, "types": {1: "tokens"}},
            dynamo=False,
        )
        quantise(Path(scratch, "full.onnx"), folder / "model.onnx")
        network.tokenizer.save(str(folder / "tokenizer.json"))
        (folder / "keys.json").write_text(json.dumps(network.keys))
        with suppress(OSError):  # Another process was first.
            folder.rename(target)


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    try:
        require_reachable(sys.argv[1])
        prepare(sys.argv[1], Role(sys.argv[2]), cast(Language, sys.argv[3]))
    except Unavailable as error:
        sys.exit(str(error))
