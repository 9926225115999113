// Chooses the moment of the live race to show. It falls behind only so that people can follow:
// the computer's turns arrive all at once, and a result may be overtaken by the next race.
import { startingState, stateAfter } from '../../race/state.js';
import { nameRacers } from '../view/moment.js';

/** @import { Session } from '../../net/session.js' */
/** @import { Room, Turn } from '../../race/types.js' */
/** @import { Moment, Person } from '../view/moment.js' */

const RESULT_MS = 4000;
/** A long run of the computer's turns is hurried. */
const BACKLOG_MS = 12_000;

/** @type {(session: Session, room: Room) => Person[]} */
function peopleOf({ race, me }, { players }) {
  const seated = [0, 1].map((racer) => players.find((player) => player?.racer === racer && !(race && player.newcomer)) ?? undefined);
  const firstSeated = players[0]?.racer ?? 1 - (players[1]?.racer ?? 1);
  const names = race?.names ?? seated.map((player) => player?.name ?? '');
  return nameRacers(names, firstSeated).map((person, racer) => {
    const player = seated[racer];
    return { ...person, player, isMe: player === me, wins: race?.score?.[racer] ?? player?.wins };
  });
}

/** @type {(session: Session) => Moment | null} */
function presentOf(session) {
  const { rules, room, race, verdict } = session;
  if (!rules || !room) return null;
  const result = race?.result ?? null;
  const state = race?.state ?? startingState(rules);
  const isRunning = race?.state && !result;
  return { rules, race, people: peopleOf(session, room), result, verdict, state: isRunning ? state : { ...state, next: null, choices: undefined } };
}

export class Pacer {
  /** @type {Moment | null} */
  moment = null;
  #session;
  #pace;
  #onChange;
  #timer = 0;
  #resultAt = 0;

  /**
   * @param {Session} session
   * @param {() => number} pace The milliseconds before each of the computer's turns.
   * @param {(turn?: Turn) => void} onChange
   */
  constructor(session, pace, onChange) {
    this.#session = session;
    this.#pace = pace;
    this.#onChange = onChange;
  }

  get isBehind() {
    return this.#timer !== 0;
  }

  /** How long the result has been on show. */
  get resultAge() {
    return this.moment?.result ? performance.now() - this.#resultAt : Infinity;
  }

  /** @param {Turn} [played] */
  update(played) {
    const { race, me } = this.#session;
    const shown = this.moment;
    const backlog = this.#computersTurns();
    // A player's next race begins only when they have asked for it.
    const isOvertaken = race !== shown?.race && this.resultAge < RESULT_MS && !(me && race);
    if (isOvertaken) {
      this.#timer ||= setTimeout(() => this.#wake(), RESULT_MS - this.resultAge);
    } else if (backlog.length > 0) {
      const [turn] = backlog;
      this.#timer ||= setTimeout(() => this.#wake(turn), turn.choice === 'roll' ? 0 : Math.min(this.#pace(), BACKLOG_MS / backlog.length));
    } else {
      clearTimeout(this.#timer);
      this.#timer = 0;
      this.moment = presentOf(this.#session);
      if (this.moment?.result && !(shown?.result && shown.race === race)) this.#resultAt = performance.now();
    }
    this.#onChange(played?.turn === this.moment?.state.turn ? played : undefined);
  }

  /** The turns yet to be shown, if all are the computer's. */
  #computersTurns() {
    const { race } = this.#session;
    if (!race?.state || race !== this.moment?.race || race.hasGap || document.hidden) return [];
    const { state, people } = this.moment;
    const turns = race.turns.slice(state.turn, race.state.turn);
    return turns.every(({ racer }) => people[racer].player?.computer) ? turns : [];
  }

  /** @param {Turn} [turn] */
  #wake(turn) {
    this.#timer = 0;
    const { moment } = this;
    if (turn && moment) this.moment = { ...moment, state: stateAfter(moment.rules, moment.state, turn) };
    this.update(turn);
  }
}
