import os
from pathlib import Path

import pytest
from hypothesis import settings

pytest.register_assert_rewrite(
    "tests.e2e.tab", "tests.e2e.truths", "tests.e2e.wanderer"
)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_itemcollected(item):
    if "corpus" in getattr(item, "fixturenames", ()):
        item.add_marker(pytest.mark.long)


@pytest.fixture(scope="session")
def corpus():
    """The folder of public maze files, which are not part of the project."""
    if not os.environ.get("MAZE_CORPUS"):
        pytest.skip("MAZE_CORPUS does not name a folder of public mazes")
    return Path(os.environ["MAZE_CORPUS"])
