// A WebSocket to the server that notices silence and dials again.
import { parse, ROOT } from './addresses.js';

/** @import { Message, Request } from '../race/types.js' */

/**
 * @typedef {object} Listener
 * @property {() => void} opened
 * @property {(message: Message) => void} received
 * @property {(code?: number) => void} lost The connection will dial again.
 * @property {(code: number) => void} ended The server asked it not to.
 */

export const ANSWER_MS = 5000;
const QUIET_MS = 5000;
const LONGEST_WAIT_MS = 8000;
/** A connection that has lived this long has worked, so the next pause is short again. */
const LASTING_MS = 10_000;
const UNREADABLE = 1007;

/** A proxy that reloads also closes with 1001, but gives no such reason. @param {{ code: number, reason: string }} close */
function isFinal({ code, reason }) {
  return (code === 1001 && reason === 'the host has quit') || code === 1009 || code >= 4500;
}

/** @param {string} [code] */
export function dial(code) {
  const url = new URL('ws', ROOT);
  url.protocol = ROOT.protocol.replace('http', 'ws');
  if (code) url.searchParams.set('room', code);
  return new WebSocket(url);
}

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #code;
  #listener;
  /** One timer serves whichever comes next: a ping, giving up on an answer, or dialling again. */
  #timer = 0;
  #failures = 0;
  #openedAt = Infinity;
  /** Cancels the question to the server's health, if one is under way. */
  #asking = new AbortController();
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
    this.open();
  }

  /** Nothing is queued, so a key pressed while offline never spends a later turn. @param {Request} request */
  send(request) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
  }

  /** Dials at once, in place of any socket that it has. */
  open() {
    this.#hangUp();
    const socket = dial(this.#code);
    this.#socket = socket;
    this.#after(2 * ANSWER_MS, () => this.redial());
    socket.onopen = () => {
      this.#openedAt = performance.now();
      this.#listener.opened();
    };
    socket.onclose = (close) => (isFinal(close) ? this.#end(close.code) : this.redial(close.code));
    socket.onmessage = ({ data }) => {
      this.#after(QUIET_MS, () => this.#probe());
      try {
        this.#listener.received(parse(data));
      } catch (error) {
        reportError(error);
        this.#end(UNREADABLE);
      }
    };
  }

  /** Drops the socket and dials again after a jittered, growing pause. @param {number} [code] How it was closed. */
  redial(code) {
    if (performance.now() - this.#openedAt >= LASTING_MS) this.#failures = 0;
    this.#hangUp();
    const wait = Math.min(LONGEST_WAIT_MS, 400 * 2 ** this.#failures++);
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#openIfServed());
    this.#listener.lost(code);
  }

  close() {
    this.#hangUp();
    this.#closed.abort();
  }

  /** Firefox delays a WebSocket by up to a minute after failed handshakes, so none is tried that must fail. */
  async #openIfServed() {
    this.#hangUp();
    const { signal } = (this.#asking = new AbortController());
    this.#after(ANSWER_MS, () => this.redial());
    const answer = await fetch(new URL('healthz', ROOT), { cache: 'no-store', signal }).catch(() => null);
    if (signal.aborted) return;
    // A proxy may hide this path, so only its own word that the server is down counts.
    if (answer && answer.status < 500) this.open();
    else this.redial();
  }

  #probe() {
    if (!this.#socket) return void this.#openIfServed();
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
    this.#asking.abort();
    this.#openedAt = Infinity;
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
