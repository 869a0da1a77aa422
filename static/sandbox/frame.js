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
  worker.onmessage = ({ data }) => {
    if (allowance < 0) return;
    if (!runtime.snapshot) return page.postMessage(data); // it makes one, and runs no solver
    allowance -= typeof data === "string" ? data.length + 1500 : Infinity;
    if (allowance < 0) die("it sent too much");
    else page.postMessage(data);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    die("its Python stopped working");
  };
  page.onmessage = ({ data }) => worker.postMessage(data);
  const buffers = {};
  for (const [name, blob] of Object.entries(runtime)) buffers[name] = await blob.arrayBuffer();
  worker.postMessage(buffers, Object.values(buffers));
}, { once: true });
