"""Spells that heal, cure, or undo other magic."""

from msgspec.structs import replace

from hitcells.content.spells.recipes import LIVING, Caster, Recipes, Spell, d, effect, later, on_one, way
from hitcells.engine.model import features as f
from hitcells.engine.model.names import ADJACENT, DAY
from hitcells.engine.model.sheet import Action, Upcast
from hitcells.engine.model.when import When, Who

_ALIVE = When(other=LIVING)


def healing_spells(caster: Caster) -> Recipes:
    return _healing(caster) | _cures() | _unweaving(caster)


def _healing(c: Caster) -> Recipes:
    def heal(dice: str, more: str, targets: int = 1) -> Action:
        return Spell(heal=c.plus_modifier(dice), upcast=Upcast(heal=d(more)), max_targets=targets, when=_ALIVE)

    def flood(more: f.Do) -> Action:
        return Spell(cures=("blinded", "deafened"), do=(f.Remove(named=("disease",)), more), when=_ALIVE)

    berry = Action(kind="other", reach=ADJACENT, heal=d("1"), max_targets=1, uses=10)
    aided = effect(f.Add(to=("max_hp",), amount=d("5"), more=d("5")))
    return {
        "aid": Spell(max_targets=3, effects=(aided,)),
        "cure_wounds": heal("1d8", "1d8"),
        "false_life": Spell(temp_hp=d("1d4+4"), self_only=True, upcast=Upcast(temp_hp=d("5")), effects=(f.Effect(),)),
        "goodberry": Spell(
            self_only=True,
            effects=(f.Effect(key="goodberry", duration=DAY),),
            do=(f.Restore(of="goodberry_eat", uses=10),),
        ),
        "goodberry_eat": replace(later("eat one", "съесть одну", "action", berry, "goodberry"), sustained=False),
        "heal": replace(
            flood(f.Remove(named=("feeblemind",))), heal=d("70"), max_targets=1, upcast=Upcast(heal=d("10"))
        ),
        "healing_word": heal("1d4", "1d4"),
        "mass_cure_wounds": heal("3d8", "1d8", targets=6),
        "mass_heal": replace(flood(f.Heal(way="pool", dice=d("700"))), area=60),
        "mass_healing_word": heal("1d4", "1d4", targets=6),
        "prayer_of_healing": heal("2d8", "1d8", targets=6),
        "regenerate": replace(on_one(f.Effect(turn_heal=1)), heal=d("4d8+15"), regenerates=True),
        "spare_the_dying": Spell(stabilises=True, max_targets=1, when=_ALIVE),
    }


def _first_of(*names: str) -> Action:
    """It ends only the first of these that the target has."""
    nodes: tuple[f.Do, ...] = (f.Remove(named=names[-1:]),)
    for name in reversed(names[:-1]):
        nodes = (f.If(when=When(other=Who(under=(name,))), then=(f.Remove(named=(name,)),), otherwise=nodes),)
    return Spell(max_targets=1, do=nodes)


def _cures() -> Recipes:
    return {
        "greater_restoration": _first_of("petrified", "feeblemind", "charmed", "curse", "sapped", "exhaustion"),
        "greater_restoration_exhaustion": way(
            "exhaustion", "истощение", _first_of("exhaustion"), "greater_restoration"
        ),
        "lesser_restoration": _first_of("paralyzed", "blinded", "poisoned", "disease", "deafened"),
        "lesser_restoration_disease": way("disease", "болезнь", _first_of("disease"), "lesser_restoration"),
        "remove_curse": _first_of("curse"),
    }


def _unweaving(c: Caster) -> Recipes:
    dispel = (f.Dispel(ability=c.ability, bonus=c.modifier),)
    return {
        "counterspell": Spell(trigger="would_cast", when=When(source=Who(has=("seeing",))), max_targets=1, do=dispel),
        "daylight": Spell(area=60, effects=(f.Effect(on_self=True),), do=(f.Remove(named=("darkness",)),)),
        "dispel_magic": Spell(max_targets=1, do=dispel),
    }
