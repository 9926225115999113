// Looking back: the replay that is open, if one is, and the reviews that have been fetched.
import { byId } from '../dom.js';
import { showNotice, UNREACHABLE } from '../notice.js';
import { download, fetchRace, fetchReview, RaceList } from './races.js';
import { Replay } from './replay.js';

/** @import { Session } from '../../net/session.js' */
/** @import { Turn } from '../../race/types.js' */
/** @import { Moment } from '../view/moment.js' */
/** @import { Review } from '../view/review.js' */
/** @import { Pacer } from './pacer.js' */
/** @import { Use } from './races.js' */

const REVIEW_RETRY_MS = 2000;

export class Past {
  /** @type {Replay | null} */
  replay = null;
  #session;
  #pacer;
  #watch;
  #list;
  #onChange;
  /** By race. Null while it is on its way, or if there is none. @type {Map<number, Review | null>} */
  #reviews = new Map();

  /**
   * @param {Session} session
   * @param {Pacer} pacer
   * @param {(turn?: Turn) => void} onChange
   */
  constructor(session, pacer, onChange) {
    this.#session = session;
    this.#pacer = pacer;
    this.#onChange = onChange;
    this.#watch = session.room?.watch ?? session.code;
    this.#list = new RaceList(this.#watch, (race, use) => this.#use(race, use));
    byId('replay').onclick = () => {
      this.replayAt(0);
      this.replay?.play();
    };
    byId('replay-close').onclick = () => this.close();
    byId('record').onclick = () => this.#moment && download(this.#moment, this.#watch);
    byId('to-review').onclick = () => this.#goToReview();
    byId('races', HTMLDetailsElement).open = !session.room || (!session.me && session.room.phase === 'finished');
    const [, linked] = /^#race-(\d+)$/.exec(location.hash) ?? [];
    if (linked) this.#use(Number(linked), 'Replay');
  }

  get #moment() {
    return this.replay?.moment ?? this.#pacer.moment;
  }

  show() {
    const { room } = this.#session;
    const isRacing = room?.phase === 'racing' || room?.phase === 'revealing';
    this.#list.show(room ? room.race - Number(isRacing) : Infinity);
    byId('replay-controls').hidden = !this.replay;
    byId('to-review').hidden = this.replay !== null || !this.#moment?.result;
  }

  /** The review of the race on show, once it is over and the server has answered. */
  get review() {
    const { race, result } = this.#moment ?? {};
    if (!race?.state || race.hasGap || !(result || this.replay)) return null;
    if (!this.#reviews.has(race.number)) this.#askForReview(race.number);
    return this.#reviews.get(race.number) ?? null;
  }

  /** Opens the race on show at a turn. @param {number} turn */
  replayAt(turn) {
    const { moment } = this.#pacer;
    if (!this.replay && moment) this.replay = new Replay(moment, this.#onChange);
    this.replay?.seek(turn);
    scrollTo(0, 0);
    byId('replay-pause').focus({ preventScroll: true });
  }

  /** Says whether a replay was open. */
  close() {
    if (!this.replay) return false;
    this.replay.pause();
    this.replay = null;
    this.#onChange();
    ['action', 'to-review', 'races-title'].map((id) => byId(id)).find((element) => element.offsetParent)?.focus({ preventScroll: true });
    return true;
  }

  /** @param {number} race */
  async #askForReview(race) {
    this.#reviews.set(race, null);
    try {
      this.#reviews.set(race, await fetchReview(this.#watch, race));
      this.#onChange();
    } catch (error) {
      // Whatever is drawn next asks again, such as the page once it has reconnected.
      if (Object(error).status !== 404) setTimeout(() => this.#reviews.delete(race), REVIEW_RETRY_MS);
    }
  }

  #goToReview() {
    this.#onChange();
    byId('ending').scrollIntoView();
    byId('outcome').focus({ preventScroll: true });
  }

  /** @type {(number: number, use: Use) => Promise<void>} */
  async #use(number, use) {
    const end = await fetchRace(this.#watch, number, this.#session.room?.players[0]?.name).catch((error) => {
      showNotice(error.status === 404 ? { text: `Race ${number} is no longer kept on this server.` } : UNREACHABLE);
    });
    if (!end) return;
    if (use === 'Download') return download(end, this.#watch);
    this.replay?.pause();
    this.replay = new Replay(end, this.#onChange);
    this.replayAt(use === 'Review' ? end.state.turn : 0);
    if (use === 'Review') this.#goToReview();
    else this.replay.play();
  }
}
