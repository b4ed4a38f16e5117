"""Binding a character's class, subclass, race and features to those that run. The file's own numbers stay."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace

from hitcells.content import builds
from hitcells.content.character import plain_fields
from hitcells.content.classes import CLASSES
from hitcells.content.classes.draft import Entry
from hitcells.content.features import ATTACKS, ENTRIES, add_features, find_feature, with_needs
from hitcells.content.lookup import NameIndex
from hitcells.content.races import RACES, find_race
from hitcells.content.spells import spell_ids
from hitcells.content.vocabulary import Vocabulary
from hitcells.engine.model.features import Feature
from hitcells.engine.model.sheet import Action, Build, Sheet, proficiency_bonus
from hitcells.importers.checking import checked
from hitcells.importers.result import Imported
from hitcells.importers.revised import ALIKE, SURVIVING, revise
from hitcells.text.language import Bilingual, Joined, Phrase

_SUBCLASS_WORDS = Vocabulary({
    "berserker": r"berserker|берсерк\w*", "lore": r"lore|знаний", "life": r"life|жизн[иь]", "land": r"land|земли",
    "champion": r"champion|чемпион", "open_hand": r"open[ -]hand|открытой (?:ладони|руки)",
    "devotion": r"devotion|преданност[иь]", "hunter": r"hunter|охотник", "thief": r"thief|вор",
    "draconic": r"draconic|драконь\w+", "fiend": r"fiend|исчадие", "evocation": r"evocation|evoker|воплощени[ея]",
})  # fmt: skip
# Other books give these too, and they are the same there.
_ANYONES = (
    "extra_attack", "evasion", "uncanny_dodge", "archery", "defense", "dueling", "great_weapon_fighting", "protection",
    "two_weapon_fighting", "darkvision", "fey_ancestry", "dwarven_resilience", "relentless_endurance", "savage_attacks",
)  # fmt: skip
# What a name may mean besides the book's feature of that name: the first that the character can have.
_ALSO_MEANS = {"unarmored_defense": "unarmored_defense_monk", "channel_divinity": "turn_undead"}
_OTHER_NAMES = NameIndex({
    "ki": ("Monk's Focus", "Focus Points", "Ki Points", "Очки ци", "Очки духа", "Очки фокуса"),
    "font_of_magic": ("Очки чародейства",), "lucky": ("Luck",), "gnome_cunning": ("Gnomish Cunning",),
    "improved_divine_smite": ("Radiant Strikes",), "extra_attack_2": ("Two Extra Attacks",),
    "extra_attack_3": ("Three Extra Attacks",),
})  # fmt: skip
# The parts of one feature of the book, which a file lists by the first one's name.
_PARTS = {
    "ki": ("flurry_of_blows", "patient_defense", "step_of_the_wind"), "lay_on_hands": ("lay_on_hands_cure",),
    "deflect_missiles": ("return_missile",), "open_hand_technique": ("open_hand_push", "open_hand_daze"),
    "wild_shape": ("own_shape",), "extra_attack": tuple(ATTACKS),
}  # fmt: skip
# These would take the red dragon for an ancestor that nobody has named.
_BY_CHOICE = {
    "breath_weapon": "draconic_ancestry", "damage_resistance": "draconic_ancestry",
    "elemental_affinity": "dragon_ancestor",
}  # fmt: skip


@dataclass
class Calling:
    """What a file says that a character is."""

    levels: Mapping[str, int]  # By class, the starting one first. 0 if the file does not say.
    subclasses: str = ""  # Their names, in any words.
    races: Iterable[str] = ()  # The names of its race.
    revised: bool = False  # It is made by the rules of 2024.
    features: dict[str, int] = field(default_factory=dict)  # Those that it has, each with the level that it grows by.

    def __post_init__(self) -> None:
        classes = {name: level for name, level in self.levels.items() if level and name in CLASSES}
        own, named = [CLASSES[name].subclass.id for name in classes], _SUBCLASS_WORDS.find_all(self.subclasses)
        subclass = tuple(each for each in own if each in named)
        self.build = Build(classes=classes, subclass=subclass, race=_race(self.races))
        # Where no subclass is stated, a feature's name is enough.
        widest = replace(self.build, subclass=subclass if self.subclasses.strip() else tuple(own))
        total = max(1, sum(self.levels.values()))
        self._open = dict.fromkeys((*_ANYONES, *(entry.id for entry in self._racial)), total) | {
            entry.id: level
            for name, level in sorted(classes.items(), key=lambda pair: pair[1])
            for entry in builds.class_features(widest, name)
            if entry.level <= level
        }

    @property
    def _racial(self) -> tuple[Entry, ...]:
        return RACES[self.build.race].traits if self.build.race else ()

    def meaning(self, *names: str) -> str | None:
        """The feature that it can have under one of these names."""
        found = [key for name in names if (key := _OTHER_NAMES.find(name) or find_feature(name))]
        meant = (each for key in found for each in (key, _ALSO_MEANS.get(key, key)))
        return next(filter(self._can_have, meant), None)

    def _can_have(self, key: str) -> bool:
        choice = _BY_CHOICE.get(key)
        chosen = not choice or any(ENTRIES[each].choice == choice for each in self.features)
        return key in self._open and chosen and (key in SURVIVING or not self.revised)

    def take(self, *keys: str) -> None:
        parts = (part for key in keys for part in (key, *_PARTS.get(key, ())))
        self.features |= {key: self._open[key] for key in parts if self._can_have(key)}

    def take_racial(self) -> None:
        self.take(*(entry.id for entry in self._racial if not entry.choice))

    def take_all(self) -> list[str]:
        """Take what its levels and its race give. Return what cannot be run."""
        given = list(builds.feature_levels(self.build))
        self.take(*given)
        return [key for key in given if key not in self.features]


def _race(names: Iterable[str]) -> str:
    """The SRD's race, or the one that this is a kind of: «Горный дварф» is a dwarf."""
    for name in names:
        words = re.findall(r"[^\W\d_]+", name)[:8]
        for part in (name, *(" ".join(words[at : at + size]) for size in (2, 1) for at in range(len(words)))):
            if race := find_race(part):
                return next(key for key, each in RACES.items() if each is race)
    return ""


