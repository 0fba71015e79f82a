// The scrolling screen. Its markup is the server's, in which all text is already escaped.

import { element } from "./dom.js";

/** @import { Frame, Prompt } from "./link.js" */

const mostFrames = 120;
/** How long a title picture stays before it is scrolled away. */
const posterTime = 1400;

const screen = element("screen", HTMLDivElement);
const dock = element("dock", HTMLDivElement);
const more = element("more", HTMLButtonElement);
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {{buttons: HTMLButtonElement[], prompt?: string}} The buttons of the last turn that had any, and the prompt that they came with. */
let offered = { buttons: [] };
/** @type {Set<() => void>} What cuts short each animation or pause that is under way. */
const hurries = new Set();

export function clear() {
  screen.replaceChildren();
}

export function hurry() {
  for (const finish of hurries) finish();
}

/** Whether the reader is at the end, and would want to be kept there. */
export function following() {
  return document.documentElement.scrollHeight - scrollY - innerHeight < 40;
}

function hintAtMore() {
  more.hidden = following();
}

addEventListener("scroll", hintAtMore, { passive: true });
new ResizeObserver(hintAtMore).observe(document.body);
more.addEventListener("click", () => {
  scrollBy({ top: 0.85 * (dock.getBoundingClientRect().top - screen.offsetTop), behavior: calm.matches ? "instant" : "smooth" });
});

/**
 * @param {Frame[]} frames
 * @param {boolean} old whether they happened while the browser was away
 * @returns {HTMLElement | undefined} the last turn among them
 */
export function add(frames, old) {
  let turn;
  for (const frame of frames) {
    const added = document.createElement("div");
    added.className = frame.kind;
    added.innerHTML = frame.html;
    screen.append(added);
    fitTables(added);
    if (!old && !calm.matches) void animate(added);
    if (frame.kind === "turn") turn = added;
    if (frame.kind === "turn" && added.querySelector("button")) {
      for (const button of offered.buttons) button.disabled = true;
      offered = { buttons: [...added.querySelectorAll("button")] };
    }
    // Buttons that were passed while the browser was away belong to the prompt that was answered next.
    if (frame.kind === "echo") offered.prompt ??= added.querySelector(".asked")?.innerHTML;
  }
  while (screen.childElementCount > mostFrames) screen.firstElementChild?.remove();
  return turn;
}

/**
 * Leaves the optional columns out of tables that would otherwise wrap or scroll.
 * @param {Element} parent
 */
function fitTables(parent) {
  for (const table of parent.querySelectorAll("table")) {
    table.style.width = "max-content";
    table.classList.toggle("crowded", table.offsetWidth > (table.parentElement?.clientWidth ?? 0));
    table.style.width = "";
  }
}

/**
 * Enables the buttons on the screen that mean something at a prompt, and gives their keys.
 * A menu is good only for the prompt that it came with, and never for a number.
 * @param {Prompt | undefined} prompt
 * @returns {Set<string | undefined>}
 */
export function offer(prompt) {
  const asked = Object.assign(document.createElement("p"), { innerHTML: prompt?.html ?? "" }).innerHTML;
  offered.prompt ??= asked;
  const current = prompt !== undefined && asked === offered.prompt && prompt.kind !== "number" && !prompt.hidden;
  const keys = new Set(prompt?.options.map((option) => option.key));
  const yesOrNo = keys.size === 2 && keys.has("yes");
  for (const button of offered.buttons) {
    button.disabled = !current || !(keys.has(button.dataset.key ?? "") || (!yesOrNo && button.closest(".menu")));
  }
  return new Set(offered.buttons.filter((button) => !button.disabled && button.offsetParent).map((button) => button.dataset.key));
}

/**
 * Scrolls to the end, or if a turn is too tall for that, to where its reading begins.
 * @param {HTMLElement | undefined} turn
 * @param {boolean} old
 */
export function reveal(turn, old) {
  const top = (/** @type {Element} */ target) => target.getBoundingClientRect().top + scrollY - screen.offsetTop;
  if (!turn || old) return scrollTo(0, document.documentElement.scrollHeight);
  scrollTo(0, top(turn));
  const next = turn.querySelector(".poster + *");
  if (next && turn.getBoundingClientRect().bottom > dock.getBoundingClientRect().top) {
    const at = scrollY;
    void pause(posterTime).then((hurried) => {
      if (!hurried && scrollY === at) scrollTo({ top: top(next), behavior: calm.matches ? "instant" : "smooth" });
    });
  }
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
  const films = [...parent.querySelectorAll("svg")].filter((svg) => svg.dataset.frames && svg.getClientRects().length > 0);
  for (const film of films) showFrame(film, 0);
  let hurried = false;
  for (const film of films) {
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
