"""One thing that a bot can do, and all that its nodes say of it."""

from collections.abc import Sequence
from typing import Literal

from hitcells.analysis.bots import worth
from hitcells.analysis.bots.pricing import NOTHING, Appraisal, Toll
from hitcells.analysis.bots.traits import BARS, WARD, Terms
from hitcells.analysis.bots.worth import mean
from hitcells.engine import queries
from hitcells.engine.model import features as f
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.index import AURAS
from hitcells.engine.model.names import BasicAction, Cost
from hitcells.engine.model.played import BASIC, Activity, effects_in, walk
from hitcells.engine.model.questions import PLAIN
from hitcells.engine.queries import ADJACENT, Scene
from hitcells.engine.queries.foresight import as_it_stands

ANY = 10**7  # Feet, or targets.
SLOT_PRICE = 2.0  # For each level.

_BASIC: dict[str, BasicAction] = {f"{BASIC}unarmed": "unarmed", f"{BASIC}shove": "shove", f"{BASIC}grapple": "grapple"}
_OFF_HAND = 0.6  # Of the damage, what is left without the ability modifier.

# How it is taken: as it says, "again" while it is sustained, or as one more action that a rule allows.
Way = Literal["plain", "again", "off_hand", "bonus", "second"]


class Form:
    """The monster that a ploy summons, or turns its taker or its target into."""

    def __init__(self, monster: str, number: int, threat: float, hp: int, is_own: bool) -> None:
        self.monster, self.is_own = monster, is_own
        self.threat, self.hp = number * threat, number * hp


