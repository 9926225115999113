// The game screen, for players and spectators alike.
import { startingState } from '../race/state.js';
import { Scene } from '../scene/scene.js';
import { Controls } from './controls.js';
import { byId, redraw, setText, showScreen } from './dom.js';
import { showLog, showOdds } from './history.js';
import { showInvitation } from './invitation.js';
import { explainTrouble, showNotice, withLateVerdict } from './notice.js';
import { rulesList, showBadges, showDeeds, showEnding, showRacers, showThrow } from './panels.js';
import { Replay } from './replay.js';
import { describeResult, describeTurn, explainVerdict } from './words.js';

/** @import { Session } from '../net/session.js' */
/** @import { Room, Rules, State, Turn } from '../race/types.js' */
/** @import { Notice } from './notice.js' */

/** A screen reader hears the latest news at most this often, however fast the race. */
const ANNOUNCE_MS = 900;
/** Turns that come faster than this are drawn together, so that a slow phone keeps up with two bots. */
const FRAME_MS = 50;

const wide = matchMedia('(min-width: 40rem)');

/** @type {(session: Session, rules: Rules, room: Room) => string} */
function statusOf({ connection, race, me, isMyTurn }, rules, room) {
  if (connection !== 'live') return connection === 'ended' ? 'Disconnected' : 'Reconnecting…';
  if (!race) return me ? 'Waiting for a rival' : 'Waiting for the players';
  if (race.result) {
    if (me?.ready) return 'Waiting for a rematch';
    return me && me.racer === race.result.winner ? 'You win!' : describeResult(race.result, rules);
  }
  if (room.phase === 'revealing') return 'Mixing the dice…';
  const next = race.state?.next ?? null;
  if (next === null) return 'Over the line!';
  return isMyTurn ? 'Your turn' : `${rules.racers[next].name}'s turn`;
}

/** The most pressing thing to say, if any. @type {(session: Session) => Notice | null} */
function noticeOf(session) {
  const { code, connection, trouble, verdict, lateVerdict, seatIsSaved, me } = session;
  if (verdict?.word === 'failed') return { text: `The dice check failed. ${explainVerdict(verdict)}`, grave: true };
  if (trouble) return withLateVerdict(explainTrouble(trouble, code, () => session.reconnect()), lateVerdict);
  if (connection === 'lost') {
    const text = `The connection is lost. Keep this page open and it will catch up${me ? '; your seat is kept' : ''}. If it does not, check your network.`;
    return withLateVerdict({ text }, lateVerdict);
  }
  if (lateVerdict) return withLateVerdict({ text: '' }, lateVerdict);
  if (me?.away) return { text: 'Your time ran out, so the server is rolling for you. Press Roll to take over again.' };
  return seatIsSaved ? null : { text: 'This browser will not store your seat, so do not reload or close this page during the race.' };
}

class GameScreen {
  #session;
  #controls;
  /** @type {{ rules: Rules, wide: boolean, scene: Scene } | null} */
  #drawn = null;
  /** @type {Replay | null} */
  #replay = null;
  /** The latest turn, until it is drawn. @type {Turn | undefined} */
  #undrawn;
  #resting = 0;
  #news = '';
  #announcing = 0;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#controls = new Controls(session);
    wide.onchange = byId('deeds').ontoggle = () => this.render();
    byId('replay').onclick = () => {
      this.#replay?.pause();
      this.#replay = session.race && new Replay(session.race, (turn) => this.update(turn));
      this.render();
      byId('replay-pause').focus();
    };
    byId('replay-close').onclick = () => {
      this.#closeReplay();
      this.render();
      byId('replay').focus();
    };
  }

  /** @param {Turn} [turn] Just played, live or in the replay. */
  update(turn) {
    if (!turn) return this.render();
    this.#undrawn = turn;
    if (this.#resting) return this.#controls.planRoll();
    this.#resting = setTimeout(() => {
      this.#resting = 0;
      if (this.#undrawn) this.update(this.#undrawn);
    }, FRAME_MS);
    this.render();
  }

  render() {
    const played = this.#undrawn;
    this.#undrawn = undefined;
    const session = this.#session;
    const { rules, room, race } = session;
    if (!rules || !room) return;
    if (this.#replay?.race !== race) this.#closeReplay();
    const replay = this.#replay;
    const state = replay?.state ?? race?.state ?? { ...startingState(rules), next: null };
    const lastTurn = race?.turns[state.turn - 1];
    const status = replay ? `Replay: turn ${state.turn} of ${race?.turns.length}` : statusOf(session, rules, room);
    const story = lastTurn ? describeTurn(lastTurn, rules) : '';
    const check = session.verdict && !replay ? `Dice check: ${session.verdict.word}.` : '';

    document.title = `${status} · ${rules.title} · dicerace`;
    setText(byId('game-title'), rules.title);
    setText(byId('status'), status);
    setText(byId('last-turn'), check || story);
    byId('game').classList.toggle('stale', session.connection !== 'live');
    byId('lobby').hidden = race !== null || room.players.every(Boolean);
    byId('replay-controls').hidden = !replay;
    redraw(byId('rules-text'), rules, () => [rulesList(rules)]);

    this.#showTrack(rules, state, played?.turn === state.turn ? played : undefined);
    showBadges(session, rules, room);
    showRacers(session, rules, state);
    showThrow(rules, lastTurn, played !== undefined);
    showOdds(rules, race, state);
    showLog(rules, race, state);
    showDeeds(rules, state);
    showEnding(session, rules, room);
    showNotice(noticeOf(session));
    this.#controls.update();
    this.#announce([story, status, check].filter(Boolean).join(' — '));
  }

  /** @type {(rules: Rules, state: State, turn?: Turn) => void} */
  #showTrack(rules, state, turn) {
    const track = byId('track');
    if (this.#drawn?.rules !== rules || this.#drawn.wide !== wide.matches) {
      this.#drawn = { rules, wide: wide.matches, scene: new Scene(rules, wide.matches) };
      track.replaceChildren(...this.#drawn.scene.elements);
    }
    this.#drawn.scene.show(state, { turn, winner: state.next === null ? this.#session.race?.result?.winner : null });
    const places = rules.racers.map(({ name }, racer) => `${name} is on ${state.positions[racer]}`);
    track.setAttribute('aria-label', `The track to square ${rules.finish}. ${places.join(' and ')}.`);
  }

  #closeReplay() {
    this.#replay?.pause();
    this.#replay = null;
  }

  /** @param {string} news */
  #announce(news) {
    this.#news = news;
    if (this.#announcing) return;
    this.#announcing = setTimeout(() => {
      this.#announcing = 0;
      setText(byId('announcer'), this.#news);
    }, ANNOUNCE_MS);
  }
}

/** Takes over a session that has entered its room. @param {Session} session */
export function showGame(session) {
  const screen = new GameScreen(session);
  session.onChange = (turn) => screen.update(turn);
  showScreen('game');
  screen.render();
  scrollTo(0, 0);
  if (session.me) byId('action').focus({ preventScroll: true });
  const codes = { code: session.me && session.code, watch: session.room?.watch ?? '' };
  for (const id of ['lobby', 'invitation']) showInvitation(byId(id), codes);
}
