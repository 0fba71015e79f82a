// The line to the server. It redials by itself, and keeps what it takes to return to the same call.

/** @typedef {{number: number, kind: "turn" | "echo" | "notice", html: string, prompt: number}} Frame */
/** @typedef {{glance: string, body: string}} View */
/** @typedef {{label: string, key?: string, line?: string, more?: Tap[], usual?: boolean}} Tap */
/**
 * @typedef {object} Prompt
 * @property {number} number
 * @property {string} html
 * @property {Tap[]} taps
 * @property {string[]} [final] lines that cannot be taken back
 * @property {{min: number, max: number, usual: number}} [range]
 * @property {boolean} hidden
 * @property {AutoFill} autocomplete
 * @property {string} handle
 */
/** @typedef {"over" | "closing" | "moved"} Ending */
/** @typedef {{token?: string, ticket?: string, seat?: string, frames?: Frame[], prompt?: Prompt, view?: View, grid?: import("./grid.js").Grid, end?: Ending}} Update */
/** @typedef {{prompt: number, line?: string, leave?: boolean}} Reply */
/**
 * @typedef {object} Listener
 * @property {(lost: boolean) => void} begin A new call has begun, perhaps in place of one that was lost.
 * @property {(update: Update, old: boolean) => void} update It is old if it happened while the browser was away.
 * @property {(state: "open" | "dropped" | Ending) => void} state
 */

/** A proxy closes a quiet socket, commonly after a minute. */
const quietTime = 25_000;
/** A socket that has said nothing for this long after being asked is taken for dead. */
const patience = 12_000;
const longestPause = 8_000;

/**
 * Where a browser forbids storage, what is kept lasts as long as the page.
 * @param {"sessionStorage" | "localStorage"} name
 * @returns {Record<string, string | undefined>}
 */
function storage(name) {
  try {
    return window[name];
  } catch {
    return {};
  }
}

/** What outlasts a reload, in this tab alone. */
const kept = storage("sessionStorage");
/** What outlasts the tab: a guest's latest seats, so that a table's link leads back to them. */
const lasting = storage("localStorage");
const mostSeats = 8;
const seats = () => (lasting.portholeSeats ?? "").split(" ").filter(Boolean);

/** Where the page's address leads, or with nowhere named, the seat that this tab last had. */
function destination() {
  const query = new URLSearchParams(location.search);
  const table = query.get("table")?.trim().toUpperCase();
  if (table) return { game: `join ${table}`, seat: seats().find((seat) => seat.slice(0, seat.lastIndexOf("-")) === table) };
  const game = query.get("game") ?? "";
  return { game, seat: game ? undefined : kept.portholeSeat };
}

/** @param {string} seat */
function keepSeat(seat) {
  if (seat && seat !== kept.portholeSeat) lasting.portholeSeats = [...new Set([seat, ...seats()])].slice(0, mostSeats).join(" ");
  kept.portholeSeat = seat;
}

export class Link {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Reply | undefined} An answer that may not have arrived. */
  #unsure;
  /** @type {Listener} */
  #listener;
  #seen = 0;
  #failures = 0;
  #ended = false;
  #timer = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    const wake = () => {
      if (this.#ended || document.hidden) return;
      if (!this.#socket) this.dial();
      else if (this.#socket.readyState === WebSocket.OPEN) this.#send({});
    };
    addEventListener("online", wake);
    addEventListener("pageshow", wake);
    document.addEventListener("visibilitychange", wake);
  }

  dial() {
    this.#abandon();
    this.#ended = false;
    const address = new URL("call", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(address));
    let first = true;
    socket.onopen = () => {
      const page = location.origin + location.pathname;
      this.#send({ token: kept.portholeToken, ticket: kept.portholeTicket, seen: this.#seen, page, ...destination() });
    };
    socket.onmessage = (/** @type {MessageEvent<string>} */ event) => {
      this.#receive(JSON.parse(event.data), first);
      first = false;
    };
    socket.onclose = () => this.#redial();
    this.#after(patience, () => this.#redial());
  }

  /**
   * Sends an answer, unless one is on its way or the line is down.
   * @param {Reply} reply
   * @returns {boolean} whether it was sent
   */
  answer(reply) {
    if (this.#unsure || this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#unsure = reply;
    this.#send(reply);
    return true;
  }

  /**
   * Sends keys to a program. While the line is down they are dropped, as they would come too late.
   * @param {number} prompt
   * @param {string} keys
   */
  press(prompt, keys) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#send({ prompt, keys });
  }

  /** @param {object} message */
  #send(message) {
    this.#socket?.send(JSON.stringify(message));
    this.#after(patience, () => this.#redial());
  }

  /**
   * @param {Update} update
   * @param {boolean} first whether it is the first on its socket
   */
  #receive(update, first) {
    this.#after(quietTime, () => this.#send({}));
    const fresh = update.token !== undefined && update.token !== kept.portholeToken;
    if (fresh) {
      this.#listener.begin(Boolean(kept.portholeToken) && !update.ticket);
      [kept.portholeToken, this.#seen, this.#unsure] = [update.token, 0, undefined];
    }
    // A link is followed once, and not again at each reload.
    if (update.token && location.search) history.replaceState(null, "", location.pathname);
    if (update.token) kept.portholeTicket = update.ticket ?? "";
    if (update.token) keepSeat(update.seat ?? "");
    // A refusal belongs to no call, and its frame has no number.
    const frames = (update.frames ?? []).filter((frame) => frame.number > this.#seen || frame.number === 0);
    this.#seen = Math.max(this.#seen, ...frames.map((frame) => frame.number));
    if (this.#unsure?.prompt !== update.prompt?.number) this.#unsure = undefined;
    else if (first && this.#unsure) this.#send(this.#unsure);
    this.#listener.update({ ...update, frames }, first && !fresh);
    if (update.end) return this.#end(update.end);
    this.#failures = 0;
    this.#listener.state("open");
  }

  /** @param {Ending} ending */
  #end(ending) {
    this.#listener.state(ending);
    if (ending === "closing") return this.#redial(true);
    this.#abandon();
    this.#ended = true;
    if (ending === "over") [kept.portholeToken, kept.portholeTicket, kept.portholeSeat] = ["", "", ""];
  }

  /** Tries again at once, and then less and less often, out of step with other browsers. */
  #redial(explained = false) {
    this.#abandon();
    const pause = Math.min(250 * 2 ** this.#failures++, longestPause) * (0.5 + Math.random() / 2);
    this.#after(pause, () => this.dial());
    if (!explained) this.#listener.state("dropped");
  }

  #abandon() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  /**
   * Sets the one thing that will happen if nothing else does.
   * @param {number} delay
   * @param {() => void} action
   */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}
