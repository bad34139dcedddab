/** News of a network match. Each event is the whole match, so a stream that reconnects has caught up. */

import { reportLine } from "../lib/api.js";

const RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15000;

/** @param {string} id @param {(match: Match) => void} receive @param {AbortSignal} signal Ends it. */
export function listen(id, receive, signal) {
  /** @type {EventSource} */
  let source;
  let failures = 0;
  let timer = 0;

  // A browser gives up for good on an answer such as a proxy's 502, so every retry is our own.
  const connect = () => {
    source = new EventSource(`api/v1/matches/${id}/events`);
    source.onmessage = ({ data }) => {
      failures = 0;
      reportLine(false);
      receive(JSON.parse(data));
    };
    source.onerror = () => {
      source.close();
      reportLine(true);
      timer = setTimeout(connect, Math.min(RETRY_MS * 1.2 ** failures++, LONGEST_RETRY_MS));
    };
  };
  const hangUp = () => {
    clearTimeout(timer);
    source.close();
  };
  // A phone that slept, or changed network, holds a stream that is dead without saying so.
  const wake = () => {
    if (document.hidden) return;
    hangUp();
    connect();
  };

  connect();
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("online", wake, { signal });
  signal.addEventListener("abort", () => {
    hangUp();
    reportLine(false);
  });
}
