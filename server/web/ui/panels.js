// The parts of the game screen that only show things: the racers, the throw, the money and the ending.
import { recordPath, ROOT } from '../net/addresses.js';
import { areHouseRules, parseDice } from '../race/rules.js';
import { portrait } from '../scene/cast.js';
import { byId, dress, html, mayAnimate, redraw, setText, svg } from './dom.js';
import { counted, describeResult, describeRules, dollars, explainVerdict, signed } from './words.js';

/** @import { Session } from '../net/session.js' */
/** @import { Player, Room, Rules, State, Turn } from '../race/types.js' */

/** For each face, its pips' places in a three by three grid. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];

/** @param {Rules} rules */
export function rulesList(rules) {
  return html('ul', { class: 'rules' }, ...describeRules(rules).map((line) => html('li', {}, line)));
}

/** @type {(session: Session, rules: Rules, room: Room) => void} */
export function showBadges({ spectators, me }, rules, room) {
  const badges = [
    room.race > 1 && `Race ${room.race}`,
    areHouseRules(rules) && 'House rules',
    room.dice === 'test' && 'Test dice',
    (spectators > 0 || !me) && `${spectators} watching`,
  ].filter((badge) => typeof badge === 'string');
  redraw(byId('badges'), badges, () => badges.map((badge) => html('li', {}, badge)));
}

/** @type {(player: Player | null | undefined, isMe: boolean) => string} */
function presence(player, isMe) {
  if (!player) return '';
  if (!player.connected) return 'offline';
  if (player.away) return 'away';
  if (player.ready) return 'ready';
  return isMe ? 'you' : '';
}

/** @type {(session: Session, rules: Rules, state: State) => void} */
export function showRacers({ room, me }, rules, state) {
  const holder = byId('racers');
  redraw(holder, rules, () => [0, 1].map((racer) => html('div', { class: `racer card racer-${racer}` }, portrait(rules, racer), html('div'))));
  for (const [racer, card] of [...holder.children].entries()) {
    const player = room?.players.find((seated) => seated?.racer === racer);
    const tag = state.out?.[racer] ? 'bankrupt' : presence(player, player === me);
    const name = player?.name ?? 'Empty seat';
    const progress = `Square ${state.positions[racer]} · ${counted(player?.wins ?? 0, 'win')}`;
    const money = state.cash && state.assets && [`Cash ${dollars(state.cash[racer])}`, `Assets ${dollars(state.assets[racer])}`];
    card.classList.toggle('next', state.next === racer);
    redraw(card.children[1], [name, tag, progress, money], () => [
      html('p', { class: 'role' }, html('span', {}, rules.racers[racer].name), tag && html('span', { class: 'tag' }, tag)),
      html('p', { class: 'name' }, html('bdi', {}, name)),
      html('p', { class: 'figures' }, progress),
      money ? html('p', { class: 'figures money' }, ...money.map((sum) => html('span', {}, sum, ' '))) : '',
    ]);
  }
}

/** @type {(face: number | string, dotted: boolean) => SVGElement} */
function die(face, dotted) {
  const places = dotted ? PIPS[Number(face) - 1] : undefined;
  const marks = places
    ? [...places].map(Number).map((place) => svg('circle', { cx: 13 + 11 * (place % 3), cy: 13 + 11 * Math.floor(place / 3), r: 4.2 }))
    : [svg('text', { x: 24, y: 24, dy: '.35em', 'font-size': Math.min(24, 54 / String(face).length) }, String(face))];
  return svg('svg', { class: 'die', viewBox: '0 0 48 48' }, svg('rect', { x: 2, y: 2, width: 44, height: 44, rx: 11 }), ...marks);
}

/** @type {(rules: Rules, turn: Turn | undefined, isNew: boolean) => void} */
export function showThrow(rules, turn, isNew) {
  const tray = byId('throw');
  tray.className = turn ? `throw racer-${turn.racer}` : 'throw';
  redraw(tray, [turn?.turn, turn?.draws], () => {
    if (!turn) return [die('?', false)];
    const { dice } = rules.racers[turn.racer];
    if (!dice) return [die(signed(turn.steps), false)];
    const { count, sides } = parseDice(dice);
    return turn.draws.slice(0, count).map((face) => die(face, sides <= 6));
  });
  if (!isNew || !mayAnimate()) return;
  for (const face of tray.children) face.animate({ transform: ['rotate(-120deg) scale(.6)', 'none'] }, { duration: 260, easing: 'ease-out' });
}

/** @type {(headings: string[], rows: (string | number)[][]) => HTMLElement} */
function table(headings, rows) {
  return html('table', {},
    html('thead', {}, html('tr', {}, ...headings.map((heading) => html('th', { scope: 'col' }, heading)))),
    html('tbody', {}, ...rows.map((row) => html('tr', {}, ...row.map((cell) => html('td', {}, String(cell)))))));
}

/** The tiles as text, for those who cannot see the board or want the figures. @type {(rules: Rules, state: State) => void} */
export function showDeeds({ start, racers }, { tiles }) {
  const deeds = byId('deeds', HTMLDetailsElement);
  deeds.hidden = !tiles;
  if (!tiles || !deeds.open) return;
  redraw(byId('deeds-table'), tiles, () => [table(
    ['Tile', 'Price', 'Entry', 'Owner', 'Houses'],
    tiles.map(({ price, admission, owner, houses }, i) => [start + i, dollars(price), dollars(admission), owner === null ? '–' : racers[owner].name, houses]),
  )]);
}

/** @type {(session: Session, rules: Rules, room: Room) => void} */
export function showEnding({ race, verdict }, rules, room) {
  const result = race?.result;
  byId('ending').hidden = !result && !verdict;
  setText(byId('outcome'), result ? describeResult(result, rules) : 'Dice check');
  setText(byId('prize'), rules.prize && result && result.winner !== null ? `Prize: ${rules.prize}` : '');

  const { cash, assets } = (result && race.state) ?? {};
  const order = result?.winner === 1 ? [1, 0] : [0, 1];
  redraw(byId('statement'), [cash, assets, order], () => (cash && assets
    ? [table(['Investor', 'Cash savings', 'Assets'], order.map((racer) => [rules.racers[racer].name, dollars(cash[racer]), dollars(assets[racer])]))]
    : []));

  const line = dress(byId('verdict'), { 'data-verdict': verdict?.word ?? '' });
  redraw(line, verdict, () => (verdict ? [html('b', {}, `Dice check: ${verdict.word}.`), ' ', explainVerdict(verdict)] : []));
  byId('afterwards').hidden = !result;
  byId('replay').hidden = !race?.state || race.hasGap;
  dress(byId('record'), { href: new URL(recordPath(room.watch, room.race), ROOT).href, download: `dicerace-${room.race}.json` });
}
