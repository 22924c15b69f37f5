// What this tab remembers through a reload, or a visit to another screen.

import { KEY } from "./server.js";

/** @param {string} name @param {unknown} value Null forgets it. */
export function remember(name, value) {
  if (value === null) sessionStorage.removeItem(`${KEY} ${name}`);
  else sessionStorage.setItem(`${KEY} ${name}`, JSON.stringify(value));
}

/** @param {string} name @returns {any} */
export function recall(name) {
  return JSON.parse(sessionStorage.getItem(`${KEY} ${name}`) ?? "null");
}

/** All that is remembered under names that start in this way. @param {string} start @returns {any[]} */
export function recallAll(start) {
  const own = Object.entries(sessionStorage).filter(([name]) => name.startsWith(`${KEY} ${start}`));
  return own.map(([, value]) => JSON.parse(value));
}
