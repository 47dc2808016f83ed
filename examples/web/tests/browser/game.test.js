// The game's first screen, by mouse and keyboard on a desktop and by touch on a phone.

import assert from "node:assert/strict";

import { QUICK_WIN, eventually, onDevices, sleep } from "./harness.js";

/** Every point, in an order that makes no five: the colours change every two columns and every row. */
function drawnGame() {
  const sides = [[], []];
  for (let y = 0; y < 15; y++) {
    for (let x = 0; x < 15; x++) sides[((x >> 1) + y) % 2].push(`${"abcdefghijklmno"[x]}${y + 1}`);
  }
  return sides[0].flatMap((point, turn) => [point, sides[1][turn] ?? []].flat()).join(" ");
}

onDevices(["desktop", "phone"], (it) => {
  it("the person plays Black on the crossings of a 15×15 grid and the computer answers", async (player) => {
    const { page } = player;
    assert.equal(await page.getByRole("grid").getByRole("row").count(), 15);
    assert.equal(await page.getByRole("gridcell").count(), 225);
    assert.equal(await page.getByRole("status").count(), 1);
    const { a15, o1 } = await player.centres();
    const corners = await page.locator("#lines rect").evaluate((rect) => {
      const { left, top, right, bottom } = rect.getBoundingClientRect();
      return [left, top, right, bottom];
    });
    [...a15, ...o1].forEach((centre, i) => assert.ok(Math.abs(centre - corners[i]) < 1));

    await player.play("h8");
    await player.sees(/Your turn White played/);
    assert.equal(await player.cell("h8").getAttribute("aria-label"), "h8, black");
    assert.equal((await player.points("white")).length, 1);
    assert.deepEqual(await player.points("last move"), await player.points("white"));
    await player.audit();
  });

  it("two players take turns, and a taken point takes no stone", async (player) => {
    await player.twoPlayers("h8 h8 a1 o15");
    await player.sees(/White's turn/);
    assert.deepEqual(
      [await player.points("black"), await player.points("white")],
      [["h8", "o15"], ["a1"]],
    );
  });

  it("Mode, above the board, starts a new game even while the computer thinks", async (player) => {
    const mode = await player.page.getByRole("button", { name: /^Mode/ }).boundingBox();
    assert.ok(mode.y + mode.height <= (await player.page.getByRole("grid").boundingBox()).y);
    const release = await player.hold("**/reply");
    await player.play("h8 a1");
    await player.sees(/Computer thinking/);
    assert.deepEqual(await player.stones(), ["h8"]);
    await player.twoPlayers();
    await player.sees(/Mode 2 players/, "#mode");
    release();
    await sleep(500);
    assert.deepEqual(await player.stones(), []);

    await player.play("c3");
    await player.press(/^Mode/);
    await player.sees(/Your turn/);
    assert.deepEqual(await player.stones(), []);
  });

  it("a faint stone of the mover's colour follows a mouse, and never lingers under a finger", async (player) => {
    const look = async (point) => {
      const stone = player.cell(point).locator(".stone");
      return [
        await player.style(stone, "backgroundImage"),
        Number(await player.style(stone, "opacity")) < 1,
      ];
    };
    const hover = async (point) => {
      const [x, y] = (await player.centres())[point];
      await player.page.mouse.move(x + 7, y - 7);
      return look(point);
    };
    await player.twoPlayers("a1 a2 a3");
    const [[black], [white]] = [await look("a1"), await look("a2")];
    if (player.hasTouch) return assert.deepEqual(await hover("e5"), ["none", false]);
    assert.deepEqual(await hover("e5"), [white, true]);
    await player.play("a4");
    assert.deepEqual(await hover("f5"), [black, true]);
    assert.deepEqual(await look("e5"), ["none", false]);
    assert.deepEqual(await hover("a2"), [white, false]);
  });

  it("arrows steer a highlighted cursor, and Enter or Space places a stone", async (player) => {
    await player.twoPlayers();
    await player.keys("ArrowUp ArrowRight");
    assert.equal(await player.style(player.cell("i9"), "borderTopWidth", "::after"), "3px");
    assert.equal(await player.style(player.cell("h8"), "borderTopWidth", "::after"), "0px");
    await player.keys("Enter ArrowDown ArrowDown Space Home ArrowLeft Enter");
    assert.deepEqual(await player.stones(), ["a7", "i9", "i7"]);
    assert.equal(await player.page.evaluate(() => scrollY), 0);
  });

  it("six in a row wins, is ringed in gold and is scored", async (player) => {
    await player.twoPlayers("c8 a1 d8 a3 e8 a5 g8 a7 h8 a9 f8 b2");
    await player.sees(/Black wins Score 956 · \+96 XP · 96 XP in total/);
    assert.deepEqual(await player.points("winning"), ["c8", "d8", "e8", "f8", "g8", "h8"]);
    assert.equal((await player.stones()).length, 11);
    const ring = (point) => player.style(player.cell(point).locator(".stone"), "boxShadow");
    assert.match(await ring("c8"), /rgb\(255, 215, 0\)/);
    assert.doesNotMatch(await ring("a1"), /rgb\(255, 215, 0\)/);
    await player.audit();
  });

  it("a full board is a draw", async (player) => {
    await player.twoPlayers(drawnGame());
    await player.sees(/It's a draw Score 200 · \+20 XP/);
  });

  it("no stone appears while the game is paused, and nothing is printed", async (player) => {
    await player.page.evaluate(() =>
      addEventListener("keydown", (event) => (window.prevented = event.defaultPrevented)),
    );
    await player.keys("Control+p");
    assert.equal(await player.page.evaluate(() => window.prevented), true);
    await player.sees(/Paused/);
    await player.play("h8");
    await player.keys("Enter Control+p");
    await player.sees(/Your turn/);
    assert.deepEqual(await player.stones(), []);

    const release = await player.hold("**/reply");
    const asked = player.page.waitForRequest("**/reply");
    await player.play("h8");
    const reply = await asked;
    await player.press(/^Pause/);
    release();
    await reply.response();
    await sleep(500);
    assert.deepEqual(await player.stones(), ["h8"]);
    await player.press(/^Resume/);
    await player.sees(/White played/);
  });

  it("a stone, a win and a loss each have their sound", async (player) => {
    await player.twoPlayers("h8");
    const stone = await player.heard();
    assert.ok(stone.length > 0);
    const ending = async () => (await player.heard()).filter((pitch) => !stone.includes(pitch));
    await player.play(QUICK_WIN);
    await player.sees(/Black wins/);
    const win = await ending();
    assert.ok(win[0] < win.at(-1), "the win's tune rises");

    await player.press(/^Mode/);
    await eventually(async () => {
      const free = (await player.points("empty")).find((point) =>
        /^[acegikmo]\d*[13579]$/.test(point),
      );
      await player.play(free);
      assert.match(await player.page.getByRole("status").innerText(), /The computer wins/);
    });
    const loss = await ending();
    assert.ok(loss[0] > loss.at(-1), "the loss's tune falls");
    await player.sees(new RegExp(`Score ${(await player.stones()).length} `));
    await player.sees(/Level Best XP 1 Player 1 3 /, "#ranking");
  });

  it("Ctrl+M silences the game, and that is remembered", async (player) => {
    await player.keys("Control+m");
    await player.page.reload();
    await player.sees(/Sound off/, "#sound");
    await player.twoPlayers("h8");
    assert.deepEqual(await player.heard(), []);
    await player.press(/^Sound/);
    await player.play("h9");
    assert.notDeepEqual(await player.heard(), []);
  });

  it("Enter plays again, but not the press that ended the game", async (player) => {
    const { keyboard } = player.page;
    await player.twoPlayers(QUICK_WIN.replace(" l8", ""));
    await player.keys("ArrowRight ArrowDown");
    await keyboard.down("Enter");
    await player.sees(/Black wins/);
    await keyboard.down("Enter");
    await keyboard.up("Enter");
    await player.keys("Space");
    assert.equal((await player.stones()).length, 9);

    await keyboard.down("Enter");
    await keyboard.down("Enter");
    await keyboard.up("Enter");
    assert.deepEqual(await player.stones(), []);
    await player.play(QUICK_WIN);
    await player.sees(/194 XP in total/);
    await player.press(/^Play again/);
    assert.deepEqual(await player.stones(), []);
  });

  it("the leaderboard loads, fails, is retried, is empty, and then ranks the mode's games", async (player) => {
    const { page } = player;
    await player.sees(
      /Top players this week vs computer No scores yet.* every Monday .*UTC/,
      "#leaderboard",
    );
    await page.route("**/leaderboard*", (route) => route.abort(), { times: 1 });
    await player.twoPlayers();
    await player.sees(/2 players The ranking could not be loaded/, "#leaderboard");
    player.forgiveFailedRequests();
    const release = await player.hold("**/leaderboard*");
    await player.press("Retry");
    await player.sees(/Loading…/, "#leaderboard");
    release();
    await player.sees(/No scores yet/, "#leaderboard");

    await player.play(QUICK_WIN);
    await player.sees(/ 1 Player 1 964 97 .* 97 XP/, "#leaderboard");
    await page.reload();
    await player.sees(/Score 964 · \+97 XP · 97 XP in total/);
    await player.press(/^Mode/);
    await player.sees(/vs computer No scores yet.* 97 XP/, "#leaderboard");
  });

  it("a name stays text, and a long one does not widen the page", async (player) => {
    await player.twoPlayers(QUICK_WIN);
    for (const name of ["<img src=x> مرحبا", "Ｗ".repeat(24)]) {
      await player.press("Change name");
      await player.page.getByLabel("Your name").fill(name);
      await player.keys("Enter");
      await player.sees(new RegExp(`1 ${name} 964`), "#ranking");
    }
    await player.sees(/Black wins/);
    await player.press("Change name");
    await player.page.getByLabel("Your name").fill("x".repeat(25));
    await player.press("Save");
    await player.sees(/at most 24 characters/, "#name-error");
    player.forgiveFailedRequests();
    await player.audit();
  });

  it("the guide has its sections, shortcuts, tips and a collapsible FAQ", async (player) => {
    const { page } = player;
    const headings = await page.locator(".guide h2").allInnerTexts();
    assert.deepEqual(headings, ["About", "How to play", "Controls", "Scoring", "Tips", "FAQ"]);
    await player.sees(/Arrow keys.*Enter or Space.*Ctrl\+P.*Ctrl\+M.*Enter Play again/, ".guide");
    await player.sees(
      /near the centre.*open threes.*two threats.*other side's lines.*quick win/,
      ".guide",
    );
    for (const question of ["Who goes first", "six in a row", "online", "leaderboard record"]) {
      const answer = page.locator(".faq details", { hasText: question }).locator("p");
      assert.equal(await answer.isVisible(), false);
      await player.unfold(question);
      assert.equal(await answer.isVisible(), true);
    }
  });

  it("dark mode and reduced motion are honoured", async (player) => {
    const { page } = player;
    await player.twoPlayers(QUICK_WIN);
    await player.sees(/964/, "#ranking");
    const motion = () => player.style(player.cell("l8").locator(".stone"), "animationName");
    const red = async () =>
      Number((await player.style(page.locator("body"), "backgroundColor")).match(/\d+/));
    assert.ok((await red()) > 200 && (await motion()) !== "none");
    await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
    assert.ok((await red()) < 50 && (await motion()) === "none");
    await player.unfold("More");
    await player.audit();
  });
});
