// What a noisy neighbour does to the latency of a quiet room.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Match, openRoom } from '../adapters/dicerace.mjs';
import { startServer } from './server.mjs';
import { Table } from './table.mjs';
import { deferred, local, quantile } from './util.mjs';
import { connect } from './websocket.mjs';

/** @import { Adapter, Figures, Options, Server, Workload } from './types.mjs' */

/** @typedef {{ code: string, watch: string, race: number, turns: number }} Played */
/**
 * What a noise has to work with.
 * @typedef {{ port: number, database: string, options: Options, mountain: Played, long: Played, finished: Played }} Scene
 */
/** @typedef {(onLatency: (ms: number) => void) => unknown} Quiet */

const TURN_LIMIT = 20_000;

/**
 * The noise gives way to the quiet room's driver, which shares its core, so that what is
 * measured is the server.
 * @param {string} kind
 * @param {Partial<Scene>} scene
 */
async function startNoise(kind, scene) {
  const args = ['--idle', '0', process.execPath, local('lib/noise.mjs'), kind, JSON.stringify(scene)];
  const child = spawn('chrt', args, { stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
  child.on('exit', () => {
    if (!child.killed) throw new Error(`${kind} stopped early`);
  });
  await once(child, 'message');
  return child;
}

/**
 * The quiet party's p99 alone, and then beside each kind of noise in turn.
 * @param {string[]} kinds
 * @param {Server} server
 * @param {Quiet} quiet
 * @param {Partial<Scene> & { options: Options }} scene
 * @param {(report: Figures) => void} [onReport] Takes what the noise measures itself.
 */
async function besideEach(kinds, { port, dataDir }, quiet, scene, onReport = () => {}) {
  const { warmup, seconds } = scene.options;
  /** @type {number[]} */
  let latencies = [];
  quiet((ms) => latencies.push(ms));
  await sleep(warmup * 1e3);

  /** @type {Figures} */
  const figures = {};
  for (const kind of ['alone', ...kinds]) {
    const noise = kind === 'alone' ? undefined : await startNoise(kind, { port, database: join(dataDir, 'dicerace.db'), ...scene });
    noise?.on('message', onReport);
    latencies = [];
    await sleep(seconds * 1e3);
    if (latencies.length === 0) throw new Error(`nothing was answered beside ${kind}`);
    figures[`${kind}P99Ms`] = quantile(latencies, 0.99);
    noise?.kill('SIGKILL');
    await sleep(warmup * 1e2);
  }
  return figures;
}

/** @type {(adapter: Adapter, port: number, pauseMs: number) => Promise<Quiet>} */
async function quietRoom(adapter, port, pauseMs) {
  const table = await Table.open(adapter, port);
  table.pauseMs = pauseMs;
  return (onLatency) => table.play(onLatency);
}

/**
 * Plays in a new room until a race has had this many turns, and then drops its connections.
 * @type {(port: number, rules: string, turns: number) => Promise<Played>}
 */
async function playUntil(port, rules, turns) {
  const match = new Match(rules);
  const reached = deferred();
  let heard = 0;
  const room = await openRoom(port, ({ next }) => {
    if (++heard % 2 === 1) return;
    if (match.lastTurn === turns) reached.resolve(undefined);
    else room.roll(next);
  }, match);
  room.roll(0);
  await reached.promise;
  for (const player of room.players) player.tcp.destroy();
  return { code: room.code, watch: room.watch, race: match.race, turns };
}

/**
 * The server with these flags in place of `--no-rate-limits`.
 * @type {(adapter: Adapter, ...flags: string[]) => Adapter}
 */
const withFlags = (adapter, ...flags) => ({
  ...adapter,
  server(where) {
    const { command, args = [] } = adapter.server(where);
    return { command, args: [...args.filter((flag) => flag !== '--no-rate-limits'), ...flags] };
  },
});

/** Neighbours that need the rate limits off. @type {Workload} */
export async function neighbours(adapter, options) {
  const server = await startServer(adapter, options);
  return besideEach(['flood', 'crowd'], server, await quietRoom(adapter, server.port, 2), { options });
}

export const BUSY_SOCKETS = ['histories', 'creates'];
export const COSTLY_REQUESTS = ['longHistory', 'welcomes', 'refusedJoin', 'records', 'stalledDownloads', 'backups', 'slowOdds'];

/** Neighbours that keep within the rate limits. @type {Workload} */
export async function limited(adapter, options) {
  const first = await startServer(withFlags(adapter, '--no-rate-limits', '--rules', local('rules/long.toml')), options);
  const [mountain, long, finished] = await Promise.all([
    playUntil(first.port, 'mountain', 450),
    playUntil(first.port, 'long', TURN_LIMIT - 10),
    playUntil(first.port, 'long', TURN_LIMIT),
  ]);
  await first.stop();

  const server = await startServer(withFlags(adapter, '--rules', local('rules/drift.toml')), options, first.dataDir);
  const kinds = ['pings', ...BUSY_SOCKETS, ...COSTLY_REQUESTS];
  return besideEach(kinds, server, await quietRoom(adapter, server.port, 4), { options, mountain, long, finished });
}

/** While no room can write, the quiet party is somebody who only pings. @type {Workload} */
export async function locked(adapter, options) {
  const server = await startServer(adapter, options);
  /** @type {Quiet} */
  const quiet = async (onLatency) => {
    let sentAt = 0;
    const ping = () => {
      sentAt = performance.now();
      socket.send('{"type":"ping"}');
    };
    const socket = await connect(server.port, '/ws', () => {
      onLatency(performance.now() - sentAt);
      setTimeout(ping, 2);
    });
    ping();
  };
  return besideEach(['lock'], server, quiet, { options });
}

/** An arena with as many players as `--rooms` says, and the rate limits on. @type {Workload} */
export async function arena(adapter, options) {
  const server = await startServer(withFlags(adapter), options);
  /** @type {number[]} */
  const waits = [];
  // Long enough for several races each.
  const scene = { options: { ...options, seconds: Math.max(10, 4 * options.seconds) } };
  const figures = await besideEach(['arena'], server, await quietRoom(adapter, server.port, 4), scene, ({ pairedMs }) => waits.push(pairedMs));
  if (waits.length === 0) throw new Error('nobody was paired a second time');
  return { ...figures, pairedP50Ms: quantile(waits, 0.5), pairedMostMs: quantile(waits, 1) };
}
