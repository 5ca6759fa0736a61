// On HTTPS or localhost, readies this browser to open with no connection. Elsewhere browsers allow no service worker.

import { allKept, forget, forgetOld, keepPage } from "./kept.js";
import { letters, outbox } from "./outbox.js";
import { storage } from "./storage.js";

const PAGES_CACHE = "pages";
const FRESH_FOR_MS = 10 * 60 * 1000;

const root = document.documentElement;
const { offlinePage } = root.dataset;
const workers = navigator.serviceWorker;

async function tellCase() {
  const isReady = workers?.controller && offlinePage && (await caches.match(offlinePage, { ignoreVary: true }));
  root.dataset.case = !storage.isLasting() ? "no-storage" : isReady ? "app" : "tab";
}

const fetchPage = (address) => fetch(address, { redirect: "manual" }).catch(() => null);

async function keepOfflinePage() {
  const reply = await fetchPage(offlinePage);
  if (!reply?.headers.has("Korttikerho-Screen")) return;
  await (await caches.open(PAGES_CACHE)).put(offlinePage, reply);
  storage.write("offline page", { offlinePage, language: root.lang, at: Date.now() });
}

/** Pages kept from an earlier version may not suit the new scripts. */
async function renewKept() {
  for (const { page } of allKept().reverse()) {
    const reply = await fetchPage(page);
    const sent = reply?.ok && new DOMParser().parseFromString(await reply.text(), "text/html");
    if (sent && sent.querySelector("[data-kept]")) keepPage(page, sent);
    else if (reply?.status === 404 && !letters(page).length) forget(page);
  }
}

async function install() {
  const hadWorker = Boolean(workers.controller);
  workers.addEventListener("controllerchange", async () => {
    if (hadWorker) await Promise.all([keepOfflinePage(), renewKept()]);
    tellCase();
  });
  if (!(await workers.register("/service-worker.js").catch(() => null))) return;
  const last = storage.read("offline page");
  const isFresh = last?.offlinePage === offlinePage && last.language === root.lang && Date.now() - last.at < FRESH_FOR_MS;
  if (!isFresh || document.querySelector("[data-installs]")) await keepOfflinePage();
  tellCase();
}

export async function clearApp() {
  if (workers) await caches.delete(PAGES_CACHE);
}

if (workers && document.querySelector("[data-kept]")) {
  keepPage(location.pathname, document);
  forgetOld((page) => letters(page).length);
}
if (workers && offlinePage && document.querySelector("[data-kept], [data-installs]")) install();
outbox.addEventListener("change", tellCase);
tellCase();
