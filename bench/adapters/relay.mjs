import { randomUUID } from 'node:crypto';
import { deferred, installedVersion, local, parse } from '../lib/util.mjs';
import { connect } from '../lib/websocket.mjs';

/** @import { Adapter, OnTurn } from '../lib/types.mjs' */

const ROLL = JSON.stringify({ type: 'roll' });

/**
 * @param {number} port
 * @param {string} room
 * @param {string} role
 * @param {OnTurn} onTurn
 */
async function join(port, room, role, onTurn) {
  const joined = deferred();
  const socket = await connect(port, '/', (text) => {
    const message = parse(text);
    if (message.type === 'turn') onTurn(message);
    else if (message.type === 'joined') joined.resolve(message);
  });
  socket.send(JSON.stringify({ type: 'join', room, role }));
  await joined.promise;
  return socket;
}

/** @type {Adapter} */
export default {
  version: () => `Bun ${installedVersion('bun')}`,

  server: () => ({ command: local('node_modules/.bin/bun'), args: ['--no-install', local('servers/relay.mjs')] }),

  async openRoom(port, onTurn) {
    const room = randomUUID();
    const players = [await join(port, room, 'player', onTurn), await join(port, room, 'player', onTurn)];
    return {
      roll: (seat) => players[seat].send(ROLL),
      addSpectator: (hear) => join(port, room, 'spectator', hear),
    };
  },
};
