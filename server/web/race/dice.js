// Seeds, commits, and the stream of draws that a proof stands for.
import { sha256 } from '../vendor/sha256.js';

/** @import { Proof } from './types.js' */
/** @typedef {(sides: number) => number} Draw The race's next number from 1 to `sides`. */

const NO_SEED = '00'.repeat(32);

/** @param {string} hex */
function bytesOf(hex) {
  if (!/^[0-9a-f]{64}$/.test(hex)) throw new Error('a secret or seed is not 64 hex digits');
  return Uint8Array.from({ length: 32 }, (_, i) => parseInt(hex.slice(2 * i, 2 * i + 2), 16));
}

/** 32 bytes from the system's generator, in hex. Unlike `crypto.subtle`, this exists over plain HTTP. */
export function randomHex() {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** @param {string} seed */
export function commitTo(seed) {
  return sha256(bytesOf(seed));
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
 * @returns {Draw}
 */
export function drawsOf(proof) {
  const block = new Uint8Array(40);
  block.set(bytesOf(keyOf(proof)));
  const counter = new DataView(block.buffer, 32);
  let drawn = 0;
  return (sides) => {
    const index = drawn++;
    if (index < proof.script.length) return 1 + ((proof.script[index] - 1) % sides);
    counter.setUint32(4, index);
    return 1 + sha256.array(block).slice(0, 16).reduce((rest, byte) => (rest * 256 + byte) % sides, 0);
  };
}
