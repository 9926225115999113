// The rules of a race, played from a stream of draws. The page uses this only to check the server.
import { parseDice, totalWeight } from './rules.js';
import { startingState } from './state.js';

/** @import { Draw } from './dice.js' */
/** @import { Effect, Estate, Racer, Result, Rules, State, Turn } from './types.js' */

const TURN_LIMIT = 20_000;

/** @type {(range: number[], draw: Draw) => number} */
const within = ([least, most], draw) => least - 1 + draw(most - least + 1);

/** @type {(racer: Racer, draw: Draw) => { move: string | null, steps: number }} */
function throwFor({ dice = '', moves }, draw) {
  if (moves) {
    let pick = draw(totalWeight(moves));
    const row = moves[moves.findIndex(({ weight }) => (pick -= weight) <= 0)];
    return { move: row.name, steps: row.steps };
  }
  const { count, sides } = parseDice(dice);
  let steps = 0;
  for (let die = 0; die < count; die++) steps += draw(sides);
  return { move: null, steps };
}

/** @type {(rules: Rules, from: number, steps: number, effects: Effect[]) => number} */
function targetOf({ start, finish, overshoot }, from, steps, effects) {
  const target = Math.max(start, from + steps);
  if (target <= finish || overshoot === 'pass') return target;
  if (overshoot === 'cap') return finish;
  effects.push({ kind: 'overshoot' });
  return overshoot === 'stay' ? from : Math.max(start, 2 * finish - target);
}

export class Engine {
  /** @type {Result | null} */
  result = null;
  #rules;
  #draw;

  /**
   * @param {Rules} rules
   * @param {Draw} draw
   */
  constructor(rules, draw) {
    this.#rules = rules;
    this.#draw = draw;
    const { estate, start, finish } = rules;
    const tiles = estate && Array.from({ length: finish - start + 1 }, () => ({
      admission: within(estate.admission, draw),
      price: within(estate.price, draw),
    }));
    this.state = startingState(rules, tiles);
  }

  /** @returns {Turn} */
  playTurn() {
    const { state } = this;
    const racer = state.next;
    if (racer === null) throw new Error('the race is over');
    /** @type {number[]} */
    const draws = [];
    /** @type {Draw} */
    const draw = (sides) => draws[draws.push(this.#draw(sides)) - 1];

    const { move, steps } = throwFor(this.#rules.racers[racer], draw);
    const effects = this.#moveRacer(racer, steps, draw);
    state.turn += 1;
    this.result = this.#outcome(racer);
    if (this.result) state.next = null;
    else if (!this.#isOut(1 - racer)) state.next = 1 - racer;

    const { turn, next, positions, cash, assets, out } = state;
    const money = cash && assets && out && { cash: [...cash], assets: [...assets], out: [...out] };
    return { turn, racer, draws, move, steps, effects, positions: [...positions], next, ...money };
  }

  /** @param {number} racer */
  #isOut(racer) {
    return this.state.out?.[racer] ?? false;
  }

  /** @type {(racer: number, steps: number, draw: Draw) => Effect[]} */
  #moveRacer(racer, steps, draw) {
    const { start, finish, jumps, collision, tumble, estate } = this.#rules;
    const { positions } = this.state;
    /** @type {Effect[]} */
    const effects = [];
    const target = targetOf(this.#rules, positions[racer], steps, effects);
    if (target === positions[racer]) return effects;

    const jump = jumps.find(([from]) => from === target);
    if (jump) effects.push({ kind: 'jump', from: target, to: jump[1] });
    const square = jump ? jump[1] : target;
    positions[racer] = square;

    const other = 1 - racer;
    const collides = positions[other] === square && square > start && square < finish && !this.#isOut(other);
    if (collides && collision !== 'none') {
      positions[other] = collision === 'start' ? start : Math.max(start, square - within(tumble, draw));
      effects.push({ kind: 'tumble', racer: other, from: square, to: positions[other] });
    }
    if (estate) effects.push(...this.#placeInvestor(racer, Math.min(square, finish), estate));
    return effects;
  }

  /** @type {(racer: number, square: number, estate: Estate) => Effect[]} */
  #placeInvestor(racer, square, estate) {
    const { tiles, cash, assets, out } = /** @type {Required<State>} */ (this.state);
    const tile = tiles[square - this.#rules.start];
    const { owner } = tile;

    if (owner === null || owner === racer) {
      const cost = owner === null ? tile.price : tile.price * estate.house_cost;
      if (cost > cash[racer]) return [];
      cash[racer] -= cost;
      assets[racer] += cost;
      tile.owner = racer;
      return [owner === null ? { kind: 'buy', square, cost } : { kind: 'build', square, cost, houses: ++tile.houses }];
    }
    if (out[owner]) return [];

    const due = tile.admission * (1 + tile.houses * estate.house_rent);
    const amount = Math.min(due, cash[racer]);
    cash[racer] -= amount;
    cash[owner] += amount;
    out[racer] = amount < due;
    /** @type {Effect} */
    const payment = { kind: 'pay', racer: owner, square, amount };
    return out[racer] ? [payment, { kind: 'bankrupt' }] : [payment];
  }

  /** @type {(mover: number) => Result | null} */
  #outcome(mover) {
    const { order, finish } = this.#rules;
    if (order === 'turns' || mover === 1 || this.#isOut(1)) {
      const home = [0, 1].filter((racer) => !this.#isOut(racer) && this.state.positions[racer] >= finish);
      if (home.length === 2) return { winner: null, reason: 'tie' };
      if (home.length === 1) return { winner: home[0], reason: 'finish' };
    }
    return this.state.turn >= TURN_LIMIT ? { winner: null, reason: 'limit' } : null;
  }
}
