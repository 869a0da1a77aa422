// PathFinding.js: its A* and its jump point search, eight-way, cutting no corners.
import PF from "pathfinding";

const options = {
  diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
  heuristic: PF.Heuristic.octile,
};
const finders = {
  "A*": new PF.AStarFinder(options),
  JPS: new PF.JumpPointFinder(options), // it returns every cell of the path too
};

// Each finder's seconds and paths. A search spoils its grid, so each gets a new one.
export function timeFinders(rows, queries) {
  const grid = new PF.Grid(rows.map((row) => row.map((cost) => (cost ? 0 : 1))));
  return Object.entries(finders).map(([name, finder]) => {
    finder.findPath(...queries.at(-1).flat(), grid.clone()); // warms the compiler up
    let seconds = 0;
    const paths = queries.map(([start, end]) => {
      const fresh = grid.clone();
      const began = performance.now();
      const path = finder.findPath(...start, ...end, fresh);
      seconds += (performance.now() - began) / 1000;
      return path;
    });
    return { name, seconds, paths };
  });
}
