"""What a tree of nodes should do to one enemy. The engine says what applies; the averages are the bot's."""

from collections.abc import Iterable
from typing import NamedTuple

from hitcells.analysis.bots import worth
from hitcells.analysis.bots.worth import LASTING, mean
from hitcells.engine import queries
from hitcells.engine.model import features as f
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.played import Activity
from hitcells.engine.queries import Scene
from hitcells.engine.queries.foresight import Prospect

_OVERTURNED = 0.25  # What is left of an effect's worth, where the target can pass a save that it has failed.
_DISPELLED = 0.5  # Turns, for each spell.


class Toll(NamedTuple):
    damage: float = 0.0
    turns: float = 0.0  # Of the target's, that it should be worth.

    def plus(self, other: "Toll", times: float = 1) -> "Toll":
        return Toll(self.damage + times * other.damage, self.turns + times * other.turns)


NOTHING = Toll()


class Appraisal:
    """One who is `hopeful` supposes that every `when` holds."""

    def __init__(
        self, scene: Scene, actor: Creature, activity: Activity, slot: int | None, target: Creature, hopeful: bool
    ) -> None:
        self._scene, self._activity, self._target, self._hopeful = scene, activity, target, hopeful
        self._prospect = Prospect(scene, actor, activity, slot, target)
        self._above = queries.upcast_steps(activity, slot)
        self._actor = actor

    def whole(self, hit: float) -> Toll:
        """Of one attack that has such a chance, or of the action if it is none."""
        activity = self._activity
        if not self._hopeful and (self._prospect.is_unaffected() or not self._prospect.holds(activity.when)):
            return NOTHING
        toll = self._price(activity.do, activity.dc)
        missed = self._direct(activity.do) / 2 if activity.attack and activity.attack.half else 0
        return Toll(toll.damage * hit + missed * (1 - hit), toll.turns * hit)

    def _price(self, nodes: Iterable[f.Do], dc: int) -> Toll:
        toll = NOTHING
        for node in nodes:
            if node.to not in ("target", "near"):
                continue
            if isinstance(node, f.If) and self._hopeful:
                toll = toll.plus(max(self._price(node.then, dc), self._price(node.otherwise, dc)))
            elif isinstance(node, f.If):
                toll = toll.plus(self._price(node.then if self._holds(node) else node.otherwise, dc))
            elif self._holds(node):
                toll = toll.plus(self._node(node, dc))
        return toll

    def _holds(self, node: f.Node) -> bool:
        return self._hopeful or self._prospect.holds(node.when)

    def _node(self, node: f.Do, dc: int) -> Toll:
        match node:
            case f.Hurt():
                return Toll(self._direct((node,)))
            case f.Save():
                return self._save(node, dc if node.dc is None else node.dc)
            case f.Apply():
                return self._effect(node.effect, dc)
            case f.Contest():
                return NOTHING.plus(self._price(node.then, dc), 0.5)
            case f.Chance():
                dice = node.dice
                odds = min(max((dice.highest + 1 - node.at_least) / (dice.highest + 1 - dice.lowest), 0), 1)
                return NOTHING.plus(self._price(node.then, dc), odds).plus(self._price(node.otherwise, dc), 1 - odds)
            case f.Pool():
                return self._price(node.then, dc)  # Whom the roll covers is for the one who aims it to judge.
            case f.Become():
                return Toll(0.0, LASTING)  # Into something harmless.
            case f.Sap():
                return Toll(mean(node.dice) / 2)
            case f.Fate(becomes="dead" | "at_zero") if not (node.when and "damaging" in node.when.tags):
                return Toll(worth.staying_power(self._scene, self._target))
            case f.Dispel():
                side, creatures = self._target.sheet.side, self._scene.creatures
                spells = {(on.source, on.action) for on in self._target.effects if "spell" in on.tags}
                own = [name for name, _ in spells if name in creatures and creatures[name].sheet.side == side]
                return Toll(0, _DISPELLED * (len(own) or self._hopeful))
        return NOTHING

    def _direct(self, nodes: Iterable[f.Do]) -> float:
        damage = 0.0
        for node in nodes:
            if isinstance(node, f.Hurt) and node.dice and node.dice.highest > 0 and self._holds(node):
                full = max(0.1, mean(node.dice) + self._above * mean(node.more))
                damage += full * self._prospect.share_taken(node.type)
        return damage

    def _save(self, node: f.Save, dc: int) -> Toll:
        bonus, edge = self._prospect.save(node)
        passes = worth.chance(bonus, dc, edge)
        damage, turns = self._price(node.fail, dc)
        if turns and self._prospect.answers(node, "would_fail"):
            turns *= _OVERTURNED
        half = self._direct(node.fail) / 2 if node.half else 0
        if half and self._prospect.answers(node, "evades"):
            damage, half = damage - half, 0
        saved = self._price(node.success, dc).plus(Toll(half))
        return NOTHING.plus(Toll(damage, turns), 1 - passes).plus(saved, passes)

    def _hindrance(self, effect: f.Effect) -> float:
        """Blindness is none to one who has another sense, or who is hidden by the same darkness."""
        if effect.condition == "blinded":
            senses = [held.rule for held in self._target.sheet.played.index.get("see", ())]
            is_hidden = any(part.condition == "invisible" for part in effect.parts)
            if is_hidden or any(isinstance(rule, f.See) and rule.blind for rule in senses):
                return 0.0
        return worth.HINDRANCE.get(effect.condition, 0.0)

    def _effect(self, effect: f.Effect, dc: int) -> Toll:
        if effect.condition and self._prospect.shrugs_off(effect.condition):
            return NOTHING
        for on in () if effect.stacks else self._target.effects:
            if on.effect.handle == effect.handle and (effect.condition or on.action == self._activity.id):
                return NOTHING
        rules = list(worth.rules_in(effect, with_its_parts=False))
        boon, rounds = worth.Boon(rules), 1 if worth.is_brief(effect) else LASTING
        turns = max(0.0, self._hindrance(effect) - boon.offence - boon.defence)
        toll = Toll(max(0, -boon.struck) * worth.USUAL_HIT * 1.5, turns)
        for rule in rules:
            if isinstance(rule, f.On) and rule.moment in worth.EVERY_ROUND and rule.aura is None:
                toll = toll.plus(self._price(rule.do, effect.dc or dc), 1 / LASTING if rounds == 1 else 1)
        toll = NOTHING.plus(toll, rounds)
        for part in effect.parts:
            toll = toll.plus(self._effect(part, dc))
        return toll
