// The scrolling screen. Its markup is the server's, in which all text is already escaped.

import { element } from "./dom.js";
import * as tables from "./tables.js";

/** @import { Frame, View } from "./link.js" */

const mostFrames = 120;
/** How long a title picture stays before it is scrolled away. */
const posterTime = 1400;
/** The pixels left above what is scrolled to. */
const margin = 4;

const screen = element("screen", HTMLDivElement);
const glance = element("glance", HTMLDivElement);
const view = element("view", HTMLDivElement);
const dock = element("dock", HTMLDivElement);
const more = element("more", HTMLButtonElement);
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Element | undefined} The first of the turns that have not yet been scrolled to. */
let unread;
/** Settles when the latest animations have played. */
let films = Promise.resolve();
/** The width for which the tables were fitted. */
let fitted = innerWidth;
/** @type {Set<() => void>} What cuts short each animation or pause that is under way. */
const hurries = new Set();

export function clear() {
  screen.replaceChildren();
  keep({ glance: "", body: "" });
}

export function hurry() {
  for (const finish of hurries) finish();
}

/** Whether the reader is at the end, and would want to be kept there. */
export function following() {
  return document.documentElement.scrollHeight - scrollY - innerHeight < 16;
}

function hintAtMore() {
  more.hidden = following();
}

addEventListener("scroll", hintAtMore, { passive: true });
new ResizeObserver(hintAtMore).observe(document.body);
addEventListener("resize", () => {
  if (fitted !== innerWidth) tables.fit(document.body);
  fitted = innerWidth;
});
more.addEventListener("click", () => {
  scrollBy({ top: 0.85 * (dock.getBoundingClientRect().top - ceiling()), behavior: calm.matches ? "instant" : "smooth" });
});

/** Where what scrolls comes into sight. */
function ceiling() {
  return Math.max(0, ...[...document.querySelectorAll("header, #glance")].map((bar) => bar.getBoundingClientRect().bottom));
}

/**
 * @param {Frame[]} frames
 * @param {boolean} old whether they happened while the browser was away
 */
export function add(frames, old) {
  for (const frame of frames) {
    const added = document.createElement("div");
    added.className = frame.kind;
    added.dataset.prompt = String(frame.prompt);
    added.innerHTML = frame.html;
    screen.append(added);
    tables.fit(added);
    if (!old && !calm.matches) films = animate(added);
    if (frame.kind === "turn") unread ??= added;
    if (frame.kind === "echo") unread = undefined;
  }
  while (screen.childElementCount > mostFrames) screen.firstElementChild?.remove();
}

/** @param {HTMLElement | undefined} last what a program has left on its screen */
export function addElement(last) {
  if (last) screen.append(last);
}

/**
 * Shows how a game stands, in place of how it stood.
 * @param {View} next
 * @param {boolean} old whether that was so before the page was loaded
 */
export function keep(next, old = false) {
  // A game begins on a clean screen.
  if (next.glance && !old && !glance.hasChildNodes()) {
    const last = [...screen.querySelectorAll(".echo")].at(-1);
    while (last?.isConnected) screen.firstElementChild?.remove();
  }
  [glance.innerHTML, view.innerHTML] = [next.glance, next.body];
  tables.fit(view);
}

/**
 * Leaves live only the buttons that were drawn for a question. In a game, or at a new heading, what came before it fades.
 * @param {number | undefined} number
 */
export function offer(number) {
  const fades = glance.hasChildNodes() || screen.querySelector(`[data-prompt="${number}"] .heading`) !== null;
  for (const frame of screen.children) {
    const current = frame.getAttribute("data-prompt") === String(number);
    if (fades && !current && number !== undefined && !frame.matches(".notice")) frame.classList.add("past");
    for (const button of frame.querySelectorAll("button")) button.disabled = !current;
  }
  for (const button of view.querySelectorAll("button")) button.disabled = number === undefined;
}

/**
 * Scrolls to the end, or if that would hide the start of what is new, to there. A picture at that start is passed once it has been seen.
 * @param {boolean} linger whether there is a picture to be seen yet
 * @param {boolean} fresh whether there is a new question
 */
export function reveal(linger, fresh) {
  const start = unread ?? (fresh && view.hasChildNodes() ? view : undefined);
  unread = undefined;
  scrollTo(0, document.documentElement.scrollHeight);
  if (!start) return;
  const picture = [...start.querySelectorAll(":scope > .poster, :scope > svg[data-frames]")].at(-1);
  const pastPicture = () => (picture?.getBoundingClientRect().bottom ?? 0) + scrollY - ceiling();
  if (picture && !linger) return scrollTo(0, pastPicture());
  scrollBy(0, start.getBoundingClientRect().top - ceiling() - margin);
  if (!picture || following()) return;
  const at = scrollY;
  void Promise.all([pause(posterTime), films]).then(([hurried]) => {
    if (!hurried && scrollY === at) scrollTo({ top: pastPicture(), behavior: calm.matches ? "instant" : "smooth" });
  });
}

/**
 * @param {number} time
 * @returns {Promise<boolean>} whether it was cut short
 */
function pause(time) {
  return new Promise((resolve) => {
    const finish = (hurried = true) => {
      hurries.delete(finish);
      resolve(hurried);
    };
    hurries.add(finish);
    setTimeout(finish, time, false);
  });
}

/**
 * Plays the animations of a frame, one after another. Each arrives showing its last picture.
 * @param {Element} parent
 */
async function animate(parent) {
  const reels = [...parent.querySelectorAll("svg")].filter((svg) => svg.dataset.frames && svg.getClientRects().length > 0);
  for (const film of reels) showFrame(film, 0);
  let hurried = false;
  for (const film of reels) {
    const last = Number(film.dataset.frames) - 1;
    for (let number = 0; number < last && !hurried; number++) {
      showFrame(film, number);
      hurried = await pause(Number(film.dataset.pace));
    }
    showFrame(film, last);
  }
}

/**
 * @param {SVGSVGElement} film
 * @param {number} number
 */
function showFrame(film, number) {
  for (const line of film.querySelectorAll("g")) {
    line.classList.toggle("unseen", number < Number(line.dataset.from) || number >= Number(line.dataset.until));
  }
}
