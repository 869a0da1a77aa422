"""A class's grades, while they are still coming in."""

import csv

from maze.app.gradebook import Gradebook

from maze.homework.grading.hand_ins import hand_ins_in
from maze.homework.report import Grade, Status
from maze.homework.tables import as_csv


def test_a_table_saved_early_has_a_row_for_every_student():
    code = b"def solve(maze):\n    return []\n"
    hand_ins = hand_ins_in({"a.py": code, "b.py": code})
    book = Gradebook([hand_in.scripts[0] for hand_in in hand_ins])
    book.grade_of["b.py"] = Grade(book.submissions[1], Status.PASSED, "Passed.")
    rows = csv.DictReader(as_csv(book.grades, "").splitlines())
    statuses = {row["name"]: row["status"] for row in rows}
    assert statuses == {"a.py": "not graded yet", "b.py": "passed"}
    assert book.total == "1 of 2 files graded: 1 passed"
