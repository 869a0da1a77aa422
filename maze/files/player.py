"""Runs as a small player in HTML, for a notebook, a slide or a course page.

The HTML holds each run's last frame as an ordinary <img>, which stays even where
scripts and SVG are removed. The script opens that picture up, and shows the controls.
"""

import json
from base64 import b64encode
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from maze.files.film import camera_for, evenly_spaced, label_text, seconds_per_frame
from maze.files.writer import OutputFile
from maze.model.grid import MARK
from maze.model.words import listed
from maze.recording.replay import Panel
from maze.recording.runs import GeneratorRun, Run
from maze.render.animation import Animation, CellAnimator, Part, shown_from
from maze.render.drawing import Drawing
from maze.render.palette import PAPER, Palette, on_paper
from maze.render.png import encode_png
from maze.render.snapshot import MOST_LABELLED, MOST_LABELLED_AT_A_GLANCE
from maze.search.support.display import Swatch, colors_of

_EVERY_STEP_UP_TO = 1000  # steps
_FRAMES_OF_A_LONG_RUN, _FRAMES_OF_A_LARGE_MAZE = 40, 12


class TitledRun(NamedTuple):
    """A run, with a title to show in place of its own."""

    run: Run
    title: str = ""


class HtmlPlayer:
    """One search or several side by side, which a notebook shows with a slider."""

    def __init__(self, runs: Sequence[TitledRun], labels: str) -> None:
        """Record the runs. `labels` is one of `search_options.LABELS`."""
        self.runs, self.labels = runs, labels
        maze = runs[0].run.maze
        maze.check_fits_page()
        self._panels = [
            (title or replay.title, run.panel_for(replay))
            for run, title in runs
            for replay in run.replays()
        ]
        # Walls that change, or very many cells, need a whole picture for each frame.
        self._is_large = maze.cell_count > MOST_LABELLED
        self._needs_pictures = self._is_large or isinstance(runs[0].run, GeneratorRun)

    def __repr__(self) -> str:
        return "\n".join(
            f"{title}: {_outcome_of(panel)}" for title, panel in self._panels
        )

    def _repr_html_(self) -> str:
        """The player as a piece of HTML that needs no other file."""
        last = max(len(panel.frame_steps()) for _, panel in self._panels) - 1
        steps = evenly_spaced(range(last + 1), self._most_frames(last))
        return _PLAYER.format(
            steps=_as_json(steps),
            milliseconds=round(1000 * seconds_per_frame(len(steps))),
            width=520 * min(len(self._panels), 2),
            share=40 if len(self._panels) == 4 else 0,  # so that four go two by two
            figures="".join(self._figure(*each, steps) for each in self._panels),
            button=_BUTTON,
            script=_SCRIPT,
        )

    def page(self) -> OutputFile:
        """The player as an HTML file."""
        title = escape(listed([title for title, _ in self._panels]))
        return OutputFile(_PAGE.format(title=title, player=self._repr_html_()).encode())

    def _most_frames(self, steps: int) -> int:
        if self._is_large:
            return _FRAMES_OF_A_LARGE_MAZE
        if self._needs_pictures or steps > _EVERY_STEP_UP_TO:
            return _FRAMES_OF_A_LONG_RUN
        return steps

    def _figure(self, title: str, panel: Panel, steps: list[int]) -> str:
        """One run's title, picture, legend and result. A short run waits at its end."""
        own = panel.frame_steps()
        steps = [own[step] for step in steps if step < len(own) - 1] + [own[-1]]
        animate = _animate_pictures if self._needs_pictures else _animate_cells
        has_room = panel.maze.cell_count <= MOST_LABELLED_AT_A_GLANCE
        labels = self.labels if has_room else "none"
        svg, histories = animate(panel, steps, labels)
        styles = list(dict.fromkeys(style for each in histories for _, style in each))
        numbered = [[(at, styles.index(style)) for at, style in h] for h in histories]
        return _FIGURE.format(
            title=escape(title),
            picture=b64encode(svg.encode("ascii", "xmlcharrefreplace")).decode(),
            changes=_as_json([styles, numbered, len(steps) - 1]),
            legend=_legend(panel, labels),
            outcome=escape(_outcome_of(panel)),
        )


