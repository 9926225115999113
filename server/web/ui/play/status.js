// What the page says about the room: whose move it is, what happens next, and what has gone wrong.
import { areHouseRules, hasChoices } from '../../race/rules.js';
import { explainTrouble, withLateVerdict } from '../notice.js';
import { explainVerdict } from '../verdicts.js';
import { headline } from '../view/story.js';
import { isolated, shortened, those } from '../words.js';

/** @import { Session } from '../../net/session.js' */
/** @import { Notice } from '../notice.js' */
/** @import { Moment } from '../view/moment.js' */

/** @param {string} name */
const brief = (name) => isolated(shortened(name, 16));

/** @param {Session} session */
const isBetweenRaces = ({ room }) => room?.phase === 'waiting' || room?.phase === 'finished';

/** Between races, a rival who has gone may be replaced. @param {Session} session */
export const needsRival = (session) => session.me !== null && !session.room?.arena && isBetweenRaces(session) && !session.rival?.connected;

/** @type {(session: Session, moment: Moment) => string} */
function turnStatus({ room, canRoll, choices }, { rules, state, people }) {
  const { next, camp, positions } = state;
  if (next === null) return 'Over the line!';
  const { short, isMe } = people[next];
  const other = 1 - next;
  const isHeldUp = room?.awaited?.includes(other) && !people[other].isMe && !(isMe && (canRoll || choices.length > 0)) && state.turn > 0;
  if (isHeldUp && !people[other].player?.computer) return `Waiting for ${people[other].short}`;
  const stake = state.choices && typeof camp === 'number' ? `${positions[next] - camp} at stake` : '';
  if (!isMe) return stake ? `${short} has ${stake}` : `${short}'s turn`;
  if (stake) return stake;
  return state.choices && rules.pieces ? 'Pick a piece' : 'Your turn';
}

/** @type {(session: Session, moment: Moment) => string} */
export function statusOf(session, moment) {
  const { connection, me, rival, wantsRace, room } = session;
  const { race, result, people } = moment;
  if (result) return result.winner !== null && people[result.winner].isMe ? 'You win!' : headline(result, people);
  if (connection !== 'live') return connection === 'ended' ? 'Disconnected' : 'Reconnecting…';
  if (race) return race.state ? turnStatus(session, moment) : 'Mixing the dice…';
  if (!me) return 'Waiting for the players';
  if (!rival?.connected) return room?.arena && rival ? `Waiting for ${brief(rival.name)}` : 'Waiting for a rival';
  return wantsRace ? `Waiting for ${brief(rival.name)}` : `Ready for ${brief(moment.rules.title)}?`;
}

/** @type {(session: Session, moment: Moment) => string | false} */
function matchNews({ room }, { people, result }) {
  const champion = result && people.find(({ seat }) => seat === room?.match?.champion);
  if (!champion) return false;
  const other = people.find((person) => person !== champion);
  return `🏆 ${champion.short} is the champion, ${champion.wins}–${other?.wins}!`;
}

/** @type {(session: Session, moment: Moment, formerRival: string) => string | false} */
function rivalNews(session, { people, race, result }, formerRival) {
  const { me, rival, wantsRace, room } = session;
  if (!me) return false;
  const name = people.find(({ player }) => player === rival)?.short ?? brief(rival?.name ?? formerRival);
  if (needsRival(session)) return name && `${name} has left.`;
  if (race && !result) return rival?.connected === false && `${name} is offline.`;
  if (!rival || rival.computer || room?.arena) return false;
  const wish = !result || rival.newcomer ? 'is ready' : room?.match?.champion === null ? 'is ready for the next race' : 'wants a rematch';
  if (wantsRace) return result !== null && `Waiting for ${name}…`;
  return rival.ready && `${name} ${wish}.`;
}

/** @type {(session: Session, moment: Moment) => string | false} */
function queueNews(session, { race, result }) {
  const { room, isQueued } = session;
  const queue = room?.queue ?? [];
  if (queue.length === 0 || (race && !result && !isQueued)) return false;
  const next = `Next to play: ${queue.slice(0, 3).map(brief).join(', ')}${queue.length > 3 ? '…' : '.'}`;
  return isQueued ? `You are in the queue. ${next}` : `Winner stays on. ${next}`;
}

/** The lines that are shown over the track. @type {(session: Session, moment: Moment, formerRival: string) => string[]} */
export function newsOf(session, moment, formerRival) {
  if (session.race !== moment.race) return [];
  return those([matchNews(session, moment), session.connection === 'live' && rivalNews(session, moment, formerRival), queueNews(session, moment)]);
}

/** @type {(session: Session, moment: Moment) => string[]} */
export function badgesOf({ room, spectators, me }, { rules, race }) {
  return those([
    race && race.number > 1 && `Race ${race.number}`,
    room?.match && `Best of ${room.match.best_of}`,
    areHouseRules(rules) && 'House rules',
    room?.listed && 'Public',
    room?.dice === 'test' && 'Test dice',
    room && (spectators > 0 || !me) && `${spectators} watching`,
  ]);
}

/** The most pressing thing to say, if any. @type {(session: Session) => Notice | null} */
export function noticeOf(session) {
  const { code, room, rules, connection, trouble, verdict, lateVerdict, seatIsSaved, isLeaving, me } = session;
  if (!room) return { text: 'This room has expired, but its races are kept.' };
  if (verdict?.word === 'failed') return { text: `The dice check failed. ${explainVerdict(verdict)}`, grave: true };
  if (trouble) return withLateVerdict(explainTrouble(trouble, code, () => session.reconnect()), lateVerdict);
  if (connection === 'lost') {
    const promise = isLeaving ? 'your seat will be given up' : `it will catch up${me ? '; your seat is kept' : ''}`;
    return withLateVerdict({ text: `The connection is lost. Keep this page open and ${promise}.` }, lateVerdict);
  }
  if (lateVerdict) return withLateVerdict({ text: '' }, lateVerdict);
  const isRolledFor = me?.away && room.phase === 'racing' && rules && !hasChoices(rules);
  if (isRolledFor) return { text: 'Your time ran out, so the server is rolling for you. Press Roll to take over again.' };
  return seatIsSaved ? null : { text: 'This browser will not store your seat, so do not reload or close this page during the race.' };
}
