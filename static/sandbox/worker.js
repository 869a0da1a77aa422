// Start a bare Pyodide from bytes that the page sends, since nothing can be fetched
// here, and serve one request from maze/homework/sandboxed/host.py.
const nextMessage = () => new Promise((resolve) => (onmessage = ({ data }) => resolve(data)));
const post = postMessage.bind(self);
const BASE = "https://sandbox.invalid/";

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

let failure;
try {
  const runtime = await nextMessage();
  self.fetch = async (url) => {
    const name = String(url).replace(BASE, "");
    if (!Object.hasOwn(runtime, name)) throw new TypeError("a solver has no network");
    return new Response(runtime[name], { headers: { "Content-Type": "application/wasm" } });
  };
  console.error = () => {};
  console.warn = () => {};
  const loadPyodide = await runModule(runtime["pyodide.mjs"]);
  const pyodide = await loadPyodide({
    indexURL: BASE,
    stdout: noteCall,
    createPyodideModule: await runModule(runtime["pyodide.asm.mjs"]),
  });
  for (const bundle of ["python_extras.bin", "maze.bin", "maze_extras.bin"]) {
    pyodide.pyimport("bundles").add(pyodide.toPy(runtime[bundle]));
  }
  const { serve } = pyodide.pyimport("maze.homework.sandboxed.host");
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
  serve(request, (message) => post(message));
} catch (error) {
  failure = error;
}
post(JSON.stringify(endingFor(failure))); // ignored if the run had come to its end
