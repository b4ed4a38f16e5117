"""Actors of Foundry VTT's dnd5e system, versions 1.x to 5.x."""

import re
from collections.abc import Callable

from hitcells.content.vocabulary import ABILITIES, CONDITION_WORDS, DAMAGE_WORDS, SKILL_ABILITIES, SKILL_WORDS
from hitcells.importers import monsters
from hitcells.importers.actions import MAX_NAME
from hitcells.importers.defences import add_defences
from hitcells.importers.formula import number_of
from hitcells.importers.foundry import character, limits, magic, monster, vitals
from hitcells.importers.foundry.actor import Actor
from hitcells.importers.foundry.effects import body, is_revised
from hitcells.importers.loose import Loose
from hitcells.importers.result import Imported
from hitcells.text.language import Phrase, Problem

_PHYSICAL = ["bludgeoning", "piercing", "slashing"]
_MATERIALS = {"sil": "silvered", "ada": "adamantine"}
_SENSES = ("blindsight", "darkvision", "truesight")
_SIZES = {"tiny": "tiny", "sm": "small", "lg": "large", "huge": "huge", "grg": "gargantuan"}


def actors_in(data: Loose) -> list[Loose]:
    """An actor itself, or those that an exporter's wrapper or a compendium holds."""
    if _is_actor(data):
        return [data]
    if isinstance(wrapped := data["actor"].raw, dict):
        return [actor for actor in [Loose({"items": data["items"].raw} | wrapped)] if _is_actor(actor)]
    listed = (data[key].members() for key in ("actors", "entries", "documents"))
    return [actor for members in listed for actor in members if _is_actor(actor)]


def latest(lines: list[object]) -> list[object]:
    """A world's file is a log: a later line replaces or deletes the document of the same id."""
    by_id = {Loose(line)["_id"].text or number: line for number, line in enumerate(lines)}
    return [line for line in by_id.values() if not Loose(line)["$$deleted"].flag]


def _is_actor(data: Loose) -> bool:
    return body(data).is_object and bool(body(data)["abilities"] or (data["type"] and data["name"]))


def read_actor(document: Loose) -> Imported:
    if not body(document)["abilities.str"]:
        raise Problem(Phrase("it is not a D&D 5e character or monster"))
    name = document["name"].text[:MAX_NAME]
    kind = document["type"]
    creature = Imported() if kind.word == "character" else monsters.new_monster(name)
    creature.put("name", name)
    if kind.word not in ("character", "npc"):
        creature.warn(Phrase("Its “type” is neither “character” nor “npc”, so it was read as a monster"))
    actor = Actor(document, creature)
    vitals.read_hit_dice(actor)
    _read_abilities(actor)

    hero = None if actor.is_npc else character.Character(actor)
    steps: dict[str, Callable[[Actor], None]] = {
        "ac": vitals.read_ac,
        "wears": vitals.read_worn,
        "max_hp": vitals.read_max_hp,
        "speed": vitals.read_speed,
        "saves": _read_saves,
        "skills": _read_skills,
        "initiative": _read_initiative,
        "resist": _read_defences,
        "race": _read_details,
        "actions": hero.read_items if hero else monster.read_monster_items,
        "legendary_resistance": _read_legendary_resistance,
        "slots": magic.read_slots,
        "spells": magic.read_spells,
        **({"powers": hero.bind_features} if hero else {}),
        "uses": limits.share_pools,
    }
    for field, step in steps.items():
        with creature.reading(field):
            step(actor)
    return creature


def _read_abilities(actor: Actor) -> None:
    creature = actor.creature
    for ability in ABILITIES:
        creature.put(f"abilities.{ability}", actor.fields[f"abilities.{ability}"].value.whole)
    for ability, stored in list(creature.sheet.get("abilities", {}).items()):
        with creature.reading(ability):
            score = actor.changed.after_changes(f"abilities.{ability}.value", stored)
            if score != stored:
                creature.put(f"abilities.{ability}", score, "derived")


def _total(actor: Actor, ability: str, trained: str, least: float, *bonuses: str) -> int:
    """A modifier, some share of the proficiency bonus, and other bonuses. Stored totals are stale."""
    granted = (number_of(change.formula, actor.variable) for change in actor.changed.changes.get(trained, ()))
    factor = max(actor.fields[trained].factor, least, *granted)
    return (
        actor.creature.modifier(ability)
        + int(factor * actor.proficiency)
        + actor.bonus(actor.changed.formula(*bonuses))
    )


