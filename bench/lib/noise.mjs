// The noisy neighbours of neighbours.mjs. One runs in each process, which ends when its parent does.
import { execFile, spawn } from 'node:child_process';
import net from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import adapter, { BINARY, Match, openRoom } from '../adapters/dicerace.mjs';
import { fillArena } from './arena.mjs';
import { Table } from './table.mjs';
import { HOST, repeat } from './util.mjs';
import { connect, textFrame } from './websocket.mjs';

/** @import { Scene } from './neighbours.mjs' */

const PINGS_IN_FLIGHT = 1000;
const HOLD_THE_LOCK = 'import sqlite3, sys; db = sqlite3.connect(sys.argv[1]); db.execute("BEGIN IMMEDIATE"); print(flush=True); input()';

const kind = process.argv[2];
/** @type {Scene} */
const { port, database, options, mountain, long, finished } = JSON.parse(process.argv[3]);
process.on('disconnect', () => process.exit());

/**
 * Opens a socket that sends `request` again whenever it has been answered.
 * @param {object} request
 * @param {string} answer What every answer has in it.
 * @param {{ watch?: string, pauseMs?: number }} [how]
 */
async function nag(request, answer, { watch, pauseMs } = {}) {
  const frame = textFrame(JSON.stringify(request));
  const ask = () => socket.tcp.write(frame);
  const socket = await connect(port, '/ws', (text) => {
    const head = text.slice(0, 100);
    if (head.includes(answer) || head.includes('"welcome"')) void (pauseMs ? setTimeout(ask, pauseMs) : ask());
    else if (head.includes('"error"')) throw new Error(text);
  });
  if (watch) socket.send(JSON.stringify({ type: 'watch', code: watch }));
  else ask();
}

/**
 * Opens sockets, closes them after a second, and so on for ever.
 * @param {number} count
 * @param {() => Promise<net.Socket>} open
 */
async function inWaves(count, open) {
  for (;;) {
    const sockets = await Promise.all(Array.from({ length: count }, open));
    await sleep(1000);
    for (const socket of sockets) socket.destroy();
  }
}

/** Asks for the long race's record, and reads none of it. */
async function askForRecord() {
  const socket = net.connect(port, HOST).pause();
  socket.write(`GET /api/races/${finished.watch}/1 HTTP/1.1\r\nHost: ${HOST}\r\n\r\n`);
  return socket;
}

/** @type {(turns: number, race: number) => object} */
const lastTurns = (turns, race) => ({ type: 'history', race, after: Math.max(0, turns - 100) });

/** Each resolves once its noise has begun. @type {Record<string, () => Promise<unknown>>} */
const NOISES = {
  async crowd() {
    const table = await Table.open(adapter, port);
    await repeat(options.spectators, () => table.addSpectator());
    table.play(() => {});
  },

  arena: () => fillArena(port, options.rooms, (pairedMs) => process.send?.({ pairedMs })),

  async flood() {
    const burst = Buffer.concat(Array(PINGS_IN_FLIGHT / 2).fill(textFrame('{"type":"ping"}')));
    let pongs = 0;
    const { tcp } = await connect(port, '/ws', () => {
      if (++pongs % (PINGS_IN_FLIGHT / 2) === 0) tcp.write(burst);
    });
    tcp.write(Buffer.concat([burst, burst]));
  },

  pings: () => repeat(options.sockets, () => nag({ type: 'ping' }, '"pong"', { pauseMs: 5 })),
  histories: () => repeat(options.sockets, () =>
    nag(lastTurns(mountain.turns, mountain.race), '"history"', { watch: mountain.watch, pauseMs: 5 })),
  creates: () => repeat(options.sockets, () =>
    nag({ type: 'create', rules: 'x'.repeat(4000) }, '"unknown_rules"', { pauseMs: 5 })),
  longHistory: () => nag(lastTurns(long.turns, long.race), '"history"', { watch: long.watch, pauseMs: 100 }),
  refusedJoin: () => nag({ type: 'join', code: long.code, name: 'third' }, '"room_full"', { pauseMs: 5 }),

  async welcomes() {
    void inWaves(30, async () => {
      const spectator = await connect(port, '/ws', () => {});
      spectator.send(JSON.stringify({ type: 'watch', code: long.watch }));
      return spectator.tcp;
    });
  },

  records: async () => void inWaves(300, askForRecord),
  stalledDownloads: () => repeat(12, askForRecord),
  slowOdds: async () => void openRoom(port, () => {}, new Match('drift')),

  async backups() {
    void (async () => {
      for (;;) await promisify(execFile)(BINARY, ['backup', `${database}.backup`, '--data', database]);
    })();
  },

  /** Another program holds the database's lock while a hundred rooms try to roll. */
  async lock() {
    const rooms = await repeat(Math.min(100, options.rooms), () => openRoom(port, () => {}, new Stubborn('hill')));
    const holder = spawn('python3', ['-c', HOLD_THE_LOCK, database], { stdio: ['pipe', 'pipe', 'ignore'] });
    await new Promise((locked) => { holder.stdout.once('data', locked); });
    for (const room of rooms) room.roll(0);
  },
};

class Stubborn extends Match {
  /** @type {Match['refused']} */
  refused(seat) {
    this.move(seat);
  }
}

await NOISES[kind]();
process.send?.('started');
