// Plays a few turns on the real server and saves docs/images/page.png: a projector beside a phone.
import { join } from 'node:path';
import { test } from 'node:test';
import { launch, PHONE, PROJECTOR, roll, sees, takeSeat, visit } from './support/browser.js';
import { REPOSITORY, rival, startServer } from './support/programs.js';

const browser = await launch();

async function photograph(t, server, game, turns, device, asPlayer) {
  const room = await server.createRoom(game, 30);
  const still = { ...device, reducedMotion: 'reduce' };
  const player = await visit(t, browser, room.joinLink, still);
  const page = asPlayer ? player : await visit(t, browser, room.watchLink, still);
  await takeSeat(player);
  rival(t, room.joinLink);
  await roll(player, turns);
  await sees(page, 'status', asPlayer ? 'Your turn' : "Turtle's turn");
  await player.locator('#action').blur();
  return `<img src="data:image/png;base64,${(await page.screenshot()).toString('base64')}">`;
}

await test('the picture', async (t) => {
  const server = await startServer(t, '--seed', '11');
  const shots = [
    await photograph(t, server, 'mountain', 60, PROJECTOR, false),
    await photograph(t, server, 'hill', 3, { ...PHONE, viewport: { width: 360, height: 720 }, colorScheme: 'dark' }, true),
  ];
  const sheet = await browser.newPage({ viewport: { width: 1696, height: 736 } });
  await sheet.setContent(`<style>body { display: flex; gap: 24px; margin: 0 } img { border: 8px solid #4a4466; border-radius: 24px }</style>${shots.join('')}`);
  await sheet.screenshot({ path: join(REPOSITORY, 'docs/images/page.png'), omitBackground: true });
});
await browser.close();
