/** A new game: who plays, on what board, and on what terms. */

import { consent, loopbackNote, nameField } from "../game/room.js";
import { api, reason } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { recall, remember } from "../lib/prefs.js";
import { redraw } from "../lib/screen.js";
import { choice, icon, toggle } from "../lib/widgets.js";
import { presetOf, presetTiles, select, sizeFields, USUAL } from "./boards.js";

const FIRST = { kind: "break", level: "best", scoring: "auto", devious: false, rounds: 1, hidesFirst: true };
/** @typedef {typeof FIRST} Wish */

/** The first round's CodeMaker and CodeBreaker. @type {Record<string, [string, string]>} */
const PLAYERS = {
  break: ["computer", "human"],
  hide: ["human", "computer"],
  pair: ["human", "human"],
  watch: ["computer", "computer"],
  duel: ["human", "human"],
};

/** Who fills each role at some time in the match, which decides what there is to choose. @param {Wish} wish */
function roles({ kind, rounds }) {
  const [maker, breaker] = PLAYERS[kind] ?? [];
  const makers = rounds > 1 ? [maker, breaker] : [maker];
  const breakers = rounds > 1 ? makers : [breaker];
  return {
    personHides: makers.includes("human"),
    computerHides: makers.includes("computer"),
    computerBreaks: breakers.includes("computer"),
  };
}

/** Only the computer takes a score on trust. @param {Wish} wish */
const scoringOf = (wish) => (wish.scoring === "head" && !roles(wish).computerBreaks ? "auto" : wish.scoring);

/** @param {Wish} wish @param {Board} board */
function request(wish, board) {
  const { kind, level, rounds } = wish;
  const { personHides, computerHides } = roles(wish);
  const scoring = personHides ? scoringOf(wish) : "auto";
  const seat = { name: recall("name", "").trim(), hints: recall("hints", false) };
  if (kind === "race") return { mode: kind, board, ...seat };
  if (kind === "duel") return { mode: kind, board, scoring, rounds, hides_first: wish.hidesFirst, ...seat };
  const [maker, breaker] = PLAYERS[kind];
  return {
    board,
    maker,
    breaker,
    level,
    scoring,
    rounds,
    devious: computerHides && wish.devious,
    hints: kind === "pair" && seat.hints,
  };
}

/** @param {Session} session @returns {Page} */
export function setupPage(session) {
  const wish = { ...FIRST, ...recall("wish", {}) };
  let board = recall("board", USUAL);
  let preset = presetOf(board);
  let trouble = "";

  /** @param {Board} chosen */
  const resize = (chosen) => {
    board = chosen;
    trouble = "";
  };

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    try {
      const match = await api("matches", request(wish, board));
      remember("wish", wish);
      remember("board", board);
      location.hash = `m=${match.id}`;
    } catch (error) {
      trouble = reason(error);
      redraw();
    }
  }

  function view() {
    const attempts = select(
      _("Attempts"),
      board.attempts,
      0,
      100,
      (attempts) => resize({ ...board, attempts }),
      _("Usual"),
    );
    const online = wish.kind === "duel" || wish.kind === "race";
    return h(
      "form.sheet",
      { onsubmit },
      h("h1", { tabindex: -1 }, _("New game")),
      h("div.kinds", null, kinds(wish)),
      presetTiles(preset, (chosen, size) => {
        preset = chosen;
        resize(size ?? board);
      }),
      preset < 0 && h("div.card", null, sizeFields(board, resize, attempts)),
      h(
        "div.card.options",
        null,
        options(wish),
        online && nameField(),
        (online || wish.kind === "pair") && consent(),
      ),
      online && !session.shared && loopbackNote(),
      h(
        "div.start",
        null,
        h("p.bad", { role: "alert" }, trouble),
        h("button.button.primary", null, online ? _("Create the link") : _("Start")),
      ),
    );
  }

  return { section: "new", view };
}

/** @template {keyof Wish} Name @param {Wish} wish @param {Name} name */
const setter = (wish, name) => (/** @type {Wish[Name]} */ value) => Object.assign(wish, { [name]: value });

/** @param {Wish} wish */
function kinds(wish) {
  return choice("tiles", _("Who plays"), wish.kind, setter(wish, "kind"), [
    { value: "break", picture: icon("search"), label: _("Break a code"), note: _("The computer hides it") },
    { value: "hide", picture: icon("shield"), label: _("Hide a code"), note: _("The computer guesses") },
    { value: "pair", picture: icon("people"), label: _("Two players here"), note: _("On this device") },
    {
      value: "duel",
      picture: icon("link"),
      label: _("Invite a friend"),
      note: _("Each on their own device"),
    },
    { value: "race", picture: icon("flag"), label: _("Race a friend"), note: _("One code, two boards") },
    { value: "watch", picture: icon("eye"), label: _("Just watch"), note: _("Computer against computer") },
  ]);
}

/** @param {Wish} wish */
function options(wish) {
  const { personHides, computerHides, computerBreaks } = roles(wish);
  const rounds = [1, 2, 4, 6, 10].map((value) => ({
    value,
    label: String(value),
    note: value > 1 ? _("Roles swap each round, and points add up.") : _("A single game."),
  }));
  const inHead = {
    value: "head",
    label: _("From memory"),
    note: _("Keep the code in your head and place the key pegs yourself."),
  };
  return [
    wish.kind !== "race" && choice("segments", _("Rounds"), wish.rounds, setter(wish, "rounds"), rounds),
    wish.kind === "duel" &&
      choice("segments", _("Who hides first"), wish.hidesFirst, setter(wish, "hidesFirst"), [
        { value: true, label: _("Me") },
        { value: false, label: _("My friend") },
      ]),
    computerBreaks &&
      choice("segments", _("How well the computer guesses"), wish.level, setter(wish, "level"), [
        { value: "easy", label: _("Easy"), note: _("At first it forgets the older rows.") },
        { value: "medium", label: _("Medium"), note: _("It plays any code that fits.") },
        { value: "hard", label: _("Hard"), note: _("It plans for the worst case.") },
        { value: "best", label: _("Master"), note: _("Our strongest strategy.") },
      ]),
    personHides &&
      choice("segments", _("Scoring"), scoringOf(wish), setter(wish, "scoring"), [
        { value: "auto", label: _("Automatic"), note: _("The key pegs are placed for you.") },
        {
          value: "table",
          label: _("By hand"),
          note: _("The CodeMaker places the key pegs; a wrong score is refused."),
        },
        ...(computerBreaks ? [inHead] : []),
      ]),
    computerHides &&
      toggle(
        _("Devious CodeMaker"),
        wish.devious,
        setter(wish, "devious"),
        _("It keeps changing its code to make the game last, but never lies."),
      ),
  ];
}
