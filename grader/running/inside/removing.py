"""Remove a folder that a program has written to, in whatever state it was left."""

import os


def remove_folder(top: str) -> None:
    """Remove a folder with all that is in it, and follow no link.

    shutil.rmtree gives up on a folder that is locked by chmod, or nested a thousand
    deep. Here each inner folder is first moved to the top, so no path is ever long.
    """
    waiting = [top]
    while waiting:
        folder = waiting.pop()
        with os.scandir(folder) as listing:
            entries = list(listing)
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                waiting.append(os.path.join(top, os.urandom(8).hex()))
                os.chmod(entry, 0o700)
                os.rename(entry, waiting[-1])
            else:
                if os.name == "nt":  # Windows does not remove a read-only file.
                    os.chmod(entry, 0o700)
                os.remove(entry)
        if folder != top:
            os.rmdir(folder)
    os.rmdir(top)
