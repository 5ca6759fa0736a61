// Slips stay until they are saved. Whenever their page opens, on either game's tab, the server lays the draft out.

import { draftOf, dropDraft, fieldsOf, keepDraft } from "./drafts.js";
import { made } from "./elements.js";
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
