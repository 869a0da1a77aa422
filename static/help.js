// The help has the page's theme: the visitor's choice, or else the system's.
const root = document.documentElement;
root.dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
try {
  root.dataset.theme = localStorage.getItem("mazescope:theme") ?? root.dataset.theme;
} catch {
  // Storage is blocked, so the system's theme applies.
}
