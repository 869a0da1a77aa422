"""The build stops, and says why, when a dependency changes what the site relies on."""

import shutil

import pytest

from maze.cli.main import main
from maze.errors import MazeError
from maze.site import dependencies, runtime, wheels


@pytest.fixture
def modules(tmp_path, monkeypatch):
    """A copy of the npm packages, which the build uses and a test may change."""
    runtime.python_files()
    copy = tmp_path / "node_modules"
    for package in "pyodide", "@pyscript/core", "pdfjs-dist/legacy/build":
        shutil.copytree(
            runtime.MODULES / package,
            copy / package,
            ignore=shutil.ignore_patterns("*.map"),
        )
    for wheel in runtime.MODULES.glob(".*.zip"):
        shutil.copy(wheel, copy)
    monkeypatch.setattr(runtime, "MODULES", copy)
    monkeypatch.setattr(runtime, "_packages_are_installed", lambda: True)
    return copy


@pytest.fixture
def refusal(tmp_path, capsys):
    """Run a build that must fail and write nothing, and return its message."""

    def build():
        assert main(["build", str(tmp_path / "site")]) == 2
        assert not (tmp_path / "site").exists()
        return capsys.readouterr().err

    return build


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("pyodide.mjs", b" as loadPyodide", b" as load", "as loadPyodide}`"),
        ("pyodide.mjs", b"createPyodideModule", b"create", "`createPyodideModule`"),
        ("pyodide.mjs", b"fetch(", b"download(", "update static/boot.js"),
        ("pyodide.mjs", b"export{", b'import"./more.js";export{', "has an import"),
        ("pyodide.asm.mjs", b"export default ", b"self.make=", "`export default"),
    ],
)
def test_a_change_inside_pyodide_stops_the_build(
    modules, refusal, file, old, new, message
):
    path = modules / "pyodide" / file
    path.write_bytes(path.read_bytes().replace(old, new))
    said = refusal()
    assert message in said
    assert "static/sandbox/worker.js" in said


@pytest.mark.long
@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        ("pyodide/pyodide.asm.wasm", "pyodide.asm.wasm is missing"),
        ("@pyscript/core/dist/codemirror_view-*", ".js is missing"),
        ("@pyscript/core/src/3rd-party-licenses/toml*", "no licence for toml"),
    ],
)
def test_a_missing_file_stops_the_build(modules, refusal, pattern, message):
    [path] = modules.glob(pattern)
    path.unlink()
    assert message in refusal()


def test_imports_that_cannot_be_followed_stop_the_build(modules, refusal):
    (modules / "@pyscript/core/dist/core.js").write_text("import(chunks[0]);")
    assert "core.js does not lead to" in refusal()


def test_a_database_that_cannot_be_taken_out_stops_the_build(modules, refusal):
    [core] = modules.glob("@pyscript/core/dist/core-*.js")
    core.write_bytes(core.read_bytes().replace(b"Loading Storage", b"Opening", 1))
    assert "opens its database of packages in another way" in refusal()


@pytest.mark.long
def test_a_new_script_of_pyscript_is_shipped_and_the_terminal_is_not(modules):
    dist = modules / "@pyscript/core/dist"
    (dist / "new-1234.js").write_text("// new")
    with (dist / "core.js").open("a") as core:
        core.write('\nimport("./new-1234.js");')
    files = runtime.runtime_files()
    assert files["pyscript/new-1234.js"] == b"// new"
    assert [name for name in files if "xterm" in name] == []


def test_an_encoder_that_needs_more_of_segno_stops_the_build(monkeypatch, refusal):
    read = dependencies.segno_file
    monkeypatch.setattr(
        dependencies, "segno_file", lambda name: read(name) + b"\nimport segno.utils"
    )
    assert "segno's encoder does not work by itself" in refusal()


def test_a_python_package_that_cannot_be_taken_out_stops_the_build(modules, refusal):
    [core] = modules.glob("@pyscript/core/dist/core-*.js")
    core.write_bytes(core.read_bytes().replace(b"{pyscript:{", b"{python:{"))
    assert "carries its Python package in another way" in refusal()


def test_a_failed_download_says_which_setting_names_a_mirror(tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    pins = tmp_path / "pins.txt"
    pins.write_text("numpy==2.6.0")
    with pytest.raises(MazeError, match=r"download NumPy.*mirror.*PIP_INDEX_URL"):
        wheels.wheel_zip("numpy", pins, runtime.MODULES)
