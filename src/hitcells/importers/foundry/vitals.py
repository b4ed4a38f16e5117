"""What Foundry works out afresh each time and does not store: AC, maximum HP and speed."""

from hitcells.content.vocabulary import FEET_IN_METRE
from hitcells.importers import classes, monsters
from hitcells.importers.formula import Value, number_of
from hitcells.importers.foundry.actor import Actor, hit_point_choices, identifier, levels_of
from hitcells.importers.foundry.effects import body, is_attuned_if_needed
from hitcells.importers.loose import Loose
from hitcells.scenario.scalars import die_size
from hitcells.text.language import Phrase, Problem

_AC_FORMULAS = {
    "default": "@attributes.ac.armor + @attributes.ac.dex",
    "mage": "13 + @abilities.dex.mod",
    "draconic": "13 + @abilities.dex.mod",
    "unarmoredmonk": "10 + @abilities.dex.mod + @abilities.wis.mod",
    "unarmoredbarb": "10 + @abilities.dex.mod + @abilities.con.mod",
    "unarmoredbard": "10 + @abilities.dex.mod + @abilities.cha.mod",
}
_ARMOURS = ("light", "medium", "heavy", "natural")


def read_ac(actor: Actor) -> None:
    changed = actor.changed
    calc = changed.text("attributes.ac.calc").lower()
    flat = changed.number("attributes.ac.flat")
    if calc in ("", "flat"):
        stated = flat if flat is not None else actor.fields["attributes.ac"].value.whole
        if stated is not None or calc or not actor.fields["attributes.ac"].is_object:
            actor.creature.put("ac", stated)
            return

    armour, shield = _worn(actor, *_ARMOURS), _worn(actor, "shield")
    dex = actor.creature.modifier("dex")
    if armour:
        cap = body(armour)["armor.dex"].whole
        dex = 0 if _armour_type(armour) == "heavy" else dex if cap is None else min(dex, cap)
    parts = {"dex": dex}
    for part, worn, bare in (("armor", armour, 10), ("shield", shield, 0)):
        # An effect may stand in for either, but what is worn replaces it.
        parts[part] = _protection(actor, worn) if worn else changed.after_changes(f"attributes.ac.{part}", bare)

    def variable(name: str) -> Value | None:
        part = name.removeprefix("attributes.ac.").replace("base", "armor")
        return parts[part] if part in parts else actor.variable(name)

    formulas = _AC_FORMULAS | {
        "natural": "" if flat is None else str(flat),
        "custom": changed.text("attributes.ac.formula"),
    }
    formula = formulas.get(calc or "default")
    if not formula:
        raise Problem(Phrase("the way to work it out, “{calc}”, is unknown or has no value", calc=calc))
    total = number_of(formula, variable) + parts["shield"] + actor.bonus(changed.formula("attributes.ac.bonus"))
    total = max(total, actor.bonus(changed.text("attributes.ac.min")))
    total = changed.after_changes("attributes.ac.value", total)
    actor.creature.put("ac", total, "read" if calc == "natural" and total == flat else "derived")


def read_worn(actor: Actor) -> None:
    kinds = (_armour_type(_worn(actor, *types)) for types in (("light", "medium", "heavy"), ("shield",)))
    actor.creature.put("wears", [kind if kind == "shield" else f"{kind}_armor" for kind in kinds if kind])


def _armour_type(item: Loose) -> str:
    return body(item)["type"].value.word or body(item)["armor.type"].word


def _worn(actor: Actor, *types: str) -> Loose:
    # Only equipment: a weapon carries an `armor` of its own, as an object that can be struck.
    worn = (item for item in actor.of_type("equipment") if body(item)["equipped"].flag)
    return next((item for item in worn if _armour_type(item) in types), Loose())


def _protection(actor: Actor, item: Loose) -> int:
    magic = actor.bonus(body(item)["armor.magicalBonus"].text) if is_attuned_if_needed(item) else 0
    return (body(item)["armor.value"].whole or 0) + magic


def read_hit_dice(actor: Actor) -> None:
    creature, hp = actor.creature, actor.fields["attributes.hp"]
    if actor.is_npc:
        monsters.read_hit_points(creature, hp["max"].whole or None, hp["formula"].text)
        if "hit_die" in creature.sheet:
            return
    if actor.level:
        creature.put("level", actor.level, "derived")
    elif not actor.is_npc:
        creature.put("level", actor.fields["details.level"].value.whole or None)
    if actor.classes and (die := _class_die(actor.classes[0])):
        creature.put("hit_die", die)
        if len(actor.classes) > 1:
            creature.warn(classes.multiclass_warning(actor.classes[0]["name"].text, die))


def _class_die(item: Loose) -> int | None:
    stated = die_size((body(item)["hd.denomination"] or body(item)["hitDice"]).text)
    return stated or classes.CLASS_DICE.get(identifier(item))


def read_max_hp(actor: Actor) -> None:
    creature, changed = actor.creature, actor.changed
    stated = actor.fields["attributes.hp.max"].whole
    if stated:
        total = changed.after_changes("attributes.hp.max", stated)
        creature.put("max_hp", total, "read" if total == stated else "derived")
    elif actor.classes:
        rolled = sum(max(1, roll + creature.modifier("con")) for item in actor.classes for roll in _rolls(actor, item))
        each, overall = (actor.bonus(changed.formula(f"attributes.hp.bonuses.{key}")) for key in ("level", "overall"))
        creature.put(
            "max_hp", changed.after_changes("attributes.hp.max", rolled + each * actor.level + overall), "derived"
        )


def _rolls(actor: Actor, item: Loose) -> list[int]:
    """What a class's hit die gave at each of its levels."""
    die = _class_die(item)
    chosen = hit_point_choices(item)
    if not die:
        raise Problem(Phrase("the class {name} has no hit die", name=item["name"].text))
    rolls = []
    for level in range(1, levels_of(item) + 1):
        choice = chosen[str(level)]
        roll = {"max": die, "avg": die // 2 + 1}.get(choice.word) or choice.whole
        if roll is None:
            roll = die if level == 1 and item is actor.classes[0] else die // 2 + 1
            actor.creature.warn(
                Phrase(
                    "{name}: HP are not recorded for every level, so the usual ones were taken", name=item["name"].text
                )
            )
        rolls.append(roll)
    return rolls


def read_speed(actor: Actor) -> None:
    own = actor.fields["attributes.movement"]
    race = next((body(item)["movement"] for item in actor.of_type("race")), Loose())
    metric = (own["units"] if own["walk"] else race["units"] or own["units"]).word == "m"

    def feet(way: str) -> int:
        base = (own["speeds"][way] or race[way]).number
        speed = actor.changed.number(f"attributes.movement.{way}", base) or 0
        if not speed:
            return 0
        exact = own[way].number if speed == own[way].whole else None  # 7.5 m are 25 feet.
        plain = round((exact or speed) * FEET_IN_METRE) if metric else speed
        return plain + actor.bonus(actor.changed.formula("attributes.movement.bonus"))

    # One who cannot walk moves at its best other speed.
    if speed := feet("walk") or max(map(feet, ("fly", "swim", "climb", "burrow"))):
        actor.creature.put("speed", speed)
        if flying := feet("fly"):
            actor.creature.merge({"flies": True, "fly_speed": flying})
    elif own["walk"].number == 0 and actor.is_npc:
        actor.creature.put("speed", 0)
    elif old := actor.fields["attributes.speed"].value.text:
        actor.creature.put("speed", Loose(old.partition(" ")[0]).whole)
