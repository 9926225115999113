// Firefox and WebKit, driven by the standard protocols that they ship with.
import { on, once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import WebSocket from 'ws';
import { freePort, newFolder, startTool, until } from './programs.js';

/** With no name resolved, none of Firefox's own services is reached. */
const FIREFOX_OFFLINE = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
};

/** Each driver gives `open(link)`, and `run(action, ...values)` to call a function in the page. */
const call = (action, values) => `(${action})(...${JSON.stringify(values)})`;

export async function firefox(t) {
  const profile = newFolder();
  const preferences = Object.entries(FIREFOX_OFFLINE).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  writeFileSync(join(profile, 'user.js'), preferences.join(''));
  const child = startTool(t, process.env.FIREFOX ?? 'firefox-esr', ['--headless', '--no-remote', '--profile', profile, '--remote-debugging-port', '0']);
  let address;
  for await (const line of createInterface(child.stderr)) if ((address = /ws:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0])) break;
  child.stderr.resume();

  const socket = new WebSocket(`${address}/session`);
  await once(socket, 'open');
  let asked = 0;
  async function command(method, params) {
    const id = ++asked;
    socket.send(JSON.stringify({ id, method, params }));
    for await (const [data] of on(socket, 'message')) {
      const answer = JSON.parse(data);
      if (answer.id !== id) continue;
      const fault = answer.message ?? answer.result.exceptionDetails?.text;
      if (fault) throw new Error(`${method}: ${fault}`);
      return answer.result;
    }
  }
  await command('session.new', { capabilities: {} });
  const { context } = await command('browsingContext.create', { type: 'tab' });
  return {
    open: (url) => command('browsingContext.navigate', { context, url, wait: 'complete' }),
    async run(action, ...values) {
      const { result } = await command('script.evaluate', { expression: call(action, values), target: { context }, awaitPromise: true });
      return result.value;
    },
  };
}

export async function webkit(t) {
  const port = await freePort();
  startTool(t, 'xvfb-run', ['--auto-servernum', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`]).stderr.resume();
  async function command(path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, body && { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  }
  await until(() => command('/status').catch(() => false));
  const { sessionId } = await command('/session', { capabilities: {} });
  return {
    open: (url) => command(`/session/${sessionId}/url`, { url }),
    run: (action, ...values) => command(`/session/${sessionId}/execute/sync`, { script: `return ${call(action, values)}`, args: [] }),
  };
}
