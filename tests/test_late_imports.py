"""NumPy and the decoders are slow to import, and the page's main thread has none."""

import re
import subprocess
import sys
from modulefinder import ModuleFinder
from pathlib import Path

ROOT = Path(__file__).parents[1]
USE = """
import pkgutil, sys
import maze, maze.app, maze.cli.main, maze.picture.pixels
for module in pkgutil.walk_packages(maze.app.__path__, "maze.app."):
    __import__(module.name)
assert maze.solve(maze.parse("S..E")).steps == 3
print(sorted({"networkx", "numpy", "PIL", "pydot", "pypdfium2"} & set(sys.modules)))
"""


def test_only_a_picture_brings_in_other_packages():
    done = subprocess.run([sys.executable, "-c", USE], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("[]\n", "")


def listed_in_pack(name):
    packing = (ROOT / "tools/pack.py").read_text()
    return set(re.search(f'{name} = """(.*?)"""', packing, re.DOTALL)[1].split())


def test_the_page_imports_nothing_that_is_left_out_of_its_first_download():
    left_out = listed_in_pack("LIBRARY_EXTRAS") | listed_in_pack("PACKAGE_EXTRAS")
    # Only the worker imports these, once it has their libraries and the extras.
    in_the_worker = ["maze.picture.reader", "maze.picture.npy"]
    in_the_worker += ["maze.formats.text.graphs.standard"]
    finder = ModuleFinder(path=[str(ROOT)], excludes=in_the_worker)
    finder.import_hook("maze.web.page")
    imported = {*finder.modules, *finder.badmodules} - set(in_the_worker)
    assert {"maze.homework.transcript", "asyncio"} <= imported
    assert imported & left_out == set()
