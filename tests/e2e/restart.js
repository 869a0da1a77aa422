// Lets a test start the page again on the Python that is already running. See profile.py.
(() => {
  if (window !== top) return;

  // Removing the body does not end these, so note how each is ended.
  const endings = [];
  const { addEventListener } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (kind, listener, options) {
    const target = this ?? window;
    if (listener?.[Symbol.toStringTag] === "PyProxy") {
      endings.push(() => target.removeEventListener(kind, listener, options));
    }
    addEventListener.call(target, kind, listener, options);
  };
  for (const [name, end] of [["Worker", "terminate"], ["ResizeObserver", "disconnect"]]) {
    window[name] = class extends window[name] {
      constructor(...given) {
        super(...given);
        endings.push(() => this[end]());
      }
    };
  }

  // A test that replaces a function, such as `print`, leaves the page unfit for the next.
  const functions = () => [window, history, navigator]
    .flatMap((owner) => Object.values(Object.getOwnPropertyDescriptors(owner)))
    .map(({ value }) => value)
    .filter((value) => typeof value === "function");
  let original;
  new MutationObserver(() => (original ??= new Set(functions())))
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] });

  const done = (request) => new Promise((resolve, reject) => {
    request.onsuccess = resolve;
    request.onerror = request.onblocked = reject;
  });

  window.restarting = {
    // Runs Python that is to call `stopped`, and then says whether nothing is left.
    async stop(python) {
      if (!original || !functions().every((each) => original.has(each))) return false;
      const script = document.createElement("script");
      script.type = "py";
      script.setAttribute("config", "pyscript.toml");
      script.text = python;
      const isIdle = await new Promise((resolve) => {
        this.stopped = resolve;
        document.body.append(script);
      });
      for (const end of endings.splice(0)) end();
      document.body.replaceChildren();
      await new Promise(requestAnimationFrame); // the last one that the page asked for
      localStorage.clear();
      sessionStorage.clear();
      await done(indexedDB.deleteDatabase("mazescope"));
      await done(indexedDB.deleteDatabase("mazescope-grades"));
      return isIdle;
    },

    // PyScript sees the script in the new body, and runs it.
    start(address, html) {
      const root = document.documentElement;
      for (const name of Object.keys(root.dataset)) delete root.dataset[name];
      document.adoptedStyleSheets = [];
      history.replaceState(null, "", address);
      if (location.hash) root.dataset.linked = ""; // as static/boot.js does
      document.body.replaceWith(new DOMParser().parseFromString(html, "text/html").body);
    },
  };
})();
