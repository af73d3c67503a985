"""Web search, through a SearXNG instance that the operator names."""

from pydantic import BaseModel, Field, HttpUrl

from finance.errors import Unavailable

_PAGES = 3
_SECONDS = 15


class WebSettings(BaseModel):
    web_search_url: HttpUrl | None = Field(None, description="A SearXNG instance with its JSON format turned on.")


class _Result(BaseModel):
    url: str = ""


class _Results(BaseModel):
    results: list[_Result]


def search_web(query: str, settings: WebSettings) -> list[str]:
    """The addresses of the best few pages. Snippets are never evidence, so they are not returned."""
    import httpx

    # SearXNG reads a word that opens with one of these as a choice of engine, language or time limit.
    words = " ".join(word.lstrip("!:<") for word in query.split())
    url = f"{str(settings.web_search_url).rstrip('/')}/search"
    try:
        reply = httpx.get(url, params={"q": words, "format": "json"}, timeout=_SECONDS).raise_for_status()
        results = _Results.model_validate_json(reply.content).results
    except (httpx.HTTPError, ValueError) as error:
        raise Unavailable("Check COUNTERSIGN_WEB_SEARCH_URL, and that `json` is among its `search.formats`.") from error
    return list(dict.fromkeys(result.url for result in results if result.url))[:_PAGES]
