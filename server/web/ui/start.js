// Opening a room or an arena, and going to it.
import { linkTo } from '../net/addresses.js';
import { create } from '../net/api.js';
import { randomHex } from '../race/dice.js';
import { explainTrouble, showNotice, UNREACHABLE } from './notice.js';
import { canStore, noteOwnArena } from './stored.js';

/** @import { Create, CreateArena, Request } from '../race/types.js' */

/** The ends of a link to play that tell the page who has come: the host of a friend, or the rival of the computer. */
export const AS_HOST = '#invite';
export const ALONE = '#alone';

/** Stays true while the next page loads, as a second tap may come then too. */
let isStarting = false;
addEventListener('pageshow', () => (isStarting = false));

/** @type {(request: Request, destination: (codes: { code: string, watch: string }) => string) => Promise<void>} */
async function start(request, destination) {
  if (isStarting) return;
  isStarting = true;
  const answer = await create(request).catch(() => null);
  if (answer?.type === 'created') return location.assign(destination(answer));
  isStarting = false;
  showNotice(answer?.type === 'error' ? explainTrouble(answer, '') : UNREACHABLE);
}

/** @param {Create} settings */
export function startRoom(settings) {
  return start({ type: 'create', ...settings }, ({ code }) => linkTo('join', code) + (settings.computer ? ALONE : AS_HOST));
}

/** The organiser's secret stays in storage, as the address is on the projector. @param {Omit<CreateArena, 'token'>} settings */
export function startArena(settings) {
  const token = randomHex();
  if (!canStore()) return showNotice({ text: 'An organiser needs a browser that lets this page store things, and this one does not.' });
  return start({ type: 'create_arena', ...settings, token }, ({ watch }) => {
    noteOwnArena({ watch, token, date: Date.now() });
    return linkTo('watch', watch);
  });
}
