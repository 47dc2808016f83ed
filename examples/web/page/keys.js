// The keyboard: the shortcuts anywhere on the page, and the cursor on the board.

/** @type {Record<string, [right: number, up: number]>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** @type {typeof STEPS} */
const LEAPS = {
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, Infinity],
  PageDown: [0, -Infinity],
};

/**
 * The letter typed or, on a keyboard without Latin letters, the one at that key's place.
 * @param {KeyboardEvent} event
 */
const letter = ({ key, code }) =>
  (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();

/**
 * @param {import("./board.js").Board} board
 * @param {{pause: () => void, sound: () => void, choose: () => void, again: () => boolean}} actions
 *   `again` starts a new game if the last one is over, and says whether it did
 */
export function listenToKeys(board, actions) {
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.altKey || event.metaKey || event.shiftKey || !(target instanceof Element)) return;
    // A held key acts once. This is what keeps the Enter that ends a game from starting the next.
    const once = (/** @type {() => void} */ action) => {
      event.preventDefault();
      if (!event.repeat) action();
    };
    if (event.ctrlKey) {
      if (letter(event) === "p") once(actions.pause);
      if (letter(event) === "m") once(actions.sound);
      return;
    }
    if (target.closest("input, select, dialog")) return;
    const onBoard = Boolean(target.closest("#grid"));
    // Once the board is scrolled out of sight, arrows and Space scroll the page as usual.
    if (!onBoard && !board.inView && key !== "Enter") return;
    const step = STEPS[key] ?? (onBoard ? LEAPS[key] : undefined);
    if (step) {
      event.preventDefault();
      board.steer(...step);
    } else if ((key === "Enter" || key === " ") && !target.closest("button, summary, a")) {
      once(() => {
        if (key === "Enter" && actions.again()) return;
        if (!onBoard && !board.inView) return;
        board.steer(0, 0);
        actions.choose();
      });
    }
  });
}
