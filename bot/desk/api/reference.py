"""The API's reference page, made from its OpenAPI schema."""

import json
import re
from dataclasses import dataclass
from typing import Any

Schema = dict[str, Any]

_SHELL_VARIABLE = re.compile(r"\$[A-Z_]+")


@dataclass(frozen=True)
class Field:
    name: str
    kind: str
    shape: str | None  # the named object that it is, or holds
    description: str
    required: bool = False


@dataclass(frozen=True)
class Operation:
    method: str
    path: str
    description: str
    parameters: list[Field]
    body: list[Field]
    status: str
    reply: Field | None  # None: a file
    example: str


def operations(schema: Schema, address: str) -> list[Operation]:
    return [
        _operation(method.upper(), path, operation, schema["components"]["schemas"], address)
        for path, methods in schema["paths"].items()
        for method, operation in methods.items()
    ]


def shapes(schema: Schema) -> dict[str, list[Field]]:
    """The fields of each named object."""
    named = schema["components"]["schemas"]
    return {name: _fields(each, named) for name, each in named.items() if "properties" in each}


def _operation(method: str, path: str, operation: Schema, named: Schema, address: str) -> Operation:
    parameters, body = operation.get("parameters", []), _json_of(operation.get("requestBody", {}))
    body = body and named[_name_of(body)]
    status, success = next(iter(operation["responses"].items()))
    reply = _json_of(success)
    query = "&".join(f"{each['name']}=${each['name'].upper()}" for each in parameters if _is_required_query(each))
    url = address + re.sub(r"{(\w+)}", lambda name: f"${name[1].upper()}", path) + (query and f"?{query}")
    lines = [f'curl{f" -X {method}" * (method != "GET")} "{url}"', '-H "Authorization: Bearer $TOKEN"']
    if body:
        lines += ["-H 'Content-Type: application/json'", f"-d {_quoted(body['examples'][0])}"]
    elif "requestBody" in operation:
        lines += ["-H 'Content-Type: application/octet-stream'", '--data-binary "@$NAME"']
    elif not reply:
        lines += ["-o download"]
    return Operation(
        method,
        path,
        operation.get("description", ""),
        [_field(each["name"], each["schema"], named, each["required"]) for each in parameters],
        _fields(body, named) if body else [],
        status,
        _field("", reply, named) if reply else None,
        " \\\n  ".join(lines),
    )


def _is_required_query(parameter: Schema) -> bool:
    return bool(parameter["in"] == "query" and parameter["required"])


def _quoted(body: Schema) -> str:
    """Quoted for a shell, in a way that still expands its variables."""
    return "'" + _SHELL_VARIABLE.sub(lambda name: f"'\"{name[0]}\"'", json.dumps(body)) + "'"


def _json_of(part: Schema) -> Schema:
    found: Schema = part.get("content", {}).get("application/json", {}).get("schema", {})
    return found


def _name_of(reference: Schema) -> str:
    return str(reference["$ref"]).rpartition("/")[2]


def _fields(shape: Schema, named: Schema) -> list[Field]:
    return [_field(name, each, named, name in shape.get("required", ())) for name, each in shape["properties"].items()]


def _field(name: str, schema: Schema, named: Schema, required: bool = False) -> Field:
    kind = _kind(schema, named)
    shape = next((word for word in re.findall(r"\w+", kind) if word in named), None)
    return Field(name, kind, shape, schema.get("description", ""), required)


def _kind(schema: Schema, named: Schema) -> str:
    if "$ref" in schema:
        name = _name_of(schema)
        return name if "properties" in named[name] else _kind(named[name], named)
    if "anyOf" in schema:
        return " | ".join(_kind(each, named) for each in schema["anyOf"])
    if "enum" in schema or "const" in schema:
        return " | ".join(map(json.dumps, schema.get("enum") or [schema["const"]]))
    if "prefixItems" in schema:
        return f"[{', '.join(_kind(each, named) for each in schema['prefixItems'])}]"
    if schema.get("type") == "array":
        return f"[{_kind(schema.get('items', {}), named)}]"
    return str(schema.get("format") or schema.get("type", "any"))
