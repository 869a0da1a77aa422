"""Telling from its text whether a submission needs NumPy."""

import sys

import pytest

from maze.homework.calling.calling import NotUnderstood
from maze.homework.imports import imports
from maze.homework.submission import Submission
from tests.homework.course_solvers import UIUC
from tests.homework.test_courses import calling_for
from tests.homework.test_watching import run

BESIDE = {"grids.py": "import numpy as np", "tools/paths.py": "import grids"}


@pytest.mark.parametrize(
    "code",
    [
        "import numpy as np",
        "import sys, numpy",
        "def load():\r\n\tfrom numpy.random import rand\r\n",
        "try: import numpy\nexcept ImportError: pass",
        "from grids import make",
        "from tools import paths",
    ],
)
def test_each_way_to_import(code):
    assert imports(Submission(code, beside=BESIDE), "numpy")


@pytest.mark.parametrize(
    "code",
    ["# import numpy", "import heapq  # not numpy", "import numpydoc", "grids = 1"],
)
def test_a_mention_or_an_unused_file_is_no_import(code):
    assert not imports(Submission(code, beside=BESIDE), "numpy")


def test_a_python_without_numpy_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "numpy", None)
    code = "import numpy\n" + UIUC
    with pytest.raises(NotUnderstood, match="pip install numpy"), calling_for(code):
        pass
    _, transcript = run(code)
    assert "pip install numpy" in transcript.text
