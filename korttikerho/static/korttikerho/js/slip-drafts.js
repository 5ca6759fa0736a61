// Slips stay until they are saved. Whenever their page opens, on either game's tab, the server lays the draft out.

import { draftOf, dropDraft, fieldsOf, keepDraft } from "./drafts.js";

const form = document.getElementById("slips");
const address = location.pathname;
const emptied = `${address} emptied`;

function resume(draft) {
  const sent = Object.assign(document.createElement("form"), { method: "post" });
  for (const [name, value] of [...draft, ["draft", ""], ["csrfmiddlewaretoken", form.elements.csrfmiddlewaretoken.value]]) {
    sent.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  form.replaceWith(sent);
  sent.submit();
}

const bringBack = document.getElementById("bring-back");

function keep() {
  keepDraft(address, form);
  sessionStorage.removeItem(emptied);
  bringBack.disabled = true;
}
for (const change of ["input", "change", "submit"]) form.addEventListener(change, keep);

document.getElementById("empty")?.addEventListener("click", () => {
  sessionStorage.setItem(emptied, JSON.stringify(fieldsOf(form)));
  dropDraft(address);
  location.replace(address + location.search);
});
bringBack.addEventListener("click", () => resume(JSON.parse(sessionStorage.getItem(emptied))));

if ("hasDraft" in form.dataset) keep();
else if ("isAnswer" in form.dataset) dropDraft(address);
else if (draftOf(address)) resume(draftOf(address));
else bringBack.hidden = !sessionStorage.getItem(emptied);
