// The help has the page's theme: the visitor's choice, or else the system's.
const root = document.documentElement;
root.dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
try {
  root.dataset.theme = localStorage.getItem("mazescope:theme") ?? root.dataset.theme;
} catch {
  // Storage is blocked, so the system's theme applies.
}

// The line that installs the site's wheel has its whole address, quoted if a shell needs that.
addEventListener("DOMContentLoaded", () => {
  const link = document.getElementById("wheel");
  if (link) link.textContent = /^[\w:/.~%-]+$/.test(link.href) ? link.href : `"${link.href}"`;
});
