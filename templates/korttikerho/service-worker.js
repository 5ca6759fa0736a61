// With no connection it answers with the offline page and the files that needs. It never touches the outbox.

const FILES = [{% for file in files %}"{{ file }}", {% endfor %}];
const FILES_CACHE = "files {{ version }}";
const PAGES_CACHE = "pages"; // each club's offline page, put here by js/web-app.js
const GIVE_UP_WAITING_MS = 5000;
// Only these are not waited for, on a signal too weak to fail. A download or an import may well take longer.
const AT_THE_TABLE = /^\/(c\/[^/]+\/((offline|table|sittings\/[^/]+|games\/[^/]+\/play)\/)?)?$/;
const OWN_COMPUTER = ["localhost", "127.0.0.1", "[::1]"]; // where a slow page is no sign of a weak signal

let isOffline = false; // as the last page was opened

addEventListener("install", (event) => {
  const fresh = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(FILES_CACHE).then((cache) => cache.addAll(fresh)).then(() => skipWaiting()));
});

addEventListener("activate", (event) => event.waitUntil(dropOldFiles().then(() => clients.claim())));

async function dropOldFiles() {
  for (const name of await caches.keys()) if (![FILES_CACHE, PAGES_CACHE].includes(name)) await caches.delete(name);
}

addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(page(request, pathname));
  else if (FILES.includes(pathname)) event.respondWith(file(request, pathname));
});

async function page(request, pathname) {
  const fetched = fetch(request);
  const isHurried = AT_THE_TABLE.test(pathname) && !OWN_COMPUTER.includes(location.hostname);
  const tooSlow = new Promise((giveUp) => isHurried && setTimeout(giveUp, GIVE_UP_WAITING_MS));
  const reply = await Promise.race([fetched.catch(() => null), tooSlow]);
  // A proxy answers so while the server behind it is down.
  const standIn = (!reply || [502, 504].includes(reply.status)) && (await offlinePage(pathname));
  isOffline = Boolean(standIn);
  return standIn || fetched;
}

/** That club's, or else the one last used. */
async function offlinePage(pathname) {
  const cache = await caches.open(PAGES_CACHE);
  const kept = await cache.keys();
  const nearest = kept.find(({ url }) => pathname.startsWith(new URL(".", url.slice(0, -1)).pathname)) ?? kept.at(-1);
  return nearest && cache.match(nearest, { ignoreVary: true });
}

async function file(request, pathname) {
  const kept = () => caches.match(pathname, { ignoreVary: true });
  return (isOffline && (await kept())) || fetch(request).catch(kept);
}
