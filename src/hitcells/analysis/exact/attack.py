"""What one attack, or one save effect, may do to its target."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import NamedTuple

from hitcells.analysis.exact.outcomes import Enumerator, Outcome
from hitcells.engine import queries
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.events import (
    ActionLapsed,
    AttackRolled,
    Damaged,
    Event,
    LegendaryResistanceUsed,
    SaveRolled,
)
from hitcells.engine.model.names import CreatureId
from hitcells.engine.model.refusal import Refused
from hitcells.engine.model.state import State
from hitcells.engine.model.steps import Perform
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
    action = state.creatures[actor].sheet.actions[act.use or ""]
    if "harmful" not in state.creatures[actor].sheet.played.actions[act.use or ""].tags:
        raise Problem(Phrase("“{action}” is neither an attack nor a save effect.", action=act.use))

    def take(scene: Scene) -> Steps:
        check_act(scene, scene.creatures[actor], act)
        steps = perform(scene, Perform(actor, act, True), at_once=state.rules.initiative == "declared")
        if not steps and isinstance(lapse := scene.events[-1], ActionLapsed):
            raise Problem(Phrase("The action would lapse: {why}.", why=LAPSES[lapse.reason]))
        return steps

    def notice(event: Event) -> Iterable[str]:
        if isinstance(event, AttackRolled) and event.target == target:
            return ["hit"] * event.hit + ["critical"] * event.critical
        if isinstance(event, SaveRolled) and action.save and (event.creature, event.purpose) == (target, "save"):
            return [] if event.passed else ["hit"]
        if isinstance(event, Damaged) and event.creature == target and action.to_hit is None and not action.save:
            return [] if action.multiattack else ["hit"]
        return ["resisted"] if isinstance(event, LegendaryResistanceUsed) and action.save else []

    try:
        outcomes = Enumerator(notice=notice).outcomes(state, take)
    except Refused as refused:
        raise Problem(explain_refusal(refused.refusal, Names.of(state))) from None
    return _sum_up(open_scene(state), target, outcomes)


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
        hit=chance(lambda end: "hit" in end.signs and "resisted" not in end.signs),
        critical=chance(lambda end: "critical" in end.signs),
        hp_lost=dict(sorted(hp_lost.items())),
        cells_lost=dict(sorted(cells_lost.items())),
        exposed=chance(lambda end: queries.exposure(scene, end.state.creatures[target])),
        bloodied=chance(lambda end: queries.is_bloodied(scene, end.state.creatures[target])),
        injured=chance(lambda end: len(end.state.creatures[target].injuries) > len(before.injuries)),
        dying=chance(lambda end: end.state.creatures[target].status == "dying"),
        dead=chance(lambda end: end.state.creatures[target].status == "dead"),
    )
