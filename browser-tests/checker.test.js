// The JavaScript engine and dice check, without a browser.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { judge } from '../server/web/race/check.js';
import { commitTo, drawsOf, fingerprint, keyOf } from '../server/web/race/dice.js';
import { Engine } from '../server/web/race/engine.js';
import { Notes, nothingSeen } from '../server/web/race/notes.js';
import { areHouseRules, readRules } from '../server/web/race/rules.js';
import { startingState, stateAfter } from '../server/web/race/state.js';
import { getJson, REPOSITORY, rulesFile, startServer, terminal } from './support/programs.js';

const read = (path) => readFileSync(join(REPOSITORY, path), 'utf8');
const vectors = JSON.parse(read('shared/tests/fixtures/vectors.json'));

function play(rules, proof) {
  const engine = new Engine(rules, drawsOf(proof));
  const opening = structuredClone(engine.state);
  const turns = [];
  while (!engine.result) turns.push(engine.playTurn());
  return { opening, turns, state: engine.state, result: engine.result };
}

async function builtIn(t) {
  const offered = await getJson(`${(await startServer(t)).url}/api/rules`);
  return Object.fromEntries(Object.entries(offered).map(([id, rules]) => [id, readRules(rules)]));
}

test('the dice match the vectors', () => {
  const { proof, server_commit: commit, key, draws } = vectors.dice;
  assert.equal(commitTo(proof.secret), commit);
  assert.equal(keyOf(proof), key);
  const draw = drawsOf(proof);
  assert.deepEqual(draws.map(([sides]) => [sides, draw(sides)]), draws);
});

test('the races match the vectors', async (t) => {
  const games = await builtIn(t);
  for (const vector of vectors.races) {
    const { opening, turns, result } = play(games[vector.rules], vector.proof);
    assert.deepEqual(opening.tiles?.slice(0, 2), vector.first_tiles, vector.shows);
    assert.deepEqual(turns.slice(0, 2), vector.first_turns, vector.shows);
    assert.deepEqual(turns.at(-1), vector.last_turn, vector.shows);
    assert.deepEqual(result, vector.result, vector.shows);
  }
});

test('only the built-in games are not house rules', async (t) => {
  for (const [id, rules] of Object.entries(await builtIn(t))) {
    assert.ok(!areHouseRules(rules), `race/rules.js should list ${fingerprint(rules).slice(0, 16)} for ${id}`);
    assert.ok(areHouseRules({ ...rules, finish: rules.finish + 1 }));
  }
});

test('rules past the limits are refused', async (t) => {
  const { hill } = await builtIn(t);
  const racers = (dice) => [hill.racers[0], { name: 'Jill', dice }];
  for (const change of [{ finish: 1e9 }, { start: 20 }, { jumps: [[0, 5]] }, { tumble: [3, 1] }, { order: 'chaos' }, { racers: racers('99d6') }, { racers: racers('six') }]) {
    assert.throws(() => readRules({ ...hill, ...change }), /the rules have no valid/);
  }
});

function randomRules(seed) {
  const draw = drawsOf({ secret: fingerprint(seed), seeds: [null, null], script: [] });
  const pick = (...choices) => choices[draw(choices.length) - 1];
  const range = (most) => `[${[draw(most) - 1, draw(most) - 1].sort((a, b) => a - b)}]`;
  const start = draw(4) - 1;
  const finish = start + 1 + draw(pick(6, 30, 290));
  const jumps = new Map(Array.from({ length: pick(0, 2, 6) }, () => [start + draw(finish - start - 1), start - 1 + draw(finish - start + 1)]));
  const move = (steps, i) => `{ name = "Move ${i}", weight = ${draw(pick(5, 100_000))}, steps = ${steps} }`;
  const gait = () => pick(`dice = "${draw(3)}d${draw(pick(6, 100))}"`, `moves = [${[1, draw(12), draw(9) - 1, 1 - draw(8)].map(move)}]`);
  const estate = `[estate]\ncash = ${draw(pick(20, 300))}\nadmission = ${range(15)}\nprice = ${range(20)}\nhouse_cost = ${draw(4) - 1}\nhouse_rent = ${draw(4) - 1}`;
  return [
    `start = ${start}\nfinish = ${finish}\ntumble = ${range(9)}\njumps = ${JSON.stringify([...jumps])}`,
    `overshoot = "${pick('pass', 'cap', 'stay', 'bounce')}"\norder = "${pick('turns', 'rounds')}"\ncollision = "${pick('none', 'tumble', 'start')}"`,
    pick('', estate),
    `[[racers]]\nname = "One"\n${gait()}\n[[racers]]\nname = "Two"\n${gait()}\n`,
  ].join('\n');
}

