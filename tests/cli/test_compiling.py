"""A checkout compiles its Python once, and again when the sources change."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from zipfile import ZipFile

import pytest

from maze.errors import MazeError
from maze.site import runtime


@pytest.fixture
def compilations(tmp_path, monkeypatch):
    """The sources that a stand-in for the compiler has been given."""
    given = []

    def compile_by_copying(*command):
        folder = Path(command[-1])
        with ZipFile(folder / "package.zip") as archive:
            given.append(source := archive.read("a.py"))
        (folder / "packed").mkdir()
        if source == b"broken":
            raise MazeError("it failed")
        (folder / "packed/a.bin").write_bytes(source)

    monkeypatch.setattr(runtime, "_KEPT", tmp_path)
    monkeypatch.setattr(runtime, "_run", compile_by_copying)
    return given


def compiled(source):
    return runtime.compiled("package", {"a.py": source})["a.bin"]


def test_many_at_once_share_one_compilation(compilations):
    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(compiled, [b"one"] * 8)) == [b"one"] * 8
    assert compilations == [b"one"]


def test_a_change_replaces_what_was_kept(compilations, tmp_path):
    sources = [b"one", b"one", b"two", b"two"]
    assert list(map(compiled, sources)) == sources
    assert compilations == [b"one", b"two"]
    assert len(list(tmp_path.glob("package-*"))) == 1


@pytest.mark.usefixtures("compilations")
def test_a_failed_compilation_is_not_kept():
    for _ in range(2):
        with pytest.raises(MazeError, match="it failed"):
            compiled(b"broken")
