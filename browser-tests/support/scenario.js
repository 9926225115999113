// Runs the page's model through one of the scenarios that scenarios/README.md describes.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { newMemory } from '../../server/web/model/memory.js';
import { Model } from '../../server/web/model/model.js';
import { REPOSITORY } from './programs.js';

const FOLDER = join(REPOSITORY, 'scenarios');
const TOKEN = '41'.repeat(16);

const read = (...path) => JSON.parse(readFileSync(join(FOLDER, ...path), 'utf8'));

export function scenariosIn(folder) {
  const files = readdirSync(join(FOLDER, folder)).filter((name) => name.endsWith('.json'));
  assert.ok(files.length > 0, `no scenarios in ${folder}`);
  return files.flatMap((name) => read(folder, name)).filter(({ only }) => only !== 'rust');
}

function withChanges(original, changes) {
  if (!changes) return original;
  const copy = structuredClone(original);
  for (const [pointer, value] of Object.entries(changes)) {
    const keys = pointer.split('/').slice(1);
    keys.slice(0, -1).reduce((inner, key) => inner[key], copy)[keys.at(-1)] = value;
  }
  return copy;
}

class Client {
  now = 1e12;
  #saved;
  #setup;

  constructor({ player = 'Ada', watch, steps }, { seeds, chain }) {
    const token = steps.find(({ hear }) => hear?.token)?.hear.token ?? TOKEN;
    const unused = [...seeds];
    this.#setup = { code: 'CODE', name: player, token, chain, newSeed: () => unused.shift() };
    this.#saved = JSON.stringify(newMemory(watch ? 'watching' : 'playing'));
    this.reload();
  }

  reload() {
    this.model = new Model(JSON.parse(this.#saved), this.#setup);
  }

  step(input) {
    const tasks = this.model.step(input, this.now);
    for (const task of tasks) if (task.type === 'save') this.#saved = JSON.stringify(task.memory);
    return tasks;
  }
}

function inputsOf(step, race, { watch }) {
  const event = (message) => ({ type: 'event', message: withChanges(message, step.with) });
  const command = (given) => ({ type: 'command', command: given });
  const turns = ([from, to]) => race.turns.slice(from - 1, to);
  const act = ({ racer, choice }) => (racer === 0 && !watch ? [command(choice === undefined ? { type: 'roll' } : { type: 'choose', choice })] : []);

  if (step.welcome) {
    const room = race.rooms[step.welcome];
    const history = room.race === 1 ? turns([1, room.state?.turn ?? 0]) : [];
    return [event({ type: 'welcome', player: watch ? null : 0, token: watch ? null : TOKEN, rules: race.rules, room, history })];
  }
  if (step.room) return [event(race.rooms[step.room])];
  if (step.turns) return turns(step.turns).map(event);
  if (step.hear) return [event(step.hear)];
  if (step.play) return turns(step.play).flatMap((turn) => [...act(turn), event(turn)]);
  if (step.do) return [command({ type: step.do })];
  if ('choose' in step) return [command({ type: 'choose', choice: step.choose })];
  if (step.record) return [{ type: 'fetched', answer: withChanges(step.record === 'found' ? race.record : step.record, step.with) }];
  const plain = { wait: 'tick', sleep: 'woke', drop: 'dropped', shut_out: 'shut out', seat_lost: 'seat lost', hide: 'hidden', show: 'shown' };
  const key = Object.keys(plain).find((name) => name in step);
  assert.ok(key || step.reload, `no input in ${JSON.stringify(step)}`);
  return key ? [{ type: plain[key] }] : [];
}

/** Yields each step with its tasks and the verdicts among them. */
export function* run(scenario) {
  const race = scenario.race ? read('races', `${scenario.race}.json`) : scenario;
  const client = new Client(scenario, race);
  for (const [index, step] of scenario.steps.entries()) {
    client.now += step.wait ?? step.sleep ?? 0;
    if (step.reload) client.reload();
    const tasks = inputsOf(step, race, scenario).flatMap((input) => client.step(input));
    const place = `step ${index + 1}, ${JSON.stringify(step).slice(0, 200)}`;
    yield { step, place, tasks, verdicts: tasks.flatMap(({ update }) => update?.verdict ?? []), model: client.model };
  }
}

/** Reduces the tasks to what `out` speaks of, so that the two can be compared. */
export function asExpected(tasks, out) {
  const told = [];
  for (const { type, request } of tasks) {
    const expected = out[told.length];
    if (type === 'show' || request?.type === 'history' || (type === 'save' && expected !== 'save')) continue;
    if (!request) told.push(type);
    else told.push(typeof expected === 'object' ? Object.fromEntries(Object.keys(expected).map((key) => [key, request[key]])) : request);
  }
  return told;
}
