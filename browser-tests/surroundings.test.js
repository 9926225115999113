// What cannot be faked: a real minute of sleep, other browsers, and a real proxy.
import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { autoRoll, launch, PROJECTOR, roll, takeSeat, verdict, visit } from './support/browser.js';
import { startCaddy } from './support/caddy.js';
import { getJson, rival, startServer, until } from './support/programs.js';
import { firefox, webkit } from './support/webdriver.js';

const browser = await launch();
after(() => browser.close());

function join(name) {
  const field = document.getElementById('name');
  if (!field?.offsetParent) return false;
  field.value = name;
  field.form.requestSubmit();
  return true;
}

/** Rolls if it can, and returns the verdict once there is one. */
function play() {
  const word = document.querySelector('[data-verdict]')?.dataset.verdict;
  if (!word) document.querySelector('#action[aria-disabled="false"]')?.click();
  return word;
}

// The other tests take their turns while the first sleeps.
describe('in its real surroundings', { concurrency: 2 }, () => {
  test('a page that is suspended for a minute while the friend joins plays the race', async (t) => {
    const room = await (await startServer(t)).createRoom('hill', 30);
    const page = await visit(t, browser, room.joinLink);
    await takeSeat(page);
    // The debugger stops the page as a phone does: without warning, and with its socket open.
    const tools = await page.context().newCDPSession(page);
    await tools.send('Debugger.enable');
    await Promise.all([new Promise((paused) => tools.once('Debugger.paused', paused)), tools.send('Debugger.pause')]);
    const grace = rival(t, room.joinLink);
    await pause(60_000);
    await tools.send('Debugger.resume');
    await autoRoll(page);
    assert.deepEqual([await verdict(page), (await grace).status], ['verified', 0]);
    assert.equal((await getJson(room.record(1))).turns[0].auto, false);
  });

  for (const [name, start] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
    test(`a race in ${name} is verified, and still is after a reload`, async (t) => {
      const room = await (await startServer(t)).createRoom('hill');
      const page = await start(t);
      await page.open(room.joinLink);
      await until(() => page.run(join, 'Ada'));
      const grace = rival(t, room.joinLink);
      assert.equal(await until(() => page.run(play)), 'verified');
      assert.equal((await grace).status, 0);
      await page.open(room.joinLink);
      assert.equal(await until(() => page.run(play)), 'verified');
    });
  }

  test('a page, a terminal and a spectator ride out a reload of Caddy', async (t) => {
    const server = await startServer(t);
    const caddy = await startCaddy(t, server);
    const { code, watch } = await server.createRoom('classic');
    const page = await visit(t, browser, `${caddy.url}/join/${code}`);
    await takeSeat(page);
    const grace = rival(t, `${caddy.url}/join/${code}`);
    const spectator = await visit(t, browser, `${caddy.url}/watch/${watch}`, PROJECTOR);
    await roll(page, 2);

    const redials = [page, spectator].map((each) => each.waitForEvent('websocket'));
    await caddy.reload();
    await Promise.all(redials);
    await autoRoll(page);
    assert.deepEqual([await verdict(page), await verdict(spectator)], ['verified', 'consistent']);
    const { status, stderr } = await grace;
    assert.match(stderr, /Dice check: verified/);
    assert.equal(status, 0);
  });
});
