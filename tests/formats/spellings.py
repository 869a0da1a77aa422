"""Ways to write a maze as text, and the habits that make a file untidy."""

import json

from maze.model.grid import SYMBOL_OF, WALL_BELOW, WALL_RIGHT


def cells(maze, symbols):
    """Rows of cells, with the symbols for wall, floor, the start and an end."""
    names = dict(zip("#.SE", symbols, strict=True))
    rows = [list(row.translate(SYMBOL_OF).decode()) for row in maze.rows()]
    for (x, y), mark in (dict.fromkeys(maze.ends, "E") | {maze.start: "S"}).items():
        rows[y][x] = mark
    return [[names.get(cell, cell) for cell in row] for row in rows]


def joined(rows, between, form="{}"):
    return "\n".join(form.format(between.join(row)) for row in rows)


def labelled(rows, first=0):
    header = ["", *(str(x + first) for x in range(len(rows[0])))]
    return [header, *([str(y + first), *row] for y, row in enumerate(rows))]


def padded(rows):
    return [[cell.rjust(2) for cell in row] for row in rows]


def markdown(rows):
    return joined([rows[0], ["---"] * len(rows[0]), *rows[1:]], " | ", "| {} |")


PACKED = {
    "packed": lambda rows: joined(rows, ""),
    "sized": lambda rows: f"{len(rows)} {len(rows[0])}\n" + joined(rows, ""),
    "long string": lambda rows: f'maze = """{joined(rows, "")}"""',
}
SPACED = {
    "spaced": lambda rows: joined(rows, " "),
    "printed frame": lambda rows: joined(padded(labelled(rows)), " "),
    "numbered rows": lambda rows: joined(labelled(rows, 1)[1:], " "),
}
SHEETS = {
    "commas": lambda rows: joined(rows, ","),
    "semicolons": lambda rows: joined(rows, "; "),
    "tabs": lambda rows: joined(rows, "\t"),
    "quoted": lambda rows: joined(rows, '","', '"{}"'),
    "last column empty": lambda rows: joined(rows, ",", "{},"),
    "saved frame": lambda rows: joined(labelled(rows), ","),
    "numbered columns": lambda rows: joined((r[1:] for r in labelled(rows)), ","),
    "markdown": markdown,
    "markdown frame": lambda rows: markdown(labelled(rows)),
}
ARRAYS = {
    "python": lambda rows: f"maze = {rows}",
    "json": lambda rows: json.dumps({"grid": rows}, indent=1),
    "strings": lambda rows: json.dumps(list(map("".join, rows))),
    "java": lambda rows: "char[][] m = {" + joined(rows, "','", "{{'{}'}},") + "};",
}
WIDE = {
    "two wide": lambda rows: joined(
        ([cell + (" " if cell in "SE" else cell) for cell in row] for row in rows), ""
    )
}


def _each_line(form):
    return lambda text: "\n".join(map(form.format, text.split("\n")))


HABITS = {
    "none": lambda text: text,
    "crlf": lambda text: text.replace("\n", "\r\n") + "\r\n",
    "bom": lambda text: "\ufeff" + text,
    "empty lines around": lambda text: f"\n\n{text}\n\n",
    "title": lambda text: f"My first maze\n{text}",
    "heading": lambda text: f"# Maze 1\n\n{text}\n\nGood luck!",
    "fence": lambda text: f"```text\n{text}\n```",
    "tildes": lambda text: f"~~~\n{text}\n~~~",
    "indent": _each_line("    {}"),
    "trailing spaces": _each_line("{} "),
    "one trailing space": lambda text: text.replace("\n", " \n", 1),
}


def wall_bits(maze, bits, between):
    """A number for each room, from the bits of its north, east, south and west."""

    def has(x, y, wall):
        far = (x + 1, y) if wall == WALL_RIGHT else (x, y + 1)
        inner = maze.contains((x, y)) and maze.contains(far)
        return not inner or maze.grid[maze.cell((x, y))] & wall

    def number(x, y):
        walls = [
            has(x, y - 1, WALL_BELOW),
            has(x, y, WALL_RIGHT),
            has(x, y, WALL_BELOW),
            has(x - 1, y, WALL_RIGHT),
        ]
        total = sum(bit for bit, wall in zip(bits, walls, strict=True) if wall)
        return str(total) if between else f"{total:X}"

    rows = [[number(x, y) for x in range(maze.width)] for y in range(maze.height)]
    return joined(rows, between)
