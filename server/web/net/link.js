// A WebSocket to the server that notices silence and dials again.
import { parse, ROOT } from './addresses.js';

/** @import { Message } from '../race/types.js' */

/**
 * @typedef {object} Listener
 * @property {() => void} opened
 * @property {(message: Message) => void} received
 * @property {(failures: number) => void} lost The link will dial again.
 * @property {(code: number) => void} ended The server asked it not to.
 */

const QUIET_MS = 5000;
const ANSWER_MS = 5000;
const LONGEST_WAIT_MS = 8000;
const UNREADABLE = 1007;

/** @param {number} code */
const isFinal = (code) => [1000, 1001, 1009].includes(code) || code >= 4500;

/** @param {string} [code] */
function dial(code) {
  const url = new URL('ws', ROOT);
  url.protocol = ROOT.protocol.replace('http', 'ws');
  if (code) url.searchParams.set('room', code);
  return new WebSocket(url);
}

/**
 * Sends one request on a connection of its own.
 * @param {{ type: string, code?: string } & Record<string, unknown>} request
 * @returns {Promise<Message>} The first answer.
 */
export function ask(request) {
  const socket = dial(request.code);
  return new Promise((resolve, reject) => {
    socket.onopen = () => socket.send(JSON.stringify(request));
    socket.onmessage = ({ data }) => resolve(data);
    socket.onclose = reject;
    setTimeout(reject, 2 * ANSWER_MS);
  }).then(parse).finally(() => socket.close());
}

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  #code;
  #listener;
  /** One timer serves whichever comes next: a ping, giving up on an answer, or dialling again. */
  #timer = 0;
  #failures = 0;
  #closed = new AbortController();

  /**
   * @param {string} code
   * @param {Listener} listener
   */
  constructor(code, listener) {
    this.#code = code;
    this.#listener = listener;
    // A phone that wakes may hold a socket that died while it slept.
    const { signal } = this.#closed;
    document.addEventListener('visibilitychange', () => document.hidden || this.#probe(), { signal });
    addEventListener('online', () => this.#probe(), { signal });
    this.#open();
  }

  /** Nothing is queued, so a key pressed while offline never spends a later turn. @param {object} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** Drops the connection and dials again after a jittered, growing pause. */
  redial() {
    this.#hangUp();
    const wait = Math.min(LONGEST_WAIT_MS, 400 * 2 ** this.#failures++);
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#open());
    this.#listener.lost(this.#failures);
  }

  close() {
    this.#hangUp();
    this.#closed.abort();
  }

  #open() {
    const socket = dial(this.#code);
    this.#socket = socket;
    this.#after(2 * ANSWER_MS, () => this.redial());
    socket.onopen = () => this.#listener.opened();
    socket.onclose = ({ code }) => (isFinal(code) ? this.#end(code) : this.redial());
    socket.onmessage = ({ data }) => {
      this.#after(QUIET_MS, () => this.#probe());
      try {
        const message = parse(data);
        if (message.type === 'welcome') this.#failures = 0;
        this.#listener.received(message);
      } catch (error) {
        reportError(error);
        this.#end(UNREADABLE);
      }
    };
  }

  #probe() {
    if (!this.#socket) return this.#open();
    this.send({ type: 'ping' });
    this.#after(ANSWER_MS, () => this.redial());
  }

  /** @param {number} code */
  #end(code) {
    this.close();
    this.#listener.ended(code);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @type {(ms: number, action: () => void) => void} */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
