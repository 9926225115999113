// What the page does while it is out of sight, or its server is out of reach.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { autoRoll, button, launch, roll, sees, takeSeat, verdict, visit } from './support/browser.js';
import { rival, startServer, until } from './support/programs.js';
import { startProxy } from './support/proxy.js';

const browser = await launch();
after(() => browser.close());

async function sitDown(t) {
  const server = await startServer(t);
  const proxy = await startProxy(t, server);
  const room = await server.createRoom('hill');
  const page = await visit(t, browser, `${proxy.url}/join/${room.code}`);
  await takeSeat(page);
  return { server, proxy, room, page };
}

const storedSeats = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('dicerace/seat/')).length);

test('a phone is not ready while the page is out of sight', async (t) => {
  const { proxy, room, page } = await sitDown(t);
  const hide = (hidden) => page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
  await hide(true);
  const grace = rival(t, room.joinLink);
  await sees(page, 'racers', 'Grace');
  assert.deepEqual(proxy.sent.filter(({ type }) => type === 'ready'), []);
  await hide(false);
  await autoRoll(page);
  assert.deepEqual([await verdict(page), (await grace).status], ['verified', 0]);
});

test('a long time offline accuses nobody, and no socket is dialled until the server is back', async (t) => {
  const { server, room, page } = await sitDown(t);
  const grace = rival(t, room.joinLink);
  await roll(page);
  await page.clock.install();
  await page.reload();
  await sees(page, 'status', 'Your turn');
  let dialled = 0;
  page.on('websocket', () => (dialled += 1));
  await server.kill();
  await sees(page, 'status', 'Reconnecting');
  await page.clock.runFor(90_000);
  await sees(page, 'notice', 'The connection is lost');
  assert.doesNotMatch(await page.locator('#notice').textContent(), /abandoned/);
  assert.equal(dialled, 0);
  await server.start();
  await autoRoll(page);
  assert.deepEqual([await verdict(page), (await grace).status], ['verified', 0]);
});

test('a server that admits the page and drops it is tried less and less often', async (t) => {
  const { proxy, page } = await sitDown(t);
  await page.clock.install();
  await page.reload();
  await sees(page, 'status', 'Waiting for a rival');
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
  await page.evaluate(() => {
    const { setTimeout: later } = window;
    window.pauses = [];
    Math.random = () => 1;
    window.setTimeout = (action, ms) => later(action, window.pauses[window.pauses.push(ms) - 1]);
  });
  for (const pause of [400, 800, 1600, 3200]) {
    proxy.hangUp();
    await sees(page, 'notice', 'The connection is lost');
    assert.ok((await page.evaluate(() => window.pauses.splice(0))).includes(pause), `no pause of ${pause} ms`);
    await page.clock.runFor(pause);
    await page.locator('#notice').waitFor({ state: 'hidden' });
  }
});

test('a record that is refused once is asked for again', async (t) => {
  const { proxy, room, page } = await sitDown(t);
  const grace = rival(t, room.joinLink);
  proxy.rewrite = (message) => message.phase !== 'finished';
  await autoRoll(page);
  await grace;
  let refused = 0;
  await page.route(/api\/races\/.*\/1$/, (route) => route.fulfill({ status: 503 }).then(() => (refused += 1)), { times: 1 });
  proxy.forgetRace();
  await page.reload();
  await sees(page, 'notice', 'race 1: verified');
  assert.equal(refused, 1);
});

test('a seat that is given up while the link is dead is forgotten only once the server has it back', async (t) => {
  const { proxy, room, page } = await sitDown(t);
  proxy.refusing = true;
  proxy.hangUp();
  await sees(page, 'notice', 'The connection is lost');
  await button(page, 'Give up my seat').click();
  await sees(page, 'notice', 'your seat will be given up');
  assert.equal(await storedSeats(page), 1);
  proxy.refusing = false;
  await until(async () => (await storedSeats(page)) === 0);
  await sees(await visit(t, browser, room.joinLink), 'door', 'Nobody has taken a seat yet');
});
