// Opening a room, and going to it.
import { linkTo } from '../net/addresses.js';
import { createRoom } from '../net/api.js';
import { explainTrouble, showNotice, UNREACHABLE } from './notice.js';

/** The ends of a link to play that tell the page who has come: the host of a friend, or the rival of the computer. */
export const AS_HOST = '#invite';
export const ALONE = '#alone';

/** Stays true while the next page loads, as a second tap may come then too. */
let isStarting = false;
addEventListener('pageshow', () => (isStarting = false));

/** @param {Parameters<typeof createRoom>[0]} settings */
export async function startRoom(settings) {
  if (isStarting) return;
  isStarting = true;
  const answer = await createRoom(settings).catch(() => null);
  if (answer?.type === 'created') return location.assign(linkTo('join', answer.code) + (settings.computer ? ALONE : AS_HOST));
  isStarting = false;
  showNotice(answer?.type === 'error' ? explainTrouble(answer, '') : UNREACHABLE);
}
