// The score sheet: the next deal is its next row, and goes by the outbox whether there is a connection or not.

import { connection } from "../connection.js";
import { made } from "../elements.js";
import { drop, letters, outbox } from "../outbox.js";
import { watch } from "../watching.js";
import * as deals from "./deals.js";
import * as entry from "./entry.js";
import { drawRows, nextNumber, rowsOf } from "./rows.js";

const page = document.querySelector(".sheet-page");
const screen = document.getElementById("screen");
const one = (selector) => page.querySelector(selector);
const form = () => one("#deal");
const rowOf = (deal) => rowsOf(form()).find((row) => row.dataset.deal === deal);

let mended = null; // the deal whose numbers are in the fields, unless they are the next one's
let offered = null; // the token of the refused letter last opened for mending
let drawnFor = null; // the rows as they were when the dealer last moved on

function say(selector, text) {
  Object.assign(one(selector), { textContent: text, hidden: !text });
}

/** A button has its usual label, or the one in this `data-` attribute. */
function relabel(button, other) {
  button.dataset.usual ??= button.textContent;
  button.textContent = button.dataset[other || "usual"];
}

function showStatus() {
  const [first] = letters();
  const trouble = connection.trouble === "busy" ? null : connection.trouble;
  page.dataset.state = trouble ?? (!first ? "saved" : first.state === "refused" ? "refused" : "saving");
  for (const part of page.querySelectorAll("[data-status]")) part.hidden = part.dataset.status !== page.dataset.state;
  say("#refusal", first?.state === "refused" ? [first.name, first.note].filter(Boolean).join(": ") : "");
  // What takes the server must not overtake the deals.
  for (const button of page.querySelectorAll("[formaction]")) button.disabled = Boolean(first);
}

function showMending() {
  const [row, letter] = [rowOf(mended), deals.letterFor(mended)];
  form().classList.toggle("is-mending", Boolean(row));
  row?.classList.add("is-mended");
  one("[data-mended-number]").textContent = row?.dataset.number ?? "";
  one("#remove").hidden = !letter;
  one("#played-on")?.toggleAttribute("hidden", Boolean(row?.querySelector("a")));
  Object.assign(one("#open-deal"), { hidden: Boolean(letter), href: row?.querySelector("a")?.href ?? "" });
  relabel(one("#save"), deals.isConflict(letter) && "addAnother");
  relabel(one("#remove"), deals.isConflict(letter) && "sameDeal");
}

function showDealer() {
  one("#dealer-name").textContent = one("[name=dealer]:checked")?.labels[0].textContent.trim() ?? "";
}

function draw() {
  showStatus();
  if (!one("#save")) return;
  const totals = drawRows(form(), deals.unsentDeals());
  if (mended && !rowOf(mended)) mend(null);
  one("[data-next-number]").textContent = nextNumber(form());
  one("#target-reached")?.toggleAttribute("hidden", !(Math.max(...totals) >= (form().dataset.target || Infinity)));
  const rows = rowsOf(form()).map(({ dataset }) => dataset.deal + dataset.number).join();
  if (rows !== drawnFor && form().elements.dealer) form().elements.dealer.value = deals.nextDealer(form());
  if (rows !== drawnFor) bringRowIntoSight();
  drawnFor = rows;
  showDealer();
  showMending();
  const [first] = deals.unsentDeals();
  if (first?.state === "refused" && first.token !== offered && !mended && !deals.beingTyped()) {
    offered = first.token;
    mend(first.fields.deal);
  }
}

/** The one being mended or else the last, between the names and the totals, which stay in place. */
function bringRowIntoSight() {
  requestAnimationFrame(() => {
    const [scrolls, row] = [one("#deal > .scrolls"), mended && rowOf(mended)];
    if (!row) return scrolls.scrollTo({ top: 1e6 });
    const [box, head, foot] = [row, one(".sheet thead"), one(".sheet tfoot")].map((part) => part.getBoundingClientRect());
    scrolls.scrollBy({ top: box.bottom > foot.top ? box.bottom - foot.top : Math.min(box.top - head.bottom, 0) });
  });
}

function mend(deal) {
  mended = deal;
  const fields = deal ? (deals.letterFor(deal)?.fields ?? JSON.parse(rowOf(deal).dataset.entered)) : deals.beingTyped();
  entry.fill(form(), fields ?? {});
  say("#incomplete", "");
  draw();
  if (deal) bringRowIntoSight();
}

function save() {
  say("#incomplete", entry.whatIsMissing(form()));
  if (!one("#incomplete").hidden) return;
  if (mended) deals.sendMended(form(), rowOf(mended));
  else deals.sendNew(form());
  one("#more").open = false;
  mend(null);
  entry.focusFirst(form());
}

/** The fields stay as they are, with their focus and a phone's keyboard, unless the sheet now asks for others. */
function show(html) {
  const fresh = made("template", { innerHTML: html }).content;
  const { shape } = form().dataset;
  if (shape && shape === fresh.firstElementChild.dataset.shape) {
    for (const part of fresh.querySelectorAll("[data-part]")) one(`[data-part=${part.dataset.part}]`).replaceWith(part);
    return draw();
  }
  const typed = mended && entry.typedIn(form());
  screen.replaceChildren(fresh);
  drawnFor = null;
  if (one("#save")) entry.fill(form(), typed || (deals.beingTyped() ?? {}));
  draw();
}

/** A table's phone follows the evening when that moves on, unless it still has a result to give. */
function followEvening() {
  const isDone = one(".takes-deals tr[data-deal]") && !mended && !deals.beingTyped() && !letters().length;
  if (isDone) one("#our-table")?.click();
}

function showNews(html) {
  const wasBehind = one("#next-round");
  show(html);
  if (!wasBehind && one("#next-round")) followEvening();
}

screen.addEventListener("submit", (event) => {
  if (event.submitter?.hasAttribute("formaction")) return;
  event.preventDefault();
  save();
});

screen.addEventListener("input", ({ target }) => {
  if (target.name === "dealer") return showDealer();
  say("#incomplete", "");
  if (!mended) deals.keepTyping(form());
});

screen.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input")) return;
  event.preventDefault();
  entry.moveOn(form(), event.target);
});

screen.addEventListener("click", (event) => {
  const row = event.target.closest("tr[data-entered], tr.is-unsent");
  if (event.target.matches("#remove")) drop(deals.letterFor(mended));
  if (event.target.matches("#remove, #cancel")) mend(null);
  if (!row) return;
  event.preventDefault();
  mend(row.dataset.deal);
  entry.focusFirst(form());
});

screen.addEventListener("toggle", ({ target }) => target.open && target.scrollIntoView(), { capture: true });

outbox.addEventListener("reply", ({ detail: { letter, reply } }) => {
  if (letter.page === location.pathname && reply.html) show(reply.html);
});
outbox.addEventListener("change", draw);
connection.addEventListener("change", () => {
  showStatus();
  bringRowIntoSight();
  if (connection.trouble === "signed-out") followEvening();
});

if (one("#save")) entry.fill(form(), deals.beingTyped() ?? {});
draw();
watch({ revision: () => one("[data-part=head]").dataset.revision, show: showNews });
