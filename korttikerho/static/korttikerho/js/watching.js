// Keeps a screen up to date with what other phones do, while it has nothing of its own on the way.

import { ask } from "./connection.js";
import { keepScreen } from "./kept.js";
import { letters, outbox } from "./outbox.js";

const POLL_MS = 2500;

/** `revision()` is what the screen shows, and `show(html)` gives it a newer one. */
export function watch({ revision, show }) {
  const isSending = () => letters()[0]?.state === "waiting";
  let isAsking = false;

  async function look() {
    if (isAsking || isSending() || document.hidden) return;
    isAsking = true;
    const seen = revision();
    const { html } = await ask(`${location.pathname}${location.search ? `${location.search}&` : "?"}seen=${seen}`);
    isAsking = false;
    // A letter's own reply may have overtaken this one.
    if (!html || isSending() || seen !== revision()) return;
    keepScreen(location.pathname, html);
    show(html);
  }

  setInterval(look, POLL_MS);
  addEventListener("online", look);
  document.addEventListener("visibilitychange", look);
  outbox.addEventListener("elsewhere", look);
}
