// What the browser keeps for the page between visits.

const PREFIX = "mg:";

/** What the browser would not take, so that it at least lasts until the page is closed. */
const overflow = /** @type {Map<string, string>} */ (new Map());

/** @template T @param {() => T} act @returns {T | undefined} */
function attempt(act) {
  try {
    return act();
  } catch {
    // Storage may be full, or turned off.
    return undefined;
  }
}

/** @param {string} key @returns {unknown} */
export function recall(key) {
  return attempt(() => JSON.parse(overflow.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null")) ?? null;
}

/** @param {string} key @param {unknown} value @returns {boolean} Whether it will outlast the page. */
export function keep(key, value) {
  const text = JSON.stringify(value);
  overflow.set(key, text);
  attempt(() => {
    localStorage.setItem(PREFIX + key, text);
    overflow.delete(key);
  });
  return !overflow.has(key);
}

/** @param {string} key */
export function forget(key) {
  overflow.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
}

/** @param {string} start */
export function keysFrom(start) {
  const stored = (attempt(() => Object.keys(localStorage)) ?? []).map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...overflow.keys()])].filter((key) => key.startsWith(start)).sort();
}

/** @param {string} start */
export function wouldLose(start) {
  return [...overflow.keys()].some((key) => key.startsWith(start));
}

/** Tells when another tab has changed something. @param {(key: string) => void} listen */
export function onChangeElsewhere(listen) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && listen(key.slice(PREFIX.length)));
}
