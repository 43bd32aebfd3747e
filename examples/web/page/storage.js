// What outlives a reload. A browser may refuse storage, and then the page does without.

/** @typedef {"localStorage" | "sessionStorage"} Area */

/**
 * @param {string} name
 * @param {Area} area
 */
export function recall(name, area = "localStorage") {
  try {
    return window[area].getItem(`reversi.${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 * @param {Area} area
 */
export function remember(name, value, area = "localStorage") {
  try {
    window[area].setItem(`reversi.${name}`, value);
  } catch {
    // The game goes on, unsaved.
  }
}
