"""What lasting rules are worth. These are a player's rough guesses; only the engine says what happens."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from hitcells.engine.model import features as f
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.dice import Dice
from hitcells.engine.model.names import Condition, DamageType
from hitcells.engine.model.played import Tags, walk, with_parts
from hitcells.engine.model.questions import Edge
from hitcells.engine.model.sheet import Sheet, modifier
from hitcells.engine.model.when import When
from hitcells.engine.queries import Scene, bloodied_line
from hitcells.engine.queries.foresight import misfit

SWAY = 0.35  # The share of its damage that advantage adds to an attack, or disadvantage takes away.
PIP = 0.08  # The same for one point on the d20.
USUAL_HIT = 0.65
MOST_ROUNDS_AHEAD = 4.0
LASTING = 2.0  # How many rounds an effect holds that has no nearer end.

# The share of its bearer's turn that a condition is worth to the other side.
HINDRANCE: dict[Condition | None, float] = {
    "petrified": 2, "paralyzed": 1.5, "unconscious": 1.5, "stunned": 1.3, "incapacitated": 1, "restrained": 0.6,
    "blinded": 0.6, "burning": 0.8, "exposed": 0.6, "charmed": 0.3, "frightened": SWAY, "poisoned": SWAY,
    "prone": 0.15, "grappled": 0.05,
}  # fmt: skip
EVERY_ROUND = ("turn_start", "turn_end", "source_turn_start", "source_turn_end")

SWAYS = {"advantage": SWAY, "disadvantage": -SWAY, "fail": -SWAY, "critical": 0.6, "hit": 0.5}
_DEFENCES = {"resistant": 0.5, "immune": 1, "absorbs": 1.5, "vulnerable": -1}
_BANS = {"acting": 0.6, "both": 0.1, "reactions": 0.05, "healing": 0.05}
_GUARDS = {"would_be_targeted": 0.25, "would_be_hit": 0.25, "would_drop": 0.1}
_A_SAVE = 0.25  # Beside an attack: there are so many fewer of them.


class Style(NamedTuple):
    """How a creature fights, turn after turn."""

    sheet: Sheet
    tags: Tags
    damage_types: tuple[DamageType | None, ...]


class Boon:
    """What some rules bring their bearer in a round. What hinders it counts below 0."""

    __slots__ = ("around", "blows", "defence", "hp", "offence", "once", "struck")

    def __init__(self, rules: Iterable[f.Rule], bearer: Style | None = None, foe: Style | None = None) -> None:
        self.offence = 0.0  # A share of the damage that its attacks deal.
        self.defence = 0.0  # A share of the damage that it takes.
        self.blows = 0.0  # Damage, for each of its hits.
        self.struck = 0.0  # Damage, for each hit on it.
        self.hp = 0.0
        self.around = 0.0  # Damage, to each enemy beside it.
        self.once = 0.0  # HP, and not in every round.
        for rule in rules:
            if isinstance(rule, f.Sway):
                self._sway(rule, bearer, foe)
            elif isinstance(rule, f.Add):
                self._add(rule, bearer, foe)
            elif isinstance(rule, f.On):
                self._on(rule, bearer, foe)
            elif isinstance(rule, f.Defend) and (rule.types or not rule.conditions):
                kinds = foe.damage_types if foe and foe.damage_types else ("slashing", "fire")
                share = sum(not rule.types or kind in rule.types for kind in kinds) / len(kinds)
                self.defence += _DEFENCES.get(rule.way, 0) * share * _likely(rule.when, foe, foe)
            elif isinstance(rule, f.Forbid):
                self.offence -= sum(_BANS.get(what, 0) for what in rule.what) * _likely(rule.when, bearer, foe)
            elif isinstance(rule, f.Allow) and rule.second:
                self.offence += 0.6 * _likely(rule.when, bearer, foe)

    @property
    def is_of_use(self) -> bool:
        if self.offence <= -_BANS["acting"]:
            return False  # Safety that takes one out of the fight wins none.
        return max(self.offence, self.defence, self.blows, self.struck, self.hp, self.around, self.once) > 0

    def _roll(self, roll: str, share: float, when: When | None, bearer: Style | None, foe: Style | None) -> None:
        if roll == "attack":
            self.offence += share * _likely(when, bearer, foe)
        elif roll == "attacked":
            self.defence -= share * _likely(when, foe, foe)
        elif roll == "save":
            self.defence += share * (_A_SAVE if when is None else _A_SAVE / 6)

    def _sway(self, rule: f.Sway, bearer: Style | None, foe: Style | None) -> None:
        for roll in rule.rolls:
            self._roll(roll, SWAYS.get(rule.way, 0), rule.when, bearer, foe)

    def _add(self, rule: f.Add, bearer: Style | None, foe: Style | None) -> None:
        amount = mean(rule.amount)
        if bearer and rule.ability is not None and rule.ability != "used":
            amount += modifier(bearer.sheet, rule.ability)
        for what in rule.to:
            if what == "ac":
                more = amount if rule.way == "add" else max(0, amount - (bearer.sheet.ac if bearer else 10))
                self._roll("attacked", -PIP * more, rule.when, bearer, foe)
            elif rule.way != "add":
                self.offence -= 0.3 * (what in ("attacks", "damage") and rule.way in ("halve", "at_most"))
            elif what == "damage":
                self.blows += amount * _likely(rule.when, bearer, foe)
            elif what == "damage_taken":
                self.struck -= amount
            elif what == "max_hp":
                self.once += amount / 2
            else:
                self._roll(what, PIP * amount, rule.when, bearer, foe)

    def _on(self, rule: f.On, bearer: Style | None, foe: Style | None) -> None:
        nodes = list(walk(rule.do))
        damage = rough_damage(rule.do)
        if rule.moment == "hits":
            self.blows += damage * _likely(rule.when, bearer, foe)
        elif rule.moment == "was_hit":
            self.struck += damage / 2
        elif rule.moment == "would_fail":
            self.offence += PIP * sum(mean(node.add) for node in nodes if isinstance(node, f.Adjust))
        elif rule.moment in EVERY_ROUND and rule.aura and rule.aura.whom in ("enemies", "others"):
            self.around += damage
        elif rule.moment in EVERY_ROUND:
            self.hp += sum(mean(node.dice) for node in nodes if isinstance(node, f.Heal)) / 2 - damage
        else:
            self.defence += _GUARDS.get(rule.moment, 0)


class Gift(NamedTuple):
    """What a boon brings one bearer: HP and a share of the damage that it takes, in each round and but once."""

    gain: float = 0.0
    guard: float = 0.0
    once: float = 0.0
    guard_once: float = 0.0

    def plus(self, other: "Gift") -> "Gift":
        return Gift(self[0] + other[0], self[1] + other[1], self[2] + other[2], self[3] + other[3])

    def over(self, rounds: float, pressure: float) -> float:
        return rounds * (self.gain + self.guard * pressure) + self.once + self.guard_once * pressure


def best_of(gifts: list[Gift], number: int) -> Gift:
    """No less than any so many of them."""
    sums = [sum(sorted([max(0.0, gift[at]) for gift in gifts])[-number:], 0.0) for at in range(4)]
    return Gift(sums[0], sums[1], sums[2], sums[3])


def of_effect(effect: f.Effect, bearer: Style | None = None, foe: Style | None = None) -> Boon:
    """With its parts. One who means to fight gains nothing by being safe or unseen only until it does."""
    boon = Boon(rules_in(effect), bearer, foe)
    if any(isinstance(held.rule, f.On) and f.Remove() in held.rule.do for held in effect.index.get("attacks", ())):
        boon.defence = min(0, boon.defence)
    for part in with_parts(effect):
        boon.offence -= HINDRANCE.get(part.condition, 0)
        if part.condition == "invisible" and "attacks" not in effect.index:
            boon.offence, boon.defence = boon.offence + SWAY, boon.defence + SWAY
    return boon


def rules_in(effect: f.Effect, with_its_parts: bool = True) -> Iterator[f.Rule]:
    """Those that are its own, and not its condition's."""
    for part in with_parts(effect) if with_its_parts else (effect,):
        held = (each for found in part.index.values() for each in found if each.reason is None)
        yield from {id(each.rule): each.rule for each in held}.values()


