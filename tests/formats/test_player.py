"""The player that `show`, `save` and `maze convert` make. A browser plays it in e2e."""

import json
import re
from base64 import b64decode
from html import unescape
from xml.etree import ElementTree

import pytest

import maze
from maze import MazeError, show
from maze.cli.main import main
from maze.files.film import snapshot_of
from maze.formats.link import read_link
from maze.model.grid import MARK
from maze.render.palette import PAPER
from maze.render.svg import svg_of
from maze.render.vector import artist_for
from maze.search.catalog import SEARCHES
from tests.mazes import drawn
from tests.players import panels_of

ROOMS = maze.generate("wilson", 5, 4, seed=1, loops=0.3)
ROADS = maze.from_graph({"S": {"A": 1, "G": 9}, "A": {"G": 2}, "G": {}}, "S", ["G"])
KINDS = {
    "tiles": drawn("S..#/.#../...E"),
    "hex": maze.generate("prim", 4, 4, seed=1, shape="hex"),
    "round": maze.generate("prim", 3, 3, seed=1, shape="round"),
    "heart": maze.generate("prim", 9, 9, seed=1, mask="heart"),
    "graph": ROADS,
}


def steps_in(html):
    return json.loads(re.search('data-steps="(.*?)"', html)[1])


def still_of(html):
    return b64decode(re.search('base64,(.*?)"', html)[1]).decode()


def shown_at(html, frame):
    """Each element that the first figure shows in a frame, with its style."""
    changes = re.search('data-changes="(.*?)"', html)[1]
    styles, histories, _ = json.loads(unescape(changes))
    groups = ElementTree.fromstring(still_of(html)).findall("{*}g")
    for group, history in zip(groups, histories, strict=True):
        so_far = [styles[style] for since, style in history if since <= frame]
        if so_far and so_far[-1] != "display:none":
            yield from ((element, so_far[-1]) for element in group)


def assert_frames_match_the_page(case, name):
    html, [panel] = show(case, name)._repr_html_(), panels_of(case, name)
    artist, outlines = artist_for(case), artist_for(case).cell_outlines()
    assert steps_in(html) == list(range(panel.log.last_step + 1))

    def texts(frame):
        shown = shown_at(html, frame)
        return {(e.get("transform"), e.text) for e, _ in shown if e.text}

    for step in steps_in(html):
        panel.timeline.seek(step)
        wanted = snapshot_of(panel, "auto")
        fills = [(e.get("d"), style) for e, style in shown_at(html, step) if style]
        for cell, outline in outlines.items():
            plain = "wall" if case.is_wall(cell) else "floor"
            color = wanted.marks.get(wanted.board[cell] & MARK, plain)
            color = "current" if cell == wanted.current else color
            assert [s for d, s in fills if outline in d] == [f"fill:{PAPER[color]}"]
        drawing = ElementTree.fromstring(svg_of(artist.draw(wanted)))
        assert texts(step) == {(e.get("transform"), e.text) for e in drawing if e.text}


@pytest.mark.parametrize("name", SEARCHES)
def test_each_frame_of_every_search_shows_its_step(name):
    assert_frames_match_the_page(KINDS["tiles"] if name == "jps" else ROOMS, name)


@pytest.mark.parametrize("kind", KINDS)
def test_each_frame_of_every_kind_of_maze_shows_its_step(kind):
    assert_frames_match_the_page(KINDS[kind], "dijkstra")


@pytest.mark.parametrize("name", ["bfs", "backtracking", "astar", "iddfs"])
def test_a_maze_of_21_by_21_takes_under_200_kb(name):
    case = maze.generate("wilson", 21, 21, seed=1, loops=0.1)
    assert len(show(case, name)._repr_html_().encode()) < 200_000


def test_a_larger_maze_gets_fewer_frames():
    def frames(side):
        return steps_in(show(maze.generate("eller", side, side, 1))._repr_html_())

    assert (len(frames(50)), len(frames(110))) == (41, 13)


@pytest.mark.parametrize(
    "searches", [("bfs", "a*"), (["bfs", "astar"],), ("BFS, astar",)]
)
def test_searches_stand_side_by_side(searches):
    player = show(ROOMS, *searches)
    titles = re.findall("<b>(.*?)</b>", player._repr_html_())
    assert titles == ["Breadth-first (BFS)", "A*"]
    assert repr(player).count("A shortest path") == 2


