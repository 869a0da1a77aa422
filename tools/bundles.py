"""Importing from *bundles*, in which the site's Python modules travel.

A bundle is a dict of compiled modules, compressed as a whole. It is half the size
of a zip, which compresses each file by itself, and it needs no unpacking.

This runs in the browser, before the standard library can be imported, so it uses
only modules that are built into Python. `tools/pack.py` makes the bundles.
"""

import marshal
import sys
from _frozen_importlib import ModuleSpec

from _zstd import ZstdDecompressor

TYPE_CHECKING = False  # `typing` and `types` are in the first bundle
if TYPE_CHECKING:
    from types import CodeType

ROOT = "/lib/bundled"  # on `sys.path`, where it stands for all the bundles

# By module name: whether it is a package, its bytecode, and perhaps its source.
_modules: dict[str, tuple[bool, bytes, str | None]] = {}


def add(data: bytes) -> None:
    """Make a bundle's modules ready to be imported."""
    _modules.update(marshal.loads(ZstdDecompressor().decompress(data)))


def add_file(path: str) -> None:
    with open(path, "rb") as file:  # noqa: PTH123
        add(file.read())


def start(standard_library: bytes) -> None:
    add(standard_library)
    sys.path_hooks.insert(0, _Folder)
    sys.path.insert(0, ROOT)


class _Folder:
    """Finds and loads the bundled modules of one package, or of the top level."""

    def __init__(self, path: str) -> None:
        if not path.startswith(ROOT):
            raise ImportError(f"{path} is not in a bundle")
        self._package = path.removeprefix(ROOT).strip("/").replace("/", ".")

    def find_spec(self, name: str, target: object = None) -> ModuleSpec | None:
        if name not in _modules:
            return None
        is_package, _, _ = _modules[name]
        path = f"{ROOT}/{name.replace('.', '/')}"
        file = f"{path}/__init__.py" if is_package else f"{path}.py"
        spec = ModuleSpec(name, self, origin=file)  # type: ignore[arg-type]
        spec.has_location = True
        if is_package:
            spec.submodule_search_locations = [path]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """Leave it to Python, which makes an ordinary module."""

    def exec_module(self, module: object) -> None:
        namespace = vars(module)
        exec(self.get_code(namespace["__name__"]), namespace)

    def get_code(self, name: str) -> "CodeType":
        """`runpy` asks for this too."""
        _, bytecode, _ = _modules[name]
        code: CodeType = marshal.loads(bytecode)
        return code

    def get_source(self, name: str) -> str | None:
        """For `inspect`, from which the page has the code that it shows."""
        _, _, source = _modules[name]
        return source

    def iter_modules(self, prefix: str = "") -> list[tuple[str, bool]]:
        """For `pkgutil`: each module here, and whether it is a package."""
        found = []
        for name, (is_package, _, _) in sorted(_modules.items()):
            package, _, last_part = name.rpartition(".")
            if package == self._package:
                found.append((prefix + last_part, is_package))
        return found
