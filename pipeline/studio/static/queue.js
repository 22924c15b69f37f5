// The page's one queue of changes. They reach the server in turn, each made to what the last left.

import { clearingFault } from "./notices.js";

/** @type {Promise<unknown>} */
let last = Promise.resolve();
let waiting = 0;
/** @type {Map<unknown, {start: () => unknown, timer: number}>} Changes that are still being typed. */
const held = new Map();

export function isBusy() {
  return waiting > 0 || held.size > 0;
}

/** @template T @param {() => Promise<T>} work @returns {Promise<T>} */
export function enqueue(work) {
  waiting += 1;
  const done = clearingFault(last.then(work)).finally(() => (waiting -= 1));
  last = done.catch(() => {});
  return done;
}

/**
 * Calls `start`, which is to queue a change, after a pause in the typing or when it is released.
 * @param {unknown} key What is being typed. @param {() => unknown} start @param {number} pause
 */
export function hold(key, start, pause) {
  clearTimeout(held.get(key)?.timer);
  held.set(key, { start, timer: setTimeout(() => release(key), pause) });
}

/** @param {unknown} key */
export function release(key) {
  const own = held.get(key);
  held.delete(key);
  clearTimeout(own?.timer);
  own?.start();
}

/** Waits until all that has been typed or clicked is saved, or has been refused. */
export async function settled() {
  while (isBusy()) {
    [...held.keys()].forEach(release);
    await last;
  }
}
