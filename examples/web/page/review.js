// The review of a game: a chart of Black's chances, the marked moves, and a way to step through.

import { explain, insist } from "./api.js";
import { create, element, find, onClick, setText } from "./dom.js";
import { played } from "./words.js";

/** @param {ReviewedMove} move */
const verdict = ({ text, better }) =>
  `${text ? `: ${text}` : ""}${better ? `; ${better} was better` : ""}`;

export class Review {
  /** @type {ReviewedMove[]} */
  #moves = [];
  /** @type {Game | undefined} */
  #game;
  #request = new AbortController();
  #slider = find("review-move", HTMLInputElement);
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#slider.addEventListener("input", () => this.#goTo(this.#slider.valueAsNumber));
    onClick("review-back", () => this.#goTo(this.#slider.valueAsNumber - 1));
    onClick("review-next", () => this.#goTo(this.#slider.valueAsNumber + 1));
    onClick("review-close", () => {
      this.#close();
      onChange();
      element("review-open").focus();
    });
  }

  /** The move being looked at, once the review has arrived. */
  get current() {
    return this.#moves.at(this.#slider.valueAsNumber - 1);
  }

  /**
   * Closes the review if the game has moved on.
   * @param {Game} game
   */
  show(game) {
    if (game.id !== this.#game?.id || game.moves.length !== this.#game.moves.length) this.#close();
    element("review").hidden = !this.#game;
    element("review-body").hidden = this.#moves.length === 0;
    element("review-open").hidden = !game.can_review || Boolean(this.#game);
  }

  /** @param {Game} game */
  async open(game) {
    const { signal } = (this.#request = new AbortController());
    this.#game = game;
    setText("review-note", "Going through the game…");
    this.#onChange();
    element("review-title").focus({ preventScroll: true });
    try {
      this.#moves = (await insist("POST", `games/${game.id}/review`, {}, signal)).moves;
    } catch (error) {
      if (!signal.aborted) setText("review-note", explain(error));
      return;
    }
    const marked = this.#moves.filter((move) => move.mark);
    const chart = this.#moves.map(
      (move) => `${this.#across(move.number)},${1 - move.black_win_chance}`,
    );
    find("chart-area", SVGElement).setAttribute("points", `0,1 ${chart.join(" ")} 1,1`);
    element("review-marks").replaceChildren(...marked.map((move) => this.#link(move)));
    setText(
      "review-note",
      `The dark area is Black's winning chance.${marked.length ? "" : " No mistake was found."}`,
    );
    this.#slider.max = String(this.#moves.length);
    this.#goTo(marked[0]?.number ?? this.#moves.length);
  }

  /**
   * The headline and the detail for a reviewed move.
   * @param {ReviewedMove} move
   */
  static words(move) {
    const chance = `Black's chance ${Math.round(100 * move.black_win_chance)}%`;
    return [`Move ${move.number}`, `${played(move)}${verdict(move)} · ${chance}`];
  }

  #close() {
    this.#request.abort();
    this.#game = undefined;
    this.#moves = [];
  }

  /** @param {ReviewedMove} move */
  #link(move) {
    const button = create("button", `${move.number}. ${played(move)}${verdict(move)}`);
    button.className = "link";
    button.addEventListener("click", () => this.#goTo(move.number));
    return create("li", button);
  }

  /**
   * Where a move lies on the chart, from 0 to 1.
   * @param {number} number
   */
  #across(number) {
    return (number - 1) / Math.max(1, this.#moves.length - 1);
  }

  /** @param {number} number */
  #goTo(number) {
    // The slider keeps its value within range.
    this.#slider.valueAsNumber = number;
    find("chart-now", SVGElement).setAttribute(
      "d",
      `M${this.#across(this.#slider.valueAsNumber)} 0v1`,
    );
    this.#onChange();
  }
}
