"""A sheet in words, as a book would print it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from hitcells.content import features
from hitcells.content.prose import HEADINGS
from hitcells.engine import queries
from hitcells.engine.model.names import Ability, Cost, DamageType
from hitcells.engine.model.ruleset import RuleSet
from hitcells.engine.model.sheet import Action, OnHit, Sheet, modifier, save_bonus
from hitcells.engine.runner import new_state, open_scene
from hitcells.table.views.wording import action_summary
from hitcells.text import terms
from hitcells.text.language import Bilingual, Joined, Language, Phrase
from hitcells.text.lines import remark
from hitcells.text.measures import dice_text, signed
from hitcells.text.names import Names

_SECTIONS: dict[Cost, Phrase] = {
    "action": Phrase("Actions"),
    "bonus": Phrase("Bonus actions"),
    "reaction": Phrase("Reactions"),
    "rider": Phrase("Added to a hit"),
    "free": Phrase("Free actions"),
    "legendary": Phrase("Legendary actions"),
}
_CASTING_TIMES = {"bonus": Phrase("bonus action"), "reaction": Phrase("reaction"), "rider": Phrase("on a hit")}
_PERIODS = {"turn": Phrase("turn"), "short": terms.RESTS["short"], "long": terms.RESTS["long"]}
_WALKING_SPEED = re.compile(r"^\d+\s*[^\s,(]*[\s,]*")
_RACES = {"human": Phrase("human"), "dwarf": Phrase("dwarf"), "elf": Phrase("elf"), "halfling": Phrase("halfling")}


class Passage(Struct, frozen=True):
    heading: str
    text: str


class AbilityLine(Struct, frozen=True):
    ability: Ability
    score: int
    modifier: int
    save: int


class ActionLine(Struct, frozen=True):
    id: str
    name: str
    limits: str  # Its slot, uses or recharge.
    summary: str  # What the engine runs.
    text: str
    manual: bool  # `text` holds something more, which the GM applies.


class ActionGroup(Struct, frozen=True):
    title: str
    actions: list[ActionLine]


class StatBlock(Struct, frozen=True):
    name: str
    kind: str
    vitals: list[Passage]
    abilities: list[AbilityLine]
    facts: list[Passage]
    traits: list[Passage]
    groups: list[ActionGroup]
    sheet: Sheet  # With no shorthand left in it.


def stat_block(sheet: Sheet, rules: RuleSet, language: Language) -> StatBlock:
    def passages(lines: Iterable[tuple[Phrase, Phrase]]) -> list[Passage]:
        said = (Passage(heading.say(language), text.say(language)) for heading, text in lines)
        return [passage for passage in said if passage.text]

    spells = {key: action for key, action in sheet.actions.items() if action.slot}
    groups = [(_SECTIONS[cost], _costing(cost, sheet.actions)) for cost in _SECTIONS]
    groups.insert(1, (Phrase("Spells"), dict(sorted(spells.items(), key=lambda item: item[1].slot or 0))))
    return StatBlock(
        name=Bilingual(sheet.name, sheet.name_ru).say(language),
        kind=sheet.traits.get("Type") or _race_and_level(sheet).say(language),
        vitals=passages(_vitals(sheet, rules)),
        abilities=[_ability_line(sheet, ability) for ability in get_args(Ability)],
        facts=passages(_facts(sheet)),
        traits=passages(_traits(sheet)),
        groups=[
            ActionGroup(title.say(language), [_action_line(sheet, key, language) for key in actions])
            for title, actions in groups
            if actions
        ],
        sheet=sheet,
    )


def _race_and_level(sheet: Sheet) -> Phrase:
    return Joined((_RACES.get(sheet.race, sheet.race), Phrase("level {n}", n=sheet.level)))


def _costing(cost: Cost, actions: Mapping[str, Action]) -> dict[str, Action]:
    """A multiattack comes first, as in the book."""
    found = [(key, action) for key, action in actions.items() if action.cost == cost and not action.slot]
    return dict(sorted(found, key=lambda item: not item[1].multiattack))


def _ability_line(sheet: Sheet, ability: Ability) -> AbilityLine:
    return AbilityLine(ability, getattr(sheet.abilities, ability), modifier(sheet, ability), save_bonus(sheet, ability))


def _vitals(sheet: Sheet, rules: RuleSet) -> Iterator[tuple[Phrase, Phrase]]:
    scene = open_scene(new_state(rules, {"it": sheet}))
    creature = scene.creatures["it"]
    die = Phrase("d{sides}", sides=sheet.hit_die)
    if queries.cells_left(scene, creature) is None:
        health: Phrase = Joined((str(sheet.max_hp), _aside(sheet, "Hit Points", sheet.max_hp)), " ")
    else:
        hp = queries.max_hp(scene, creature)
        health = Phrase("{hp} (hit cells: {cells} × {die})", hp=hp, cells=sheet.cells, die=die)
    yield HEADINGS["Armor Class"], Joined((str(sheet.ac), _aside(sheet, "Armor Class", sheet.ac)), " ")
    yield HEADINGS["Hit Points"], health
    other_speeds = _WALKING_SPEED.sub("", sheet.traits.get("Speed", ""))
    yield HEADINGS["Speed"], Joined((Phrase("{number} ft", number=sheet.speed), other_speeds))


def _aside(sheet: Sheet, heading: str, number: int) -> str:
    """What the book says after a number, such as "(hide armor)", unless the GM has changed that number."""
    printed, _, rest = sheet.traits.get(heading, "").partition(" ")
    return rest if printed == str(number) else ""


def _facts(sheet: Sheet) -> Iterator[tuple[Phrase, Phrase]]:
    def defence(
        heading: str, always: Iterable[DamageType], plain: tuple[DamageType, ...] = ()
    ) -> tuple[Phrase, Phrase]:
        nonmagical = Phrase("{types} from nonmagical attacks", types=_damage_types(plain)) if plain else None
        parts = (_damage_types(always) if always else None, nonmagical, sheet.traits.get(heading))
        return HEADINGS[heading], Joined(parts, "; ")

    def counts(counted: Iterable[tuple[Phrase, int]]) -> Phrase:
        return Joined(Joined((name, str(count)), "\u00a0×") for name, count in counted if count)

    yield Phrase("Skills"), Joined(Joined((terms.SKILLS[key], signed(n)), " ") for key, n in sheet.skills.items())
    yield Phrase("Initiative"), Joined(() if sheet.initiative is None else (signed(sheet.initiative),))
    yield defence("Damage Vulnerabilities", sheet.vulnerable)
    yield defence("Damage Resistances", sheet.resist, sheet.resist_nonmagical)
    yield defence("Damage Immunities", sheet.immune, sheet.immune_nonmagical)
    yield Phrase("Condition Immunities"), Joined(terms.CONDITIONS[key] for key in sheet.condition_immune)
    for heading in ("Senses", "Languages", "Challenge"):
        yield HEADINGS[heading], Joined((sheet.traits.get(heading),))
    yield Phrase("Spell slots"), counts((Phrase("level {n}", n=level), n) for level, n in sorted(sheet.slots.items()))
    potions = [(terms.POTIONS[kind], count) for kind, count in (sheet.potions or {}).items()]
    yield Phrase("Supplies"), counts([*potions, (Phrase("uses of a healer's kit"), sheet.kit_uses)])
    legendary = (
        (Phrase("actions a round"), sheet.legendary_actions),
        (Phrase("resistances"), sheet.legendary_resistance),
    )
    yield Phrase("Legendary powers"), counts(legendary)


def _damage_types(kinds: Iterable[DamageType]) -> Phrase:
    return Joined(terms.DAMAGE_TYPES[kind] for kind in kinds)


def _traits(sheet: Sheet) -> Iterator[tuple[Phrase, Phrase]]:
    among_actions = {action.text for action in sheet.actions.values()}
    for heading, text in sheet.traits.items():
        if (heading not in HEADINGS or heading == "Description") and text not in among_actions:
            feature = features.find_feature(heading)
            russian = features.feature_names(feature)[1] if feature and heading.isascii() else ""
            yield HEADINGS.get(heading) or Bilingual(heading, russian), Bilingual(text)
    yield Phrase("The GM's notes"), Bilingual(sheet.notes)


def _action_line(sheet: Sheet, key: str, language: Language) -> ActionLine:
    action, names = sheet.actions[key], Names({"it": sheet})
    runs = action_summary("it", replace(action, manual=False), names).say(language)
    reach = Phrase("reach {feet} ft", feet=action.reach) if action.reach and action.reach > 5 else None
    area = Phrase("area {feet} ft", feet=action.area) if action.area else None
    limits = (
        Phrase("level {n}", n=action.slot) if action.slot else None,
        _CASTING_TIMES.get(action.cost or "action") if action.slot else None,
        Phrase("recharge {face}+", face=action.recharge) if action.recharge else None,
        Joined((str(action.uses), _PERIODS[action.per]), " / ") if action.uses else None,
        Phrase("costs {n}", n=action.legendary_cost) if action.legendary_cost > 1 else None,
    )
    summary = Joined((Joined((runs, reach, area)).say(language), *map(_on_hit, action.on_hit)), "; ")
    name = names.action("it", key)
    return ActionLine(
        key, name.say(language), Joined(limits).say(language), summary.say(language), action.text, action.manual
    )


def _on_hit(rider: OnHit) -> Phrase:
    kind = rider.type and terms.DAMAGE_TYPES[rider.type]
    damage = Joined((dice_text(rider.damage), kind), " ") if rider.damage else None
    conditions = [terms.CONDITIONS[effect.condition] for effect in rider.effects if effect.condition]
    save = rider.save and Joined((terms.ABILITIES[rider.save], str(rider.dc)), " ")
    return remark(Joined((damage, *conditions)) if damage or conditions else Phrase("an effect"), save)
