// The usual screen. The server sends, with each position, which key leads where; this only follows that tree.

import { tap } from "./notes.js";

export const element = document.getElementById("screen");
const all = (selector) => [...element.querySelectorAll(selector)];

let keyTree; // the server's prompt for this position
let path; // the keys tapped so far towards one move

const promptAt = (keys) => keys.reduce((prompt, key) => prompt.keys[key], keyTree);

export const turn = () => keyTree?.seat;

export function begin() {
  keyTree = JSON.parse(element.querySelector("#key-tree")?.textContent ?? "null");
  path = [];
}

/** Where a key leads: onwards, back if it is the one chosen, or over to another first choice. */
function pathAfter(key) {
  if (keyTree?.pick) return path.includes(key) ? path.filter((picked) => picked !== key) : [...path, key];
  if (!keyTree) return null;
  if (promptAt(path).keys[key]) return [...path, key];
  const before = path.slice(0, -1);
  if (key === path.at(-1)) return before;
  return promptAt(path).isHalfway && promptAt(before).keys[key]?.keys ? [...before, key] : null;
}

export function press(button) {
  if ("undo" in button.dataset) {
    if (path.length) path.pop();
    else tap({ undo: 1 }, button.dataset.undo);
  } else if (keyTree.pick) {
    path = pathAfter(button.dataset.key);
    const { stem, count } = keyTree.pick;
    if (path.length === count) tap({ seat: keyTree.seat, action: [stem, ...path].join(" ") }, keyTree.label);
  } else {
    const next = pathAfter(button.dataset.key);
    const { seat, action, label } = promptAt(next);
    if (action) tap({ seat, action }, label);
    else path = next;
  }
}

export function draw() {
  const prompt = keyTree?.pick ? keyTree : keyTree && promptAt(path);
  for (const panel of all("[data-panel]")) panel.hidden = panel.dataset.panel !== prompt.panel;
  const progress = keyTree?.pick && path.length ? ` (${path.length}/${keyTree.pick.count})` : "";
  for (const line of all(".question")) line.textContent = prompt.question + progress;
  element.classList.toggle("is-choosing", Boolean(prompt?.isHalfway));
  for (const button of all("[data-key]")) {
    const { key } = button.dataset;
    button.disabled = !pathAfter(key);
    button.classList.toggle("is-next", Boolean(prompt.keys?.[key]));
    if (path.includes(key) || button.ariaPressed) button.ariaPressed = path.includes(key);
  }
  for (const button of all("[data-undo]")) button.disabled = !path.length && !("mayUndo" in element.firstElementChild.dataset);
  return prompt?.question ?? "";
}
