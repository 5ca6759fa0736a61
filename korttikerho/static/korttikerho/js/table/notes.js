// What this game has in the outbox: one tap, or the notepad. That is one letter with all its notes, sent anew after
// each change. The server makes the game equal to it, so it does not matter which earlier ones arrived.

import { add, change, letters, newToken } from "../outbox.js";

const page = document.querySelector(".table-page");
const shown = () => document.getElementById("screen").firstElementChild;

export const revision = () => Number(shown().dataset.revision);
export const letter = () => letters()[0];

/** Where the screen's position leaves a notepad: its count of `moves`, the cards `gone`, and the `recent` entries. */
const start = () => JSON.parse(shown().querySelector("#notepad-start")?.textContent ?? "null");

export const canBegin = () => Boolean(start());

export function tap(fields, label) {
  const address = page.dataset.tapAddress;
  add({ address, fields: { ...fields, revision: revision() }, label, start: start(), tappedAt: Date.now() });
}

/** The `notes` follow the game as it was at `revision`, less its last `undo` entries. An unanswered tap is the first. */
export function pad() {
  const unsent = letter();
  if (unsent?.pad) return unsent.pad;
  const { seat, action, undo = 0 } = unsent?.fields ?? {};
  return {
    id: unsent?.token,
    version: 0,
    revision: unsent?.fields.revision ?? revision(),
    seen: page.dataset.seen,
    start: unsent?.start ?? start(),
    undo,
    notes: action ? [{ words: action, seat, label: unsent.label }] : [],
  };
}

export function send(changes = {}) {
  const next = { ...pad(), ...changes };
  next.id ??= newToken();
  next.version += 1;
  const { id: notepad, version, revision, seen, undo, over = revision } = next;
  const notes = next.notes.map(({ seat, words }) => `${seat ?? ""}:${words}`).join("\n");
  const content = {
    address: page.dataset.notesAddress,
    fields: { notepad, version, revision, seen, undo, over, notes },
    label: page.dataset.notesLabel.replace("#", next.notes.length),
    pad: next,
  };
  if (letter()) change(letter(), { ...content, token: newToken(), state: "waiting" });
  else add(content);
}

/** Takes `count` notes out at `at`, and puts the others in. Where the server stopped holds if that is earlier. */
export function splice(at, count, ...added) {
  const { notes, stop } = pad();
  notes.splice(at, count, ...added);
  send({ notes, stop: stop?.at < at ? stop : null });
}

/** The stored entries that Undo has left, as far back as the screen told them, and then the notes. */
export function trail() {
  const { start, undo, notes } = pad();
  return [...start.recent.slice(0, Math.max(0, start.recent.length - undo)), ...notes];
}

/** Takes back the last of the trail, and puts the others in its place. */
export function replaceLast(...added) {
  const { notes, undo } = pad();
  if (notes.length) splice(notes.length - 1, 1, ...added);
  else send({ undo: undo + 1, notes: added, stop: null });
}

/** Keeps where the server stopped reading, and why. */
export const stopAt = (stop) => change(letter(), { pad: { ...pad(), stop } });

/** Begins anew from where another phone has brought the game, with the notes that it does not have. */
export function moveAfterOthers() {
  const { stop, notes } = pad();
  const anew = { id: null, version: 0, revision: stop.revision, over: undefined, start: stop.start, undo: 0, stop: null };
  send({ ...anew, notes: notes.slice(stop.at) });
}
