// Numbers the players in the order they are tapped, which is their order at the table.

import { caseless } from "./names.js";

const picker = document.getElementById("picker");
const boxes = [...picker.querySelectorAll("[name=player]")];
const order = picker.elements.order;

function renumber() {
  const ticked = boxes.filter((box) => box.checked).map((box) => box.value);
  const seated = [...new Set([...order.value.split(" "), ...ticked])].filter((id) => ticked.includes(id));
  order.value = seated.join(" ");
  document.getElementById("picked-count").textContent = seated.length;
  for (const box of boxes) {
    box.parentElement.querySelector(".seat-number")?.remove();
    if (box.checked) {
      const number = document.createElement("span");
      number.className = "seat-number";
      number.ariaHidden = "true";
      number.textContent = seated.indexOf(box.value) + 1;
      box.parentElement.append(number);
    }
  }
}

picker.addEventListener("change", renumber);
addEventListener("pageshow", renumber);

document.getElementById("find-player")?.addEventListener("input", ({ target }) => {
  const wanted = caseless(target.value);
  for (const box of boxes) {
    box.parentElement.hidden = !box.checked && !caseless(box.parentElement.textContent).includes(wanted);
  }
});
