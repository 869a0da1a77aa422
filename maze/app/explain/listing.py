"""A function's own source, split into pieces to colour."""

import inspect
import keyword
import re
import sys
from functools import cache, lru_cache, reduce
from textwrap import dedent

Piece = tuple[str, str]  # its kind, which may be "", and its text
Listing = dict[int, list[Piece]]  # by line number

_TOKEN = re.compile(
    r"""(?P<comment>\#.*)"""
    r"""|(?P<string>f?(?:"{3}(?s:.*?)"{3}|"[^"\n]*"|'[^'\n]*'))"""
    rf"""|(?P<keyword>\b(?:{"|".join(keyword.kwlist)})\b)"""
    r"""|(?P<number>\b\d[\d_.]*)|\w+|\s+|."""
)


@cache
def listing_of(module: str, function: str) -> Listing:
    """The source is read from the module that runs, so it cannot drift."""
    code = reduce(getattr, function.split("."), sys.modules[module])
    lines, first = inspect.getsourcelines(code)
    return highlight(dedent("".join(lines)), first)


@lru_cache(maxsize=1)
def highlight(source: str, first: int = 1) -> Listing:
    lines: list[list[Piece]] = [[]]
    for token in _TOKEN.finditer(source.rstrip()):
        head, *rest = token[0].split("\n")
        lines[-1].append((token.lastgroup or "", head))
        lines += [[(token.lastgroup or "", text)] for text in rest]
    return dict(enumerate(lines, first))
