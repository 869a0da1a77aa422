import sys

import pytest

from maze.cli.main import main

MAP = """\
type octile
height 3
width 5
map
...@.
.@.@.
...@.
"""
AROUND = "0 maps/stale/yard.map 5 3 0 0 2 2 4"


@pytest.fixture
def check(tmp_path, capsys):
    def check(*lines, options=()):
        (tmp_path / "yard.map").write_text(MAP)
        (tmp_path / "yard.scen").write_text("\n".join(["version 1", *lines]))
        code = main(["scenarios", str(tmp_path / "yard.scen"), *options])
        return code, *capsys.readouterr()

    return check


def test_the_map_is_found_despite_a_stale_path(check):
    code, out, err = check(AROUND, AROUND)
    assert (code, err) == (0, "")
    assert out.startswith("2 of 2 scenarios matched")


def test_another_map_can_be_named(check, tmp_path):
    options = ["--map", str(tmp_path / "yard.map")]
    assert check("0 gone.map 5 3 0 0 2 2 4", options=options)[0] == 0


def test_mismatches_are_listed(check):
    code, out, _ = check(AROUND, "0 yard.map 5 3 0 0 2 2 3", "0 yard.map 5 3 0 0 4 0 4")
    assert code == 1
    assert "line 3: (0, 0) to (2, 2) is listed as 3.00, but the shortest is 4.00" in out
    assert "line 4: (0, 0) to (4, 0) is listed as 4.00, but there is no path" in out
    assert "1 of 3 scenarios" in out


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("nonsense", "not a scenario"),
        ("0 gone.map 5 3 0 0 2 2 4", "--map"),
        ("0 yard.map 3 5 0 0 2 2 4", "3×5"),
        ("0 yard.map 5 3 1 1 2 2 4", "is a wall"),
        ("0 yard.map 5 3 0 0 9 2 4", "outside"),
    ],
)
def test_bad_input_names_its_line(check, line, complaint):
    code, out, err = check(AROUND, line)
    assert (code, out) == (2, "")
    assert err.startswith("maze: line 3: ") and complaint in err


def test_a_terminal_shows_progress_and_is_left_clean(check, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, _, err = check(AROUND, AROUND)
    assert "50%" in err and err.endswith(" \r")
