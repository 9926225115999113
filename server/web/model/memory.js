// What a client saves, so that a reload neither loses its race nor lets the server change it.
import { nothingSeen } from '../race/notes.js';

/** @import { Memory, Role } from './types.js' */

/** @type {(role: Role) => Memory} */
export function newMemory(role) {
  const conduct = { revealed: false, choices: {}, answered: 0, due: 0, resigned: false };
  return { role, offer: null, terms: null, conduct, seen: nothingSeen(), verdict: null };
}
