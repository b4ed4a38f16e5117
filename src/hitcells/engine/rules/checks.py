"""Ability checks that others may notice. [checks.open, checks.conceal]"""

from hitcells.engine.model.commands import Check
from hitcells.engine.model.events import CheckMade
from hitcells.engine.model.names import SKILL_ABILITIES
from hitcells.engine.model.refusal import Refused
from hitcells.engine.rules.d20 import roll_check
from hitcells.engine.rules.edges import Tally
from hitcells.engine.rules.scene import Scene, Steps


def make_check(scene: Scene, command: Check) -> Steps:
    actor, skill = scene.creature(command.actor), command.skill
    ability = command.ability or (SKILL_ABILITIES[skill] if skill else None)
    if ability is None:
        raise Refused("ability_or_skill", actor.id)
    if actor.status != "up":
        raise Refused("not_up", actor.id)
    conceal = command.conceal if scene.rules.open_checks else None

    tally = Tally()
    tally.favour("gm", command.advantage)
    tally.hinder("gm", command.disadvantage)
    tally.hinder("careful", conceal == "careful")
    roll = roll_check(scene, actor, ability, "check", skill=skill, tally=tally)
    if conceal is None:
        scene.emit(CheckMade(actor.id, ability, skill, roll, None, noticed=scene.rules.open_checks))
        return ()

    tally = Tally()
    tally.favour("careful", conceal == "careful")
    stealth = roll_check(scene, actor, "dex", "stealth", skill="stealth", dc=roll.total + 1, tally=tally)
    scene.emit(CheckMade(actor.id, ability, skill, roll, stealth, stealth.total <= roll.total, "checks.conceal"))
    return ()
