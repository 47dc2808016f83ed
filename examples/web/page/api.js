// Requests to the server, and trying them again when it is busy or out of reach.

import { notify } from "./dom.js";
import { sentence } from "./words.js";

/** Longer than the server lets any request take, so only a dead connection meets it. */
const PATIENCE_MS = 35_000;
const LONGEST_WAIT_MS = 2000;

/** The server's reason for not doing what was asked. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {{error?: string, code?: string}} body
   */
  constructor(status, body) {
    super(sentence(body.error ?? `the server answered with status ${status}`));
    this.code = body.code;
    this.passing = status === 429 || status >= 502;
  }
}

/** @param {unknown} error */
export const explain = (error) =>
  error instanceof Refusal ? error.message : "The server cannot be reached.";

/** @param {number} ms */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * One attempt. A blob is sent as it is, and any other body as JSON.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 */
export async function send(method, path, body, signal) {
  const raw = body instanceof Blob;
  const timeout = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(`api/${path}`, {
    method,
    headers: { "Content-Type": raw ? "application/octet-stream" : "application/json" },
    body: raw ? body : JSON.stringify(body),
    signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
  });
  if (response.ok) return response;
  throw new Refusal(response.status, await response.json().catch(() => ({})));
}

/**
 * Tries until the server answers, refuses for good, or `signal` calls it off. Repeating a change is
 * safe: it names the revision that it is meant for, so the server makes it only once.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function insist(method, path, body, signal) {
  let warned = false;
  try {
    for (let wait = 200; ; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
      try {
        return await (await send(method, path, body, signal)).json();
      } catch (error) {
        const refused = error instanceof Refusal;
        if (signal?.aborted || (refused && !error.passing)) throw error;
        const cause = refused ? error.message : "Connection lost. Your moves are safe.";
        notify(`${cause} Trying again…`, { lasting: true });
        warned = true;
      }
      await sleep(wait);
    }
  } finally {
    if (warned) notify("");
  }
}
