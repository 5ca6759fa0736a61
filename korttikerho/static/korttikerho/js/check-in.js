// A tick that the server did not get is taken back, so the list never shows as here someone who is not.

document.getElementById("check-in").addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.successful) detail.elt.checked = !detail.elt.checked;
});