def is_brief(effect: f.Effect) -> bool:
    def ends_it(rule: f.Rule) -> bool:
        if isinstance(rule, f.On):
            return rule.moment not in EVERY_ROUND and rule.when is None and f.Remove() in rule.do
        return isinstance(rule, f.Sway | f.Add) and rule.once

    return effect.until is not None or effect.rounds == 1 or any(map(ends_it, rules_in(effect)))


def _likely(when: When | None, striker: Style | None, foe: Style | None) -> float:
    """How often it holds of the striker's blows."""
    if when is None:
        return 1
    if striker is None:
        return 0.5
    tags = striker.tags
    if not tags.issuperset(when.tags) or not tags.isdisjoint(when.not_tags):
        return 0
    if when.any_tags and tags.isdisjoint(when.any_tags):
        return 0
    return 0 if when.other and foe and misfit(when.other, Creature("", foe.sheet, 0, 0)) else 1


def rough_damage(nodes: Iterable[f.Do]) -> float:
    """To nobody in particular."""
    damage = 0.0
    for node in nodes:
        if isinstance(node, f.Hurt):
            damage += mean(node.dice)
        elif isinstance(node, f.Save):
            damage += rough_damage(node.fail) * (0.75 if node.half else 0.5)
        elif isinstance(node, f.If | f.Chance):
            damage += rough_damage((*node.then, *node.otherwise)) / 2
    return damage


@lru_cache(maxsize=4096)
def mean(dice: Dice | None) -> float:
    return 0 if dice is None else (dice.lowest + dice.highest) / 2


def chance(bonus: float, dc: int, edge: Edge) -> float:
    """That a d20 succeeds."""
    if edge.fails:
        return 0
    once = min(max((21 + bonus + sum(map(mean, edge.dice)) - dc) / 20, 0.05), 0.95)
    sway = edge.sway
    return once if not sway else 1 - (1 - once) ** 2 if sway > 0 else once**2


def staying_power(scene: Scene, creature: Creature) -> int:
    """The damage that takes it out of the fight."""
    line = bloodied_line(scene, creature)
    return creature.temp_hp + (creature.hp - line if creature.hp > line else creature.hp)
