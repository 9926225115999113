// A room as this browser knows it: messages in, requests out. It draws nothing.
import { FORMAT } from '../race/check.js';
import { commitTo } from '../race/dice.js';
import { readRules } from '../race/rules.js';
import { Witness } from '../race/witness.js';
import { Link } from './link.js';
import { holdToPledge, judgeFromRecord, noteProgress, offerSeed } from './pledge.js';
import { forgetSeat, holdSeat, loadSeat, saveSeat } from './seats.js';

/** @import { Verdict } from '../race/check.js' */
/** @import { Message, Refusal, Room, Rules, Turn, Welcome } from '../race/types.js' */
/** @import { Pledge, Seat } from './seats.js' */

/** @typedef {{ code: string | number, message?: string }} Trouble An error's code, or a close code. */

export const SEAT_TAKEN = 4500;
const RETRY_MS = 2000;
/** About a minute of dialling. The link keeps trying, and the verdict is taken back if the server returns. */
const FAILURES_WHEN_GONE = 14;
/** Refusals that pass with time. */
const PASSING = ['rate_limited', 'server_full', 'storage_failed'];
/** Refusals that only mean that the room moved on while a request was on its way. */
const OVERTAKEN = ['stale', 'wrong_phase', 'not_your_turn'];
const SEAT_GONE = ['no_such_room', 'room_full', 4501];

export class Session {
  /** @type {'connecting' | 'live' | 'lost' | 'ended'} */
  connection = 'connecting';
  /** @type {Trouble | null} */
  trouble = null;
  /** @type {Rules | null} */
  rules = null;
  /** @type {Room | null} */
  room = null;
  /** The race on show. A new player is not shown the one that finished before they came. @type {Witness | null} */
  race = null;
  /** @type {Verdict | null} */
  verdict = null;
  /** The verdict on a race that the room left while this player was away. @type {(Verdict & { race: number }) | null} */
  lateVerdict = null;
  spectators = 0;
  /** When the current turn's time runs out, on the clock of `performance.now()`. @type {number | null} */
  deadline = null;
  seatIsSaved = true;
  /** Called after every change, with the turn that caused it, if one did. @type {(turn?: Turn) => void} */
  onChange = () => {};

  #seat;
  #seated;
  /** @type {number | null} */
  #player = null;
  /** The requests made on this connection that must not be made twice. @type {Set<string>} */
  #asked = new Set();
  #letGo = () => {};
  #link;

  /**
   * @param {string} code
   * @param {Seat | null} seat Null to watch.
   */
  constructor(code, seat) {
    this.code = code;
    this.#seat = seat;
    this.#seated = seat !== null;
    this.#save();
    this.#link = this.#connect();
  }

  get me() {
    return this.#player === null ? null : (this.room?.players[this.#player] ?? null);
  }

  get isMyTurn() {
    return this.room?.phase === 'racing' && this.me !== null && this.race?.state?.next === this.me.racer;
  }

  /** Someone marked as away may roll out of turn: the refusal tells the server that they are back. */
  get canRoll() {
    if (this.connection !== 'live' || this.room?.phase !== 'racing' || this.#asked.has(this.#rollKey)) return false;
    return this.isMyTurn || (this.me?.away ?? false);
  }

  get canReady() {
    return this.connection === 'live' && this.room?.phase === 'finished' && this.me?.ready === false;
  }

  roll() {
    if (!this.canRoll || !this.race?.state) return;
    this.#askOnce(this.#rollKey, { type: 'roll', race: this.race.number, turn: this.race.state.turn + 1 });
    this.onChange();
  }

  ready() {
    if (!this.canReady || !this.#seat || !this.room) return;
    offerSeed(this.#seat, this.room.race + 1);
    this.#respond();
  }

  /** Gives up the seat and stays to watch, so a race under way still gets its verdict. */
  leave() {
    if (this.connection !== 'live' || !this.#seat) return;
    this.#link.send({ type: 'leave' });
    this.#seated = false;
    forgetSeat(this.#seat);
    this.#letGo();
  }

  /** After the link has ended, only a person's wish starts it again: that is why two tabs never fight. */
  reconnect() {
    if (this.connection !== 'ended') return;
    this.connection = 'connecting';
    this.trouble = null;
    this.#link = this.#connect();
    this.onChange();
  }

  get #rollKey() {
    return `roll ${this.race?.state?.turn}`;
  }

  /** @returns {Pledge | null} */
  get #pledge() {
    const pledge = this.#seat?.pledge;
    return pledge && pledge.race === this.race?.number ? pledge : null;
  }

  /** @returns {Link} */
  #connect() {
    if (this.#seat && this.#seated) this.#letGo = holdSeat(this.#seat);
    return new Link(this.code, {
      opened: () => this.#enter(),
      received: (message) => this.#receive(message),
      lost: (failures) => {
        this.connection = 'lost';
        if (failures >= FAILURES_WHEN_GONE) this.#abandon();
        this.onChange();
      },
      ended: (code) => {
        if (code === 1000 && this.#player !== null && !this.#seated) this.#link = this.#connect();
        else this.#end({ code });
      },
    });
  }

  #enter() {
    const { code } = this;
    this.#asked.clear();
    if (!this.#seat || !this.#seated) return this.#link.send({ type: 'watch', code });
    // Another tab may have used the seat while this one slept.
    if (this.seatIsSaved) this.#seat = loadSeat(this.#seat.token) ?? this.#seat;
    this.#link.send({ type: 'join', code, name: this.#seat.name, token: this.#seat.token });
  }

  /** @param {Message} message */
  #receive(message) {
    switch (message.type) {
      case 'welcome':
        this.#welcome(message);
        break;
      case 'room':
        this.#seeRoom(message);
        break;
      case 'turn':
        return this.#seeTurn(message);
      case 'history':
        if (message.race === this.race?.number) this.#remember(message.turns);
        break;
      case 'crowd':
        this.spectators = message.spectators;
        return this.onChange();
      case 'error':
        return this.#refused(message);
      default:
        return;
    }
    if (message.type !== 'history' || !this.race?.hasGap) this.#judge();
    this.#respond();
    this.onChange();
  }

  /** @param {Welcome} welcome */
  #welcome({ player, rules, room, history }) {
    this.connection = 'live';
    this.trouble = null;
    if (this.lateVerdict?.race === room.race) this.lateVerdict = null;
    this.#player = player;
    this.rules = readRules(rules);
    this.#seeRoom(room);
    this.#remember(history);
  }

  /** @param {Turn[]} turns */
  #remember(turns) {
    for (const turn of turns) this.race?.remember(turn);
  }

  /** @param {Room} room */
  #seeRoom(room) {
    const { rules } = this;
    if (!rules) return;
    this.room = room;
    this.deadline = room.ms_left === null ? null : performance.now() + room.ms_left;

    const seat = this.#seated ? this.#seat : null;
    const pledge = this.#seat?.pledge;
    const { dice, commits, watch } = room;
    if (pledge && !pledge.verdict && (pledge.race !== room.race || !commits)) this.#settleLate(pledge);

    const isBetweenRaces = room.phase === 'waiting' || room.phase === 'finished';
    if (seat && isBetweenRaces && (room.race === 0 || !pledge) && seat.offer?.race !== room.race) {
      // Pressing Join was the wish to race; only a rematch needs Ready.
      offerSeed(seat, room.race + 1);
      this.race = null;
    } else if (commits) {
      const terms = { rules, dice, commits: { server: commits.server, racers: [0, 1].map((i) => commits.racers[i] ?? null) } };
      if (this.race?.number !== room.race || seat?.offer?.race === room.race) {
        this.race = new Witness(room.race, terms);
        this.#asked.clear();
      }
      this.race.seeRoom(room, terms);
      if (seat && this.me) holdToPledge(seat, this.race, { racer: this.me.racer, watch });
    } else {
      this.race = null;
    }
  }

