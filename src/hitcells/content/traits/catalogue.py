"""Every known trait, and finding one by its heading or its wording."""

import re
from functools import cache, lru_cache

from hitcells.content.lookup import NameIndex
from hitcells.content.prose.passage import action_id
from hitcells.content.traits import auras, blows, edges, head, ruleless, toughness
from hitcells.content.traits.entry import Trait

TRAITS: dict[str, Trait] = {
    action_id(trait.names[0]): trait
    for module in (head, toughness, auras, blows, edges, ruleless)
    for trait in module.TRAITS
}


@lru_cache(maxsize=1024)
def find_trait(heading: str) -> str | None:
    """The id of the trait that a heading names: "Sneak Attack (1/Turn)", «Тактика стаи [Pack Tactics]»."""
    return _index().find(re.sub(r"\([^()]*\)", "", heading))


def find_by_wording(words: str) -> str | None:
    return next((key for key, trait in TRAITS.items() if trait.wording and re.search(trait.wording, words)), None)


@cache
def _index() -> NameIndex:
    return NameIndex({key: (*trait.names, *trait.names_ru) for key, trait in TRAITS.items()})
