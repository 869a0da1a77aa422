"""Zip the standard library and the package with their bytecode.

This runs inside Pyodide, whose bytecode no other Python can write. Compiling
here, and not in every visitor's browser, halves the time that the page takes
to start.
"""

import marshal
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

FOLDER = Path("/data")
UNCHECKED = b"\1" + bytes(11)  # a .pyc header that asks for no check of the source


def bytecode(source: bytes, name: str, optimize: int) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)


def write(archive: ZipFile, name: str, data: bytes) -> None:
    archive.writestr(ZipInfo(name), data, ZIP_DEFLATED, compresslevel=9)


def pack_library(source: ZipFile, target: ZipFile) -> None:
    """Bytecode alone, without docstrings."""
    for name in source.namelist():
        if name.endswith(".py"):
            write(target, name + "c", bytecode(source.read(name), name, optimize=2))
        else:
            write(target, name, source.read(name))


def pack_package(source: ZipFile, target: ZipFile) -> None:
    """Bytecode beside its source, so that tracebacks can show their lines."""
    for name in source.namelist():
        write(target, name, source.read(name))
        if name.endswith(".py"):
            path = PurePosixPath(name)
            cached = f"__pycache__/{path.stem}.{sys.implementation.cache_tag}.pyc"
            code = bytecode(source.read(name), name, optimize=0)
            write(target, str(path.parent / cached), code)


for zip_name, pack in ("python_stdlib.zip", pack_library), ("maze.zip", pack_package):
    if (FOLDER / zip_name).exists():
        with (
            ZipFile(FOLDER / zip_name) as plain,
            ZipFile(FOLDER / f"packed-{zip_name}", "w") as packed,
        ):
            pack(plain, packed)
