/** The assistant for a real board or a puzzle. */

import { drawBoard } from "../board/board.js";
import { layout, more } from "../board/layout.js";
import { suspectsCard } from "../board/legend.js";
import { sample } from "../board/pegs.js";
import { editor, forBoard, go, palette, resting, tool, tray } from "../board/tray.js";
import { h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { recall, remember } from "../lib/prefs.js";
import { backToBoard, focusNext } from "../lib/screen.js";
import { button, card, field, toggle } from "../lib/widgets.js";
import { spellBoard, spellLeft, spellSuspects } from "../lib/words.js";
import { sizeFields } from "./boards.js";
import { Notebook } from "./notebook.js";

const SHORTEST_BOARD = 10;
const SAMPLES = 6;

/** @returns {Page} */
export function assistantPage() {
  const book = new Notebook();
  const ask = () => book.agree({});
  return {
    section: "assistant",
    view: () => view(book),
    open: ask,
    reword: ask,
    press: (event) => forBoard(event) && press(book, event.key),
  };
}

/** @param {Notebook} book */
const writing = (book) => !book.solved || book.at < book.rows.length;

/** @param {Notebook} book @param {string} key */
function press(book, key) {
  if (!writing(book) || book.busy) return false;
  if (key === "Enter") book.submit();
  else if (key === "Escape") book.back();
  else if (key === "?" && book.advice?.guess) book.lay(book.advice.guess);
  else if (!(book.scorer ?? book.draft).press(key)) return false;
  focusNext();
  return true;
}

/** @param {Notebook} book */
function view(book) {
  const { board } = book.terms;
  const length = Math.max(SHORTEST_BOARD, book.rows.length + 1);
  return layout(
    { ...board, attempts: length },
    {
      caption: `${_("Assistant")} · ${spellBoard(board)}`,
      ...words(book),
      board: drawBoard(board, { lines: lines(book), length, vault: suggestion(book), tray: controls(book) }),
      cards: cards(book),
      busy: book.busy,
    },
  );
}

/** @param {Notebook} book */
function words({ advice, rows, trouble, scorer, contradicted, solved, busy }) {
  let [title, line] = [_("Stuck at a real board?"), _("Copy a guess from it, then its key pegs.")];
  if (advice && contradicted)
    [title, line] = [_("No code fits these scores"), spellSuspects(advice.suspects)];
  else if (solved) [title, line] = [_("Solved!"), ""];
  else if (advice && rows.length)
    [title, line] = [spellLeft(advice.left).slice(0, -1), advice.certain[0] ?? _("Add the next row.")];
  if (scorer) line = _("Now its key pegs.");
  if (busy) line = _("Working it out…");
  return { title, line: trouble || line, bad: Boolean(trouble) || (contradicted && !scorer && !busy) };
}

/** Where a game has its secret, the assistant has its advice. @param {Notebook} book */
function suggestion(book) {
  const guess = book.solved ? null : book.advice?.guess;
  const label = book.advice?.left.n === 1 && book.advice.left.exact ? _("The code") : _("Play this");
  const shown = guess
    ? [sample(book.terms.board, guess), h("span.label", null, label)]
    : [h("span.label", null, _("Assistant"))];
  return h(
    guess ? "button.vault.advice" : "div.vault.advice",
    guess && { onclick: () => book.lay(guess) },
    shown,
  );
}

/** @param {Notebook} book */
function lines(book) {
  const suspects = book.advice?.suspects.map(({ row }) => row) ?? [];
  /** @type {import("../board/board.js").Line[]} */
  const lines = book.rows.map((row, at) => ({
    guess: row.guess,
    score: row,
    is: { suspect: suspects.includes(at + 1), winning: book.solved && at === book.rows.length - 1 },
    onPegs: { label: _("Change row {number}", { number: at + 1 }), act: () => book.edit(at) },
    onKeys: () => book.edit(at, true),
  }));
  const { scorer, draft } = book;
  const content = scorer
    ? { guess: draft.code, score: scorer.score }
    : { editor: editor(draft), score: book.rows[book.at] };
  if (writing(book)) lines[book.at] = { ...content, is: { current: true } };
  return lines;
}

/** @param {Notebook} book */
function controls(book) {
  const { scorer, draft, at, rows } = book;
  const submit = () => book.busy || book.submit();
  if (!writing(book))
    return tray(
      resting(draft.board),
      more(),
      go(_("Start again"), () => book.ask({ rows: [] })),
    );
  const earlier = at < rows.length;
  const back = tool("back", _("Back"), () => book.back());
  const remove = earlier && tool("cross", _("Delete"), () => book.drop(at));
  if (scorer)
    return tray(scorer.view(), back, remove, go(earlier ? _("Save the row") : _("Add the row"), submit));
  const erase = tool("erase", _("Erase"), () => draft.erase());
  return tray(
    palette(draft),
    earlier ? back : more(),
    remove,
    erase,
    go(_("Key pegs"), submit, draft.code !== null),
  );
}

/** @param {Notebook} book */
function cards(book) {
  const { advice, terms, rows } = book;
  const { board } = terms;
  const sentences = advice ? [...advice.notes, ...advice.conflict, ...advice.certain] : [];
  const examples = rows.length && advice && !book.solved ? advice.examples : [];
  const example = (/** @type {Code} */ code) =>
    h("button", { onclick: () => book.lay(code) }, sample(board, code));
  const all = advice?.left.exact && advice.left.n === examples.length;
  return [
    advice && suspectsCard(board, advice.suspects, (row, score) => book.correct(row, score)),
    sentences.length > 0 &&
      card(
        _("What the rows tell"),
        h(
          "ul.sentences",
          null,
          sentences.map((text) => h("li", null, text)),
        ),
      ),
    examples.length > 0 &&
      card(
        all ? _("The codes that fit") : _("Some codes that fit"),
        h("div.offers", null, examples.slice(0, all ? undefined : SAMPLES).map(example)),
      ),
    pasteCard(book),
    boardCard(book),
    rows.length > 0 &&
      h(
        "div.buttons",
        null,
        button(_("Clear the board"), () => book.ask({ rows: [] })),
      ),
  ];
}

/** @param {Notebook} book */
function pasteCard(book) {
  const props = { rows: 3, placeholder: "11223 1 2\n34567 0 1", spellcheck: "false", autocapitalize: "off" };
  async function read() {
    await book.ask({ text: recall("pasted", "") });
    backToBoard();
  }
  return card(
    _("Or paste the rows"),
    field(
      _("One a line: the guess, its blacks, its whites"),
      recall("pasted", ""),
      (text) => remember("pasted", text),
      props,
    ),
    button(_("Read them"), read),
  );
}

/** @param {Notebook} book */
function boardCard(book) {
  const { board, blackOnly } = book.terms;
  /** The user's symbols are their number of colours. @param {Look} size */
  function resize(size) {
    if (size.colors === board.colors) return book.agree({ board: size });
    remember("symbols", null);
    return book.agree({ board: { ...size, symbols: undefined } });
  }
  /** @param {any} event */
  function onchange(event) {
    const text = event.target.value.replaceAll("\ufe0f", "").trim();
    const own = /[\s,]/.test(text) ? text.split(/[\s,]+/).filter(Boolean) : [...text];
    book.agree({ board: { ...board, symbols: text ? own : undefined, colors: own.length || board.colors } });
  }
  const props = { placeholder: "RGBYOP", spellcheck: "false", autocapitalize: "off", onchange };
  return card(
    _("Your board"),
    sizeFields(board, resize),
    toggle(_("Only black key pegs are given"), blackOnly, (on) => book.agree({ blackOnly: on })),
    field(
      _("Your own symbols or colour names"),
      recall("symbols", ""),
      (text) => remember("symbols", text),
      props,
    ),
  );
}
