"""All of a visitor's mazes and solvers in one file. docs/links.md defines it."""

import json

from maze.app.files.drafts import DraftStore
from maze.errors import MazeError
from maze.model.numbers import count

_KEY, _FORMAT = "mazescope backup", 1


def is_backup(text: str) -> bool:
    return f'"{_KEY}"' in text[:100]


def write_backup(mazes: DraftStore, solvers: DraftStore) -> str:
    backup = {_KEY: _FORMAT, "mazes": _records(mazes), "solvers": _records(solvers)}
    return json.dumps(backup, indent=1)


def restore(text: str, mazes: DraftStore, solvers: DraftStore) -> str:
    """Add what the shelves lack, and say how much that was. Nothing is replaced."""
    try:
        backup = json.loads(text)
        version = backup[_KEY]
        if version == _FORMAT:
            links = _read_records(backup["mazes"], mazes)
            codes = _read_records(backup["solvers"], solvers)
    except (KeyError, TypeError, ValueError, RecursionError, OverflowError):
        raise MazeError(
            "this backup is damaged or cut short, so nothing was restored"
        ) from None
    if version != _FORMAT:
        raise MazeError("this backup is from a newer Mazescope; restore it there")
    added = _add_missing(links, mazes), _add_missing(codes, solvers)
    if not any(added):
        return "everything in this backup is in My mazes already"
    return f"restored {count(added[0], 'maze')} and {count(added[1], 'solver')}"


def _records(shelf: DraftStore) -> list[dict[str, object]]:
    return [{"saved": d.saved, shelf.field: d.text} for d in shelf.newest_first()]


def _read_records(records: list[dict[str, str]], shelf: DraftStore) -> dict[str, float]:
    """Each text, with the time at which it was saved."""
    return {str(record[shelf.field]): float(record["saved"]) for record in records}


def _add_missing(texts: dict[str, float], shelf: DraftStore) -> int:
    present = {shelf.work_in(draft.text) for draft in shelf.newest_first()}
    missing = [text for text in texts if shelf.work_in(text) not in present]
    for text in missing:
        shelf.add(texts[text], text)
    return len(missing)
