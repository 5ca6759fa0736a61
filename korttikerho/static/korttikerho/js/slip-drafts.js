// Slips stay until they are saved. Whenever their page opens, on either game's tab, the server lays the draft out.

import { draftOf, dropDraft, fieldsOf, keepDraft } from "./drafts.js";
import { made } from "./elements.js";
import { outbox } from "./outbox.js";
import { tabStorage } from "./storage.js";

const form = document.getElementById("slips");
const address = location.pathname;
const emptied = `${address} emptied`;

function resume(draft) {
  const sent = made("form", { method: "post" });
  for (const [name, value] of [...draft, ["draft", ""], ["csrfmiddlewaretoken", form.elements.csrfmiddlewaretoken.value]]) {
    sent.append(made("input", { type: "hidden", name, value }));
  }
  form.replaceWith(sent);
  sent.submit();
}

const bringBack = document.getElementById("bring-back");

function keep() {
  keepDraft(address, form);
  tabStorage.remove(emptied);
  bringBack.disabled = true;
}
for (const change of ["input", "change", "submit"]) form.addEventListener(change, keep);

// A page has one draft, so a second tab takes in what the first types. Otherwise it would write over it.
const layoutOf = (fields) => String(fields.filter(([name]) => name.startsWith("slip-")));
let hasOtherSlips = false;

outbox.addEventListener("elsewhere", () => {
  const draft = draftOf(address);
  hasOtherSlips = Boolean(draft) && layoutOf(draft) !== layoutOf(fieldsOf(form));
  if (!draft || hasOtherSlips) return;
  const values = new Map(draft);
  for (const field of form.querySelectorAll("input:not([name^=slip-], [name=csrfmiddlewaretoken])")) {
    if (field.type === "checkbox") field.checked = values.has(field.name);
    else field.value = values.get(field.name) ?? "";
    if (field.type !== "checkbox" && field.value) field.closest(".spare")?.classList.remove("spare");
  }
});
for (const arrival of ["focus", "focusin"]) addEventListener(arrival, () => hasOtherSlips && form.isConnected && resume(draftOf(address)));

document.getElementById("empty")?.addEventListener("click", () => {
  tabStorage.write(emptied, fieldsOf(form));
  dropDraft(address);
  location.replace(address + location.search);
});
bringBack.addEventListener("click", () => resume(tabStorage.read(emptied)));

if ("hasDraft" in form.dataset) keep();
else if ("isAnswer" in form.dataset) dropDraft(address);
else if (draftOf(address)) resume(draftOf(address));
else bringBack.hidden = !tabStorage.read(emptied);
