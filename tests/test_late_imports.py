"""NumPy and the decoders are slow to import, and the page's main thread has none."""

import subprocess
import sys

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
