"""The schemas of tool calls. A `Form` subclass gives a tool its name, description and arguments."""

import json
from contextlib import suppress
from functools import cache
from typing import Any, Self, get_origin

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic.alias_generators import to_snake

from finance.errors import BadInput

Schema = dict[str, Any]
_FAULTS_TOLD = 5


class Form(BaseModel):
    """Its docstring tells a model when to call it."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, defer_build=True)

    @classmethod
    def tool_name(cls) -> str:
        return to_snake(cls.__name__)

    @model_validator(mode="before")
    @classmethod
    def _as_meant(cls, arguments: object) -> object:
        """Models write null for what they leave out, and some servers' tool parsers give a list as its JSON."""
        if not isinstance(arguments, dict):
            return arguments
        given = {name: value for name, value in arguments.items() if value is not None}
        for name, field in cls.model_fields.items():
            if get_origin(field.annotation) is list and isinstance(given.get(name), str):
                with suppress(ValueError):
                    given[name] = json.loads(given[name])
        return given

    @classmethod
    def filled(cls, arguments: object) -> Self:
        try:
            return cls.model_validate(arguments)
        except ValidationError as error:
            faults = [f"{'.'.join(map(str, one['loc']))}: {one['msg']}" for one in error.errors()[:_FAULTS_TOLD]]
            raise BadInput(f"The arguments of {cls.tool_name()} are wrong. {'; '.join(faults)}") from error


@cache
def schema_of(form: type[Form]) -> Schema:
    """With no `$ref`, which several servers cannot follow."""
    from langchain_core.utils.function_calling import convert_to_openai_function

    schema = convert_to_openai_function(form)
    return schema | {"name": form.tool_name(), "description": " ".join(schema["description"].split())}
