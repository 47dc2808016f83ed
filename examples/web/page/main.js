// Starts the page, and redraws it whenever the game changes.

import { explain, insist } from "./api.js";
import { Board } from "./board.js";
import { element, notify, onClick, setEnabled, setText } from "./dom.js";
import { listenToKeys } from "./keys.js";
import { Leaderboard, allowRenaming, showPlayer } from "./leaderboard.js";
import { Options } from "./options.js";
import { Review } from "./review.js";
import { Sound } from "./sound.js";
import { Table } from "./table.js";
import * as words from "./words.js";

/** @type {Answer & {choices: Choices}} */
const session = await insist("POST", "session").catch((error) => {
  notify(explain(error), { lasting: true });
  throw error;
});
const table = new Table(session);
const board = new Board(choose);
const leaderboard = new Leaderboard();
const options = new Options(table, session.choices, () => {
  element("status").scrollIntoView({ block: "nearest" });
  board.focus();
});
const review = new Review(draw);
const sound = new Sound();
let previous = table.game;

/**
 * @param {Game} game
 * @returns {Position}
 */
function position(game) {
  const looking = review.current;
  const moves = game.moves.slice(0, looking?.number);
  const latest = moves.length === game.moves.length;
  return {
    size: game.size,
    stones: [...game.setup, ...moves],
    last: moves.at(-1)?.point ?? null,
    winning: latest ? game.winning : [],
    forbidden: latest ? game.forbidden : {},
    suggested: looking?.better ?? table.hint?.point ?? null,
    mover: latest ? table.mover : null,
  };
}

/** @param {Game} game */
function status(game) {
  if (table.paused) return ["Paused", "Press Resume or Ctrl+P to go on"];
  if (review.current) return Review.words(review.current);
  if (game.result !== "ongoing") return words.result(game, table.player);
  const [headline, detail] = words.turn(game);
  return [headline, table.hint ? `Hint: ${table.hint.point} ${table.hint.text}` : detail];
}

function draw() {
  const { game, paused } = table;
  const over = game.result !== "ongoing";
  review.show(game);
  board.show(position(game));
  options.show();
  leaderboard.setMode(game.mode);
  showPlayer(table.player);

  const [headline, detail] = status(game);
  setText("headline", headline);
  setText("detail", detail);
  const winner = game.result === "black" || game.result === "white" ? game.result : undefined;
  element("status").className = `status ${review.current?.color ?? winner ?? game.to_move}`;
  setText("mode-name", words.MODE_NAMES[game.mode]);
  setText("again-label", over ? "Play again" : "New game");
  element("again").classList.toggle("primary", over);
  element("again-key").hidden = !over;
  setText("pause-label", paused ? "Resume" : "Pause");
  element("pause").classList.toggle("primary", paused);
  setEnabled("pause", !over);
  element("curtain").hidden = !paused;
  setText("sound-label", sound.on ? "Sound on" : "Sound off");
  element("pass").hidden = !game.can_pass;
  setEnabled("pass", table.mover !== null);
}

/** Sounds what has just happened, and fetches the ranking that a finished game has changed. */
function react() {
  const { game } = table;
  if (game.moves.length > previous.moves.length && game.moves.at(-1)?.point) sound.play("stone");
  if (game.score !== null && previous.score === null) {
    const lost = game.mode === "computer" && game.result !== game.color;
    if (game.result !== "draw") sound.play(lost ? "loss" : "win");
    void leaderboard.load();
  }
  previous = game;
}

const actions = {
  pause: () => table.setPaused(!table.paused),
  sound() {
    sound.toggle();
    draw();
  },
  choose: () => choose(board.cursor),
  again() {
    const over = table.game.result !== "ongoing";
    if (over) table.start();
    return over;
  },
};

/** @param {string} point */
function choose(point) {
  if (position(table.game).mover) table.play(point);
}

/** @type {Record<string, () => void>} */
const buttons = {
  mode: () => table.start({ mode: table.game.mode === "computer" ? "two-players" : "computer" }),
  again: () => table.start(),
  pause: actions.pause,
  sound: actions.sound,
  pass: () => table.play(null),
};
for (const [id, action] of Object.entries(buttons)) {
  onClick(id, (event) => {
    action();
    // After a mouse click, Enter and Space belong to the board, not to the button again.
    if (event.detail > 0) board.focus();
  });
}
onClick("review-open", () => review.open(table.game));
listenToKeys(board, actions);
allowRenaming((player) => {
  table.setPlayer(player);
  void leaderboard.load();
});
table.addEventListener("change", draw);
table.addEventListener("change", react);
table.resume();
