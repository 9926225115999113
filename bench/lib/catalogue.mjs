// Every workload by name, and the targets that dicerace is held to.
import { execFileSync } from 'node:child_process';
import { history } from './history.mjs';
import { neighbours } from './neighbours.mjs';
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
  turns10: { run: tenfold(turns, 'rooms', 2), timed: true },
  crowd10: { run: tenfold(crowd, 'spectators', 1), timed: true },
  idle10: { run: tenfold(idle, 'idle-rooms', 2) },
  neighbours: { run: neighbours },
  history: { run: history },
  soak: { run: soak, once: true },
};

const FRAMEWORKS = ['colyseus', 'boardgameio'];

/**
 * Each row: what is compared; our figure; the figures of which the lowest is the yardstick (none
 * for a plain limit); and the most that the ratio may be. A figure is `workload.peer.name`.
 * @type {[string, string, string[], number][]}
 */
export const TARGETS = [
  ['CPU for a turn / Colyseus', 'turns.dicerace.usPerTurn', ['turns.colyseus.usPerTurn'], 1 / 2],
  ['CPU for a turn / boardgame.io', 'turns.dicerace.usPerTurn', ['turns.boardgameio.usPerTurn'], 1 / 10],
  ['CPU for a turn / relay', 'turns.dicerace.usPerTurn', ['turns.relay.usPerTurn'], 1.5],
  ['p99 / better framework', 'turns.dicerace.p99Ms', FRAMEWORKS.map((peer) => `turns.${peer}.p99Ms`), 1],
  ['CPU for a message / relay', 'crowd.dicerace.usPerMessage', ['crowd.relay.usPerMessage'], 1.1],
  ['KiB for a connection', 'idle.dicerace.kiBPerConnection', [], 8],
  ['memory for a connection / lighter framework', 'idle.dicerace.kiBPerConnection',
    FRAMEWORKS.map((peer) => `idle.${peer}.kiBPerConnection`), 1 / 3],
  ['start / better framework', 'idle.dicerace.startMs', FRAMEWORKS.map((peer) => `idle.${peer}.startMs`), 1 / 10],
  ['empty memory / better framework', 'idle.dicerace.emptyMiB', FRAMEWORKS.map((peer) => `idle.${peer}.emptyMiB`), 1 / 5],
  ['CPU for a turn, tenfold', 'turns10.dicerace.usPerTurn', ['turns.dicerace.usPerTurn'], 1.5],
  ['CPU for a message, tenfold', 'crowd10.dicerace.usPerMessage', ['crowd.dicerace.usPerMessage'], 1.5],
  ['memory for a connection, tenfold', 'idle10.dicerace.kiBPerConnection', ['idle.dicerace.kiBPerConnection'], 1.5],
  ['quiet p99 beside a crowd', 'neighbours.dicerace.crowdP99Ms', ['neighbours.dicerace.aloneP99Ms'], 2],
  ['quiet p99 beside a flood', 'neighbours.dicerace.floodP99Ms', ['neighbours.dicerace.aloneP99Ms'], 2],
];
