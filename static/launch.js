// Start PyScript or, in a browser that is too old for it, say so and download nothing.
// This file keeps to old JavaScript, so that any browser can read it.
(function () {
  function isOlderThan(version, name) {
    var found = new RegExp(name + "/(\\d+)").exec(navigator.userAgent);
    return found !== null && Number(found[1]) < version;
  }

  // Browsers on an iPad do not all tell which Safari they are. Pyodide's own code has
  // static blocks, which came with Safari 16.4.
  function hasStaticBlocks() {
    try {
      new Function("class Probe { static {} }");
      return true;
    } catch (error) {
      return false;
    }
  }

  function refuse(reason) {
    document.documentElement.setAttribute("data-failed", "");
    document.getElementById("loading-title").textContent = "Mazescope could not start";
    document.getElementById("loading-detail").textContent =
      reason + " Mazescope needs Safari 16.4, Chrome 112, Firefox 114 or newer.";
    document.getElementById("reload").hidden = true;
    // The message alone, since an old browser may lay out the rest on top of it.
    var message = document.getElementById("loading");
    document.body.textContent = "";
    document.body.appendChild(message);
  }

  function startPyScript() {
    var script = document.createElement("script");
    script.type = "module";
    script.src = "pyscript/core.js";
    document.head.appendChild(script);
  }

  var problem;
  // Pyodide itself runs in Firefox 112, but module workers came with 114.
  if (!hasStaticBlocks() || isOlderThan(112, "Chrome") || isOlderThan(114, "Firefox")) {
    problem = "This browser is too old.";
  } else if (typeof WebAssembly !== "object") {
    problem = "Python runs on WebAssembly, which is turned off in this browser.";
  } else {
    window.dispatchEvent(new Event("launch")); // for boot.js, which begins the downloads
  }
  document.addEventListener("DOMContentLoaded", function () {
    if (problem) refuse(problem);
    else startPyScript();
  });
})();
