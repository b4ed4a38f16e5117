"""Saves against a feature, and one roll of damage shared out among those who make them. [srd.save]"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.events import FeatureUsed, Harm
from hitcells.engine.model.features import Hurt, Save, Sway
from hitcells.engine.model.names import Ability, CreatureId, DamageType
from hitcells.engine.model.played import Tags, effects_in, walk, with_parts
from hitcells.engine.model.questions import Cause, Edge, Why
from hitcells.engine.model.sheet import save_bonus
from hitcells.engine.model.when import Tag
from hitcells.engine.rules.d20 import BADLY, resist
from hitcells.engine.rules.damage import defend, halve
from hitcells.engine.rules.edges import Tally, save_edge
from hitcells.engine.rules.lookup import applies, applying, rules_of
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.situation import Doing, Situation, why

# These say how the actor does it, and would be taken for the saver's own.
_ACTORS_TAGS: Tags = frozenset({"attack", "str", "dex", "con", "int", "wis", "cha", "advantage", "disadvantage"})


class Share(NamedTuple):
    target: Creature
    saved: bool
    badly: bool = False
    halved: bool = False
    spared: bool = False
    causes: tuple[Why, ...] = ()  # Of its being halved or spared, if the save alone did not do that.

    def of(self, harms: Sequence[Harm]) -> tuple[Harm, ...]:
        return () if self.spared else halve(harms, self.causes) if self.halved else tuple(harms)


def struck_by(scene: Scene, doing: Doing, target: Creature) -> Situation:
    """The feature, as its target sees it."""
    source = scene.creatures.get(doing.source or "")
    level = (doing.slot or 0) if "spell" in doing.tags else None
    distance = doing.situation.distance if doing.act else None
    return Situation(target, source, doing.tags, doing.feature, (), distance, level)


def saving(scene: Scene, node: Save, doing: Doing, target: Creature) -> tuple[Situation, Ability]:
    """The save, with all that it is against among its tags."""
    ability = node.ability
    if node.or_ability and save_bonus(target.sheet, node.or_ability) > save_bonus(target.sheet, ability):
        ability = node.or_ability
    ongoing = doing.held.ongoing if doing.held and not doing.held.rule.aura else None
    effects = (*effects_in(node.fail), *(with_parts(ongoing.effect) if ongoing else ()))
    tags: set[Tag] = {"save", ability, *(effect.condition for effect in effects if effect.condition)}
    tags.update(tag for effect in effects for tag in effect.tags)
    tags.update(each.type for each in walk(node.fail) if type(each) is Hurt and each.type)
    if "poisoned" in tags:
        tags.add("poison")
    if node.half:
        tags.add("for_half")
    if ongoing and doing.situation.amount:  # Damage has called for it.
        tags.add("damaging")
    situation = struck_by(scene, doing, target)
    # A magic weapon's poison is no magic.
    situation.tags = (doing.tags - _ACTORS_TAGS - ({"magical"} if "weapon" in doing.tags else set())) | tags
    return situation, ability


def _imposed(scene: Scene, doing: Doing, target: Creature) -> Iterator[tuple[Sway, Cause]]:
    """How the features of one who takes an action sway this target's save."""
    if doing.act is None:
        return
    for held in rules_of(scene, doing.actor, "resisted"):
        named = (scene.creatures[name] for name in doing.act.named if name in scene.creatures)
        fitting = [each.id for each in named if applies(scene, held, replace(doing.situation, other=each))]
        if isinstance(held.rule, Sway) and target.id in fitting[: held.rule.most]:
            yield held.rule, Cause(held.owner or doing.actor.id, held.feature)


def _edge(scene: Scene, situation: Situation, doing: Doing) -> Edge:
    tally = Tally()
    for rule, cause in _imposed(scene, doing, situation.me):
        tally.sway(rule, cause)
    return save_edge(scene, situation, doing.act.cover if doing.act else None, tally)


def fixed_edge(scene: Scene, node: Save, doing: Doing, target: Creature) -> Edge:
    return _edge(scene, saving(scene, node, doing, target)[0], doing)


def roll_against(scene: Scene, node: Save, doing: Doing, target: Creature, edge: Edge | None = None) -> Share:
    situation, ability = saving(scene, node, doing, target)
    evasions = applying(scene, "evades", situation) if node.half else ()
    causes = tuple(why(held, target) or "effect" for held in evasions[:1])
    for rule, cause in _imposed(scene, doing, target):
        if rule.way in ("pass", "spared"):
            scene.emit(FeatureUsed(doing.actor.id, cause, target.id, clause="srd.save"))
            spared = rule.way == "spared" or bool(evasions) or not node.half
            return Share(target, True, halved=node.half, spared=spared, causes=causes)
    dc = (doing.dc if node.dc is None else node.dc) + (doing.situation.amount if node.dc_plus_damage else 0)
    has_degrees = any(each.when and "badly" in each.when.tags + each.when.not_tags for each in walk(node.fail))
    save = resist(
        scene,
        situation,
        ability,
        dc,
        edge=edge or _edge(scene, situation, doing),
        margins=(0, BADLY - 1) if has_degrees else (0,),
        against=doing.why if doing.held and doing.held.ongoing else None,
    )
    badly = not save.passed and (save.roll is None or dc - save.roll.total >= BADLY)
    if save.passed:
        return Share(target, True, halved=node.half, spared=bool(evasions) or not node.half, causes=causes)
    return Share(target, False, badly, halved=bool(evasions), causes=causes)


def share_out(
    scene: Scene,
    node: Save | None,
    doing: Doing,
    targets: Sequence[Creature],
    types: Sequence[DamageType | None],
    roll_damage: Callable[[], Sequence[Harm]],
    edges: Mapping[CreatureId, Edge],
) -> tuple[list[Share], Sequence[Harm]]:
    """Roll each target's save, then the damage: once, and only if someone takes any. `edges` were fixed earlier."""
    shares = [
        Share(target, False) if node is None else roll_against(scene, node, doing, target, edges.get(target.id))
        for target in targets
    ]
    anyone_hurt = any(not share.spared and not _is_immune(scene, doing, share.target, types) for share in shares)
    return shares, roll_damage() if anyone_hurt else ()


def _is_immune(scene: Scene, doing: Doing, target: Creature, types: Sequence[DamageType | None]) -> bool:
    struck = struck_by(scene, doing, target)
    return all("immune" in defend(scene, struck, Harm(0, kind)).defences for kind in types)
