// A draft is a form as it would be sent. It is kept in this tab until a page names a token of it as saved.

const PREFIX = "draft ";

export const draftOf = (address) => JSON.parse(sessionStorage.getItem(PREFIX + address));

export const dropDraft = (address) => sessionStorage.removeItem(PREFIX + address);

export function keepDraft(address, form) {
  const fields = [...new FormData(form)].filter(([name]) => name !== "csrfmiddlewaretoken");
  sessionStorage.setItem(PREFIX + address, JSON.stringify(fields));
}

for (const { dataset } of document.querySelectorAll("[data-saved]")) {
  for (const [key, kept] of Object.entries(sessionStorage)) {
    if (key.startsWith(PREFIX) && kept.includes(dataset.saved)) sessionStorage.removeItem(key);
  }
}
