// What runs a model in the browser: its connection, its saved seat and its clock. It draws nothing.
import { ALLOWED, choicesOf, isMyTurn } from '../model/commands.js';
import { newMemory } from '../model/memory.js';
import { Model } from '../model/model.js';
import { randomHex } from '../race/dice.js';
import { TURN_LIMIT } from '../race/engine.js';
import { fetchRecord } from './api.js';
import { Attention } from './attention.js';
import { Connection } from './connection.js';
import { forgetSeat, holdSeat, loadSeat, newSeat, rememberName, saveSeat } from './seats.js';

/** @import { Command, Input, Task, Update } from '../model/types.js' */
/** @import { Verdict } from '../race/check.js' */
/** @import { Choice, Message, Refusal, Turn } from '../race/types.js' */
/** @import { Seat } from './seats.js' */

/** @typedef {{ code: string | number, message?: string, request?: string | null }} Trouble An error's code, or a close code. */

export const SEAT_TAKEN = 4500;
const LEFT = 1000;
const RECORD_RETRY_MS = 5000;
/** Refusals that pass with time. */
export const PASSING = ['rate_limited', 'server_full', 'storage_failed'];
/** Refusals of a seat, after which one can still watch. */
const NO_SEAT = ['room_full', 'bad_name', 'watch_only'];
const NO_ROOM = ['no_such_room', 4501];

export class Session {
  /** @type {'connecting' | 'live' | 'lost' | 'ended'} */
  connection = 'connecting';
  /** @type {Trouble | null} */
  trouble = null;
  seatIsSaved = true;
  /** Called after every change, with the turn that caused it, if one did. @type {(turn?: Turn) => void} */
  onChange = () => {};
  /** @type {(word: { player: number, name: string, text: string, mine: boolean }) => void} */
  onSaid = () => {};

  /** A spectator has one too, in case they queue, but it is not stored. @type {Seat} */
  #seat;
  /** @type {Model} */
  #model;
  /** @type {Connection} */
  #connection;
  #attention = new Attention((type) => this.#step({ type }));
  /** Whether the server has yet to answer this connection's `join` or `watch`. */
  #isEntering = true;
  /** @type {(Verdict & { race: number }) | null} */
  #lateVerdict = null;
  /** @type {(() => void) | null} */
  #letGo = null;
  #timer = 0;

  /**
   * @param {string} code
   * @param {Seat | null} seat Null to watch.
   */
  constructor(code, seat) {
    this.code = code;
    this.#seat = seat ?? { ...newSeat(code, ''), memory: newMemory('watching') };
    this.#model = this.#sit(this.#seat, null);
    this.#connection = this.#connect();
  }

