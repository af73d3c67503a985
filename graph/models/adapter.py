"""The one way to a language model, with a cache of the replies that were of use."""

import json
from functools import cached_property
from pathlib import Path
from uuid import uuid4

from graph.models.exchange import Call, Host, Reply
from graph.models.settings import ModelSettings
from storage.files import fingerprint_of


class Models:
    def __init__(self, settings: ModelSettings, cache: Path) -> None:
        self.settings, self._cache = settings, cache

    @cached_property
    def host(self) -> Host:
        if self.settings.model_url:
            from graph.models.server import Server

            return Server(self.settings)
        from graph.models.local import Local  # brings torch

        return Local(self.settings)

    def recall(self, call: Call) -> Reply | None:
        try:
            return Reply.model_validate_json(self._path(call).read_bytes())
        except (FileNotFoundError, ValueError):
            return None

    def remember(self, call: Call, reply: Reply) -> None:
        self._cache.mkdir(mode=0o700, parents=True, exist_ok=True)
        partial = self._cache / uuid4().hex
        partial.write_bytes(reply.model_dump_json().encode())
        partial.replace(self._path(call))

    def cost(self, call: Call, reply: Reply) -> float:
        price_in, price_out = self.settings.model_prices.get(call.model, (0, 0))
        return (reply.tokens_in * price_in + reply.tokens_out * price_out) / 1e6

    def _path(self, call: Call) -> Path:
        return self._cache / fingerprint_of(json.dumps([str(self.settings.model_url), call.model_dump()]).encode())
