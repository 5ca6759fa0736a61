// The service worker answers with this page at any address. It becomes what was last seen there, or lists what it has.

import { made } from "./elements.js";
import { allKept, elementOf, keep, keptAt } from "./kept.js";
import { add, allLetters, drop, newToken, outbox } from "./outbox.js";

const page = document.getElementById("offline");

function putBack(kept) {
  const element = elementOf(kept);
  document.title = kept.title;
  for (const href of kept.styles) {
    if (!document.querySelector(`link[href="${href}"]`)) document.head.append(made("link", { rel: "stylesheet", href }));
  }
  if (element.matches("main")) {
    for (const part of document.querySelectorAll("body > :is(header, footer)")) part.remove();
    document.querySelector("main").replaceWith(element);
  } else page.replaceWith(element);
  for (const script of kept.scripts) import(script);
}

function listKept() {
  const section = document.getElementById("kept");
  for (const kept of allKept()) {
    const line = section.querySelector("template").content.cloneNode(true);
    const seen = elementOf(kept);
    const names = [...seen.querySelectorAll(".sheet thead th:not(.place), .chair .name")].map((cell) => cell.textContent);
    line.querySelector("a").href = kept.page;
    line.querySelector("strong").textContent = seen.querySelector("h1").textContent;
    line.querySelector(".detail").textContent = names.join(", ");
    section.querySelector("ul").append(line);
    section.hidden = false;
  }
}

function listHeld() {
  const section = page.querySelector("#held");
  const held = allLetters().filter(({ state }) => ["waiting", "refused"].includes(state));
  section.querySelector("ul").replaceChildren(...held.map(({ label }) => made("li", { textContent: label })));
  section.querySelector("button").onclick = () => held.forEach(drop);
  section.hidden = !held.length;
}

const asHtml = (text) => made("p", { textContent: text }).innerHTML.replaceAll('"', "&quot;");

function beginSheet(event) {
  event.preventDefault();
  const picker = event.target;
  const kind = picker.querySelector("[name=kind]:checked");
  const players = picker.elements.order.value.split(" ").filter(Boolean);
  const inPairs = Boolean(picker.elements.in_pairs?.checked);
  const blank = document.querySelector(`[data-blank="${kind?.dataset.game} ${players.length} ${inPairs}"]`);
  document.getElementById("no-such-table").hidden = Boolean(blank);
  if (!blank) return;

  const { beginAddress, blankId, blankPage, script } = picker.dataset;
  const { game, target } = kind.dataset;
  const token = newToken();
  const id = token.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
  const names = players.map((player) => picker.querySelector(`[value="${player}"]`).dataset.name);
  const sheet = elementOf({ html: blank.innerHTML.replaceAll(blankId, id).replace(/⟦(\d)⟧/g, (_, seat) => asHtml(names[seat])) });
  const title = kind.parentElement.textContent;
  sheet.querySelector("h1").textContent = title;
  sheet.querySelector("form").dataset.target = target;

  const address = blankPage.replace(blankId, id);
  const fields = Object.entries({ game, target, in_pairs: inPairs, typed_at: Date.now() });
  history.pushState(null, "", address);
  keep(address, { title, html: sheet.outerHTML, styles: [], scripts: [script] });
  add({ token, address: beginAddress, fields: [...fields, ...players.map((player) => ["player", player])], label: `${title}: ${names.join(", ")}` });
  putBack(keptAt(address));
  scrollTo(0, 0);
  addEventListener("popstate", () => location.reload());
}

if (keptAt(location.pathname)) putBack(keptAt(location.pathname));
else {
  document.getElementById("unreachable").hidden = location.pathname === page.dataset.address;
  listKept();
  listHeld();
  outbox.addEventListener("change", listHeld);
  document.getElementById("picker")?.addEventListener("submit", beginSheet);
  if (document.getElementById("picker")) import("./picker.js");
}
