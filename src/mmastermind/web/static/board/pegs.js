/** Pegs and key pegs. Each group is one picture to a screen reader, described in words. */

import { h, times } from "../lib/dom.js";
import { spellCode, spellScore, symbols } from "../lib/words.js";

const HUES = 8;
const MOST_KEYS = 6;

/** @param {Look} board @param {number} color */
export function peg(board, color) {
  const label = [...symbols(board)[color]].slice(0, 2).join("");
  return h(
    `span.peg.c${color % HUES}.lap${Math.floor(color / HUES)}`,
    { key: color, "aria-hidden": true },
    label,
  );
}

/** @param {Look} board @param {Code | null} code Null leaves the holes empty. */
export function holes(board, code) {
  return times(board.pegs, (at) => h("span.hole", { vars: { at } }, code && peg(board, code[at])));
}

/** @param {Look} board @param {Code | null} code */
export function pegs(board, code) {
  return h("span.code", code && { role: "img", "aria-label": spellCode(board, code) }, holes(board, code));
}

/** How many key pegs stand side by side. @param {Board} board */
export const keyColumns = ({ pegs }) => (pegs > MOST_KEYS ? 2 : Math.max(2, Math.ceil(pegs / 2)));

/**
 * Blacks, then whites, so that their order tells nothing.
 * @param {Board} board @param {Score | null} score
 * @param {Record<string, unknown> | null} [press] Makes them a button, with these attributes.
 */
export function keys(board, score, press) {
  const tally = board.pegs > MOST_KEYS;
  const { black, white } = score ?? { black: 0, white: 0 };
  const key = (/** @type {number} */ at) =>
    h("i.key", { is: { black: at < black, white: at >= black && at < black + white }, vars: { at } });
  const counted = score ? [h("i.key.black"), h("b", null, black), h("i.key.white"), h("b", null, white)] : [];
  const label = press ?? (score && { role: "img", "aria-label": spellScore(score) });
  const props = { is: { tally }, vars: { half: keyColumns(board) }, ...label };
  return h(press ? "button.keys" : "span.keys", props, tally ? counted : times(board.pegs, key));
}

/** A code or a score, or both, away from the board.
 * @param {Look} board @param {Code | null} code @param {Score | null} [score] @param {...Child} more */
export function sample(board, code, score, ...more) {
  return h(
    "span.sample",
    { is: { long: board.pegs > 6 } },
    code && pegs(board, code),
    score && keys(board, score),
    ...more,
  );
}
