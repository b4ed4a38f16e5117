"""The kinds of thing that go wrong at the table. The server gives each its own status."""

from hitcells.text.language import Phrase, Problem


class NotFound(Problem):
    pass


class NotYours(Problem):
    """The viewer is known, and may not do this."""


class Conflict(Problem):
    """The request is well made, but cannot be done now."""

    def __init__(self, code: str, phrase: Phrase) -> None:
        super().__init__(phrase)
        self.code = code


class Unreadable(Problem):
    """A campaign's file is damaged, or from a newer version."""


class Corrupt(Unreadable):
    """It is damaged, so a rescue may help."""


def damaged_campaign() -> Corrupt:
    return Corrupt(
        Phrase("The campaign's file is damaged. Until it is rescued or restored, it is not backed up or exported.")
    )


class CannotSave(Problem):
    """The disk is full, or will not be written to. Nothing has changed."""
