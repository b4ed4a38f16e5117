"""Spells that change a body, call up another, or raise the dead. [feature.forms, feature.summons, feature.revival]"""

from typing import get_args

from msgspec.structs import replace

from hitcells.content.spells.recipes import END, HUMANOID, SHAPECHANGER, Recipes, Spell, d, tagged, unless_willing, way
from hitcells.engine.model import features as f
from hitcells.engine.model.dice import Dice
from hitcells.engine.model.names import DAY, MINUTE, CreatureType
from hitcells.engine.model.sheet import Action, Upcast
from hitcells.engine.model.when import When, Who

_FAMILIARS = (
    "bat", "cat", "crab", "frog", "hawk", "lizard", "octopus", "owl", "poisonous_snake", "quipper", "rat", "raven",
    "sea_horse", "spider", "weasel",
)  # fmt: skip


def summoning_spells() -> Recipes:
    return _conjured() | _servants() | _shapes() | _revivals()


def _summon(forms: f.Forms, count: int = 1, more: int = 0, stays: f.Effect | None = None) -> Action:
    return Spell(
        self_only=True, do=(f.Summon(forms=forms, effect=stays or f.Effect(), count=Dice((), count), more=more),)
    )


def _conjured() -> Recipes:
    every_other = Upcast(every=2)

    def pack(kind: CreatureType) -> Action:
        counts = {"2": 1, "1": 2, "1/2": 4, "1/4": 8}
        called = f.Summon(
            forms=f.Forms(types=(kind,), challenge="2"), effect=f.Effect(), counts=counts, multiplies=True
        )
        return Spell(self_only=True, do=(called,), upcast=every_other)

    def one(challenge: str, *types: CreatureType) -> Action:
        return _summon(f.Forms(types=types, challenge=challenge, more_challenge=1))

    def insects(word: str, word_ru: str, monster: str, count: int) -> Action:
        return way(word, word_ru, _summon(f.Forms(monsters=(monster,)), count), "giant_insect")

    return {
        "conjure_animals": pack("beast"),
        "conjure_celestial": replace(one("4", "celestial"), upcast=every_other),
        "conjure_elemental": one("5", "elemental"),
        "conjure_fey": one("6", "fey", "beast"),
        "conjure_minor_elementals": pack("elemental"),
        "conjure_woodland_beings": pack("fey"),
        "giant_insect": replace(insects("wasps", "осы", "giant_wasp", 5), way_of=None),
        "giant_insect_centipedes": insects("centipedes", "многоножки", "giant_centipede", 10),
        "giant_insect_scorpion": insects("scorpion", "скорпион", "giant_scorpion", 1),
        "giant_insect_spiders": insects("spiders", "пауки", "giant_spider", 3),
    }


def _servants() -> Recipes:
    def only_one(spell_id: str, monsters: tuple[str, ...], *rules: f.Rule) -> Action:
        spell = _summon(f.Forms(monsters=monsters), stays=f.Effect(rules=rules))
        return replace(spell, do=(f.Remove(to="affected", named=(spell_id,), only_mine=True), *spell.do))

    for_a_day = f.Effect(duration=DAY)

    def greater(word: str, word_ru: str, slot: int, *monsters: str) -> Action:
        return way(
            word, word_ru, replace(_summon(f.Forms(monsters=monsters), 2, 1, for_a_day), slot=slot), "create_undead"
        )

    phantom = f.Effect(ends_on_damage=True, rules=(f.Add(to=("speed",), way="base", amount=d("100")),))

    def objects(size: str, word_ru: str, count: int, more: int, every: int = 1) -> Action:
        spell = _summon(f.Forms(monsters=(f"{size}_object",)), count, more)
        return way(size, word_ru, replace(spell, upcast=Upcast(every=every)), "animate_objects")

    return {
        "animate_objects": replace(objects("tiny", "крошечные", 10, 2), way_of=None),
        "animate_objects_small": objects("small", "маленькие", 10, 2),
        "animate_objects_medium": objects("medium", "средние", 5, 1),
        "animate_objects_large": objects("large", "большие", 2, 1, every=2),
        "animate_objects_huge": objects("huge", "огромные", 1, 1, every=3),
        "animate_dead": _summon(f.Forms(monsters=("skeleton", "zombie")), 1, 2, for_a_day),
        "create_undead": _summon(f.Forms(monsters=("ghoul",)), 3, 1, for_a_day),
        "create_undead_ghasts": greater("ghasts or wights", "вурдалаки или умертвия", 8, "ghast", "wight"),
        "create_undead_mummies": greater("mummies", "мумии", 9, "mummy"),
        "find_familiar": only_one("find_familiar", _FAMILIARS, f.Forbid(what=("acting",), when=tagged("attack"))),
        "find_steed": only_one("find_steed", ("warhorse", "pony", "camel", "elk", "mastiff")),
        "phantom_steed": _summon(f.Forms(monsters=("riding_horse",)), stays=phantom),
    }


def _shapes() -> Recipes:
    def polymorph(*types: CreatureType) -> Action:
        become = f.Become(forms=f.Forms(types=types, up_to_target=True), effect=f.Effect())
        return Spell(
            max_targets=1, tags=("shapechange",), do=(f.If(when=SHAPECHANGER, otherwise=unless_willing("wis", become)),)
        )

    living = tuple(kind for kind in get_args(CreatureType) if kind not in ("construct", "undead"))
    any_shape = f.Become(forms=f.Forms(types=living, up_to_target=True), effect=f.Effect(), keeps_mind=True, casts=True)
    beast = f.Become(forms=f.Forms(types=("beast",), challenge="4"), effect=f.Effect(), keeps_mind=True)
    return {
        "animal_shapes": Spell(area=30, tags=("shapechange",), when=When(other=Who(has=("ally",))), do=(beast,)),
        "polymorph": polymorph("beast"),
        "shapechange": Spell(self_only=True, tags=("shapechange",), do=(any_shape,)),
        "true_polymorph": replace(polymorph(), manual=True),  # Objects, and a form that stays, are the GM's.
    }


def _ordeal(penalty: int) -> f.Effect:
    """It lessens with each long rest."""
    lesser = (f.Apply(effect=_ordeal(penalty - 1)),) if penalty > 1 else ()
    return f.Effect(
        name=f"Back from the dead: −{penalty}",
        name_ru=f"Возвращён к жизни: −{penalty}",
        rules=(
            f.Add(to=("attack", "save", "check"), amount=Dice((), -penalty)),
            f.On(moment="rests", when=tagged("long_rest"), do=(*END, *lesser)),
        ),
    )


def _revivals() -> Recipes:
    def revival(node: f.Revive, *after: f.Do, who: Who | None = None) -> Action:
        return Spell(max_targets=1, when=When(other=who) if who else None, do=(node, *after))

    mortal = Who(not_types=("undead",), has=("dead",))
    ordeal = f.Apply(effect=_ordeal(4))
    return {
        "raise_dead": revival(f.Revive(hp=1, dead_for=10 * DAY), ordeal, who=mortal),
        "reincarnate": replace(revival(f.Revive(dead_for=10 * DAY, restores_body=True), who=HUMANOID), manual=True),
        "resurrection": revival(f.Revive(restores_body=True), ordeal, who=mortal),
        "revivify": revival(f.Revive(hp=1, dead_for=MINUTE)),
        "true_resurrection": revival(f.Revive(restores_body=True, makes_body=True)),
    }
