"""Write the page's types.js from the schemas that the server gives in /openapi.json."""

import json
import sys
import tempfile
import textwrap
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
sys.path.insert(0, str(Path(__file__).resolve().parents[3]))

from servers import granted, serving
from support import ROOT

TYPES_FILE = ROOT / "twoplayer" / "web" / "page" / "data" / "types.js"
COMMAND = "python tests/twoplayer/web/page_types.py"
HEADER = f"""\
// The server's JSON, as types for `tsc --checkJs`. No browser loads this file.
//
// Do not edit it. It is generated from api/schemas.py by the command below, which needs
// a Python that has the tests' requirements.
//
//   {COMMAND}
"""
SIMPLE_TYPES = {
    "boolean": "boolean",
    "integer": "number",
    "null": "null",
    "number": "number",
    "string": "string",
}


def types_js(client):
    """Return the text that types.js should have, for the server behind a client."""
    schemas = granted(client.get("/openapi.json"))["components"]["schemas"]
    typedefs = [typedef(name, schemas[name]) for name in sorted(schemas)]
    return "\n".join([HEADER, *typedefs, "export {};\n"])


def typedef(name, schema):
    """Return the JSDoc comment that defines the type of one JSON object."""
    paragraphs = [schema["description"], f"@typedef {{object}} {name}"]
    for field, details in schema["properties"].items():
        is_required = field in schema.get("required", [])
        label = field if is_required else f"[{field}]"
        description = details.get("description", "")
        paragraphs.append(f"@property {{{type_of(details)}}} {label} {description}")
    lines = ["/**"]
    for paragraph in paragraphs:
        lines += textwrap.wrap(
            paragraph, width=100, initial_indent=" * ", subsequent_indent=" *   "
        )
    return "\n".join([*lines, " */\n"])


def type_of(schema):
    """Return the TypeScript type of a JSON schema, such as `string | null`."""
    if "$ref" in schema:
        return schema["$ref"].removeprefix("#/components/schemas/")
    if "anyOf" in schema:
        return " | ".join(type_of(choice) for choice in schema["anyOf"])
    if "enum" in schema:
        return " | ".join(json.dumps(value) for value in schema["enum"])
    if "prefixItems" in schema:  # a tuple
        items = ", ".join(type_of(item) for item in schema["prefixItems"])
        return f"[{items}]"
    if schema["type"] == "array":
        return f"Array<{type_of(schema['items'])}>"
    if schema["type"] == "object":
        return f"Record<string, {type_of(schema['additionalProperties'])}>"
    return SIMPLE_TYPES[schema["type"]]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, serving(folder) as client:
        TYPES_FILE.write_text(types_js(client), encoding="utf-8", newline="\n")
