"""The review desk: pages for people and a JSON API for programs, over the same use cases."""

from fastapi import FastAPI
from starlette.exceptions import HTTPException

from bot.desk import companies, downloads, drafts, errors, evidence_pages, library, public, requests, uploads
from bot.desk.api import routes as json_api
from workflows import evidence
from workflows.services import Services


def mount(api: FastAPI, services: Services) -> None:
    api.state.services = services
    for pages in (public, requests, drafts, evidence_pages, library, uploads, companies):
        api.include_router(pages.router, include_in_schema=False)
    api.include_router(json_api.router)
    api.include_router(downloads.router)
    api.router.redirect_slashes = False  # Behind a proxy, that redirect would name the inner address.
    api.add_exception_handler(HTTPException, errors.unrouted)
    api.add_exception_handler(Exception, errors.unexpected)
    evidence.warm()
