// A full arena behind one address. It tells how long each pair took to be racing.
import { hash, randomBytes } from 'node:crypto';
import { deferred, repeat } from './util.mjs';
import { connect } from './websocket.mjs';

/** The arena's pause after a result. */
const PAUSE_MS = 3000;
/** Several times as fast as people roll. */
const THINKING_MS = 200;

/** By name: when their pause ends, and whom they raced last. @type {Map<string, { freeAt: number, rival: string }>} */
const lastRaces = new Map();

/**
 * @param {number} port
 * @param {{ code: string, name: string, token: string }} seat
 * @param {(ms: number) => void} onPaired
 */
async function race(port, seat, onPaired) {
  const seed = randomBytes(32);
  let [side, rival, phase] = [0, '', ''];
  /** @param {object} request */
  const send = (request) => socket.send(JSON.stringify({ race: 1, ...request }));
  /** @param {{ next: number | null, turn: number }} state */
  const roll = ({ next, turn }) => next === side && setTimeout(send, THINKING_MS * (0.5 + Math.random()), { type: 'roll', turn: turn + 1 });
  const socket = await connect(port, '/ws', (text) => {
    const message = JSON.parse(text);
    if (message.type === 'error') throw new Error(text);
    if (message.type === 'turn') roll(message);
    if (message.type === 'welcome') {
      [side, rival] = [message.player, message.room.players[1 - message.player].name];
      send({ type: 'ready', commit: hash('sha256', seed) });
    }
    if (message.type !== 'room' || message.phase === phase) return;
    phase = message.phase;
    if (phase === 'revealing') send({ type: 'reveal', seed: seed.toString('hex') });
    if (phase === 'racing') {
      const [own, other] = [lastRaces.get(seat.name), lastRaces.get(rival)];
      // Two who have just raced each other are not a free pair: they wait for other rivals first.
      if (own && other && own.rival !== rival && other.rival !== seat.name) onPaired(performance.now() - Math.max(own.freeAt, other.freeAt));
      roll(message.state);
    }
    if (phase === 'finished') {
      lastRaces.set(seat.name, { freeAt: performance.now() + PAUSE_MS, rival });
      socket.tcp.destroy();
    }
  });
  socket.send(JSON.stringify({ type: 'join', format: 2, ...seat }));
}

/** @type {(port: number, players: number, onPaired: (ms: number) => void) => Promise<unknown>} */
export async function fillArena(port, players, onPaired) {
  const newToken = () => randomBytes(16).toString('hex');
  const [created, token] = [deferred(), newToken()];
  const organiser = await connect(port, '/ws', (text) => created.resolve(JSON.parse(text)));
  organiser.send(JSON.stringify({ type: 'create_arena', rules: 'hill', token, seconds: 3600, players }));
  const { code } = await created.promise;
  organiser.send(JSON.stringify({ type: 'enter', code, token }));
  let entered = 0;
  return repeat(players, async () => {
    const seat = { code, name: `pupil-${entered++}`, token: newToken() };
    let paired = '';
    const socket = await connect(port, '/ws', (text) => {
      if (text.startsWith('{"type":"arena"')) return;
      const { type, room } = JSON.parse(text);
      if (type === 'error') throw new Error(text);
      if (room && room !== paired) void race(port, { ...seat, code: (paired = room) }, onPaired);
    });
    socket.send(JSON.stringify({ type: 'enter', ...seat }));
  });
}
