// The rules of "hill", shared by every peer's server.
const GOAL = 20;

/** @param {number} sides */
export const die = (sides) => 1 + Math.floor(Math.random() * sides);

/**
 * Plays one turn for `seat`. After a won game the next turn starts from a fresh board.
 * @param {number[]} squares
 * @param {number} seat
 */
export function play(squares, seat, rollDie = die) {
  const positions = Math.max(squares[0], squares[1]) >= GOAL ? [0, 0] : [squares[0], squares[1]];
  const other = 1 - seat;
  const roll = rollDie(6);
  const from = positions[seat];
  const to = Math.min(from + roll, GOAL);
  const bump = to === positions[other] ? Math.min(rollDie(3), to) : 0;
  positions[seat] = to;
  positions[other] -= bump;
  return { roll, from, to, bump, positions, won: to === GOAL };
}
