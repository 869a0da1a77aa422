"""Stand-ins for modules that only draw, so that a script runs with no window."""

from collections.abc import Iterator, Sequence
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

from maze.homework.running.pyamaze import Rooms

DRAWING = "matplotlib", "turtle", "pygame", "tkinter", "PIL", "curses", "pyamaze"


class Nothing:
    """Accepts whatever is done to it, and does nothing."""

    def __init__(self, *arguments: object, **keywords: object) -> None:
        pass

    def __call__(self, *arguments: object, **keywords: object) -> "Nothing":
        return Nothing()

    def __getattr__(self, name: str) -> "Nothing":
        if name.startswith("__"):
            raise AttributeError(name)
        return Nothing()

    def __getitem__(self, key: object) -> "Nothing":
        return Nothing()

    def __iter__(self) -> Iterator["Nothing"]:
        return iter([Nothing(), Nothing()])  # as in `figure, axes = subplots()`

    def __mro_entries__(self, bases: object) -> tuple[type]:
        return (Nothing,)  # so that a class can be derived from it


class _EmptyModule(ModuleType):
    def __getattr__(self, name: str) -> Nothing:
        if name.startswith("__"):
            raise AttributeError(name)
        return Nothing()


class StandInFinder(MetaPathFinder, Loader):
    """Answers the import of a drawing module, and notes which were asked for."""

    def __init__(self) -> None:
        self.used: set[str] = set()
        self.rooms: Rooms | None = None  # the latest maze that pyamaze was asked for

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        package = name.partition(".")[0]
        if package not in DRAWING:
            return None
        self.used.add(package)
        return ModuleSpec(name, self, is_package=True)

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _EmptyModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        if module.__name__ == "curses":
            vars(module)["wrapper"] = lambda main, *rest: main(Nothing(), *rest)
        if module.__name__ == "pyamaze":
            everything = ["maze", "agent", "textLabel", "COLOR"]
            vars(module).update(maze=self._new_rooms, __all__=everything)

    def _new_rooms(self, rows: int = 10, cols: int = 10) -> Rooms:
        self.rooms = Rooms(rows, cols)
        return self.rooms
