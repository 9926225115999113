// Plays a finished race again, with a pause button and a slider to step through it.
import { startingState, stateAfter } from '../race/state.js';
import { byId, setText } from './dom.js';

/** @import { Turn } from '../race/types.js' */
/** @import { Witness } from '../race/witness.js' */

/** A long race is hurried to fit this, as far as the eye can follow. */
const WHOLE_MS = 45_000;

export class Replay {
  #states;
  #turns;
  #onChange;
  #timer = 0;
  #slider = byId('replay-turn', HTMLInputElement);

  /**
   * @param {Witness} race Finished, with every turn known.
   * @param {(turn?: Turn) => void} onChange
   */
  constructor(race, onChange) {
    const { rules } = race.terms;
    this.race = race;
    this.#turns = race.turns;
    this.#onChange = onChange;
    this.#states = [startingState(rules, race.state?.tiles)];
    this.#states[0].odds = race.openingOdds ?? race.turns[0]?.odds;
    for (const [i, turn] of race.turns.entries()) this.#states.push(stateAfter(rules, this.#states[i], turn));

    this.#slider.max = String(race.turns.length);
    this.#slider.valueAsNumber = 0;
    this.#slider.oninput = () => {
      this.pause();
      onChange();
    };
    byId('replay-pause').onclick = () => (this.#timer ? this.pause() : this.#play());
    this.#play();
  }

  get state() {
    return this.#states[this.#slider.valueAsNumber];
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
    setText(byId('replay-pause'), 'Play');
  }

  #play() {
    if (this.state.turn === this.#turns.length) {
      this.#slider.valueAsNumber = 0;
      this.#onChange();
    }
    setText(byId('replay-pause'), 'Pause');
    this.#timer = setInterval(() => {
      const turn = this.#turns[this.#slider.valueAsNumber++];
      if (this.#slider.valueAsNumber === this.#turns.length) this.pause();
      this.#onChange(turn);
    }, Math.max(60, Math.min(900, WHOLE_MS / this.#turns.length)));
  }
}
