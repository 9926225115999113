// Seeds, commits, and the stream of draws that a proof stands for.
import { sha256 } from '../vendor/sha256.js';

/** @import { Proof } from './types.js' */
/** @typedef {(sides: number, roll?: number) => number} Draw The race's next number from 1 to `sides`, for a roll counted from 1. */

const NO_SEED = '00'.repeat(32);

/** @param {string} hex */
function bytesOf(hex) {
  if (!/^[0-9a-f]{64}$/.test(hex)) throw new Error('a secret or seed is not 64 hex digits');
  return Uint8Array.from({ length: 32 }, (_, i) => parseInt(hex.slice(2 * i, 2 * i + 2), 16));
}

/** @param {Uint8Array} bytes */
const hexOf = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

/** 32 bytes from the system's generator, in hex. Unlike `crypto.subtle`, this exists over plain HTTP. */
export function randomHex() {
  return hexOf(crypto.getRandomValues(new Uint8Array(32)));
}

/** @param {string} seed */
export function commitTo(seed) {
  return sha256(bytesOf(seed));
}

/** A player's seeds, one for each roll. Each is the hash of the next, and the commit is the hash of the first. */
export class Chain {
  #links;

  /**
   * @param {string} last The seed of the last roll.
   * @param {number} length
   */
  constructor(last, length) {
    this.length = length;
    this.#links = new Uint8Array(32 * (length + 1));
    this.#links.set(bytesOf(last), 32 * length);
    for (let roll = length; roll > 0; roll--) this.#links.set(sha256.array(this.#link(roll)), 32 * (roll - 1));
  }

  get commit() {
    return this.seedOf(0);
  }

  /** @param {number} roll */
  seedOf(roll) {
    return hexOf(this.#link(roll));
  }

  /** @param {number} roll */
  #link(roll) {
    return this.#links.subarray(32 * roll, 32 * (roll + 1));
  }
}

/** @param {unknown} value */
export function fingerprint(value) {
  return sha256(JSON.stringify(value));
}

/** @param {Proof} proof */
export function keyOf({ secret, seeds }) {
  const hash = sha256.create().update('dicerace/1');
  for (const part of [secret, seeds[0], seeds[1]]) hash.update(bytesOf(part ?? NO_SEED));
  return hash.hex();
}

/**
 * @param {Proof} proof
 * @param {number} [rolls] In a game with choices, how many rolls were played: the proof has the seeds of the last.
 * @returns {Draw}
 */
export function drawsOf(proof, rolls = 1) {
  const chains = proof.seeds.map((seed) => (seed === null ? null : new Chain(seed, rolls)));
  const block = new Uint8Array(40);
  const counter = new DataView(block.buffer, 32);
  let keyed = 0;
  let drawn = 0;
  return (sides, roll = 1) => {
    if (keyed !== Math.min(roll, rolls)) {
      keyed = Math.min(roll, rolls);
      block.set(bytesOf(keyOf({ ...proof, seeds: chains.map((chain) => chain?.seedOf(keyed) ?? null) })));
    }
    const index = drawn++;
    if (index < proof.script.length) return 1 + ((proof.script[index] + sides - 1) % sides);
    counter.setUint32(4, index);
    return 1 + sha256.array(block).slice(0, 16).reduce((rest, byte) => (rest * 256 + byte) % sides, 0);
  };
}
