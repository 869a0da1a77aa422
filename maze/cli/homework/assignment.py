"""`maze assignment`: from a teacher's file to a link, a stub and Gradescope's zip."""

from argparse import Namespace
from io import BytesIO
from pathlib import Path
from stat import S_IFREG
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import maze
from maze.cli.output import check_target
from maze.files.disk import read_file, write_file
from maze.formats.link import write_link
from maze.homework.assignment_file import load_assignment
from maze.homework.handout import scene_for_students, write_stub
from maze.site.build import BUNDLED, site_files

# Gradescope's own Python is too old, and must not be replaced. So uv finds or fetches
# another one, for this grader alone. AUTOGRADER moves the folder, for a trial.
_SETUP = """\
#!/usr/bin/env bash
set -euo pipefail
cd "${AUTOGRADER:-/autograder}"
python3 -m pip install --quiet --target uv uv
uv/bin/uv venv --quiet --python '>=3.11' venv
uv/bin/uv pip install --quiet --python venv/bin/python 'deno>=2.9.9,<3'
"""
_RUN = """\
#!/usr/bin/env bash
cd "${AUTOGRADER:-/autograder}"
mkdir -p results
rm -f results/results.json
PYTHONPATH=source venv/bin/python -P -m maze check submission \\
  --assignment source/assignment.toml --gradescope results/results.json
test -f results/results.json
"""


def hand_out(arguments: Namespace) -> str:
    """Save the files that are asked for, and return the link for students."""
    check_target(arguments.stub, arguments.force)
    check_target(arguments.autograder, arguments.force)
    assignment = load_assignment(arguments.file)
    link = write_link(scene_for_students(assignment), arguments.base)
    if arguments.stub:
        write_file(arguments.stub, write_stub(assignment).encode())
    if arguments.autograder:
        write_file(arguments.autograder, _autograder_zip(read_file(arguments.file)))
    return link


def _autograder_zip(assignment: bytes) -> bytes:
    """Build Gradescope's zip, with its two scripts and the assignment's file.

    It also holds this very package, so that its verdicts agree with the teacher's.
    """
    package = Path(maze.__file__).parent
    files = {
        f"maze/{path.relative_to(package).as_posix()}": path.read_bytes()
        for path in sorted(package.rglob("*.py"))
    }
    files |= {
        f"maze/{BUNDLED.name}/{name}": data for name, data in site_files().items()
    }
    files["assignment.toml"] = assignment
    scripts = {"setup.sh": _SETUP, "run_autograder": _RUN}
    files |= {name: text.encode() for name, text in scripts.items()}
    zipped = BytesIO()
    with ZipFile(zipped, "w") as archive:
        for name, data in files.items():
            entry = ZipInfo(name)
            entry.create_system = 3  # Unix, or else the mode is not read
            entry.external_attr = (
                S_IFREG | (0o755 if name in scripts else 0o644)
            ) << 16
            archive.writestr(entry, data, ZIP_DEFLATED)
    return zipped.getvalue()
