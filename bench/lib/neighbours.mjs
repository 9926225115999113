// What a noisy neighbour does to the latency of a quiet room.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { cpuUs, startServer } from './server.mjs';
import { Table } from './table.mjs';
import { local, quantile } from './util.mjs';

/** @import { Figures, Workload } from './types.mjs' */

const QUIET_PAUSE_MS = 2;

/**
 * The noise gives way to the quiet room's driver, which shares its core, so that what is
 * measured is the server.
 * @param {string} kind
 * @param {number} port
 * @param {number} spectators
 */
async function startNoise(kind, port, spectators) {
  const args = ['--idle', '0', process.execPath, local('lib/noise.mjs'), kind, `${port}`, `${spectators}`];
  const child = spawn('chrt', args, { stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
  child.on('exit', () => {
    if (!child.killed) throw new Error(`the ${kind} stopped early`);
  });
  await once(child, 'message');
  return child;
}

/** @type {Workload} */
export async function neighbours(adapter, options) {
  const { pid, port } = await startServer(adapter, options);
  /** @type {number[]} */
  let latencies = [];
  const quiet = await Table.open(adapter, port);
  quiet.pauseMs = QUIET_PAUSE_MS;
  quiet.play((ms) => latencies.push(ms));

  /** @type {Figures} */
  const figures = {};
  for (const kind of ['alone', 'flood', 'crowd']) {
    const noise = kind === 'alone' ? undefined : await startNoise(kind, port, options.spectators);
    await sleep(options.warmup * 1e3);
    latencies = [];
    const cpuBefore = cpuUs(pid);
    await sleep(2 * options.seconds * 1e3);
    figures[`${kind}P99Ms`] = quantile(latencies, 0.99);
    figures[`${kind}Server%`] = (cpuUs(pid) - cpuBefore) / (2 * options.seconds * 1e4);
    noise?.kill('SIGKILL');
  }
  return figures;
}
