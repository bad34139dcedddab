/** Calls to the server. A call that cannot get through is sent again: a repeated move plays once. */

import { _, language } from "./i18n.js";
import { redraw } from "./screen.js";

const TRIES = 30;
const GATEWAY = [502, 504];

export const line = { down: false };

/** What the server would not do, in words for the user. */
export class Refusal extends Error {
  /** @param {string} kind @param {string} message */
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {boolean} down */
export function reportLine(down) {
  if (line.down === down) return;
  line.down = down;
  redraw();
}

/** @param {string} path @param {object} [body] Makes it a POST. @returns {Promise<any>} */
export async function api(path, body) {
  const headers = { "Accept-Language": language, ...(body && { "Content-Type": "application/json" }) };
  const request = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
  for (let tries = 1; tries <= TRIES; tries++) {
    const response = await fetch(`api/v1/${path}`, request).catch(() => null);
    const answer = await response?.json().catch(() => null);
    const through = response && (answer || !(response.ok || GATEWAY.includes(response.status)));
    reportLine(!through);
    if (through && response.ok) return answer;
    if (through) throw new Refusal(answer?.error, answer?.message ?? _("The server could not do that."));
    await pause(Math.min(250 * tries, 2000));
  }
  throw new Refusal("unreachable", _("The server cannot be reached. Your game is safe: try again later."));
}

/** The words of a refusal; any other error is a fault of the page and goes on its way.
 * @param {unknown} error */
export function reason(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}
