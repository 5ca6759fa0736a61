// What every page needs beyond HTML. No rule of any game lives in JavaScript.

import "./drafts.js";
import { tabStorage } from "./storage.js";
import "./unsent.js";

const failureNotice = document.getElementById("request-failed");

// A failed swap would otherwise do nothing at all.
function showFailure({ detail }) {
  const cause = detail.xhr.getResponseHeader("Korttikerho-Failure") ?? "offline";
  for (const part of failureNotice.children) part.hidden = part.dataset.cause !== cause;
  failureNotice.hidden = false;
}
for (const failure of ["htmx:sendError", "htmx:timeout"]) document.addEventListener(failure, showFailure);
document.addEventListener("htmx:afterRequest", ({ detail }) => detail.successful && (failureNotice.hidden = true));
document.addEventListener("htmx:responseError", ({ detail }) => {
  if (detail.elt.matches("a")) location.href = detail.elt.href;
  else showFailure({ detail });
});

// A busy server has saved nothing, and is asked again. What polls asks again anyway.
const BUSY_RETRY_MS = 1000;
export const isBusy = ({ xhr }) => xhr.getResponseHeader("Korttikerho-Failure") === "busy";
document.addEventListener("htmx:responseError", ({ detail }) => {
  const { verb, path, elt: source } = detail.requestConfig;
  if (!isBusy(detail) || source.matches("a, [hx-trigger*=every]")) return;
  setTimeout(() => htmx.ajax(verb, path, { source }), BUSY_RETRY_MS);
});
if (document.querySelector("[data-busy]")) setTimeout(() => document.querySelector("form button")?.click(), BUSY_RETRY_MS);

// A page that keeps itself up to date waits while a finger is down on it, and leaves open what was open.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.target.matches("#live:has(:active)")) detail.shouldSwap = false;
  const open = [...detail.target.querySelectorAll("details[id][open]")].map((part) => part.id);
  const reopen = () => open.forEach((id) => document.getElementById(id)?.setAttribute("open", ""));
  if (detail.shouldSwap) document.addEventListener("htmx:afterSwap", reopen, { once: true });
});

// data-shown-by="ID": visible only while that tick box or radio button is chosen.
for (const part of document.querySelectorAll("[data-shown-by]")) {
  const box = document.getElementById(part.dataset.shownBy);
  const follow = () => (part.hidden = !box.checked);
  box.form.addEventListener("change", follow);
  addEventListener("pageshow", follow);
}

for (const field of document.querySelectorAll(".file")) {
  field.addEventListener("change", ({ target }) => {
    const refusal = field.nextElementSibling;
    refusal.hidden = !(target.files[0]?.size > target.dataset.largest);
    refusal.textContent = refusal.hidden ? "" : target.dataset.tooLarge;
    if (!refusal.hidden) target.value = "";
    field.querySelector("[data-file-name]").textContent = target.files[0]?.name ?? "";
  });
}

document.addEventListener("click", ({ target }) => target.closest("[data-print]") && print());

// Enter in a row of numbers moves on, as in a spreadsheet. After the last it shows the result before anything is sent.
for (const group of document.querySelectorAll(".seat-numbers, [data-enter-moves-on]")) {
  group.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    const { form } = event.target;
    const fields = [...group.querySelectorAll("input")];
    const unanswered = form.querySelector(".choices:not(:has(:checked)) input");
    const next = fields[fields.indexOf(event.target) + 1] ?? unanswered ?? form.querySelector(".button.primary");
    next.focus();
    next.select?.();
    if (next.matches("button")) next.scrollIntoView({ block: "end" });
  });
}

// A page that answered a form becomes an ordinary one, so Back never asks to send the form again.
history.replaceState(history.state, "", location.href);

// On plain HTTP, WebKit's Back brings a page back as it was left, although it was not to be kept. It is fetched anew,
// unless that would lose something typed; even then, not if the server now turns this browser away.
let holdsTyping = false;
document.addEventListener("input", ({ target }) => {
  holdsTyping ||= target.matches("form[method=post]:not([data-keeps-draft]) :not([hx-post])");
});
addEventListener("pageshow", async ({ persisted }) => {
  if (!persisted) return;
  document.body.style.visibility = "hidden";
  const isStillLetIn = () =>
    fetch(location.href, { method: "HEAD", redirect: "manual" }).then(({ ok }) => ok, () => true);
  if (holdsTyping && (await isStillLetIn())) document.body.style.visibility = "";
  else location.reload();
});

// data-draft="KEY": numbers typed here outlive a change of players or of language, each under its label.
for (const field of document.querySelectorAll("[data-draft] .seat-numbers input")) {
  const key = `${field.closest("[data-draft]").dataset.draft} ${field.labels[0].textContent}`;
  field.addEventListener("input", () => tabStorage.write(key, field.value));
  if (field.value || !tabStorage.read(key)) continue;
  field.value = tabStorage.read(key);
  addEventListener("load", () => field.dispatchEvent(new Event("input", { bubbles: true }))); // for the preview
}

// data-line="N": selects that line of the log being mended.
for (const button of document.querySelectorAll("[data-line]")) {
  button.addEventListener("click", () => {
    const log = document.querySelector("textarea.log");
    const lines = log.value.split("\n");
    const index = Math.min(button.dataset.line, lines.length) - 1;
    const start = lines.slice(0, index).reduce((length, line) => length + line.length + 1, 0);
    log.closest("details")?.setAttribute("open", "");
    log.focus();
    log.setSelectionRange(start, start + lines[index].length);
    log.scrollTop = (log.scrollHeight * index) / lines.length - log.clientHeight / 2;
  });
}

// data-copy="ID": copies that field. The old way, since plain HTTP has no clipboard API.
for (const button of document.querySelectorAll("[data-copy]")) {
  button.addEventListener("click", () => {
    document.getElementById(button.dataset.copy).select();
    const status = button.nextElementSibling;
    if (document.execCommand("copy")) status.textContent = status.dataset.copied;
  });
}

// data-ticks="all" or "none": sets every tick box of its group.
for (const button of document.querySelectorAll("[data-ticks]")) {
  button.addEventListener("click", () => {
    for (const box of button.closest("fieldset").querySelectorAll("[type=checkbox]")) box.checked = button.dataset.ticks === "all";
  });
}

// A double click sends once. The second answer could be "not found" for what the first had just removed.
let lastSent = {};
document.addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target.method !== "post") return;
  if (lastSent.by === event.submitter && event.timeStamp - lastSent.at < 3000) event.preventDefault();
  else lastSent = { by: event.submitter, at: event.timeStamp };
});
addEventListener("pageshow", () => (lastSent = {}));
