/** Pegs and key pegs. Each group is one picture to a screen reader, described in words. */

import { h, times } from "../lib/dom.js";
import { spellCode, spellScore, symbols } from "../lib/words.js";

/** @typedef {{ label: string, act: () => unknown }} Press */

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
 * @param {Press | null} [press] Makes them a button.
 */
export function keys(board, score, press) {
  const tally = board.pegs > MOST_KEYS;
  const { black, white } = score ?? { black: 0, white: 0 };
  const key = (/** @type {number} */ at) =>
    h("i.key", { is: { black: at < black, white: at >= black && at < black + white }, vars: { at } });
  const figure = (/** @type {number} */ count) => h("b", { "aria-hidden": true }, count);
  const counted = score ? [h("i.key.black"), figure(black), h("i.key.white"), figure(white)] : [];
  const shown = tally ? counted : times(board.pegs, key);
  const props = { is: { tally }, vars: { half: keyColumns(board) } };
  if (press)
    return h("button.keys", { ...props, onclick: press.act }, shown, h("span.unseen", null, press.label));
  return h("span.keys", { ...props, ...(score && { role: "img", "aria-label": spellScore(score) }) }, shown);
}

/** A code or a score, or both, away from the board.
 * @param {Look} board @param {Code | null} code @param {Score | null} [score] */
export function sample(board, code, score) {
  return h(
    "span.sample",
    { is: { long: board.pegs > 6 } },
    code && pegs(board, code),
    score && keys(board, score),
  );
}
