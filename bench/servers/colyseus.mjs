import { Room, defineRoom, defineServer } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { play } from './hill.mjs';

/** @import { Client } from '@colyseus/core' */

const HillState = schema({
  seq: t.uint32().default(0),
  next: t.uint8().default(0),
  roll: t.uint8().default(0),
  bump: t.uint8().default(0),
  square0: t.uint8().default(0),
  square1: t.uint8().default(0),
  winner: t.int8().default(-1),
}, 'HillState');

class HillRoom extends Room {
  state = new HillState();
  /** @type {string[]} */
  seats = [];

  onCreate() {
    this.onMessage('roll', (client) => this.roll(client));
  }

  /**
   * @param {Client} client
   * @param {{ role: string }} options
   */
  onJoin(client, options) {
    if (options.role === 'player' && this.seats.length < 2) this.seats.push(client.sessionId);
  }

  /** @param {Client} client */
  roll(client) {
    const { state } = this;
    const seat = state.next;
    if (this.seats.length < 2 || this.seats[seat] !== client.sessionId) return;
    const turn = play([state.square0, state.square1], seat);
    state.seq += 1;
    state.next = 1 - seat;
    state.roll = turn.roll;
    state.bump = turn.bump;
    [state.square0, state.square1] = turn.positions;
    state.winner = turn.won ? seat : -1;
    this.broadcastPatch(); // now, instead of at the next 50 ms patch tick
  }
}

const server = defineServer({
  greet: false,
  transport: new WebSocketTransport(),
  rooms: { hill: defineRoom(HillRoom) },
});
await server.listen(Number(process.env.PORT), '127.0.0.1');
