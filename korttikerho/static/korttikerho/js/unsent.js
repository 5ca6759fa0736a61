// Says on every page what the outbox holds for other pages, and lets nobody sign out over it unawares.

import { allLetters, drop, outbox } from "./outbox.js";
import { storage, tabStorage } from "./storage.js";
import { clearApp } from "./web-app.js";

const USUALLY_GONE_MS = 2000;

const strip = document.getElementById("outbox");
const fromTemplate = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);
const unsent = () => allLetters().filter(({ state }) => state !== "noted");
let hasWaited = false;

function noteOf(letter) {
  const note = fromTemplate("outbox-note");
  note.querySelector("strong").textContent = letter.name ? `${letter.name}:` : "";
  note.querySelector("span").textContent = letter.note;
  note.querySelector("button").onclick = () => allLetters().filter((other) => isSameNote(other, letter)).forEach(drop);
  return note;
}

const isSameNote = (one, other) => one.state === "noted" && one.page === other.page && one.note === other.note;

function lineOf({ page, label }) {
  const line = fromTemplate("outbox-unsent");
  line.querySelector("a").href = page;
  line.querySelector("span span").textContent = label;
  return line;
}

const firstOfEach = (all, isSame) => all.filter((item, index) => all.findIndex((other) => isSame(other, item)) === index);

function draw() {
  const notes = firstOfEach(allLetters().filter(({ state }) => state === "noted"), isSameNote);
  // A sheet or a table screen has no room to spare, and the offline page lists them all.
  const isListing = !document.querySelector("[data-kept], #offline");
  const held = isListing ? unsent().filter(({ state, page }) => (state === "draft" ? page !== location.pathname : hasWaited)) : [];
  strip.lastElementChild.replaceChildren(...notes.map(noteOf), ...firstOfEach(held, (one, other) => one.page === other.page).map(lineOf));
  strip.hidden = !strip.lastElementChild.childElementCount;
}

outbox.addEventListener("change", draw);
draw();
setTimeout(() => {
  hasWaited = true;
  draw();
}, USUALLY_GONE_MS);

// A sheet begun with no connection is "not found" until its first letter has arrived.
outbox.addEventListener("reply", ({ detail: { letter, reply } }) => {
  if (letter.page === location.pathname && reply.html && !document.querySelector("[data-kept], #screen")) location.reload();
});

document.getElementById("sign-out")?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
  const warning = form.querySelector(".notice");
  if (unsent().length && !warning.contains(event.submitter)) {
    const lines = unsent().map(({ label }) => Object.assign(document.createElement("li"), { textContent: label }));
    warning.querySelector("ul").replaceChildren(...lines);
    warning.hidden = false;
    return warning.focus();
  }
  // A cache that is slow or refuses must not keep anyone signed in.
  await Promise.race([clearApp().catch(() => {}), new Promise((done) => setTimeout(done, USUALLY_GONE_MS))]);
  storage.clear();
  tabStorage.clear();
  form.submit();
});
