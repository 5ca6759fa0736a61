// Counts a round's clock down between the server's answers, and goes on without them: also through a reload.

import { storage } from "./storage.js";

const ASK_MS = 5000;
const DRAW_MS = 250;
const LAST_MINUTE = 60;
const KEY = "clock";

const shown = () => document.querySelector("[data-clock]");

// The server's latest answer, with the address that gave it and this device's own time then.
let heard = storage.read(KEY);
let was; // its state when last drawn

async function ask() {
  const address = shown()?.dataset.clock;
  if (!address) return;
  try {
    const answer = await fetch(address, { redirect: "error" });
    if (answer.status >= 500) return;
    heard = { ...(answer.ok && (await answer.json())), address, at: Date.now() };
    storage.write(KEY, heard);
  } catch {
    // No signal: the last answer still tells the time.
  }
  draw();
}

function draw() {
  const clock = shown();
  if (!clock) return;
  clock.hidden = heard?.address !== clock.dataset.clock || heard.round !== Number(clock.dataset.round);
  if (clock.hidden) return become("none");
  const seconds = Math.ceil(heard.seconds - (heard.paused ? 0 : (Date.now() - heard.at) / 1000));
  const state = heard.paused ? "paused" : seconds > 0 ? "running" : "over";
  const digits = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  for (const part of clock.children) part.hidden = part.dataset.clockIs !== state;
  for (const figure of clock.querySelectorAll("strong")) if (figure.textContent !== digits) figure.textContent = digits;
  clock.classList.toggle("ending", seconds <= LAST_MINUTE);
  become(state);
}

function become(state) {
  if (state === was) return;
  const hasRunOut = was === "running" && state === "over";
  was = state;
  if (hasRunOut) navigator.vibrate?.([400, 200, 400]);
  document.dispatchEvent(new CustomEvent("clock-changed", { detail: { hasRunOut } }));
}

draw();
ask();
setInterval(draw, DRAW_MS);
setInterval(ask, ASK_MS);
document.addEventListener("visibilitychange", ask);
document.addEventListener("htmx:afterSwap", draw, { capture: true }); // before the big screen measures its room
