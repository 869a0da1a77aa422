"""Turn a Markdown table into rows with tabs between their cells."""

import re
from itertools import takewhile

from maze.formats.reading import LEAVE_OUT
from maze.formats.text.answers import Answers
from maze.formats.text.counting import counted, is_numbering
from maze.formats.text.lines import TextLine
from maze.model.grid import MAX_SIDE, check_size

_RULE = re.compile(r"\s*\|?(?: *:?-+:? *\|)++(?: *:?-+:?)?\s*")
_EMPHASIS = re.compile(r"(\*\*|`)(.+)\1|\\(.)")


def without_table_rules(lines: list[TextLine], answers: Answers) -> list[TextLine]:
    """The lines, with the bars and the rule of a table taken out."""
    top = next((index for index, line in enumerate(lines) if "|" in line.text), None)
    if top is None:
        return lines
    table = list(takewhile(lambda line: "|" in line.text, lines[top:]))
    if len(table) < 3 or not _RULE.fullmatch(table[1].text):
        return lines
    below = lines[top + len(table) :]
    around = [*lines[:top][-1:], table[0], *below[:1]]
    if any("--" in line.text or "__" in line.text for line in around):
        return lines  # the outer wall of a drawing of rooms
    check_size(max(1, table[1].text.count("|") - 1), len(table) - 2)
    header, _, *body = table
    rows = body if _is_only_a_header(header, body, answers) else [header, *body]
    return [*lines[:top], *map(_with_tabs, rows), *below]


def _is_only_a_header(header: TextLine, body: list[TextLine], answers: Answers) -> bool:
    """Whether the header, which Markdown requires, is not the maze's first row."""
    cells = _cells(header)
    if not any(cells):
        if all(all(_cells(line)) for line in body):
            return True
        doubt = f"line {header.number} may be an empty header or a row of floor"
        return not answers.keeps("top margin", doubt, LEAVE_OUT)
    if 0 not in counted(cells):
        return False
    if len(cells) > 2 or not any({"0", "1"} & set(_cells(line)) for line in body):
        return True
    return is_numbering(answers, f"line {header.number}", "column")


def _cells(line: TextLine) -> list[str]:
    inner = line.text.strip().removeprefix("|").removesuffix("|")
    return [cell.strip() for cell in inner.split("|", 2 * MAX_SIDE)]


def _with_tabs(line: TextLine) -> TextLine:
    cells = _cells(line)
    plain = {cell: _EMPHASIS.sub(r"\2\3", cell[:99]) or "." for cell in set(cells)}
    return TextLine(line.number, "\t".join(map(plain.__getitem__, cells)))
