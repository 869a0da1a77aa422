// Start a bare Pyodide from bytes that the page sends, since nothing can be fetched
// here, and serve one request from maze/homework/host.py.
const next = () => new Promise((resolve) => (onmessage = ({ data }) => resolve(data)));
const post = postMessage.bind(self);
const BASE = "https://sandbox.invalid/";

// Nor can a module be imported, so its text is run as the body of a function.
const AsyncFunction = (async () => {}).constructor;
const run = (bytes) => {
  const text = new TextDecoder().decode(bytes).replaceAll("import.meta", `({ url: "${BASE}" })`);
  const exported = /export ?default |export ?\{[^}]*?([\w$]+) as loadPyodide[^}]*\}/;
  return AsyncFunction(text.replace(exported, "return $1"))();
};

try {
  const runtime = await next();
  const request = next();
  self.fetch = async (url) => {
    const name = String(url).replace(BASE, "");
    if (!Object.hasOwn(runtime, name)) throw new TypeError("a solver has no network");
    return new Response(runtime[name], { headers: { "Content-Type": "application/wasm" } });
  };
  console.error = console.warn = () => {};
  const loadPyodide = await run(runtime["pyodide.mjs"]);
  const pyodide = await loadPyodide({
    indexURL: BASE,
    createPyodideModule: await run(runtime["pyodide.asm.mjs"]),
  });
  pyodide.unpackArchive(runtime["maze.zip"], "zip");
  pyodide.FS.writeFile("/lib/extras.zip", new Uint8Array(runtime["python_extras.zip"]));
  pyodide.pyimport("sys").path.append("/lib/extras.zip");
  // This one package is in both zips, and Python looks only where it first found it.
  pyodide.pyimport("encodings").__path__.append("/lib/extras.zip/encodings");
  const { serve } = pyodide.pyimport("maze.homework.host");
  post("ready");
  serve(await request, (message) => post(message));
} catch {
  // Reported below: the page knows whether the run had come to its end.
}
post(JSON.stringify({ end: "crash", text: "its Python stopped working." }));