def _read_saves(actor: Actor) -> None:
    for ability in ABILITIES:
        own = f"abilities.{ability}"
        total = _total(
            actor,
            ability,
            f"{own}.proficient",
            actor.has_flag("diamondSoul"),
            f"{own}.bonuses.save",
            "bonuses.abilities.save",
        )
        if total != actor.creature.modifier(ability):
            actor.creature.put(f"saves.{ability}", total, "derived")


def _read_skills(actor: Actor) -> None:
    for code, entry in actor.fields["skills"].pairs():
        if skill := SKILL_WORDS.exactly(code):
            ability = entry["ability"].word or SKILL_ABILITIES[skill]
            bonuses = (
                f"skills.{code}.bonuses.check",
                f"abilities.{ability}.bonuses.check",
                "bonuses.abilities.check",
                "bonuses.abilities.skill",
            )
            total = _total(actor, ability, f"skills.{code}.value", actor.has_flag("jackOfAllTrades") / 2, *bonuses)
            if total != actor.creature.modifier(SKILL_ABILITIES[skill]):
                actor.creature.put(f"skills.{skill}", total, "derived")


def _read_initiative(actor: Actor) -> None:
    ability = actor.fields["attributes.init.ability"].word or "dex"
    total = actor.creature.modifier(ability) + actor.bonus(actor.changed.formula("attributes.init.bonus"))
    if actor.has_flag("initiativeAlert"):
        total += actor.proficiency if any(map(is_revised, actor.classes)) else 5
    elif actor.has_flag("jackOfAllTrades"):
        total += actor.proficiency // 2
    if total != actor.creature.modifier("dex"):
        actor.creature.put("initiative", total, "derived")


def _read_defences(actor: Actor) -> None:
    creature = actor.creature
    for key, field in (("dr", "resist"), ("di", "immune"), ("dv", "vulnerable"), ("ci", "condition_immune")):
        words = actor.changed.words(f"traits.{key}.value")
        known = (CONDITION_WORDS if key == "ci" else DAMAGE_WORDS).find_all(" ".join(words))
        # Up to 2.0 "physical" stood for all three, from nonmagical weapons.
        bypassed = _PHYSICAL if "physical" in words else []
        bypasses = actor.changed.words(f"traits.{key}.bypasses")
        if "mgc" in bypasses:
            creature.merge({"overcome_by": [name for code, name in _MATERIALS.items() if code in bypasses]})
            bypassed = bypassed or [kind for kind in known if kind in _PHYSICAL]
        if key in ("dr", "di"):
            creature.merge({f"{field}_nonmagical": bypassed})
            known = [kind for kind in known if kind not in bypassed]
        creature.merge({field: known})
        add_defences(creature, "immune" if key == "ci" else field, actor.fields[f"traits.{key}.custom"].text[:2000])


def _read_details(actor: Actor) -> None:
    creature, details = actor.creature, actor.fields["details"]
    race = next(iter(actor.of_type("race")), Loose())
    written = race["name"].text or details["race"].text or details["type.subtype"].text
    english = race["flags.babele.originalName"].text or body(race)["identifier"].text
    if "dwarf" in english.lower() and written.isascii() and "dwarf" not in written.lower():
        written = f"{written} (dwarf)"  # The rule on firearms goes by the word.
    if not re.match(r"(?i:any)|[A-Za-z0-9]{16}$", written):  # The id of a race that is gone.
        creature.put("race", written[:MAX_NAME])
    creature.put("size", _SIZES.get(actor.changed.text("traits.size")))
    senses = actor.fields["attributes.senses.ranges"] or actor.fields["attributes.senses"]
    units = actor.fields["attributes.senses.units"].text or "ft"
    keen = [f"{name} {senses[name].text} {units}." for name in _SENSES if senses[name].number]
    creature.merge({"traits": {"Senses": ", ".join(keen)} if keen else {}})
    # Old versions keep the type as plain text.
    if actor.is_npc and (kind := details["type.custom"].text or details["type.value"].text or details["type"].text):
        creature.merge({"traits": {"Type": kind[:MAX_NAME]}})
    if (challenge := details["cr"].text) and actor.is_npc:
        fractions = {"0.125": "1/8", "0.25": "1/4", "0.5": "1/2"}
        creature.merge({"traits": {"Challenge": fractions.get(challenge, challenge)}})
    creature.put("legendary_actions", actor.fields["resources.legact.max"].whole or None)
    creature.put("critical_on", Loose(actor.flag("weaponCriticalThreshold")).whole)


def _read_legendary_resistance(actor: Actor) -> None:
    actor.creature.put("legendary_resistance", actor.fields["resources.legres.max"].whole or None)
