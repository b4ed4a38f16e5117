"""Shaping actions: their ids, and the ways in which one weapon can be used."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from hitcells.content.character import Fields
from hitcells.content.prose.actions import MAX_ID
from hitcells.content.prose.actions import MAX_NAME as MAX_NAME
from hitcells.content.prose.passage import action_id, unused_id
from hitcells.content.ranges import range_fields
from hitcells.content.vocabulary import is_russian
from hitcells.engine.model.dice import Dice
from hitcells.text.language import Phrase


class Damage(NamedTuple):
    dice: Dice
    type: str | None


def free_id(name: str, taken: Container[str]) -> str:
    """An id made of a name, numbered if it is taken."""
    return unused_id(action_id(name[:MAX_ID]), taken)


def without_blanks(fields: Fields) -> Fields:
    return {key: value for key, value in fields.items() if value is not False and value not in (None, "", [], {})}


def damage_fields(parts: Sequence[Damage]) -> Fields:
    """The `damage`, `type` and `extra` of an action."""
    spelled = [without_blanks({"damage": str(dice), "type": kind}) for dice, kind in parts]
    return without_blanks({**spelled[0], "extra": spelled[1:]}) if spelled else {}


def ways_to_attack(
    attack: Fields,
    *,
    reach: int | None,
    distance: tuple[int, int] | None,
    two_handed: Dice | None = None,
    at_range: Dice | None = None,
) -> dict[str, Fields]:
    """An action for each way to use a weapon, by the ending of its id. Without `reach` it is only ranged."""
    ranged = without_blanks({"kind": "ranged", **attack, **range_fields(distance)})
    if reach is None:
        return {"": ranged}

    def renamed(phrase: Phrase) -> Fields:
        return {"name": phrase.say("ru" if is_russian(attack["name"]) else "en")}

    melee = {"kind": "melee", **attack, "reach": reach}
    ways = {"": melee}
    if two_handed:
        name = renamed(Phrase("{name} (two hands)", name=attack["name"]))
        ways["_two_handed"] = melee | name | {"damage": str(two_handed), "two_handed": True}
    if distance:
        name = renamed(Phrase("{name} (thrown)", name=attack["name"]))
        ways["_thrown"] = ranged | name | ({"damage": str(at_range)} if at_range else {})
    return ways


def add_ways(actions: dict[str, Fields], name: str, ways: dict[str, Fields]) -> str:
    """Add the ways of one action under a free id, and return that id."""
    stem = free_id(name, actions)
    for ending, action in ways.items():
        if ending and ("uses" in action or "recharge" in action):
            action = {key: value for key, value in action.items() if key not in ("uses", "per", "recharge")}
            action["shares"] = stem
        actions[free_id(stem + ending, actions)] = action
    return stem
