/** What explains the board: the key pegs, the keyboard, and the rows under suspicion. */

import { h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { backToBoard } from "../lib/screen.js";
import { card } from "../lib/widgets.js";
import { spellScore, symbols } from "../lib/words.js";
import { sample } from "./pegs.js";

export function legend() {
  return h(
    "ul.legend",
    null,
    h(
      "li",
      null,
      h("i.key.black", { role: "img", "aria-label": _("Black key pegs") }),
      _("Right colour, in the right place"),
    ),
    h(
      "li",
      null,
      h("i.key.white", { role: "img", "aria-label": _("White key pegs") }),
      _("Right colour, in the wrong place"),
    ),
  );
}

/** @param {Look} board @param {"guess" | "answer"} task @param {boolean} hints */
export function shortcuts(board, task, hints) {
  const all = symbols(board);
  const guessing = [
    [`${all[0]}–${all.at(-1)}`, _("Place a peg")],
    ["← →", _("Choose the hole")],
    ["↑ ↓", _("Change its colour")],
    ["⌫", _("Take a peg back")],
    [_("Enter"), _("Play the row")],
    ["=", _("Copy the last row")],
    [_("Space"), _("Hold a peg")],
    ["-", _("Cross out colours")],
    ...(hints ? [["?", _("Hint")]] : []),
  ];
  const answering = [
    ["0–9", _("Black, then white")],
    ["← →", _("Black or white")],
    ["↑ ↓", _("One more, one fewer")],
    [_("Enter"), _("Give this score")],
  ];
  const entry = (/** @type {string[]} */ [keys, use]) =>
    h("div", null, h("dt", null, h("kbd", null, keys)), h("dd", null, use));
  return h(
    "details.shortcuts",
    null,
    h("summary", null, _("Keyboard")),
    h("dl", null, (task === "guess" ? guessing : answering).map(entry)),
  );
}

/** Each score that would let a code fit, as a button that makes the correction.
 * @param {Board} board @param {Suspect[]} suspects @param {(row: number, score: Score) => unknown} correct */
export function suspectsCard(board, suspects, correct) {
  const entry = (/** @type {Suspect} */ { row, scores }) => {
    const offer = (/** @type {Score} */ score) => {
      const label = _("Change row {number} to {score}", { number: row, score: spellScore(score) });
      const onclick = () => {
        backToBoard();
        correct(row, score);
      };
      return h(
        "button",
        { onclick },
        h("span.unseen", null, label),
        h("span", { "aria-hidden": true }, sample(board, null, score)),
      );
    };
    return h(
      "li",
      null,
      _("Row {number} could have been:", { number: row }),
      h("div.offers", null, scores.map(offer)),
    );
  };
  return (
    suspects.length > 0 && card(_("Where is the slip?"), h("ul.plain.suspects", null, suspects.map(entry)))
  );
}
