"""A creature's traits. All stay on the sheet as text, for `content.traits` to bind, and spells become actions."""

from collections.abc import Iterable, Mapping

from hitcells.content.character import Fields
from hitcells.content.prose.passage import Actions, Passage, read_heading, unused_id
from hitcells.content.prose.spellcasting import read_spellcasting
from hitcells.content.prose.wording import NUMBERS, find, tidy


def read_traits(passages: Iterable[Passage], actions: Actions, abilities: Mapping[str, int] | None = None) -> Fields:
    """Return the fields of a sheet that its traits give. `actions` comes back among them, with the traits' own added.

    `abilities` are scores, for the spells that add the caster's modifier.
    """
    sheet: Fields = {"traits": {}, "actions": {key: dict(action) for key, action in actions.items()}}
    for passage in passages:
        sheet["traits"][unused_id(passage.name, sheet["traits"])] = passage.text.strip()
        name, limits = read_heading(passage.name)
        text = tidy(passage.text)
        _change_actions(sheet["actions"], text)
        if find("spellcasting", name) or find(r"spell save DC[^\n]*:\n", text):
            spells, slots = read_spellcasting(text, limits, abilities or {})
            _add(sheet["actions"], spells)
            if slots:
                sheet["slots"] = slots
    return sheet


def _add(actions: Actions, more: Actions) -> None:
    for key, action in more.items():
        actions[unused_id(key, actions)] = action


def _change_actions(actions: Actions, text: str) -> None:
    if find(r"weapon attacks are magical", text):
        for action in actions.values():
            if "to_hit" in action:
                action["magical"] = True
    if heads := find(rf"\bhas ({'|'.join(NUMBERS)}) heads", text):
        for action in actions.values():
            if "multiattack" in action and find("as it has heads", action.get("text", "")):
                action["multiattack"] = dict.fromkeys(action["multiattack"], NUMBERS[heads[1].lower()])
