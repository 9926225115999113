// The game screen, for players and spectators alike: it picks the moment to show, and has each part draw it.
import { linkTo } from '../../net/addresses.js';
import { byId, html, redraw, setText, showScreen } from '../dom.js';
import { showNotice } from '../notice.js';
import { rulesList } from '../rules-text.js';
import { noteOwnRace } from '../stored.js';
import { showDeeds } from '../view/deeds.js';
import { showEnding } from '../view/ending.js';
import { showLog } from '../view/log.js';
import { lastTurn } from '../view/moment.js';
import { showOdds } from '../view/odds.js';
import { showRacers } from '../view/racers.js';
import { showReview } from '../view/review.js';
import { describeReason, describeTurn, foresee } from '../view/story.js';
import { showThrow } from '../view/throw.js';
import { TrackView } from '../view/track.js';
import { those } from '../words.js';
import { AutoRoll } from './auto-roll.js';
import { keepAwake } from './awake.js';
import { showClock } from './clock.js';
import { Controls } from './controls.js';
import { Overlays } from './overlays.js';
import { Pacer } from './pacer.js';
import { Past } from './past.js';
import { onKey } from './presses.js';
import { Seats } from './seats.js';
import { offerSounds, play } from './sounds.js';
import { badgesOf, newsOf, noticeOf, statusOf } from './status.js';
import { Talk } from './talk.js';

/** @import { Session } from '../../net/session.js' */
/** @import { Turn } from '../../race/types.js' */
/** @import { Witness } from '../../race/witness.js' */
/** @import { Moment } from '../view/moment.js' */

/** A screen reader hears the news at most this often, however fast the race. */
const ANNOUNCE_MS = 900;
const TURNS_ANNOUNCED = 3;
/** Turns that come faster than this are drawn together, so that a slow phone keeps up with two bots. */
const FRAME_MS = 50;
const COMPUTER_MS = 850;

class GameScreen {
  #session;
  #pacer;
  #past;
  #track;
  #controls;
  #autoRoll;
  #seats;
  #overlays;
  #talk;
  /** The latest turn, until it is drawn. @type {Turn | undefined} */
  #undrawn;
  #resting = 0;
  /** The last race whose end was shown. @type {Witness | null | undefined} */
  #ended;
  #formerRival = '';
  /** @type {{ stories: string[], status: string, timer: number }} */
  #unannounced = { stories: [], status: '', timer: 0 };

