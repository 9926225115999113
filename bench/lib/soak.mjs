// Clients that come, go and stall, to see whether dicerace leaks.
import { once } from 'node:events';
import { get } from 'node:http';
import { text as readAll } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { openRoom } from '../adapters/dicerace.mjs';
import { playRaces } from './history.mjs';
import { descriptors, freePort, rssKiB, startServer } from './server.mjs';
import { HOST, quantile } from './util.mjs';
import { connect } from './websocket.mjs';

/** @import { Workload } from './types.mjs' */

/** Longer than the 30 s of silence and the 30 s of farewell after which the server hangs up. */
const STALL_S = 70;
const SAMPLES = 60;

/**
 * Walks out of a race, and leaves behind a spectator who asks for much and reads nothing.
 * @param {number} port
 */
async function abandon(port) {
  const room = await openRoom(port, () => {});
  room.roll(0);
  const spectator = await connect(port, '/ws', () => {}, () => {});
  spectator.send(JSON.stringify({ type: 'watch', code: room.watch }));
  spectator.tcp.pause();
  for (let i = 0; i < 50; i++) spectator.send(JSON.stringify({ type: 'history', race: 1, after: 0 }));
  // It is never closed from this end before the server has had to deal with it.
  setTimeout(() => spectator.tcp.destroy(), 2 * STALL_S * 1e3);
  room.players[0].tcp.resetAndDestroy();
  room.players[1].tcp.destroy();
}

/** @type {Workload} */
export async function soak(adapter, options) {
  const metrics = `${HOST}:${await freePort()}`;
  const { pid, port } = await startServer({
    ...adapter,
    server: (where) => ({ ...adapter.server(where), env: { DICERACE_METRICS_LISTEN: metrics } }),
  }, options);
  const metric = async (/** @type {string} */ name) => {
    const text = await readAll((await once(get(`http://${metrics}/metrics`, { agent: false }), 'response'))[0]);
    await sleep(100); // So that this request's own descriptor is gone before the next count.
    return Number(new RegExp(`^dicerace_${name} (\\d+)`, 'm').exec(text)?.[1]);
  };
  const tasksBefore = await metric('tasks');
  const descriptorsBefore = descriptors(pid);

  const seconds = options['soak-seconds'];
  const end = performance.now() + seconds * 1e3;
  /** @type {(pauseMs: number, visit: () => Promise<unknown>) => Promise<void>} */
  const untilTheEnd = async (pauseMs, visit) => {
    while (performance.now() < end) await Promise.all([visit(), sleep(pauseMs)]);
  };
  /** @type {number[]} */
  const memory = [];
  await Promise.all([
    ...Array.from({ length: 10 }, () => untilTheEnd(200, () => playRaces(port, 3))),
    untilTheEnd(100, () => abandon(port)),
    untilTheEnd((seconds * 1e3) / SAMPLES, async () => memory.push(rssKiB(pid) / 1024)),
  ]);
  await sleep(Math.min(STALL_S, seconds) * 1e3);

  const fifth = (/** @type {number} */ n) => quantile(memory.slice(((n - 1) * SAMPLES) / 5, (n * SAMPLES) / 5), 0.5);
  return {
    rooms: await metric('rooms_created_total'),
    evicted: await metric('too_slow_total'),
    ...Object.fromEntries([1, 2, 3, 4, 5].map((n) => [`miB${n}`, fifth(n)])),
    roomsLeft: await metric('rooms'),
    tasksLeaked: (await metric('tasks')) - tasksBefore,
    descriptorsLeaked: descriptors(pid) - descriptorsBefore,
  };
}
