// Runs under Bun. In: {type:"join",room,role} and {type:"roll"}. Out: "joined" and "turn".
import { play } from './hill.mjs';

/**
 * @typedef {{ id: string, seated: number, members: number, seq: number, next: number, positions: number[] }} Room
 * @typedef {{ room: Room, seat: number | null }} Place
 * @typedef {{ data?: Place, subscribe: (topic: string) => void, send: (text: string) => void }} Socket
 */

const { Bun } = /** @type {any} */ (globalThis);
const NAMES = ['player-one', 'player-two'];
const rooms = new Map();

/** @type {(ws: Socket, message: { room: string, role: string }) => void} */
function join(ws, { room: id, role }) {
  if (!rooms.has(id)) rooms.set(id, { id, seated: 0, members: 0, seq: 0, next: 0, positions: [0, 0] });
  const room = rooms.get(id);
  const seat = role === 'player' && room.seated < 2 ? room.seated++ : null;
  room.members += 1;
  ws.data = { room, seat };
  ws.subscribe(id);
  ws.send(JSON.stringify({ type: 'joined', seat }));
}

/** @param {Place} place */
function roll({ room, seat }) {
  if (room.seated < 2 || seat !== room.next) return;
  const turn = play(room.positions, seat);
  room.positions = turn.positions;
  room.next = 1 - seat;
  room.seq += 1;
  server.publish(room.id, JSON.stringify({
    type: 'turn', room: room.id, game: 'hill', seq: room.seq, seat, name: NAMES[seat],
    roll: turn.roll, from: turn.from, to: turn.to, bump: turn.bump, positions: turn.positions,
    next: room.next, winner: turn.won ? seat : null, at: Date.now(),
  }));
}

const server = Bun.serve({
  hostname: '127.0.0.1',
  port: Number(process.env.PORT),
  development: false,
  /** @type {(request: Request, self: { upgrade: (request: Request) => boolean }) => Response | undefined} */
  fetch: (request, self) => (self.upgrade(request) ? undefined : new Response(null, { status: 426 })),
  websocket: {
    /** @type {(ws: Socket, text: string) => void} */
    message(ws, text) {
      const message = JSON.parse(text);
      if (message.type === 'roll' && ws.data) roll(ws.data);
      else if (message.type === 'join' && !ws.data) join(ws, message);
    },
    /** @param {Socket} ws */
    close(ws) {
      if (ws.data && --ws.data.room.members === 0) rooms.delete(ws.data.room.id);
    },
  },
});
