// A sheet's deals as letters: a new one, a mended one, and the one still being typed.

import { add, change, drop, letters, newToken } from "../outbox.js";
import { inWords, typedIn } from "./entry.js";
import { nextNumber, rowsOf } from "./rows.js";

const TYPING = `${location.pathname}#typing`;
const CONFLICT = 409;

const head = (form) => form.querySelector("[data-part=head]").dataset;
const address = () => document.querySelector(".sheet-page").dataset.dealsAddress + location.search;

export const unsentDeals = () => letters().filter(({ fields }) => fields.deal);

export const letterFor = (deal) => unsentDeals().find(({ fields }) => fields.deal === deal);

export const isConflict = (letter) => letter?.state === "refused" && letter.status === CONFLICT;

export const beingTyped = () => letters(TYPING)[0]?.fields;

const placeAfter = (form, rows) => ({ after: rows.at(-1)?.dataset.deal ?? "", deals_made: rows.length, seen: head(form).seen });

function wordsFor(form, number) {
  const name = `${form.querySelector("thead th").textContent} ${number}`;
  return { name, label: `${name}: ${inWords(form)}` };
}

/** It keeps the place where the typing began, so that a deal entered elsewhere meanwhile is noticed. */
export function keepTyping(form) {
  const typed = typedIn(form);
  if (!Object.values(typed).some(Boolean)) return letters(TYPING).forEach(drop);
  const fields = { ...(beingTyped() ?? placeAfter(form, rowsOf(form))), ...typed };
  add({ id: TYPING, page: TYPING, state: "draft", fields, ...wordsFor(form, nextNumber(form)) });
}

export function sendNew(form) {
  const { date, dealer } = form.elements;
  const isDated = date && (date.value !== date.defaultValue || form.querySelector("[data-is-dated]"));
  const about = { deal: newToken(), way: form.dataset.way, dealer: dealer.value, date: isDated ? date.value : "" };
  const fields = { ...(beingTyped() ?? placeAfter(form, rowsOf(form))), ...typedIn(form), ...about, typed_at: Date.now() };
  add({ address: address(), fields, ...wordsFor(form, nextNumber(form)) });
  letters(TYPING).forEach(drop);
}

export function sendMended(form, row) {
  const { deal, number, version } = row.dataset;
  const letter = letterFor(deal);
  const stored = rowsOf(form).filter((line) => line.querySelector("a"));
  // An unsent deal may have arrived with its answer lost. It is then the first version that this mends.
  const seenVersion = letter?.state === "waiting" ? letter.fields.version : version;
  const fields = {
    ...(letter?.fields ?? { deal, dealer: 0, ...placeAfter(form, stored) }),
    ...(isConflict(letter) && placeAfter(form, stored)),
    ...typedIn(form),
    ...{ way: form.dataset.way, seen: head(form).seen, version: seenVersion ?? 1 },
  };
  const { date } = form.elements;
  if (letter && date && (fields.date || date.value !== date.defaultValue)) fields.date = date.value;
  const contents = { fields, token: newToken(), state: "waiting", ...wordsFor(form, number) };
  if (letter) change(letter, contents);
  else add({ address: address(), ...contents });
}

/** The server names the dealer after its last deal. After one still unsent it is the next on the list. */
export function nextDealer(form) {
  const isNew = ({ fields }) => !form.querySelector(`[data-deal="${fields.deal}"] a`);
  const last = unsentDeals().filter(isNew).at(-1);
  return last ? (Number(last.fields.dealer) + 1) % form.elements.dealer.length : head(form).dealer;
}
