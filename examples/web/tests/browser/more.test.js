// What lies behind "More", and playing on through reloads, restarts and lost connections.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import { QUICK_WIN, eventually, onDevices } from "./harness.js";

onDevices(["phone"], (it) => {
  it("a hint warns first, and then shows its point and reason", async (player) => {
    await player.twoPlayers("h8 g8 i8 a1 j8 a3 k8");
    await player.unfold("More");
    await player.press(/^Hint$/);
    await player.sees(/makes this game unranked/, "dialog");
    await player.audit();
    await player.press("Cancel");
    await player.sees(/This game is ranked/, "#options-note");
    await player.press(/^Hint$/);
    await player.press("Hint anyway");
    await player.sees(/Hint: l8 blocks a four/);
    assert.deepEqual(await player.points("suggested"), ["l8"]);
  });

  it("undo warns once, and takes back the computer's answer too", async (player) => {
    await player.unfold("More");
    await player.play("h8");
    await player.sees(/White played/);
    await player.press(/^Undo$/);
    await player.press("Undo anyway");
    await player.sees(/You are Black.*unranked/);
    await player.hold("**/reply");
    await player.play("h8");
    await player.press(/^Undo$/);
    await eventually(async () => assert.deepEqual(await player.stones(), []));
  });

  it("level and colour say what they would unrank before they apply", async (player) => {
    const { page } = player;
    await player.play("h8");
    await player.sees(/White played/);
    await player.unfold("More");
    await page.locator("#level").selectOption("2");
    await player.sees(/will be unranked: ranking needs level 3 or above/, "#options-note");
    await player.sees(/level 3$/);
    await player.press("Change the level");
    await player.sees(/White played .* level 2 · unranked/);

    await page.locator("#level").selectOption("4");
    await page.getByLabel("Your colour").selectOption("white");
    await player.sees(/ranking needs you as Black/, "#options-note");
    await player.press("Start a new game");
    await player.sees(/Your turn Black played .* level 4 · unranked/);
    assert.equal((await player.stones()).length, 1);
  });

  it("Renju marks forbidden points, refuses them and offers a pass", async (player) => {
    await player.twoPlayers();
    await player.unfold("More");
    await player.page.locator("#rule").selectOption("renju");
    await player.press("Start a new game");
    await player.play("h8 a1 i8 a3 j9 a5 j10");
    await player.press("Pass");
    await eventually(async () =>
      assert.deepEqual(await player.points("forbidden: double three"), ["j8"]),
    );
    await player.play("j8");
    await player.sees(/Black may not play j8: double three/, "[role=alert]");
    await player.sees(/Black's turn White passed/);
  });

  it("a review marks the mistakes and steps through the game", async (player) => {
    await player.twoPlayers("h8 h9 i8 i9 j8 j9 k8 k9 a1 l9");
    await player.press("Review this game");
    await player.press(/^9\. Black played a1/);
    await player.sees(/Move 9 Black played a1: .*8 was better/);
    assert.equal((await player.stones()).length, 9);
    assert.match(String(await player.points("suggested")), /^[gl]8$/);
    await player.audit();
    await player.press("Previous move");
    assert.equal((await player.stones()).length, 8);
    await player.press("Close");
    await player.sees(/White wins/);
    assert.equal((await player.stones()).length, 10);
  });

  it("a record is downloaded and opened, and a bad one changes nothing", async (player) => {
    await player.twoPlayers(QUICK_WIN);
    await player.sees(/Black wins/);
    await player.unfold("More");
    const [download] = await Promise.all([
      player.page.waitForEvent("download"),
      player.press("Download"),
    ]);
    assert.match(download.suggestedFilename(), /^gomoku-\d+\.sgf$/);

    await player.openRecord("h8h8");
    await player.sees(/cannot be opened.*already taken/, "[role=alert]");
    player.forgiveFailedRequests();
    await player.sees(/Score 964/);
    await player.openRecord(await readFile(await download.path()));
    await player.sees(/Black wins A record earns no XP/);

    await player.openRecord("(;GM[4]SZ[20];B[ta])");
    await player.sees(/White's turn Black played t20 · unranked/);
    await player.press(/^New game/);
    assert.equal(await player.page.getByRole("gridcell").count(), 225);

    await player.page.locator("#size").selectOption("19");
    await player.page.locator("#read-as").selectOption("form");
    await player.openRecord("s19");
    await player.sees(/Black played s19/);
  });

  it("a move made while the server is down is played once it is back", async (player) => {
    await player.play("h8");
    await player.sees(/White played/);
    await player.server.kill();
    await player.play("a1");
    await player.sees(/Connection lost/, "[role=alert]");
    await player.server.start();
    await player.sees(/Your turn/);
    await player.sees(/^$/, "[role=alert]");
    player.forgiveFailedRequests();
    const stones = await player.stones();
    assert.deepEqual([stones.length, await player.points("black")], [4, ["a1", "h8"]]);
    await player.page.reload();
    await player.sees(/Your turn/);
    assert.deepEqual(await player.stones(), stones);
  });

  it("moves that never left the browser survive a reload", async (player) => {
    const started = player.page.waitForResponse("**/games");
    await player.twoPlayers();
    await started;
    await player.page.route("**/moves", (route) => route.abort());
    await player.play(QUICK_WIN);
    await player.sees(/Connection lost/, "[role=alert]");
    await player.page.reload();
    await player.page.unroute("**/moves");
    await player.sees(/Black wins Score 964/);
    player.forgiveFailedRequests();
  });

  it("a move whose answer is lost is played once, and the moves after it are kept", async (player) => {
    await player.page.route("**/moves", (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    await player.twoPlayers(QUICK_WIN);
    await player.sees(/Black wins Score 964 · \+97 XP · 97 XP in total/);
    player.forgiveFailedRequests();
  });

  it("a tab that has fallen behind catches up and says so", async (player) => {
    const other = await player.page.context().newPage();
    await other.goto(player.server.url);
    await other.getByRole("gridcell", { name: "h8, empty" }).click();
    await other.getByText(/White played/).waitFor();
    await player.play("a1");
    await player.sees(/another tab/, "[role=alert]");
    await eventually(async () => assert.deepEqual(await player.points("black"), ["h8"]));
    player.forgiveFailedRequests();
  });
});
