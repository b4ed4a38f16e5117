"""Changing the rule set of a campaign that is under way."""

from hitcells.engine.model.commands import ChangeRules
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.events import RulesChanged
from hitcells.engine.model.refusal import Refused
from hitcells.engine.rules import effects, status
from hitcells.engine.rules.conditions import max_hp
from hitcells.engine.rules.marking import switched_off
from hitcells.engine.rules.scene import Health, Scene, Steps
from hitcells.engine.variants import parts_for


def change_rules(scene: Scene, command: ChangeRules) -> Steps:
    parts = parts_for(command.rules)
    if parts.initiative is not scene.initiative and scene.state.phase != "between":
        raise Refused("mid_round")
    if parts.health is not scene.health:
        for creature in scene.creatures.values():
            effects.end_form(scene, creature)
    old_health, old_dying, old_initiative = scene.health, scene.dying, scene.initiative
    old_dc = scene.dying.first_dc(scene.rules)
    old_max = {name: max_hp(scene, creature) for name, creature in scene.creatures.items()}
    scene.rules = scene.state.rules = command.rules
    scene.health, scene.dying, scene.initiative = parts
    scene.emit(RulesChanged(command.rules))

    first_dc = scene.dying.first_dc(scene.rules)
    for creature in scene.creatures.values():
        if scene.health is not old_health:
            _convert(scene, creature, old_health, old_max[creature.id])
        if scene.dying is not old_dying:
            creature.death_dc = first_dc + creature.failures * scene.dying.dc_per_failure(scene.rules)
        else:
            creature.death_dc = max(1, creature.death_dc + first_dc - old_dc)
        if scene.initiative is not old_initiative:  # Ordinary turns have no third step to end a Dodge.
            effects.end(scene, creature, lambda ongoing: ongoing.ends is not None and ongoing.ends.at == "step_three")
        effects.end(scene, creature, lambda ongoing: switched_off(scene, ongoing.effect.condition) is not None)
        for injury in creature.injuries:
            if creature.status != "dead" and switched_off(scene, injury):
                status.heal_injury(scene, creature, injury)
    scene.initiative.enrol(scene)
    return ()


def _convert(scene: Scene, creature: Creature, old: Health, old_max: int) -> None:
    """It keeps the same share of its HP and of its hit dice, rounded up."""
    sheet, health = creature.sheet, scene.health
    down = creature.status in ("dying", "stable")
    hp = 0 if down and not health.down_with_hp else _rescale(creature.hp, old_max, max_hp(scene, creature))
    creature.hp = creature.above_cells = 0
    health.gain(scene, creature, hp)
    creature.hit_dice = _rescale(creature.hit_dice, old.full_hit_dice(sheet), health.full_hit_dice(sheet))
    creature.rallied_cell = None
    creature.on_feet = False
    creature.still_bloodied = down and health.wakes_bloodied
    if creature.status == "up":
        health.settle(scene, creature, was_bloodied=False)


def _rescale(number: int, old_most: int, new_most: int) -> int:
    return -(-number * new_most // old_most)
