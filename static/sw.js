// The service worker. The build puts FILES in front: each path, with its hash.
//
// One worker serves one deployment. It is installed only if every file has the
// hash that it expects, and answers from its cache alone, so files never mix.
const scope = registration.scope;
const cache = () => caches.open(`mazescope ${scope}`);
const keyOf = (path) => `${scope}${path}?${encodeURIComponent(FILES[path])}`;

async function install() {
  const store = await cache();
  // One at a time, so that a weak connection is left to the page.
  for (const [path, integrity] of Object.entries(FILES)) {
    if (await store.match(keyOf(path))) continue; // unchanged since the last one
    const response = await fetch(scope + path, { integrity, cache: "no-cache" });
    // A new response, since a redirected one may not answer a navigation.
    const headers = { "Content-Type": response.headers.get("Content-Type") };
    await store.put(keyOf(path), new Response(await response.blob(), { headers }));
  }
}

async function activate() {
  const store = await cache();
  const wanted = new Set(Object.keys(FILES).map(keyOf));
  for (const request of await store.keys()) {
    if (!wanted.has(request.url)) await store.delete(request);
  }
  await clients.claim();
}

async function answer(path, request) {
  return (await (await cache()).match(keyOf(path))) ?? fetch(request);
}

// If something else now lives at this address, stop standing in front of it.
async function retireIfGone() {
  const response = await fetch(location.href, { cache: "no-cache" }).catch(() => null);
  if (response?.status === 404) await registration.unregister();
}

// A waiting worker takes over when asked to, or when it can disturb no other tab.
async function takeOver(urgent) {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  if (urgent || tabs.filter(({ url }) => url.startsWith(scope)).length <= 1) await skipWaiting();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(takeOver(event.data === "now")));
addEventListener("fetch", (event) => {
  const path = event.request.url.split(/[?#]/)[0].replace(scope, "") || "index.html";
  if (Object.hasOwn(FILES, path)) event.respondWith(answer(path, event.request));
  if (event.request.mode === "navigate") event.waitUntil(retireIfGone());
});
