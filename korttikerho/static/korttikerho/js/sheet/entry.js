// The fields in which a deal is typed: reading them, filling them, and moving through them with Enter.

const numbersIn = (form) => [...form.querySelectorAll(".numbers input")];
const questionsIn = (form) => [...form.querySelectorAll("[data-question]")];

export function typedIn(form) {
  const names = [...numbersIn(form).map(({ name }) => name), ...questionsIn(form).map(({ dataset }) => dataset.question)];
  const typed = names.map((name) => [name, form.elements[name].value.trim()]);
  return { ...Object.fromEntries(typed), stopped: form.elements.stopped.checked ? "on" : "" };
}

export function fill(form, fields) {
  for (const field of numbersIn(form)) field.value = fields[field.name] ?? "";
  for (const radio of form.querySelectorAll("tfoot [type=radio]")) radio.checked = String(fields[radio.name]) === radio.value;
  form.elements.stopped.checked = Boolean(fields.stopped);
  if (fields.date && form.elements.date) form.elements.date.value = fields.date;
}

/** Only what was left undone. Whether it is possible is the engine's to say. */
export function whatIsMissing(form) {
  const numbers = numbersIn(form);
  if (numbers.length && !numbers.some(({ value }) => value.trim())) return form.querySelector("#incomplete").dataset.noNumbers;
  return questionsIn(form).find(({ dataset }) => !form.elements[dataset.question].value)?.dataset.unanswered ?? "";
}

/** In words, so that it can be written down if it can never be sent. */
export function inWords(form) {
  const numbers = numbersIn(form).map((field) => `${field.labels[0].textContent} ${field.value.trim() || "–"}`);
  const answers = [...form.querySelectorAll(".answers :checked")].map((radio) => radio.getAttribute("aria-label"));
  return [numbers.join(", "), ...answers].filter(Boolean).join(". ");
}

/** Not on a phone, whose keyboard would cover the sheet. */
export function focusFirst(form) {
  if (matchMedia("(hover: hover)").matches) numbersIn(form)[0]?.focus();
}

export function moveOn(form, from) {
  const numbers = numbersIn(form);
  const unanswered = questionsIn(form).find(({ dataset }) => !form.elements[dataset.question].value);
  const nextNumber = numbers.includes(from) && numbers[numbers.indexOf(from) + 1];
  const next = nextNumber || unanswered?.querySelector("input") || form.querySelector("#save");
  next.focus();
  next.select?.();
}
