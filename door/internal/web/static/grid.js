// A hosted program's screen, which the server sends as rows of coloured text, and the keyboard that plays it.

import { element } from "./dom.js";

/** @typedef {{Text: string, Ink: number, Paper: number}[] | null} Row Colours count from 1, and 0 is the page's own. */
/**
 * @typedef {object} Grid
 * @property {number} number
 * @property {boolean} watching
 * @property {boolean} over
 * @property {number} height
 * @property {boolean} whole
 * @property {Row[]} [above]
 * @property {Record<string, Row>} rows
 * @property {[number, number]} [cursor]
 * @property {string} note
 */

const whole = element("program", HTMLDivElement);
const above = element("above", HTMLDivElement);
const rows = element("rows", HTMLDivElement);
const cursor = element("cursor", HTMLSpanElement);
const note = element("note", HTMLParagraphElement);
const keys = element("keys", HTMLDivElement);
const control = element("control", HTMLButtonElement);
// A phone raises its keyboard only for a field, and tells of keys only as changes to it.
const field = element("typing", HTMLTextAreaElement);

const mostAbove = 500;
const longestMessage = 2000;
/** The field is never empty, so that erasing is a change. */
const filler = " ";
const leaveKey = "\x1c";

/** @type {Record<string, string | undefined>} What an xterm sends. */
const named = {
  Enter: "\r", Backspace: "\x7f", Tab: "\t", Escape: "\x1b", Leave: leaveKey,
  ArrowUp: "\x1b[A", ArrowDown: "\x1b[B", ArrowRight: "\x1b[C", ArrowLeft: "\x1b[D", Home: "\x1b[H", End: "\x1b[F",
  Insert: "\x1b[2~", Delete: "\x1b[3~", PageUp: "\x1b[5~", PageDown: "\x1b[6~", F1: "\x1bOP", F2: "\x1bOQ", F3: "\x1bOR", F4: "\x1bOS",
};

/** The number of the program on the screen, or 0. */
let number = 0;
/** @type {(number: number, keys: string) => void} */
let send = () => {};

/** @param {typeof send} sender */
export function onKeys(sender) {
  send = sender;
}

/** @param {Row} row */
function drawRow(row) {
  const line = document.createElement("div");
  for (const run of row ?? []) {
    const span = line.appendChild(document.createElement("span"));
    span.textContent = run.Text;
    if (run.Ink > 0) span.classList.add(`c${run.Ink - 1}`);
    if (run.Paper > 0) span.classList.add(`on${run.Paper - 1}`);
  }
  return line;
}

/** @param {Grid} grid */
export function show(grid) {
  const fresh = grid.number !== number;
  const following = fresh || document.documentElement.scrollHeight - scrollY - innerHeight < 16;
  if (grid.whole) above.replaceChildren();
  above.append(...(grid.above ?? []).map(drawRow));
  while (above.childElementCount > mostAbove) above.firstElementChild?.remove();
  if (grid.whole || rows.childElementCount !== grid.height) rows.replaceChildren(...Array.from({ length: grid.height }, () => drawRow(null)));
  for (const [y, row] of Object.entries(grid.rows)) rows.children[Number(y)]?.replaceWith(drawRow(row));
  cursor.hidden = !grid.cursor;
  cursor.style.translate = `${grid.cursor?.[0] ?? 0}ch ${100 * (grid.cursor?.[1] ?? 0)}%`;
  if (note.textContent !== grid.note) note.textContent = grid.note;
  keys.classList.toggle("watching", grid.watching);
  field.inputMode = grid.watching ? "none" : "text";
  [number, whole.hidden, keys.hidden] = [grid.number, false, false];
  if (fresh) field.focus({ preventScroll: true });
  if (following) scrollTo(0, document.documentElement.scrollHeight);
}

/**
 * Takes the program off the page.
 * @returns {HTMLElement | undefined} its last screen, if there was one
 */
export function end() {
  if (number === 0) return undefined;
  [number, whole.hidden, keys.hidden, note.textContent] = [0, true, true, ""];
  while (rows.lastElementChild?.childElementCount === 0) rows.lastElementChild.remove();
  const last = document.createElement("div");
  last.className = "cells";
  last.append(...rows.children);
  return last;
}

/** @param {string} key one character */
function withControl(key) {
  const code = key.toUpperCase().charCodeAt(0);
  return code >= 0x40 && code <= 0x5f ? String.fromCharCode(code - 0x40) : key;
}

/** @param {string} text */
function type(text) {
  if (control.ariaPressed === "true" && text.length === 1) text = withControl(text);
  control.ariaPressed = "false";
  const glyphs = [...text.replace(/\r?\n/g, "\r")];
  for (let at = 0; at < glyphs.length; at += longestMessage) send(number, glyphs.slice(at, at + longestMessage).join(""));
  scrollTo(0, document.documentElement.scrollHeight);
}

function takeField() {
  const { value } = field;
  if (value !== filler) type(value === "" ? "\x7f" : value.replace(filler, ""));
  field.value = filler;
}

field.value = filler;
field.addEventListener("focus", () => field.setSelectionRange(filler.length, filler.length));
field.addEventListener("compositionend", takeField);
field.addEventListener("input", (event) => {
  if (!(event instanceof InputEvent && event.isComposing)) takeField();
});

/**
 * @param {KeyboardEvent} event
 * @returns {string | undefined} what a key sends, unless it is the field's or the browser's to deal with
 */
function codesOf({ key, ctrlKey, altKey, metaKey, shiftKey, isComposing }) {
  // Shift and Tab is the keyboard's way to the buttons.
  if (metaKey || isComposing || key === "Enter" || (key === "Tab" && shiftKey)) return undefined;
  if (!ctrlKey || altKey) return named[key];
  const copiesOrPastes = key === "v" || (key === "c" && getSelection()?.isCollapsed === false);
  return key.length === 1 && !shiftKey && !copiesOrPastes && withControl(key) !== key ? withControl(key) : undefined;
}

// While a program has the page, no other listener hears a key.
addEventListener("keydown", (event) => {
  if (number === 0) return;
  event.stopImmediatePropagation();
  if (event.target instanceof HTMLButtonElement && ["Enter", " ", "Tab", "Shift"].includes(event.key)) return;
  const codes = codesOf(event);
  if (codes !== undefined) {
    event.preventDefault();
    type(codes);
  } else if (event.ctrlKey || event.metaKey ? event.key === "v" : event.key?.length === 1 || event.key === "Enter") {
    field.focus({ preventScroll: true });
  }
}, { capture: true });

whole.addEventListener("click", () => {
  if (getSelection()?.isCollapsed !== false) field.focus({ preventScroll: true });
});
keys.addEventListener("mousedown", (event) => event.preventDefault());
keys.addEventListener("click", (event) => {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  const codes = named[button?.dataset.key ?? ""];
  if (codes !== undefined) return type(codes);
  if (button === control) control.ariaPressed = String(control.ariaPressed !== "true");
  if (button) field.focus({ preventScroll: true });
});
