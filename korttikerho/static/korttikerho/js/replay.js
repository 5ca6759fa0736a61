// Arrow keys, autoplay, and keeping the move list and the chart in step with the position shown.

const AUTOPLAY_MS = 1100;
const KEYS = { ArrowLeft: "back", ArrowRight: "next" };

const position = document.getElementById("position");
const autoplay = document.getElementById("autoplay");
const list = document.querySelector(".move-list");

let timer = null;
let isLoading = false;
const waiting = []; // presses made while a step was on its way

function step(control) {
  if (!isLoading) document.querySelector(`#${control}[href]:not([aria-disabled])`)?.click();
  else if (waiting.length < 5) waiting.push(control);
}

function setPlaying(isPlaying) {
  clearInterval(timer);
  timer = isPlaying ? setInterval(() => isLoading || step("next"), AUTOPLAY_MS) : null;
  autoplay.classList.toggle("is-playing", isPlaying);
}

function follow() {
  const { step: now, stops, query } = position.querySelector("[data-step]").dataset;
  document.getElementById("now").setAttribute("transform", `translate(${now})`);
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  list.dataset.query = query;
  const item = list.children[now - 1];
  item?.firstElementChild.setAttribute("aria-current", "true");
  list.scrollTop = item ? item.offsetTop - list.clientHeight / 2 : 0;
  if (stops !== undefined) setPlaying(false);
}

autoplay.addEventListener("click", () => {
  const isAtEnd = document.getElementById("next").ariaDisabled;
  setPlaying(!timer);
  if (timer) step(isAtEnd ? "first" : "next");
});

document.addEventListener("keydown", (event) => {
  if (!KEYS[event.key] || event.altKey || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  setPlaying(false);
  step(KEYS[event.key]);
});

document.addEventListener("click", (event) => event.isTrusted && event.target.closest("a") && setPlaying(false), true);

// The list is drawn once, so its links learn here whether the hands are being shown.
list.addEventListener("htmx:configRequest", ({ detail }) => (detail.path += list.dataset.query));

document.addEventListener("htmx:beforeRequest", () => (isLoading = true));
for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  document.addEventListener(failure, () => {
    isLoading = false;
    waiting.length = 0;
    setPlaying(false);
  });
}
document.addEventListener("htmx:afterSettle", () => {
  isLoading = false;
  follow();
  if (position.getBoundingClientRect().top < -100) position.scrollIntoView();
  if (waiting.length) step(waiting.shift());
});

follow();
