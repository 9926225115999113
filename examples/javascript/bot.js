// A dicerace bot: joins by link, adds its seed to the dice, and plays one race.
//
//   npm install && node bot.js LINK [NAME]
import { createHash, randomBytes } from 'node:crypto';
import { on, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';

/** A server allows 200 messages a second. */
const PACE_MS = 6;

/** @param {string} hex */
const sha256 = (hex) => createHash('sha256').update(hex, 'hex').digest('hex');

/**
 * @param {string} link
 * @param {string} name
 */
async function play(link, name) {
  const [, base, code] = /^(https?:\/\/.+)\/join\/([^/?#]+)/.exec(link) ?? [];
  if (!code) throw new Error('give a link such as http://HOST:7420/join/CODE');
  const socket = new WebSocket(`${base.replace('http', 'ws')}/ws?room=${code}`);
  /** @param {object} message */
  const send = (message) => socket.send(JSON.stringify(message));
  await once(socket, 'open');
  send({ type: 'join', code, name });

  const seed = randomBytes(32).toString('hex');
  /** @type {{ server: string, racers: (string | null)[] } | undefined} */
  let commits;
  /** @type {string[]} */
  let racers = [];
  let [player, racer, race, asked] = [0, 0, 0, 0];

  for await (const [data] of on(socket, 'message', { close: ['close'] })) {
    let message = JSON.parse(data);
    // A roll is stale if the turn timer got there first, which does no harm.
    if (message.type === 'error' && !['stale', 'wrong_phase'].includes(message.code)) throw new Error(message.message);
    if (message.type === 'welcome') {
      player = message.player;
      racers = message.rules.racers.map((/** @type {{ name: string }} */ side) => side.name);
      message = message.room;
      race = message.race + 1;
      send({ type: 'ready', race, commit: sha256(seed) });
    }
    if (message.race !== race) continue;

    if (message.type === 'room' && !commits) {
      racer = message.players[player].racer;
      commits = message.commits;
      if (message.dice !== 'test' && commits?.racers[racer] !== sha256(seed)) throw new Error('the server changed our commit');
      if (message.phase === 'revealing') send({ type: 'reveal', race, seed });
    }
    if (message.result) {
      const { result, proof, dice, watch } = message;
      const kept = () => sha256(proof.secret) === commits?.server && proof.seeds[racer] === seed;
      if (dice !== 'test' && result.reason !== 'forfeit' && !kept()) throw new Error('the proof does not match the commits');
      console.log(result.winner === null ? `No winner (${result.reason}).` : `${racers[result.winner]} wins!`);
      console.error(`To check every roll: dicerace verify ${base}/api/races/${watch}/${race}`);
      return socket.close();
    }

    if (message.type === 'turn') console.log(`${message.turn}. ${racers[message.racer]} is on ${message.positions[message.racer]}`);
    const state = message.type === 'turn' ? message : message.state;
    if (state?.next === racer && state.turn >= asked) {
      asked = state.turn + 1;
      await sleep(PACE_MS);
      send({ type: 'roll', race, turn: asked });
    }
  }
  throw new Error('the server closed the connection');
}

const [link = '', name = 'JavaScript bot'] = process.argv.slice(2);
await play(link, name).catch((error) => {
  console.error(`error: ${error.message}`);
  process.exit(1);
});
