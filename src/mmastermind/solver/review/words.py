"""The coach's answers in the user's language, for the terminal and the page alike."""

from mmastermind.game.notation import Notation
from mmastermind.locale import N_, _, number
from mmastermind.solver.review.results import Rating, Review

_VERDICTS = {
    "best": N_("Excellent"),
    "good": N_("Good"),
    "fair": N_("Fair"),
    "weak": N_("Weak"),
    None: N_("Not rated"),
}
_LUCK = {"lucky": N_("{verdict}, and a lucky score"), "unlucky": N_("{verdict}, and an unlucky score")}


def spell_verdict(rating: Rating) -> str:
    """Skill and then luck, in a few words."""
    verdict = _(_VERDICTS[rating.verdict])
    return _(_LUCK[rating.luck], verdict=verdict) if rating.luck else verdict


def spell_rating(notation: Notation, rating: Rating) -> list[str]:
    """The reasons for the verdict."""
    sentences = []
    if rating.ruled_out_by and rating.verdict == "best":
        sentences.append(_("A good probe, though row {row} had ruled it out.", row=rating.ruled_out_by))
    elif rating.ruled_out_by:
        sentences.append(_("It could not be the code: row {row} had ruled it out.", row=rating.ruled_out_by))
    if rating.better is None:
        return sentences
    better = notation.write(rating.better)
    if rating.before == (1, True):
        return [*sentences, _("Only {code} still fitted.", code=better)]
    if rating.expected is None or rating.best_expected is None:
        return [*sentences, _("Judging by a sample, {code} was better.", code=better)]
    decimals = 0 if rating.best_expected >= 100 else 1 if rating.best_expected >= 2 else 2
    comparison = _(
        "On average it leaves {expected} codes; {code} leaves {best}.",
        expected=number(rating.expected, decimals),
        code=better,
        best=number(rating.best_expected, decimals),
    )
    return [*sentences, comparison]


def spell_lesson(review: Review) -> str:
    """The closing sentence: the habit that would have helped most."""
    rows = review.rows
    if not rows:
        return _("Make a guess next time: even a score with no pegs rules colours out.")
    if len(rows) == 1 and review.won:
        return _("First time: that was pure luck, so enjoy it and play again.")
    faults = [(n, row) for n, row in enumerate(rows, 1) if row.verdict in ("fair", "weak")]
    if not faults:
        if any(row.verdict is None for row in rows):
            return _("Before each guess, check that it would have given every earlier row its score.")
        if review.won:
            return _("Well played: every guess told you nearly as much as the best one could.")
        return _("Your guesses were sound: keep playing that way and the code will fall.")
    at, worst = min(faults, key=lambda fault: (fault[1].guess == review.secret, fault[1].skill))
    if worst.guess == review.secret:
        return _(
            "Your last gamble paid off, but while several codes fit, a guess that tells them apart is safer."
        )
    if any(row.guess == worst.guess for row in rows[: at - 1]):
        return _("Guess {n} repeated an earlier one, so it told you nothing: always try something new.", n=at)
    if worst.ruled_out_by:
        return _(
            "Guess {n} went against row {row}: before you play a guess, imagine that it is the code "
            "and check that every earlier row would get its score.",
            n=at,
            row=worst.ruled_out_by,
        )
    if worst.better and len(set(worst.guess)) < len(set(worst.better)):
        return _(
            "Guess {n} tried too few colours: while many codes fit, a mix of colours tells you more.", n=at
        )
    return _(
        "Guess {n} left too many codes with the same score: prefer a guess whose score "
        "would differ for each code that you suspect.",
        n=at,
    )
