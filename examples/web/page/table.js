// Keeps the page's game in step with the server's, which alone knows the rules.
//
// What the player does is shown at once and queued. The queue is sent in order, and each step is
// tried until it arrives, so neither quick hands nor a lost connection can drop a move.

import { Refusal, explain, insist, sleep } from "./api.js";
import { notify } from "./dom.js";
import { recall, remember } from "./saved.js";

/** An answer that comes in no time is hard to follow with the eye. */
const LEAST_THINKING_MS = 300;

/**
 * @typedef {object} Step
 * @property {() => Promise<Answer | undefined>} send
 * @property {{point: string | null}} [move] shown before the server confirms it
 * @property {Settings} [start] likewise, as an empty board
 */

/** @param {Game} game */
const computerToMove = (game) =>
  game.result === "ongoing" && game.mode === "computer" && game.to_move !== game.color;

/**
 * @param {Settings} settings
 * @returns {Settings}
 */
export const settingsOf = ({ mode, level, color, rule, size }) => ({
  mode,
  level,
  color,
  rule,
  size,
});

/**
 * How `game` is expected to look after a step that the server has yet to confirm.
 * @param {Game} game
 * @param {Step} step
 * @returns {Game}
 */
function foresee(game, { move, start }) {
  if (start) {
    const empty = { setup: [], moves: [], winning: [], forbidden: {}, score: null, xp: null };
    const idle = { opened: false, unranked: null, can_undo: false, can_review: false };
    return { ...game, ...start, ...empty, ...idle, id: 0, to_move: "black", result: "ongoing" };
  }
  if (!move || game.result !== "ongoing") return game;
  const moves = [...game.moves, { color: game.to_move, point: move.point }];
  return { ...game, moves, to_move: game.to_move === "black" ? "white" : "black", forbidden: {} };
}

/** Sends a `change` event whenever there is something new to show. */
export class Table extends EventTarget {
  paused = false;
  /** @type {Hint | undefined} */
  hint;
  #confirmed;
  /** @type {Step[]} */
  #queue = [];
  #sending = false;
  /** Calls off the search that the page is waiting for. */
  #search = new AbortController();
  #onResume = () => {};

  /** The rule, board and colour for the next game. Opening a record does not change them. */
  #preferred;

  /** @param {Answer & {choices: Choices}} session */
  constructor({ game, player, choices }) {
    super();
    this.#preferred = choices.ranked;
    this.#confirmed = game;
    this.player = player;
  }

  /** Sends what a reload interrupted, and lets the computer move if it is its turn. */
  resume() {
    const unsent = recall("sessionStorage", "unsent");
    const { id, revision } = this.#confirmed;
    if (unsent?.id === id) {
      for (const point of unsent.points.slice(revision - unsent.revision)) this.play(point);
    }
    this.#changed();
    void this.#sendAll();
  }

  /** The game as the player should see it. */
  get game() {
    return this.#queue.reduce(foresee, this.#confirmed);
  }

  /** The side for which a stone may be placed now. */
  get mover() {
    const { game } = this;
    const waiting = this.paused || game.result !== "ongoing" || computerToMove(game);
    return waiting ? null : game.to_move;
  }

  /** @param {string | null} point null passes */
  play(point) {
    const { setup, moves, forbidden } = this.game;
    if (!this.mover) return;
    if (point && [...setup, ...moves].some((stone) => stone.point === point)) return;
    if (point && forbidden[point]) {
      notify(`Black may not play ${point}: ${forbidden[point]}.`);
      return;
    }
    const send = async () =>
      this.#confirmed.result === "ongoing"
        ? this.#change("moves", { point: point ?? "pass" })
        : undefined;
    this.#enqueue({ move: { point }, send });
  }

