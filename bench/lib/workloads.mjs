// The workloads that every server runs.
import { setTimeout as sleep } from 'node:timers/promises';
import { cpuUs, machineCpuUs, rssKiB, startServer } from './server.mjs';
import { Table } from './table.mjs';
import { quantile, repeat, sum } from './util.mjs';

/** @import { Options, Workload } from './types.mjs' */

/**
 * Waits, and tells who used the CPU meanwhile (100% is one core).
 * @param {number[]} pids The server's processes.
 * @param {number} seconds
 */
async function observe(pids, seconds) {
  const sample = () => [performance.now() * 1e3, cpuUs(process.pid), machineCpuUs(), ...pids.map(cpuUs)];
  const before = sample();
  await sleep(seconds * 1e3);
  const [wallUs, driverUs, machineUs, ...usByProcess] = sample().map((value, i) => value - before[i]);
  const serverUs = sum(usByProcess);
  const percent = (/** @type {number} */ us) => (100 * us) / wallUs;
  const load = {
    'server%': percent(serverUs),
    'driver%': percent(driverUs),
    'other%': percent(Math.max(0, machineUs - serverUs - driverUs)),
  };
  return { wallUs, usByProcess, load };
}

/**
 * @param {Table[]} tables
 * @param {number[]} pids
 * @param {Options} options
 * @param {number[]} [databasePids]
 */
export async function playAll(tables, pids, { warmup, seconds }, databasePids = []) {
  /** @type {number[]} */
  const latencies = [];
  /** @type {number[]} */
  const withRematch = [];
  for (const table of tables) {
    table.play((fromRollMs, withRematchMs) => {
      latencies.push(fromRollMs);
      withRematch.push(withRematchMs);
    });
  }
  await sleep(warmup * 1e3);
  latencies.length = withRematch.length = 0;
  const before = tables.map((table) => table.seq);
  const { wallUs, usByProcess, load } = await observe([...pids, ...databasePids], seconds);
  if (tables.some((table, i) => table.seq === before[i])) throw new Error('a room stalled');
  return {
    usPerTurn: sum(usByProcess.slice(0, pids.length)) / latencies.length,
    ...(databasePids.length > 0 && { databaseUsPerTurn: sum(usByProcess.slice(pids.length)) / latencies.length }),
    turnsPerS: (1e6 * latencies.length) / wallUs,
    p50Ms: quantile(latencies, 0.5),
    p99Ms: quantile(latencies, 0.99),
    p99WithRematchMs: quantile(withRematch, 0.99),
    load,
  };
}

/** @type {Workload} */
export async function turns(adapter, options) {
  const { pid, port } = await startServer(adapter, options);
  const tables = await repeat(options.rooms, () => Table.open(adapter, port));
  const { load, ...figures } = await playAll(tables, [pid], options);
  return { ...figures, ...load };
}

/** @type {Workload} */
export async function crowd(adapter, options) {
  const { pid, port } = await startServer(adapter, options);
  const table = await Table.open(adapter, port);
  await repeat(options.spectators, () => table.addSpectator());
  const { usPerTurn, p50Ms, p99Ms, load } = await playAll([table], [pid], options);
  return { usPerMessage: usPerTurn / table.listeners, lastP50Ms: p50Ms, lastP99Ms: p99Ms, ...load };
}

/** @type {Workload} */
export async function idle(adapter, options) {
  const { pid, port, startMs } = await startServer(adapter, options);
  await sleep(1000);
  const empty = rssKiB(pid);
  const tables = await repeat(options['idle-rooms'], () => Table.open(adapter, port));
  const { load } = await observe([pid], options.settle);
  const full = rssKiB(pid);
  return {
    startMs,
    emptyMiB: empty / 1024,
    totalMiB: full / 1024,
    kiBPerConnection: (full - empty) / (2 * tables.length),
    ...load,
  };
}
