// The table screen: the usual keypad while the server answers, a notepad when it does not, and the mending of notes.

import { connection } from "./connection.js";
import { change, drop, outbox } from "./outbox.js";
import { Bounce } from "./table/bounce.js";
import * as keypad from "./table/keypad.js";
import * as mending from "./table/mending.js";
import * as notepad from "./table/notepad.js";
import { canBegin, letter, pad, revision, send, stopAt } from "./table/notes.js";
import { watch } from "./watching.js";

const NO_ANSWER_MS = 1000;
const NOTEPAD_STAYS_MS = 2000; // after a note, which another tap may yet add to
const LOOK_AGAIN_MS = { otherView: 300, othersMove: 700 };
const TOO_QUICK_SHOWN_MS = 2000;

const page = document.querySelector(".table-page");
const all = (selector) => [...page.querySelectorAll(selector)];

let view = keypad;
let notepadUntil = 0;
let tooQuickUntil = 0;
let wasRefused = false;

const bounce = new Bounce({ turn: () => view.turn(), isHeld: () => view === keypad && Boolean(letter()) });
const drawIn = (ms) => setTimeout(draw, ms + 5);

function wantedView() {
  const unsent = letter();
  if (!unsent?.pad && !unsent?.start && !canBegin()) return keypad;
  if (notepad.isHalfway()) return notepad;
  if (mending.isOpen()) return mending;
  if (!unsent) return performance.now() < notepadUntil ? notepad : keypad;
  return unsent.pad || connection.trouble || !(Date.now() - unsent.tappedAt < NO_ANSWER_MS) ? notepad : keypad;
}

function draw() {
  const [earlier, focused] = [view, document.activeElement];
  const hadFocus = earlier.element.contains(focused);
  view = wantedView();
  if (view !== earlier) bounce.calm(LOOK_AGAIN_MS.otherView);
  for (const other of [keypad, notepad, mending]) other.element.hidden = other !== view;
  page.dataset.view = view.element.id;
  showState();
  const [announcement, told] = [document.getElementById("announcement"), view.draw()];
  if (announcement.textContent !== told) announcement.textContent = told;
  bounce.restKeys();
  if (hadFocus && (focused.disabled || !focused.offsetParent)) keepFocus({});
}

function showState() {
  const unsent = letter();
  const ofLetter = unsent?.pad?.stop ? "stopped" : unsent && "saving";
  const state = (page.dataset.state = connection.trouble ?? ofLetter ?? (wasRefused ? "refused" : "saved"));
  const shown = ["saved", "saving"].includes(state) && performance.now() < tooQuickUntil ? "too-quick" : state;
  for (const part of all("[data-status]")) part.hidden = part.dataset.status !== shown;
  for (const part of all("[data-unsent]")) part.textContent = unsent?.pad ? unsent.label : "";
}

/** For keyboards and screen readers: stay on the same key, or go to the first one that is there. */
function keepFocus({ key, undo }) {
  const usable = all(".screen :is(.key:enabled, a)").filter((control) => control.offsetParent);
  const same = usable.find((control) => (key ? control.dataset.key === key : undo && control.dataset.undo));
  (same ?? usable[0])?.focus({ preventScroll: true });
}

page.addEventListener("click", (event) => {
  const key = bounce.keyOf(event);
  if (key === null) {
    event.preventDefault();
    tooQuickUntil = performance.now() + TOO_QUICK_SHOWN_MS;
    drawIn(TOO_QUICK_SHOWN_MS);
    showState();
  } else if (key?.matches("button")) {
    tooQuickUntil = 0;
    if (view === notepad && !notepad.isMending()) notepadUntil = performance.now() + NOTEPAD_STAYS_MS;
    drawIn(view === notepad ? NOTEPAD_STAYS_MS : NO_ANSWER_MS);
    if ("stopped" in key.dataset) mending.open();
    else view.press(key);
    draw();
  }
});

function show(html) {
  const focused = keypad.element.contains(document.activeElement) && { ...document.activeElement.dataset };
  keypad.element.innerHTML = html;
  keypad.begin();
  draw();
  if (focused) keepFocus(focused);
}

function showOthersMove(html) {
  if (view === keypad) bounce.calm(LOOK_AGAIN_MS.othersMove);
  wasRefused = false;
  show(html);
}

outbox.addEventListener("reply", ({ detail: { letter: answered, reply } }) => {
  if (answered.page !== location.pathname) return;
  wasRefused = answered.state === "refused" && !answered.pad;
  if (wasRefused) drop(answered);
  show(reply.html);
  const stop = JSON.parse(document.getElementById("notepad-stop")?.textContent ?? "null");
  if (stop && stop.why !== answered.pad.stop?.why) mending.open();
  if (stop) stopAt(stop);
});

/** A tap that meets trouble goes on as a note, which is taken even after the evening has closed. */
function follow() {
  const unsent = letter();
  if (connection.trouble && unsent?.state === "waiting" && !unsent.pad && pad().start) send();
  else draw();
}
outbox.addEventListener("change", follow);
connection.addEventListener("change", follow);

// What another page sent and had refused is sent again from here, to hear why.
function resendRefused() {
  const unsent = letter();
  if (unsent?.state === "refused" && !unsent.pad?.stop) change(unsent, { state: "waiting" });
}
outbox.addEventListener("elsewhere", () => {
  drawIn(NO_ANSWER_MS);
  setTimeout(resendRefused, NO_ANSWER_MS);
});

keypad.begin();
mending.open();
resendRefused();
follow();
drawIn(NO_ANSWER_MS);
watch({ revision, show: showOthersMove });
