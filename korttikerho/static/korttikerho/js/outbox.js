// Carries one tap at a time to the server, however long that takes, and keeps the screen up to date between taps.
// A tap has a token, so sending it again is harmless, and a revision, so a stale one is refused.

const GIVE_UP_WAITING_MS = 3000;
const RETRY_MS = 1000;
const POLL_MS = 2500;

const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

// crypto.randomUUID needs HTTPS, which a room's own network does not have.
const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

export class Outbox {
  /** `screen` has revision(), show(html, isOwnTap) and setState(state, tap). */
  constructor({ tapAddress, watchAddress, csrfToken }, screen) {
    Object.assign(this, { tapAddress, watchAddress, csrfToken, screen, unsent: null });
  }

  start() {
    const kept = this.#storage((storage) => JSON.parse(storage.getItem(this.tapAddress)));
    if (kept) this.#deliver(kept);
    addEventListener("offline", () => this.screen.setState("offline", this.unsent));
    addEventListener("online", () => this.#look());
    document.addEventListener("visibilitychange", () => this.#look());
    this.#watch();
  }

  send(fields, label) {
    const tap = { label, fields: { ...fields, revision: this.screen.revision(), token: newToken() } };
    this.#storage((storage) => storage.setItem(this.tapAddress, JSON.stringify(tap)));
    this.#deliver(tap);
  }

  async #deliver(tap) {
    this.unsent = tap;
    this.screen.setState("saving", tap);
    let reply;
    while (!(reply = await this.#ask(this.tapAddress, { method: "POST", body: new URLSearchParams(tap.fields) }))) {
      await pause(RETRY_MS);
    }
    this.#storage((storage) => storage.removeItem(this.tapAddress));
    this.unsent = null;
    this.screen.show(reply.html, true);
    this.screen.setState(reply.status === 200 ? "saved" : "refused");
  }

  async #watch() {
    for (;;) {
      await pause(POLL_MS);
      await this.#look();
    }
  }

  async #look() {
    if (this.unsent || document.hidden) return;
    const seen = this.screen.revision();
    const reply = await this.#ask(`${this.watchAddress}?seen=${seen}`);
    if (!reply || this.unsent) return;
    // A tap's own reply may have overtaken this one.
    if (reply.html && seen === this.screen.revision()) this.screen.show(reply.html, false);
    this.screen.setState(reply.html ? "saved" : "connected");
  }

  /** The server's answer, or null after telling the screen that there was none. */
  async #ask(address, options = {}) {
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(), GIVE_UP_WAITING_MS);
    let trouble = "offline";
    try {
      const headers = { "HX-Request": "true", "HX-Current-URL": location.href, "X-CSRFToken": this.csrfToken };
      const reply = await fetch(address, { ...options, headers, signal: timeout.signal });
      if (reply.headers.has("Korttikerho-Screen")) return { status: reply.status, html: await reply.text() };
      if ([401, 403, 404].includes(reply.status)) trouble = "signed-out";
      else trouble = reply.headers.get("Korttikerho-Failure") ?? trouble;
    } catch {
      // No answer is the same whatever its cause.
    } finally {
      clearTimeout(timer);
    }
    this.screen.setState(trouble, this.unsent);
    return null;
  }

  /** Private browsing may refuse storage; the tap then lives only as long as the page. */
  #storage(use) {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  }
}
