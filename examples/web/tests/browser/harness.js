// Runs the real server and real Chromium, and gives tests a player's view of the page.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import axe from "axe-core";
import { chromium } from "playwright-core";

export { sleep };

export const DEVICES = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
};

/** Black wins with 9 stones on the board, for 964 points and 97 XP. */
export const QUICK_WIN = "h8 h9 i8 i9 j8 j9 k8 k9 l8";

/** Generous: on a crowded machine a whole board of quick moves takes long to be confirmed. */
const PATIENCE_MS = 90_000;

// The same targets as in tools/programs.sh, so that nothing is compiled twice.
const binary = execFileSync(
  "cargo",
  ["build", "--locked", "-q", "--bins", "--examples", "--message-format=json-render-diagnostics"],
  { cwd: new URL("../../../..", import.meta.url), encoding: "utf8", maxBuffer: Infinity },
)
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .find((built) => built.executable && built.target.name === "gomoku-web").executable;

export function launchBrowser() {
  const name = process.env.CHROMIUM ?? "chromium";
  const executablePath = process.env.PATH.split(delimiter)
    .map((folder) => resolve(folder, name))
    .find(existsSync);
  assert.ok(executablePath, `${name} is not on PATH; install it or set CHROMIUM`);
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** The server, on a free port and with a new database. */
export class Server {
  #folder = mkdtempSync(join(tmpdir(), "gomoku-web-"));
  #child;

  async start() {
    const port = this.url ? new URL(this.url).port : "0";
    this.#child = spawn(binary, ["--port", port, "--db", join(this.#folder, "test.db")], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    const [line] = await once(createInterface(this.#child.stdout), "line");
    this.url = line.match(/http:\S+/)[0];
    return this;
  }

  async kill() {
    if (this.#child.kill("SIGKILL")) await once(this.#child, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.#folder, { recursive: true });
  }
}

/** Retries `check` until it stops throwing. */
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(25)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Runs in the page: notes the pitch of every note that is played. */
function listenToSound() {
  window.notes = [];
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (...when) {
    window.notes.push(this.frequency.value);
    start.apply(this, when);
  };
}

export class Player {
  errors = [];

  static async arrive(browser, server, device) {
    const context = await browser.newContext(device);
    context.setDefaultTimeout(PATIENCE_MS);
    await context.addInitScript(listenToSound);
    const player = new Player(await context.newPage(), server, device);
    await player.page.goto(server.url);
    await player.sees(/Your turn/);
    return player;
  }

  constructor(page, server, { hasTouch = false }) {
    Object.assign(this, { page, server, hasTouch });
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("request", (request) => {
      if (!request.url().includes(server.url)) this.errors.push(`loaded ${request.url()}`);
    });
  }

  /** Chromium logs each request that fails, so a test that makes some fail forgives those lines. */
  forgiveFailedRequests() {
    this.errors = this.errors.filter((error) => !error.startsWith("Failed to load resource"));
  }

  cell(point) {
    return this.page.locator(`[role=gridcell][aria-label^="${point},"]`);
  }

  /** The middle of each cell on the screen, by its point. */
  centres() {
    return this.page.evaluate(() => {
      document.querySelector("[role=grid]").scrollIntoView({ block: "nearest" });
      const centres = {};
      for (const cell of document.querySelectorAll("[role=gridcell]")) {
        const { x, y, width, height } = cell.getBoundingClientRect();
        centres[cell.ariaLabel.split(",")[0]] = [x + width / 2, y + height / 2];
      }
      return centres;
    });
  }

  /** Clicks or taps the points as fast as it can, without waiting for the server. */
  async play(points) {
    const centres = await this.centres();
    for (const point of points.split(" ")) {
      if (this.hasTouch) await this.page.touchscreen.tap(...centres[point]);
      else await this.page.mouse.click(...centres[point]);
    }
  }

  async press(name) {
    await this.#touch(this.page.getByRole("button", { name }));
  }

  async unfold(summary) {
    await this.#touch(this.page.locator("summary", { hasText: summary }));
  }

  async keys(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  async twoPlayers(points) {
    await this.press(/^Mode/);
    await this.sees(/Black's turn/);
    if (points) await this.play(points);
  }

  async openRecord(text) {
    await this.page
      .locator("#file")
      .setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  }

  /** The points whose names hold `word`, sorted. */
  async points(word) {
    const cells = this.page.locator(`[role=gridcell][aria-label*="${word}"]`);
    return (
      await cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel.split(",")[0]))
    ).sort();
  }

  async stones() {
    return [...(await this.points("black")), ...(await this.points("white"))];
  }

  /** Waits until the status, or another part of the page, reads so. */
  sees(pattern, selector = "[role=status]") {
    return eventually(async () =>
      assert.match((await this.page.locator(selector).innerText()).replace(/\s+/g, " "), pattern),
    );
  }

  /** The pitches played since the last call. */
  heard() {
    return this.page.evaluate(() => window.notes.splice(0));
  }

  style(locator, property, pseudo) {
    return locator.evaluate(
      (target, [name, part]) => getComputedStyle(target, part)[name],
      [property, pseudo],
    );
  }

  /** Keeps matching requests from the server until the returned function is called. */
  async hold(pattern) {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await this.page.route(pattern, (route) => released.then(() => route.continue()));
    return release;
  }

  /** No serious accessibility finding, and no sideways scrolling. */
  async audit() {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() =>
      window.axe.run({ resultTypes: ["violations"] }),
    );
    const serious = violations.filter(
      ({ impact }) => impact === "serious" || impact === "critical",
    );
    assert.deepEqual(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
    assert.equal(
      await this.page.evaluate(() => document.documentElement.scrollWidth),
      this.page.viewportSize().width,
    );
  }

  #touch(locator) {
    return this.hasTouch ? locator.tap() : locator.click();
  }
}

/** Declares tests for each named device. Each gets a server of its own and may log no error. */
export function onDevices(names, declare) {
  let browser;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());
  for (const name of names) {
    describe(name, () =>
      declare((title, body) =>
        test(title, async (t) => {
          const server = await new Server().start();
          t.after(async () => {
            for (const context of browser.contexts()) await context.close();
            await server.remove();
          });
          const player = await Player.arrive(browser, server, DEVICES[name]);
          await body(player);
          assert.deepEqual(player.errors, []);
        }),
      ),
    );
  }
}
