// What this browser remembers besides its seats: preferences, the races that were played in it, and the arenas that it organises.

/**
 * @typedef {object} Preferences
 * @property {string} [game]
 * @property {string} [level]
 * @property {boolean} [sound]
 * @property {boolean} [muted] Whether the rival's talk is hidden.
 * @property {string} [autoRollIn] The room or arena, by its code for watching, in which auto-roll is on.
 * @property {string} [pace]
 * @property {string} [longPace] The pace for long games.
 *
 * @typedef {object} OwnRace
 * @property {string} watch
 * @property {number} race
 * @property {string} title
 * @property {string} rival
 * @property {'won' | 'lost' | 'tied'} outcome
 * @property {number} date Milliseconds since 1970.
 *
 * @typedef {{ watch: string, token: string, date: number }} OwnArena
 */

const PREFERENCES_KEY = 'dicerace/preferences';
const RACES_KEY = 'dicerace/races';
const ARENAS_KEY = 'dicerace/arenas';
const FORMAT = 1;
const RACES_KEPT = 1000;
const ARENAS_KEPT = 100;

/** Storage may be blocked, or hold something else. @param {string} key */
function load(key) {
  try {
    const stored = JSON.parse(localStorage.getItem(key) ?? '');
    return stored.format === FORMAT ? stored : {};
  } catch {
    return {};
  }
}

/** @type {(key: string, fields: object) => void} */
function store(key, fields) {
  try {
    localStorage.setItem(key, JSON.stringify({ ...fields, format: FORMAT }));
  } catch {
    // The page plays just as well without.
  }
}

/** @type {Preferences} */
export const preferences = load(PREFERENCES_KEY);

/** @param {Preferences} changes */
export function prefer(changes) {
  Object.assign(preferences, changes);
  store(PREFERENCES_KEY, { ...load(PREFERENCES_KEY), ...changes });
}

/** Oldest first. @returns {OwnRace[]} */
export const ownRaces = () => load(RACES_KEY).races ?? [];

/** @param {OwnRace} race */
export function noteOwnRace(race) {
  const races = ownRaces();
  if (races.some((known) => known.watch === race.watch && known.race === race.race)) return;
  store(RACES_KEY, { races: [...races, race].slice(-RACES_KEPT) });
}

/** Oldest first. @returns {OwnArena[]} */
export const ownArenas = () => load(ARENAS_KEY).arenas ?? [];

/** @param {OwnArena} arena */
export function noteOwnArena(arena) {
  store(ARENAS_KEY, { arenas: [...ownArenas(), arena].slice(-ARENAS_KEPT) });
}

export function canStore() {
  prefer({});
  return load(PREFERENCES_KEY).format === FORMAT;
}
