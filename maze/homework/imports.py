"""What a submission imports. It is not parsed, as it may have a syntax error."""

import re
from pathlib import PurePosixPath

from maze.homework.submission import Submission

_IMPORT = re.compile(
    r"(?:^|[:;])[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+([^#;\n]+)", re.MULTILINE
)


def imported_names(code: str) -> list[str]:
    """The dotted names that may be modules: `from a import b` gives a and a.b."""
    names = []
    for package, listed in _IMPORT.findall(code):
        names.append(package)
        names += [f"{package}.{name}" for name in re.findall(r"[\w.]+", listed)]
    return [name.strip(".") for name in names if name.strip(".")]


def imports(submission: Submission, module: str) -> bool:
    """Whether the script imports a module, by itself or through a file beside it."""
    unread = submission.modules
    sources = [submission.code]
    for source in sources:
        names = {part for name in imported_names(source) for part in name.split(".")}
        if module in names:
            return True
        for path in list(unread):
            parts = PurePosixPath(path.removesuffix(".py")).parts
            if names.intersection(parts):
                sources.append(unread.pop(path))
    return False