  get rules() { return this.#model.rules; }
  get room() { return this.#model.room; }
  get me() { return this.#model.me; }
  get rival() { return this.#model.rival; }
  get spectators() { return this.#model.spectators; }
  /** The race on show: none in a lobby. */
  get race() { return this.#model.shownRace; }
  get verdict() { return this.race?.verdict ?? null; }
  get choices() { return choicesOf(this.#model); }
  get isMyTurn() { return isMyTurn(this.#model); }
  get wantsRace() { return this.#model.wish !== null; }
  get isJoining() { return this.#model.holdsSeat && !this.me && this.connection !== 'ended'; }
  get isQueued() { return this.#model.memory.role === 'queued'; }
  get owesVerdict() { return this.#model.owesVerdict; }
  get isLeaving() { return this.#model.memory.role === 'leaving'; }

  /** In an arena's room, the arena decides who races what. */
  get #isOwnRoom() { return !this.room?.arena; }

  get canRoll() { return ALLOWED.roll(this.#model); }
  get canReady() { return this.#isOwnRoom && ALLOWED.ready(this.#model); }
  get canResign() { return ALLOWED.resign(this.#model); }
  get canClaim() { return ALLOWED.claim(this.#model); }
  get canDismiss() { return this.#isOwnRoom && ALLOWED.dismiss(this.#model); }
  get canChange() { return this.#isOwnRoom && ALLOWED.change(this.#model); }
  get canStepDown() { return this.#isOwnRoom && ALLOWED.step_down(this.#model); }
  get canQueue() { return this.#isOwnRoom && ALLOWED.queue(this.#model); }
  get canSay() { return ALLOWED.say(this.#model); }

  /** When the current turn's time runs out, on the clock of `performance.now()`. */
  get deadline() {
    const { timeEnds } = this.#model;
    return timeEnds === null ? null : timeEnds - Date.now() + performance.now();
  }

  /** The verdict on a race that is not on show, or that cannot be finished. @returns {(Verdict & { race: number }) | null} */
  get lateVerdict() {
    const { race, owesVerdict, memory, sync } = this.#model;
    const isCutOff = this.connection === 'ended' && ![SEAT_TAKEN, ...NO_ROOM].includes(this.trouble?.code ?? SEAT_TAKEN) && sync !== 'stopped';
    if (race && owesVerdict && isCutOff && memory.conduct.revealed) return { word: 'abandoned', race: race.number };
    return this.#lateVerdict;
  }

  roll() { this.#obey({ type: 'roll' }); }
  /** @param {Choice} choice */
  choose(choice) { this.#obey({ type: 'choose', choice }); }
  ready() { this.#obey({ type: 'ready' }); }
  unready() { this.#obey({ type: 'unready' }); }
  resign() { this.#obey({ type: 'resign' }); }
  claim() { this.#obey({ type: 'claim' }); }
  dismiss() { this.#obey({ type: 'dismiss' }); }
  /** @param {string} id */
  change(id) { this.#obey({ type: 'change', rules: id }); }
  stepDown() { this.#obey({ type: 'step_down' }); }
  /** Gives up the seat, once the server can be told, and stays to watch. */
  leave() { this.#obey({ type: 'leave' }); }
  unqueue() { this.#obey({ type: 'unqueue' }); }
  /** @param {string} text */
  say(text) { this.#obey({ type: 'say', text }); }

  /** @param {string} name */
  queue(name) {
    if (!this.canQueue) return;
    rememberName(name);
    this.#seat.name = this.#model.setup.name = name;
    delete this.#seat.wish;
    this.#obey({ type: 'queue' });
  }

  /** @param {string} name */
  join(name) {
    if (this.#model.holdsSeat) return;
    rememberName(name);
    this.resume({ ...newSeat(this.code, name), wish: this.rules ?? undefined });
  }

  /** @param {Seat} seat */
  resume(seat) {
    this.#connection.close();
    if (this.connection === 'ended') this.connection = 'connecting';
    this.#model = this.#sit(seat, this.#model);
    this.#connection = this.#connect();
    this.trouble = null;
    this.onChange();
  }

  /** After the connection has ended, only a person's wish starts it again: that is why two tabs never fight. */
  reconnect() {
    if (this.connection === 'ended') this.resume(loadSeat(this.#seat.token) ?? this.#seat);
  }

  close() {
    this.onChange = () => {};
    this.#attention.close();
    this.#end(null);
  }

  /** Makes the model for a seat. What the last one showed stays up until the next `welcome`. @type {(seat: Seat, last: Model | null) => Model} */
  #sit(seat, last) {
    const { code, name, token, memory } = seat;
    const model = new Model(memory, { code, name, token, newSeed: randomHex, chain: TURN_LIMIT });
    Object.assign(model, { rules: last?.rules ?? null, room: last?.room ?? null, wish: seat.wish ?? null, isHidden: this.#attention.isHidden });
    this.#release();
    this.#seat = seat;
    this.#save();
    return model;
  }

  #connect() {
    return new Connection(this.code, {
      opened: () => this.#enter(),
      received: (message) => this.#receive(message),
      lost: (code) => this.#lose(code),
      ended: (code) => this.#end({ code }),
    });
  }

  #enter() {
    // Another tab may have used the seat while this one slept.
    const stored = this.seatIsSaved ? loadSeat(this.#seat.token) : undefined;
    if (stored && JSON.stringify(stored.memory) !== JSON.stringify(this.#seat.memory)) this.#model = this.#sit(stored, this.#model);
    this.#isEntering = true;
    this.#connection.send(this.#model.entrance);
  }

  /** @param {Message} message */
  #receive(message) {
    if (this.#isEntering && message.type === 'error') return this.#turnedAway(message);
    if (message.type === 'welcome') {
      this.#isEntering = false;
      this.connection = 'live';
    }
    const isNews = ['welcome', 'room', 'turn'].includes(message.type);
    if (isNews && !NO_SEAT.includes(String(this.trouble?.code))) this.trouble = null;
    this.#attention.notice();
    this.#step({ type: 'event', message });
  }

  /** @param {Refusal} refusal */
  #turnedAway(refusal) {
    const isSeatRefused = this.#model.holdsSeat && NO_SEAT.includes(refusal.code);
    if (!isSeatRefused && !PASSING.includes(refusal.code)) return this.#end(refusal);
    this.trouble = this.isLeaving ? null : refusal;
    if (isSeatRefused) this.#watchInstead();
    else this.#connection.redial();
  }

  /** @param {number} [code] */
  #lose(code) {
    if (code === LEFT && this.isLeaving) return this.#watchInstead();
    this.connection = 'lost';
    this.#step({ type: 'dropped' });
  }

  #watchInstead() {
    this.#connection.open();
    this.#step({ type: 'seat lost' });
  }

  /** @param {Trouble | null} trouble */
  #end(trouble) {
    this.#connection.close();
    this.#release();
    this.connection = 'ended';
    this.trouble = trouble;
    this.#step({ type: this.#hasNoRoom ? 'shut out' : 'dropped' });
  }

  get #hasNoRoom() {
    return this.connection === 'ended' && NO_ROOM.includes(this.trouble?.code ?? '');
  }

  /** @param {Command} command */
  #obey(command) {
    if (this.connection === 'live') this.trouble = null;
    if (command.type === 'ready') this.#lateVerdict = null;
    this.#attention.notice();
    this.#step({ type: 'command', command });
  }

  /** @param {Input} input */
  #step(input) {
    const model = this.#model;
    const tasks = model.step(input, Date.now());
    for (const task of [...tasks, ...this.#keepWish()]) this.#carryOut(task);
    if (this.#hasNoRoom && !model.owesVerdict) forgetSeat(this.#seat);

    clearTimeout(this.#timer);
    if (model.deadline < Infinity) this.#timer = setTimeout(() => this.#step({ type: 'tick' }), model.deadline - Date.now());
    const turns = tasks.flatMap((task) => (task.type === 'show' && task.update.type === 'turn' ? [task.update.turn] : []));
    this.onChange(turns.at(-1));
  }

  /** Asking for a seat is the wish for a race. The seat keeps it, so a reload consents to no other game. @returns {Task[]} */
  #keepWish() {
    const [model, seat] = [this.#model, this.#seat];
    if (seat.wish === model.wish || !model.me || !model.isOnline) return [];
    const tasks = seat.wish === undefined ? model.step({ type: 'command', command: { type: 'ready' } }, Date.now()) : [];
    seat.wish = model.wish;
    return [{ type: 'save', memory: model.memory }, ...tasks];
  }

  /** @param {Task} task */
  #carryOut(task) {
    switch (task.type) {
      case 'save':
        return this.#save();
      case 'send':
        return this.#connection.send(task.request);
      case 'fetch':
        return void fetchRecord(task.watch, task.race).then((answer) => this.#step({ type: 'fetched', answer }));
      case 'reconnect':
        if (this.#hasNoRoom) setTimeout(() => this.#step({ type: 'shut out' }), RECORD_RETRY_MS);
        else if (this.connection !== 'ended') this.#connection.redial();
        return;
      case 'show':
        return this.#show(task.update);
    }
  }

  /** @param {Update} update */
  #show(update) {
    if (update.type === 'verdict') this.#lateVerdict = update.verdict === this.verdict ? null : { ...update.verdict, race: update.race };
    if (update.type === 'refused') this.trouble = update.refusal;
    if (update.type !== 'said') return;
    const { player, text } = update;
    this.onSaid({ player, text, name: this.room?.players[player]?.name ?? '', mine: player === this.#model.seat });
  }

  #save() {
    const seat = this.#seat;
    if (seat.memory.role === 'watching') {
      this.#release();
      return forgetSeat(seat);
    }
    if (this.connection !== 'ended') this.#letGo ??= holdSeat(seat);
    this.seatIsSaved = saveSeat(seat);
  }

  #release() {
    this.#letGo?.();
    this.#letGo = null;
  }
}
