"""Read a named graph as people write one: in Python or JSON, or line by line."""

import re
from itertools import islice

from maze.errors import MazeError
from maze.formats.reading import Hints, Reading
from maze.formats.text.answers import Answers
from maze.formats.text.graphs.code import draft_from_code, has_only_costed_neighbors
from maze.formats.text.graphs.draft import Draft
from maze.formats.text.graphs.edge_lines import draft_from_lines
from maze.formats.text.graphs.shorthand import is_written_as_sets
from maze.formats.text.lines import plain
from maze.model.graphs.limits import MOST_EDGES, MOST_NODES

LONGEST_TEXT = 2_000_000  # characters
_SAMPLE = 5_000  # characters, which show whether a longer text is a graph
# The page reads ten words for each edge that it takes, and each cost may be another.
_MOST_WORDS, _MOST_DIFFERENT_WORDS = 10 * MOST_EDGES, MOST_EDGES + 10 * MOST_NODES
_WORD = re.compile(r"\w[\w.]*+")
_NAMED_IN_CODE = re.compile(r"""\b(?:edges|links)["']? *[=:] *\[|\bV *= *\{""")
_ENTRY_IN_CODE = re.compile(r"""\w["']?: *[\[{(]|[Ee]dge\(""")  # a node, or an edge
_MANY_ENTRIES = 20


def read_graph(text: str, hints: Hints | None = None) -> Reading:
    """Read text that is meant to be a graph, however little it looks like one."""
    reading = find_graph(plain(text), hints or Hints(), is_meant=True)
    if reading is None:
        raise MazeError(
            "there is no graph here; write a line for each edge, such as S A 10"
        )
    return reading


def find_graph(text: str, hints: Hints, is_meant: bool = False) -> Reading | None:
    """None if the text does not look like a graph. A faulty graph is an error."""
    if refusal := _too_large(text, hints.for_page):
        if is_meant or _begins_as_a_graph(text[:_SAMPLE], hints):
            raise MazeError(refusal)
        return None
    draft = _draft(text, hints, is_meant)
    return draft.finish() if draft else None


def _begins_as_a_graph(sample: str, hints: Hints) -> bool:
    lines = sample.rpartition("\n")[0]
    return bool(
        _NAMED_IN_CODE.search(sample)
        or len(_ENTRY_IN_CODE.findall(sample)) >= _MANY_ENTRIES
        or draft_from_lines(lines, hints.directed, is_meant=False)
    )


def _too_large(text: str, for_page: bool) -> str:
    """Why a text is too large to read as a graph; empty if it is not.

    Counting words is far quicker than reading, and does not depend on the form.
    """
    if len(text) > LONGEST_TEXT:
        return (
            f"a graph's text can have {LONGEST_TEXT:,} characters; "
            "give a larger one to the library's from_graph"
        )
    if not for_page:
        return ""
    words = [word[0] for word in islice(_WORD.finditer(text), _MOST_WORDS + 1)]
    if len(words) > _MOST_WORDS or len(set(words)) > _MOST_DIFFERENT_WORDS:
        return (
            f"the graph's text is too long for the page, which takes {MOST_NODES:,} "
            f"nodes and {MOST_EDGES:,} edges; search it with the library or the command"
        )
    return ""


def unmistakable_graph(text: str, hints: Hints) -> Reading | None:
    """The graph, if all that looks like a grid in the text is a part of that graph."""
    try:
        draft = _draft(text, hints, is_meant=False)
    except MazeError:
        if has_only_costed_neighbors(text) or is_written_as_sets(text):
            raise
        return None
    return draft.finish() if draft and draft.is_unmistakable else None


def _draft(text: str, hints: Hints, is_meant: bool) -> Draft | None:
    if is_written_as_sets(text):
        return draft_from_lines(text, hints.directed, is_meant=True)
    draft = draft_from_code(text, Answers(hints), is_meant)
    return draft or draft_from_lines(text, hints.directed, is_meant)
