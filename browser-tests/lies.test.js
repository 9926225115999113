// No change to what a server says of a race gets past the page's model.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Chain, commitTo, drawsOf } from '../server/web/race/dice.js';
import { Engine } from '../server/web/race/engine.js';
import { formatOf, hasChoices, readRules } from '../server/web/race/rules.js';
import { run } from './support/scenario.js';

const CHAIN = 40;
const [SECRET, ...SEEDS] = ['5e', 'a1', 'b2'].map((byte) => byte.repeat(32));
const TRACK = { title: 'Short', start: 0, finish: 7, overshoot: 'pass', order: 'turns', collision: 'start', tumble: [1, 3], jumps: [[2, 4]], view: 'table' };
const RACERS = ['Jack', 'Jill'].map((name) => ({ name, dice: '1d4' }));
const GAMES = {
  'an estate': { estate: { cash: 30, admission: [3, 10], price: [6, 20], house_cost: 5, house_rent: 1 } },
  'a bust': { bust_on: [1] },
  pieces: { finish: 5, pieces: 2, again_at: [4] },
};
/** What the check makes no claim about: the people, and the address of the record. */
const UNCHECKED = /\/(players\/1|players\/0\/(?!racer)|watch$|turn_seconds$|ms_left$|type$)/;

/** A whole race as an honest server tells it, with `upset` after the second turn. */
function honestSteps(rules, upset, watch) {
  const chains = SEEDS.map((seed) => new Chain(seed, hasChoices(rules) ? CHAIN : 1));
  const proofAt = (roll) => ({ secret: SECRET, seeds: chains.map((chain) => chain.seedOf(Math.min(roll, chain.length))), script: [] });
  const engine = new Engine(rules, drawsOf(proofAt(CHAIN), chains[0].length));
  const commits = { server: commitTo(SECRET), racers: chains.map(({ commit }) => commit) };
  const players = ['Ada', 'Bo'].map((name, racer) => ({ name, racer, connected: true, ready: false, away: false, wins: 1 }));
  const room = (phase, rest) => ({
    type: 'room', format: formatOf(rules), watch: 'WATCH', phase, race: 1, turn_seconds: 0, dice: 'committed', players, commits,
    state: structuredClone(engine.state), ms_left: null, result: null, proof: null, ...rest,
  });
  const turns = [];
  const welcome = (within) => ({ hear: { type: 'welcome', player: watch ? null : 0, rules, room: within, history: [...turns] } });

  const steps = [welcome(room('waiting', { race: 0, commits: null, state: null })), { do: 'ready' }];
  steps.push({ hear: room('revealing', { state: null }) }, { hear: room('racing') });
  while (!engine.result) {
    const choice = engine.state.choices?.at(-1);
    if (engine.state.next === 0) steps.push(choice === undefined ? { do: 'roll' } : { choose: choice });
    turns.push({ type: 'turn', race: 1, ...engine.playTurn(choice) });
    steps.push({ hear: turns.at(-1) });
    if (turns.length === 2) steps.push({ [upset]: true }, welcome(room('racing')));
  }
  return [...steps, { hear: room('finished', { result: engine.result, proof: proofAt(engine.rolls) }) }, { record: 'missing' }];
}

/** Each JSON pointer to a plain value or an empty list, with another value to put there. */
function changesOf(value, pointer = '') {
  const inner = typeof value === 'object' ? Object.entries(value ?? {}).filter(([, each]) => each !== undefined) : [];
  if (inner.length > 0) return inner.flatMap(([key, each]) => changesOf(each, `${pointer}/${key}`));
  if (typeof value === 'number') return [[pointer, pointer.endsWith('format') ? 99 : value ^ 1]];
  if (typeof value === 'string') return [[pointer, value.length === 64 ? '0'.repeat(64) : 'test']];
  if (Array.isArray(value)) return [[pointer, [pointer.endsWith('effects') ? { kind: 'again' } : 1]]];
  return [[pointer, value === null ? 0 : !value]];
}

function firstVerdict(steps, watch) {
  try {
    for (const { verdicts } of run({ steps, watch, seeds: SEEDS, chain: CHAIN })) if (verdicts.length > 0) return verdicts[0].word;
  } catch (error) {
    // The connection ends on what cannot be read.
    if (/the rules have no valid/.test(error.message)) return 'unreadable';
    throw error;
  }
  return 'none';
}

for (const [name, extras] of Object.entries(GAMES)) {
  for (const [who, upset, watch] of [['a player', 'drop', false], ['a player', 'reload', false], ['a spectator', 'drop', true]]) {
    test(`in a game with ${name}, ${who} catches every changed field across a ${upset}`, () => {
      const steps = honestSteps(readRules({ ...TRACK, racers: RACERS, ...extras }), upset, watch);
      assert.equal(firstVerdict(steps, watch), watch ? 'consistent' : 'verified');
      const escaped = [];
      let tried = 0;
      for (const [index, { hear }] of [...steps.entries()].slice(2).filter(([, step]) => step.hear)) {
        const changes = changesOf(hear).filter(([pointer]) => !UNCHECKED.test(pointer) && !(watch && pointer.includes('/player')));
        for (const [pointer, value] of changes) {
          const word = firstVerdict(steps.with(index, { hear: JSON.parse(JSON.stringify(hear)), with: { [pointer]: value } }), watch);
          if (!['failed', 'abandoned', 'unreadable'].includes(word)) escaped.push(`${word}: ${hear.phase ?? hear.type} ${pointer} = ${value}`);
          tried += 1;
        }
      }
      assert.deepEqual(escaped, []);
      assert.ok(tried > 100, `${tried} changes`);
    });
  }
}
