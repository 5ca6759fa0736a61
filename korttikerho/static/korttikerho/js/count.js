// Shows each player's ticked cards beside the name, so they stay in sight when the next hand is opened.

// A card that someone else has is struck through, though still tappable: the slip may be the other one.
function markTaken() {
  const taken = new Set([...document.querySelectorAll(".pack :checked")].map((box) => box.value));
  for (const box of document.querySelectorAll(".pack input")) box.classList.toggle("is-elsewhere", taken.has(box.value));
}
document.addEventListener("change", markTaken);
addEventListener("pageshow", markTaken);

for (const hand of document.querySelectorAll(".hand-count")) {
  const tally = hand.querySelector(".tally");
  const show = () => {
    const cards = [...hand.querySelectorAll(":checked + .card")].map((card) => card.cloneNode(true));
    tally.replaceChildren(...(cards.length ? cards : [tally.dataset.none]));
  };
  hand.addEventListener("change", show);
  hand.addEventListener("toggle", () => hand.open && navigator.userActivation?.isActive && hand.scrollIntoView());
  addEventListener("pageshow", show);
}
