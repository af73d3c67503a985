"""Fill a template in the visitor's language."""

import json
from datetime import UTC, datetime
from functools import partial

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from bot.desk.authentication import form_token
from finance.language import Catalogue, Language, in_language
from finance.printing import show, show_period
from review import rendering, wording
from workflows.doubts import doubts_about

LANGUAGE_COOKIE = "countersign_language"
SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}

say = Catalogue("bot.desk", "wording.yaml")
_templates = Environment(
    loader=PackageLoader("bot.desk"), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)
_templates.filters["pretty"] = partial(json.dumps, indent=1, ensure_ascii=False)
_templates.filters["shorten"] = rendering.shorten


def language_for(request: Request) -> Language:
    return stated_language(request) or "en"


def stated_language(request: Request) -> Language | None:
    """From the cookie, or else `Accept-Language`. None for a program that sends neither."""
    wanted = request.cookies.get(LANGUAGE_COOKIE) or request.headers.get("accept-language", "")
    return None if not wanted else "zh" if wanted.lower().startswith("zh") else "en"


def from_script(request: Request) -> bool:
    """Whether `desk.js` sent it, which wants only part of a page and shows errors beside their form."""
    return "x-desk-script" in request.headers


def page(request: Request, template: str, status: int = 200, /, **values: object) -> HTMLResponse:
    language = language_for(request)

    def t(key: str, /, **fill: object) -> str:
        return say(f"{key}_one" if fill.get("n") == 1 and f"{key}_one" in say.entries else key, language, **fill)

    def age(moment: datetime) -> str:
        minutes = int((datetime.now(UTC) - moment).total_seconds() // 60)
        spans = (("days", minutes // 1440 * (minutes >= 2880)), ("hours", minutes // 60), ("minutes", minutes))
        return next((t(unit, n=count) for unit, count in spans if count > 0), t("just_now"))

    shared = {
        "language": language,
        "t": t,
        "told": partial(in_language, language=language),
        "age": age,
        "term": lambda key: wording.say(key, language),
        "cite": partial(rendering.cite, language=language),
        "describe": partial(rendering.describe, language=language),
        "doubts": partial(doubts_about, language=language),
        "show": partial(show, language=language),
        "period": partial(show_period, language=language),
        "person": getattr(request.state, "person", None),
        "token": form_token(request),
        "url": request.url,
        "returnable": request.method == "GET",
    }
    return HTMLResponse(_templates.get_template(f"{template}.html").render(shared | values), status)


def go_to(request: Request, path: str) -> Response:
    """Redirect, but never off the desk."""
    if not path.startswith("/") or path.startswith("//") or "\\" in path or not path.isprintable():
        path = "/"
    response = RedirectResponse(path, 303)
    if from_script(request):
        response.status_code = 204
    return response
