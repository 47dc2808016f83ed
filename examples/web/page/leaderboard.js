// The week's ranking, and the player's own name and XP beneath it.

import { explain, send } from "./api.js";
import { create, element, find, onClick, setText } from "./dom.js";
import { MODE_NAMES, xp } from "./words.js";

/** @param {Row} row */
function tableRow({ rank, name, level, best, xp, you }) {
  const cells = [rank ?? "…", create("bdi", name), level ?? "", best, xp];
  const row = create(
    "tr",
    ...cells.map((cell) => create("td", typeof cell === "number" ? String(cell) : cell)),
  );
  row.title = name;
  if (you) Object.assign(row, { className: "you", ariaCurrent: "true" });
  return row;
}

export class Leaderboard {
  /** @type {Mode | undefined} */
  #mode;
  #latestRequest = 0;
  #resetTimer = 0;

  constructor() {
    onClick("ranking-retry", () => this.load());
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) void this.load();
    });
  }

  /** @param {Mode} mode */
  setMode(mode) {
    if (mode === this.#mode) return;
    this.#mode = mode;
    setText("ranking-mode", MODE_NAMES[mode]);
    element("ranking").hidden = true;
    element("ranking").classList.toggle("without-levels", mode !== "computer");
    void this.load();
  }

  /** Fetches the list. Rows that are already shown stay until the new ones are here. */
  async load() {
    if (!this.#mode) return;
    const request = ++this.#latestRequest;
    if (element("ranking").hidden) this.#say("Loading…");
    try {
      /** @type {{rows: Row[], resets_in: number}} */
      const list = await (await send("GET", `leaderboard?mode=${this.#mode}`)).json();
      if (request !== this.#latestRequest) return;
      element("ranking-rows").replaceChildren(...list.rows.map(tableRow));
      this.#say(
        list.rows.length > 0 ? "" : "No scores yet this week. Finish a game and take first place.",
      );
      clearTimeout(this.#resetTimer);
      this.#resetTimer = setTimeout(() => this.load(), (list.resets_in + 1) * 1000);
    } catch (error) {
      if (request !== this.#latestRequest) return;
      this.#say(`The ranking could not be loaded. ${explain(error)}`, { retry: true });
    }
  }

  /**
   * Shows a message in place of the list, or the list if the message is empty.
   * @param {string} message
   */
  #say(message, { retry = false } = {}) {
    setText("ranking-note", message);
    element("ranking-message").hidden = !message;
    element("ranking").hidden = Boolean(message);
    element("ranking-retry").hidden = !retry;
  }
}

/** @param {Player} player */
export function showPlayer(player) {
  setText("player-name", player.name);
  setText("player-xp", xp(player.xp));
}

/** @param {(player: Player) => void} onRenamed */
export function allowRenaming(onRenamed) {
  const input = find("name", HTMLInputElement);
  const edit = (/** @type {boolean} */ editing) => {
    element("player").hidden = editing;
    element("name-form").hidden = !editing;
    setText("name-error", "");
    input.value = element("player-name").textContent ?? "";
    element(editing ? "name" : "rename").focus();
    if (editing) input.select();
  };
  element("player").hidden = false;
  onClick("rename", () => edit(true));
  onClick("name-cancel", () => edit(false));
  element("name-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      onRenamed(await (await send("PUT", "player", { name: input.value })).json());
      edit(false);
    } catch (error) {
      setText("name-error", explain(error));
    }
  });
}
