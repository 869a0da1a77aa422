// Run a Python script in the Pyodide that the site ships, with one folder mounted
// as /data.   node tools/pyodide.mjs SCRIPT FOLDER
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, folder] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.FS.mkdir("/data");
pyodide.mountNodeFS("/data", folder);
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message); // Python's traceback, without Node's
  process.exitCode = 1;
}
