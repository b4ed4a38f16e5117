"""Up, dying, stable, dead: the ways from one to another, and exhaustion."""

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.dice import parse_dice
from hitcells.engine.model.events import (
    DeathSaveRolled,
    DeathTrackChanged,
    ExhaustionChanged,
    InjuryChanged,
    StatusChanged,
    WakeRolled,
)
from hitcells.engine.model.names import HOUR, Injury
from hitcells.engine.model.played import Tags
from hitcells.engine.model.questions import D20Question
from hitcells.engine.rules import effects, forms, moments, space
from hitcells.engine.rules.bearing import gather
from hitcells.engine.rules.board.placing import make_room
from hitcells.engine.rules.conditions import cap_hp, max_hp
from hitcells.engine.rules.d20 import roll_d20
from hitcells.engine.rules.edges import save_edge, use_up
from hitcells.engine.rules.lookup import forbids
from hitcells.engine.rules.scene import Drop, Scene
from hitcells.engine.rules.situation import Situation

DEADLY_EXHAUSTION = 6
TRACK_LENGTH = 3

_DEATH_SAVE: Tags = frozenset({"save", "death_save"})
_HOURS = parse_dice("1d4")


def drop(scene: Scene, creature: Creature, fall: Drop) -> None:
    """[status, wake.bloodied]"""
    if creature.status == "dead":
        return
    if creature.sheet.life_cells_only and creature.shape is not None:
        effects.end_form(scene, creature)  # It is the form that has dropped.
    elif fall.status == "dead" and not forbids(scene, creature, "death"):
        die(scene, creature, fall.clause)
    elif is_spent(scene, creature):
        die(scene, creature, "status")
    elif creature.status != "dying":
        if creature.status == "up":
            moments.after(scene, "drops", Situation(creature))
        creature.status = "dying"
        gather(scene, creature)
        scene.emit(StatusChanged(creature.id, "dying", fall.clause))
        go_down(scene, creature)


def is_spent(scene: Scene, creature: Creature) -> bool:
    """Whether it is a monster at 0 HP, and so dies rather than drops."""
    return creature.hp == 0 and creature.sheet.dies_at_zero and not forbids(scene, creature, "death")


def die(scene: Scene, creature: Creature, clause: str) -> None:
    bears = scene.bears[creature.id]
    if "drops" in bears and creature.status == "up":
        moments.after(scene, "drops", Situation(creature))
    if "dies" in bears:
        moments.after(scene, "dies", Situation(creature))
    has_holds = bool(creature.effects or creature.affects or creature.shape)
    if has_holds:
        moments.of_effects_from(scene, creature, "source_dies")
        effects.end_form(scene, creature)
    scene.emit(StatusChanged(creature.id, "dead", clause))
    creature.status, creature.died_at = "dead", scene.state.clock
    if has_holds:
        gather(scene, creature)
        effects.lose_hold(scene, creature)
    creature.effects = (effects.PRONE, effects.DISARMED)
    gather(scene, creature)
    if creature.unaltered is not None:
        forms.alter(scene, creature)
    creature.wakes_at = creature.rallied_cell = creature.readied = None
    creature.on_feet = creature.surprised = creature.pushed_on = False
    creature.successes = creature.failures = creature.burning_turns = creature.above_cells = 0
    if creature.hp:
        creature.hp = min(creature.hp, max_hp(scene, creature))
    creature.death_dc = scene.dying.first_dc(scene.rules)


def go_down(scene: Scene, creature: Creature) -> None:
    if creature.died_at is not None:  # Someone may stand where it lay dead.
        make_room(scene, creature)
    creature.wakes_at = creature.rallied_cell = None
    creature.on_feet = False
    creature.still_bloodied = scene.health.wakes_bloodied
    effects.lose_hold(scene, creature)
    effects.knock_down(scene, creature)


def roll_death_save(scene: Scene, creature: Creature) -> None:
    """[dying.saves, srd.death-save, rum.death-save]"""
    if creature.hp == 0 and forbids(scene, creature, "death"):  # [feature.regeneration]
        return
    dc, saving = creature.death_dc, Situation(creature, None, _DEATH_SAVE)
    question = D20Question(creature.id, "death_save", creature.sheet.dice == "hand", 0, 0, dc, cuts=(dc, 2, 20))
    roll, _ = roll_d20(scene, "save", saving, question, save_edge(scene, saving))
    use_up(scene, "save", saving)
    scene.emit(DeathSaveRolled(creature.id, roll, dc, f"{scene.dying.name}.death-save"))
    if creature.status != "dying":
        return  # A feature has settled it in the midst of the roll.

    if roll.natural == 20:
        scene.dying.natural_twenty(scene, creature)
    elif roll.natural == 1:
        add_failures(scene, creature, 2, "dying.saves")
    elif roll.total >= dc:
        add_success(scene, creature, "dying.saves")
    else:
        add_failures(scene, creature, 1, "dying.saves")


