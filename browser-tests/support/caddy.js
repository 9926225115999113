// A real Caddy in front of the server, on loopback alone.
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { freePort, newFolder, startTool, until } from './programs.js';

export async function startCaddy(t, server) {
  const folder = newFolder();
  const url = `http://127.0.0.1:${await freePort()}`;
  const file = join(folder, 'Caddyfile');
  writeFileSync(file, `{
    admin unix/${join(folder, 'admin.sock')}
    auto_https off
  }
  ${url} {
    bind 127.0.0.1
    reverse_proxy ${server.url}
  }`);
  const caddy = startTool(t, 'caddy', ['run', '--config', file]);
  const complaints = text(caddy.stderr);
  await until(() => caddy.exitCode !== null || fetch(`${url}/healthz`).catch(() => false));
  if (caddy.exitCode !== null) throw new Error(`Caddy did not start: ${await complaints}`);
  const env = { PATH: process.env.PATH, HOME: folder };
  return { url, reload: () => promisify(execFile)('caddy', ['reload', '--force', '--config', file], { env }) };
}
