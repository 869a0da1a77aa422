"""A file is written whole or not at all."""

import os
import stat
import subprocess
import sys

import pytest

from maze import MazeError
from maze.files.disk import write_file

resource = pytest.importorskip("resource", reason="these files are POSIX's")


def convert(*arguments, **options):
    command = [sys.executable, "-B", "-m", "maze", "convert", *arguments, "--force"]
    return subprocess.run(command, capture_output=True, text=True, **options)


def test_a_write_that_runs_out_of_room_leaves_the_original(tmp_path):
    text = "S" + "." * 200 + "E\n"
    (path := tmp_path / "a.txt").write_text(text)
    result = convert(
        path, path, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9, 9))
    )
    assert (result.returncode, path.read_text()) == (2, text)
    assert "cannot write" in result.stderr
    assert list(tmp_path.iterdir()) == [path]


def test_a_symbolic_link_is_followed_and_permissions_are_kept(tmp_path):
    (target := tmp_path / "target").write_text("old")
    target.chmod(0o640)
    (link := tmp_path / "link").symlink_to("target")
    write_file(link, b"new")
    assert link.is_symlink()
    assert (target.read_text(), stat.S_IMODE(target.stat().st_mode)) == ("new", 0o640)


def test_a_new_file_has_the_usual_permissions(tmp_path):
    (tmp_path / "usual").touch()
    write_file(tmp_path / "new", b"")
    assert (tmp_path / "new").stat().st_mode == (tmp_path / "usual").stat().st_mode


def test_a_read_only_file_is_not_replaced(tmp_path):
    (path := tmp_path / "a").write_text("old")
    path.chmod(0o444)
    if os.access(path, os.W_OK):
        pytest.skip("this user may write to any file")
    with pytest.raises(MazeError, match="cannot write"):
        write_file(path, b"new")


def test_standard_output_can_be_named_as_a_file():
    assert convert("-", "/dev/stdout", "--form", "text", input="S.E").stdout == "S.E\n"