def names_of(features: Iterable[str]) -> Phrase:
    return Joined(Bilingual(ENTRIES[key].name, ENTRIES[key].name_ru) for key in features)


def bind_calling(creature: Imported, calling: Calling) -> None:
    """Add its features and its build. Its weapons and spells must be there already."""
    own = checked(creature)
    levels = {key: min(level, builds.HIGHEST_LEVEL) for key, level in with_needs(calling.features).items()}
    counted = _counted_already(own, levels)
    # Features know the Attack action by its cost.
    armed = {key: replace(each, cost="action") if _is_weapon(each) else each for key, each in own.actions.items()}
    made = add_features(replace(own, actions=armed), {key: levels[key] for key in levels if key not in counted})

    for key, action in made.actions.items():
        if key in armed and (action == armed[key] or (_is_weapon(action) and action.count == armed[key].count)):
            continue
        fields = plain_fields(action)
        if key in armed and _is_weapon(armed[key]):
            fields = creature.sheet["actions"][key] | {"count": action.count}
        elif calling.revised and key not in armed:
            fields = revise(key, fields, levels.get(key, own.level))
        creature.put(f"actions.{key}", fields, creature.marks.get(f"actions.{key}", "derived"))
    for key, power in (made.powers | counted).items():
        if key not in own.powers:
            creature.merge({"powers": {key: plain_fields(power)}}, "derived")
    for name in ("resist", "evasion", "critical_on"):
        if getattr(made, name) != getattr(own, name):
            creature.merge({name: getattr(made, name)}, "derived")
    if alike := [key for key in levels if calling.revised and key in ALIKE]:
        creature.warn(Phrase(
            "These features have their numbers of 2024, but their details are those of 2014: {names}",
            names=names_of(alike),
        ))  # fmt: skip
    _remember_build(creature, calling)


def _is_weapon(action: Action) -> bool:
    return action.to_hit is not None and action.kind != "spell" and action.cost in (None, "action")


def _counted_already(sheet: Sheet, features: Iterable[str]) -> dict[str, Feature]:
    """The features whose bonus is in the file's attacks, and must not count twice. Archery changes no stated bonus."""
    weapons = [each for each in sheet.actions.values() if _is_weapon(each) and "unarmed" not in each.tags]
    melee = [each for each in weapons if each.kind == "melee"]

    def surplus(weapon: Action) -> int:
        """Of its damage over its attack, which have the same modifier and the same magic."""
        return (weapon.damage.bonus if weapon.damage else 0) - (weapon.to_hit or 0) + proficiency_bonus(sheet.level)

    inside = {
        "archery": any(surplus(each) <= -2 for each in weapons if each.kind == "ranged"),
        "dueling": any(surplus(each) == 2 for each in melee if not each.two_handed),
        "improved_divine_smite": bool(melee) and all(any(x.type == "radiant" for x in each.extra) for each in melee),
    }
    told = ((key, ENTRIES[key]) for key in features if inside.get(key) or key == "archery")
    return {key: Feature(name=it.name, name_ru=it.name_ru, text=it.text, manual=not inside[key]) for key, it in told}


def _remember_build(creature: Imported, calling: Calling) -> None:
    """So that it can gain a level here. Whatever the file has otherwise than the books is an override."""
    if calling.build.race:
        race = RACES[calling.build.race]
        usual = {"speed": not calling.revised and race.speed, "size": race.size != "medium" and race.size}
        creature.merge(
            {name: value for name, value in usual.items() if value and name not in creature.sheet}, "derived"
        )
    sheet, build = checked(creature), calling.build
    if not build.classes or not build.level == sheet.level <= builds.HIGHEST_LEVEL:
        return
    given = builds.feature_levels(build)
    chosen = tuple(key for key in calling.features if key not in given)
    spells = tuple(key for key in spell_ids() if key in sheet.actions and sheet.actions[key].kind == "spell")
    build = replace(build, abilities=sheet.abilities, features=chosen, spells=spells)
    remembered = builds.remembering(replace(sheet, build=build)).build
    creature.put("build", remembered and plain_fields(remembered), "derived")
