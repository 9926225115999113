// The order of a turn, played from a stream of draws. The page uses this only to check the server.
import { invest } from './estate.js';
import { parseDice, totalWeight } from './rules.js';
import { startingState } from './state.js';
import { extraTurn, pathOf, piecesOf, tumblesAt } from './track.js';

/** @import { Draw } from './dice.js' */
/** @import { Path } from './track.js' */
/** @import { Choice, Effect, Racer, Result, Rules, State, Turn } from './types.js' */

export const TURN_LIMIT = 20_000;

/** @type {(range: number[], draw: Draw) => number} */
const within = ([least, most], draw) => least - 1 + draw(most - least + 1);

/** @type {(racer: Racer, draw: Draw) => { move: string | null, steps: number }} */
function throwFor({ dice = '', moves }, draw) {
  if (moves) {
    let pick = draw(totalWeight(moves));
    const row = moves[moves.findIndex(({ weight }) => (pick -= weight) <= 0)];
    return { move: row.name, steps: row.steps };
  }
  const { count, sides, plus } = parseDice(dice);
  let steps = plus;
  for (let die = 0; die < count; die++) steps += draw(sides);
  return { move: null, steps };
}

export class Engine {
  /** @type {Result | null} */
  result = null;
  rolls = 0;
  #rules;
  #dice;
  /** The draws of the turn being played. @type {number[]} */
  #draws = [];
  /** The steps of the last roll, which a choice of piece spends. */
  #steps = 0;
  #owesTurn = [false, false];

  /**
   * @param {Rules} rules
   * @param {Draw} dice
   */
  constructor(rules, dice) {
    this.#rules = rules;
    this.#dice = dice;
    const { estate, start, finish } = rules;
    const tiles = estate && Array.from({ length: finish - start + 1 }, () => ({
      admission: within(estate.admission, dice),
      price: within(estate.price, dice),
    }));
    this.state = startingState(rules, tiles);
  }

  /**
   * @param {Choice} [choice] Needed exactly when the state has `choices`.
   * @returns {Turn}
   */
  playTurn(choice) {
    const { state } = this;
    const { next: racer, choices } = state;
    if (racer === null) throw new Error('the race is over');
    if (choices && (choice === undefined || !choices.includes(choice))) throw new Error(`turn ${state.turn + 1} has none of the choices on offer`);
    delete state.choices;
    this.#draws = [];

    const played = choices ? this.#choose(racer, /** @type {Choice} */ (choice)) : this.#roll(racer);
    state.turn += 1;
    this.result = this.#outcome(racer);
    if (this.result) {
      state.next = null;
      delete state.choices;
      delete state.camp;
    }
    const standing = { ...state };
    delete standing.tiles;
    return { racer, draws: this.#draws, ...played, ...structuredClone(standing) };
  }

  /** @type {Draw} */
  #draw = (sides) => this.#draws[this.#draws.push(this.#dice(sides, this.rolls)) - 1];

  /** @param {number} racer */
  #roll(racer) {
    this.rolls += 1;
    const { move, steps } = throwFor(this.#rules.racers[racer], this.#draw);
    this.#steps = steps;
    return { move, steps, effects: this.#rules.bust_on?.includes(steps) ? this.#bust(racer) : this.#spendSteps(racer) };
  }

  /** @type {(racer: number, choice: Choice) => Pick<Turn, 'move' | 'steps' | 'choice' | 'effects'>} */
  #choose(racer, choice) {
    if (choice === 'hold') this.#handOver(racer);
    const effects = typeof choice === 'number' ? this.#move(racer, this.#pathFrom(racer, choice)) : [];
    return { move: null, steps: 0, choice, effects };
  }

  /** @type {(racer: number) => Effect[]} */
  #bust(racer) {
    const from = this.state.positions[racer];
    const to = this.state.camp ?? from;
    this.#place(racer, from, to);
    this.#handOver(racer);
    return [{ kind: 'bust', from, to }];
  }

  /** @type {(racer: number) => Effect[]} */
  #spendSteps(racer) {
    const squares = new Set(piecesOf(this.state)[racer].filter((square) => square < this.#rules.finish));
    const paths = [...squares].map((square) => this.#pathFrom(racer, square));
    const open = paths.filter(({ to }) => to !== null);
    if (open.length < 2) return this.#move(racer, open[0] ?? paths[0]);
    this.state.choices = open.map(({ from }) => from);
    return [];
  }

  /** @type {(racer: number, square: number) => Path} */
  #pathFrom(racer, square) {
    return pathOf(this.#rules, this.state, racer, square, this.#steps);
  }

  /** @type {(racer: number, path: Path) => Effect[]} */
  #move(racer, { from, to, effects }) {
    const { state } = this;
    const rules = this.#rules;
    if (to !== null) {
      this.#place(racer, from, to);
      for (const tumble of tumblesAt(rules, state, racer, to, () => within(rules.tumble, this.#draw))) {
        this.#place(tumble.racer, tumble.from, tumble.to);
        effects.push(tumble);
      }
      if (rules.estate) effects.push(...invest(rules, state, racer, Math.min(to, rules.finish)));
    }
    if (rules.bust_on) {
      state.choices = ['roll', 'hold'];
      return effects;
    }
    const [extra] = this.#isHome(racer) ? [] : extraTurn(rules, this.#steps, to);
    if (extra?.kind === 'miss') this.#owesTurn[racer] = true;
    if (extra?.kind !== 'again') this.#handOver(racer);
    return extra ? [...effects, extra] : effects;
  }

  /** @type {(racer: number, from: number, to: number) => void} */
  #place(racer, from, to) {
    const squares = piecesOf(this.state)[racer];
    squares[squares.indexOf(from)] = to;
    this.state.positions[racer] = squares.sort((a, b) => a - b)[0];
  }

  /** @param {number} mover */
  #handOver(mover) {
    let next = this.state.out?.[1 - mover] ? mover : 1 - mover;
    for (; this.#owesTurn[next]; next = 1 - next) this.#owesTurn[next] = false;
    this.state.next = next;
    if (this.#rules.bust_on) this.state.camp = this.state.positions[next];
  }

  /** @param {number} racer */
  #isHome(racer) {
    return !this.state.out?.[racer] && this.state.positions[racer] >= this.#rules.finish;
  }

  /** @type {(mover: number) => Result | null} */
  #outcome(mover) {
    if (this.#rules.order === 'turns' || mover === 1 || this.state.out?.[1]) {
      const home = [0, 1].filter((racer) => this.#isHome(racer));
      if (home.length === 2) return { winner: null, reason: 'tie' };
      if (home.length === 1) return { winner: home[0], reason: 'finish' };
    }
    return this.state.turn >= TURN_LIMIT ? { winner: null, reason: 'limit' } : null;
  }
}
