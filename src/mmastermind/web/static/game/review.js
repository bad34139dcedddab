/** The coach's review of a finished game, on the board itself. */

import { more } from "../board/layout.js";
import { sample } from "../board/pegs.js";
import { tool, tray } from "../board/tray.js";
import { api, reason } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { _, ngettext } from "../lib/i18n.js";
import { announce, redraw } from "../lib/screen.js";
import { card, icon } from "../lib/widgets.js";
import { shortCount } from "../lib/words.js";
import { chart } from "./chart.js";
import { isYou, nameOf } from "./status.js";

const MARKS = /** @type {const} */ ({ best: "check", good: "check", fair: "tilde", weak: "cross" });

export class Reviewer {
  /** @type {Review | null} */
  review = null;
  /** The row being looked at, from 0. */
  at = 0;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
  }

  async load() {
    const { table } = this;
    table.message = null;
    redraw();
    try {
      this.review = await api(`matches/${table.match.id}/review?game=${table.index}`);
      if (this.review) announce(this.review.advice);
      this.select(this.at);
    } catch (error) {
      table.reviewer = null;
      table.say(reason(error), { bad: true });
    }
  }

  /** @param {number} at */
  select(at) {
    const rows = this.review?.rows;
    if (!rows) return;
    this.at = (at + rows.length) % rows.length;
    announce([this.status().title, ...rows[this.at].remarks].join(" "));
    redraw();
  }

  /** @param {string} key */
  press(key) {
    if (key === "ArrowUp" || key === "ArrowRight") this.select(this.at + 1);
    else if (key === "ArrowDown" || key === "ArrowLeft") this.select(this.at - 1);
    else if (key === "Escape") this.table.look(this.table.index);
    else return false;
    return true;
  }

  status() {
    const row = this.review?.rows[this.at];
    if (!row) return { title: _("Review"), line: _("Going over your guesses…") };
    const counts = _("Codes that fit: {before} before, {after} after.", {
      before: shortCount(row.before),
      after: shortCount(row.after),
    });
    const ruledOut = row.ruled_out_by
      ? _("Row {number} had ruled it out.", { number: row.ruled_out_by })
      : "";
    return {
      title: _("Row {number}: {verdict}", { number: this.at + 1, verdict: row.label }),
      line: `${counts} ${ruledOut}`,
    };
  }

  /** @returns {import("../board/board.js").Line[] | undefined} */
  lines() {
    const rows = this.review?.rows;
    return rows?.map((row, at) => ({
      guess: row.guess,
      score: row,
      note: h(
        `span.${row.verdict ?? "unrated"}`,
        null,
        row.verdict && icon(MARKS[row.verdict]),
        shortCount(row.after),
      ),
      is: { lit: at === this.at, cited: rows[this.at].ruled_out_by === at + 1 },
      onPegs: {
        label: _("Row {number}: {verdict}", { number: at + 1, verdict: row.label }),
        act: () => this.select(at),
      },
    }));
  }

  /** @param {Child} onward */
  tray(onward) {
    const better = this.review?.rows[this.at].better;
    const advice = better
      ? [_("Better:"), sample(this.table.match.board, better)]
      : [_("No guess was clearly better.")];
    return tray(
      h("p.well.waiting", null, advice),
      more(),
      tool("back", _("Earlier"), () => this.select(this.at - 1)),
      tool("next", _("Later"), () => this.select(this.at + 1)),
      onward || tool("cross", _("Close"), () => this.table.look(this.table.index)),
    );
  }

  cards() {
    if (!this.review) return [];
    const { rows, advice, computer } = this.review;
    const { match, game } = this.table;
    const player = isYou(match, game.breaker) ? _("You") : nameOf(match, game.breaker);
    const entry = (/** @type {Row} */ row, /** @type {number} */ at) =>
      h(
        "li",
        null,
        h("span.ordinal", null, at + 1),
        sample(match.board, row.guess, row),
        row.left && h("small", null, shortCount(row.left)),
      );
    const start = rows[0].before;
    const series = [
      { name: player, counts: [start, ...rows.map((row) => row.after)] },
      { name: _("The computer at its best"), counts: [start, ...computer.flatMap((row) => row.left ?? [])] },
    ];
    return [
      card(_("The coach says"), h("p", null, rows[this.at].remarks.join(" "))),
      card(_("How the codes fell"), chart(series, this.at + 1), h("p.lesson", null, advice)),
      computer.length > 0 &&
        card(
          ngettext("The computer's line: {n} guess", "The computer's line: {n} guesses", computer.length),
          h("ol.plain.lines", null, computer.map(entry)),
        ),
    ];
  }
}
