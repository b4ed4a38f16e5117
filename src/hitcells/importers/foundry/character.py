"""A character's weapons, features and gear."""

import re

from hitcells.content.features import ENTRIES, attacks_with
from hitcells.importers import classes
from hitcells.importers.actions import MAX_NAME
from hitcells.importers.callings import Calling, bind_calling
from hitcells.importers.foundry.actor import Actor, levels_of
from hitcells.importers.foundry.effects import body, changes_of, is_revised, lasting_effects
from hitcells.importers.foundry.items import gear_of, names_of, read_items
from hitcells.importers.foundry.limits import limits_of
from hitcells.importers.loose import Loose
from hitcells.text.language import Phrase

_COUNTED = re.compile(
    r"bonuses\.|abilities\.|skills\.|traits\.(?:d[riv]|ci)\.|attributes\.(?:ac|hp|init|movement\.walk)"
)


class Character:
    """Its class features are those that it has items for: a table may have replaced any of them."""

    def __init__(self, actor: Actor) -> None:
        self.actor = actor
        named = [name for item in actor.of_type("subclass") for name in names_of(item)]
        races = [name for item in actor.of_type("race") for name in names_of(item)]
        self.calling = calling = Calling(
            levels={_class_of(item): levels_of(item) for item in actor.classes},
            subclasses=" ".join([*named, *(body(item)["subclass"].text for item in actor.classes)]),
            races=[*races, actor.fields["details.race"].text[:100]],
            revised=any(map(is_revised, actor.classes)),
        )
        self.bound: dict[Loose, str] = {}
        # A choice goes first, as a breath depends on the ancestor.
        for item in sorted(actor.of_type("feat"), key=lambda item: ":" not in item["name"].text):
            key = calling.meaning(*names_of(item))
            # The feat Lucky is not the halfling's trait.
            if key and (body(item)["type"].value.word != "feat" or ENTRIES[key].choice):
                self.bound[item] = key
                calling.take(key)
        calling.take_racial()

    def read_items(self, actor: Actor) -> None:
        def order(item: Loose) -> tuple[bool, bool]:
            """The first weapon makes opportunity attacks and Action Surge, so what is in hand goes first."""
            return bool(re.search("(?i)unarmed|безоружн", " ".join(names_of(item)))), not body(item)["equipped"].flag

        own = [item for item in actor.of_type("feat") if item not in self.bound]
        weapons = sorted(actor.of_type("weapon"), key=order)
        gear = gear_of(actor)
        read_items(actor, [*weapons, *own, *gear], attacks_with(self.calling.features))
        if counted := [item["name"].text[:MAX_NAME] for item in (*own, *gear) if _is_counted(item)]:
            actor.creature.warn(
                Phrase("The bonuses of these are in the sheet's numbers already: {names}", names=", ".join(counted))
            )

    def bind_features(self, actor: Actor) -> None:
        hero = actor.creature
        bind_calling(hero, self.calling)
        known = hero.sheet.get("powers", {}) | hero.sheet.get("actions", {})
        for item, key in self.bound.items():
            if "uses" in known.get(key, ()):
                actor.holders[item] = key
                with hero.reading(item["name"].text):
                    known[key] |= {"per": "long"} | stated if "uses" in (stated := limits_of(actor, body(item))) else {}


def _is_counted(item: Loose) -> bool:
    """Its text is left to the GM, who must not add it again."""
    lasting, _ = lasting_effects(Loose(), [item])
    return any(_COUNTED.match(key) for effect in lasting for key, _ in changes_of(effect))


def _class_of(item: Loose) -> str:
    return classes.CLASS_WORDS.find(" ".join(names_of(item))) or item["name"].text
