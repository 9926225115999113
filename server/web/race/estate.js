// Money: what tiles cost, and what landing on one does.

/** @import { Effect, Rules, State, Tile, Turn } from './types.js' */

/** A tile's rent with its houses, whoever owns it. @type {(rules: Rules, tile: Tile) => number} */
export function fullRent({ estate }, { admission, houses }) {
  return admission * (1 + houses * (estate?.house_rent ?? 0));
}

/** What the owner's rival would have to pay on this square. @type {(rules: Rules, state: State, square: number) => number} */
export function rentOf(rules, { tiles, out }, square) {
  const tile = tiles?.[square - rules.start];
  return !tile || tile.owner === null || out?.[tile.owner] ? 0 : fullRent(rules, tile);
}

/** @type {(rules: Rules, tile: Tile) => number} */
export function houseCostOf({ estate }, { price }) {
  return price * (estate?.house_cost ?? 0);
}

/**
 * What the racer who went bankrupt in this turn of the race owed, or null if nobody did.
 * @type {(rules: Rules, race: { state: State | null, turns: Turn[] }, turn: Turn) => number | null}
 */
export function debtOf(rules, { state, turns }, { turn, effects }) {
  const payment = effects.find((effect) => effect.kind === 'pay');
  const tile = payment && state?.tiles?.[payment.square - rules.start];
  if (!tile || !effects.some(({ kind }) => kind === 'bankrupt')) return null;
  const since = turns.slice(turn, state.turn).flatMap((later) => later.effects);
  const builtSince = since.filter((effect) => effect.kind === 'build' && effect.square === payment.square);
  return fullRent(rules, { ...tile, houses: tile.houses - builtSince.length });
}

/** Buys, builds or pays, and changes `state` to match. @type {(rules: Rules, state: State, racer: number, square: number) => Effect[]} */
export function invest(rules, state, racer, square) {
  const { tiles, cash, assets, out } = /** @type {Required<State>} */ (state);
  const tile = tiles[square - rules.start];
  const { owner } = tile;

  if (owner === null || owner === racer) {
    const cost = owner === null ? tile.price : houseCostOf(rules, tile);
    if (cost > cash[racer]) return [];
    cash[racer] -= cost;
    assets[racer] += cost;
    tile.owner = racer;
    return [owner === null ? { kind: 'buy', square, cost } : { kind: 'build', square, cost, houses: ++tile.houses }];
  }
  if (out[owner]) return [];

  const due = rentOf(rules, state, square);
  const amount = Math.min(due, cash[racer]);
  cash[racer] -= amount;
  cash[owner] += amount;
  out[racer] = amount < due;
  /** @type {Effect} */
  const payment = { kind: 'pay', racer: owner, square, amount };
  return out[racer] ? [payment, { kind: 'bankrupt' }] : [payment];
}
