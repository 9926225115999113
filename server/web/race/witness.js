// One race as this browser saw it: the board to draw, and the evidence for the dice check.
import { judge, termsDifference, turnDifference } from './check.js';
import { stateAfter } from './state.js';

/** @import { Stake, Terms, Verdict } from './check.js' */
/** @import { Proof, Result, Room, State, Turn } from './types.js' */

export class Witness {
  /** Turn n is at index n - 1. A latecomer's list has holes until the history arrives. @type {Turn[]} */
  turns = [];
  /** @type {State | null} */
  state = null;
  /** @type {Result | null} */
  result = null;
  /** The first time that the server contradicted itself. @type {string | undefined} */
  contradiction;
  /** @type {State[]} */
  #states = [];
  /** @type {Proof | null} */
  #proof = null;
  #unbroken = 0;

  /**
   * @param {number} number
   * @param {Terms} terms
   */
  constructor(number, terms) {
    this.number = number;
    this.terms = terms;
  }

  /** How many turns are known from the first without a gap. */
  get unbroken() {
    while (this.turns[this.#unbroken]) this.#unbroken += 1;
    return this.#unbroken;
  }

  get hasGap() {
    return this.unbroken < (this.state?.turn ?? 0);
  }

  get openingOdds() {
    return this.#states.find(({ turn }) => turn === 0)?.odds ?? null;
  }

  /**
   * @param {Room} room
   * @param {Terms} terms
   */
  seeRoom({ state, result, proof }, terms) {
    this.contradiction ??= termsDifference(this.terms, terms);
    if (this.result && result && (this.result.winner !== result.winner || this.result.reason !== result.reason)) {
      this.contradiction ??= 'the result changed';
    }
    if (state && JSON.stringify(state) !== JSON.stringify(this.#states.at(-1))) this.#states.push(state);
    this.state = state;
    this.result = result;
    this.#proof = proof;
  }

  /** Notes a turn without moving the board. After a power cut a turn may come twice, but never differently. @param {Turn} turn */
  remember(turn) {
    if (!Number.isInteger(turn.turn) || turn.turn < 1 || turn.turn > 20_000) throw new Error('a turn has no valid number');
    const earlier = this.turns[turn.turn - 1];
    if (earlier) this.contradiction ??= turnDifference(turn, earlier);
    else this.turns[turn.turn - 1] = turn;
  }

  /** @param {Turn} turn */
  play(turn) {
    this.remember(turn);
    if (this.state) this.state = stateAfter(this.terms.rules, this.state, turn);
  }

  /**
   * @param {Stake | null} stake
   * @returns {Verdict | null} Null while the race runs and nothing is amiss.
   */
  verdict(stake) {
    if (this.contradiction) return { word: 'failed', difference: this.contradiction };
    const { terms, result } = this;
    return result && judge({ terms, turns: this.turns.filter(Boolean), states: this.#states, result, proof: this.#proof, stake });
  }
}
