// The sandbox's Python, on the page (frame.js) and in the command (deno.js). It starts
// from the bytes in its first message, since nothing can be fetched here.
//
// The first worker imports our code, makes the test's mazes, runs nobody else's code,
// and sends back a snapshot of its memory. Each later one starts from a copy of that,
// which is several times as quick, and serves one request from
// maze/homework/sandboxed/host.py.
const nextMessage = () => new Promise((resolve) => (onmessage = ({ data }) => resolve(data)));
const post = postMessage.bind(self);
const closeWorker = close.bind(self);
const BASE = "https://sandbox.invalid/";
const HOST = "maze.homework.sandboxed.host";

// Past this, Python raises MemoryError. deno.js has the limit for a whole process.
const MOST_HEAP = 320e6; // bytes
const PAGE = 65536;
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * PAGE > MOST_HEAP) throw new RangeError("out of memory");
  return grow.call(this, pages);
};

// The frame's policy forbids importing a module, so its text is run as the body of a
// function that returns the export. maze/site/dependencies.py checks that Pyodide's
// modules have the form that this needs.
const AsyncFunction = (async () => {}).constructor;
const runModule = (bytes) => {
  const text = new TextDecoder().decode(bytes).replaceAll("import.meta", `({ url: "${BASE}" })`);
  const exported = /export ?default |export ?\{[^}]*?([\w$]+) as loadPyodide[^}]*\}/;
  return AsyncFunction(text.replace(exported, "return $1"))();
};

// A stack overflow kills Python, so only JavaScript is left to report it. Pyodide's
// last act is to print the calls, the latest first.
const lastCalls = [];
let script = "";
const noteCall = (text) => {
  const [, file, line] = /^ *File "(.*)", line (\d+)/.exec(text) ?? [];
  if (file?.endsWith(`/${script}`)) lastCalls.push(Number(line));
};
const endingFor = (error) => {
  if (!/call stack size|too much recursion/i.test(error?.message)) {
    return { end: "crash", text: "its Python stopped working." };
  }
  const text =
    "a stack overflow. In a browser, recursion through a built-in such as any() or " +
    "functools.cache can go only a few hundred calls deep; call the function directly, in a loop.";
  const recursing = lastCalls.find((line, index) => lastCalls.includes(line, index + 1));
  return { end: "crash", text, line: recursing ?? lastCalls[0] ?? 0 };
};

const startPython = async (runtime, options) => {
  self.fetch = async (url) => {
    const name = String(url).replace(BASE, "");
    if (!Object.hasOwn(runtime, name)) throw new TypeError("a solver has no network");
    return new Response(runtime[name], { headers: { "Content-Type": "application/wasm" } });
  };
  console.error = () => {};
  console.warn = () => {};
  const loadPyodide = await runModule(runtime["pyodide.mjs"]);
  const createModule = await runModule(runtime["pyodide.asm.mjs"]);
  return loadPyodide({
    indexURL: BASE,
    stdout: noteCall,
    env: { PYTHONHASHSEED: "0" }, // so that a set has the same order in every run
    // Pyodide copies a snapshot into its first heap, which is too small for ours.
    createPyodideModule: async (settings) => {
      const module = await createModule(settings);
      if (runtime.snapshot) module.growMemory(runtime.snapshot.byteLength);
      return module;
    },
    ...options,
  });
};

const makeSnapshot = async (runtime) => {
  const pyodide = await startPython(runtime, { _makeSnapshot: true });
  for (const bundle of ["python_extras.bin", "maze.bin", "maze_extras.bin"]) {
    pyodide.pyimport("bundles").add(pyodide.toPy(runtime[bundle]));
  }
  pyodide.pyimport(HOST).prepare(new TextDecoder().decode(runtime.assignment));
  const { buffer } = pyodide.makeMemorySnapshot();
  post(buffer, [buffer]);
};

const serveOneRequest = async (runtime) => {
  const pyodide = await startPython(runtime, { _loadSnapshot: runtime.snapshot });
  const { serve } = pyodide.pyimport(HOST);
  post("ready");
  let request = await nextMessage();
  while (request.archive) {
    // Packages come first, and are imported now so that they take none of the solver's time.
    const folder = `/lib/packages/${request.name}`;
    pyodide.unpackArchive(request.archive, "zip", { extractDir: folder });
    pyodide.pyimport("sys").path.append(folder);
    pyodide.pyimport(request.name);
    post("ready");
    request = await nextMessage();
  }
  script = JSON.parse(request).submission.name;
  let failure;
  try {
    serve(request, (message) => post(message));
  } catch (error) {
    failure = error;
  }
  try {
    post(JSON.stringify(endingFor(failure))); // ignored if the run had come to its end
  } finally {
    closeWorker(); // so nothing that a solver left waiting, such as an `import()`, happens
  }
};

try {
  const runtime = await nextMessage();
  await (runtime.snapshot ? serveOneRequest : makeSnapshot)(runtime);
} catch (error) {
  post(`Python did not start: ${error?.message}`);
}
