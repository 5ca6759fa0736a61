// The table screen. The server sends, with each position, which key leads where; this only follows that tree.

import { connection } from "./connection.js";
import { add, change, drop, letters, outbox } from "./outbox.js";
import { watch } from "./watching.js";

// A second tap on one spot is a bounce for longer if the turn has moved on: a player's own run can be quick.
const DOUBLE_TAP_MS = { sameTurn: 300, nextTurn: 700 };
const TOO_QUICK_SHOWN_MS = 2000;
const DOUBLE_TAP_PX = 30;
const LOOK_AGAIN_MS = 700;

const page = document.querySelector(".table-page");
const screen = document.getElementById("screen");
const all = (selector) => [...page.querySelectorAll(selector)];

let keyTree; // the server's prompt for this position
let path; // the keys tapped so far towards one move
let lastTap = null;
let calmUntil = 0;
let tooQuickUntil = 0;
let wasRefused = false;

const promptAt = (keys) => keys.reduce((prompt, key) => prompt.keys[key], keyTree);

/** Where a key leads: onwards, back if it is the one chosen, or over to another first choice. */
function pathAfter(key) {
  if (keyTree?.pick) return path.includes(key) ? path.filter((own) => own !== key) : [...path, key];
  if (!keyTree) return null;
  if (promptAt(path).keys[key]) return [...path, key];
  const before = path.slice(0, -1);
  if (key === path.at(-1)) return before;
  return promptAt(path).isHalfway && promptAt(before).keys[key]?.keys ? [...before, key] : null;
}

function press(button) {
  if ("undo" in button.dataset) {
    if (path.length) path.pop();
    else return send({ undo: 1 }, button.dataset.undo);
  } else if (keyTree.pick) {
    path = pathAfter(button.dataset.key);
    const { stem, count } = keyTree.pick;
    if (path.length === count) send({ seat: keyTree.seat, action: [stem, ...path].join(" ") }, keyTree.label);
  } else {
    const next = pathAfter(button.dataset.key);
    const { seat, action, label } = promptAt(next);
    if (action) send({ seat, action }, label);
    else path = next;
  }
}

function draw() {
  const prompt = keyTree?.pick ? keyTree : keyTree && promptAt(path);
  for (const panel of all("[data-panel]")) panel.hidden = panel.dataset.panel !== prompt.panel;
  const progress = keyTree?.pick && path.length ? ` (${path.length}/${keyTree.pick.count})` : "";
  for (const line of all(".question")) line.textContent = prompt.question + progress;
  page.classList.toggle("is-choosing", Boolean(prompt?.isHalfway));
  for (const button of all("[data-key]")) {
    const { key } = button.dataset;
    button.disabled = !pathAfter(key);
    button.classList.toggle("is-next", Boolean(prompt.keys?.[key]));
    if (path.includes(key) || button.ariaPressed) button.ariaPressed = path.includes(key);
  }
  for (const button of all("[data-undo]")) button.disabled = !path.length && !("mayUndo" in screen.firstElementChild.dataset);
  holdKeys();
  document.getElementById("announcement").textContent = prompt?.question ?? "";
}

function mayBounce() {
  const isSameTurn = lastTap?.isUndo || lastTap?.seat === keyTree?.seat;
  return lastTap && performance.now() - lastTap.at < DOUBLE_TAP_MS[isSameTurn ? "sameTurn" : "nextTurn"];
}

/** Keys rest while a tap is on its way, just after another phone's move, and under a finger that may bounce. */
function holdKeys() {
  const underFinger = mayBounce() && document.elementFromPoint(lastTap.x, lastTap.y)?.closest(".key, a");
  const isSending = letters().length > 0;
  for (const key of all(".screen .key, .screen a")) {
    key.classList.toggle("is-resting", key === underFinger);
    key.ariaDisabled = isSending || performance.now() < calmUntil || key === underFinger ? "true" : null;
  }
}

function showStatus() {
  const { state } = page.dataset;
  const shown = state === "saved" && performance.now() < tooQuickUntil ? "too-quick" : state;
  for (const part of all("[data-status]")) part.hidden = part.dataset.status !== shown;
}

screen.addEventListener("click", (event) => {
  const target = event.target.closest(".key, a");
  if (!target) return;
  const box = target.getBoundingClientRect();
  const [x, y] = event.detail ? [event.clientX, event.clientY] : [box.x + box.width / 2, box.y + box.height / 2];
  if (target.ariaDisabled || (mayBounce() && Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP_PX)) {
    event.preventDefault();
    tooQuickUntil = performance.now() + TOO_QUICK_SHOWN_MS;
    setTimeout(showStatus, TOO_QUICK_SHOWN_MS + 5);
    return showStatus();
  }
  if (target.matches("a")) return;
  lastTap = { x, y, at: performance.now(), seat: keyTree?.seat, isUndo: "undo" in target.dataset };
  tooQuickUntil = 0;
  for (const ms of Object.values(DOUBLE_TAP_MS)) setTimeout(holdKeys, ms + 5);
  press(target);
  draw();
  keepFocus(target.dataset);
});

/** For keyboards and screen readers: stay on the same key, or go to the first one that is there. */
function keepFocus({ key, undo }) {
  const usable = all(".screen :is(.key:enabled, a)").filter((own) => own.offsetParent);
  const same = usable.find((own) => (key ? own.dataset.key === key : undo && own.dataset.undo));
  (same ?? usable[0])?.focus({ preventScroll: true });
}

function begin() {
  keyTree = JSON.parse(screen.querySelector("#key-tree")?.textContent ?? "null");
  path = [];
  draw();
}

const revision = () => Number(screen.firstElementChild.dataset.revision);

const send = (fields, label) => add({ address: page.dataset.tapAddress, fields: { ...fields, revision: revision() }, label });

function show(html) {
  const focused = screen.contains(document.activeElement) && { ...document.activeElement.dataset };
  screen.innerHTML = html;
  begin();
  if (focused) keepFocus(focused);
}

function showOthersMove(html) {
  calmUntil = performance.now() + LOOK_AGAIN_MS;
  setTimeout(holdKeys, LOOK_AGAIN_MS + 5);
  wasRefused = false;
  show(html);
  showState();
}

function showState() {
  const [tap] = letters();
  page.dataset.state = connection.trouble ?? (tap ? "saving" : wasRefused ? "refused" : "saved");
  showStatus();
  holdKeys();
  for (const part of all("[data-unsent]")) {
    part.hidden = !tap;
    part.querySelector("q").textContent = tap?.label ?? "";
  }
}

outbox.addEventListener("reply", ({ detail: { letter, reply } }) => {
  if (letter.page !== location.pathname) return;
  wasRefused = letter.state === "refused";
  if (wasRefused) drop(letter);
  show(reply.html);
});
outbox.addEventListener("change", showState);
connection.addEventListener("change", showState);

// A tap that another page sent and had refused is sent again from here, to hear why.
function resendRefused() {
  if (letters()[0]?.state === "refused") change(letters()[0], { state: "waiting" });
}
outbox.addEventListener("elsewhere", () => setTimeout(resendRefused, LOOK_AGAIN_MS));

begin();
resendRefused();
showState();
watch({ revision, show: showOthersMove });
