"""What keeps an action from running, though its sheet is in order."""

from collections.abc import Iterator

from hitcells.engine.model import features as f
from hitcells.engine.model.played import walk
from hitcells.engine.model.sheet import Sheet
from hitcells.text.language import Phrase


def snags(sheet: Sheet, key: str) -> Iterator[Phrase]:
    action, activity = sheet.actions[key], sheet.played.actions[key]
    nodes = list(walk((*activity.opening, *activity.do, *activity.unaimed)))
    if activity.legendary > sheet.legendary_actions:
        yield Phrase("It needs more legendary actions than the creature has.")
    if action.slot and not action.slotless and not has_slot(sheet, action.slot):
        yield Phrase("The creature has no slot of level {n} or higher.", n=action.slot)
    if action.traumatic and not any(isinstance(node, f.Hurt) for node in nodes):
        yield Phrase("An injury needs damage, and it deals none.")
    for name in dict.fromkeys(node.action for node in nodes if isinstance(node, f.Use)):
        if name not in sheet.played.actions:
            yield Phrase("It calls for “{name}”, which is not on the sheet.", name=name)
    if not (nodes or activity.attack or activity.parts or action.rules or action.halves or action.text):
        yield Phrase("It does nothing, and has no text.")


def has_slot(sheet: Sheet, level: int) -> bool:
    return any(count and own >= level for own, count in sheet.slots.items())
