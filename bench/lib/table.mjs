/** @import { Adapter, OnTurn, Room } from './types.mjs' */

/** @typedef {(fromRollMs: number, withRematchMs: number) => void} OnLatency */

const MAX_TURNS_PER_ROOM = 1e6;

/** One room in a closed loop: the next roll goes out once everybody has heard the last turn. */
export class Table {
  listeners = 2;
  seq = 0;
  waiting = 0;
  wantedAt = 0;
  rolledAt = 0;
  pauseMs = 0;
  /** @type {OnLatency} */
  onLatency = () => {};
  /** @type {Room | undefined} */
  room;

  /**
   * @param {Adapter} adapter
   * @param {number} port
   */
  static async open(adapter, port) {
    const table = new Table();
    table.room = await adapter.openRoom(port, table.hear);
    return table;
  }

  async addSpectator() {
    await this.room?.addSpectator(this.hear);
    this.listeners += 1;
  }

  /** @param {OnLatency} onLatency */
  play(onLatency) {
    this.onLatency = onLatency;
    this.roll(0);
  }

  /** @param {number} seat */
  roll(seat) {
    this.seq += 1;
    this.waiting = this.listeners;
    this.wantedAt = this.rolledAt = performance.now();
    this.room?.roll(seat, this.afterRematch);
  }

  afterRematch = () => {
    this.rolledAt = performance.now();
  };

  /** @type {OnTurn} */
  hear = ({ seq, next }) => {
    if (seq !== this.seq) throw new Error(`expected turn ${this.seq}, heard ${seq}`);
    if (--this.waiting > 0) return;
    const now = performance.now();
    this.onLatency(now - this.rolledAt, now - this.wantedAt);
    if (this.seq >= MAX_TURNS_PER_ROOM) return;
    if (this.pauseMs > 0) setTimeout(() => this.roll(next), this.pauseMs);
    else this.roll(next);
  };
}
