// A draft is a form as it would be sent. It waits in the outbox until a page names a token of it as saved.

import { add, allLetters, drop, letters } from "./outbox.js";

export const fieldsOf = (form) => [...new FormData(form)].filter(([name]) => name !== "csrfmiddlewaretoken");

export const draftOf = (page) => letters(page)[0]?.fields;

export const dropDraft = (page) => letters(page).forEach(drop);

export const keepDraft = (page, form) =>
  add({ id: page, page, state: "draft", fields: fieldsOf(form), label: document.querySelector("h1").textContent });

for (const { dataset } of document.querySelectorAll("[data-saved]")) {
  for (const letter of allLetters()) {
    if (letter.state === "draft" && JSON.stringify(letter.fields).includes(dataset.saved)) drop(letter);
  }
}
