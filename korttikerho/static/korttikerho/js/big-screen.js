// Gives the pages their turns, fits each one's type to the screen, and scrolls whatever still does not fit.

const LARGEST_PX = 44;
const LARGEST_ALONE_PX = 80;
const SMALLEST_PX = 19;
const LONG_NAMES = 1 / 6; // so many lines may be set smaller than the rest
const TURN_MS = 12000;
const FIRST_TURNS = 10; // a new round's tables stay while people look for theirs

const screen = document.querySelector(".big-screen");
const all = (selector, within = screen) => [...within.querySelectorAll(selector)];
const parts = () => all(".screen-page:not(.waits) .rolls");
const isTooHigh = (part) => part.scrollHeight > part.clientHeight + 1;
const isTooWide = (line) => line.scrollWidth > line.clientWidth;
const isNarrow = () => matchMedia("(max-width: 44em)").matches;
let phase; // the turns begin anew when it changes
let turn = 0;

function pageInTurn() {
  const [leading, others] = [all(".screen-page[data-leads]"), all(".screen-page:not([data-leads])")];
  if (!leading.length) return others[turn % others.length];
  if (!others.length || turn < FIRST_TURNS) return leading[turn % leading.length];
  const pages = turn % 2 ? leading : others;
  return pages[Math.floor((turn - FIRST_TURNS) / 2) % pages.length];
}

function setLargest(element, largest, isTooLarge) {
  let [fits, tooLarge] = [SMALLEST_PX, largest + 1];
  while (tooLarge - fits > 1) {
    const size = Math.floor((fits + tooLarge) / 2);
    element.style.fontSize = `${size}px`;
    if (isTooLarge()) tooLarge = size;
    else fits = size;
  }
  element.style.fontSize = `${fits}px`;
  return fits;
}

function fit(part) {
  const lines = all(".one-line", part);
  for (const line of lines) {
    line.style.fontSize = "";
    line.classList.remove("wraps");
  }
  const largest = isNarrow() ? SMALLEST_PX : part.matches(":only-child") ? LARGEST_ALONE_PX : LARGEST_PX;
  const hasTooManyLong = () => lines.filter(isTooWide).length > Math.ceil(lines.length * LONG_NAMES);
  const size = setLargest(part, largest, () => isTooHigh(part) || isTooWide(part) || hasTooManyLong());
  for (const line of lines.filter(isTooWide)) {
    setLargest(line, size, () => isTooWide(line));
    line.classList.toggle("wraps", isTooWide(line));
  }
}

function show(behavior = "instant") {
  const now = screen.querySelector("#live").dataset.phase;
  if (now !== phase) [phase, turn] = [now, 0];
  const shown = pageInTurn();
  for (const page of all(".screen-page")) page.classList.toggle("waits", page !== shown);
  screen.style.fontSize = `${isNarrow() ? SMALLEST_PX : Math.max(SMALLEST_PX, innerHeight / 36)}px`;
  parts().forEach(fit);
  for (const part of parts().filter(isTooHigh)) {
    const height = part.clientHeight * 0.9;
    part.scrollTo({ top: (turn % Math.ceil(part.scrollHeight / height)) * height, behavior });
  }
}

// Three strokes of a bell, if the browser lets this page make a sound.
function ring() {
  const audio = new AudioContext();
  if (audio.state === "suspended") setTimeout(() => audio.state === "suspended" && audio.close(), 1000);
  for (const at of [0, 0.8, 1.6]) {
    const [tone, volume] = [new OscillatorNode(audio, { frequency: 660 }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.5, at).exponentialRampToValueAtTime(0.001, at + 1.2);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 1.2);
  }
}

show();
document.fonts.ready.then(() => show());
addEventListener("resize", () => show());
document.addEventListener("htmx:afterSwap", () => show());
document.addEventListener("clock-changed", ({ detail }) => {
  show();
  if (detail.hasRunOut) ring();
});
setInterval(() => {
  turn += 1;
  show("auto");
}, TURN_MS);
