"""Traumatic damage and maiming."""

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.events import CheckRolled, InjuryChanged
from hitcells.engine.model.names import Ability, Injury, Wound
from hitcells.engine.rules.bearing import gather
from hitcells.engine.rules.d20 import roll_check, roll_save
from hitcells.engine.rules.edges import Tally
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.status import die

BEHEADING_MARGIN = 5


def injure(scene: Scene, creature: Creature, injury: Injury) -> None:
    """[injury.effects]"""
    most = 2 if injury in ("leg", "arm") else 1
    if creature.status == "dead" or creature.injuries.count(injury) >= most:
        return
    creature.injuries = tuple(sorted((*creature.injuries, injury)))
    gather(scene, creature)
    scene.emit(InjuryChanged(creature.id, injury, True, "burning.burns" if injury == "burns" else "injury.effects"))
    if injury == "beheaded":
        die(scene, creature, "injury.effects")


def suffer_trauma(scene: Scene, target: Creature, injury: Injury, dc: int | None) -> None:
    """It has lost enough cells to the hit. [injury.traumatic]"""
    if scene.rules.injuries and target.status != "dead":
        _wound(scene, target, injury, dc, "injury.traumatic")


def maim(scene: Scene, attacker: Creature, target: Creature, wound: Wound, cells_lost: int) -> None:
    """A check and a save for each death cell that the blow has emptied. [injury.maim]"""
    cells_left = scene.health.cells_left(target)
    scores = attacker.sheet.abilities
    ability: Ability = "dex" if scores.dex > scores.str else "str"
    for _ in range(min(cells_lost, target.sheet.played.death_cells - cells_left)):
        if target.status == "dead":
            return
        tally = Tally()
        tally.hinder("head", wound == "head")
        roll = roll_check(scene, attacker, ability, "maim_check", target=target.id, tally=tally)
        scene.emit(CheckRolled(attacker.id, "maim_check", ability, roll, None, target.id, "injury.maim"))
        _wound(scene, target, wound, roll.total, "injury.maim")


def _wound(scene: Scene, target: Creature, wound: Injury, dc: int | None, clause: str) -> None:
    failed_by = 0
    if dc is not None:
        save = roll_save(scene, target, "con", dc, "injury_save", clause)
        if save.passed:
            return
        failed_by = dc - save.roll.total if save.roll else 0
    injure(scene, target, wound)
    if wound == "head":
        injure(scene, target, "bleeding")
        if failed_by > BEHEADING_MARGIN:
            injure(scene, target, "beheaded")
