// Lays the deals that wait in the outbox over the rows that the server drew, and adds the totals up again.

import { made } from "../elements.js";
import { figuresOf } from "./sums.js";

const asDrawn = new WeakMap();

/** The part's own children, as the server drew them. */
function afresh(part) {
  if (!asDrawn.has(part)) asDrawn.set(part, part.cloneNode(true));
  part.replaceChildren(...asDrawn.get(part).cloneNode(true).childNodes);
  return part;
}

export const rowsOf = (form) => [...form.querySelectorAll("tr[data-deal]")];

export const nextNumber = (form) => rowsOf(form).filter((row) => row.dataset.number).length + 1;

function newRow(form, deal) {
  const row = made("tr");
  const number = nextNumber(form);
  Object.assign(row.dataset, { deal, number });
  row.append(made("th", { scope: "row", className: "place" }));
  row.firstChild.append(made("button", { type: "button", className: "link", textContent: number }));
  form.querySelector("tbody").append(row);
  return row;
}

function cellOf(form, { score, place, isMarked }, number) {
  const cell = made("td");
  Object.assign(cell.dataset, { score: score ?? "", place: place ?? "" });
  if (score === undefined) cell.append(place ? `${place}.` : "–");
  else cell.append(number > 1 ? made("span", { className: "detail", textContent: `+${score}` }) : "", made("strong"));
  if (isMarked) (cell.querySelector(".detail") ?? cell).append(form.querySelector("#pantti-mark").content.cloneNode(true));
  return cell;
}

function layOver(form, { fields, state }, sides) {
  const row = rowsOf(form).find((line) => line.dataset.deal === fields.deal) ?? newRow(form, fields.deal);
  const cells = [...form.querySelectorAll(".numbers td")].slice(1);
  const columns = [...Array(sides).keys()].map((side) => [...(cells[side]?.querySelectorAll("input") ?? [])].map(({ name }) => name));
  const figures = figuresOf(fields, columns, fields.way === form.dataset.way && JSON.parse(form.dataset.weights));
  row.replaceChildren(row.cells[0], ...figures.map((figure) => cellOf(form, figure, row.dataset.number)));
  row.className = state === "refused" ? "is-unsent is-refused" : "is-unsent";
  row.dataset.counts = "";
}

/** Gives the totals in points, if any are unchecked. */
export function drawRows(form, deals) {
  const body = afresh(form.querySelector("tbody"));
  const [heading, ...totalCells] = afresh(form.querySelector("[data-part=totals]")).cells;
  form.querySelector("#unchecked").hidden = !deals.length;
  if (!deals.length) return [];

  body.querySelector(".how")?.remove();
  for (const deal of deals) layOver(form, deal, totalCells.length);
  const [points, wins] = [0, 0].map(() => totalCells.map(() => 0));
  let doubt = "";
  for (const row of body.querySelectorAll("[data-counts]")) {
    if (row.matches(".is-unsent")) doubt = "?";
    for (const [side, cell] of [...row.cells].slice(1).entries()) {
      points[side] += Number(cell.dataset.score);
      wins[side] += cell.dataset.place === "1";
      cell.querySelector("strong")?.replaceChildren(points[side] + doubt);
    }
  }
  const isPoints = "isPoints" in heading.dataset || points.some(Boolean);
  if (isPoints) heading.textContent = heading.parentElement.dataset.points;
  totalCells.forEach((cell, side) => (cell.textContent = `${(isPoints ? points : wins)[side]}?`));
  return points;
}
