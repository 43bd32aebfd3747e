// What outlives a reload. What a browser refuses to store is held until the page closes.

/** @typedef {"localStorage" | "sessionStorage"} Area */

const prefix = "reversi.";

/** @type {Record<Area, Map<string, string>>} */
const refused = { localStorage: new Map(), sessionStorage: new Map() };

/**
 * @template T
 * @param {Area} area
 * @param {(storage: Storage) => T} use
 * @returns {T | null} Null if the browser refuses.
 */
function attempt(area, use) {
  try {
    return use(window[area]);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {Area} area
 */
export function recall(name, area = "localStorage") {
  return refused[area].get(name) ?? attempt(area, (storage) => storage.getItem(prefix + name));
}

/**
 * @param {string} name
 * @param {string} value
 * @param {Area} area
 */
export function remember(name, value, area = "localStorage") {
  refused[area].set(name, value);
  attempt(area, (storage) => {
    storage.setItem(prefix + name, value);
    refused[area].delete(name);
  });
}

/** @param {string} name */
export function forget(name) {
  refused.localStorage.delete(name);
  attempt("localStorage", (storage) => storage.removeItem(prefix + name));
  // There may be room now.
  for (const [other, value] of [...refused.localStorage]) remember(other, value);
}

/** The names of all that this browser's tabs share. */
export function rememberedNames() {
  const keys = attempt("localStorage", Object.keys) ?? [];
  const names = keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  return [...new Set([...names, ...refused.localStorage.keys()])];
}

/** Why some of what was remembered will not outlive the page; null if all will. */
export function storageTrouble() {
  if (refused.localStorage.size === 0) return null;
  return attempt("localStorage", ({ length }) => length) ? "full" : "refused";
}

/** @param {string} name */
export const isRandomName = (name) => /^[0-9a-f]{32}$/.test(name);

/** 128 random bits, as 32 hexadecimal digits. */
export function randomName() {
  return [...crypto.getRandomValues(new Uint8Array(32))].map((n) => (n % 16).toString(16)).join("");
}
