// Everything typed or tapped that the server does not have yet, as letters in this browser's storage.
// A page's letters go one at a time, in order, from whichever of our pages is open. Each has a token, so a second
// sending is harmless. docs/offline.md describes a letter; a later version must go on reading this one's.

import { ask } from "./connection.js";
import { keepScreen } from "./kept.js";
import { storage } from "./storage.js";

const RETRY_MS = 1000;
const OTHER_PAGES_RETRY_MS = 5000;
const PREFIX = "letter ";

/** Tells of each "change", of a "reply" to a letter, and of a change made "elsewhere", in another tab. */
export const outbox = new EventTarget();

const tell = (what, detail) => outbox.dispatchEvent(new CustomEvent(what, { detail }));
const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

// crypto.randomUUID needs HTTPS, which a room's own network does not have.
export const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

export const allLetters = () => storage.readAll(PREFIX).sort((one, other) => one.order - other.order);

/** A page's letters that the server does not have, in order. */
export const letters = (page = location.pathname) =>
  allLetters().filter((letter) => letter.page === page && letter.state !== "noted");

/** It goes last, or just `before` another. */
export function add(letter, before) {
  const page = letter.page ?? location.pathname;
  const orders = letters(page).map((queued) => queued.order);
  const earlier = before && (orders[orders.indexOf(before.order) - 1] ?? before.order - 2);
  const order = before ? (earlier + before.order) / 2 : Math.max(Date.now(), ...orders.map((taken) => taken + 1));
  return put({ id: newToken(), token: newToken(), state: "waiting", page, order, ...letter });
}

export const change = (letter, changes) => put({ ...letter, ...changes });

export function drop(letter) {
  storage.remove(PREFIX + letter.id);
  changed();
}

function put(letter) {
  storage.write(PREFIX + letter.id, letter);
  changed();
  return letter;
}

function changed() {
  queueMicrotask(deliverAll); // after the caller's other changes, which may go before this one
  tell("change");
}

const delivering = new Set();

function deliverAll() {
  for (const { page } of allLetters()) if (!delivering.has(page)) deliver(page);
}

async function deliver(page) {
  delivering.add(page);
  try {
    for (let letter; (letter = letters(page)[0])?.state === "waiting"; ) {
      const quietly = page !== location.pathname;
      const fields = new URLSearchParams(letter.fields);
      fields.set("token", letter.token);
      const reply = await ask(letter.address, fields, { quietly });
      if (reply.trouble) await pause(quietly ? OTHER_PAGES_RETRY_MS : RETRY_MS);
      else settle(letter, reply);
    }
  } finally {
    delivering.delete(page);
  }
}

function settle({ id, token }, reply) {
  const letter = storage.read(PREFIX + id);
  if (letter?.token !== token) return; // it was mended or dropped meanwhile, or another tab heard first
  const { status, note } = reply;
  keepScreen(letter.page, reply.html);
  const settled = { ...letter, status, note, state: status >= 400 ? "refused" : "noted" };
  if (status >= 400 || note) storage.write(PREFIX + id, settled);
  else storage.remove(PREFIX + id);
  tell("reply", { letter: settled, reply });
  tell("change");
}

// The first release kept one tap under the address that it was for.
for (const address of storage.keys().filter((key) => /^\/c\/.+\/tap\/$/.test(key))) {
  const { label, fields } = storage.read(address);
  add({ id: fields.token, token: fields.token, page: address.replace(/tap\/$/, "play/"), address, fields, label });
  storage.remove(address);
}

addEventListener("storage", ({ key }) => {
  if (key && !key.startsWith(PREFIX)) return;
  setTimeout(deliverAll, OTHER_PAGES_RETRY_MS); // the tab that wrote it goes first, unless it is closed
  tell("change");
  tell("elsewhere");
});
queueMicrotask(deliverAll);
