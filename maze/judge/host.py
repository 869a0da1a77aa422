"""The solver's side of the conversation, in a sandbox or in a child process."""

import json
import os
import sys
from collections.abc import Callable

from maze.formats.link import Scene, read_link, write_fragment
from maze.grid import Maze
from maze.judge.exam import counterexample
from maze.judge.transcript import SECONDS, Message, Transcript
from maze.judge.trial import Trial
from maze.judge.verdict import judge
from maze.rules import Rules

_EXAM_SECONDS = 3  # for each of its small mazes


def serve(request: str, post: Callable[[str], object]) -> None:
    """Answer a request from `maze.judge.requests`."""

    def send(message: Message) -> None:
        post(json.dumps(message))

    asked = json.loads(request)
    if "link" in asked:
        scene = read_link(asked["link"])
        send(Trial(asked["code"], SECONDS, send).run(scene.maze, scene.rules))
        return

    def announce(maze: Maze) -> None:
        send({"trying": write_fragment(Scene(maze))})

    def test(maze: Maze) -> str:
        announce(maze)  # in case the solver never comes back from it
        ending = Trial(asked["code"], _EXAM_SECONDS, None).run(maze, Rules())
        (transcript := Transcript("")).take(json.dumps(ending))
        verdict = judge(transcript, maze, Rules())
        return "" if verdict.passes(asked["shortest"]) else verdict.kind

    if smallest := counterexample(test, asked["weights"]):
        announce(smallest)
    send({"end": "failed" if smallest else "passed"})


if __name__ == "__main__":
    sys.path += sys.argv[1:]  # the solver's folder, last, so that it hides nothing
    with os.fdopen(os.dup(1), "w", buffering=1) as channel:
        os.dup2(2, 1)  # so that nothing the solver does writes into the channel
        serve(sys.stdin.read(), lambda line: channel.write(line + "\n"))
