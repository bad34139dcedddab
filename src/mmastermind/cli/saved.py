"""The match in play, stored after every move for as long as the store works."""

from mmastermind.cli import output
from mmastermind.game.errors import NoAnswer
from mmastermind.game.match import Match, Move
from mmastermind.locale import N_, _
from mmastermind.store import Conflict, Store, StoreError


class SavedMatch:
    match: Match

    def __init__(self) -> None:
        self._store: Store | None = None
        self._id = 0
        self.trouble = ""
        """Why the match is not being stored, if it is not."""

    @property
    def stored(self) -> bool:
        return not self.trouble

    def begin(self, match: Match) -> None:
        self.match = match
        if self.stored:
            try:
                self._store = self._store or Store.open()
                with self._store.transaction():
                    self._id = self._store.create(match.setup)
                    self._store.append(self._id, match)
            except StoreError as error:
                self._do_without(error)

    def resume(self) -> None:
        self._store = Store.open()
        found = self._store.unfinished()
        if found is None:
            raise NoAnswer(N_("There is no unfinished game to resume."))
        self._id, self.match = found, self._store.load(found)

    def play(self, move: Move) -> None:
        """If another window moved first, takes over its state and raises `Conflict`."""
        match = self.match.play(move)
        if self._store and self.stored:
            try:
                self._store.append(self._id, match)
            except Conflict:
                self.match = self._store.load(self._id)
                raise
            except StoreError as error:
                self._do_without(error)
        self.match = match

    def close(self) -> None:
        if self._store:
            self._store.close()

    def _do_without(self, error: StoreError) -> None:
        self.trouble = f"{error} {_('This game will not be saved.')}"
        output.note(self.trouble)