test('it agrees with the Rust engine on random rules', async (t) => {
  const met = new Set();
  for (let seed = 0; seed < 200; seed++) {
    const file = rulesFile('random', randomRules(seed));
    const script = seed % 5 === 0 ? ['--dice', '7,1,250,3'] : [];
    const { status, stderr } = await terminal(t, 'simulate', '--rules', file, '--seed', String(seed), ...script, '--record', `${file}.json`);
    if (stderr.includes('nobody can finish')) continue;
    assert.equal(status, 0, stderr);

    const { dice, commits, proof, turns, result, ...record } = JSON.parse(readFileSync(`${file}.json`, 'utf8'));
    const rules = readRules(record.rules);
    const ours = play(rules, proof);
    const theirs = turns.map((turn) => Object.fromEntries(Object.keys(ours.turns[0]).map((field) => [field, turn[field]])));
    assert.deepEqual([ours.turns, ours.result], [theirs, result], `seed ${seed}`);
    assert.deepEqual(judge({ terms: { rules, dice, commits }, turns, boards: new Map(), seen: null, played: turns.length, result, proof }), { word: 'test dice' });
    const followed = turns.reduce((state, turn) => stateAfter(rules, state, turn), startingState(rules, ours.opening.tiles));
    assert.deepEqual(followed.tiles, ours.state.tiles, `seed ${seed}`);
    for (const feature of [result.reason, ...turns.flatMap(({ effects }) => effects.map(({ kind }) => kind))]) met.add(feature);
  }
  assert.deepEqual([...met].sort(), ['bankrupt', 'build', 'buy', 'finish', 'jump', 'limit', 'overshoot', 'pay', 'tie', 'tumble']);
});

test('the check names what is wrong with the evidence', async (t) => {
  const rules = (await builtIn(t)).investors;
  const { proof } = vectors.races.find((race) => race.rules === 'investors');
  const { opening, turns, state, result } = play(rules, proof);
  const commits = { server: commitTo(proof.secret), racers: proof.seeds.map(commitTo) };
  const terms = { rules, dice: 'committed', commits, seed: proof.seeds[0] };
  const seen = nothingSeen();
  const notes = new Notes(seen);
  notes.addBoard(opening);
  const known = Object.assign(turns.slice(0, 5), { 9: turns[9] });
  notes.addTurns(known.filter(Boolean), known);
  const judged = (change) => {
    const evidence = structuredClone({ terms, turns, boards: new Map([[0, opening], [36, state]]), seen, played: 36, result, proof });
    change(evidence);
    const { word, difference } = judge(evidence);
    return difference ? `${word}: ${difference}` : word;
  };
  const withhold = (winner) => (e) => Object.assign(e, { played: 0, result: { winner, reason: 'forfeit' }, proof: { ...proof, seeds: [proof.seeds[0], null] } });
  const forfeit = (winner) => (e) => Object.assign(withhold(winner)(e), { turns: [], boards: new Map(), seen: null });

  for (const [expected, change] of [
    [/^verified$/, () => {}],
    [/^verified$/, (e) => delete e.turns[20]],
    [/^verified$/, (e) => e.turns[2].effects.push({ kind: 'fireworks' })],
    [/^verified$/, (e) => Object.assign(e.turns[2], { odds: [1, 0], auto: true })],
    [/^consistent$/, (e) => (e.terms.seed = null)],
    [/^test dice$/, (e) => (e.terms.dice = 'test')],
    [/^forfeit$/, forfeit(0)],
    [/^abandoned$/, withhold(0)],
    [/^failed: the result: "winner"/, forfeit(1)],
    [/^failed: a race that had every seed/, (e) => (e.result = { winner: 0, reason: 'forfeit' })],
    [/^failed: turn 4: "cash"/, (e) => (e.turns[3].cash[0] += 1)],
    [/^failed: turn 4: "choice"/, (e) => (e.turns[3].choice = 'hold')],
    [/^failed: tile 3: "price"/, (e) => (e.boards.get(0).tiles[2].price += 1)],
    [/^failed: the board after turn 36/, (e) => (e.boards.get(36).positions[0] += 1)],
    [/^failed: the race went on/, (e) => e.turns.push({ ...turns[0], turn: 37 })],
    [/^failed: the race was stopped/, (e) => (e.played = 35)],
    [/^failed: the race was stopped/, (e) => Object.assign(e, { played: 35, result: { winner: 0, reason: 'resigned' } })],
    [/^failed: the dice were scripted/, (e) => (e.proof.script = [1])],
    [/^failed: Hare's seed/, (e) => (e.terms.commits.racers[1] = null)],
    [/^failed: the race was run, but/, (e) => (e.proof.seeds[0] = null)],
    [/^failed: something up to turn 4 .* reloaded/, (e) => (e.seen.unbroken.turns = 4)],
    [/^failed: turn 10 .* reloaded/, (e) => (e.seen.turns[10] = 'other')],
    [/^failed: the board after turn 7 .* reloaded/, (e) => (e.seen.boards[7] = 'other')],
    [/^failed: the race cannot be replayed/, (e) => (e.proof.secret = 'zz')],
  ]) assert.match(judged(change), expected);
});

test('the vendored libraries are the published ones', () => {
  for (const [ours, theirs] of [
    ['sha256.js', 'js-sha256/build/sha256.min.mjs'],
    ['sha256-licence.txt', 'js-sha256/LICENSE.txt'],
    ['uqr.js', 'uqr/dist/index.mjs'],
    ['uqr-licence.txt', 'uqr/LICENSE'],
  ]) assert.ok(read(`server/web/vendor/${ours}`) === read(`node_modules/${theirs}`), `copy ${theirs} to ${ours}`);
});
