import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inspect } from "node:util";

import * as gomoku from "gomoku-js";
import { Game, Opening } from "gomoku-js";

import { coreData, inCheckout, isError, table } from "./common.js";

test("the package and the core have one version", () => {
  const { version } = JSON.parse(readFileSync(inCheckout("gomoku-js/package.json"), "utf8"));
  assert.equal(gomoku.VERSION, version);
});

test("a new game is the default one", () => {
  const { size, rule, connect, toMove, status, winner, lastMove, legalMoves } = new Game();
  assert.deepEqual([size, rule, connect, toMove], [15, "freestyle", 5, "black"]);
  assert.deepEqual([status, winner, lastMove, legalMoves.length], ["ongoing", null, null, 225]);
});

test("games end and score as the referee's table says", () => {
  for (const row of table("games.tsv")) {
    const game = Game.fromMoves(row.moves, { size: Number(row.size) });
    assert.equal(game.status, row.result);
    assert.equal(String(game.score("black") ?? "-"), row.computer);
    assert.equal(String(game.score() ?? "-"), row.two_players);
  }
});

test("a point is a name, a pair or a move", () => {
  const game = new Game({ rule: "renju" });
  for (const point of [" H8", [8, 6], { color: "black", point: "a1" }, "pass"]) game.play(point);
  assert.equal(game.moveList, "h8i7a1pass");
  assert.ok(Game.fromMoves(game.history, { rule: "renju" }).equals(game));
  assert.deepEqual([gomoku.parsePoint("i7"), gomoku.pointName([8, 6])], [[8, 6], "i7"]);
  assert.deepEqual([game.stoneAt([8, 6]), game.stones("black")], ["white", ["a1", "h8"]]);
  assert.deepEqual([game.isLegal([-1, 3]), game.stoneAt([3, 900])], [false, null]);
});

test("a refused move names its cause and changes nothing", () => {
  const game = Game.fromMoves("f8 b2 g8 d2 h6 f2 h7 h2", { rule: "renju" });
  const before = game.copy();
  assert.deepEqual(game.forbiddenPoints, { h8: "double three" });
  assert.throws(() => game.play("h8"), isError(gomoku.ForbiddenMoveError, "forbidden", /^move 9/));
  assert.throws(() => game.play("f8"), isError(gomoku.PointTakenError, "taken"));
  assert.throws(() => game.play("p1"), isError(gomoku.OffBoardError, "off-board"));
  assert.throws(() => game.play([263, 7]), isError(gomoku.OffBoardError, "off-board", /263/));
  assert.throws(() => new Game().pass(), isError(gomoku.IllegalMoveError, "pass-not-allowed"));
  assert.ok(game.equals(before));

  game.play("h8", { allowFoul: true });
  assert.deepEqual([game.winner, game.foul], ["white", "double three"]);
  assert.throws(() => game.play("a1"), isError(gomoku.GameOverError, "game-over"));
  assert.ok(!game.equals(before));
});

test("an undo takes back the computer's reply too", () => {
  const game = Game.fromMoves("h8 i9 j7");
  assert.deepEqual(game.undoWithReply("white").length, 2);
  assert.deepEqual([game.canUndo("white"), game.canUndo()], [false, true]);
  assert.deepEqual([game.undo(), game.undo()], [{ color: "black", point: "h8" }, null]);
});

test("a game is unranked for a reason", () => {
  assert.equal(new Game().unranked({ person: "black", level: 3 }), null);
  assert.equal(new Game().unranked({ person: "black", level: 2 }).code, "level");
  assert.equal(new Game().unranked({ assisted: true }).text, "a hint or an undo was used");
});

test("setup stones need a side to move only where they do not imply one", () => {
  const game = Game.fromStones({ black: new Set(["h8"]) });
  assert.deepEqual([game.toMove, game.setup, game.history], ["white", { h8: "black" }, []]);
  const unclear = () => Game.fromStones({ white: ["h8"] });
  assert.throws(unclear, isError(gomoku.PositionError, "unknown-turn", /^toMove/));
});

test("every kind of game comes back from JSON", () => {
  const fouled = Game.fromMoves("f8 b2 g8 d2 h6 f2 h7 h2 h8", { rule: "renju" });
  const setUp = Game.fromStones({ white: ["a1", "b2"], toMove: "white", size: 20, rule: "caro" });
  for (const game of [fouled, setUp, Game.fromMoves("b2 a1", { size: 3, connect: 3 })]) {
    assert.ok(Game.fromJSON(JSON.stringify(game)).equals(game));
    assert.ok(Game.fromJSON(structuredClone(game.toJSON())).equals(game));
  }
  const first = JSON.parse(coreData("record-v1.json"));
  assert.equal(Game.fromJSON(first).moveList, first.moves.join(""));
  const later = () => Game.fromJSON({ ...first, version: 99 });
  assert.throws(later, isError(gomoku.RecordError, "malformed", /version 99/));
});

test("a game shows its threats and its picture", () => {
  const game = Game.fromMoves("h8 h9 i8 i10 j8");
  const three = { kind: "open three", stones: ["h8", "i8", "j8"], points: ["g8", "k8"] };
  assert.deepEqual([game.threats("black"), game.mustBlock], [[three], ["g8", "k8"]]);
  assert.equal(game.winByFours("black").length, 2);
  assert.equal(game.transformed("flip_y").moveList, "h8h7i8i6j8");
  const turned = gomoku.applySymmetry("rotate90", "a1", 9);
  assert.deepEqual([turned, gomoku.inverseSymmetry("rotate90")], ["i1", "rotate270"]);
  assert.equal(inspect(game), `${game}`);
  assert.match(game.svg({ moveNumbers: true }), /^<svg.*class="number".*<\/svg>$/s);
});

test("an opening of the first format opens", () => {
  const actions = ["h8", "h9", "i9", "swap"];
  const stored = { version: 1, opening_rule: "soosyrv-8", size: 15, rule: "renju", actions };
  const opening = Opening.fromJSON(stored);
  assert.deepEqual([opening.actions, opening.colorOf("first")], [actions, "white"]);
});

test("an opening takes only what its rule allows", () => {
  const opening = new Opening("soosyrv-8");
  assert.throws(() => opening.act("a1"), gomoku.OpeningError);
  for (const action of ["h8", [7, 8], "i9", "swap"]) opening.act(action);
  assert.deepEqual([opening.colorOf("first"), opening.playerOf("black")], ["white", "second"]);
  assert.deepEqual([opening.game.rule, opening.game.renjuOpening.name], ["renju", "Kagetsu"]);
  assert.deepEqual([opening.turn.player, opening.turn.kinds], ["first", ["place"]]);
  assert.deepEqual(Opening.fromJSON(JSON.stringify(opening)).actions, ["h8", "h9", "i9", "swap"]);
  assert.deepEqual([opening.undo(), opening.legalActions], ["swap", ["swap", "stay"]]);
  assert.deepEqual(Opening.resume("soosyrv-8", opening.game).actions, opening.actions);
});
