"""What a submission imports, found without running it."""

import re
from pathlib import PurePosixPath

from maze.homework.submission import Submission

NO_NUMPY = "it imports NumPy, which is not installed; run `pip install numpy`"

_IMPORT = re.compile(r"(?:^|[:;])[ \t]*(?:import|from)[ \t]([^#\n]*)", re.MULTILINE)


def imports(submission: Submission, module: str) -> bool:
    """Whether the script imports a module, by itself or through a file beside it."""
    unread = dict(submission.beside)
    sources = [submission.code]
    for source in sources:
        names = set(re.findall(r"\w+", " ".join(_IMPORT.findall(source))))
        if module in names:
            return True
        for path in list(unread):
            parts = PurePosixPath(path.removesuffix(".py")).parts
            if path.endswith(".py") and names.intersection(parts):
                sources.append(unread.pop(path))
    return False
