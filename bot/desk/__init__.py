"""The review desk: pages for people and a JSON API for programs, over the same use cases."""

from fastapi import FastAPI

from bot.desk import api as json_api
from bot.desk import downloads, drafts, entrance, evidence_pages, library, queue
from workflows import evidence
from workflows.services import Services


def mount(api: FastAPI, services: Services) -> None:
    api.state.services = services
    for pages in (entrance, queue, drafts, evidence_pages, library):
        api.include_router(pages.router, include_in_schema=False)
    api.include_router(json_api.router)
    api.include_router(downloads.router)
    evidence.warm()
