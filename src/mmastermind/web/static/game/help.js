/** The help that a player may ask for: a hint, the count of codes, and a check against earlier rows. */

import { api, reason } from "../lib/api.js";
import { _, list, ngettext } from "../lib/i18n.js";
import { recall } from "../lib/prefs.js";
import { announce, redraw } from "../lib/screen.js";
import { spellCode, spellLeft } from "../lib/words.js";

/** @import { Table } from "./table.js" */

/** @param {Table} table @param {string} type @param {Code} [code] @returns {Promise<Help>} */
const ask = (table, type, code) => api(`matches/${table.match.id}/help`, { type, code });

/** Before the first row there is nothing to learn, and asking would mark the game as helped.
 * @param {Table} table @param {"count" | "warn"} help */
const wanted = (table, help) => recall(help, false) && table.may("help") && table.game.rows.length > 0;

/** @param {Table} table */
export async function count(table) {
  if (!wanted(table, "count")) return;
  const { step } = table.match;
  try {
    const { left } = await ask(table, "count");
    if (!left || step !== table.match.step) return;
    table.left = left;
    announce(spellLeft(left));
    redraw();
  } catch (error) {
    if (step === table.match.step) table.say(reason(error), { bad: true });
  }
}

/** @param {Table} table */
export function hint(table) {
  return table.attempt(async () => {
    table.say(_("Working it out…"));
    const { hint: code } = await ask(table, "hint");
    if (!code) return;
    table.draft.fill(code);
    // The best guess may be a probe that cannot be the code: no warning is due for that.
    table.warned = code.join();
    table.say(_("Hint: {code}.", { code: spellCode(table.match.board, code) }));
  });
}

/** Says once that earlier rows rule a guess out.
 * @param {Table} table @param {Code} code @returns {Promise<boolean>} Whether it did. */
export async function warn(table, code) {
  if (!wanted(table, "warn") || table.warned === code.join()) return false;
  const rows = (await ask(table, "check", code)).ruled_out_by ?? [];
  if (!rows.length) return false;
  table.warned = code.join();
  const facts = { rows: list(rows.map(String)) };
  const text = ngettext(
    "Row {rows} rules this code out.",
    "Rows {rows} rule this code out.",
    rows.length,
    facts,
  );
  table.say(text, { bad: true, rows });
  return true;
}

/** Given the code that was in the CodeMaker's head, opens the row that they scored wrongly.
 * @param {Table} table @param {Code} code */
export async function findSlip(table, code) {
  const rows = (await ask(table, "check", code)).ruled_out_by ?? [];
  table.correct(rows[0]);
  const text = ngettext(
    "With that code, row {rows} is scored wrongly.",
    "With that code, rows {rows} are scored wrongly.",
    rows.length,
    { rows: list(rows.map(String)) },
  );
  table.say(text, { bad: true, rows });
}
