// The form remembers which ticks the server has had, so that Draw adds only those still on their way.
// A tick that the server did not get is taken back, so the list never shows as here someone who is not.

import { isBusy } from "./page.js";

const form = document.getElementById("check-in");
const openedOn = JSON.parse(form.elements.opened_on.value);
const known = { present: new Set(openedOn.present), paid: new Set(openedOn.paid) };

// An answer tells who else is ticked, so that two people at the door see each other's ticks.
function takeStoredTicks(name) {
  const told = form.querySelector(`[data-stored="${name}"]`);
  if (!told) return;
  const [acknowledged, stored] = [known[name], new Set(told.dataset.ids.split(" "))];
  for (const box of form.querySelectorAll(`input[name="${name}"]`)) {
    const isOnItsWay = box.checked !== acknowledged.has(box.value);
    if (isOnItsWay) continue;
    box.checked = stored.has(box.value);
    if (box.checked) acknowledged.add(box.value);
    else acknowledged.delete(box.value);
  }
}

form.addEventListener("htmx:afterRequest", ({ detail: { elt: box, successful, requestConfig, xhr } }) => {
  if (isBusy({ xhr })) return;
  const acknowledged = known[box.name];
  if (!successful) box.checked = acknowledged.has(box.value);
  else if (requestConfig.formData.getAll(box.name).includes(box.value)) acknowledged.add(box.value);
  else acknowledged.delete(box.value);
  if (successful) takeStoredTicks(box.name);
  form.elements.opened_on.value = JSON.stringify({ present: [...known.present], paid: [...known.paid] });
});

// Whoever pays is here, so one tap does both.
form.addEventListener("change", ({ target: box }) => {
  if (box.name === "paid" && box.checked) form.querySelector(`[name=present][value="${box.value}"]:not(:checked)`)?.click();
});
