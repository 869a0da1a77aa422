// The whole of the sandboxed frame: start a worker, and pass on a bounded amount of
// what it says. The frame's policy, which the worker inherits, allows no request.
addEventListener("message", async ({ data: { source, runtime }, ports: [page] }) => {
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(source)}`, { type: "module" });
  let allowance = 60e6; // characters, of which each message also costs a fixed 1,500
  const die = (why) => {
    worker.terminate();
    allowance = -Infinity;
    page.postMessage({ dead: why });
  };
  // The first frame makes the snapshot, and runs no solver. It then stays, and holds
  // Python's WebAssembly, so that the browser need not compile that for each later run.
  const passSnapshot = async ({ data }) => {
    worker.onmessage = null;
    self.held = await WebAssembly.compile(await runtime["pyodide.asm.wasm"].arrayBuffer());
    worker.terminate();
    page.postMessage(data);
  };
  const passMessage = ({ data }) => {
    if (allowance < 0) return;
    allowance -= typeof data === "string" ? data.length + 1500 : Infinity;
    if (allowance < 0) die("it sent too much");
    else page.postMessage(data);
  };
  worker.onmessage = runtime.snapshot ? passMessage : passSnapshot;
  worker.onerror = (event) => {
    event.preventDefault();
    die("its Python stopped working");
  };
  page.onmessage = ({ data }) => worker.postMessage(data);
  const buffers = {};
  for (const [name, blob] of Object.entries(runtime)) buffers[name] = await blob.arrayBuffer();
  worker.postMessage(buffers, Object.values(buffers));
}, { once: true });
