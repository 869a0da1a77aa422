"""Take a maze out of the quotes that it has in source code."""

import re

from maze.formats.text.lines import TextLine, filled

_LONG_STRING = re.compile(r"""(\"\"\"|'''|`(?<!``)(?!`))(.*?)\1""", re.DOTALL)
_QUOTED_ROW = re.compile(r"""\s*(["'])([^"']*)\1[\s,;+]*""")
_MAX_QUOTES = 1000


def inside_long_strings(lines: list[TextLine]) -> list[TextLine]:
    """The contents of the multi-line strings; all the lines if there are none."""
    quotes = ('"""', "'''", "`")
    count = sum(line.text.count(quote) for line in lines for quote in quotes)
    if not 2 <= count <= _MAX_QUOTES:
        return lines
    text = "\n".join(line.text for line in lines)
    inside: list[TextLine] = []
    for string in _LONG_STRING.finditer(text):
        if "\n" not in string[2]:
            continue
        above = text.count("\n", 0, string.start())
        column = string.start(2) - text.rfind("\n", 0, string.start()) - 1
        first, *others = string[2].split("\n")
        if first == "\\":  # Python's way to begin on the next line
            first = ""
        rows = [_lined_up(first, others, column), *others]
        inside += [TextLine(number, row) for number, row in enumerate(rows, above + 1)]
        inside.append(TextLine(inside[-1].number, ""))  # parts it from the next string
    # A docstring or a comment may stand beside a maze that has no quotes.
    sample = "".join(line.bare for line in inside[:100])[:10_000]
    is_words = 3 * sum(map(str.isalpha, sample)) >= 2 * len(sample)
    return lines if not sample or (is_words and len(set(sample)) > 8) else inside


def _lined_up(first: str, others: list[str], column: int) -> str:
    """Indent the row that follows the opening quotes, to line up with the others."""
    rows = [row for row in others if row.strip()]
    if not (first and rows):
        return first
    indent = min(len(row) - len(row.lstrip(" ")) for row in rows)
    if indent >= column:
        return " " * column + first
    excess = min(map(len, rows)) - len(first)
    is_even = len(set(map(len, rows))) == 1
    return " " * excess + first if is_even and excess <= indent else first


def without_quotes(lines: list[TextLine]) -> list[TextLine]:
    """What the quotes hold, if each line is one string."""
    rows = []
    for line in filled(lines):
        string = _QUOTED_ROW.fullmatch(line.text)
        if not string:
            return lines
        rows.append(TextLine(line.number, string[2], exact=True))
    return rows if filled(rows) else lines
