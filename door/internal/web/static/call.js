// A call: joins the line to the server, the screen and the prompt.

import * as dock from "./dock.js";
import { element } from "./dom.js";
import * as gesture from "./gesture.js";
import * as grid from "./grid.js";
import { Link } from "./link.js";
import * as screen from "./screen.js";
import { rowButton } from "./tables.js";
import * as taps from "./taps.js";

/** @import { Prompt, Update } from "./link.js" */

const status = element("status", HTMLParagraphElement);
const again = element("again", HTMLButtonElement);

const mostAhead = 20;
const statusWords = {
  open: "",
  dropped: "The line has dropped. Calling back…",
  closing: "Waiting for the server to come back…",
  moved: "This call has moved to another tab.",
  over: "The call has ended.",
};

/** @type {keyof statusWords} */
let state = "open";
/** @type {Prompt | undefined} The question on the screen. */
let prompt;
/** The numbers of the last question that was answered, and of the last whose answer was taken. */
let [answered, taken] = [0, 0];
/** @type {string[]} Lines that were entered before their questions came. */
let ahead = [];
/** What the status says while all is well, until the next answer. */
let remark = "";

const link = new Link({
  begin: (lost) => gesture.whenFree(() => begin(lost)),
  update: (message, old) => gesture.whenFree(() => update(message, old)),
  state: (next) => gesture.whenFree(() => changeState(next)),
});

/** @param {boolean} lost */
function begin(lost) {
  [prompt, answered, taken, ahead] = [undefined, 0, 0, []];
  remark = lost ? "Your last call has ended. A handle's games are as you left them." : "";
  grid.end();
  screen.clear();
  dock.forget();
}

/**
 * @param {Update} message
 * @param {boolean} old
 */
function update({ frames = [], view, grid: cells, prompt: asked }, old) {
  const following = screen.following();
  if (cells) grid.show(cells);
  if (cells?.over || asked) screen.addElement(grid.end());
  else if (cells) {
    [prompt, ahead] = [undefined, []];
    dock.hide();
    screen.offer(undefined);
  }
  screen.add(frames, old);
  if (view) screen.keep(view, old);
  taken = frames.findLast((frame) => frame.kind === "echo")?.prompt ?? taken;
  const fresh = asked !== undefined && asked.number !== prompt?.number;
  if (asked) {
    // What was typed to follow an answer that came too late would land on the wrong questions.
    if (fresh && answered > taken) [ahead, answered] = [[], taken];
    dock.show(asked, fresh, awaitingNext());
    screen.offer(asked.number);
    prompt = asked;
  }
  if (fresh) gesture.asked();
  if (fresh || (following && (frames.length > 0 || view))) screen.reveal(fresh && !old, fresh);
}

/** @param {keyof statusWords} next */
function changeState(next) {
  state = next;
  again.hidden = state !== "over" && state !== "moved";
  again.textContent = state === "moved" ? "Bring it back here" : "Call again";
  if (state !== "open" && state !== "dropped") {
    [prompt, ahead] = [undefined, []];
    screen.addElement(grid.end());
    dock.hide();
    screen.offer(undefined);
    if (state === "over") {
      screen.keep({ glance: "", body: "" });
      screen.reveal(true, false);
    }
    again.focus({ preventScroll: true });
  }
  sendAhead();
}

/** Whether the question on the screen has had its answer. */
function awaitingNext() {
  return prompt === undefined || prompt.number === answered;
}

function showStatus() {
  // The lines themselves are not shown, as one may be a password.
  const waiting = ahead.length > 0 ? `${ahead.length} more to send.` : "";
  const words = `${statusWords[state] || remark} ${waiting}`.trim();
  if (status.textContent !== words) status.textContent = words;
  dock.dim(state !== "open" || awaitingNext());
}

/**
 * @param {{line: string} | {leave: true}} answer
 * @returns {boolean} whether it was sent
 */
function send(answer) {
  if (!prompt || awaitingNext() || state !== "open" || !link.answer({ prompt: prompt.number, ...answer })) return false;
  [remark, answered] = ["", prompt.number];
  screen.hurry();
  return true;
}

function sendAhead() {
  const [line] = ahead;
  if (line !== undefined && send({ line })) {
    ahead.shift();
    if (!prompt?.hidden) dock.remember(line);
  }
  showStatus();
}

/**
 * Acts on a button. Unlike typing, a tap is for the question on the screen, and never waits for the next.
 * @param {HTMLButtonElement} button
 */
function tap(button) {
  const line = button.dataset.line;
  if (button.id === "leave") send({ leave: true });
  else if (line === undefined) taps.turn(button);
  else if (prompt?.final?.includes(line)) {
    dock.type(line);
    remark = "This cannot be taken back. Enter does it.";
  } else if (send({ line }) && button.id !== "explain") dock.clear();
  showStatus();
}

dock.onEnter((line) => {
  if (!prompt || ahead.length >= mostAhead) return false;
  ahead.push(line);
  sendAhead();
  return true;
});
grid.onKeys((number, keys) => link.press(number, keys));
again.addEventListener("click", () => link.dial());

addEventListener("click", (event) => {
  if (!(event.target instanceof Element)) return;
  const button = event.target.closest("button") ?? rowButton(event.target);
  if (button?.type === "submit") {
    if (!gesture.meant(event) || (event.detail > 0 && awaitingNext() && dock.isEmpty())) event.preventDefault();
  } else if (button?.matches("[data-line]:enabled, #taps button, #leave") && !awaitingNext() && gesture.meant(event)) tap(button);
});

history.scrollRestoration = "manual";
link.dial();
