"""Tables of text for a spreadsheet."""

import csv
from collections.abc import Iterable
from io import StringIO


def write_csv(rows: Iterable[Iterable[str]]) -> str:
    """The rows as CSV, in which no cell is a formula."""
    text = StringIO()
    csv.writer(text).writerows(map(_kept_as_text, row) for row in rows)
    return text.getvalue()


def _kept_as_text(text: str) -> str:
    """A spreadsheet runs a cell such as `=A1` as a formula, unless `'` comes first."""
    is_formula = text.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{text}" if is_formula or text.startswith(("\t", "\r")) else text
