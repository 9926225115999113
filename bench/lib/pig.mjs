// The `turns` workload in a game with choices. A turn is a roll, with its seeds and its choice.
import { hash } from 'node:crypto';
import { Match, openRoom, seatOf } from '../adapters/dicerace.mjs';
import { turns } from './workloads.mjs';

/** @import { Workload } from './types.mjs' */

/** A race has about sixty rolls. The server's work does not depend on the chain's length. */
const LINKS = 300;
const HOLD_AT = 20;

class PigMatch extends Match {
  /** By seat, the seeds still to come, the next one last. @type {string[][]} */
  chains = [[], []];
  /** The last turn of this race. @type {any} */
  last = null;

  /** @type {Match['firstSeed']} */
  firstSeed(seat) {
    let link = super.firstSeed(seat);
    this.chains[seat] = Array.from({ length: LINKS }, () => {
      const seed = link.toString('hex');
      link = hash('sha256', link, 'buffer');
      return seed;
    });
    this.last = null;
    return link;
  }

  /** @type {Match['hear']} */
  hear(seat, message) {
    super.hear(seat, message);
    if (message.type !== 'turn') return;
    this.last = message;
    if (message.next === null || message.choices) return;
    const turn = `"race":${this.race},"turn":${message.turn + 1}`;
    this.players[seat].send(`{"type":"reveal",${turn},"seed":"${this.chains[seat].pop()}"}`);
    if (message.choice && seat === seatOf(message.next, this.race)) this.players[seat].send(`{"type":"roll",${turn}}`);
  }

  /** The roll follows when the choice has been told. @type {Match['move']} */
  move(seat) {
    if (!this.last?.choices) return super.move(seat);
    const choice = this.last.positions[this.last.next] - this.last.camp >= HOLD_AT ? 'hold' : 'roll';
    this.players[seat].send(`{"type":"choose","race":${this.race},"turn":${this.last.turn + 1},"choice":"${choice}"}`);
  }
}

/** @type {Workload} */
export const pig = (adapter, options) =>
  turns({ ...adapter, openRoom: (port, onTurn) => openRoom(port, onTurn, new PigMatch('pig')) }, options);
