// Where the server stopped reading the notes. The slip may be an earlier one, so any note can be chosen.

import * as notepad from "./notepad.js";
import { moveAfterOthers, pad, send, splice } from "./notes.js";

export const element = document.getElementById("mending");
const list = element.querySelector("ol");

let isAsked = false;

export const isOpen = () => isAsked && Boolean(pad().stop);
export const turn = () => pad().version;

export function open() {
  isAsked = true;
  list.replaceChildren();
  element.querySelector("details").open = false;
}

export function press({ dataset }) {
  const { stop, notes } = pad();
  const at = Number(list.querySelector(":checked").value);
  isAsked = dataset.mend === "change" || dataset.mend === "insert"; // so that Undo on the notepad comes back here
  ({
    change: () => notepad.mend(at, 1),
    insert: () => notepad.mend(at, 0),
    drop: () => splice(at, 1),
    "drop-rest": () => splice(at, notes.length),
    after: moveAfterOthers,
    instead: () => send({ over: stop.revision, stop: null }),
    later: () => {},
  })[dataset.mend]();
}

function row(label, at, stop) {
  const item = element.querySelector("template").content.firstElementChild.cloneNode(true);
  Object.assign(item.querySelector("input"), { value: at, checked: at === stop.at });
  item.querySelector("span").textContent = label;
  item.classList.toggle("is-stop", at === stop.at);
  return item;
}

export function draw() {
  const { stop, notes } = pad();
  element.querySelector("[data-why]").textContent = stop.why;
  for (const part of element.querySelectorAll("[data-for]")) part.hidden = !part.dataset.for.split(" ").includes(stop.kind);
  const labels = notes.map((note, at) => stop.read[at] ?? note.label);
  if (!list.children.length || list.dataset.labels !== labels.join()) {
    list.dataset.labels = labels.join();
    list.replaceChildren(...labels.map((label, at) => row(label, at, stop)));
    const item = list.children[stop.at];
    list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
  }
  return stop.why;
}
