// The form remembers which ticks the server has had, so that Draw adds only those still on their way.
// A tick that the server did not get is taken back, so the list never shows as here someone who is not.

import { isBusy } from "./page.js";

const form = document.getElementById("check-in");
const known = new Set(JSON.parse(form.elements.opened_on.value).present);

form.addEventListener("htmx:afterRequest", ({ detail: { elt: box, successful, requestConfig, xhr } }) => {
  if (isBusy({ xhr })) return;
  if (!successful) box.checked = known.has(box.value);
  else if (requestConfig.formData.getAll("present").includes(box.value)) known.add(box.value);
  else known.delete(box.value);
  form.elements.opened_on.value = JSON.stringify({ present: [...known] });
});
