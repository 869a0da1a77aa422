"""Finding the convention that a solver follows."""

from importlib import import_module
from pkgutil import iter_modules

from maze.homework.calling import conventions
from maze.homework.calling.calling import Calling, Corrections, NotUnderstood
from maze.homework.running.workspace import Workspace


def understand(workspace: Workspace, corrections: Corrections) -> Calling:
    """Raises `NotUnderstood` if no convention fits."""
    modules = [
        import_module(f"{conventions.__name__}.{found.name}")
        for found in iter_modules(conventions.__path__)
    ]
    for module in sorted(modules, key=lambda module: module.RANK):
        calling: Calling | None = module.recognise(workspace, corrections)
        if calling:
            return calling
    raise NotUnderstood("no function in it takes a maze, and it has no maze of its own")