class Ploy:
    """An action, with one of the slots that it can be cast with. `fee` is the uses that its `way` costs."""

    def __init__(
        self, scene: Scene, me: Creature, activity: Activity, slot: int | None, way: Way = "plain", fee: int = 0
    ) -> None:
        self.activity, self.name, self.slot, self.way = activity, activity.id, slot, way
        self.do: BasicAction | None = _BASIC.get(activity.id)
        self.use = None if self.do else activity.id
        self.concentrates = activity.concentration and way != "again"
        self.repeats = activity.again is not None and way != "again"
        self.is_spell = "spell" in activity.tags and way != "again"
        self.pieces = _pieces(me, activity)

        pieces = [piece for piece, _ in self.pieces]
        nodes = [node for piece in pieces for node in walk(piece.do)]
        self._read_cost(me, pieces, fee)
        self._read_reach(scene, me, pieces, nodes)
        self._read_healing(nodes)
        self._read_effects(nodes)
        self._read_terms(me, pieces, nodes)

        self.act = Act(self.use, self.do, slot=self.asked_slot)
        self.form: Form | None = None
        self.joins = 0.0  # What its taker's free riders add.
        self.primes = 0.0  # What it adds to another of its taker's actions, whose terms it meets.
        self.tolls: dict[object, Toll] = {}
        self.gifts: dict[object, worth.Gift] = {}

    def _read_cost(self, me: Creature, pieces: list[Activity], fee: int) -> None:
        activity, slot, way = self.activity, self.slot, self.way
        self.cost: Cost = activity.price.cost if way == "plain" else (way == "again" and activity.again) or "bonus"
        self.supply = queries.counted_as(me, self.name)
        supply = queries.supply_of(me, self.supply)
        self.is_counted = supply is not None
        self.is_dear = supply is not None and supply.recharge is None and supply.per != "turn" and way != "again"
        self.takes_slot = slot if me.sheet.slots and not activity.price.slotless and way != "again" else None
        # What it uses up for good, as the hit points that it must be worth beyond a free action.
        own = SLOT_PRICE * self.takes_slot if self.takes_slot else float(self.is_dear * min(activity.price.uses, 5))
        self.price = own + fee * fee
        self.asked_slot = slot if own else None
        # The parts of a multiattack that may have run out, like a chimera's breath.
        parts = [piece for piece in pieces if piece is not activity]
        self.spends = [Act(use=part.id) for part in parts if queries.uses_left(me, part.id) is not None]

    def _read_reach(self, scene: Scene, me: Creature, pieces: list[Activity], nodes: list[f.Do]) -> None:
        """How it is aimed, how far, and at how many."""
        activity = self.activity
        attacks = [piece for piece in pieces if piece.attack]
        self.blow = attacks[0] if attacks else None
        self.rolls = any(piece.attack and piece.attack.to_hit is not None for piece in attacks)
        self.shoots = any("ranged" in piece.tags for piece in attacks)
        self.is_weapon = any("weapon" in piece.tags for piece in attacks)
        self.strikes = sum(int(times) * self._count(scene, me, piece) for piece, times in self.pieces if piece.attack)
        self.near = min(_feet(piece, piece.span.normal) for piece in attacks or pieces)
        self.far = min(_feet(piece, piece.span.longest) for piece in attacks or pieces)

        most = queries.most_targets(scene, me, activity, self.slot) or ANY
        self.is_selfish = activity.span.self_only or all(node.to == "me" for node in activity.do)
        self.bursts = not attacks and any(node.to == "near" for node in nodes)
        self.catches = 1 if attacks else min(most, *[_caught(piece) for piece in pieces])
        self.is_area = activity.span.area is not None and not attacks
        # A dragon's Frightful Presence goes with its bite and claws, but reaches further.
        sweep = next((piece for piece in pieces if attacks and not piece.attack and _caught(piece) > 1), None)
        self.sweeps = min(sweep.span.targets or ANY, _caught(sweep)) if sweep and most == ANY else 0

    def _read_healing(self, nodes: list[f.Do]) -> None:
        """And whatever else is rolled in hit points, as Sleep is."""
        above = queries.upcast_steps(self.activity, self.slot)
        amounts = [(n, mean(n.dice) + above * mean(n.more)) for n in nodes if isinstance(n, f.Heal | f.Pool)]
        self.pours = sum([amount for node, amount in amounts if isinstance(node, f.Pool)], 0.0)
        heals = [(node, amount) for node, amount in amounts if isinstance(node, f.Heal)]
        self.heals = sum([amount for node, amount in heals if node.way != "temporary"], 0.0)
        self.temp_hp = sum([amount for node, amount in heals if node.way == "temporary"], 0.0)
        self.is_pool = queries.is_pool(self.activity)
        self.heals_to_half = any(node.way == "shared" for node, _ in heals)

    def _read_effects(self, nodes: list[f.Do]) -> None:
        activity = self.activity
        self.damage_types = tuple(node.type for node in nodes if isinstance(node, f.Hurt))
        self.lasts = any(isinstance(node, f.Apply) for node in nodes)
        self.effects = [node.effect for node in walk((*activity.opening, *activity.do)) if isinstance(node, f.Apply)]
        self.cures = frozenset(name for node in nodes if isinstance(node, f.Remove) for name in node.named)
        topics = {topic for effect in self.effects for topic in effect.index}
        transforms = any(isinstance(node, f.Become) for node in nodes)
        is_harmful, is_mark = "harmful" in activity.tags, "damage_taken" in topics
        self.lulls = is_harmful and not self.damage_types and ("damaged" in topics or transforms)
        self.hinders = not (self.damage_types or self.pours or is_mark or (self.lasts and not is_harmful))
        self.is_an_aura = self.way == "again" and self.cost == "free" and AURAS in topics

    def _read_terms(self, me: Creature, pieces: list[Activity], nodes: list[f.Do]) -> None:
        """The effects, on its target and on its taker, by which it comes to something else than their sheets say."""
        swaps = [me.sheet.played.actions[name] for piece in pieces for name in piece.stand_ins]
        terms = Terms([each.when for each in (self.activity, *pieces, *swaps)] + [node.when for node in nodes])
        conditions = {effect.condition for effect in effects_in(nodes) if effect.condition}
        self.asks_of_target = frozenset({WARD, *terms.names, *conditions, *[piece.id for piece in pieces]})
        self.asks_of_taker = frozenset({BARS, *terms.names})
        self.is_fickle = terms.are_fickle or any(isinstance(node, f.Dispel) for node in nodes)
        self.has_terms = self.is_fickle or bool(terms.names)

    def _count(self, scene: Scene, me: Creature, piece: Activity) -> int:
        if piece.attack is None:
            return 1
        if self.activity.parts:
            return piece.attack.count
        is_one_more = self.way in ("off_hand", "bonus")
        return queries.attack_count(scene, me, piece, self.slot, ("bonus_action",) if is_one_more else ())

    def appraise(self, scene: Scene, me: Creature, target: Creature, hopeful: bool = False) -> Toll:
        """With a plain roll: what sways this one is weighed once it is aimed."""
        if not hopeful and queries.objection_to(scene, me, self.activity, target):
            return NOTHING
        damage, turns = self.primes * worth.LASTING, 0.0
        for piece, times in self.pieces:
            piece, hit = as_it_stands(scene, me, piece), 1.0
            if (bonus := queries.attack_bonus(scene, me, piece)) is not None:
                hit = worth.chance(bonus, target.sheet.ac, PLAIN)
            toll = Appraisal(scene, me, piece, self.slot, target, hopeful).whole(hit)
            damage += toll.damage * times * self._count(scene, me, piece) * (_OFF_HAND if self.way == "off_hand" else 1)
            turns = max(turns, toll.turns)
        return Toll(damage + self.joins * bool(damage), turns) if damage or turns else NOTHING


def _pieces(me: Creature, activity: Activity) -> list[tuple[Activity, float]]:
    """The actions that it consists of, and how often each comes on average."""
    actions = me.sheet.played.actions
    named: Sequence[tuple[str, float]] = [(name, mean(times)) for name, times in activity.parts.items()]
    named = named or [(node.action, 1.0) for node in activity.do if isinstance(node, f.Use) and not activity.attack]
    found = [(actions[name], times) for name, times in named if name in actions and not actions[name].parts]
    return found or [(activity, 1.0)]


def _caught(activity: Activity) -> int:
    """How many enemies an area catches, with no map to ask."""
    area = activity.span.area
    if area is None:
        return ANY
    if (activity.span.normal or 0) > area:
        return max(1, area // 5)  # A burst, put where it does most.
    return max(2, area // 30) if "line" in activity.tags else 1 + area // 10


def _feet(activity: Activity, stated: int | None) -> int:
    return stated if stated is not None else ADJACENT if activity.kind == "melee" else ANY