def add_success(scene: Scene, creature: Creature, clause: str, healed: bool = False) -> None:
    creature.successes += 1
    scene.emit(DeathTrackChanged(creature.id, creature.successes, creature.failures, creature.death_dc, clause))
    if creature.successes >= TRACK_LENGTH or creature.death_dc <= 0:
        stabilise(scene, creature, clause, healed)


def add_failures(scene: Scene, creature: Creature, number: int, clause: str) -> None:
    """[dying.saves, rum.rising-dc]"""
    creature.failures = min(TRACK_LENGTH, creature.failures + number)
    creature.death_dc += number * scene.dying.dc_per_failure(scene.rules)
    scene.emit(DeathTrackChanged(creature.id, creature.successes, creature.failures, creature.death_dc, clause))
    if creature.failures == TRACK_LENGTH:
        die(scene, creature, "dying.saves")


def stabilise(scene: Scene, creature: Creature, clause: str, healed: bool = False) -> None:
    stop_dying(scene, creature, clause)
    if creature.status == "stable":
        scene.health.start_waking(scene, creature, healed)


def stop_dying(scene: Scene, creature: Creature, clause: str) -> None:
    """Leave it stable, unless the exhaustion kills it. [rum.exhaustion]"""
    creature.status = "stable"
    gather(scene, creature)
    scene.emit(StatusChanged(creature.id, "stable", clause))
    clear_track(scene, creature)
    heal_injury(scene, creature, "bleeding")
    exhaust(scene, creature, scene.dying.exhaustion_cost, "rum.exhaustion")


def clear_track(scene: Scene, creature: Creature) -> None:
    creature.successes = creature.failures = 0
    creature.death_dc = scene.dying.dc_after_dying(scene, creature)


def wait_hours(scene: Scene, creature: Creature) -> None:
    """[wake.hp]"""
    roll = scene.roll(creature, "wake", _HOURS)
    sooner = scene.dying.hours_sooner_awake(creature)
    seconds = HOUR * max(1, roll.total - sooner)
    creature.wakes_at = scene.state.clock + seconds
    scene.emit(WakeRolled(creature.id, roll, seconds, "wake.hp", sooner))


def wake(scene: Scene, creature: Creature, clause: str) -> None:
    creature.status = "up"
    gather(scene, creature)
    creature.wakes_at = None
    creature.hp = max(1, creature.hp)
    space.part(scene, creature)
    make_room(scene, creature)
    scene.emit(StatusChanged(creature.id, "up", clause))


def exhaust(scene: Scene, creature: Creature, levels: int, clause: str) -> None:
    if levels and not effects.shrugs_off(scene, Situation(creature), "exhaustion"):
        set_exhaustion(scene, creature, creature.exhaustion + levels, clause)


def set_exhaustion(scene: Scene, creature: Creature, level: int, clause: str = "exhaustion") -> None:
    """[exhaustion]"""
    level = min(max(level, 0), DEADLY_EXHAUSTION)
    if level == creature.exhaustion:
        return
    was_bloodied = scene.health.is_bloodied(creature)
    creature.exhaustion = level
    gather(scene, creature)
    effects.trim_terms(scene, creature, "exhaustion", level)
    scene.emit(ExhaustionChanged(creature.id, level, clause))
    cap_hp(scene, creature)
    if level < DEADLY_EXHAUSTION:
        scene.health.settle(scene, creature, was_bloodied)
    elif creature.status != "dead":
        die(scene, creature, "exhaustion")


def heal_injury(scene: Scene, creature: Creature, injury: Injury) -> None:
    """Take away one of that kind, if it has one."""
    if injury in creature.injuries:
        at = creature.injuries.index(injury)
        creature.injuries = creature.injuries[:at] + creature.injuries[at + 1 :]
        gather(scene, creature)
        effects.trim_terms(scene, creature, injury, creature.injuries.count(injury))
        scene.emit(InjuryChanged(creature.id, injury, False))
