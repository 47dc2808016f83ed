// The real server, behind a proxy that can fail as a network does.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { buffer } from "node:stream/consumers";

const build = () =>
  execFileSync(
    "cargo",
    ["build", "--locked", "-q", "-p", "gomoku-web", "--message-format=json-render-diagnostics"],
    { cwd: new URL("../../../..", import.meta.url), encoding: "utf8", maxBuffer: Infinity },
  )
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .find((built) => built.executable && built.target.name === "gomoku-web").executable;

const binary = process.env.GOMOKU_WEB ?? build();

export class Site {
  /** The path of each request that the server has answered. */
  answered = [];
  /** What the server is asked for in place of a path. */
  aliases = {};
  #folder = mkdtempSync(join(tmpdir(), "gomoku-web-"));
  #rules = new Set();
  #proxy = createServer((incoming, outgoing) =>
    this.#relay(incoming, outgoing).catch(() => outgoing.destroy()),
  );
  #child;
  #server;
  #cookie = "";

  static async open() {
    const site = new Site();
    await once(site.#proxy.listen(0, "127.0.0.1").unref(), "listening");
    site.url = `http://127.0.0.1:${site.#proxy.address().port}`;
    await site.start();
    return site;
  }

  async start() {
    this.#child = spawn(
      binary,
      ["--port", "0", "--coach-nodes", "3000", "--db", join(this.#folder, "test.db")],
      {
        stdio: ["ignore", "pipe", "inherit"],
      },
    );
    const [line] = await once(createInterface(this.#child.stdout), "line");
    this.#server = line.match(/http:\S+/)[0];
  }

  async kill() {
    this.#server = undefined;
    if (this.#child.kill("SIGKILL")) await once(this.#child, "exit");
  }

  /** The proxy keeps its port, so that no later site inherits what a browser stored for this one. */
  async close() {
    await this.kill();
    this.#proxy.closeAllConnections();
    rmSync(this.#folder, { recursive: true });
  }

  /** Asks the server as the browser's player, behind the page's back. */
  async post(path, body = {}) {
    const response = await fetch(`${this.#server}/api/${path}`, {
      method: "POST",
      headers: { cookie: this.#cookie, "content-type": "application/json", connection: "close" },
      body: JSON.stringify(body),
    });
    return response.json();
  }

  // Each fault applies to the routes that match, until the function that it returns is called.

  cut(pattern = /./) {
    return this.#add({ pattern, before: () => Promise.reject(new Error("cut")) });
  }

  loseAnswers(pattern) {
    return this.#add({ pattern, after: () => Promise.reject(new Error("lost")) });
  }

  hold(pattern) {
    return this.#add({ pattern, before: (ended) => ended });
  }

  holdAnswers(pattern) {
    return this.#add({ pattern, after: (ended) => ended });
  }

  /** Lets `change` alter the JSON of answers. */
  edit(pattern, change) {
    const after = (_, answer) => {
      const body = JSON.parse(answer.body);
      change(body);
      answer.body = JSON.stringify(body);
    };
    return this.#add({ pattern, after });
  }

  #add(rule) {
    let end;
    rule.ended = new Promise((resolve) => (end = resolve));
    this.#rules.add(rule);
    return () => {
      this.#rules.delete(rule);
      end();
    };
  }

  async #relay(incoming, outgoing) {
    const { url, method, headers } = incoming;
    const rules = [...this.#rules].filter(
      ({ pattern }) => url.startsWith("/api/") && pattern.test(url),
    );
    const body = await buffer(incoming);
    for (const rule of rules) await rule.before?.(rule.ended);
    if (outgoing.destroyed) return;
    const forwarded = request(new URL(this.aliases[url] ?? url, this.#server), {
      method,
      headers,
      agent: false,
    });
    outgoing.on("close", () => forwarded.on("error", () => {}).destroy());
    const [response] = await once(forwarded.end(body), "response");
    this.#cookie = response.headers["set-cookie"]?.[0].split(";")[0] ?? this.#cookie;
    const answer = { body: await buffer(response) };
    this.answered.push(url);
    for (const rule of rules) await rule.after?.(rule.ended, answer);
    delete response.headers["content-length"];
    outgoing.writeHead(response.statusCode, response.headers).end(answer.body);
  }
}
