// @ts-expect-error This entry point comes without types.
import { Server } from 'boardgame.io/dist/cjs/server.js';
import { play } from './hill.mjs';

/** @typedef {{ positions: number[], roll: number, bump: number, winner: string | null }} Board */

const hill = {
  name: 'hill',
  minPlayers: 2,
  maxPlayers: 2,
  disableUndo: true, // keeps the undo stack out of the state
  setup: () => ({ positions: [0, 0], roll: 0, bump: 0, winner: null }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    roll: {
      client: false,
      /** @param {{ G: Board, playerID: string, random: { Die: (sides: number) => number } }} context */
      move({ G, playerID, random }) {
        const turn = play(G.positions, Number(playerID), (sides) => random.Die(sides));
        G.positions = turn.positions;
        G.roll = turn.roll;
        G.bump = turn.bump;
        G.winner = turn.won ? playerID : null;
      },
    },
  },
};

// run() has no host option, but hands `port` to Node's listen(), which takes an options object.
await Server({ games: [hill], origins: [] })
  .run({ port: { port: Number(process.env.PORT), host: '127.0.0.1' } });
