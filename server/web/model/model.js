// The room as one client sees it: inputs in, tasks out. It has no DOM, socket, storage or clock.
// The terminal client has the same model, and both must pass the files in scenarios/.
import { Chain } from '../race/dice.js';
import { FORMAT } from '../race/protocol.js';
import { hasChoices } from '../race/rules.js';
import { Witness } from '../race/witness.js';
import { obey } from './commands.js';
import { fetchMissedRace, hear, takeRecord } from './events.js';
import { sendWhatIsDue } from './requests.js';

/** @import { Message, Request, Room, Rules } from '../race/types.js' */
/** @import { Input, Memory, Setup, Sync, Task, Update } from './types.js' */

export class Model {
  /** @type {Sync} */
  sync = 'offline';
  /** The time of the latest input, in milliseconds since 1970. */
  now = 0;
  /** The time of the latest message that was known to be fresh. */
  heardAt = 0;
  /** The game of the latest `welcome`: nothing else may change it. @type {Rules | null} */
  rules = null;
  /** @type {Room | null} */
  room = null;
  /** @type {number | null} */
  seat = null;
  /** The race of `memory.terms`. @type {Witness | null} */
  race = null;
  /** The number of a finished race that is no business of this player's. @type {number | null} */
  satOut = null;
  /** The last ending that was shown, with its verdict. */
  told = '';
  spectators = 0;
  /** When the time for this turn or reveal runs out. @type {number | null} */
  timeEnds = null;
  /** When the rival will have been gone for long enough to dismiss. @type {number | null} */
  dismissAt = null;
  /** When to send again what the server could not store. @type {number | null} */
  retryAt = null;

  /** The rules under which the player wants the next race. @type {Rules | null} */
  wish = null;
  /** Whoever asks for another game wants a race of it. */
  isChanging = false;
  /** A hidden page may be suspended without warning. */
  isHidden = false;
  /** The turn that the player has asked to roll. @type {number | null} */
  rolling = null;
  /** The requests that are due and have been sent on this connection. @type {Request[]} */
  sent = [];
  /** What came while a record is being fetched, and whether the connection has lasted. @type {{ messages: Message[], online: boolean }} */
  held = { messages: [], online: false };

  /** @type {Task[]} */
  #tasks = [];
  /** @type {Chain | null} */
  #chain = null;

  /**
   * @param {Memory} memory
   * @param {Setup} setup
   */
  constructor(memory, setup) {
    this.memory = memory;
    this.setup = setup;
    if (!memory.terms) return;
    this.race = new Witness(memory.terms, memory.seen);
    this.race.verdict = memory.verdict;
  }

  /** Whatever an input changes is saved before anything is sent or shown. @type {(input: Input, now: number) => Task[]} */
  step(input, now) {
    const saved = JSON.stringify(this.memory);
    this.now = now;
    this.#take(input);
    sendWhatIsDue(this);
    const tasks = this.#tasks.splice(0);
    return JSON.stringify(this.memory) === saved ? tasks : [{ type: 'save', memory: this.memory }, ...tasks];
  }

  /** When it next needs a `tick`. */
  get deadline() {
    const times = [this.retryAt, this.dismissAt].map((time) => (time !== null && time > this.now ? time : Infinity));
    return Math.min(...times);
  }

  /** The request with which a new connection enters the room. @returns {Request} */
  get entrance() {
    const { code, name, token } = this.setup;
    return this.holdsSeat ? { type: 'join', code, name, token, format: FORMAT } : { type: 'watch', code, format: FORMAT };
  }

  get holdsSeat() {
    return this.memory.role === 'playing' || this.memory.role === 'leaving';
  }

  get isOnline() {
    return this.sync === 'live' || this.sync === 'catching up';
  }

  get me() {
    return this.seat === null ? null : (this.room?.players[this.seat] ?? null);
  }

  get rival() {
    return this.seat === null ? null : (this.room?.players[1 - this.seat] ?? null);
  }

  get isBetweenRaces() {
    return this.room?.phase === 'waiting' || this.room?.phase === 'finished';
  }

  get owesVerdict() {
    return this.race !== null && this.memory.verdict === null;
  }

  /** The race that is on the board: none in a lobby. */
  get shownRace() {
    const { race, room } = this;
    return race && room?.race === race.number && room.phase !== 'waiting' && this.satOut !== race.number ? race : null;
  }

  /** The race that this client is playing now. */
  get ownRace() {
    return this.memory.role === 'playing' && this.me && this.room?.phase === 'racing' && this.owesVerdict ? this.shownRace : null;
  }

  /** Making a long chain takes a moment, so the latest is kept. @type {(seed: string, rules: Rules) => Chain} */
  chainOf(seed, rules) {
    const length = hasChoices(rules) ? this.setup.chain : 1;
    if (this.#chain?.seedOf(length) !== seed) this.#chain = new Chain(seed, length);
    return this.#chain;
  }

  /** @param {Task} task */
  add(task) {
    this.#tasks.push(task);
  }

  /** @param {Update} update */
  show(update) {
    this.add({ type: 'show', update });
  }

  /** @param {Request} request */
  send(request) {
    this.add({ type: 'send', request });
  }

  reconnect() {
    this.sync = 'offline';
    this.add({ type: 'reconnect' });
  }

  /** @param {Input} input */
  #take(input) {
    switch (input.type) {
      case 'event':
        return hear(this, input.message);
      case 'command':
        return obey(this, input.command);
      case 'fetched':
        return takeRecord(this, input.answer);
      case 'dropped':
        return this.#goOffline();
      case 'shut out':
        this.#goOffline();
        return fetchMissedRace(this, []);
      case 'seat lost':
        this.#goOffline();
        this.memory.role = 'watching';
        this.seat = this.wish = null;
        return;
      case 'woke':
        return this.#catchUp();
      case 'hidden':
      case 'shown':
        this.isHidden = input.type === 'hidden';
    }
  }

  #goOffline() {
    if (this.isOnline) this.sync = 'offline';
    this.held = { messages: [], online: false };
  }

  #catchUp() {
    if (!this.isOnline) return;
    this.sync = 'catching up';
    this.send({ type: 'ping' });
  }
}
