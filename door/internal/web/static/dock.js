// The prompt at the foot of the page: its question, its answers to tap, and the line to type in.

import { element } from "./dom.js";
import * as taps from "./taps.js";

/** @import { Prompt } from "./link.js" */

const asking = element("asking", HTMLDivElement);
const question = element("question", HTMLParagraphElement);
const slider = element("slider", HTMLInputElement);
const line = element("line", HTMLInputElement);
const password = element("password", HTMLInputElement);
const handle = element("handle", HTMLInputElement);
// Passwords have a form of their own, as browsers never forget that a field once held one.
const openForm = element("open", HTMLFormElement);
const secretForm = element("secret", HTMLFormElement);
const touch = matchMedia("(pointer: coarse)");

const mostRemembered = 50;
/** @type {string[]} The lines entered so far, for Up. */
const entered = [];
let recalled = 0;

function field() {
  return secretForm.hidden ? line : password;
}

/** @param {string} text */
export function type(text) {
  field().value = text;
  if (!touch.matches) field().focus({ preventScroll: true });
}

export function isEmpty() {
  return field().value === "";
}

export function clear() {
  line.value = password.value = "";
}

/**
 * Keeps a line for Up.
 * @param {string} text
 */
export function remember(text) {
  if (text !== "" && text !== entered.at(-1)) entered.push(text);
  entered.splice(0, entered.length - mostRemembered);
  recalled = entered.length;
}

/** Leaves nothing of one call for whoever makes the next. */
export function forget() {
  clear();
  taps.clear();
  recalled = entered.length = 0;
}

export function hide() {
  asking.hidden = true;
  password.value = "";
}

/** @param {boolean} waiting */
export function dim(waiting) {
  asking.classList.toggle("waiting", waiting);
}

/**
 * @param {Prompt} prompt
 * @param {boolean} fresh whether it is a new question, and not the last one redrawn
 * @param {boolean} expected whether it follows an answer
 */
export function show(prompt, fresh, expected) {
  if (question.innerHTML !== prompt.html) question.innerHTML = prompt.html;
  // A screen reader is not told of every tick of a clock.
  question.ariaLive = fresh ? "polite" : "off";
  taps.show(prompt);
  showRange(prompt, fresh);
  if (!fresh) return;
  const typing = document.activeElement === field();
  // A quick typist has begun the password before its prompt arrives. What was typed hidden is never shown.
  if (prompt.hidden === Boolean(secretForm.hidden)) {
    [password.value, line.value] = [expected && prompt.hidden ? line.value : "", ""];
  }
  [asking.hidden, secretForm.hidden, openForm.hidden] = [false, !prompt.hidden, prompt.hidden];
  handle.value = prompt.handle;
  line.placeholder = prompt.autocomplete === "username" ? "Your handle" : prompt.taps.length > 0 ? "or type" : "";
  field().autocomplete = prompt.autocomplete;
  line.name = prompt.autocomplete === "username" ? "username" : "line";
  // A phone's keyboard stays down for someone who taps.
  if (typing || !touch.matches || prompt.hidden) field().focus({ preventScroll: true });
  else question.focus({ preventScroll: true });
}

/**
 * Offers a number's range to drag along.
 * @param {Prompt} prompt
 * @param {boolean} fresh
 */
function showRange({ range }, fresh) {
  const { min = 0, max = 0, usual = 0 } = range ?? {};
  slider.hidden = max - min < 2 || !Number.isSafeInteger(max - min);
  [slider.min, slider.max] = [String(min), String(max)];
  if (fresh) slider.value = String(usual);
  // A keypad of digits has no minus sign.
  line.inputMode = range && min >= 0 ? "numeric" : "text";
}

/**
 * Hands on each entered line. One that is not taken stays where it is.
 * @param {(line: string) => boolean} take
 */
export function onEnter(take) {
  for (const form of [openForm, secretForm]) {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (take(field().value)) clear();
    });
    // Pressing Enter on the screen must not take the focus, or the keyboard, from the field.
    form.querySelector("button")?.addEventListener("mousedown", (event) => event.preventDefault());
  }
}

slider.addEventListener("input", () => {
  line.value = slider.value;
});
slider.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.repeat) return;
  event.preventDefault();
  openForm.requestSubmit();
});
line.addEventListener("input", () => {
  if (/^-?\d+$/.test(line.value)) slider.value = line.value;
});

line.addEventListener("keydown", (event) => {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (step === undefined || event.isComposing) return;
  event.preventDefault();
  recalled = Math.min(Math.max(recalled + step, 0), entered.length);
  line.value = entered[recalled] ?? "";
});

// A mouse leaves the focus in the field, so that Enter sends the line and never presses that button again.
addEventListener("mousedown", (event) => {
  if (!touch.matches && event.target instanceof Element && event.target.closest("button")) event.preventDefault();
});

// Typing goes to the prompt, wherever the last click was. Autofill sends this event with no key.
addEventListener("keydown", (event) => {
  // A key that is held down is one gesture.
  if (event.key === "Enter" && event.repeat) event.preventDefault();
  const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
  if (event.key?.length === 1 && !event.ctrlKey && !event.metaKey && !pressesButton) field().focus({ preventScroll: true });
});
