"""What a sheet holds as text and the engine does not run."""

from collections.abc import Iterator

from msgspec import structs

from hitcells.content.features import ENTRIES
from hitcells.content.prose import HEADINGS
from hitcells.engine.model.features import Feature, Note
from hitcells.engine.model.names import Part
from hitcells.engine.model.sheet import Action, Sheet
from hitcells.importers.result import Holder, Leftover

_SPELL_LISTS = ("spellcasting", "innate_spellcasting")  # Each of their spells is an action, and answers for itself.


def leftovers(sheet: Sheet) -> Iterator[Leftover]:
    played = sheet.played
    for key, action in sheet.actions.items():
        if key in played.actions and (action.manual or any(note.text for note in _notes(action))):
            activity = played.actions[key]
            runs = activity.attack or activity.parts or any(not isinstance(node, Note) for node in activity.do)
            yield _leftover("actions", key, action, bool(runs))
    for key, power in sheet.powers.items():
        # A class feature with no rules has gone into the sheet's numbers.
        idle = not (power.rules or power.flavour or power.uses is not None or key in _SPELL_LISTS or key in ENTRIES)
        if idle or power.manual or any(note.text for note in _notes(power)):
            yield _leftover("powers", key, power, bool(power.rules))
    for heading, text in sheet.traits.items():
        if heading not in sheet.bound and heading not in HEADINGS:
            yield Leftover("traits", heading, heading, "", text, partly=False)


def _leftover(field: Holder, key: str, part: Action | Feature, runs: bool) -> Leftover:
    notes = {note.text: note.text_ru or note.text for note in _notes(part) if runs}
    text, text_ru = " ".join(notes), " ".join(notes.values())
    return Leftover(field, key, part.name or key, part.name_ru, text or part.text, runs, text_ru)


def _notes(part: object) -> Iterator[Note]:
    if isinstance(part, Note):
        yield part
    elif isinstance(part, Part | tuple):
        for each in structs.astuple(part) if isinstance(part, Part) else part:
            yield from _notes(each)
