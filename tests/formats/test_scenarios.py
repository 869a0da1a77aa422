import pytest

from maze import MazeError
from maze.files.scenarios import Scenario, read_scenarios


@pytest.mark.parametrize("gap", [" ", "\t"])
@pytest.mark.parametrize("folder", ["", "maps/old/", "C:\\my maps\\"])
def test_a_line_is_read_whatever_its_gaps_and_folders(gap, folder):
    line = gap.join(["7", folder + "a b.map", "5", "3", "0", "1", "4", "2", "4.41"])
    assert read_scenarios(f"version 1.0\r\n\r\n{line}\r\n") == [
        Scenario(3, "a b.map", (5, 3), (0, 1), (4, 2), 4.41)
    ]


@pytest.mark.parametrize(
    "rest", ["", "5 3 0 1 4 2", "5 3 0 x 4 2 4", "5 3 0 1 4 2 nan", "5 3 0 1 4 2 -1"]
)
def test_a_bad_line_is_named(rest):
    with pytest.raises(MazeError, match="line 2: "):
        read_scenarios(f"version 1\n0 a.map {rest}")


def test_a_file_needs_a_scenario():
    with pytest.raises(MazeError, match="no scenarios"):
        read_scenarios("version 1\n")


def test_a_length_matches_to_a_hundredth():
    [scenario] = read_scenarios("0 a.map 5 3 0 1 4 2 4.41")
    assert scenario.matches(4.419)
    assert not scenario.matches(4.421)
    assert not scenario.matches(None)
