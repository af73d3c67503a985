"""The MCP server, on standard input and output or over HTTP."""

import logging
import re
from collections.abc import Callable
from importlib.metadata import version
from typing import Any

import anyio
from mcp import types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.types import Receive, Scope, Send

from bot.mcp.tools import FORMS, Ledgers, SubmitDraft
from finance.errors import CountersignError
from graph.models.forms import schema_of
from graph.prompts import prompt
from workflows.access import Viewer

_log = logging.getLogger(__name__)
_LEDGERS = Ledgers()


def server_for(viewer: Callable[[], Viewer], ledgers: Ledgers = _LEDGERS) -> Server[Any]:
    async def list_tools(*_: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[_tool(name) for name in FORMS])

    async def call_tool(context: ServerRequestContext[Any], call: types.CallToolRequestParams) -> types.CallToolResult:
        def run() -> str:
            return ledgers.call(viewer(), _client(context), call.name, call.arguments or {})

        try:
            text, failed = await anyio.to_thread.run_sync(run), False
        except CountersignError as error:
            text, failed = str(error), True
        except Exception:  # Its message may hold paths or queries.
            _log.exception("The tool %s failed", call.name)
            text, failed = "The tool failed. The server's log says why.", True
        return types.CallToolResult(content=[types.TextContent(type="text", text=text)], is_error=failed)

    return Server(
        "countersign",
        version=version("countersign"),
        instructions=prompt("assistant").text,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


def serve_stdio(viewer: Callable[[], Viewer]) -> None:
    async def serve() -> None:
        server = server_for(viewer)
        async with stdio_server() as (incoming, outgoing):
            await server.run(incoming, outgoing, server.create_initialization_options())

    anyio.run(serve)


async def answer_http(viewer: Viewer, scope: Scope, receive: Receive, send: Send) -> None:
    """No session outlives its request, so each is served as the person whose token it bears."""
    manager = StreamableHTTPSessionManager(server_for(lambda: viewer), json_response=True, stateless=True)
    async with manager.run():
        await manager.handle_request(scope, receive, send)


def _tool(name: str) -> types.Tool:
    schema, reads = schema_of(FORMS[name]), FORMS[name] is not SubmitDraft
    hints = types.ToolAnnotations(read_only_hint=reads, destructive_hint=False, open_world_hint=False)
    return types.Tool(
        name=name, description=schema["description"], input_schema=schema["parameters"], annotations=hints
    )


def _client(context: ServerRequestContext[Any]) -> str:
    """The name that the client gives itself. It is printed in the report, so it is stripped to plain characters."""
    said = context.session.client_params
    agent = context.request.headers.get("user-agent", "") if context.request else ""
    name = f"{said.client_info.name} {said.client_info.version}" if said else agent
    return f"{' '.join(re.sub(r'[^A-Za-z0-9._-]|[.](?=[A-Za-z])', ' ', name).split())[:60] or 'unnamed'} (MCP)"
