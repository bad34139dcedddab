/** Where a match stands, in words: for the heading over the board and for the screen reader. */

import { _, date, ngettext } from "../lib/i18n.js";
import { describeBoard, spellBoard, spellCode, spellLeft, spellRow, spellSuspects } from "../lib/words.js";

/** @typedef {{ title: string, line: string }} Status */

/** @param {Match} match @param {number} seat */
export function nameOf({ seats }, seat) {
  if (seats[seat].player === "human") return seats[seat].name || _("Player {number}", { number: seat + 1 });
  return seats[1 - seat].player === "human"
    ? _("The computer")
    : _("Computer {number}", { number: seat + 1 });
}

/** Whether "you" means this seat and no other. @param {Match} match @param {number | null} seat */
export const isYou = ({ seats }, seat) => seat !== null && seats[seat].you && !seats[1 - seat].you;

/** @param {Match} match @param {number} index */
export function caption({ board, mode, day, rounds, devious }, index) {
  const today = day && date(new Date(day), { day: "numeric", month: "long", timeZone: "UTC" });
  const facts = [
    today && _("Code of {day}", { day: today }),
    mode === "race" && _("Race"),
    rounds > 1 && _("Round {number} of {rounds}", { number: index + 1, rounds }),
    devious && _("Devious CodeMaker"),
  ].filter(Boolean);
  return [...facts, facts.length ? spellBoard(board) : describeBoard(board)].join(" · ");
}

/** @param {Match} match @param {number} index @returns {Status} */
export function status(match, index) {
  const game = match.games[index];
  if (match.status === "waiting") return lobby(match);
  const solo =
    match.mode === "daily" || (match.mode === "local" && match.rounds === 1 && match.ending !== "resigned");
  if (match.status === "over" && !solo && index === match.current) return ending(match);
  return game.over || match.status === "over" ? result(match, game) : turn(match, game);
}

/** @param {Match} match @returns {Status} */
function lobby(match) {
  if (!match.may.includes("join")) {
    return {
      title: _("Invite the other player"),
      line: _("The match begins as soon as they take their seat."),
    };
  }
  const name = nameOf(
    match,
    match.seats.findIndex((seat) => seat.taken),
  );
  return {
    title: _("{name} invites you to play", { name }),
    line: _("Take the free seat, or stay and watch."),
  };
}

/** @param {Match} match @returns {Status} */
function ending(match) {
  const { winner, seats } = match;
  if (winner === null) {
    return { title: match.ending === "played" ? _("A draw") : _("The match was called off"), line: "" };
  }
  const title = isYou(match, winner) ? _("You win!") : _("{name} wins", { name: nameOf(match, winner) });
  const name = nameOf(match, 1 - winner);
  if (match.ending === "resigned") {
    return { title, line: isYou(match, 1 - winner) ? _("You resigned.") : _("{name} resigned.", { name }) };
  }
  if (match.ending === "abandoned") return { title, line: _("{name} stayed away too long.", { name }) };
  if (match.rounds === 1)
    return { title, line: result(match, match.games[match.mode === "race" ? winner : 0]).title };
  return {
    title,
    line: _("Points: {won} to {lost}.", { won: seats[winner].points, lost: seats[1 - winner].points }),
  };
}

/** @param {Match} match @param {Game} game @returns {Status} */
function result(match, game) {
  const name = nameOf(match, game.breaker);
  const you = isYou(match, game.breaker);
  const racing =
    match.mode === "race" && match.status === "playing" && _("The race ends when both have finished.");
  if (!game.won) {
    const why = game.given_up
      ? you
        ? _("You gave up.")
        : _("{name} gave up.", { name })
      : _("No attempts are left.");
    return { title: _("The code held"), line: racing || (game.over ? why : "") };
  }
  const title = ngettext("Broken in {n} guess!", "Broken in {n} guesses!", game.rows.length);
  const praise = game.helped ? _("You found the code, with some help.") : _("You found the code.");
  return { title, line: racing || (you ? praise : _("{name} found the code.", { name })) };
}

/** @param {Match} match @param {Game} game @returns {Status} */
function turn(match, game) {
  if (game.suspects) return { title: _("No code fits these scores"), line: spellSuspects(game.suspects) };
  const seat = game.to_move ?? game.breaker;
  const name = nameOf(match, seat);
  const left = game.rows.at(-1)?.left;
  const attempts = ngettext(
    "{n} attempt left.",
    "{n} attempts left.",
    match.board.attempts - game.rows.length,
  );
  const line = left ? spellLeft(left) : attempts;
  if (!match.seats[seat].you) {
    if (game.turn === "hide") return { title: _("{name} is hiding a code", { name }), line: "" };
    if (game.turn === "guess") return { title: _("{name} is thinking", { name }), line };
    return { title: _("{name} is scoring", { name }), line };
  }
  const own = (/** @type {string} */ title) =>
    isYou(match, seat) ? title : `${name}: ${title.toLowerCase()}`;
  if (game.turn === "hide") {
    const shared = !isYou(match, seat);
    return {
      title: own(_("Hide a code")),
      line: shared ? _("No peeking from the other player!") : _("Lay your pegs behind the shield."),
    };
  }
  if (game.turn === "reveal")
    return {
      title: own(_("Show your code")),
      line: _("The guessing is over. Lay the code you had in mind."),
    };
  if (game.turn === "answer") {
    const first =
      game.scoring === "head" && !game.rows.length && _("Think of a code and keep it in your head.");
    return {
      title: own(_("Score the guess")),
      line: first || (left ? line : _("Black: right colour, right place. White: right colour, wrong place.")),
    };
  }
  const opening = ngettext(
    "Pick colours to fill the row. You have {n} attempt.",
    "Pick colours to fill the row. You have {n} attempts.",
    match.board.attempts,
  );
  return { title: own(_("Break the code")), line: game.rows.length ? line : opening };
}

/** What a screen reader should hear of a change. @param {Match} before @param {Match} match */
export function* news(before, match) {
  const { board } = match;
  for (const [index, game] of match.games.entries()) {
    const was = before.games[index];
    const whose =
      match.mode === "race" && !isYou(match, game.breaker) ? `${nameOf(match, game.breaker)}. ` : "";
    for (const [at, row] of game.rows.entries()) {
      if (at >= (was?.rows.length ?? 0)) yield whose + spellRow(board, row, at);
    }
    if (game.pending && !was?.pending)
      yield _("The guess is {code}.", { code: spellCode(board, game.pending) });
    if (game.secret && game.over && !was?.over)
      yield _("The code was {code}.", { code: spellCode(board, game.secret) });
  }
  for (const [seat, { connected, you }] of match.seats.entries()) {
    const name = nameOf(match, seat);
    if (you || connected === before.seats[seat].connected) continue;
    yield connected ? _("{name} is connected.", { name }) : _("{name} is away.", { name });
  }
  const [was, now] = [status(before, before.current), status(match, match.current)];
  if (was.title !== now.title || was.line !== now.line) yield `${now.title}. ${now.line}`.replace("!.", "!");
  if (match.rematch && !before.rematch) yield _("A rematch is waiting.");
}
