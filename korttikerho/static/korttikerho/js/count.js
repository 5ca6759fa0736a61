// Shows each player's ticked cards beside the name, so they stay in sight when the next hand is opened.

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
