// The page reads links and names as the terminal does.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { findRoom } from '../server/web/text/links.js';
import { tidyName } from '../server/web/text/names.js';

const cases = JSON.parse(readFileSync(new URL('../client/tests/fixtures/links-and-names.json', import.meta.url), 'utf8'));

test('a link or a code is found in whatever surrounds it', () => {
  for (const [written, link] of cases.links) {
    const [action, code] = link?.split('/').slice(-2) ?? [];
    assert.deepEqual(findRoom(written), link && { action, code }, written);
  }
});

test('a path is enough for the page', () => {
  assert.deepEqual(findRoom('/dice/WATCH/k7m2x9qp/'), { action: 'watch', code: 'K7M2-X9QP' });
});

test('a name is tidied', () => {
  for (const [written, name] of cases.names) assert.equal(tidyName(written), name, JSON.stringify(written));
});
