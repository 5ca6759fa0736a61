// The notepad knows no rule: it strings together the words on its keys. A game's template gives a key
//   data-word, data-label   to end a note; with data-after, behind the chosen keys of those parts
//   data-part               to be chosen for that part instead; data-usual if it is until another is
//   data-once               if it is a card that is played once
//   data-adds               to add its word to the note before, or take it off
//   data-hand               to begin a note of a player's cards, which data-done ends

import { pad, replaceLast, splice, trail } from "./notes.js";

export const element = document.getElementById("notepad");
const all = (selector) => [...element.querySelectorAll(selector)];
const handKey = element.querySelector("[data-hand]");

let chosen = []; // the keys tapped so far towards one note
let mending = null; // {at, count}: the next note takes the place of `count` notes there

export const isHalfway = () => Boolean(chosen.length || mending);
export const isMending = () => Boolean(mending);
export const turn = () => pad().version;

export function mend(at, count) {
  [chosen, mending] = [[], { at, count }];
}

function clear() {
  [chosen, mending] = [[], null];
}

const wordsOf = (note) => note?.words.split(" ") ?? [];
const isHand = (note) => Boolean(handKey) && wordsOf(note)[0] === handKey.dataset.word;
const place = () => mending ?? { at: pad().notes.length, count: 0 };
const seatKey = () => chosen.find((key) => key.dataset.seat);
const keyFor = (part) => chosen.find((key) => key.dataset.part === part) ?? all(`[data-part="${part}"][data-usual]`)[0];
const keysBefore = (key) => key.dataset.after?.split(" ").map(keyFor) ?? [];
const noteBefore = () => (mending ? pad().notes[mending.at + mending.count - 1] : trail().at(-1));

function stage() {
  const { start, undo } = pad();
  if (chosen.includes(handKey) || (!mending && isHand(noteBefore()))) return seatKey() ? "hand" : "whose";
  return start.moves - undo + place().at <= 0 && !seatKey() ? "starter" : "move";
}

function write(keys) {
  const { at, count } = place();
  const { seat, label: name } = seatKey()?.dataset ?? {};
  const [words, label] = ["word", "label"].map((field) => keys.map((key) => key.dataset[field]).join(" "));
  clear();
  splice(at, count, { words, seat, label: name ? `${name}: ${label}` : label });
}

function addOrRemove({ word, label }) {
  const note = noteBefore();
  const toggled = (text, ending) => (wordsOf(note).includes(word) ? text.replace(ending, "") : text + ending);
  const mended = { ...note, words: toggled(note.words, ` ${word}`), label: toggled(note.label, label) };
  const at = mending && mending.at + mending.count - 1;
  clear();
  if (at === null) replaceLast(mended);
  else splice(at, 1, mended);
}

export function press(key) {
  const { dataset } = key;
  if ("undo" in dataset) {
    if (chosen.length) chosen.pop();
    else if (mending) clear();
    else replaceLast();
  } else if (chosen.includes(key)) chosen = chosen.filter((picked) => picked !== key);
  else if (dataset.part) chosen = [...chosen.filter((picked) => picked.dataset.part !== dataset.part), key];
  else if ("done" in dataset) write([handKey, ...chosen.filter((picked) => "once" in picked.dataset)]);
  else if ("adds" in dataset) addOrRemove(dataset);
  else if (dataset.seat || key === handKey || stage() === "hand") chosen.push(key);
  else write([...keysBefore(key), key]);
}

export function draw() {
  const { start, undo, notes, stop } = pad();
  const [now, before, entries] = [stage(), noteBefore(), trail()];
  const counted = mending ? [] : entries.filter(isHand).map(({ seat }) => `${seat}`);
  const purpose = mending && (mending.count ? "change" : "insert");
  for (const part of all("[data-in]")) part.hidden = !part.dataset.in.split(" ").includes(now);
  for (const part of all("[data-to]")) part.hidden = part.dataset.to !== purpose;
  for (const part of all("[data-about]")) part.textContent = notes[mending?.at]?.label ?? "";
  all(".last-notes span").forEach((part, back) => (part.textContent = entries.at(-1 - back)?.label ?? ""));
  for (const part of all("[data-name]")) part.textContent = seatKey()?.dataset.label ?? "";
  all("[data-stopped]")[0].hidden = !stop || Boolean(mending);

  const undone = undo ? start.recent.slice(-undo).flatMap(wordsOf) : [];
  const noted = notes.slice(0, place().at).flatMap(wordsOf);
  const cards = all("[data-once]");
  for (const key of cards) {
    const { word } = key.dataset;
    key.disabled = start.gone.includes(word) && !undone.includes(word);
    key.classList.toggle("is-noted", noted.includes(word)); // but still at hand: that note may be the slip
    key.ariaPressed = now === "hand" ? chosen.includes(key) : null;
  }
  for (const key of all("[data-part]")) key.ariaPressed = keyFor(key.dataset.part) === key;
  for (const key of all("[data-after]")) key.disabled = keysBefore(key).includes(undefined);
  for (const key of all("[data-seat]")) key.disabled = counted.includes(key.dataset.seat);
  for (const key of all("[data-adds]")) {
    key.disabled = !cards.some((card) => card.dataset.word === wordsOf(before)[0]);
    key.ariaPressed = wordsOf(before).includes(key.dataset.word);
  }
  for (const key of all("[data-done]")) key.disabled = !chosen.some((picked) => cards.includes(picked));
  for (const key of all("[data-undo]")) key.disabled = !isHalfway() && !before;
  return all(".question:not([hidden])").at(-1)?.textContent ?? `${notes.length}. ${before?.label ?? ""}`;
}
