"""From a character's build to its sheet, and back: what differs from the build is an override."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import Any

from msgspec import json
from msgspec.structs import asdict, replace

from hitcells.content import srd
from hitcells.content.armor import ARMORS, wearing
from hitcells.content.classes import CLASSES
from hitcells.content.classes.common import with_attacks
from hitcells.content.classes.draft import Entry
from hitcells.content.classes.warlock import pact_slots
from hitcells.content.features import add_features, attacks_with
from hitcells.content.items import armor_among, magic_arms, shield_among, with_items
from hitcells.content.outfit import arms, repertoire, with_slots
from hitcells.content.races import RACES, find_race
from hitcells.content.spells import caster_level, spell_slots
from hitcells.engine.model.names import SKILL_ABILITIES, Ability
from hitcells.engine.model.sheet import Action, Build, Sheet, modifier, proficiency_bonus

HIGHEST_LEVEL = 20

# The fields that follow from a build. The tables among them are overridden key by key, and an action field by field.
NUMBERS = (
    "hit_die", "max_hp", "ac", "speed", "initiative", "size", "race", "wears", "resist", "evasion", "critical_on",
    "slots_per",
)  # fmt: skip
TABLES = ("saves", "skills", "slots", "pact_slots", "actions", "powers")


def class_features(build: Build, name: str) -> tuple[Entry, ...]:
    """Of all levels, with its subclass's if it has that."""
    book = CLASSES[name]
    return book.features + (book.subclass.features if book.subclass.id in build.subclass else ())


def feature_levels(build: Build) -> dict[str, int]:
    """Its features, each with the level by which it grows. One that no class of its has goes by the whole level."""
    levels: dict[str, int] = {}
    for name, level in build.classes.items():
        for entry in class_features(build, name):
            if entry.id in build.features or (not entry.choice and entry.level <= level):
                levels[entry.id] = max(level, levels.get(entry.id, 0))
    race = find_race(build.race)
    racial = [entry.id for entry in race.traits if not entry.choice] if race else []
    return levels | {key: build.level for key in (*racial, *build.features) if key not in levels}


def worked_out(build: Build) -> Sheet:
    """The sheet that a build gives, with no overrides."""
    return _worked_out(json.encode(replace(build, overrides=())))


@lru_cache(maxsize=128)
def _worked_out(stored: bytes) -> Sheet:
    build = json.decode(stored, type=Build)
    first, race = CLASSES[next(iter(build.classes))], find_race(build.race) or RACES["human"]
    sheet = Sheet(level=build.level, abilities=build.abilities, race=build.race, speed=race.speed, size=race.size)
    bonus = proficiency_bonus(build.level)
    trained = dict.fromkeys(build.proficiencies, bonus) | dict.fromkeys(build.expertise, 2 * bonus)
    sheet = replace(
        sheet,
        build=build,
        hit_die=first.die,
        max_hp=_max_hp(build, modifier(sheet, "con")),
        saves={each: modifier(sheet, each) + bonus for each in first.saves},
        skills={skill: modifier(sheet, SKILL_ABILITIES[skill]) + more for skill, more in trained.items()},
    )
    armor, shield = armor_among(build.items) or ARMORS.get(build.armor or ""), build.shield or shield_among(build.items)
    sheet = wearing(sheet, armor, shield, sturdy=race in (RACES["dwarf"], RACES["hill_dwarf"]))
    weapons = magic_arms(sheet, build.items) | arms(sheet, build.weapons)
    if shield:
        weapons = {key: action for key, action in weapons.items() if not key.endswith("_two_handed")}
    spells = repertoire(sheet, {spell: _casting_ability(build, spell) for spell in build.spells})
    sheet = replace(sheet, actions=spells | weapons if first.slots in ("full", "pact") else weapons | spells)
    sheet = with_slots(add_features(_with_class_slots(sheet, build), feature_levels(build)))
    return with_items(sheet, build.items)


def _max_hp(build: Build, constitution: int) -> int:
    """The whole die at level 1, and its average, rounded up, at each level after."""
    first, *later = (CLASSES[name].die for name, level in build.classes.items() for _ in range(level))
    return sum(max(1, roll + constitution) for roll in (first, *(die // 2 + 1 for die in later)))


def _casting_ability(build: Build, spell: str) -> Ability | None:
    """That of the first of its classes that has the spell on its list, or else of the first that casts."""
    listed = {entry["index"] for entry in srd.spells()[spell]["classes"]}
    casters = sorted((name for name in build.classes if CLASSES[name].casts_by), key=lambda name: name not in listed)
    return build.spell_ability or (CLASSES[casters[0]].casts_by if casters else None)


def _with_class_slots(sheet: Sheet, build: Build) -> Sheet:
    slots = spell_slots(caster_level((CLASSES[name].slots or "", level) for name, level in build.classes.items()))
    pact = pact_slots(build.classes["warlock"]) if "warlock" in build.classes else {}
    if pact and not slots:
        return replace(sheet, slots=pact, slots_per="short")
    return replace(sheet, slots=slots | {at: slots.get(at, 0) + count for at, count in pact.items()}, pact_slots=pact)


def differences(sheet: Sheet, other: Sheet) -> Iterator[str]:
    """Of what follows from a build, such as `ac`, `saves.wis` and `actions.longsword.damage`."""
    yield from (name for name in NUMBERS if getattr(sheet, name) != getattr(other, name))
    for name in TABLES:
        own, theirs = getattr(sheet, name), getattr(other, name)
        for key in own | theirs:
            mine, usual = own.get(key), theirs.get(key)
            if isinstance(mine, Action) and isinstance(usual, Action):
                yield from (
                    f"{name}.{key}.{field}" for field, value in asdict(mine).items() if value != getattr(usual, field)
                )
            elif mine != usual:
                yield f"{name}.{key}"


def remembering(sheet: Sheet, stated: Collection[str] = ()) -> Sheet:
    """With its overrides listed in its build: what differs from that, and what was `stated` even if it does not."""
    if sheet.build is None:
        return sheet
    found = {*sheet.build.overrides, *stated, *differences(sheet, worked_out(sheet.build))}
    return replace(sheet, build=replace(sheet.build, overrides=tuple(sorted(found))))


def rebuilt(sheet: Sheet, build: Build) -> Sheet:
    """The same character with another build. It keeps its overrides, and all that follows from no build."""
    old = remembering(sheet).build
    kept, new = set(old.overrides if old else ()), worked_out(build)
    fields: dict[str, Any] = {name: getattr(new, name) for name in NUMBERS if name not in kept}
    for name in TABLES:
        own, table = getattr(sheet, name), dict(getattr(new, name))
        for key in table | own:
            if f"{name}.{key}" in kept:
                table[key] = own.get(key)
            elif name == "actions" and key in own and key in table:
                stated = {field: value for field, value in asdict(own[key]).items() if f"{name}.{key}.{field}" in kept}
                table[key] = replace(table[key], **stated)
        fields[name] = {key: value for key, value in table.items() if value is not None}
    if (attacks := attacks_with(new.powers)) > attacks_with(sheet.powers):  # For the weapons of no book too.
        own_made = {key: action for key, action in fields["actions"].items() if key not in new.actions}
        fields["actions"] |= with_attacks(own_made, attacks)
    if list(fields["actions"]) != list(sheet.actions) and fields["actions"].keys() == sheet.actions.keys():
        fields["actions"] = {key: fields["actions"][key] for key in sheet.actions}
    build = replace(build, overrides=tuple(sorted(kept)))
    return replace(sheet, level=build.level, abilities=build.abilities, build=build, **fields)
