"""How a turn and a round start and end, whichever the initiative."""

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.events import Harm, RoundStarted
from hitcells.engine.model.index import AT_TURN_END, AT_TURN_START, FLEETING, TIMED, Held
from hitcells.engine.model.names import ROUND_SECONDS
from hitcells.engine.model.steps import Perform, Step, Suffer, Trigger
from hitcells.engine.rules import effects, moments, resources
from hitcells.engine.rules.board import zones
from hitcells.engine.rules.clock import pass_time
from hitcells.engine.rules.conditions import has
from hitcells.engine.rules.d20 import roll_save
from hitcells.engine.rules.damage import lose_cell, take_hit
from hitcells.engine.rules.injuries import injure
from hitcells.engine.rules.lookup import applying, rules_of
from hitcells.engine.rules.scene import Scene, Steps
from hitcells.engine.rules.situation import Situation
from hitcells.engine.rules.status import roll_death_save

BURNS_AFTER = 3


def start_round(scene: Scene) -> None:
    scene.emit(RoundStarted(scene.state.round_of_fight))


def start_turn(scene: Scene, creature: Creature) -> Steps:
    """[turn.start]"""
    creature.turns += 1
    creature.acted = creature.acted_bonus = creature.reacted = creature.hides = False
    creature.legendary_actions_spent = scene.set_off = 0
    creature.cast = ()
    creature.dealt = {}
    if creature.place is not None:
        creature.set_out_from, creature.walked, creature.dashes = creature.place, 0, 0
        creature.trail = ()
    if scene.state.refreshing:
        resources.refresh(scene)
    is_beset = AT_TURN_START in scene.bears[creature.id] or creature.affects or creature.delayed or scene.state.zones
    steps = _as_it_starts(scene, creature) if is_beset else ()
    if creature.uses_spent and resources.renew(creature):
        return [*steps, Suffer(creature.id, "recharge")]
    return steps


def _as_it_starts(scene: Scene, creature: Creature) -> Steps:
    """Its own traits come first, and see what ends as the turn starts. [feature.regeneration]"""
    bears = scene.bears[creature.id]
    steps: list[Step] = []
    if "turn_start" in bears and "turn_start" in creature.sheet.played.index:
        steps += _triggers(scene, creature, own=True)
    if creature.affects or TIMED in bears:
        effects.expire_with_turn(scene, creature, "turn_start")
        bears = scene.bears[creature.id]
    if creature.affects or "source_turn_start" in bears:
        moments.of_effects_from(scene, creature, "source_turn_start")
    if creature.delayed is not None:
        steps.append(Perform(creature.id, creature.delayed, None, ("delayed",), paid=True))
        creature.delayed = None
    if "burning" in bears:
        steps.append(Suffer(creature.id, "burning"))
    for held in rules_of(scene, creature, "turn_start") if "turn_start" in bears else ():
        if not _is_own(held):
            steps.append(Suffer(creature.id, "effects"))
            break
    if scene.state.zones:
        steps += zones.catch(scene, creature, "turn_start")
    if "bleeding" in creature.injuries:
        steps.append(Suffer(creature.id, "bleeding"))
    if creature.status == "dying":
        steps.append(Suffer(creature.id, "death_save"))
    return steps


def _triggers(scene: Scene, creature: Creature, own: bool) -> list[Trigger]:
    starting = Situation(creature)
    found = [held for held in applying(scene, "turn_start", starting) if _is_own(held) == own]
    return moments.triggers(scene, found, starting) if found else []


def _is_own(held: Held) -> bool:
    return held.owner is None and held.ongoing is None


def suffer(scene: Scene, step: Suffer) -> Steps:
    creature = scene.creature(step.creature)
    if creature.status == "dead":
        return ()
    match step.what:
        case "burning" if has(creature, "burning"):
            _burn(scene, creature)
        case "effects":
            return _triggers(scene, creature, own=False)
        case "bleeding" if "bleeding" in creature.injuries:
            lose_cell(scene, creature, "bleeding")
        case "death_save" if creature.status == "dying":
            roll_death_save(scene, creature)
        case "recharge" if creature.status == "up":
            resources.roll_recharges(scene, creature)
        case "push_on" if creature.pushed_on:
            _pay_for_pushing(scene, creature)
    return ()


def _burn(scene: Scene, creature: Creature) -> None:
    """[burning, burning.burns]"""
    roll = scene.roll(creature, "burning", scene.rules.burning_dice)
    creature.burning_turns += 1
    take_hit(scene, Situation(creature), [Harm(max(0, roll.total), "fire", (roll,), causes=("burning",))], "burning")
    if creature.burning_turns >= BURNS_AFTER:
        creature.burning_turns = 0
        if "burns" not in creature.injuries:
            save = roll_save(scene, creature, "con", scene.rules.burns_dc, "burns_save", "burning.burns")
            if not save.passed:
                injure(scene, creature, "burns")


def _pay_for_pushing(scene: Scene, creature: Creature) -> None:
    """[cells.push-on]"""
    creature.pushed_on = False
    if creature.status != "dead":
        lose_cell(scene, creature, "push_on")


def end_turn(scene: Scene, creature: Creature) -> None:
    creature.surprised = creature.disengaged = creature.spare_action = creature.acted_second = False
    if scene.state.zones and creature.status != "dead":
        scene.pending += zones.catch(scene, creature, "turn_end")
    creature.touched_by = ()
    if creature.pushed_on:
        _pay_for_pushing(scene, creature)
    if creature.affects or AT_TURN_END in scene.bears[creature.id]:
        _as_it_ends(scene, creature)
    creature.stirred = False


def _as_it_ends(scene: Scene, creature: Creature) -> None:
    bears = scene.bears[creature.id]
    if creature.affects or TIMED in bears:
        effects.expire_with_turn(scene, creature, "turn_end")
    if creature.status != "dead":
        if "turn_end" in bears:
            moments.after(scene, "turn_end", Situation(creature))
        if creature.affects or "source_turn_end" in bears:
            moments.of_effects_from(scene, creature, "source_turn_end")


def end_round(scene: Scene) -> None:
    state = scene.state
    breaks_idle_day, then = state.fighting and scene.health.has_idle_day, state.clock + ROUND_SECONDS
    for creature in scene.creatures.values():
        creature.ambushed = creature.acted = False
        if creature.pushed_on and creature.pushed_round == state.round:  # After its own turn.
            _pay_for_pushing(scene, creature)
        if creature.status != "dead":
            if creature.effects and FLEETING in scene.bears[creature.id]:
                effects.expire_with_round(scene, creature)
            if breaks_idle_day:
                creature.idle_since = then
    pass_time(scene, ROUND_SECONDS, in_rounds=True)
    state.round += 1
    state.moment += 1
    state.phase = "between"
    state.step = state.turn = 0
