"""Finding a creature's actions by the words that name them, and ranking them."""

import re
from collections.abc import Mapping

from hitcells.content.prose.passage import action_id, bare_name
from hitcells.engine.model.sheet import Action


def mentioned(phrase: str, actions: Mapping[str, Action]) -> list[str]:
    """Return the ids of the actions that `phrase` names, in its order; of each, the usual way of using it."""
    by_name: dict[str, str] = {}
    for key, action in actions.items():
        by_name.setdefault(_singular(bare_name(action.name)), key)
    # A book may say "its stinger" for Tail Stinger, and "the breath" for Fire Breath.
    for name, key in list(by_name.items()):
        if not name.endswith("attack"):
            by_name.setdefault(name.rpartition(" ")[2], key)
    names = "|".join(map(re.escape, sorted(by_name, key=len, reverse=True)))
    found = re.findall(rf"\b(?:{names})\b", _singular(phrase)) if names else []
    return list(dict.fromkeys(by_name[name] for name in found))


def _singular(text: str) -> str:
    return " ".join(word.removesuffix("s") or word for word in action_id(text).split("_"))


def mean_damage(action: Action) -> float:
    rolled = [dice for dice in (action.damage, *(extra.damage for extra in action.extra)) if dice]
    return sum(dice.lowest + dice.highest for dice in rolled) / 2
