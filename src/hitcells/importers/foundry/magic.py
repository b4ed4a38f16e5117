"""An actor's slots and spells."""

from hitcells.content.character import Fields
from hitcells.content.classes.warlock import pact_slots
from hitcells.content.spells import Caster, caster_level, find_spell, spell_slots
from hitcells.content.vocabulary import ability_in, dice_or_none
from hitcells.importers.actions import without_blanks
from hitcells.importers.foundry.actor import Actor, identifier, levels_of
from hitcells.importers.foundry.descriptions import describe
from hitcells.importers.foundry.effects import body, is_revised
from hitcells.importers.foundry.items import names_of
from hitcells.importers.foundry.limits import LIMITS
from hitcells.importers.foundry.uses import ItemUse
from hitcells.importers.loose import Loose
from hitcells.importers.magic import SpellUse, add_slots, add_spell
from hitcells.importers.markup import rich_text
from hitcells.text.language import Phrase, Problem

_CANTRIP_LEVELS = (5, 11, 17)


def read_slots(actor: Actor) -> None:
    casting = _casting_classes(actor)
    usual = spell_slots(caster_level(casting) if casting else _stated_caster_level(actor))
    slots = {}
    for level in range(1, 10):
        stored = actor.fields[f"spells.spell{level}"]
        fallback = 0 if usual else stored["max"].whole or stored["value"].whole or 0
        slots[level] = actor.changed.number(f"spells.spell{level}.override", usual.get(level, fallback)) or 0

    warlock = sum(level for kind, level in casting if kind == "pact")
    [(pact_level, gained)] = pact_slots(warlock or _stated_caster_level(actor) or 1).items()
    count = actor.changed.number("spells.pact.override", gained if warlock else 0) or 0
    add_slots(actor.creature, slots, {pact_level: count})


def _casting_classes(actor: Actor) -> list[tuple[str, int]]:
    subclasses = {body(item)["classIdentifier"].word: item for item in actor.of_type("subclass")}
    casting = []
    for item in actor.classes:
        stated = (body(owner)["spellcasting"] for owner in (subclasses.get(identifier(item), Loose()), item))
        kinds = ((spellcasting["progression"] or spellcasting).word for spellcasting in stated)
        if kind := next((kind for kind in kinds if kind not in ("", "none")), None):
            casting.append((kind, levels_of(item)))
    return casting


def _stated_caster_level(actor: Actor) -> int:
    stated = actor.fields["attributes.spell.level"] or actor.fields["details.spellLevel"]
    return max(0, stated.whole or 0) if actor.is_npc else 0


def read_spells(actor: Actor) -> None:
    creature = actor.creature
    spells = actor.of_type("spell")
    ready = [item for item in spells if _is_ready(item)]
    # A monster's spells, and those of a class that prepares none, are often not ticked at all.
    if actor.is_npc or not any(body(item)["level"].whole and _method(item) in ("prepared", "spell") for item in ready):
        ready = spells
    elif left := [item["name"].text for item in spells if item not in ready]:
        creature.warn(Phrase("Spells that are not prepared were left out: {names}", names=", ".join(left)))
    for item in ready:
        with creature.reading(item["name"].text):
            _read_spell(actor, ItemUse(actor, item))
    if any(is_revised(item) and any(map(find_spell, names_of(item))) for item in ready):
        creature.warn(Phrase("Spells of 2024 roll the file's own dice, but otherwise follow the rules of 2014"))


def _method(item: Loose) -> str:
    return (body(item)["method"] or body(item)["preparation.mode"]).word or "prepared"


def _is_ready(item: Loose) -> bool:
    fields = body(item)
    ticked = fields["prepared"].flag or fields["preparation.prepared"].flag
    return ticked or not fields["level"].whole or _method(item) not in ("prepared", "spell")


def _read_spell(actor: Actor, use: ItemUse) -> None:
    creature = actor.creature
    granter = _granter(actor, use.item)
    limits = use.limits() or (granter.limits() if granter else {})
    innate = (
        _method(use.item) in ("innate", "atwill") or bool(granter) or (actor.is_npc and "slots" not in creature.sheet)
    )

    ability = ability_in(use.fields["ability"].word) or actor.spell_ability
    modifier = creature.modifier(ability)
    caster = Caster(
        level=_stated_caster_level(actor) or (1 if actor.is_npc else creature.sheet.get("level", 1)),
        modifier=modifier,
        ability=ability,
        dc=actor.dc(ability) + actor.bonus(actor.changed.formula("bonuses.spell.dc")),
        to_hit=actor.proficiency + modifier + actor.bonus(actor.changed.formula("bonuses.rsak.attack")),
    )
    if granter and (fixed := granter.main["spell.challenge"])["override"].flag:
        caster = caster.as_stated(fixed["save"].whole, fixed["attack"].whole)
    known = next(filter(find_spell, names_of(use.item)), None)
    own = {} if known and not is_revised(use.item) else _own_action(use, caster.level)
    usage = SpellUse(use.fields["level"].whole, innate, limits if innate else None)
    key = add_spell(creature, known or use.name, caster, usage, own)
    if key and granter:
        granter.enrol(key)


def _granter(actor: Actor, spell: Loose) -> ItemUse | None:
    """The activity of a wand or a trait that casts it."""
    *path, activity = spell["flags.dnd5e.cachedFor"].text.split(".")
    owners = [item for item in actor.items if activity and body(item)["activities"][activity]]
    owner = next((item for item in owners if item["_id"].text in path), next(iter(owners), None))
    return ItemUse(actor, owner, body(owner)["activities"][activity]) if owner else None


def _own_action(use: ItemUse, level: int) -> Fields:
    """What a spell rolls by its own fields. The rest of it is left to the GM."""
    try:
        ways = use.ways()
        text = describe(use, ways)
    except Problem as problem:
        use.actor.creature.warn_unread(use.name, problem.phrase)
        ways, text = {}, rich_text(use.fields["description"].value)
    rolled = {field: value for field, value in ways.get("", {}).items() if field not in (*LIMITS, "spends")}
    concentration = "concentration" in use.properties or use.fields["components.concentration"].flag
    told = {"cost": use.cost != "action" and use.cost, "concentration": concentration, "text": text}
    action = without_blanks(told) | rolled | {"kind": "spell", "manual": True}
    if "damage" in action and not {"to_hit", "save"} & set(action) and action.get("cost") != "rider":
        action["kind"] = "other"  # A spell with damage and no save would be an attack.
    return action | _growth(use, action, level)


def _growth(use: ItemUse, action: Fields, level: int) -> Fields:
    """The dice that a cantrip gains with its caster's level, or another spell with a higher slot."""
    field = next((field for field in ("damage", "heal", "temp_hp") if field in action), None)
    part = [*use.main["damage.parts"], *use.main["healing"], use.fields][0]
    scaling = part["scaling"] if part.is_object else use.fields["scaling"]
    rolled = dice_or_none(action[field]) if field else None
    if not field or not rolled or not rolled.terms or scaling["mode"].word not in ("whole", "level", "cantrip"):
        return {}
    more = dice_or_none(scaling["formula"].text or f"{scaling['number'].whole or 1}d{rolled.terms[0].sides}")
    if not more:
        return {}
    if use.fields["level"].whole:
        return {"upcast": {field: str(more)}}
    for _ in range(sum(level >= step for step in _CANTRIP_LEVELS)):
        rolled = rolled.plus(more)
    return {field: str(rolled)}
