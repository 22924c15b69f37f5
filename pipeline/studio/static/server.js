// Talking to the studio's server.

/** @typedef {import("./types.js").Problem} Problem */

export const KEY = new URLSearchParams(location.search).get("key") ?? "";
const STOPPED =
  "The studio has stopped. What was saved is safe. To go on, run puzzlebook studio again and open the new address.";

/** Something could not be done, and these problems say why. */
export class Failure extends Error {
  /** @param {Problem[]} problems */
  constructor(problems) {
    super(problems.map(inWords).join("\n"));
    this.problems = problems;
  }
}

/** @param {unknown} error @param {string} code */
export function failedWith(error, code) {
  return error instanceof Failure && error.problems.some((problem) => problem.code === code);
}

/** Why something was refused, to stand beside its field. Any other error is thrown on. @param {unknown} error */
export function reasonFor(error) {
  if (!(error instanceof Failure)) throw error;
  return error.problems[0].message;
}

/** @param {Problem} problem */
export function inWords({ file, where, message }) {
  const place = [file, where].filter((part) => part && part !== "document").join(", ");
  return place ? `${place}: ${message}` : message;
}

/** @param {string} path @param {Record<string, unknown>} query */
export function address(path, query = {}) {
  const pairs = Object.entries({ ...query, key: KEY }).map(([name, value]) => [
    name,
    String(value),
  ]);
  return `/${path}?${new URLSearchParams(pairs)}`;
}

/** @param {string} name @param {Record<string, unknown>} [query] */
export function get(name, query) {
  return call(address(`api/${name}`, query), {});
}

/** @param {string} name @param {Record<string, unknown>} fields */
export function post(name, fields) {
  const headers = { "Content-Type": "application/json" };
  return call(address(`api/${name}`), { method: "POST", headers, body: JSON.stringify(fields) });
}

/** @param {string} name @param {File} file @param {Record<string, unknown>} query */
export function upload(name, file, query) {
  if (file.size > 50 * 2 ** 20) {
    return Promise.reject(
      failure("too-large", `${file.name} is over the studio's limit of 50 MB.`),
    );
  }
  return call(address(`api/${name}`, { ...query, name: file.name }), {
    method: "POST",
    body: file,
  });
}

/** @param {string} url @param {RequestInit} how @returns {Promise<any>} */
async function call(url, how) {
  const response = await fetch(url, how).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!response || !answer) throw failure("stopped", STOPPED);
  if (!response.ok) throw new Failure(answer.problems);
  return answer;
}

/** @param {string} code @param {string} message */
export function failure(code, message) {
  return new Failure([{ code, message, severity: "error", where: "", file: "", setting: "" }]);
}
