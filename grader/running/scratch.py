"""A temporary folder, in which trouble with the disk is an error and never a mark."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from textfile import FileError


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Lend an empty folder. Any OSError in the meantime becomes a FileError."""
    folder = "the temporary folder"
    try:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            yield Path(os.path.realpath(folder))
    except OSError as error:
        cause = f"the grader cannot work here: {error.strerror or error}"
        raise FileError(str(error.filename or folder), None, cause) from error
