"""Tell an operator what the configured model will be able to do."""

from pathlib import Path
from tempfile import TemporaryDirectory

from finance.errors import Unavailable
from graph.assisting.planning import passes_trial
from graph.models.adapter import Models
from graph.models.consulting import Consultation
from graph.models.settings import ModelSettings, Tier
from graph.sandbox.confining import Sandbox
from storage.shelf import Shelf


def check_model(settings: ModelSettings, shelf: Shelf) -> str:
    with TemporaryDirectory() as cache:  # A cached reply would say nothing of the server.
        model = Consultation("planner", Models(settings, Path(cache)), Tier.STANDARD)
        trusted = passes_trial(model, shelf)
    if model.outage:
        raise Unavailable(f"{model.name} is unavailable: {model.outage}.")
    try:
        Sandbox()
        programs = "its programs run in the sandbox"
    except Unavailable as error:
        programs = f"it cannot compute: {error}"
    if not trusted:
        return f"{model.name} misread the trial requests, so it will only reword. Use a larger model to plan."
    return f"{model.name} passed the trial requests; {programs}"
