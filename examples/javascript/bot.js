// A dicerace bot: joins by link, adds its seeds to the dice, and plays one race.
//
//   npm install && node bot.js LINK [NAME]
import { createHash, randomBytes } from 'node:crypto';
import { on, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';

/** A server allows 200 messages a second, and a turn can take two. */
const PACE_MS = 11;
const MAX_TURNS = 20_000;

/** @param {string} hex */
const sha256 = (hex) => createHash('sha256').update(hex, 'hex').digest('hex');

/** The commit, and then a seed for each roll. Each is the hash of the next. */
function seedChain() {
  const chain = [randomBytes(32).toString('hex')];
  for (let link = 0; link < MAX_TURNS; link++) chain.push(sha256(chain[link]));
  return chain.reverse();
}

/**
 * Holds once 20 squares are at stake, or moves the piece in front.
 * @param {{ next: number, positions: number[], camp?: number, choices: (string | number)[] }} state
 */
function choose({ next, positions, camp, choices }) {
  if (camp === undefined) return choices.at(-1);
  return positions[next] - camp < 20 ? 'roll' : 'hold';
}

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
  send({ type: 'join', code, name, format: 2 });

  const chain = seedChain();
  /** @type {{ server: string, racers: (string | null)[] } | undefined} */
  let commits;
  /** @type {string[]} */
  let racers = [];
  let [player, racer, race, turn, rolls] = [0, 0, 0, 0, 0];
  // Where there are choices, each roll has a seed of its own, given only once that roll is next.
  let hasChoices = false;

  for await (const [data] of on(socket, 'message', { close: ['close'] })) {
    let message = JSON.parse(data);
    // A roll is stale if the turn timer got there first, which does no harm.
    if (message.type === 'error' && !['stale', 'wrong_phase'].includes(message.code)) throw new Error(message.message);
    if (message.type === 'welcome') {
      player = message.player;
      racers = message.rules.racers.map((/** @type {{ name: string }} */ side) => side.name);
      hasChoices = 'bust_on' in message.rules || 'pieces' in message.rules;
      message = message.room;
      race = message.race + 1;
      send({ type: 'ready', race, commit: chain[0] });
    }
    if (message.race !== race) continue;

    if (message.type === 'room' && !commits) {
      racer = message.players[player].racer;
      commits = message.commits;
      if (message.dice !== 'test' && commits?.racers[racer] !== chain[0]) throw new Error('the server changed our commit');
      if (message.phase === 'revealing') send({ type: 'reveal', race, seed: chain[1] });
    }
    if (message.result) {
      const { result, proof, dice, watch } = message;
      const kept = () => sha256(proof.secret) === commits?.server && proof.seeds[racer] === chain[Math.max(rolls, 1)];
      if (dice !== 'test' && result.reason !== 'forfeit' && !kept()) throw new Error('the proof does not match the commits');
      console.log(result.winner === null ? `No winner (${result.reason}).` : `${racers[result.winner]} wins!`);
      console.error(`To check every roll: dicerace verify ${base}/api/races/${watch}/${race}`);
      return socket.close();
    }

    if (message.type === 'turn') {
      const squares = message.pieces?.[message.racer] ?? [message.positions[message.racer]];
      console.log(`${message.turn}. ${racers[message.racer]} is on ${squares.join(', ')}`);
      if (hasChoices && !('choice' in message)) rolls++;
    }
    const state = message.type === 'turn' ? message : message.state;
    if (!state || state.next === null || state.turn < turn) continue;
    turn = state.turn + 1;
    await sleep(PACE_MS);
    if (commits?.racers[racer] && rolls && !state.choices) send({ type: 'reveal', race, turn, seed: chain[rolls + 1] });
    if (state.next === racer) send(state.choices ? { type: 'choose', race, turn, choice: choose(state) } : { type: 'roll', race, turn });
  }
  throw new Error('the server closed the connection');
}

const [link = '', name = 'JavaScript bot'] = process.argv.slice(2);
await play(link, name).catch((error) => {
  console.error(`error: ${error.message}`);
  process.exit(1);
});
