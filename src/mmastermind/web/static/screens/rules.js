/** The rules in a few lines, with a worked example. */

import { legend } from "../board/legend.js";
import { sample } from "../board/pegs.js";
import { h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { card } from "../lib/widgets.js";
import { USUAL } from "./boards.js";

/** @returns {Page} */
export const rulesPage = () => ({ section: "rules", view });

function view() {
  const step = (/** @type {Score | null} */ key, /** @type {string} */ text) =>
    h("li", null, h("i.key", { is: { black: key?.black, white: key?.white } }), text);
  const tips = [
    _("Tap a colour to place it, or drag it to a hole. Tap a peg to take it back."),
    _("Tap an earlier row to copy it."),
    _(
      "With Notes on, tap a colour to cross it out, or a peg to hold it for the next guess. A right click does the same.",
    ),
    _("On a keyboard, type the symbols on the pegs, then Enter."),
  ];
  return h(
    "div.sheet.narrow",
    null,
    h("h1", { tabindex: -1 }, _("How to play")),
    h(
      "p.lead",
      null,
      _(
        "The CodeMaker hides a row of coloured pegs; colours may repeat. The CodeBreaker must find it before the attempts run out.",
      ),
    ),
    card(
      _("Each guess earns key pegs"),
      legend(),
      h("p", null, _("They tell how many, never which. Each peg of the code counts only once.")),
    ),
    card(
      _("An example"),
      h(
        "dl.example",
        null,
        h("dt", null, _("The code")),
        h("dd", null, sample(USUAL, [0, 1, 2, 2, 3])),
        h("dt", null, _("The guess")),
        h("dd", null, sample(USUAL, [0, 0, 3, 5, 2], { black: 1, white: 2 })),
      ),
      h(
        "ul.legend",
        null,
        step({ black: 1, white: 0 }, _("The first red (1) is in its place: one black.")),
        step(
          { black: 0, white: 1 },
          _("Yellow (4) and blue (3) are in the code, but elsewhere: two whites."),
        ),
        step(null, _("The code has no purple (6) and no second red: nothing for those.")),
      ),
    ),
    card(
      _("At the board"),
      h(
        "ul.sentences",
        null,
        tips.map((tip) => h("li", null, tip)),
      ),
    ),
    h("a.button.primary", { href: "#play" }, _("To the board")),
  );
}
