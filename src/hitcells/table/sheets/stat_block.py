"""A sheet in words, as a book would print it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, get_args

from msgspec import Struct

from hitcells.content import features
from hitcells.content.prose import HEADINGS
from hitcells.content.traits.catalogue import TRAITS
from hitcells.engine import queries
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.features import Feature
from hitcells.engine.model.names import Ability, Cost, DamageType, Period
from hitcells.engine.model.ruleset import RuleSet
from hitcells.engine.model.sheet import Action, Sheet, modifier, save_bonus
from hitcells.engine.runner import new_state, open_scene
from hitcells.table.sheets.snags import snags
from hitcells.text import nodes, terms
from hitcells.text.language import Bilingual, Joined, Language, Phrase
from hitcells.text.lines import remark
from hitcells.text.measures import signed
from hitcells.text.names import Names
from hitcells.text.nodes.words import SIZES, TAGS, TYPES
from hitcells.text.stock import stock

_SECTIONS: dict[Cost, Phrase] = {
    "action": Phrase("Actions"),
    "bonus": Phrase("Bonus actions"),
    "reaction": Phrase("Reactions"),
    "rider": Phrase("Added to a hit"),
    "free": Phrase("Free actions"),
    "legendary": Phrase("Legendary actions"),
    "lair": Phrase("Lair actions"),
}
_CASTING_TIMES = {"bonus": Phrase("bonus action"), "reaction": Phrase("reaction"), "rider": Phrase("on a hit")}
_PERIODS = {"turn": Phrase("turn"), "short": terms.RESTS["short"], "long": terms.RESTS["long"]}
_WALKING_SPEED = re.compile(r"^\d+\s*[^\s,(]*[\s,]*")
_RACES = {"human": Phrase("human"), "dwarf": Phrase("dwarf"), "elf": Phrase("elf"), "halfling": Phrase("halfling")}


Played = Literal["runs", "partly", "flavour", "gm"]


class Passage(Struct, frozen=True):
    heading: str
    text: str


class Trait(Passage, frozen=True):
    """`played` says whether the engine runs it, runs a part of it, has no need to, or leaves it to the GM."""

    id: str = ""  # Of a power.
    limits: str = ""
    account: str = ""  # What the engine does with it.
    played: Played | None = None  # None for what is no rule at all.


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
    account: str  # `summary` in full.
    snag: str = ""  # Why it cannot run as it is written.


class ActionGroup(Struct, frozen=True):
    title: str
    actions: list[ActionLine]


class StatBlock(Struct, frozen=True):
    name: str
    kind: str
    vitals: list[Passage]
    abilities: list[AbilityLine]
    facts: list[Passage]
    traits: list[Trait]
    groups: list[ActionGroup]
    sheet: Sheet  # With no shorthand left in it.
    cells: int  # That it would have at this table.
    book_cells: int | None  # Of a monster.


def stat_block(sheet: Sheet, rules: RuleSet, language: Language) -> StatBlock:
    def passages(lines: Iterable[tuple[Phrase, Phrase]]) -> list[Passage]:
        said = (Passage(heading.say(language), text.say(language)) for heading, text in lines)
        return [passage for passage in said if passage.text]

    scene = open_scene(new_state(rules, {"it": sheet}))
    creature = scene.creatures["it"]
    taken = {key: action for key, action in sheet.actions.items() if key in sheet.played.actions}
    spells = {key: action for key, action in taken.items() if _takes_slot(action)}
    groups = [(_SECTIONS[cost], _costing(cost, taken)) for cost in _SECTIONS]
    groups.insert(1, (Phrase("Spells"), dict(sorted(spells.items(), key=lambda item: item[1].slot or 0))))
    return StatBlock(
        name=Bilingual(sheet.name, sheet.name_ru).say(language),
        kind=_kind(sheet).say(language),
        vitals=passages(_vitals(sheet, scene, creature)),
        abilities=[_ability_line(sheet, ability) for ability in get_args(Ability)],
        facts=passages(_facts(sheet)),
        traits=[*_powers(sheet, language), *_prose(sheet, language)],
        groups=[
            ActionGroup(title.say(language), [_action_line(sheet, key, language) for key in actions])
            for title, actions in groups
            if actions
        ],
        sheet=sheet,
        cells=creature.sheet.played.cells,
        book_cells=queries.book_cells(sheet) if queries.is_monster(sheet) else None,
    )


def _kind(sheet: Sheet) -> Phrase:
    """As it is printed, unless the GM has changed its size or its type."""
    printed, own = sheet.traits.get("Type", ""), Joined((SIZES[sheet.size], TYPES[sheet.type]))
    if not printed:
        return _race_and_level(sheet) if sheet.type == "humanoid" else own
    stale = printed.isascii() and not all(word in printed.lower() for word in (sheet.size, sheet.type))
    return own if stale else stock(printed)


def _race_and_level(sheet: Sheet) -> Phrase:
    return Joined((_RACES.get(sheet.race, sheet.race), Phrase("level {n}", n=sheet.level)))


def _takes_slot(action: Action) -> bool:
    return action.slot is not None and not action.slotless


def _costing(cost: Cost, actions: Mapping[str, Action]) -> dict[str, Action]:
    """A multiattack comes first, as in the book."""
    found = [
        (key, action)
        for key, action in actions.items()
        if (action.cost or "action") == cost and not _takes_slot(action)
    ]
    return dict(sorted(found, key=lambda item: not item[1].multiattack))


def _ability_line(sheet: Sheet, ability: Ability) -> AbilityLine:
    return AbilityLine(ability, getattr(sheet.abilities, ability), modifier(sheet, ability), save_bonus(sheet, ability))


def _vitals(sheet: Sheet, scene: queries.Scene, creature: Creature) -> Iterator[tuple[Phrase, Phrase]]:
    die = Phrase("d{sides}", sides=sheet.hit_die)
    if queries.cells_left(scene, creature) is None:
        health: Phrase = Joined((str(sheet.max_hp), _aside(sheet, "Hit Points", sheet.max_hp)), " ")
    else:
        hp = queries.max_hp(scene, creature)
        health = Phrase("{hp} (hit cells: {cells} × {die})", hp=hp, cells=creature.sheet.played.cells, die=die)
    ac = queries.armour_class(scene, creature)
    armour = _aside(sheet, "Armor Class", sheet.ac)
    yield HEADINGS["Armor Class"], Joined((str(ac), armour and stock(armour)), " ")
    yield HEADINGS["Hit Points"], health
    other_speeds = _WALKING_SPEED.sub("", sheet.traits.get("Speed", ""))
    yield (
        HEADINGS["Speed"],
        Joined((Phrase("{number} ft", number=sheet.speed), other_speeds and stock(other_speeds))),
    )


def _aside(sheet: Sheet, heading: str, number: int) -> str:
    """What the book says after a number, such as "(hide armor)", unless the GM has changed that number."""
    printed, _, rest = sheet.traits.get(heading, "").partition(" ")
    return rest if printed == str(number) else ""


def _facts(sheet: Sheet) -> Iterator[tuple[Phrase, Phrase]]:
    def defence(
        heading: str, always: Iterable[DamageType], plain: tuple[DamageType, ...] = ()
    ) -> tuple[Phrase, Phrase]:
        nonmagical = Phrase("{types} from nonmagical attacks", types=_damage_types(plain)) if plain else None
        if nonmagical and sheet.overcome_by:
            nonmagical = remark(nonmagical, Phrase("except: {what}", what=Joined(TAGS[m] for m in sheet.overcome_by)))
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
        yield HEADINGS[heading], stock(sheet.traits.get(heading, ""), of_languages=heading == "Languages")
    yield Phrase("Spell slots"), counts((Phrase("level {slot}", slot=at), n) for at, n in sorted(sheet.slots.items()))
    potions = [(terms.POTIONS[kind], count) for kind, count in (sheet.potions or {}).items()]
    yield Phrase("Supplies"), counts([*potions, (Phrase("uses of a healer's kit"), sheet.kit_uses)])
    legendary = (
        (Phrase("actions a round"), sheet.legendary_actions),
        (Phrase("resistances"), sheet.legendary_resistance),
    )
    yield Phrase("Legendary powers"), counts(legendary)


def _damage_types(kinds: Iterable[DamageType]) -> Phrase:
    return Joined(terms.DAMAGE_TYPES[kind] for kind in kinds)


def _powers(sheet: Sheet, language: Language) -> Iterator[Trait]:
    printed = {_bare(heading): text for heading, text in sheet.traits.items()}
    for key, power in sheet.played.powers.items():
        name = Names({"it": sheet}).action("it", key)
        yield Trait(
            heading=name.say(language),
            text=Bilingual(power.text or printed.get(_bare(str(name)), "")).say(language),
            id=key,
            limits="" if power.uses is None else _uses(power.uses, power.per).say(language),
            account=nodes.account(sheet, key).say(language),
            played=_played(key, power),
        )


def _played(key: str, power: Feature) -> Played:
    if power.flavour:
        return "flavour"
    if power.rules or power.uses is not None:
        return "partly" if power.manual else "runs"
    # With no rules of its own it is either counted in the sheet's numbers, or like Spider Climb about the map.
    moves = key in TRAITS and TRAITS[key].nature == "movement"
    return "gm" if power.manual or moves else "runs"


def _prose(sheet: Sheet, language: Language) -> Iterator[Trait]:
    """The traits that no power or action stands for."""
    played, names = sheet.played, Names({"it": sheet})
    texts = {sheet.actions[key].text for key in played.actions if key in sheet.actions}
    texts |= {power.text for power in played.powers.values()}
    headings = {_bare(names.action("it", key).say(each)) for key in played.powers for each in get_args(Language)}
    for heading, text in sheet.traits.items():
        if not text or text in texts or _bare(heading) in headings:
            continue
        if heading == "Description":
            yield Trait(HEADINGS[heading].say(language), Bilingual(text).say(language))
        elif heading not in HEADINGS:
            feature = features.find_feature(heading)
            russian = features.feature_names(feature)[1] if feature and heading.isascii() else ""
            yield Trait(Bilingual(heading, russian).say(language), Bilingual(text).say(language), played="gm")
    if sheet.notes:
        yield Trait(Phrase("The GM's notes").say(language), Bilingual(sheet.notes).say(language))


def _bare(heading: str) -> str:
    """Without such as "(3/Day)"."""
    return heading.partition("(")[0].strip().casefold()


def _uses(uses: int, per: Period) -> Phrase:
    return Joined((str(uses), _PERIODS[per]), " / ") if per in _PERIODS else Joined((f"×{uses}",))


def _action_line(sheet: Sheet, key: str, language: Language) -> ActionLine:
    action = sheet.actions[key]
    limits = (
        Phrase("level {slot}", slot=action.slot) if action.slot else None,
        _CASTING_TIMES.get(action.cost or "action") if action.slot else None,
        Phrase("recharge {face}+", face=action.recharge) if action.recharge else None,
        _uses(action.uses, action.per) if action.uses else None,
        Phrase("costs {n}", n=action.legendary_cost) if action.legendary_cost > 1 else None,
    )
    return ActionLine(
        id=key,
        name=Names({"it": sheet}).action("it", key).say(language),
        limits=Joined(limits).say(language),
        summary=nodes.brief(sheet, key).say(language),
        text=action.text,
        manual=action.manual,
        account=nodes.account(sheet, key).say(language),
        snag=Joined(snags(sheet, key), " ").say(language),
    )
