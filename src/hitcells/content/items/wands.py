"""Wands."""

from collections.abc import Callable, Iterator, Mapping

from msgspec.structs import replace

from hitcells.content.classes.shapes import FLAVOUR, act
from hitcells.content.items.item import BONUSES, Holder, Item, Parts, bonus, casts, charges, grants
from hitcells.content.spells.recipes import HARMLESS, d, tagged
from hitcells.engine.model import features as f
from hitcells.engine.model.names import MINUTE
from hitcells.engine.model.sheet import Action
from hitcells.engine.model.when import When, Who


def terror(feet: int) -> Action:
    """One who is frightened by it can only run, or Dodge."""
    silenced = f.Forbid(what=("acting",), when=tagged("spell"))
    fleeing = f.Effect(
        condition="frightened", duration=MINUTE, save="wis", dc=15, no_reactions=True, rules=(HARMLESS, silenced)
    )
    return act(
        "action", name="terror", name_ru="ужас", save="wis", dc=15, range=(feet, feet), area=feet, effects=(fleeing,)
    )


def _wand(name: str, name_ru: str, actions: Callable[[str], Mapping[str, Action]], *rules: f.Rule) -> Item:
    """It has seven charges, and may crumble as the last is spent. `actions` are made from the id of their pool."""

    def gives(h: Holder) -> Parts:
        pool = f"{h.key}_charges"
        made = actions(pool)
        own = tuple("_".join(filter(None, (h.key, key))) for key in made)
        ashes = f.Effect(key=f"{h.key}_ashes", name=f"{name}: in ashes", name_ru=f"{name_ru}: рассыпалась")
        crumbles = (f.Chance(to="me", dice=d("1d20"), at_least=2, otherwise=(f.Apply(to="me", effect=ashes),)),)
        emptied = When(actions=own, me=Who(out_of=pool))
        ways: dict[f.Moment, When] = {"casts": emptied, "acts": replace(emptied, not_tags=("spell",))}
        used = {"casts" if action.kind == "spell" else "acts" for action in made.values()}
        last = (f.On(moment=moment, when=when, do=crumbles) for moment, when in ways.items() if moment in used)
        return {**made, "charges": charges(pool, 7, "1d6+1", *last, *rules, unless=ashes.key)}

    return Item("wand", name, name_ru, gives)


def _binding(pool: str) -> dict[str, Action]:
    return {spell: casts(spell, 17, pool, n)[""] for spell, n in (("hold_person", 2), ("hold_monster", 5))}


def _fear(pool: str) -> dict[str, Action]:
    commands = casts("command", 15, pool)
    cone = replace(terror(60), shape="cone", shares=pool, spends=2)
    return {"": cone, "flee": commands["flee"], "grovel": commands["grovel"]}


def _paralysis(pool: str) -> dict[str, Action]:
    held = f.Effect(condition="paralyzed", duration=MINUTE, save="con", dc=15)
    seen = When(other=Who(has=("seen",)))
    return {
        "": act("action", save="con", dc=15, range=(60, 60), max_targets=1, when=seen, effects=(held,), shares=pool)
    }


def _of(spell: str, grows: bool = False) -> Callable[[str], dict[str, Action]]:
    return lambda pool: {"": replace(casts(spell, 15, pool, grows=grows)[""], name="", name_ru="")}


def wands() -> Iterator[Item]:
    yield _wand("Wand of Magic Missiles", "Палочка волшебных стрел", _of("magic_missile", grows=True))
    yield _wand("Wand of Fireballs", "Палочка огненных шаров", _of("fireball", grows=True))
    yield _wand("Wand of Lightning Bolts", "Палочка молний", _of("lightning_bolt", grows=True))
    yield _wand("Wand of Web", "Палочка паутины", _of("web"))
    yield _wand("Wand of Polymorph", "Палочка превращения", _of("polymorph"))
    yield _wand("Wand of Paralysis", "Палочка паралича", _paralysis)
    yield _wand("Wand of Fear", "Палочка страха", _fear)
    # Advantage that is bought after the roll is a second die.
    bound = When(any_tags=("paralyzed", "restrained", "escape"))
    slip = f.On(moment="would_fail", when=bound, price=f.Price(cost="reaction"), do=(f.Adjust(reroll=True),))
    yield _wand("Wand of Binding", "Палочка сковывания", _binding, slip)
    for n in BONUSES:
        aimed = grants(bonus(n, "attack", when=tagged("spell")), manual=True)  # And it ignores half cover.
        yield Item("wand", f"Wand of the War Mage +{n}", f"Палочка боевого мага +{n}", aimed, "wand_of_the_war_mage")
    yield Item("wand", "Wand of Enemy Detection", "Палочка обнаружения врагов", grants(manual=True))
    yield Item("wand", "Wand of Magic Detection", "Палочка обнаружения магии", {"": FLAVOUR})
    yield Item("wand", "Wand of Secrets", "Палочка секретов", {"": FLAVOUR})
