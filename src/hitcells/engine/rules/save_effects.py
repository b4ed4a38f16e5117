"""Saves against a feature, and one roll of damage shared out among those who make them. [srd.save]"""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.events import FeatureUsed, Harm
from hitcells.engine.model.features import Hurt, Save, Sway
from hitcells.engine.model.index import Held
from hitcells.engine.model.names import BADLY, Ability, CreatureId
from hitcells.engine.model.played import Tags, tags_of, with_parts
from hitcells.engine.model.questions import Cause, Edge, Why
from hitcells.engine.rules.d20 import resist
from hitcells.engine.rules.damage import defend, halve
from hitcells.engine.rules.edges import Tally, save_edge
from hitcells.engine.rules.lookup import applies, applying, rules_of
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.situation import Doing, Situation, why

# These say how the actor does it, and would be taken for the saver's own.
_ACTORS_TAGS: Tags = frozenset({"attack", "str", "dex", "con", "int", "wis", "cha", "advantage", "disadvantage"})
_WEAPONS_TAGS: Tags = _ACTORS_TAGS | {"magical"}  # A magic weapon's poison is no magic.
_SPARING = ("pass", "spared")


class Share(Struct, gc=False):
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
    ability, saves = node.ability, target.sheet.played.saves
    if node.or_ability and saves[node.or_ability] > saves[ability]:
        ability = node.or_ability
    tags = _saved_against(doing.tags, node.stakes.tags, ability)
    if doing.held and doing.held.ongoing and not doing.held.rule.aura:
        tags |= tags_of(with_parts(doing.held.ongoing.effect))
        if doing.situation.amount:  # Damage has called for it.
            tags |= {"damaging"}
    situation = struck_by(scene, doing, target)
    situation.tags = tags
    return situation, ability


@lru_cache(maxsize=256)
def _saved_against(of_feature: Tags, at_stake: Tags, ability: Ability) -> Tags:
    return of_feature - (_WEAPONS_TAGS if "weapon" in of_feature else _ACTORS_TAGS) | at_stake | {ability}


def _imposed(scene: Scene, doing: Doing, target: Creature, sparing: bool = True) -> list[tuple[Sway, Cause]]:
    """How the features of one who takes an action sway this target's save, or, if `sparing`, spare it the roll."""
    imposed: list[tuple[Sway, Cause]] = []
    if doing.act is None or "resisted" not in scene.bears[doing.actor.id] or target.id not in doing.act.named:
        return imposed
    for held in rules_of(scene, doing.actor, "resisted"):
        rule = held.rule
        if type(rule) is not Sway or (not sparing and rule.way in _SPARING):
            continue
        if rule.when is not None and rule.when.actions and doing.situation.action not in rule.when.actions:
            continue
        if _sways(scene, held, doing, target.id) and _has_room(scene, held, rule, doing, target):
            imposed.append((rule, Cause(held.owner or doing.actor.id, held.feature)))
    return imposed


def _has_room(scene: Scene, held: Held, rule: Sway, doing: Doing, target: Creature) -> bool:
    """Whether those who are named before it leave any of the `most` that the rule sways."""
    if rule.most is None or doing.act is None:
        return True
    earlier = doing.act.named[: doing.act.named.index(target.id)]
    return sum([_sways(scene, held, doing, name) for name in earlier]) < rule.most + rule.more * doing.above


def _sways(scene: Scene, held: Held, doing: Doing, name: CreatureId) -> bool:
    return name in scene.creatures and applies(scene, held, replace(doing.situation, other=scene.creatures[name]))


def _edge(scene: Scene, situation: Situation, doing: Doing, imposed: list[tuple[Sway, Cause]]) -> Edge:
    tally = None
    for rule, cause in imposed:
        tally = tally or Tally()
        tally.sway(rule, cause)
    return save_edge(scene, situation, doing.act.cover if doing.act else None, tally)


def fixed_edge(scene: Scene, node: Save, doing: Doing, target: Creature) -> Edge:
    return _edge(scene, saving(scene, node, doing, target)[0], doing, _imposed(scene, doing, target, sparing=False))


def roll_against(scene: Scene, node: Save, doing: Doing, target: Creature, edge: Edge | None = None) -> Share:
    situation, ability = saving(scene, node, doing, target)
    evasions = applying(scene, "evades", situation) if node.half and "evades" in scene.bears[target.id] else ()
    causes: tuple[Why, ...] = (why(evasions[0], target) or "effect",) if evasions else ()
    imposed = _imposed(scene, doing, target)
    for rule, cause in imposed:
        if rule.way in _SPARING:
            scene.emit(FeatureUsed(doing.actor.id, cause, target.id, clause="srd.save"))
            spared = rule.way == "spared" or bool(evasions) or not node.half
            return Share(target, True, halved=node.half, spared=spared, causes=causes)
    dc = (doing.dc if node.dc is None else node.dc) + (doing.situation.amount if node.dc_plus_damage else 0)
    edge = edge or _edge(scene, situation, doing, imposed)
    margin = BADLY - 1 if node.stakes.has_degrees else 0
    against = doing.why if doing.held and doing.held.ongoing else None
    save = resist(scene, situation, ability, dc, "save", "srd.save", edge, margin, against)
    badly = not save.passed and (save.roll is None or dc - save.roll.total >= BADLY)
    if save.passed:
        return Share(target, True, halved=node.half, spared=bool(evasions) or not node.half, causes=causes)
    return Share(target, False, badly, halved=bool(evasions), causes=causes)


def roll_saves(
    scene: Scene,
    node: Save | None,
    doing: Doing,
    targets: list[Creature],
    hurts: tuple[Hurt, ...],
    edges: dict[CreatureId, Edge],
) -> tuple[list[Share], bool]:
    """Return each target's share, and whether anyone takes damage: else none is rolled. `edges` were fixed earlier."""
    shares = []
    for each in targets:
        shares.append(roll_against(scene, node, doing, each, edges.get(each.id)) if node else Share(each, False))
    for share in shares if hurts else ():
        if not share.spared and not _is_immune(scene, doing, share.target, hurts):
            return shares, True
    return shares, False


def _is_immune(scene: Scene, doing: Doing, target: Creature, hurts: tuple[Hurt, ...]) -> bool:
    if "defend" not in scene.bears[target.id]:
        return False
    struck = struck_by(scene, doing, target)
    return all("immune" in defend(scene, struck, Harm(0, node.type)).defences for node in hurts)
