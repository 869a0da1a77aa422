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
  const TOTAL_BYTES = 12e6; // roughly, once unpacked
  const plainFetch = window.fetch;
  let received = 0;

  async function watch(response) {
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const reader = response.clone().body.getReader();
    while (true) {
      const { done, value } = await reader.read();
      if (done) return;
      received += value.length;
      $("loading-bar").value = Math.min(0.9, (0.9 * received) / TOTAL_BYTES);
    }
  }

  window.fetch = (url, options) => {
    const response = plainFetch(url, options);
    if (loading()) response.then(watch).catch((error) => failDownload(url, error.message));
    return response;
  };
})();