  /** @param {Partial<Settings>} changes */
  start(changes = {}) {
    const { mode, level } = this.game;
    const start = settingsOf({ ...this.#preferred, mode, level, ...changes });
    this.#enqueue({ start, send: () => insist("POST", "games", start) });
    this.setPaused(false);
  }

  /**
   * @param {Blob} record
   * @param {Partial<Pick<Settings, "rule" | "size">>} known what the record may not say itself
   */
  open(record, known) {
    const { mode, level } = this.game;
    const fields = Object.entries({ mode, level, ...known });
    const query = new URLSearchParams(fields.map(([name, value]) => [name, String(value)]));
    this.#enqueue({ send: () => insist("POST", `records?${query}`, record) });
    this.setPaused(false);
  }

  undo() {
    this.#enqueue({
      send: async () => (this.#confirmed.can_undo ? this.#change("undo") : undefined),
    });
  }

  /** @param {number} level */
  setLevel(level) {
    this.#enqueue({ send: () => this.#change("level", { level }) });
  }

  askForHint() {
    this.#enqueue({ send: () => this.#think("hint", 0) });
  }

  /** @param {Player} player */
  setPlayer(player) {
    this.player = player;
    this.#changed();
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    this.paused = paused && this.game.result === "ongoing";
    if (!this.paused) this.#onResume();
    this.#changed();
  }

  /** @param {Step} step */
  #enqueue(step) {
    this.#search.abort();
    this.hint = undefined;
    this.#queue.push(step);
    this.#changed();
    void this.#sendAll();
  }

  /**
   * @param {string} action
   * @param {object} [fields]
   * @param {AbortSignal} [signal]
   * @returns {Promise<Answer>}
   */
  #change(action, fields, signal) {
    const { id, revision } = this.#confirmed;
    return insist("POST", `games/${id}/${action}`, { revision, ...fields }, signal);
  }

  /**
   * A change that needs a search, which the player's next step calls off.
   * @param {string} action
   * @param {number} leastMs
   */
  async #think(action, leastMs) {
    const { signal } = (this.#search = new AbortController());
    try {
      const [answer] = await Promise.all([this.#change(action, {}, signal), sleep(leastMs)]);
      return answer;
    } catch (error) {
      if (!signal.aborted) throw error;
      // The server may have finished just before it was called off.
      return insist("POST", "session");
    }
  }

  async #sendAll() {
    if (this.#sending) return;
    this.#sending = true;
    while (this.#queue.length > 0 || computerToMove(this.#confirmed)) {
      const step = this.#queue.at(0);
      const answer = await (step ? step.send() : this.#think("reply", LEAST_THINKING_MS)).catch(
        (error) => this.#recover(error, step),
      );
      while (this.paused) await new Promise((resolve) => (this.#onResume = () => resolve(null)));
      if (step) this.#queue.shift();
      if (answer) {
        this.#confirmed = answer.game;
        this.player = answer.player;
        this.hint = this.#queue.length === 0 ? answer.hint : undefined;
      }
      this.#changed();
    }
    this.#sending = false;
  }

  /**
   * Takes the server's game after a refusal, and drops the moves that counted on the refused step.
   * @param {unknown} error
   * @param {Step | undefined} step
   * @returns {Promise<Answer | undefined>}
   */
  async #recover(error, step) {
    const before = this.#confirmed;
    /** @type {Answer | undefined} */
    const answer = await insist("POST", "session").catch(() => undefined);
    const now = answer?.game;
    // A step that arrived, but whose answer did not, is stale when it is sent again.
    const arrived =
      error instanceof Refusal &&
      error.code === "stale" &&
      now?.id === before.id &&
      now.revision === before.revision + 1 &&
      (!step?.move || now.moves.at(-1)?.point === step.move.point);
    if (arrived) return answer;
    notify(explain(error));
    this.#queue = this.#queue.filter((queued) => queued === step || !queued.move);
    // The computer's move is asked for again, so a lasting fault must not make a tight loop.
    if (!step) await sleep(2000);
    return answer;
  }

  #changed() {
    if (!this.game.opened) this.#preferred = this.game;
    const { id, revision } = this.#confirmed;
    const other = this.#queue.findIndex((step) => !step.move);
    const points = this.#queue
      .slice(0, other < 0 ? undefined : other)
      .map((step) => step.move?.point);
    remember("sessionStorage", "unsent", { id, revision, points });
    this.dispatchEvent(new Event("change"));
  }
}
