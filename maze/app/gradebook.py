"""A class's work, and the grades that it has got so far."""

from collections import Counter
from dataclasses import dataclass, field

from maze.homework.report import Grade, Status
from maze.homework.submission import Submission
from maze.model.numbers import count


@dataclass(eq=False)
class Gradebook:
    submissions: list[Submission]
    grade_of: dict[str, Grade] = field(default_factory=dict)  # by the file's name

    @property
    def grades(self) -> list[Grade]:
        """One for every file, so that nobody is missing from a table saved early."""
        return [
            self.grade_of.get(each.name) or Grade(each, Status.NOT_GRADED, "")
            for each in self.submissions
        ]

    @property
    def total(self) -> str:
        """Such as "3 of 30 files graded: 2 passed, 1 failed"."""
        files = count(len(self.submissions), "file")
        statuses = Counter(grade.status for grade in self.grade_of.values())
        tally = ", ".join(f"{number} {status}" for status, number in statuses.items())
        graded = f"{len(self.grade_of)} of {files} graded"
        return f"{graded}: {tally}" if tally else graded
