// A call: joins the line to the server, the screen and the prompt.

import * as dock from "./dock.js";
import { element } from "./dom.js";
import { Link } from "./link.js";
import * as screen from "./screen.js";

/** @import { Prompt } from "./link.js" */

const status = element("status", HTMLParagraphElement);
const again = element("again", HTMLButtonElement);

const statusWords = {
  open: "",
  dropped: "The line has dropped. Calling back…",
  closing: "Waiting for the server to come back…",
  moved: "This call has moved to another tab.",
  over: "The call has ended.",
};

/** @type {Prompt | undefined} */
let prompt;
/** The question that was last answered. */
let answered = "";
/** What the status says while all is well, until the next answer. */
let remark = "";

const link = new Link({
  begin(lost) {
    prompt = undefined;
    remark = lost ? "Your last call has ended. A handle's games are as you left them." : "";
    screen.clear();
    dock.clear();
  },

  update(frames, asked, old) {
    const following = screen.following();
    const turn = screen.add(frames, old);
    const changed = asked !== undefined && (asked.number !== prompt?.number || asked.html !== prompt.html);
    if (changed) dock.show(asked, screen.offer(asked));
    prompt = asked;
    if (turn || changed || (following && frames.length > 0)) screen.reveal(turn, old);
  },

  state(state) {
    const words = statusWords[state] || remark;
    if (status.textContent !== words) status.textContent = words;
    again.hidden = state !== "over" && state !== "moved";
    again.textContent = state === "moved" ? "Bring it back here" : "Call again";
    dock.dim(state !== "open");
    if (state === "open" || state === "dropped") return;
    dock.hide();
    screen.offer(undefined);
    again.focus({ preventScroll: true });
  },
});

/**
 * @param {{line: string} | {leave: true}} answer
 * @returns {boolean} whether it was sent
 */
function send(answer) {
  screen.hurry();
  [remark, answered] = ["", prompt?.html ?? ""];
  return prompt !== undefined && link.answer({ prompt: prompt.number, ...answer });
}

/**
 * Types a key that was tapped. One that cannot be taken back waits for Enter, and one that
 * only begins a command, such as "buy N GOOD", is left to be finished.
 * @param {string} key
 */
function tap(key) {
  const whole = prompt?.kind !== "command" || prompt.options.some((option) => option.key === key);
  if (prompt?.final?.includes(key)) dock.type(key);
  else if (!whole) dock.type(`${key.split(" ")[0]} `);
  else if (send({ line: key === "Enter" ? "" : key })) dock.clear();
}

dock.onEnter((line) => send({ line }));
again.addEventListener("click", () => link.dial());

addEventListener("click", (event) => {
  // The second click of a double one must not land on a question that nobody has read.
  if (!(event.target instanceof Element) || (event.detail > 1 && prompt?.html !== answered)) return;
  const button = event.target.closest("button") ?? event.target.closest("tr")?.querySelector("button");
  if (button?.id === "explain") send({ line: "?" });
  else if (button?.id === "leave") send({ leave: true });
  else if (button?.dataset.key !== undefined && !button.disabled) tap(button.dataset.key);
  else if (event.target.matches(".turn span.key") && prompt && !prompt.hidden) dock.type(`${event.target.textContent.trim()} `);
});

history.scrollRestoration = "manual";
link.dial();
