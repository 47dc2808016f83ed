// How the state of a game is put into words.

/** @type {Record<Mode, string>} */
export const MODE_NAMES = { computer: "vs computer", "two-players": "2 players" };

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text */
export const sentence = (text) => `${capital(text)}.`;

/** @param {number} amount */
export const xp = (amount) => `${amount.toLocaleString("en")}\u00a0XP`;

/** @param {Move} move */
export const played = ({ color, point }) =>
  `${capital(color)} ${point ? `played ${point}` : "passed"}`;

/**
 * The headline and the detail for a finished game.
 * @param {Game} game
 * @param {Player} player
 */
export function result(game, player) {
  let headline = `${capital(game.result)} wins`;
  if (game.result === "draw") headline = "It's a draw";
  else if (game.mode === "computer" && game.score !== null) {
    headline = game.result === game.color ? "You win!" : "The computer wins";
  }
  if (game.score === null || game.xp === null) {
    return [
      headline,
      `${game.foul ? `Black's ${game.foul} is forbidden. ` : ""}A record earns no XP.`,
    ];
  }
  const parts = [
    `Score\u00a0${game.score}`,
    `+${xp(game.xp)}`,
    `${xp(player.xp)}\u00a0in\u00a0total`,
  ];
  return [headline, [...parts, ...(game.unranked ? ["unranked"] : [])].join(" · ")];
}

/**
 * The headline and the detail for a game that goes on.
 * @param {Game} game
 */
export function turn(game) {
  const last = game.moves.at(-1);
  let headline = `${capital(game.to_move)}'s turn`;
  const parts = [last ? played(last) : `${capital(game.to_move)} starts`];
  if (game.mode === "computer") {
    headline = game.to_move === game.color ? "Your turn" : "Computer thinking…";
    if (!last) parts[0] = `You are ${capital(game.color)}`;
    parts.push(`level\u00a0${game.level}`);
  }
  if (game.unranked) parts.push("unranked");
  return [headline, parts.join(" · ")];
}