def test_it_takes_the_options_of_solve_or_a_solution():
    options = {"diagonal": True, "corners": "cut", "end": (2, 2), "labels": "order"}
    solution = maze.solve(KINDS["tiles"], "astar", **options)
    player = show(KINDS["tiles"], algorithm="astar", **options)
    assert f"{solution.steps} steps" in repr(player)
    assert "order of visit" in player._repr_html_()
    assert show(solution)._repr_html_() == player._repr_html_()


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: show("S.E"), "show needs a Maze"),
        (lambda: show(ROOMS, "bsf"), "there is no algorithm 'bsf'"),
        (lambda: show(ROOMS, 7), "there is no algorithm 7"),
        (lambda: show(ROOMS, "bfs", oder="RDLU"), "there is no option 'oder'"),
        (lambda: show(ROOMS, ["bfs"] * 5), "at most 4"),
        (lambda: show(ROADS, "jps"), "grid"),
        (lambda: show(maze.Router(ROOMS).route()), "a Router has no steps"),
        (lambda: maze.link(ROOMS, len), "for a function, use show"),
        (lambda: maze.save(show(ROOMS), "run.png"), r"\.html or \.gif"),
    ],
)
def test_bad_arguments_are_named(call, words):
    with pytest.raises(MazeError, match=words):
        call()


def test_a_name_stays_text():
    name = '</script><img src=x>"é'
    html = show(maze.from_graph({name: ["G"]}, name, ["G"]), "bfs")._repr_html_()
    assert "<img src=x" not in html + still_of(html)
    assert "é" in "".join(ElementTree.fromstring(still_of(html)).itertext())


def test_a_solution_shows_its_visited_cells_and_labels():
    field = drawn("S..../...../....E")
    bfs, astar = (
        maze.solve(field, name, labels="order")._repr_mimebundle_()["image/svg+xml"]
        for name in ("bfs", "astar")
    )
    assert PAPER["visited"] in bfs
    assert ">14</text>" in bfs
    assert ">14</text>" not in astar


@pytest.mark.parametrize("suffix", ["gif", "html"])
@pytest.mark.parametrize("name", [None, "dfs"])
def test_the_library_saves_what_the_command_does(tmp_path, suffix, name):
    source, ours, its = (tmp_path / n for n in ("m.txt", f"a.{suffix}", f"b.{suffix}"))
    maze.save(KINDS["tiles"], source)
    named = ["--algorithm", name] if name else []
    assert main(["convert", str(source), str(its), "--diagonal", *named]) == 0
    maze.save(maze.solve(KINDS["tiles"], name, diagonal=True), ours)
    assert ours.read_bytes() == its.read_bytes()
    maze.save(show(KINDS["tiles"], name, diagonal=True), ours)
    assert ours.read_bytes() == its.read_bytes()


def test_the_command_saves_a_comparison_as_one_player(tmp_path, capsys):
    source, target = tmp_path / "m.txt", tmp_path / "run.html"
    source.write_text("S#E")
    assert main(["convert", str(source), str(target), "--algorithm", "bfs,dfs"]) == 1
    assert target.read_text("utf-8").count('class="outcome">No path') == 2
    assert "only its first" not in capsys.readouterr().err


def test_a_link_is_the_commands(tmp_path, capsys):
    maze.save(ROOMS, tmp_path / "m.txt")
    main(["link", str(tmp_path / "m.txt"), "--algorithm", "dfs", "--order", "RDLU"])
    assert capsys.readouterr().out.strip() == maze.link(ROOMS, "dfs", order="RDLU")
    link = maze.link(ROADS, "bfs", "ucs", base="https://example.org/mazes/")
    assert link.startswith("https://example.org/mazes/#v=1&")
    assert read_link(link).algorithms == ("bfs", "dijkstra")


def my_bfs(grid, start, goal):
    frontier, came_from = [start], {start: None}
    while frontier:
        row, column = cell = frontier.pop(0)
        if cell == goal:
            path = []
            while cell:
                path, cell = [cell, *path], came_from[cell]
            return path
        for r, c in (
            (row + 1, column),
            (row, column + 1),
            (row - 1, column),
            (row, column - 1),
        ):
            is_inside = 0 <= r < len(grid) and 0 <= c < len(grid[0])
            if is_inside and grid[r][c] != "#" and (r, c) not in came_from:
                came_from[r, c] = cell
                frontier.append((r, c))
    return None


def test_a_function_and_a_named_search_get_the_same_maze():
    player = show(ROOMS, my_bfs, "bfs")
    own, ours = repr(player).splitlines()
    steps = f"{2 * maze.solve(ROOMS).steps} steps"  # since the rooms became tiles
    assert own.startswith("Your my_bfs, with tiles for the thin walls: ")
    assert steps in own
    assert steps in ours
    assert "Frontier (frontier)" in player._repr_html_()


@pytest.mark.long
def test_a_right_function_that_fills_the_trace_is_still_right():
    field = maze.Maze.from_rows(["." * 80] * 80, start=(0, 0), end=(79, 79))
    player = show(field, my_bfs)
    assert repr(player).startswith("Your my_bfs: 158 steps")
    assert PAPER["visited"] in still_of(player._repr_html_())


def test_a_function_keeps_its_prints_and_its_wrong_step_is_marked(capsys):
    def leap(maze, start, end):
        print("from", start)
        return [start, *maze.neighbors(start)[:1], end]

    html = show(KINDS["hex"], leap)._repr_html_()
    assert capsys.readouterr().out == "from (0, 0)\n"
    assert "Wrong step" in html
    assert still_of(html).count(f'stroke="{PAPER["end"]}"') == 2
