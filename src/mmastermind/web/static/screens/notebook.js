/** The assistant's rows as the user copies them from a real board, and the server's advice on them. */

import { Draft } from "../board/draft.js";
import { Scorer } from "../board/scorer.js";
import { api, reason } from "../lib/api.js";
import { _ } from "../lib/i18n.js";
import { recall, recallFor, remember, rememberFor } from "../lib/prefs.js";
import { announce, backToBoard, redraw } from "../lib/screen.js";
import { spellCode, spellLeft, spellRow, symbols } from "../lib/words.js";
import { USUAL } from "./boards.js";

/** @typedef {{ board: Look, blackOnly: boolean }} Terms */

/** Each size has rows of its own, so that trying another board loses nothing. @param {Board} board */
const shelfOf = ({ pegs, colors }) => `${pegs}x${colors}`;

export class Notebook {
  terms = recall("assistant", /** @type {Terms} */ ({ board: USUAL, blackOnly: false }));
  /** @type {Advice["rows"]} */
  rows = recallFor("clues", shelfOf(this.terms.board)) ?? [];
  /** @type {Advice | null} */
  advice = null;
  /** The row being written, from 0: one past the last, or an earlier one under correction. */
  at = this.rows.length;
  draft = this.newDraft();
  /** Set once the guess is laid and its key pegs are due. @type {Scorer | null} */
  scorer = null;
  trouble = "";
  busy = false;
  asked = 0;

  newDraft() {
    return new Draft(this.terms.board, () => {
      this.trouble = "";
    });
  }

  get solved() {
    return this.rows.at(-1)?.black === this.terms.board.pegs && !this.contradicted;
  }

  get contradicted() {
    return this.advice?.left.n === 0 && this.advice.left.exact;
  }

  /** Takes new clues or terms only if the server can read them.
   * @param {{ rows: Advice["rows"] } | { text: string }} clues @param {Terms} [terms] */
  async ask(clues, terms = this.terms) {
    const asked = ++this.asked;
    const { symbols: own, ...board } = terms.board;
    const written = own || board.colors === 10 ? symbols(terms.board).join(",") : undefined;
    this.busy = true;
    redraw();
    /** @type {Advice | string} */
    const advice = await api("solve", {
      board,
      symbols: written,
      black_only: terms.blackOnly,
      ...clues,
    }).catch(reason);
    if (asked !== this.asked) return;
    this.busy = false;
    if (typeof advice === "string") return this.complain(advice);
    Object.assign(this, { terms, advice });
    this.rows = advice.rows.map(({ guess, black, white }) => ({ guess, black, white }));
    remember("assistant", terms);
    rememberFor("clues", shelfOf(board), this.rows);
    const next = advice.guess && _("Next, play {code}.", { code: spellCode(terms.board, advice.guess) });
    const last = this.rows.at(-1);
    if (last) announce(spellRow(terms.board, last, this.rows.length - 1));
    announce(this.contradicted ? advice.conflict.join(" ") : `${spellLeft(advice.left)} ${next ?? ""}`);
    this.edit(this.rows.length);
  }

  /** @param {string} trouble */
  complain(trouble) {
    this.trouble = trouble;
    announce(trouble);
    redraw();
  }

  /** @param {Partial<Terms>} change */
  agree(change) {
    const terms = { ...this.terms, ...change };
    return this.ask({ rows: recallFor("clues", shelfOf(terms.board)) ?? [] }, terms);
  }

  /** @param {number} at @param {boolean} [keys] Goes straight to the key pegs. */
  edit(at, keys) {
    this.at = at;
    this.trouble = "";
    this.scorer = null;
    this.draft = this.newDraft();
    if (this.rows[at]) this.draft.fill(this.rows[at].guess);
    if (keys) this.submit();
    redraw();
  }

  /** From the pegs to the key pegs, and from those to the advice. */
  submit() {
    const { code } = this.draft;
    if (!code) return this.complain(_("Put a peg in every hole first."));
    if (this.scorer)
      return this.ask({ rows: this.rows.toSpliced(this.at, 1, { guess: code, ...this.scorer.score }) });
    this.scorer = new Scorer(this.terms.board, this.rows[this.at], this.terms.blackOnly);
    announce(_("Now its key pegs."));
    redraw();
  }

  back() {
    if (!this.scorer) return this.edit(this.rows.length);
    this.scorer = null;
    this.trouble = "";
    redraw();
  }

  /** @param {number} row From 1. @param {Score} score */
  correct(row, score) {
    return this.ask({ rows: this.rows.with(row - 1, { ...this.rows[row - 1], ...score }) });
  }

  /** @param {number} at */
  drop(at) {
    return this.ask({ rows: this.rows.toSpliced(at, 1) });
  }

  /** @param {Code} code */
  lay(code) {
    this.edit(this.rows.length);
    this.draft.fill(code);
    backToBoard();
  }
}
