"""The review desk: pages for people and a JSON API for programs, over the same use cases."""

from fastapi import FastAPI

from workflows import evidence
from workflows.services import Services


def mount(api: FastAPI, services: Services) -> None:
    api.state.services = services
    evidence.warm()
