// What must happen before Python can: the view, the theme, the progress bar, and saying
// why a load failed. launch.js starts Python, and everything else is in maze/web.
(() => {
  const root = document.documentElement;
  const $ = (id) => document.getElementById(id);
  const loading = () => !("ready" in root.dataset || "failed" in root.dataset);

  if (new URLSearchParams(location.search).has("embed")) root.dataset.view = "embed";

  if (location.hash) root.dataset.linked = ""; // then the example is not shown meanwhile

  root.dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  try {
    const theme = localStorage.getItem("mazescope:theme");
    if (theme) root.dataset.theme = theme;
  } catch {
    // Storage is blocked. The system's theme applies, and maze/web tells the visitor.
  }

  function fail(reason) {
    if (!loading()) return;
    root.dataset.failed = "";
    const show = () => {
      $("loading-title").textContent = "Mazescope could not start";
      $("loading-detail").textContent = reason;
      $("reload").onclick = () => location.reload();
    };
    if (document.readyState === "loading") addEventListener("DOMContentLoaded", show);
    else show();
  }

  function failDownload(url, why) {
    const name = String(url).split("/").pop();
    fail(`${name} did not download (${why}). Check your connection and try again.`);
  }

  addEventListener("error", (event) => {
    if (event.target.src) failDownload(event.target.src, "or a script that it needs");
    else if (event.message) fail(event.message);
  }, true);
  addEventListener("unhandledrejection", ({ reason }) => fail(reason?.message ?? reason));

  // Pyodide reports no progress, and waits for ever on a download that fails, so wrap
  // `fetch` to watch its downloads. maze/site/dependencies.py checks that it uses `fetch`.
  const TOTAL_BYTES = 11e6; // roughly, once unpacked
  const plainFetch = window.fetch;
  const begun = new Map(); // downloads that nobody has asked for yet, by address
  let received = 0;

  async function watch(response) {
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const reader = response.clone().body.getReader();
    while (true) {
      const { done, value } = await reader.read();
      if (done) return;
      received += value.length;
      const bar = $("loading-bar"); // the first bytes may come before the page's body
      if (bar) bar.value = Math.min(0.9, (0.9 * received) / TOTAL_BYTES);
    }
  }

  function download(url, options) {
    const response = plainFetch(url, options);
    if (loading()) response.then(watch).catch((error) => failDownload(url, error.message));
    return response;
  }

  window.fetch = (url, options) => {
    const address = new URL(url, location.href).href;
    const response = begun.get(address) ?? download(url, options);
    begun.delete(address);
    return response;
  };

  // PyScript would ask for these in many rounds, each after the last had arrived.
  addEventListener("launch", () => {
    const inPyodide = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
    for (const path of ["pyscript.toml", ...inPyodide.map((name) => `pyodide/${name}`), "maze.bin"]) {
      begun.set(new URL(path, location.href).href, download(path));
    }
    for (const name of ["pyodide.mjs", "pyodide.asm.mjs"]) import(`../pyodide/${name}`);
    // These may not run until the page is parsed. The build puts their paths in the list.
    for (const href of [/* PyScript's first scripts */]) {
      document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
    }
  });
})();
