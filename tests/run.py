"""Run the tests in an environment of their own.

With --quick, run only those that are not marked slow, on every core. Other arguments go
to pytest.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def main():
    folder = ROOT / ".venv-{}.{}".format(*sys.version_info)
    python = folder / ("Scripts" if os.name == "nt" else "bin") / "python"
    wanted = ROOT / "tests" / "requirements.txt"
    installed = folder / "requirements.txt"
    if not installed.exists() or installed.read_text() != wanted.read_text():
        venv.create(folder, with_pip=True, clear=True, symlinks=os.name != "nt")
        pip = [python, "-m", "pip", "--disable-pip-version-check", "--quiet"]
        if subprocess.call([*pip, "install", "-r", wanted]):
            return "could not install the test tools"
        installed.write_text(wanted.read_text())
    arguments = [each for each in sys.argv[1:] if each != "--quick"]
    if "--quick" in sys.argv:
        arguments += ["-q", "-n", "auto", "-m", "not slow"]
    return subprocess.call([python, "-m", "pytest", *arguments], cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main())
