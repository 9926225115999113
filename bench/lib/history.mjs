// Whether stored races make dicerace slower to start, or larger.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openRoom } from '../adapters/dicerace.mjs';
import { rssKiB, startServer } from './server.mjs';
import { deferred, repeat } from './util.mjs';

/** @import { Server, Workload } from './types.mjs' */

const RACES_PER_ROOM = 10;

/**
 * Plays whole races in a new room, and then drops its connections.
 * @param {number} port
 * @param {number} races
 */
export async function playRaces(port, races) {
  const finished = deferred();
  let heard = 0;
  const room = await openRoom(port, ({ next }) => {
    if (++heard % 2 === 1) return;
    if (room.racesFinished() === races) finished.resolve(undefined);
    else room.roll(next);
  });
  room.roll(0);
  await finished.promise;
  for (const player of room.players) player.tcp.destroy();
}

/** @param {Server} server */
async function measureStart({ pid, startMs }) {
  await sleep(1000);
  return [startMs, rssKiB(pid) / 1024];
}

/** @type {Workload} */
export async function history(adapter, options) {
  const first = await startServer(adapter, options);
  const [startMsWithNone, miBWithNone] = await measureStart(first);
  const rooms = Math.ceil(options.races / RACES_PER_ROOM);
  await repeat(rooms, () => playRaces(first.port, RACES_PER_ROOM));
  await first.stop();

  const races = rooms * RACES_PER_ROOM;
  const bytesPerRace = statSync(join(first.dataDir, 'dicerace.db')).size / races;
  const [startMs, miB] = await measureStart(await startServer(adapter, options, first.dataDir));
  return { races, bytesPerRace, startMsWithNone, startMs, miBWithNone, miB };
}
