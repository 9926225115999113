// Reading a rule set that came from a server.
import { fingerprint } from './dice.js';

/** @import { Estate, Racer, Rules } from './types.js' */

const MILLION = 1_000_000;
const MOST_STEPS = 1000;

/** The start of each built-in game's fingerprint. A test holds these to what the server offers. */
const BUILT_IN = [
  'f85bea3ce08d008b', // classic
  '1e18c4f1347ad3f8', // hill
  'b5cc1a16a7d5dca7', // investors
  'dcf718bcd8cbd33e', // ladders
  '6e40f77dd47bf379', // mountain
  '89437096d4ef2d97', // pig
  '52b6491d7a3df6ad', // ur
];

/**
 * @param {boolean} holds
 * @param {string} field
 * @returns {asserts holds}
 */
function demand(holds, field) {
  if (!holds) throw new Error(`the rules have no valid "${field}"`);
}

/** @type {(value: any, field: string, least?: number, most?: number) => number} */
function whole(value, field, least = 0, most = MILLION) {
  demand(Number.isInteger(value) && value >= least && value <= most, field);
  return value;
}

/** @type {(value: any, field: string) => number[]} */
function range(value, field) {
  return [whole(value?.[0], field), whole(value?.[1], field, value[0])];
}

/** @type {(value: any, field: string, choices?: string[]) => string} */
function text(value, field, choices) {
  demand(typeof value === 'string' && (choices?.includes(value) ?? true), field);
  return value;
}

/** @type {(value: any, field: string, least: number, most: number) => any[]} */
function list(value, field, least, most) {
  demand(Array.isArray(value) && value.length >= least && value.length <= most, field);
  return value;
}

/** A list that is left out when it is empty. @type {(value: any, field: string, least: number, most: number) => number[] | undefined} */
function numbers(value, field, least, most) {
  const listed = list(value ?? [], field, 0, MILLION).map((number) => whole(number, field, least, most));
  return listed.length > 0 ? listed : undefined;
}

/** @param {string} dice Such as `2d6` or `4d2-4`. */
export function parseDice(dice) {
  const [, count, sides, plus = 0] = /^(\d*)d(\d+)([+-]\d+)?$/i.exec(dice) ?? [];
  return {
    count: whole(Number(count || 1), 'dice', 1, 10),
    sides: whole(Number(sides), 'dice', 1, 100),
    plus: whole(Number(plus), 'dice', -MOST_STEPS, MOST_STEPS),
  };
}

/** @type {(raw: any, length: number) => Racer} */
function readRacer(raw, length) {
  const name = text(raw?.name, 'name');
  const lead = whole(raw.head_start ?? 0, 'head_start', 0, length - 1) || undefined;
  if (raw.dice) {
    const { count, sides, plus } = parseDice(raw.dice);
    return { name, dice: `${count}d${sides}${plus > 0 ? '+' : ''}${plus || ''}`, head_start: lead };
  }
  const moves = list(raw.moves, 'moves', 1, 100).map((move) => ({
    name: text(move?.name, 'name'),
    weight: whole(move.weight, 'weight'),
    steps: whole(move.steps, 'steps', -MOST_STEPS, MOST_STEPS),
  }));
  whole(totalWeight(moves), 'weight', 1);
  return { name, moves, head_start: lead };
}

/** @type {(raw: any) => Estate} */
function readEstate(raw) {
  return {
    cash: whole(raw.cash, 'cash'),
    admission: range(raw.admission, 'admission'),
    price: range(raw.price, 'price'),
    house_cost: whole(raw.house_cost, 'house_cost'),
    house_rent: whole(raw.house_rent, 'house_rent'),
  };
}

/**
 * Checks the limits and keeps the known fields in a fixed order, so equal rules have equal JSON.
 * @param {any} raw
 * @returns {Rules}
 */
export function readRules(raw) {
  const start = whole(raw?.start, 'start', 0, 299);
  const finish = whole(raw.finish, 'finish', start + 1, 300);
  const pieces = whole(raw.pieces ?? 1, 'pieces', 1, 7);
  /** @param {string} field */
  const squares = (field) => numbers(raw[field], field, start + 1, finish - 1);
  /** @param {string} field */
  const steps = (field) => numbers(raw[field], field, -MILLION, MILLION);
  return {
    title: text(raw.title, 'title'),
    start,
    finish,
    overshoot: text(raw.overshoot, 'overshoot', ['pass', 'cap', 'stay', 'bounce']),
    order: text(raw.order, 'order', ['turns', 'rounds']),
    collision: text(raw.collision, 'collision', ['none', 'tumble', 'start']),
    tumble: range(raw.tumble, 'tumble'),
    jumps: list(raw.jumps, 'jumps', 0, 300).map((jump) => [
      whole(jump?.[0], 'jumps', start + 1, finish - 1),
      whole(jump[1], 'jumps', start, finish),
    ]),
    view: text(raw.view, 'view'),
    prize: raw.prize ? text(raw.prize, 'prize') : undefined,
    racers: list(raw.racers, 'racers', 2, 2).map((racer) => readRacer(racer, finish - start)),
    estate: raw.estate ? readEstate(raw.estate) : undefined,
    again_on: steps('again_on'),
    again_at: squares('again_at'),
    miss_at: squares('miss_at'),
    private: squares('private'),
    safe: squares('safe'),
    bust_on: steps('bust_on'),
    pieces: pieces > 1 ? pieces : undefined,
  };
}

/** @param {{ weight: number }[]} moves */
export function totalWeight(moves) {
  return moves.reduce((sum, move) => sum + move.weight, 0);
}

/** In such a game each roll has its own seeds. @param {Rules} rules */
export function hasChoices(rules) {
  return Boolean(rules.bust_on ?? rules.pieces);
}

/** The format of this game's rooms and records. @param {Rules} rules */
export function formatOf(rules) {
  const keys = [rules.again_on, rules.again_at, rules.miss_at, rules.private, rules.safe, rules.bust_on, rules.pieces];
  return keys.some(Boolean) || rules.racers.some((racer) => racer.head_start || /[+-]/.test(racer.dice ?? '')) ? 2 : 1;
}

/** @type {(one: Rules | null, other: Rules | null) => boolean} */
export function areSameRules(one, other) {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}

/** @param {Rules} rules */
export function areHouseRules(rules) {
  return !BUILT_IN.includes(fingerprint(rules).slice(0, 16));
}
