/** Choosing a board: the presets, or any size. */

import { sample } from "../board/pegs.js";
import { h, times } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { redraw } from "../lib/screen.js";
import { choice, toggle } from "../lib/widgets.js";
import { describeBoard } from "../lib/words.js";

/** With attempts at 0, the server gives the board as many as it needs. @type {Board} */
export const USUAL = { pegs: 5, colors: 8, repeats: true, attempts: 0 };
const LARGEST = 20;

function presets() {
  return [
    { label: _("Classic"), board: { ...USUAL, pegs: 4, colors: 6 }, code: [0, 3, 1, 2] },
    { label: _("Standard"), board: USUAL, code: [7, 4, 6, 5, 1] },
    {
      label: _("Bulls and Cows"),
      board: { ...USUAL, pegs: 4, colors: 10, repeats: false },
      code: [4, 0, 8, 9],
    },
  ];
}

/** The preset that a board is, or -1. @param {Board} board */
export function presetOf({ pegs, colors, repeats, attempts }) {
  return presets().findIndex(
    ({ board }) => board.pegs === pegs && board.colors === colors && board.repeats === repeats && !attempts,
  );
}

/** @param {number} chosen @param {(preset: number, board?: Board) => void} choose No board means a custom one. */
export function presetTiles(chosen, choose) {
  const picture = (/** @type {Board} */ board, /** @type {Code} */ code) =>
    h("span", { "aria-hidden": true }, sample(board, code));
  const tiles = presets().map(({ label, board, code }, value) => {
    const note = board.repeats ? describeBoard(board) : _("4 digits, no repeats");
    return { value, label, note, picture: picture(board, code) };
  });
  const custom = {
    value: -1,
    label: _("Custom"),
    note: _("Up to 20 by 20"),
    picture: picture({ ...USUAL, colors: LARGEST }, [2, 11, 8, 17, 19]),
  };
  return choice("tiles", _("Size of the board"), chosen, (value) => choose(value, presets()[value]?.board), [
    ...tiles,
    custom,
  ]);
}

/** @param {string} label @param {number} value @param {number} low @param {number} high
 * @param {(value: number) => void} change @param {string} [zero] The word for 0. */
export function select(label, value, low, high, change, zero) {
  const onchange = (/** @type {any} */ event) => {
    change(Number(event.target.value));
    redraw();
  };
  const options = times(high - low + 1, (at) => h("option", { value: String(low + at) }, low + at || zero));
  return h(
    "label.field",
    null,
    h("span", null, label),
    h("select", { value: String(value), onchange }, options),
  );
}

/** @param {Board} board @param {(board: Board) => void} change @param {Child} [more] */
export function sizeFields(board, change, more) {
  return [
    h(
      "div.fields",
      null,
      select(_("Pegs"), board.pegs, 1, LARGEST, (pegs) => change({ ...board, pegs })),
      select(_("Colours"), board.colors, 2, LARGEST, (colors) => change({ ...board, colors })),
      more,
    ),
    toggle(_("Colours may repeat"), board.repeats, (repeats) => change({ ...board, repeats })),
  ];
}
