"""The constructs that an assignment may forbid, and where a program uses them."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

# The nodes of a syntax tree that each construct stands for, by their classes' names.
CONSTRUCTS = {
    "comprehension": ("ListComp", "SetComp", "DictComp", "GeneratorExp"),
    "with": ("With", "AsyncWith"),
    "try": ("Try", "TryStar"),
    "lambda": ("Lambda",),
    "global": ("Global",),
    "annotation": (),  # It is a part of other nodes.
}
_CONSTRUCT_OF = {node: name for name, nodes in CONSTRUCTS.items() for node in nodes}


class Use(NamedTuple):
    """A place where a program uses something that is forbidden."""

    file: str
    line: int
    construct: str


def forbidden_uses(
    trees: dict[str, ast.Module | None], forbid: tuple[str, ...]
) -> list[Use]:
    """Return each use in a program's modules, in the order of their lines."""
    uses = {
        Use(file, line, construct)
        for file, tree in trees.items()
        if tree and forbid
        for node in ast.walk(tree)
        for line, construct in _constructs_in(node)
        if construct in forbid
    }
    return sorted(uses)


def _constructs_in(node: ast.AST) -> Iterator[tuple[int, str]]:
    """Yield the line and the name of each construct that one node is."""
    line = getattr(node, "lineno", 0)
    if type(node).__name__ in _CONSTRUCT_OF:
        yield line, _CONSTRUCT_OF[type(node).__name__]
    for part in ("annotation", "returns"):
        if annotation := getattr(node, part, None):
            yield annotation.lineno, "annotation"
    # `import os.path` and `from os import path` each import both os and os.path.
    for module in _imported_by(node):
        names = module.split(".")
        for count in range(1, len(names) + 1):
            yield line, f"import {'.'.join(names[:count])}"


def _imported_by(node: ast.AST) -> list[str]:
    """Return the full names that a node imports."""
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        return [f"{node.module}.{alias.name}" for alias in node.names]
    if isinstance(node, ast.Call) and node.args:
        function = getattr(node.func, "id", "") or getattr(node.func, "attr", "")
        name = getattr(node.args[0], "value", None)
        if function in ("__import__", "import_module") and isinstance(name, str):
            return [name]
    return []
