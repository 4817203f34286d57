// Asking the server.

import { find } from "./dom.js";

/** The address of the page holds the secret without which the server keeps the user's files to itself. */
const ROUTES = `${location.pathname.replace(/\/(index\.html)?$/, "")}/api/`;

/** The server said no, or could not be reached. */
export class Refusal extends Error {
  /** @param {number} status @param {Api.Trouble} trouble */
  constructor(status, trouble) {
    super(trouble.error);
    this.status = status;
    this.trouble = trouble;
  }
}

/** @param {string} route @param {RequestInit} request @returns {Promise<unknown>} */
async function send(route, request) {
  const unreachable = () => {
    throw new Refusal(0, {
      error:
        "the page cannot reach “mg serve”; start it again on the same port, and open the address that it prints. " +
        "Your text is still here",
    });
  };
  const response = await fetch(ROUTES + route, request).catch(unreachable);
  const answer = await response.json().catch(unreachable);
  if (answer.locked) find("p", "locked").hidden = false;
  if (!response.ok) throw new Refusal(response.status, answer);
  return answer;
}

export function askForFile() {
  return /** @type {Promise<{file: Api.File | null, game: string}>} */ (send("file", {}));
}

/**
 * @template {keyof Api.Routes} Route
 * @param {Route} route
 * @param {Api.Routes[Route][0]} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<Api.Routes[Route][1]>}
 */
export function ask(route, body, signal) {
  const headers = { "Content-Type": "application/json" };
  const answer = send(route, { method: "POST", headers, body: JSON.stringify(body), signal });
  return /** @type {Promise<Api.Routes[Route][1]>} */ (answer);
}

/** A series of questions of which only the latest matters, so that an old answer never replaces a new one. */
export class Latest {
  #controller = new AbortController();

  /** Hangs up, which also stops the server's work. */
  cancel() {
    this.#controller.abort();
    this.#controller = new AbortController();
  }

  /**
   * @template {keyof Api.Routes} Route
   * @param {Route} route
   * @param {Api.Routes[Route][0]} body
   * @returns {Promise<Api.Routes[Route][1] | Refusal | null>} Null if it was overtaken or cancelled.
   */
  async ask(route, body) {
    this.cancel();
    const { signal } = this.#controller;
    const answer = await ask(route, body, signal).catch((/** @type {Refusal} */ refusal) => refusal);
    return signal.aborted ? null : answer;
  }
}

/**
 * Acts once calls have stopped for a while.
 * @param {number} milliseconds
 * @param {() => unknown} act
 */
export function settled(milliseconds, act) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = window.setTimeout(act, milliseconds);
  };
}
