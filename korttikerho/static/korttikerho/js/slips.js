// Typing a round in without the mouse: Enter moves on, the start of a name is enough, and a letter ticks a mark.

import { caseless } from "./names.js";

const form = document.getElementById("slips");
const names = [...document.getElementById("names").options].map((option) => option.value);

function complete(field) {
  const typed = caseless(field.value);
  if (!typed || names.some((name) => caseless(name) === typed)) return;
  const begins = names.filter((name) => caseless(name).startsWith(typed));
  const whole = begins.filter((name) => caseless(name).startsWith(`${typed} `));
  const [only, another] = whole.length ? whole : begins;
  if (only && !another) field.value = only;
}

/** Names that the draw filled in are passed over, and so are marks where there is a number to type them in. */
const isStop = (field) =>
  field.matches(".name") ? !field.defaultValue : field.matches(".number") || !field.closest(".slip-row").querySelector(".number");

const stopsIn = (part) => [...part.querySelectorAll(".slip-row:not(.spare) input")].filter(isStop);

function showRow(slip) {
  const row = slip.querySelector(".spare");
  row?.classList.remove("spare");
  slip.querySelector("[data-add-row]").hidden = !slip.querySelector(".spare");
  return row?.querySelector(".name");
}

function fieldAfter(field) {
  const slip = field.closest(".slip");
  const next = stopsIn(slip).find((stop) => field.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING);
  const endsSlip = field.matches(".name") && !field.value.trim();
  const isSelfFormed = !slip.querySelector("[name=slip-sitting]").value;
  const onwards = !endsSlip && (next ?? (isSelfFormed && showRow(slip)));
  if (onwards) return onwards;
  // An empty first name means that there are no more slips.
  const isLast = endsSlip && field === slip.querySelector(".name");
  return (!isLast && slip.nextElementSibling && stopsIn(slip.nextElementSibling)[0]) || document.getElementById("save");
}

form.addEventListener("keydown", (event) => {
  const field = event.target;
  if (event.key === "Enter" && field.matches("input")) {
    event.preventDefault();
    const next = field.closest(".slip-row") ? fieldAfter(field) : stopsIn(field.closest(".slip") ?? form)[0];
    next?.focus();
    next?.select?.();
  }
});

form.addEventListener("input", ({ target }) => {
  if (!target.matches(".number")) return;
  for (const mark of target.closest(".slip-row").querySelectorAll(".mark")) {
    const letter = new RegExp(mark.textContent.trim()[0], "i");
    if (letter.test(target.value)) {
      target.value = target.value.replace(letter, "");
      mark.querySelector("input").click();
    }
  }
});

form.addEventListener("change", ({ target }) => {
  if (target.matches(".name")) complete(target);
  if (target.dataset.question && target.checked) {
    for (const other of target.closest(".slip").querySelectorAll(`[data-question="${target.dataset.question}"]`)) {
      other.checked = other === target;
    }
  }
});

// One pad of names serves every slip: it opens in the slip that asks, and each tap fills that slip's next row.
const namePad = document.getElementById("name-pad");

function tapName(slip, name) {
  const fields = [...slip.querySelectorAll(".slip-row:not(.spare) .name")];
  const own = fields.find((field) => field.value === name);
  const field = own ?? fields.find((field) => !field.value) ?? showRow(slip);
  if (field) field.value = own ? "" : name;
  markTapped(slip);
  field?.dispatchEvent(new Event("input", { bubbles: true }));
}

function markTapped(slip) {
  const written = [...slip.querySelectorAll(".name")].map((field) => field.value);
  for (const key of namePad.children) key.ariaCurrent = written.includes(key.value) ? "true" : null;
}

form.addEventListener("click", ({ target }) => {
  const slip = target.closest(".slip");
  if (target.matches("[data-add-row]")) showRow(slip)?.focus();
  if (target.matches("#name-pad button")) tapName(slip, target.value);
  if (target.matches("[data-name-pad]")) {
    namePad.hidden = target.ariaExpanded === "true";
    for (const opener of form.querySelectorAll("[data-name-pad]")) opener.ariaExpanded = opener === target && !namePad.hidden;
    target.after(namePad);
    markTapped(slip);
    target.scrollIntoView({ block: "nearest" });
  }
});

const isEmpty = (field) => (field.type === "checkbox" ? !field.checked : !field.value);

// Not on a phone, where it would bring up the keyboard over the instructions.
if (matchMedia("(hover: hover)").matches && !form.querySelector("[role=alert]")) {
  const blank = [...form.querySelectorAll(".slip")].map(stopsIn).find((stops) => stops.every(isEmpty));
  blank?.[0]?.focus({ preventScroll: true });
}
