// The command's counterpart of frame.js: run worker.js under Deno, which allows it
// nothing. maze/cli/homework/sandbox.py starts this in a folder with the runtime.
//
// With no arguments, it writes a snapshot to standard output, with the mazes for
// assignment.json made. Otherwise the first names a snapshot, and the rest are packages
// to import. It then reads a request from standard input, and writes "ready" and each of
// the worker's messages as a line.
const [snapshot, ...packages] = Deno.args;
const RUNTIME = [
  ...["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"],
  ...["python_stdlib.zip", "python_extras.bin", "maze.bin", "maze_extras.bin"],
];
// Bytes in this process, with the solver's files and all else that is outside Python's
// heap. maze/cli/homework/sandbox.py counts on this figure.
const MOST_MEMORY = 600e6;

// The worker runs this first. Without Deno's own names, Pyodide takes it for a browser's
// worker, and a solver is offered no storage and no way to start another.
const likeABrowser = () => {
  const names = ["Deno", "process", "Worker", "caches", "localStorage", "sessionStorage"];
  for (const name of names) delete self[name];
  for (const method of Object.keys(console)) console[method] = () => {};
};

const read = (name) => Deno.readFileSync(name).buffer;
const runtime = Object.fromEntries(RUNTIME.map((name) => [name, read(name)]));
if (snapshot) runtime.snapshot = read(snapshot);
else runtime.assignment = read("assignment.json");
const archives = packages.map((name) => ({ name, archive: read(`${name}.zip`) }));
const source = `(${likeABrowser})();${Deno.readTextFileSync("worker.js")}`;
Deno.permissions.revokeSync({ name: "read" }); // the only right that this process had

const output = Deno.stdout.writable.getWriter();
const say = (line) => output.write(new TextEncoder().encode(`${line}\n`));
const worker = new Worker(`data:text/javascript,${encodeURIComponent(source)}`, { type: "module" });
const die = async (why) => {
  worker.terminate();
  await say(JSON.stringify({ end: "crash", text: `${why}.` }));
  Deno.exit(1);
};
setInterval(() => {
  if (Deno.memoryUsage().rss > MOST_MEMORY) die("it used too much memory");
}, 10);

const ask = (message, transfer = []) =>
  new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.postMessage(message, transfer);
  });
const refuse = (answer) => {
  console.error(answer);
  Deno.exit(1);
};

// The command never closes standard input, so its end means that the command has died.
const readRequest = () =>
  new Promise(async (resolve) => {
    let request = "";
    for await (const text of Deno.stdin.readable.pipeThrough(new TextDecoderStream())) {
      request += text;
      if (text.endsWith("\n")) resolve(request);
    }
    Deno.exit(1);
  });

let answer = await ask(runtime, Object.values(runtime));
if (!snapshot) {
  if (typeof answer === "string") refuse(answer);
  await output.write(new Uint8Array(answer));
  Deno.exit(0);
}
while (answer === "ready" && archives.length) answer = await ask(archives.shift());
if (answer !== "ready") refuse(answer);
const request = await readRequest();
say("ready");
worker.onmessage = ({ data }) => (typeof data === "string" ? say(data) : die("it sent too much"));
worker.postMessage(request);