def write_player(run: Run, labels: str) -> OutputFile:
    """Record a run, and write it as a player in one HTML file."""
    return HtmlPlayer([TitledRun(run)], labels).page()


def _animate_cells(panel: Panel, steps: list[int], labels: str) -> Animation:
    """Animate a panel through these steps, by repainting the cells that change."""
    timeline, animator = panel.timeline, CellAnimator(panel.maze)
    palette = Palette.of_board(on_paper, colors_of(panel.display.legend))
    colors = ["#" + bytes(color).hex() for color in palette.colors]
    # If frames skip the rounds of a search, each would have all new labels.
    skips_rounds = len(panel.log.round_starts) > 1 and len(steps) < timeline.last_step
    stale = set(animator.outlines)
    for frame, step in enumerate(steps):
        before = timeline.time
        timeline.seek(step)
        current = None if timeline.ended else panel.current
        highlighted = set() if current is None else {current}
        stale.update(timeline.touched_since(before), highlighted)
        if timeline.ended:
            stale.update(animator.outlines)
        is_labelled = timeline.ended or not skips_rounds
        for cell in sorted(stale & animator.outlines.keys()):
            byte = timeline.board[cell]
            color = PAPER["current"] if cell == current else colors[byte]
            text = (
                label_text(panel, cell, labels) if is_labelled and byte & MARK else ""
            )
            animator.paint(frame, cell, color, text)
        stale = highlighted
    wrong_step = set(panel.answer.fault or ())  # its end may be off the map
    cells = list(animator.outlines)
    points = zip(cells, panel.maze.points(cells), strict=True)
    faults = [cell for cell, point in points if point in wrong_step]
    return animator.finish(len(steps) - 1, panel.answer.path, faults)


def _animate_pictures(panel: Panel, steps: list[int], labels: str) -> Animation:
    """Animate a panel through these steps, with a PNG for each that covers the last."""
    take_picture, parts = camera_for(panel, labels), []
    for frame, step in enumerate(steps):
        image = take_picture(step)
        png = b64encode(encode_png(image)).decode()
        size = f'width="{image.width}" height="{image.height}"'
        element = f'<image {size} href="data:image/png;base64,{png}"/>'
        parts.append(Part(element, shown_from(frame)))
    paper = Drawing((image.width, image.height), [], scales=(1, 1))
    return Animation.of(paper, parts)


def _legend(panel: Panel, labels: str) -> str:
    """A patch of each colour with its meaning, and what the labels count."""
    swatches = [Swatch("current", "Current"), *panel.display.legend.values()]
    if panel.answer.path:
        swatches.append(Swatch("path", "Path"))
    if panel.answer.fault:
        swatches.append(Swatch("end", "Wrong step"))
    entries = [
        _SWATCH.format(color=PAPER[color], title=escape(title))
        for color, title in dict.fromkeys(swatches)
    ]
    if meaning := panel.meaning_of_labels(labels):
        entries.append(f"Labels:&nbsp;{meaning}")
    return "&ensp; ".join(entries)


def _outcome_of(panel: Panel) -> str:
    outcome = panel.answer.outcome
    return f"{outcome.headline.rstrip('.')}. {outcome.detail}".strip()


def _as_json(value: object) -> str:
    """A value as short JSON, to stand in an attribute."""
    return escape(json.dumps(value, separators=(",", ":")))