  /** @param {Turn} turn */
  #seeTurn(turn) {
    const { race, room } = this;
    if (!race || !room || turn.race !== race.number) return;
    this.#asked.delete(this.#rollKey);
    race.play(turn);
    this.trouble = null;
    this.deadline = room.turn_seconds > 0 && turn.next !== null ? performance.now() + 1000 * room.turn_seconds : null;
    this.#judge();
    this.#respond();
    this.onChange(turn);
  }

  #judge() {
    const pledge = this.#pledge;
    if (pledge && this.race) noteProgress(pledge, this.race);
    const tooNew = this.room !== null && this.room.format > FORMAT;
    this.verdict = tooNew ? { word: 'update to check' } : (this.race?.verdict(pledge) ?? null);
    if (pledge) pledge.verdict = this.verdict;
  }

  /** @param {Pledge} pledge */
  async #settleLate(pledge) {
    if (!pledge.revealed) return;
    pledge.verdict = await judgeFromRecord(pledge);
    this.lateVerdict = { ...pledge.verdict, race: pledge.race };
    this.#save();
    this.onChange();
  }

  /** Saves the seat, and then sends whatever the room is waiting for. */
  #respond() {
    const { room, race, me } = this;
    const pledge = this.#pledge;
    const reveals = pledge && me && room?.phase === 'revealing' && !race?.contradiction;
    if (reveals) pledge.revealed = true;
    this.#save();

    if (reveals) this.#askOnce('reveal', { type: 'reveal', race: pledge.race, seed: pledge.seed });
    if (race?.hasGap) this.#askOnce(`history ${race.unbroken}`, { type: 'history', race: race.number, after: race.unbroken });
    const offer = this.#seat?.offer;
    if (me?.ready) this.#asked.delete('ready');
    else if (me && room && offer?.race === room.race + 1) {
      this.#askOnce('ready', { type: 'ready', race: offer.race, commit: commitTo(offer.seed) });
    }
  }

  /** @type {(key: string, request: object) => void} */
  #askOnce(key, request) {
    if (this.#asked.has(key)) return;
    this.#asked.add(key);
    this.#link.send(request);
  }

  /** @param {Refusal} refusal */
  #refused(refusal) {
    const isEntering = this.connection !== 'live';
    if (isEntering && !PASSING.includes(refusal.code)) return this.#end(refusal);
    if (OVERTAKEN.includes(refusal.code)) return;
    this.trouble = refusal;
    if (isEntering) return this.#link.redial();
    setTimeout(() => {
      if (this.connection !== 'live') return;
      this.#asked.clear();
      this.#respond();
      this.onChange();
    }, RETRY_MS);
    this.onChange();
  }

  /** @param {Trouble} trouble */
  #end(trouble) {
    this.#link.close();
    this.#letGo();
    this.connection = 'ended';
    this.trouble = trouble;
    const seat = this.#seat;
    if (trouble.code !== SEAT_TAKEN) this.#abandon();
    const neverSat = !this.room && !seat?.offer && !seat?.pledge;
    if (seat && (neverSat || SEAT_GONE.includes(trouble.code))) forgetSeat(seat);
    this.onChange();
  }

  #abandon() {
    const pledge = this.#seat?.pledge;
    if (pledge?.revealed && !pledge.verdict) this.lateVerdict = { word: 'abandoned', race: pledge.race };
  }

  #save() {
    if (this.#seat && this.#seated && this.connection !== 'ended') this.seatIsSaved = saveSeat(this.#seat);
  }
}
