import click

from mmastermind.cli import draw, output
from mmastermind.cli.command import Shared, command
from mmastermind.cli.solve_view import patience
from mmastermind.game.errors import Malformed, MastermindError, NoAnswer
from mmastermind.game.notation import Notation
from mmastermind.game.rules import Code
from mmastermind.locale import N_, _
from mmastermind.solver import review as coach
from mmastermind.solver.advice.words import spell_count
from mmastermind.solver.review.words import spell_rating, spell_verdict
from mmastermind.store import Store

_INDENT = " " * 5


@command(
    N_("Rate each guess of a game. With no arguments, it reviews your last game."),
    "mastermind review",
    "mastermind review 3632 1122 1344 3526 3632 --pegs 4 --colors 6",
)
@click.argument("codes", nargs=-1, metavar=N_("[SECRET GUESS...]"))
def review(shared: Shared, codes: tuple[str, ...]) -> None:
    notation, (secret, *guesses) = _given(shared.notation, codes) if codes else _last_game(shared)
    with patience(notation.rules, coach.SECONDS):
        result = coach.review(notation.rules, secret, guesses)
    if shared.json:
        output.emit(_as_json(notation, result))
    else:
        show_review(notation, result)


def _given(notation: Notation, texts: tuple[str, ...]) -> tuple[Notation, list[Code]]:
    if len(texts) < 2:
        raise Malformed(N_("Give the secret and then at least one guess."))
    codes: list[Code] = []
    try:
        for text in texts:
            codes.append(notation.read(text))
    except MastermindError as error:
        message = N_("Guess {number}: {cause}") if codes else N_("Secret: {cause}")
        raise type(error)(message, number=len(codes), cause=error) from None
    return notation, codes


def _last_game(shared: Shared) -> tuple[Notation, list[Code]]:
    with Store.open() as store:
        games = store.games(limit=1, board=shared.rules if shared.board_given else None)
    if not games or (secret := games[0].game.secret) is None:
        raise NoAnswer(N_("There is no finished game to review. Play one, or give a secret and its guesses."))
    return games[0].match.setup.notation, [secret, *(row.guess for row in games[0].game.rows)]


def show_review(notation: Notation, result: coach.Review) -> None:
    output.show(_("The code was {code}", code=draw.code(notation, result.secret)))
    for number, row in enumerate(result.rows, 1):
        output.show()
        line = f"{number:3}  {draw.code(notation, row.guess)}  {draw.keys(row.score, len(row.guess))}"
        counts = _("codes: {before} → {after}", before=spell_count(row.before), after=spell_count(row.after))
        beside = draw.columns(f"{line}  {counts}") < output.width()
        output.show(f"{line}  {counts}" if beside else line)
        reasons = " ".join([f"{spell_verdict(row)}.", *spell_rating(notation, row)])
        for text in [reasons] if beside else [counts, reasons]:
            output.show(click.wrap_text(text, output.width() - 1, _INDENT, _INDENT))
    output.show()
    output.say(result.lesson)


def _as_json(notation: Notation, result: coach.Review) -> dict[str, object]:
    def rounded(value: float | None) -> float | None:
        return None if value is None else round(value, 3)

    rows = [
        {
            "guess": notation.write(row.guess),
            **row.score._asdict(),
            "before": row.before.n if row.before.exact else None,
            "after": row.after.n if row.after.exact else None,
            "consistent": row.consistent,
            "ruled_out_by": row.ruled_out_by,
            "better": notation.write(row.better) if row.better else None,
            "expected": rounded(row.expected),
            "best_expected": rounded(row.best_expected),
            "verdict": row.verdict,
            "luck": row.luck,
        }
        for row in result.rows
    ]
    return {"secret": notation.write(result.secret), "rows": rows, "lesson": result.lesson}