  /**
   * @param {Session} session
   * @param {string} name
   */
  constructor(session, name) {
    const render = () => this.#render();
    this.#session = session;
    this.#pacer = new Pacer(session, () => this.#autoRoll.pace ?? COMPUTER_MS, (turn) => this.#update(this.#past.replay ? undefined : turn));
    this.#past = new Past(session, this.#pacer, (turn) => this.#update(turn));
    this.#track = new TrackView(render);
    this.#controls = new Controls(session, this.#pacer, render);
    this.#autoRoll = new AutoRoll(session, render);
    this.#seats = new Seats(session, name);
    this.#overlays = new Overlays(session, render);
    this.#talk = new Talk(session, (seat) => this.#pacer.moment?.people.find(({ player }) => player === session.room?.players[seat])?.name);
    offerSounds();
    byId('deeds').ontoggle = render;
    const closeOne = () => [this.#talk, this.#past, this.#overlays].some((part) => part.close());
    onKey(byId('action'), (key, isHeld) => (key === 'Escape' ? closeOne() : this.#controls.handleKey(key, isHeld)));
  }

  /** @param {Turn} [turn] Just played in the room. */
  follow(turn) {
    const { me, rival, race, room, isLeaving } = this.#session;
    this.#formerRival = me ? (rival?.name ?? this.#formerRival) : '';
    if (me && race && !race.result && race !== this.#pacer.moment?.race) this.#past.close();
    if (isLeaving && room) history.replaceState(null, '', linkTo('watch', room.watch));
    this.#pacer.update(turn);
  }

  /** @param {Turn} [turn] To be acted out. */
  #update(turn) {
    if (!turn) return this.#render();
    this.#undrawn = turn;
    if (this.#resting) return this.#autoRoll.update(this.#controls.mayRoll);
    this.#resting = setTimeout(() => {
      this.#resting = 0;
      if (this.#undrawn) this.#update(this.#undrawn);
    }, FRAME_MS);
    this.#render();
  }

  #render() {
    const session = this.#session;
    const { replay } = this.#past;
    const moment = replay?.moment ?? this.#pacer.moment;
    const played = this.#undrawn?.turn === moment?.state.turn ? this.#undrawn : undefined;
    this.#undrawn = undefined;
    byId('game').classList.toggle('empty', !moment);
    showNotice(noticeOf(session));
    this.#past.show();
    this.#autoRoll.update(this.#controls.mayRoll);
    this.#noteEnd();
    if (!moment) return;
    this.#showRoom(moment);
    this.#showRace(moment, played);
    this.#showWords(moment, played);
    if (played && played.choice === undefined) play(played.effects.some(({ kind }) => kind === 'tumble' || kind === 'bust') ? 'tumble' : 'roll');
  }

  /** What can be done. @param {Moment} moment */
  #showRoom(moment) {
    const { me, room, connection, deadline } = this.#session;
    const isLive = !this.#past.replay;
    const isCurrent = isLive && !this.#pacer.isBehind;
    const isRacing = moment.race !== null && !moment.result;
    byId('game').classList.toggle('stale', isLive && isRacing && connection !== 'live');
    byId('auto').hidden = !(isLive && me && isRacing && this.#autoRoll.isOffered && connection !== 'ended');
    this.#controls.show(moment, isLive);
    this.#seats.show(isCurrent);
    this.#overlays.show(isLive && this.#session.race === moment.race ? moment : null, this.#autoRoll.isLong ? this.#autoRoll.meanTurns : 0);
    this.#talk.show();
    const wayBack = byId('to-arena', HTMLAnchorElement);
    wayBack.hidden = !room?.arena || me !== null;
    if (room?.arena) wayBack.href = linkTo('watch', room.arena);
    // A room without a timer has a deadline too, which matters only once somebody is missing.
    const isTimed = Boolean(room?.turn_seconds) || room?.players.some((player) => player?.connected === false);
    showClock(isCurrent && isRacing && connection === 'live' && isTimed ? deadline : null);
    keepAwake(isRacing && connection !== 'ended');
  }

  /** @type {(moment: Moment, played?: Turn) => void} */
  #showRace(moment, played) {
    const { review, replay } = this.#past;
    const { chooser } = this.#controls;
    const better = this.#mistakeAt(moment)?.best;
    const move = typeof better === 'number' ? foresee(moment, better) : chooser.move;
    setText(byId('game-title'), moment.rules.title);
    redraw(byId('rules-text'), moment.rules, () => [rulesList(moment.rules)]);
    this.#track.show(moment, { turn: played, choices: chooser.choices, move });
    showRacers(moment);
    showThrow(moment, played);
    showOdds(moment, review);
    showLog(moment);
    showDeeds(moment);
    showEnding(moment, replay ? (moment.race?.result ?? null) : moment.result);
    showReview(moment, review, (turn) => this.#past.replayAt(turn));
  }

  /** @type {(moment: Moment, played?: Turn) => void} */
  #showWords(moment, played) {
    const session = this.#session;
    const { rules, race, state, result, verdict, people } = moment;
    const isLive = !this.#past.replay;
    const [turn, mistake] = [lastTurn(moment), this.#mistakeAt(moment)];
    const status = isLive ? statusOf(session, moment) : `Replay: turn ${state.turn} of ${race?.turns.length}`;
    const advice = mistake?.text ?? this.#controls.chooser.advice;
    const story = (result && describeReason(result, people)) || (turn ? describeTurn(turn, moment) : '');
    const check = isLive && verdict ? `Dice check: ${verdict.word}` : '';
    const news = isLive ? newsOf(session, moment, this.#formerRival) : [];
    const badges = badgesOf(session, moment);

    document.title = `${session.isMyTurn && !this.#pacer.isBehind ? '🎲 Your turn' : status} · ${rules.title} · dicerace`;
    setText(byId('status'), status);
    setText(byId('last-turn'), advice || story);
    setText(byId('check'), check && (verdict?.word ?? ''));
    byId('check').dataset.word = verdict?.word;
    redraw(byId('news'), news, () => news.map((line) => html('p', {}, line)));
    redraw(byId('badges'), badges, () => badges.map((badge) => html('li', {}, badge)));
    const intro = byId('intro').hidden ? '' : byId('intro-text').innerText;
    this.#announce(played && played.choice !== 'roll' ? story : '', those([intro, advice, status, check, ...news]).join(' — '));
  }

  /** In a replay, the mistake that is about to be made. @param {Moment} moment */
  #mistakeAt({ state }) {
    return this.#past.replay ? this.#past.review?.mistakes.find(({ turn }) => turn === state.turn + 1) : undefined;
  }

  #noteEnd() {
    const { race, result, people, rules } = this.#pacer.moment ?? {};
    const { room } = this.#session;
    if (!race || !result || !people || !rules || !room || race === this.#ended) return;
    this.#ended = race;
    const mine = people.findIndex(({ isMe }) => isMe);
    if (result.winner !== null && (mine < 0 || mine === result.winner)) play('win');
    if (mine < 0) return;
    const level = people[1 - mine].player?.computer;
    const rival = level ? `Computer (${level})` : race.names[1 - mine];
    const outcome = result.winner === null ? 'tied' : result.winner === mine ? 'won' : 'lost';
    noteOwnRace({ watch: room.watch, race: race.number, title: rules.title, rival, outcome, date: Date.now() });
  }

  /** @type {(story: string, status: string) => void} */
  #announce(story, status) {
    const waiting = this.#unannounced;
    if (!story && status === waiting.status) return;
    waiting.stories = those([...waiting.stories, story]).slice(-TURNS_ANNOUNCED);
    waiting.status = status;
    waiting.timer ||= setTimeout(() => {
      setText(byId('announcer'), [...waiting.stories, waiting.status].join(' — '));
      Object.assign(waiting, { stories: [], timer: 0 });
    }, ANNOUNCE_MS);
  }
}

/**
 * Takes over a session that has entered its room, or has found that only the room's races are left.
 * @param {Session} session
 * @param {string} name What the person called themselves, if they have.
 */
export function showGame(session, name) {
  if (!byId('game').hidden) return;
  showScreen('game');
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  const screen = new GameScreen(session, name);
  session.onChange = (turn) => screen.follow(turn);
  screen.follow();
  scrollTo(0, 0);
}
