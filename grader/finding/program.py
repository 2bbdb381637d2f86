"""Decide which of a student's files is the program."""

import re

from grader.finding.folders import UnopenableError
from grader.finding.search import PROGRAM, Found, is_module, is_program

# Among more modules than this, or larger ones, we do not look for the main one.
_MOST_MODULES = 100
_MOST_BYTES = 2 * 2**20

_TEST_OR_SETUP = re.compile(r"test.*|.*_tests?|conftest|setup|__init__", re.IGNORECASE)
# Imports are found in the text, so that a module with a syntax error still counts.
_IMPORT = re.compile(r"^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import\b([^#;\n]*)", re.M)


def programs_among(files: list[Found]) -> list[Found]:
    """Return the files that could be the program. The first is the one to grade.

    These are the files called battleship.py, and then those with a near spelling. If
    there are none, it is the one module that no other module imports.
    """
    exact = [each for each in files if each.path.name == PROGRAM]
    near = [e for e in files if e.path.name != PROGRAM and is_program(e.path.name)]
    if exact or near:
        return exact + near
    modules = [each for each in files if is_module(each.path.name)]
    if len(modules) > 1:
        modules = _not_imported(modules)
    return modules if len(modules) == 1 else []


def possible_programs(files: list[Found]) -> list[Found]:
    """Return every file that a student may have meant for the program.

    Beside those above, that is any module that no other imports, if it has a name such
    as battleship_final.py or calls input().
    """
    found = programs_among(files)
    modules = [each for each in files if is_module(each.path.name)]
    for module in _not_imported(modules) if len(modules) > 1 else []:
        if module not in found and (
            is_named_for_the_task(module.path.name) or b"input(" in module.file.read()
        ):
            found.append(module)
    return found


def is_named_for_the_task(name: str) -> bool:
    """Tell whether a file's name holds the program's, as battleship_2b.py does."""
    return re.search(r"battle[\W_]?ship", name, re.IGNORECASE) is not None


def is_test_or_setup(module: str) -> bool:
    """Tell whether a module has a name such as `test_board` or `setup`."""
    return _TEST_OR_SETUP.fullmatch(module) is not None


def _not_imported(modules: list[Found]) -> list[Found]:
    """Return the modules that no other imports. A student's tests do not count."""
    modules = [each for each in modules if not is_test_or_setup(each.path.stem)]
    size = sum(each.file.size for each in modules)
    if len(modules) > _MOST_MODULES or size > _MOST_BYTES:
        return []
    names = {each.path.stem for each in modules}
    imported: set[str] = set()
    for module in modules:
        try:
            text = module.file.read().decode("utf-8-sig", errors="replace")
        except UnopenableError:
            return []
        imported |= _names_imported_by(text, names) - {module.path.stem}
    return [each for each in modules if each.path.stem not in imported]


def _names_imported_by(text: str, modules: set[str]) -> set[str]:
    """Return those of the modules that a text imports."""
    imported: set[str] = set()
    for source, names in _IMPORT.findall(text):
        last_part = source.rpartition(".")[2]
        if last_part in modules:  # `from board import main` does not import main.py
            imported.add(last_part)
        else:  # `import board, ship` or `from game import board`
            imported.update(re.findall(r"\w+", names))
    return imported & modules
