// The prompt at the foot of the page: its question, its answers to tap, and the line to type in.

import { element } from "./dom.js";

/** @import { Option, Prompt } from "./link.js" */

const asking = element("asking", HTMLDivElement);
const question = element("question", HTMLParagraphElement);
const options = element("options", HTMLDivElement);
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
  field().focus({ preventScroll: true });
}

export function clear() {
  line.value = password.value = "";
}

export function hide() {
  asking.hidden = true;
  password.value = "";
}

/** @param {boolean} offline */
export function dim(offline) {
  asking.classList.toggle("offline", offline);
}

/**
 * @param {Prompt} prompt
 * @param {Set<string | undefined>} onScreen keys that can be tapped there already
 */
export function show(prompt, onScreen) {
  const typing = document.activeElement === field();
  // A quick typist has begun the password before its prompt arrives.
  if (prompt.hidden && line.value !== "") [password.value, line.value] = [line.value, ""];
  if (!prompt.hidden) password.value = "";
  [asking.hidden, secretForm.hidden, openForm.hidden] = [false, !prompt.hidden, prompt.hidden];
  question.innerHTML = prompt.html;
  handle.value = prompt.handle;
  field().autocomplete = prompt.autocomplete;
  line.name = prompt.autocomplete === "username" ? "username" : "line";
  options.replaceChildren(...answers(prompt).filter((option) => !onScreen.has(option.key)).map((option) => button(option, prompt)));
  showRange(prompt);
  // A phone's keyboard stays down for someone who taps.
  if (typing || !touch.matches || prompt.hidden) field().focus({ preventScroll: true });
  else question.focus({ preventScroll: true });
}

/**
 * A prompt's options, and its default if that is not among them.
 * @param {Prompt} prompt
 * @returns {Option[]}
 */
function answers(prompt) {
  const listed = prompt.default === "" || prompt.options.some((option) => same(option.key, prompt.default));
  return listed ? prompt.options : [...prompt.options, { key: prompt.default, label: "" }];
}

/**
 * @param {string} key
 * @param {string} other
 */
function same(key, other) {
  return key.replaceAll(",", "").toLowerCase() === other.replaceAll(",", "").toLowerCase();
}

/**
 * @param {Option} option
 * @param {Prompt} prompt
 */
function button(option, prompt) {
  const made = document.createElement("button");
  const key = document.createElement("kbd");
  made.type = "button";
  made.dataset.key = key.textContent = option.key;
  made.classList.toggle("usual", same(option.key, prompt.default));
  made.classList.toggle("final", prompt.final?.includes(option.key) ?? false);
  // A whole command says what it does.
  made.append(key, prompt.kind === "command" || same(option.label, option.key) ? "" : ` ${option.label}`.trimEnd());
  return made;
}

/**
 * Offers a number's range to drag along.
 * @param {Prompt} prompt
 */
function showRange(prompt) {
  const bounds = prompt.kind === "number" ? prompt.options.map((option) => Number(option.key.replaceAll(",", ""))) : [];
  const [least = 0, most = 0] = [bounds.at(0), bounds.at(-1)];
  slider.hidden = most - least < 2 || !Number.isSafeInteger(most - least);
  [slider.min, slider.max] = [String(least), String(most)];
  slider.value = prompt.default.replaceAll(",", "") || "0";
  // A keypad of digits has no minus sign.
  line.inputMode = prompt.kind === "number" && least >= 0 ? "numeric" : "text";
}

/**
 * Has each entered line sent. One that cannot be sent yet stays where it is.
 * @param {(line: string) => boolean} send
 */
export function onEnter(send) {
  for (const form of [openForm, secretForm]) {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const text = field().value;
      if (!send(text)) return;
      if (form === openForm && text !== "" && text !== entered.at(-1)) entered.push(text);
      entered.splice(0, entered.length - mostRemembered);
      recalled = entered.length;
      clear();
    });
    // Pressing Enter on the screen must not take the focus, or the keyboard, from the field.
    form.querySelector("button")?.addEventListener("mousedown", (event) => event.preventDefault());
  }
}

slider.addEventListener("input", () => {
  line.value = slider.value;
});
slider.addEventListener("keydown", (event) => {
  if (event.key === "Enter") openForm.requestSubmit();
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

// Typing goes to the prompt, wherever the last click was. Autofill sends this event with no key.
addEventListener("keydown", (event) => {
  const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
  if (event.key?.length === 1 && !event.ctrlKey && !event.metaKey && !pressesButton) field().focus({ preventScroll: true });
});
