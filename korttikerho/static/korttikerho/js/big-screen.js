// Shrinks the type until everything fits, and turns the pages of whatever still does not.

const LARGEST_PX = 44;
const SMALLEST_PX = 19;
const PAGE_MS = 8000;

const screen = document.querySelector(".big-screen");
const parts = () => [...document.querySelectorAll(".rolls")];
const overflows = (part) => part.scrollHeight > part.clientHeight + 1;
let page = 0;

function fit() {
  for (const part of parts()) {
    let size = innerWidth < 700 ? SMALLEST_PX : LARGEST_PX;
    do part.style.fontSize = `${size}px`;
    while (overflows(part) && --size >= SMALLEST_PX);
  }
  screen.style.fontSize = `${Math.max(SMALLEST_PX, innerHeight / 36)}px`;
}

function turnPage(behavior) {
  for (const part of parts().filter(overflows)) {
    const height = part.clientHeight * 0.9;
    part.scrollTo({ top: (page % Math.ceil(part.scrollHeight / height)) * height, behavior });
  }
}

fit();
document.fonts.ready.then(fit);
addEventListener("resize", fit);
document.addEventListener("htmx:afterSwap", () => {
  fit();
  turnPage("instant");
});
setInterval(() => {
  page += 1;
  turnPage("auto");
}, PAGE_MS);
