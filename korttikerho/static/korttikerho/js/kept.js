// The score sheets and table screens last seen here, for the offline page to put back. Only an installed app has that.

import { storage } from "./storage.js";

const PREFIX = "kept ";
const MOST_KEPT = 12;
const KEPT_FOR_MS = 60 * 24 * 60 * 60 * 1000;

export const keptAt = (page) => storage.read(PREFIX + page);

export const forget = (page) => storage.remove(PREFIX + page);

/** The latest first. */
export const allKept = () => storage.readAll(PREFIX).sort((one, other) => other.at - one.at);

export const keep = (page, kept) => storage.write(PREFIX + page, { ...kept, page, at: Date.now() });

/** A document's `data-kept` element, as the server sent it. */
export function keepPage(page, sent) {
  const files = (selector, name) => [...sent.querySelectorAll(selector)].map((element) => element.getAttribute(name));
  const [styles, scripts] = [files("[rel=stylesheet]", "href"), files("[type=module]", "src")];
  keep(page, { title: sent.title, html: sent.querySelector("[data-kept]").outerHTML, styles, scripts });
}

export function keepScreen(page, screen) {
  if (screen && keptAt(page)) keep(page, { ...keptAt(page), screen });
}

export function forgetOld(isNeeded) {
  for (const [index, { page, at }] of allKept().entries()) {
    if ((index >= MOST_KEPT || Date.now() - at > KEPT_FOR_MS) && !isNeeded(page)) forget(page);
  }
}

/** The element as it was last seen, not yet in the document. */
export function elementOf({ html, screen }) {
  const holder = Object.assign(document.createElement("template"), { innerHTML: html });
  if (screen) holder.content.getElementById("screen").innerHTML = screen;
  return holder.content.firstElementChild;
}
