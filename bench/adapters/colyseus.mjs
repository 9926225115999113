import { Client } from '@colyseus/sdk';
import { HOST, installedVersion, local } from '../lib/util.mjs';

/** @import { Room } from '@colyseus/sdk' */
/** @import { Adapter, OnTurn } from '../lib/types.mjs' */

/**
 * Resolves once the first full state has arrived; each later change of `seq` is a turn.
 * @type {(room: Room, onTurn: OnTurn) => Promise<Room>}
 */
function listen(room, onTurn) {
  room.reconnection.enabled = false;
  return new Promise((resolve) => {
    /** @type {number | undefined} */
    let seq;
    room.onStateChange((state) => {
      if (seq === undefined) resolve(room);
      else if (state.seq !== seq) onTurn(state);
      seq = state.seq;
    });
  });
}

/** @type {Adapter} */
export default {
  version: () => `Colyseus ${installedVersion('@colyseus/core')}`,

  server: () => ({ command: process.execPath, args: [local('servers/colyseus.mjs')] }),

  async openRoom(port, onTurn) {
    const client = new Client(`ws://${HOST}:${port}`);
    const first = await listen(await client.create('hill', { role: 'player' }), onTurn);
    /** @type {(role: string, hear: OnTurn) => Promise<Room>} */
    const join = async (role, hear) => listen(await client.joinById(first.roomId, { role }), hear);
    const players = [first, await join('player', onTurn)];
    return {
      roll: (seat) => players[seat].send('roll'),
      addSpectator: (hear) => join('spectator', hear),
    };
  },
};
