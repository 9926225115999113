// Every workload by name, and the targets that dicerace is held to.
import { execFileSync } from 'node:child_process';
import { history } from './history.mjs';
import { arena, BUSY_SOCKETS, COSTLY_REQUESTS, limited, locked, neighbours } from './neighbours.mjs';
import { pig } from './pig.mjs';
import { onNodes } from './postgres.mjs';
import { soak } from './soak.mjs';
import { crowd, idle, turns } from './workloads.mjs';

/** @import { Workload } from './types.mjs' */

const SPARE_DESCRIPTORS = 200;

/**
 * The workload at ten times its size, or as near as the descriptor limit allows.
 * @type {(workload: Workload, option: string, connectionsEach: number) => Workload}
 */
const tenfold = (workload, option, connectionsEach) => async (adapter, options) => {
  const limit = Number(execFileSync('sh', ['-c', 'ulimit -n'], { encoding: 'utf8' })) || Infinity;
  const size = Math.min(10 * options[option], Math.floor((limit - SPARE_DESCRIPTORS) / connectionsEach));
  return { [option]: size, ...(await workload(adapter, { ...options, [option]: size })) };
};

/**
 * `compared` workloads run on the peers too. `timed` ones need the cores to themselves.
 * @type {Record<string, { run: Workload, compared?: boolean, timed?: boolean, once?: boolean }>}
 */
export const WORKLOADS = {
  turns: { run: turns, compared: true, timed: true },
  crowd: { run: crowd, compared: true, timed: true },
  idle: { run: idle, compared: true },
  pig: { run: pig, timed: true },
  turns10: { run: tenfold(turns, 'rooms', 2), timed: true },
  crowd10: { run: tenfold(crowd, 'spectators', 1), timed: true },
  idle10: { run: tenfold(idle, 'idle-rooms', 2) },
  neighbours: { run: neighbours },
  limited: { run: limited },
  locked: { run: locked },
  arena: { run: arena },
  postgres1: { run: onNodes(1), timed: true },
  postgres3: { run: onNodes(3), timed: true },
  history: { run: history },
  soak: { run: soak, once: true },
};

/**
 * What is compared; our figure; the yardstick; and the most that the ratio may be. A figure is
 * `workload.peer.name`.
 * @typedef {[string, string, string, number]} Target
 */

/** @type {(workload: string, kinds: string[], yardstick: string, most: number) => Target[]} */
const beside = (workload, kinds, yardstick, most) => kinds.map((kind) => [
  `quiet p99, ${kind} / ${yardstick}`, `${workload}.dicerace.${kind}P99Ms`, `${workload}.dicerace.${yardstick}P99Ms`, most,
]);

/** @type {Target[]} */
export const TARGETS = [
  ['CPU for a turn / Colyseus', 'turns.dicerace.usPerTurn', 'turns.colyseus.usPerTurn', 0.5],
  ['CPU for a turn / boardgame.io', 'turns.dicerace.usPerTurn', 'turns.boardgameio.usPerTurn', 0.1],
  ['CPU for a turn / relay', 'turns.dicerace.usPerTurn', 'turns.relay.usPerTurn', 1.25],
  ['p99 with rematches / Colyseus', 'turns.dicerace.p99WithRematchMs', 'turns.colyseus.p99WithRematchMs', 0.75],
  ['CPU for a pig roll / a hill turn', 'pig.dicerace.usPerTurn', 'turns.dicerace.usPerTurn', 2],
  ['CPU for a message / relay', 'crowd.dicerace.usPerMessage', 'crowd.relay.usPerMessage', 1.1],
  ['p99 to the last spectator / relay', 'crowd.dicerace.lastP99Ms', 'crowd.relay.lastP99Ms', 1.5],
  ['memory for a connection / relay', 'idle.dicerace.kiBPerConnection', 'idle.relay.kiBPerConnection', 1],
  ['empty memory / relay', 'idle.dicerace.emptyMiB', 'idle.relay.emptyMiB', 0.5],
  ['start / relay', 'idle.dicerace.startMs', 'idle.relay.startMs', 1],
  ['CPU for a turn, tenfold', 'turns10.dicerace.usPerTurn', 'turns.dicerace.usPerTurn', 1.5],
  ['CPU for a message, tenfold', 'crowd10.dicerace.usPerMessage', 'crowd.dicerace.usPerMessage', 1.5],
  ['memory for a connection, tenfold', 'idle10.dicerace.kiBPerConnection', 'idle.dicerace.kiBPerConnection', 1.5],
  ...beside('neighbours', ['crowd', 'flood'], 'alone', 2),
  ...beside('limited', BUSY_SOCKETS, 'pings', 1),
  ...beside('limited', COSTLY_REQUESTS, 'alone', 2),
  ...beside('arena', ['arena'], 'alone', 2),
  ['CPU for a turn, three nodes / SQLite', 'postgres3.dicerace.usPerTurn', 'turns.dicerace.usPerTurn', 2.5],
  ...beside('locked', ['lock'], 'alone', 2),
];
