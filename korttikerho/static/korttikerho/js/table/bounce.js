// Tells a tap that was meant from a bouncing finger, and from one aimed at a screen that has just changed.

// A second tap on one spot is a bounce for longer if the turn has moved on: a player's own run can be quick.
const DOUBLE_TAP_MS = { sameTurn: 300, nextTurn: 700 };
const DOUBLE_TAP_PX = 30;
const KEYS = ".screen :is(.key, a)";

export class Bounce {
  #lastTap = null;
  #calmUntil = 0;

  /** `turn()` changes when the turn moves on, and `isHeld()` while the keys must wait for something else. */
  constructor({ turn, isHeld }) {
    Object.assign(this, { turn, isHeld });
  }

  /** The key that this click means, null if it came too quickly, or undefined if it was not on one. */
  keyOf(event) {
    const key = event.target.closest(KEYS);
    if (!key) return undefined;
    const box = key.getBoundingClientRect();
    const [x, y] = event.detail ? [event.clientX, event.clientY] : [box.x + box.width / 2, box.y + box.height / 2];
    const isOnTheSpot = this.#mayBounce() && Math.hypot(x - this.#lastTap.x, y - this.#lastTap.y) < DOUBLE_TAP_PX;
    if (key.ariaDisabled || isOnTheSpot) return null;
    this.#lastTap = { x, y, at: performance.now(), turn: this.turn(), isUndo: "undo" in key.dataset };
    for (const ms of Object.values(DOUBLE_TAP_MS)) this.#restKeysIn(ms);
    return key;
  }

  calm(ms) {
    this.#calmUntil = Math.max(this.#calmUntil, performance.now() + ms);
    this.#restKeysIn(ms);
  }

  restKeys() {
    const underFinger = this.#mayBounce() && document.elementFromPoint(this.#lastTap.x, this.#lastTap.y)?.closest(KEYS);
    const allRest = this.isHeld() || performance.now() < this.#calmUntil;
    for (const key of document.querySelectorAll(KEYS)) {
      key.classList.toggle("is-resting", key === underFinger);
      key.ariaDisabled = allRest || key === underFinger ? "true" : null;
    }
  }

  #restKeysIn(ms) {
    setTimeout(() => this.restKeys(), ms + 5);
  }

  #mayBounce() {
    if (!this.#lastTap) return false;
    const { at, turn, isUndo } = this.#lastTap;
    return performance.now() - at < DOUBLE_TAP_MS[isUndo || turn === this.turn() ? "sameTurn" : "nextTurn"];
  }
}
