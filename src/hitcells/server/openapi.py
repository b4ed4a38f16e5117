"""The OpenAPI document. `python -m hitcells.server.openapi` prints it, for generating a client's types."""

import json
import re
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import msgspec
from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi

from hitcells.engine.model import codec, commands, features
from hitcells.server.errors import ApiError
from hitcells.server.wire import DOCUMENTED, reference

# msgspec tells namesakes apart by their modules, which are private. Generated clients know a command by its own name.
_SUFFIXES = {commands.__name__: "", features.__name__: "Node"}


def describe(app: FastAPI) -> None:
    app.openapi = cache(lambda: _document(app))  # type: ignore[method-assign]


def _document(app: FastAPI) -> dict[str, Any]:
    document = get_openapi(title="hitcells", version=version("hitcells"), routes=app.routes)
    failure = {"description": "Refused", "content": {"application/json": {"schema": reference(ApiError)}}}
    for operations in document["paths"].values():
        for operation in operations.values():
            operation["responses"].pop("422", None)
            operation["responses"]["default"] = failure

    _, schemas = msgspec.json.schema_components(
        DOCUMENTED.values(), schema_hook=codec.schema_hook, ref_template="#/components/schemas/{name}"
    )
    schemas = _without_modules(schemas)
    for name, schema in schemas.items():
        schema["title"] = name
        # A command's tag is for storage. In a step, it is the key that the fields stand under.
        if schema.get("properties", {}).pop("command", None):
            schema["required"].remove("command")
    document["components"] = {"schemas": schemas, "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}}
    document["security"] = [{"token": []}]
    return document


def _without_modules(schemas: dict[str, Any]) -> dict[str, Any]:
    text = json.dumps(schemas)
    for module, suffix in _SUFFIXES.items():
        text = re.sub(rf"{re.escape(module)}\.(\w+)", rf"\1{suffix}", text)
    return dict(json.loads(text))


if __name__ == "__main__":
    from hitcells.server.app import create_app
    from hitcells.table.store import Store

    print(json.dumps(create_app(Store(Path()), gm_token="").openapi(), indent=1))
