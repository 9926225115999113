// Speaks boardgame.io's lobby REST API and socket.io events directly. Its full client keeps a
// Redux store per connection, which would only load the driver.
import { io } from 'socket.io-client';
import { HOST, installedVersion, local } from '../lib/util.mjs';

/** @import { Adapter, OnTurn } from '../lib/types.mjs' */

/** @type {(url: string, body: object) => Promise<any>} */
async function post(url, body) {
  const response = await fetch(url, {
    method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.json();
}

/**
 * @param {string} origin
 * @param {string} matchID
 * @param {{ playerID?: string, playerCredentials?: string }} seat
 * @param {OnTurn} onTurn
 * @returns {Promise<() => void>} What rolls for this connection.
 */
function connect(origin, matchID, { playerID, playerCredentials: credentials }, onTurn) {
  const socket = io(`${origin}/hill`, { transports: ['websocket'], forceNew: true, reconnection: false });
  let stateID = 0;
  socket.on('update', (_, state) => {
    stateID = state._stateID;
    onTurn({ seq: stateID, next: Number(state.ctx.currentPlayer) });
  });
  const move = { type: 'MAKE_MOVE', payload: { type: 'roll', args: [], playerID, credentials } };
  const roll = () => socket.emit('update', move, stateID, matchID, playerID);
  return new Promise((resolve, reject) => {
    socket.once('connect_error', reject);
    socket.once('sync', () => resolve(roll));
    socket.emit('sync', matchID, playerID, credentials, 2);
  });
}

/** @type {Adapter} */
export default {
  version: () => `boardgame.io ${installedVersion('boardgame.io')}`,

  server: () => ({ command: process.execPath, args: [local('servers/boardgameio.mjs')] }),

  async openRoom(port, onTurn) {
    const origin = `http://${HOST}:${port}`;
    const { matchID } = await post(`${origin}/games/hill/create`, { numPlayers: 2 });
    /** @type {(() => void)[]} */
    const rolls = [];
    for (const playerID of ['0', '1']) {
      const seat = await post(`${origin}/games/hill/${matchID}/join`, { playerID, playerName: `player-${playerID}` });
      rolls.push(await connect(origin, matchID, seat, onTurn));
    }
    return {
      roll: (seat) => rolls[seat](),
      addSpectator: (hear) => connect(origin, matchID, {}, hear),
    };
  },
};
