"""Keeping how far a student has got in Practise, so that it outlasts a reload."""

import zlib
from contextlib import suppress
from dataclasses import asdict
from functools import lru_cache

from maze.app.boards.choosing import Boards
from maze.app.editing.history import Choices
from maze.app.session import Session
from maze.formats.link import Exercise, Scene, read_link, write_fragment
from maze.model.any_maze import AnyMaze


def keep_progress(session: Session, boards: Boards) -> None:
    """Note the moves of the search or the walk that is being done, if one is."""
    record, class_maze = None, session.practice.class_maze
    if boards.activity:
        record = {
            "task": _checksum(session.maze, session.choices),
            "exercise": asdict(session.practice.exercise),
            "moves": list(boards.activity.moves),
            "class maze": class_maze and _fragment(class_maze),
        }
    session.memory.keep("progress", record)


def resume(session: Session, boards: Boards) -> None:
    """Make the same moves again, if they were made on this maze and this search."""
    practice, record = session.practice, session.memory.recall("progress")
    with suppress(KeyError, TypeError, ValueError):  # there is none, or it is damaged
        if record["task"] != _checksum(session.maze, session.choices):
            return
        exercise = Exercise(**record["exercise"])
        if practice.is_set and exercise.kind != practice.exercise.kind:
            return
        if not practice.is_set:
            practice.exercise = exercise
        if fragment := record.get("class maze"):
            practice.class_maze = read_link(fragment).maze
        session.screen.tab = "practise"
        if boards.activity:
            boards.activity.repeat(record["moves"])


@lru_cache(maxsize=1)
def _checksum(maze: AnyMaze, choices: Choices) -> int:
    return zlib.crc32(write_fragment(choices.scene_of(maze)).encode())


@lru_cache(maxsize=1)
def _fragment(maze: AnyMaze) -> str:
    return write_fragment(Scene(maze))
