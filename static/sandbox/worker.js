// Start a bare Pyodide from bytes that the page sends, since nothing can be fetched
// here, and serve one request from maze/homework/host.py.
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

try {
  const runtime = await nextMessage();
  const request = nextMessage();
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
    createPyodideModule: await runModule(runtime["pyodide.asm.mjs"]),
  });
  pyodide.unpackArchive(runtime["maze.zip"], "zip");
  pyodide.FS.writeFile("/lib/extras.zip", new Uint8Array(runtime["python_extras.zip"]));
  pyodide.pyimport("sys").path.append("/lib/extras.zip");
  // `encodings` is split over both zips, but Python looks for a package in only one place.
  pyodide.pyimport("encodings").__path__.append("/lib/extras.zip/encodings");
  const { serve } = pyodide.pyimport("maze.homework.host");
  post("ready");
  serve(await request, (message) => post(message));
} catch {
  // Reported below: the page knows whether the run had come to its end.
}
post(JSON.stringify({ end: "crash", text: "its Python stopped working." }));
