// Keeps the screen on during a race, where the browser allows it.

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let isWanted = false;

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  isWanted = wanted;
  if (wanted && !document.hidden) {
    lock ??= navigator.wakeLock?.request('screen').catch(() => null);
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

// A hidden page loses its lock, and has to ask again.
document.addEventListener('visibilitychange', () => keepAwake(isWanted));
