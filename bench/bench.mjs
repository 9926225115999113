// Runs workloads against servers, and prints the medians. See docs/performance.md.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { TARGETS, WORKLOADS } from './lib/catalogue.mjs';
import { local, quantile } from './lib/util.mjs';

/** @import { Figures, Options } from './lib/types.mjs' */
/** @typedef {{ name: string, adapterUrl: string }} Peer */
/** @typedef {{ version: string, figures: Figures }} Result */

const NUMBERS = {
  runs: 3, warmup: 5, seconds: 5, settle: 10, rooms: 200, spectators: 2000, 'idle-rooms': 2000,
  sockets: 490, races: 100_000, 'soak-seconds': 600, 'server-core': 0, 'driver-core': 1,
};
const MAX_OTHER_PERCENT = 15; // a run that shared the machine more than this is tried again

const builtIn = readdirSync(local('adapters')).map((file) => basename(file, '.mjs'));
const { values: args } = parseArgs({
  options: {
    ...Object.fromEntries(Object.keys(NUMBERS).map((name) => [name, { type: 'string' }])),
    peer: { type: 'string', multiple: true, default: builtIn },
    workload: { type: 'string', multiple: true, default: Object.keys(WORKLOADS) },
    tries: { type: 'string', default: '3' },
    json: { type: 'string' },
  },
});

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(2);
}

/** @type {Options} */
const options = {};
for (const [name, fallback] of Object.entries(NUMBERS)) {
  options[name] = Number(Reflect.get(args, name) ?? fallback);
  if (!Number.isFinite(options[name]) || options[name] < 0) fail(`--${name} needs a number`);
}
for (const name of args.workload) if (!Object.hasOwn(WORKLOADS, name)) fail(`unknown workload: ${name}`);
const peers = args.peer.map((peer) => {
  if (!builtIn.includes(peer) && !peer.endsWith('.mjs')) fail(`unknown peer: ${peer}`);
  const path = builtIn.includes(peer) ? local(`adapters/${peer}.mjs`) : peer;
  return { name: basename(path, '.mjs'), adapterUrl: pathToFileURL(path).href };
});

/**
 * Resolves to undefined if the run failed.
 * @type {(peer: Peer, workload: string) => Promise<Result | undefined>}
 */
async function runOnce({ adapterUrl }, workload) {
  const job = JSON.stringify({ adapterUrl, workload, options });
  const command = ['-c', String(options['driver-core']), process.execPath, local('lib/run.mjs'), job];
  const child = spawn('taskset', command, { stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
  let result;
  child.on('message', (message) => { result = message; });
  await once(child, 'close');
  return result;
}

/** @type {typeof runOnce} */
async function runUndisturbed(peer, workload) {
  for (let tries = 1; ; tries++) {
    const result = await runOnce(peer, workload);
    if (!result || !WORKLOADS[workload].timed || result.figures['other%'] <= MAX_OTHER_PERCENT) return result;
    console.error(`  other processes used ${Math.round(result.figures['other%'])}% of a core`);
    if (!(tries < Number(args.tries))) return result;
  }
}

/** @param {number} value */
const rounded = (value) => Number(value.toPrecision(3));

/** @type {(runs: Figures[]) => Figures} */
const median = (runs) => Object.fromEntries(Object.keys(runs[0]).map(
  (key) => [key, rounded(quantile(runs.map((run) => run[key]), 0.5))],
));

/** @type {Record<string, Record<string, { runs: Figures[], median: Figures }>>} */
const results = {};
/** @type {Set<string>} */
const versions = new Set();

/** @param {string} workload */
async function measure(workload) {
  const { compared, once: onlyOnce } = WORKLOADS[workload];
  const runs = onlyOnce ? 1 : options.runs;
  results[workload] = {};
  // Peers take turns, so that drift in the machine's speed hits them alike.
  for (let run = 1; run <= runs; run++) {
    for (const peer of peers.filter(({ name }) => compared || name === 'dicerace')) {
      console.error(`${workload}: ${peer.name}, run ${run} of ${runs}`);
      const result = await runUndisturbed(peer, workload);
      if (!result) {
        console.error('  FAILED');
        process.exitCode = 1;
        continue;
      }
      versions.add(result.version);
      const all = [...(results[workload][peer.name]?.runs ?? []), result.figures];
      results[workload][peer.name] = { runs: all, median: median(all) };
    }
  }
  console.log(`\n${workload} (medians)`);
  const rows = Object.fromEntries(Object.entries(results[workload]).map(
    ([name, entry]) => [name, { ...entry.median, runs: entry.runs.length }],
  ));
  console.table(compared ? rows : rows.dicerace);
}

/** @param {string} path `workload.peer.name` */
function figure(path) {
  const [workload, peer, name] = path.split('.');
  return results[workload]?.[peer]?.median[name] ?? NaN;
}

for (const workload of args.workload) await measure(workload);

const targets = TARGETS.flatMap(([what, ours, yardstick, most]) => {
  const measured = figure(ours) / figure(yardstick);
  return Number.isNaN(measured) ? [] : [[what, { measured: rounded(measured), most: rounded(most), met: measured <= most }]];
});
if (targets.length > 0) {
  console.log('\ntargets');
  console.table(Object.fromEntries(targets));
}

const machine = { node: process.version, cpu: cpus()[0].model };
console.log(`${[...versions].join(', ')}; Node ${machine.node}; ${machine.cpu}`);
if (args.json) {
  writeFileSync(args.json, `${JSON.stringify({ ...machine, options, versions: [...versions], results }, null, 2)}\n`);
}
