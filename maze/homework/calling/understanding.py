"""Finding the convention that a solver follows."""

from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules

from maze.homework.calling import conventions
from maze.homework.calling.calling import Calling, Corrections, NoFit, NotUnderstood
from maze.homework.imports import NO_NUMPY, imports
from maze.homework.running.workspace import Workspace

# Imported now, because in a workspace `maze` may be the solver's own maze.py.
_CONVENTIONS = sorted(
    (
        import_module(f"{conventions.__name__}.{found.name}")
        for found in iter_modules(conventions.__path__)
    ),
    key=lambda module: module.RANK,
)


def understand(workspace: Workspace, corrections: Corrections) -> Calling:
    """Raises `NotUnderstood` if no convention fits."""
    if imports(workspace.submission, "numpy") and not find_spec("numpy"):
        raise NotUnderstood(NO_NUMPY)
    reasons = []
    for convention in _CONVENTIONS:
        try:
            calling: Calling | None = convention.recognise(workspace, corrections)
        except NoFit as reason:
            reasons.append(str(reason))
        else:
            if calling:
                return calling
    reasons.append("no function in it takes a maze, and it has no maze of its own")
    raise NotUnderstood(reasons[0])