# Styles are inline, since a notebook may remove a <style>. The two "ignore" classes
# keep MathJax from reading a "$" in a name as a formula.
_PLAYER = """\
<div class="mazescope tex2jax_ignore mathjax_ignore" data-steps="{steps}" \
data-delay="{milliseconds}" style="box-sizing:border-box;max-width:{width}px;\
padding:12px;border-radius:8px;background:#fff;color:#1b2230;\
font:14px/1.4 Helvetica,Arial,sans-serif">
<div style="display:grid;gap:16px;\
grid-template-columns:repeat(auto-fit,minmax(max(240px,{share}%),1fr))">{figures}</div>
<div hidden><div style="display:flex;align-items:center;gap:6px;margin-top:8px">
<button type="button" style="{button};width:5em;background:#6236d6;color:#fff">\
Play</button>
<button type="button" aria-label="Back" style="{button}">&lsaquo;</button>
<button type="button" aria-label="Forward" style="{button}">&rsaquo;</button>
<input type="range" aria-label="Step" style="flex:1;min-width:0;accent-color:#6236d6">
<span class="step" style="min-width:8em;font-variant-numeric:tabular-nums"></span>
</div></div></div>
<script>{script}</script>
"""
_BUTTON = (
    "width:2.2em;height:2.3em;padding:0;border:0;border-radius:6px;"
    "background:#ece7fb;color:#6236d6;font:inherit;cursor:pointer"
)
_FIGURE = """
<div data-changes="{changes}">
<b>{title}</b>
<img alt="{title}. {outcome}" src="data:image/svg+xml;base64,{picture}" \
style="display:block;width:100%;height:auto;max-height:var(--picture-height,500px);margin:0">
<div style="font-size:0.86em">{legend}</div>
<div class="outcome">{outcome}</div></div>
"""
_SWATCH = '<span style="color:{color};font-size:1.3em">■</span>&nbsp;{title}'
_SCRIPT = """
document.querySelectorAll(".mazescope[data-steps]").forEach(player => {
  const steps = JSON.parse(player.dataset.steps), last = steps.length - 1;
  delete player.dataset.steps;  // so that the next player's script skips this one
  const figures = [...player.querySelectorAll("[data-changes]")].map(figure => {
    const still = figure.querySelector("img");
    still.outerHTML = atob(still.src.split(",")[1]);
    const svg = figure.querySelector("svg");
    svg.style.cssText = still.style.cssText;
    svg.setAttribute("role", "img");
    svg.setAttribute("aria-label", still.alt);
    const parts = svg.querySelectorAll("g"), outcome = figure.querySelector(".outcome");
    const [styles, histories, end] = JSON.parse(figure.dataset.changes);
    return frame => {
      histories.forEach((history, number) => {
        const change = history.findLast(([from]) => from <= frame);
        parts[number].style.cssText = change ? styles[change[1]] : "display:none";
      });
      outcome.style.visibility = frame < end ? "hidden" : "";
    };
  });
  const [button, back, forward] = player.querySelectorAll("button");
  const slider = player.querySelector("input");
  const counter = player.querySelector(".step");
  let timer;
  function show(frame) {
    slider.value = frame;
    counter.textContent = `Step ${steps[frame]} of ${steps[last]}`;
    figures.forEach(showFigure => showFigure(frame));
    if (frame === last) pause();
  }
  function pause() {
    timer = clearInterval(timer);
    button.textContent = "Play";
  }
  function play() {
    button.textContent = "Pause";
    timer = setInterval(() => show(slider.valueAsNumber + 1), player.dataset.delay);
    if (slider.valueAsNumber === last) show(0);
  }
  button.onclick = () => timer ? pause() : play();
  function move(by) {  // from the last frame, forward is the first
    pause();
    show(Math.max(slider.valueAsNumber + by, 0) % (last + 1));
  }
  slider.oninput = () => move(0);
  back.onclick = () => move(-1);
  forward.onclick = () => move(1);
  slider.max = last;
  show(last);
  player.querySelector("[hidden]").hidden = false;
});
"""
_PAGE = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
body {{ margin: 0; --picture-height: max(240px, 100vh - 11em) }}
.mazescope {{
  max-width: none !important;
  font-size: clamp(14px, min(1.5vw, 2.5vh), 28px) !important;
  text-align: center;
}}
</style>
<body>
{player}<script>
addEventListener("keydown", event => {{  // a clicker, or the arrows
  const [, back, forward] = document.querySelectorAll("button");
  const keys = {{
    PageUp: back, ArrowLeft: back, PageDown: forward, ArrowRight: forward,
  }};
  if (!keys[event.key] || event.altKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key].click();
}});
</script>
</body>
</html>
"""
