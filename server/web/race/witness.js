// One race as this browser saw it: the board to draw, and the evidence for the dice check.
import { judge, rollsOf } from './check.js';
import { drawsOf } from './dice.js';
import { Engine, TURN_LIMIT } from './engine.js';
import { boardDifference, termsDifference, turnDifference } from './facts.js';
import { Notes } from './notes.js';
import { FORMAT } from './protocol.js';
import { formatOf, readRules } from './rules.js';
import { stateAfter } from './state.js';

/** @import { Verdict } from './check.js' */
/** @import { Terms } from './facts.js' */
/** @import { Seen } from './notes.js' */
/** @import { Commits, Proof, RaceRecord, Result, Room, State, Turn } from './types.js' */

export class Witness {
  /** Turn n is at index n - 1. A latecomer's list has holes until the history arrives. @type {Turn[]} */
  turns = [];
  /** @type {State | null} */
  state = null;
  /** @type {Result | null} */
  result = null;
  /** @type {Proof | null} */
  proof = null;
  /** @type {Verdict | null} */
  verdict = null;
  /** Each racer's wins. @type {number[]} */
  score = [0, 0];
  /** @type {string | undefined} */
  date;
  /** The first time that the server contradicted itself. @type {string | undefined} */
  contradiction;
  /** @type {Map<number, State>} */
  #boards = new Map();
  #seen;
  #notes;
  #unbroken = 0;

  /**
   * @param {Terms} terms
   * @param {Seen | null} seen A player's notes, which this keeps up to date.
   */
  constructor(terms, seen) {
    this.terms = terms;
    this.#seen = seen;
    this.#notes = seen && new Notes(seen);
  }

  /** A finished race, checked as a spectator would. @param {RaceRecord} record */
  static fromRecord(record) {
    const { format, dice, commits, names, turns } = record;
    const terms = { race: turns[0]?.race ?? 1, rules: readRules(record.rules), dice, commits, side: null, seed: null, names, watch: '' };
    const race = new Witness(terms, null);
    race.seeRecord(record);
    race.verdict = format > FORMAT ? { word: 'update to check' } : race.check();
    return race;
  }

  get number() {
    return this.terms.race;
  }

  get names() {
    return this.terms.names;
  }

  /** How many turns the server has played. After a power cut it may go back a little. */
  get played() {
    return this.state?.turn ?? 0;
  }

  /** How many turns are known from the first without a gap. */
  get unbroken() {
    while (this.turns[this.#unbroken]) this.#unbroken += 1;
    return this.#unbroken;
  }

  get hasGap() {
    return this.unbroken < this.played;
  }

  get openingOdds() {
    return this.#boards.get(0)?.odds ?? null;
  }

  /** The race as it was announced, once it is finished and whole. @returns {RaceRecord | null} */
  get record() {
    const { terms: { rules, names, dice, commits }, proof, result, date } = this;
    if (!proof || !result || this.hasGap) return null;
    return { format: formatOf(rules), rules, names, dice, commits, proof, turns: this.turns.slice(0, this.played), result, date };
  }

  /**
   * Whether these commits hold one that is spent. A power cut may lose a race, and another may then take its number,
   * but not its seeds. A careless rival may well use one seed for several races.
   * @type {(commits: Commits, isSameNumber: boolean) => boolean}
   */
  sharesCommit({ server, racers }, isSameNumber) {
    const { commits, side } = this.terms;
    const allAreSpent = isSameNumber && (this.#boards.size > 0 || Boolean(this.#seen?.unbroken));
    const spent = commits.racers.filter((commit, racer) => commit !== null && (allAreSpent || racer === side));
    return server === commits.server || spent.some((commit) => racers.includes(commit));
  }

  /** Whether the room claims to be running this race, or to have just run it, truly or not. @type {(room: Room, reconnected: boolean) => boolean} */
  isShownBy({ race, phase, commits }, reconnected) {
    const isSameNumber = race === this.number;
    return phase !== 'waiting' && ((isSameNumber && !reconnected) || (commits ? this.sharesCommit(commits, isSameNumber) : isSameNumber));
  }

  /** @param {State | null} board */
  seeBoard(board) {
    this.state = board;
    if (!board) return;
    const earlier = this.#boards.get(board.turn);
    this.contradiction ??= earlier ? boardDifference(board, earlier, this.terms.rules) : this.#notes?.addBoard(board);
    this.#boards.set(board.turn, board);
  }

  /** Notes turns without moving the board. After a power cut a turn may come twice, but never differently. @param {Turn[]} turns */
  remember(turns) {
    for (const turn of turns) {
      const earlier = this.turns[turn.turn - 1];
      if (!Number.isInteger(turn.turn) || turn.turn < 1 || turn.turn > TURN_LIMIT) this.contradiction ??= `no race has a turn ${turn.turn}`;
      else if (earlier) this.contradiction ??= turnDifference(turn, earlier);
      else this.turns[turn.turn - 1] = turn;
    }
    this.contradiction ??= this.#notes?.addTurns(turns, this.turns);
  }

  /** @param {Turn} turn */
  play(turn) {
    this.remember([turn]);
    if (this.state && turn.turn === this.played + 1) this.state = stateAfter(this.terms.rules, this.state, turn);
  }

  /** Takes the end of the race from the server's record of it. @param {RaceRecord} record */
  seeRecord(record) {
    const { terms } = this;
    const { turns, proof } = record;
    this.contradiction ??= termsDifference(terms, { ...record, rules: readRules(record.rules) });
    if (turns.some(({ turn }, i) => turn !== i + 1)) this.contradiction ??= "its record's turns are out of order";
    this.remember(turns);
    this.result = record.result;
    this.proof = proof;
    this.date = record.date;
    this.state = null;
    if (turns.length === 0 && record.result.reason === 'forfeit') return;
    const opening = new Engine(terms.rules, drawsOf(proof, rollsOf({ terms, turns, played: turns.length }))).state;
    this.state = turns.reduce((state, turn) => stateAfter(terms.rules, state, turn), opening);
  }

  /** What the dice say of the race, or null while it runs and nothing is amiss. @returns {Verdict | null} */
  check() {
    const { terms, turns, played, result, proof, contradiction } = this;
    if (contradiction) return { word: 'failed', difference: contradiction };
    return result && proof && judge({ terms, turns, boards: this.#boards, seen: this.#seen, played, result, proof });
  }
}
