// What the browser remembers. Storage may be blocked or full, and the game goes on without it.

/**
 * @param {"localStorage" | "sessionStorage"} place
 * @param {string} key
 * @returns {any} null if nothing was saved
 */
export function recall(place, key) {
  try {
    return JSON.parse(window[place].getItem(`gomoku.v1.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} place
 * @param {string} key
 * @param {unknown} value
 */
export function remember(place, key, value) {
  try {
    window[place].setItem(`gomoku.v1.${key}`, JSON.stringify(value));
  } catch {
    // The value then lasts until the page is closed.
  }
}
