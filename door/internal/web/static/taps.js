// The buttons under the question. One with more behind it shows those in its place.

import { element } from "./dom.js";

/** @import { Prompt, Tap } from "./link.js" */

const taps = element("taps", HTMLDivElement);

/** @type {Prompt | undefined} */
let prompt;
/** @type {string[]} The labels of the buttons that have been opened, outermost first. */
let path = [];

/**
 * A question that is only redrawn keeps its buttons, and so the focus, unless they have changed.
 * @param {Prompt} next
 */
export function show(next) {
  const same = next.number === prompt?.number;
  const unchanged = same && JSON.stringify(next.taps) === JSON.stringify(prompt?.taps);
  prompt = next;
  if (!same) path = [];
  if (!unchanged) draw();
}

export function clear() {
  prompt = undefined;
}

/**
 * Opens the buttons behind one, or goes back.
 * @param {HTMLButtonElement} button
 */
export function turn(button) {
  const focused = button.matches(":focus-visible");
  path = button.dataset.opens === undefined ? path.slice(0, -1) : [...path, button.dataset.opens];
  draw();
  if (focused) taps.querySelector("button")?.focus({ preventScroll: true });
}

function draw() {
  let shown = prompt?.taps ?? [];
  for (const [depth, label] of path.entries()) {
    const more = shown.find((tap) => tap.label === label)?.more;
    if (more) shown = more;
    else path.length = depth;
  }
  const back = path.slice(-1).map((label) => Object.assign(button({ label }), { className: "back", ariaLabel: `Back from ${label}` }));
  taps.replaceChildren(...back, ...shown.map(button));
  taps.scrollTop = 0;
}

/** @param {Tap} tap */
function button(tap) {
  const made = Object.assign(document.createElement("button"), { type: "button" });
  if (tap.line) made.dataset.line = tap.line;
  if (tap.more) made.dataset.opens = tap.label;
  made.classList.toggle("usual", tap.usual ?? false);
  made.classList.toggle("final", prompt?.final?.includes(tap.line ?? "") ?? false);
  if (tap.key) made.append(Object.assign(document.createElement("kbd"), { textContent: tap.key }));
  made.append(tap.label);
  return made;
}
