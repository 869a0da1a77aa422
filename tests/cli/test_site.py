"""The release path: the wheel, and what works once it is installed elsewhere."""

import subprocess
import sys
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from maze.site.runtime import CHECKOUT

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The `maze` command of a wheel, in an environment of its own."""
    folder = tmp_path_factory.mktemp("wheel")

    def python(*arguments):
        subprocess.run([sys.executable, "-m", *arguments], check=True, cwd=folder)

    python("build", "--wheel", "--no-isolation", "--outdir", folder, CHECKOUT)
    python("venv", "env")
    scripts, [wheel] = folder / "env/bin", folder.glob("*.whl")
    subprocess.run([scripts / "pip", "install", "--no-deps", wheel], check=True)
    return scripts / "maze"


def test_an_installed_wheel_solves_builds_and_serves_without_node(installed, tmp_path):
    alone = {"cwd": tmp_path, "env": {"PATH": ""}, "text": True}
    solved = subprocess.check_output([installed, "solve", "-"], input="S.E", **alone)
    assert solved.startswith("S*E\n2 steps")

    for _ in range(2):  # a second build replaces the first
        subprocess.run([installed, "build", "site"], check=True, **alone)
    assert "Mozilla Public License" in (tmp_path / "site/third-party.txt").read_text()
    assert "pdfjs-dist" in (tmp_path / "site/third-party.txt").read_text()
    on_demand = {path.name for path in (tmp_path / "site/on-demand").iterdir()}
    assert on_demand == {
        "networkx.zip",
        "numpy.zip",
        "pdf.min.mjs",
        "pdf.worker.min.mjs",
        "pydot.zip",
        "pyparsing.zip",
    }
    assert "<h1" in (tmp_path / "site/help/guide.html").read_text()

    (tmp_path / "index.html").write_text("mine")
    assert subprocess.run([installed, "build", "."], **alone).returncode == 2
    assert (tmp_path / "index.html").read_text() == "mine"

    command = [installed, "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, **alone) as server:
        try:
            address = server.stdout.readline().split()[3]
            assert address.startswith("http://127.0.0.1:")
            for path in (tmp_path / "site").rglob("*.*"):
                name = path.relative_to(tmp_path / "site").as_posix()
                assert urlopen(address + name).read() == path.read_bytes()
            with pytest.raises(HTTPError, match="404"):
                urlopen(address + "missing.txt")
        finally:
            server.terminate()
