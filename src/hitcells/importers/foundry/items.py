"""An actor's weapons and features, as actions."""

import re

from hitcells.content.character import Fields
from hitcells.content.features import attacks_with, find_feature
from hitcells.content.prose import Passage
from hitcells.content.ranges import range_fields
from hitcells.importers import classes, monsters
from hitcells.importers.actions import MAX_NAME, add_ways, without_blanks
from hitcells.importers.foundry.actor import Actor, levels_of
from hitcells.importers.foundry.descriptions import attack_line, describe
from hitcells.importers.foundry.effects import body
from hitcells.importers.foundry.uses import ItemUse
from hitcells.importers.loose import Loose

_LONGEST_TEXT = 4000
_ATTACK_PROSE = re.compile(r"(?:attack(?: roll)?|атак[аи][^.:]{0,40}): ?[-+]\d|[-+]\d+ к попад", re.IGNORECASE)


def names_of(item: Loose) -> list[str]:
    """Its name, then the English ones that a translated item keeps."""
    names = (item["name"].text, item["flags.babele.originalName"].text, body(item)["identifier"].text)
    return [name[:MAX_NAME] for name in names if name]


def read_character_items(actor: Actor) -> None:
    hero = actor.creature
    levels = {classes.CLASS_WORDS.find(" ".join(names_of(item))) or "": levels_of(item) for item in actor.classes}
    feats = {item: next(filter(None, map(find_feature, names_of(item))), None) for item in actor.of_type("feat")}
    features = [feature for feature in feats.values() if feature]
    if any(feature.startswith("extra_attack") for feature in features):
        features += [feature for feature in classes.features_of(levels) if feature.startswith("extra_attack")]
    attacks = attacks_with(features)

    actions = hero.sheet.setdefault("actions", {})
    # The first melee action is the opportunity attack, so what is in hand goes first.
    weapons = sorted(actor.of_type("weapon"), key=lambda item: not body(item)["equipped"].flag)
    for item in (*weapons, *(item for item, feature in feats.items() if not feature))[: monsters.MAX_PASSAGES]:
        with hero.reading(item["name"].text[:MAX_NAME]):
            use = ItemUse(actor, item)
            ways = use.ways()
            if use.is_weapon and use.attack:
                repeated = attacks > 1 and use.cost == "action" and "lod" not in use.properties
                add_ways(
                    actions,
                    use.name,
                    {key: way | ({"count": attacks} if repeated else {}) for key, way in ways.items()},
                )
                continue
            text = describe(use, ways)[:_LONGEST_TEXT]
            if use.cost:
                plain = without_blanks({"kind": "other", "name": use.name, "cost": use.cost, **use.limits()})
                add_ways(actions, use.name, {"": (ways.get("") or plain) | {"text": text, "manual": True}})
            else:
                hero.merge({"traits": {use.name: text}})
    classes.add_features(hero, features, levels)


def read_monster_items(actor: Actor) -> None:
    """Riders and multiattack are only in the prose, but its numbers go stale: those come from the fields."""
    monster = actor.creature
    used: list[tuple[ItemUse, Passage, dict[str, Fields]]] = []
    traits: list[Passage] = []
    for item in actor.of_type("weapon", "feat"):
        with monster.reading(item["name"].text[:MAX_NAME]):
            use = ItemUse(actor, item)
            ways = use.ways()
            text = describe(use, ways)
            if use.attack and not _ATTACK_PROSE.search(text):
                text = f"{attack_line(ways)}\n{text}".strip()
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
    monsters.read_traits(monster, traits)


def _correct(actions: dict[str, Fields], own: dict[str, Fields], use: ItemUse, ways: dict[str, Fields]) -> None:
    """Put an item's own numbers over those that its prose gave."""
    stated = ways.get("")
    first = next(iter(own.values()), None)
    if first and "shares" not in first:
        first |= use.limits()
    if not stated or not first or "multiattack" in first:
        return
    rolled = "to_hit" if "to_hit" in stated else "save"
    if rolled not in first:
        for key in own:
            del actions[key]
        told = without_blanks({"text": first.get("text"), "manual": bool(first.get("text")) and rolled != "save"})
        add_ways(actions, use.name, {ending: way | told for ending, way in ways.items()})
        return
    riders = {rider.get("damage") for rider in first.get("on_hit", ())} | {way.get("damage") for way in own.values()}
    numbers: Fields = {key: stated[key] for key in ("damage", "type", "dc", "magical") if key in stated}
    if "extra" not in first and not first.get("manual"):
        numbers |= without_blanks({"extra": [part for part in stated.get("extra", ()) if part["damage"] not in riders]})
    old_damage = first.get("damage")
    for action in own.values():
        if "to_hit" in action and "to_hit" in stated:
            action["to_hit"] = stated["to_hit"]
        if action.get("damage") == old_damage:
            action |= numbers
        elif action.get("two_handed") and "_two_handed" in ways:
            action["damage"] = ways["_two_handed"]["damage"]
    unaimed = not {"reach", "range", "area"} & set(first)
    if "reach" in stated and ("reach" in first or unaimed):
        first["reach"] = stated["reach"]
    elif "range" in stated and ("range" in first or unaimed):
        first.pop("distance", None)
        first |= range_fields(stated["range"]) if rolled == "to_hit" else {"range": stated["range"]}
