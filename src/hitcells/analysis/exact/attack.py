"""What one attack, or one save effect, may do to its target."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import NamedTuple

from hitcells.analysis.exact.outcomes import Enumerator, Notice, Outcome
from hitcells.engine import queries
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.events import ActionLapsed, AttackRolled, Damaged, EffectStarted, Event, StatusChanged
from hitcells.engine.model.features import Use
from hitcells.engine.model.names import CreatureId
from hitcells.engine.model.played import Activity
from hitcells.engine.model.refusal import Refused
from hitcells.engine.model.state import State
from hitcells.engine.model.steps import Hurt, Perform, Step
from hitcells.engine.rules.actions import perform
from hitcells.engine.rules.legality import check_act
from hitcells.engine.rules.scene import Scene, Steps
from hitcells.engine.runner import open_scene
from hitcells.text.language import Phrase, Problem
from hitcells.text.names import Names
from hitcells.text.refusals import LAPSES, explain_refusal


class AttackOdds(NamedTuple):
    hit: Fraction  # That any attack of the action hits, or that the save fails.
    critical: Fraction
    hp_lost: dict[int, Fraction]
    cells_lost: dict[int, Fraction]  # Empty where there are no cells.
    exposed: Fraction
    bloodied: Fraction
    injured: Fraction
    dying: Fraction
    dead: Fraction


def attack_odds(state: State, actor: CreatureId, act: Act, target: CreatureId) -> AttackOdds:
    """The whole action is taken, with all its attacks, and its target's reactions count."""
    activity = queries.activity_of(state.creatures[actor], act)
    if activity is None or "harmful" not in activity.tags:
        raise Problem(Phrase("“{action}” is neither an attack nor a save effect.", action=act.use))

    def take(scene: Scene) -> Steps:
        check_act(scene, scene.creatures[actor], act)
        steps = perform(scene, Perform(actor, act, True), at_once=state.rules.initiative == "declared")
        if not steps and isinstance(lapse := scene.events[-1], ActionLapsed):
            raise Problem(Phrase("The action would lapse: {why}.", why=LAPSES[lapse.reason]))
        return steps

    try:
        outcomes = Enumerator(notice=_hits(state.creatures[actor], activity, target)).outcomes(state, take)
    except Refused as refused:
        raise Problem(explain_refusal(refused.refusal, Names.of(state))) from None
    return _sum_up(open_scene(state), target, outcomes)


def _hits(actor: Creature, activity: Activity, target: CreatureId) -> Notice:
    """A hit is an attack's if there is one, or else a failed save, or else anything that touches the target."""
    actions = actor.sheet.played.actions
    used = [*activity.parts, *(node.action for node in activity.do if isinstance(node, Use))]
    pieces = [actions[name] for name in used if name in actions] or [activity]
    rolls = any(piece.attack and piece.attack.to_hit is not None for piece in pieces)
    saves = any(piece.attack is None and piece.first_harm is not None for piece in pieces)

    def notice(sign: Event | Step) -> Iterable[str]:
        if rolls:
            if isinstance(sign, AttackRolled) and (sign.creature, sign.target) == (actor.id, target):
                return ["hit"] * sign.hit + ["critical"] * sign.critical
        elif saves:
            # Unlike the event of the roll, the step knows of a save that was overturned.
            if isinstance(sign, Hurt) and sign.creature == target and not sign.saved:
                return ["hit"]
        elif isinstance(sign, Damaged | EffectStarted | StatusChanged) and sign.creature == target:
            return ["hit"]
        return []

    return notice


def _sum_up(scene: Scene, target: CreatureId, outcomes: list[Outcome]) -> AttackOdds:
    before = scene.creatures[target]

    def chance(holds: Callable[[Outcome], object]) -> Fraction:
        return sum((outcome.chance for outcome in outcomes if holds(outcome)), Fraction(0))

    hp_lost: dict[int, Fraction] = defaultdict(Fraction)
    cells_lost: dict[int, Fraction] = defaultdict(Fraction)
    for outcome in outcomes:
        after = outcome.state.creatures[target]
        hp_lost[before.hp - after.hp] += outcome.chance
        if scene.health.has_cells:
            cells_lost[scene.health.cells_left(before) - scene.health.cells_left(after)] += outcome.chance
    return AttackOdds(
        hit=chance(lambda end: "hit" in end.signs),
        critical=chance(lambda end: "critical" in end.signs),
        hp_lost=dict(sorted(hp_lost.items())),
        cells_lost=dict(sorted(cells_lost.items())),
        exposed=chance(lambda end: queries.exposure(scene, end.state.creatures[target])),
        bloodied=chance(lambda end: queries.is_bloodied(scene, end.state.creatures[target])),
        injured=chance(lambda end: len(end.state.creatures[target].injuries) > len(before.injuries)),
        dying=chance(lambda end: end.state.creatures[target].status == "dying"),
        dead=chance(lambda end: end.state.creatures[target].status == "dead"),
    )
