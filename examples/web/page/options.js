// The "More" panel: undo, hints, level, colour, rule, board and records.
// Whatever would unrank a game says so first.

import { explain, send } from "./api.js";
import { ask, create, element, find, notify, onClick, setEnabled, setText } from "./dom.js";
import { settingsOf } from "./table.js";
import { capital } from "./words.js";

/** @type {Record<string, string>} */
const RULE_NOTES = {
  freestyle: "Five or more in a row wins.",
  standard: "Exactly five in a row wins.",
  renju: "Black may not make two threes, two fours or six in a row; a red cross marks such points.",
  caro: "Exactly five wins, unless both ends are blocked.",
  "caro-overline": "Six or more wins, and five unless both ends are blocked.",
};

const FIELDS = /** @type {const} */ (["level", "color", "rule", "size"]);

/** @param {string} id */
const select = (id) => find(id, HTMLSelectElement);

export class Options {
  #table;
  #choices;
  #toBoard;
  /** The settings that the form was last filled from. */
  #filledFrom = "";

  /**
   * @param {import("./table.js").Table} table
   * @param {Choices} choices
   * @param {() => void} toBoard takes the player back to the board
   */
  constructor(table, choices, toBoard) {
    this.#toBoard = toBoard;
    this.#table = table;
    this.#choices = choices;
    onClick("undo", () => this.#assist("Undo", () => table.undo()));
    onClick("hint", () =>
      this.#assist("Hint", () => {
        table.askForHint();
        toBoard();
      }),
    );
    onClick("download", () => this.#download());
    onClick("open", () => element("file").click());
    element("file").addEventListener("change", () => this.#open());
    element("options").addEventListener("change", () => this.#explain());
    element("options").addEventListener("submit", (event) => {
      event.preventDefault();
      const chosen = this.#chosen();
      if (this.#needsNewGame(chosen)) table.start(chosen);
      else table.setLevel(chosen.level);
      toBoard();
    });
  }

  show() {
    const { game, mover, paused } = this.#table;
    setEnabled("undo", game.can_undo && !paused);
    setEnabled("hint", mover !== null);
    const settings = JSON.stringify(settingsOf(game));
    if (settings !== this.#filledFrom) this.#fill(game);
    this.#filledFrom = settings;
    this.#explain();
  }

  /** @param {Game} game */
  #fill(game) {
    const { levels, rules, sizes } = this.#choices;
    const allSizes = [...new Set([...sizes, game.size])].sort((a, b) => a - b);
    const options = {
      level: levels.map((level) => new Option(String(level))),
      color: ["black", "white"].map((color) => new Option(capital(color), color)),
      rule: rules.map((rule) => new Option(capital(rule), rule)),
      size: allSizes.map((size) => new Option(`${size}×${size}`, String(size))),
    };
    for (const field of FIELDS) {
      select(field).replaceChildren(...options[field]);
      select(field).value = String(game[field]);
    }
    select("level").disabled = select("color").disabled = game.mode !== "computer";
  }

  /** @returns {Settings} */
  #chosen() {
    return {
      mode: this.#table.game.mode,
      level: Number(select("level").value),
      color: /** @type {Color} */ (select("color").value),
      rule: select("rule").value,
      size: Number(select("size").value),
    };
  }

  /**
   * Only the level can change in the middle of a game.
   * @param {Settings} chosen
   */
  #needsNewGame(chosen) {
    const { game } = this.#table;
    return (
      game.result !== "ongoing" ||
      FIELDS.some((field) => field !== "level" && chosen[field] !== game[field])
    );
  }

  /** Says what the form's choices would do, before they are applied. */
  #explain() {
    const { game } = this.#table;
    const { ranked } = this.#choices;
    const chosen = this.#chosen();
    const changed = FIELDS.some((field) => chosen[field] !== game[field]);
    const computer = chosen.mode === "computer";
    const needs = [
      computer && chosen.level < ranked.level && `level ${ranked.level} or above`,
      computer && chosen.color !== ranked.color && `you as ${capital(ranked.color)}`,
      chosen.rule !== ranked.rule && `the ${ranked.rule} rule`,
      chosen.size !== ranked.size && `the ${ranked.size}×${ranked.size} board`,
    ].filter((need) => need !== false);
    let ranking = game.unranked
      ? `This game is unranked: ${game.unranked}.`
      : "This game is ranked.";
    if (changed && needs.length > 0) {
      ranking = `The game will be unranked: ranking needs ${new Intl.ListFormat("en").format(needs)}. It still earns XP.`;
    } else if (changed && this.#needsNewGame(chosen)) {
      ranking = "The new game will be ranked.";
    }
    setText("rule-note", RULE_NOTES[chosen.rule] ?? "");
    setText("options-note", ranking);
    element("options-note").className = changed && needs.length > 0 ? "error" : "quiet";
    setText("apply", this.#needsNewGame(chosen) ? "Start a new game" : "Change the level");
    element("apply").hidden = !changed;
  }

  /**
   * @param {string} name
   * @param {() => void} action
   */
  async #assist(name, action) {
    const { game } = this.#table;
    const text = "The game will still earn XP, but its score will not enter the leaderboard.";
    if (game.unranked || (await ask(`${name} makes this game unranked`, text, `${name} anyway`)))
      action();
  }

  async #download() {
    const { id } = this.#table.game;
    const format = select("format").value;
    try {
      const response = await send("GET", `games/${id}/record?format=${format}`);
      const href = URL.createObjectURL(await response.blob());
      Object.assign(create("a"), { href, download: `gomoku-${id}.${format}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      const losses = response.headers.get("Gomoku-Losses");
      if (losses) notify(`This format does not keep ${losses}. JSON keeps everything.`);
    } catch (error) {
      notify(explain(error));
    }
  }

  async #open() {
    const input = find("file", HTMLInputElement);
    const file = input.files?.[0];
    // Without this, choosing the same file again would not count as a change.
    input.value = "";
    if (!file) return;
    const limit = this.#choices.record_bytes;
    if (file.size > limit) return notify(`A record may be at most ${limit / 1024} KiB.`);
    // Read now: a failure during the upload would look like a lost connection.
    const bytes = await file.arrayBuffer().catch(() => notify("The file cannot be read."));
    const { result, moves } = this.#table.game;
    const text =
      "It replaces the game on the board. A game from a record is unranked and earns no XP.";
    const nothingToLose = result !== "ongoing" || moves.length === 0;
    if (bytes && (nothingToLose || (await ask("Open this record?", text, "Open")))) {
      const { rule, size } = this.#chosen();
      this.#table.open(new Blob([bytes]), select("read-as").value === "form" ? { rule, size } : {});
      this.#toBoard();
    }
  }
}
