// A noisy neighbour for neighbours.mjs. It ends when its parent does.
import adapter from '../adapters/dicerace.mjs';
import { Table } from './table.mjs';
import { repeat } from './util.mjs';
import { connect, textFrame } from './websocket.mjs';

const PINGS_IN_FLIGHT = 1000;

const [kind, port, spectators] = process.argv.slice(2);
process.on('disconnect', () => process.exit());

if (kind === 'crowd') {
  const table = await Table.open(adapter, Number(port));
  await repeat(Number(spectators), () => table.addSpectator());
  table.play(() => {});
} else {
  // Rate limits are off, so this is as fast as the server will answer.
  const burst = Buffer.concat(Array(PINGS_IN_FLIGHT / 2).fill(textFrame('{"type":"ping"}')));
  let pongs = 0;
  const { tcp } = await connect(Number(port), '/ws', () => {
    if (++pongs % (PINGS_IN_FLIGHT / 2) === 0) tcp.write(burst);
  });
  tcp.write(Buffer.concat([burst, burst]));
}
process.send?.('started');
