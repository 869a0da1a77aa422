"""A link that opens on a student's failure."""

from maze.formats.link import MAX_LENGTH, Scene, write_fragment
from maze.homework.report import Grade


def replay_link(grade: Grade) -> str:
    """The part after the `#`; or "" if nothing failed, or if it would be too long."""
    if not grade.failure:
        return ""
    maze, code = grade.failure.attempt.maze, grade.submission.code
    link = write_fragment(Scene(maze, code=code, on_board=True))
    return link if len(link) <= MAX_LENGTH else ""
