"""One thing that a bot can do, and all that its nodes say of it."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from hitcells.analysis.bots import worth
from hitcells.analysis.bots.pricing import NOTHING, Appraisal, Toll, lands
from hitcells.analysis.bots.worth import mean
from hitcells.engine import queries
from hitcells.engine.model import features as f
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.effects import Ongoing
from hitcells.engine.model.played import Activity, effects_in, walk
from hitcells.engine.model.questions import PLAIN
from hitcells.engine.model.ruleset import RuleSet
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.model.when import When, Who
from hitcells.engine.queries import ADJACENT, Scene
from hitcells.engine.queries.foresight import as_it_stands
from hitcells.engine.runner import new_state, open_scene

ANY = 10**7  # Feet, or targets.
AVERAGE = Sheet(side="average", ac=14, max_hp=40)

_WARDS = frozenset({"defend", "conditions", "unaffected"})
_OFF_HAND = 0.6  # Of the damage, what is left without the ability modifier.


def face_off(rules: RuleSet, sheet: Sheet, other: Sheet) -> tuple[Scene, Creature, Creature]:
    """Two fresh creatures. What is worked out here follows from their sheets alone, and so may be remembered."""
    scene = open_scene(new_state(rules, {"me": sheet, "other": other}))
    return scene, scene.creatures["me"], scene.creatures["other"]


class Ploy:
    """An action, with one of the slots that it can be cast with."""

    def __init__(
        self, scene: Scene, me: Creature, activity: Activity, slot: int | None, off_hand: bool = False
    ) -> None:
        self.activity, self.name, self.slot, self.off_hand = activity, activity.id, slot, off_hand
        self.act = Act(use=activity.id)
        self.cost = activity.price.cost
        supply = queries.supply_of(me, queries.counted_as(me, self.name))
        self.counted = supply is not None
        is_dear = supply is not None and supply.recharge is None and supply.per != "turn"
        # What it uses up for good, as the hit points that it must be worth beyond a free action.
        takes_slot = me.sheet.slots and not activity.price.slotless
        self.price = 2 * slot if slot and takes_slot else is_dear * min(activity.price.uses, 5)

        self.pieces = list(_pieces(me, activity))
        pieces = [piece for piece, _ in self.pieces]
        attacks = [piece for piece in pieces if piece.attack]
        nodes = [node for piece in pieces for node in walk(piece.do)]
        self.blow = attacks[0] if attacks else None
        self.strikes = sum(int(times) * self._count(scene, me, piece) for piece, times in self.pieces if piece.attack)
        most = queries.most_targets(scene, me, activity, slot) or ANY
        self.bursts = not attacks and any(node.to == "near" for node in nodes)
        self.catches = 1 if attacks else min(most, *map(_caught, pieces))
        # A dragon's Frightful Presence goes with its bite and claws, but reaches further.
        self.sweep = next((piece for piece in pieces if attacks and not piece.attack and _caught(piece) > 1), None)
        self.sweeps = min(self.sweep.span.targets or ANY, _caught(self.sweep)) if self.sweep and most == ANY else 0
        self.near = min(_feet(piece, piece.span.normal) for piece in attacks or pieces)
        self.far = min(_feet(piece, piece.span.longest) for piece in attacks or pieces)
        self.shoots = any("ranged" in piece.tags for piece in attacks)
        self.is_weapon = any("weapon" in piece.tags for piece in attacks)
        self.damage_types = tuple(node.type for node in nodes if isinstance(node, f.Hurt))

        # The parts of a multiattack that may have run out, like a chimera's breath.
        parts = [piece for piece in pieces if piece is not activity]
        self.spends = [Act(use=part.id) for part in parts if queries.uses_left(me, part.id) is not None]
        whens = [each.when for each in (activity, *pieces, *nodes) if each.when]
        self.is_fickle = any(map(_changes, whens)) or any(isinstance(node, f.Dispel | f.Fate) for node in nodes)
        self.lasts = any(isinstance(node, f.Apply) for node in nodes)

        above = queries.upcast_steps(activity, slot)
        amounts = [(n, mean(n.dice) + above * mean(n.more)) for n in nodes if isinstance(n, f.Heal | f.Pool)]
        self.pours = sum(amount for node, amount in amounts if isinstance(node, f.Pool))
        heals = [(node, amount) for node, amount in amounts if isinstance(node, f.Heal)]
        self.heals = sum(amount for node, amount in heals if node.way != "temporary")
        self.temp_hp = sum(amount for node, amount in heals if node.way == "temporary")
        self.is_pool = queries.is_pool(activity)
        self.is_selfish = activity.span.self_only or all(node.to == "me" for node in activity.do)
        self.effects = [node.effect for node in walk((*activity.opening, *activity.do)) if isinstance(node, f.Apply)]
        self._marks = {effect.condition for effect in effects_in(nodes) if effect.condition}
        self._ids = {piece.id for piece in pieces}
        self.cures = [name for node in nodes if isinstance(node, f.Remove) for name in node.named]

        self.form: Form | None = None
        self.tolls: dict[object, Toll] = {}  # Against each kind of enemy, as their sheets say.
        self.boons: dict[object, list[tuple[worth.Boon, bool]]] = {}

    def _count(self, scene: Scene, me: Creature, piece: Activity) -> int:
        if piece.attack is None or self.off_hand:
            return 1
        return piece.attack.count if self.activity.parts else queries.attack_count(scene, me, piece, self.slot)

    def is_altered_by(self, ongoing: Ongoing) -> bool:
        """Whether it comes to something else on one who bears this."""
        effect = ongoing.effect
        return effect.condition in self._marks or ongoing.action in self._ids or not _WARDS.isdisjoint(effect.index)

    def appraise(self, scene: Scene, me: Creature, target: Creature, hopeful: bool = False) -> Toll:
        """With a plain roll: what sways this one is weighed once it is aimed."""
        toll = NOTHING
        if not hopeful and queries.objection_to(scene, me, self.activity, target):
            return toll
        for piece, times in self.pieces:
            piece, hit = as_it_stands(scene, me, piece), 1.0
            if (bonus := queries.attack_bonus(scene, me, piece)) is not None:
                hit = worth.chance(bonus, target.sheet.ac, PLAIN)
            damage, turns = Appraisal(scene, me, piece, self.slot, target, hopeful).whole(hit)
            damage *= times * self._count(scene, me, piece) * (_OFF_HAND if self.off_hand else 1)
            toll = Toll(toll.damage + damage, max(toll.turns, turns))
        return toll

    def footing(self, scene: Scene, me: Creature, act: Act, target: Creature) -> float:
        """How much likelier than a plain roll its attack is to hit, as things stand."""
        blow = self.blow
        if blow is None or (bonus := queries.attack_bonus(scene, me, blow)) is None:
            return 1
        return lands(scene, me, blow, act, target) / worth.chance(bonus, target.sheet.ac, PLAIN)


class Form:
    """The monster that a ploy summons or turns its taker into."""

    def __init__(self, monster: str, number: int, threat: float, hp: int, is_own: bool) -> None:
        self.monster, self.is_own = monster, is_own
        self.threat, self.hp = number * threat, number * hp


def _pieces(me: Creature, activity: Activity) -> Iterator[tuple[Activity, float]]:
    """The actions that it consists of, and how often each comes on average."""
    actions = me.sheet.played.actions
    named: Sequence[tuple[str, float]] = [(name, mean(times)) for name, times in activity.parts.items()]
    named = named or [(node.action, 1) for node in activity.do if isinstance(node, f.Use) and not activity.attack]
    found = [(actions[name], times) for name, times in named if name in actions and not actions[name].parts]
    yield from found or [(activity, 1)]


def _changes(when: When) -> bool:
    """Whether it asks of a creature anything that its sheet does not settle."""

    def is_settled(who: Who) -> bool:
        return replace(who, types=(), not_types=(), not_races=(), largest=None, smallest=None) == Who()

    return not all(is_settled(who) for who in (when.me, when.other) if who)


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
