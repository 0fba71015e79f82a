// Makes one gesture one move: a double tap counts once, and nothing shifts under a finger that is down.

/** A second tap this soon, and this near, belongs to the first. */
const doubleTime = 400;
const doubleReach = 40;
/** Nobody answers this soon a question that they have read. */
const readingTime = 120;
/** How long a click may follow its finger's lifting, and how long a finger may hold the page still. */
const clickTime = 100;
const longestHold = 1500;

let last = { time: -Infinity, x: 0, y: 0 };
let askedAt = -Infinity;
/** @type {(() => void)[] | undefined} What waits for a finger to lift, while one is down. */
let held;
let timer = 0;

/** Notes that there is a new question on the screen. */
export function asked() {
  askedAt = performance.now();
}

/**
 * Whether a click is a gesture of its own.
 * @param {MouseEvent} click
 */
export function meant(click) {
  // A keyboard's press has no count of clicks, and no place.
  if (click.detail === 0) return true;
  const double = click.timeStamp - last.time < doubleTime && Math.hypot(click.clientX - last.x, click.clientY - last.y) < doubleReach;
  if (double || click.timeStamp - askedAt < readingTime) return false;
  last = { time: click.timeStamp, x: click.clientX, y: click.clientY };
  return true;
}

/**
 * Changes the page now, or if a button is being pressed, once that press has been taken.
 * @param {() => void} change
 */
export function whenFree(change) {
  if (held) held.push(change);
  else change();
}

/** @param {number} delay */
function releaseIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    const changes = held ?? [];
    held = undefined;
    for (const change of changes) change();
  }, delay);
}

addEventListener("pointerdown", (event) => {
  if (!(event.target instanceof Element && event.target.closest("button, tr"))) return;
  held ??= [];
  releaseIn(longestHold);
});
addEventListener("pointerup", () => releaseIn(clickTime));
addEventListener("pointercancel", () => releaseIn(0));
addEventListener("click", () => releaseIn(0));
