"""A monster's items. Riders and multiattack are only in the prose, but its numbers go stale: those are the fields'."""

import re

from hitcells.content.character import Fields
from hitcells.content.prose import Passage
from hitcells.content.ranges import range_fields
from hitcells.content.vocabulary import DAMAGE_WORDS, folded, is_russian
from hitcells.importers import monsters
from hitcells.importers.actions import MAX_NAME, add_ways, without_blanks
from hitcells.importers.foundry.actor import Actor
from hitcells.importers.foundry.descriptions import as_printed, describe
from hitcells.importers.foundry.effects import body
from hitcells.importers.foundry.items import add_use, gear_of, read_items
from hitcells.importers.foundry.uses import ItemUse
from hitcells.importers.markup import rich_text
from hitcells.text.language import Problem

_SAVE = re.compile("saving throw|спасброс")


def read_monster_items(actor: Actor) -> None:
    monster = actor.creature
    used: list[tuple[ItemUse, Passage, dict[str, Fields]]] = []
    traits: list[Passage] = []
    for item in actor.of_type("weapon", "feat"):
        use = ItemUse(actor, item)
        try:
            ways = use.ways()
            text = describe(use, ways).removeprefix(f"{use.name}. ")
        except Problem as problem:
            monster.warn_unread(use.name, problem.phrase)
            ways, text = {}, rich_text(body(item)["description"].value)
        if "to_hit" in ways.get("", ()):
            text = as_printed(text, ways)
        if re.match("(?i).*spellcasting|.*заклинаний|.*колдовство", use.name) and actor.of_type("spell"):
            monster.merge({"traits": {use.name: text}})
        elif use.cost or re.match("(?i)multiattack|мультиатака", use.name):
            used.append((use, Passage(use.name, text, use.cost or "action"), ways))
        else:
            traits.append(Passage(use.name, text))

    actions = monsters.read_actions([passage for _, passage, _ in used])
    for use, passage, ways in used:
        title = passage.name.partition("(")[0].strip(" .:")
        own = {
            key: action
            for key, action in actions.items()
            if action.get("text", "") == passage.text and action["name"].startswith(title)
        }
        with monster.reading(use.name):
            _correct(actions, own, use, ways)
    monster.merge({"actions": actions})
    for use, passage, _ in used:
        with monster.reading(use.name):
            _add_untold(use, passage.text)
    read_items(actor, gear_of(actor))
    monsters.read_traits(monster, traits)


def _add_untold(use: ItemUse, text: str) -> None:
    """The saves among its further activities, if the prose tells of none."""
    for other in () if _SAVE.search(folded(text)) else use.others():
        if other.save and (other.cost or other.joins_a_hit):
            other.name = f"{use.name}: {other.main['name'].text or other.save_fields().get('save')}"[:MAX_NAME]
            add_use(other, "")


def _correct(actions: dict[str, Fields], own: dict[str, Fields], use: ItemUse, ways: dict[str, Fields]) -> None:
    """Put an item's own numbers over those that its prose gave."""
    stated = ways.get("")
    key, first = next(iter(own.items()), ("", {}))
    if first and "shares" not in first:
        first |= use.limits()
        use.enrol(key)
    if not stated or not first or "multiattack" in first:
        return
    rolled = next((field for field in ("to_hit", "save", "heal", "temp_hp") if field in stated), "damage")
    if rolled in first:
        _correct_numbers(own, ways)
        _correct_span(first, stated)
    elif rolled == "to_hit" or not {"do", "effects", "save", "damage"} & set(first) or _only_notes(first):
        for key in own:
            del actions[key]
        told = without_blanks({"text": first.get("text"), "manual": bool(first.get("text"))})
        add_ways(actions, use.name, {ending: way | told for ending, way in ways.items()})


def _only_notes(action: Fields) -> bool:
    return "effects" not in action and "do" in action and all(node.get("node") == "note" for node in action["do"])


def _correct_numbers(own: dict[str, Fields], ways: dict[str, Fields]) -> None:
    stated, first = ways[""], next(iter(own.values()))
    numbers: Fields = {key: stated[key] for key in ("dc", "magical", "heal", "temp_hp") if key in stated}
    if "damage" in first or not _is_told(stated, first):
        numbers |= {key: stated[key] for key in ("damage", "type") if key in stated}
    # A part that the prose speaks of comes as the prose says: on a failed save, say, and not with every hit.
    fresh = {part.get("type"): part for part in stated.get("extra", ())}
    extra = [fresh.get(part.get("type"), part) for part in first.get("extra", ())]
    numbers |= without_blanks({"extra": extra + [part for part in fresh.values() if not _is_told(part, first)]})
    old_damage = first.get("damage")
    for action in own.values():
        if "to_hit" in action and "to_hit" in stated:
            action["to_hit"] = stated["to_hit"]
        if action.get("damage") == old_damage:
            action |= numbers
        elif action.get("two_handed") and "_two_handed" in ways:
            action["damage"] = ways["_two_handed"]["damage"]


def _is_told(part: Fields, action: Fields) -> bool:
    text = action.get("text", "")
    dice = re.match(r"\d+d\d+", part.get("damage", ""))
    spelled = text.replace("к", "d") if is_russian(text) else text
    return part.get("type") in DAMAGE_WORDS.find_all(text) or bool(not part.get("type") and dice and dice[0] in spelled)


def _correct_span(action: Fields, stated: Fields) -> None:
    unaimed = not {"reach", "range", "area"} & set(action)
    if "reach" in stated and ("reach" in action or unaimed):
        action["reach"] = stated["reach"]
    elif "range" in stated and ("range" in action or unaimed):
        action.pop("distance", None)
        action |= range_fields(stated["range"]) if "to_hit" in stated else {"range": stated["range"]}
