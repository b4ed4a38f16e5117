"""The GM's word on a creature's numbers and status. [gm]"""

from typing import Any

from msgspec.structs import asdict, replace

from hitcells.engine.model.commands import Edit, Set
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.events import Overridden, StatusChanged
from hitcells.engine.model.names import Status
from hitcells.engine.model.refusal import Refused
from hitcells.engine.rules import effects, resources, roster, space, status
from hitcells.engine.rules.bearing import gather
from hitcells.engine.rules.board.placing import check_place
from hitcells.engine.rules.board.walking import lose_track
from hitcells.engine.rules.conditions import max_hp
from hitcells.engine.rules.scene import Scene, Steps

_ON_THE_SHEET: tuple[str, ...] = ("warm_clothes", "sheltered", "hidden", "notes", "dice", "reactions")
_AS_GIVEN = ("successes", "failures", "death_dc", "hit_dice", "kit_uses", "lessons", "initiative")


def override(scene: Scene, command: Set) -> Steps:
    creature = scene.creature(command.target)
    given = {field: value for field, value in asdict(command).items() if value is not None and field != "target"}
    for field, value in given.items():
        if field not in ("status", "exhaustion"):  # These have events of their own.
            scene.emit(
                Overridden(creature.id, field, None if field == "notes" or isinstance(value, dict | tuple) else value)
            )

    if hides(command, creature):
        lose_track(scene, creature)
    if settings := {field: given[field] for field in _ON_THE_SHEET if field in given}:
        _set_on_sheets(scene, creature, settings)
    _set_surroundings(scene, creature, command)
    if command.exhaustion is not None:
        status.set_exhaustion(scene, creature, command.exhaustion, "gm")
    _set_health(scene, creature, command.hp, command.status)
    if (command.successes or command.failures) and creature.status != "dying":
        raise Refused("not_dying", creature.id)
    if command.hit_dice is not None:
        _check_range(creature, "hit_dice", command.hit_dice, scene.health.full_hit_dice(creature.sheet))
    _set_temp_hp(creature, command.temp_hp)
    for field in _AS_GIVEN:
        if field in given:
            setattr(creature, field, given[field])
    _set_supplies(creature, command)
    if command.lessons is not None:
        creature.last_lesson = scene.state.clock
    if command.initiative is not None:
        scene.initiative.enrol(scene, only=())
    return ()


def edit(scene: Scene, command: Edit) -> Steps:
    creature = scene.creature(command.target)
    if hides(command, creature):
        lose_track(scene, creature)
    return roster.edit(scene, command)


def hides(command: Set | Edit, creature: Creature) -> bool:
    return bool(command.hidden if isinstance(command, Set) else command.sheet.hidden) and not creature.sheet.hidden


def _set_on_sheets(scene: Scene, creature: Creature, settings: dict[str, Any]) -> None:
    """On those that it will go back to as well, since an edit starts from its own."""
    creature.sheet = replace(creature.sheet, **settings)
    gather(scene, creature)
    if creature.unaltered is not None:
        creature.unaltered = replace(creature.unaltered, **settings)
    if creature.shape is not None:
        creature.shape = replace(creature.shape, sheet=replace(creature.shape.sheet, **settings))


def _set_surroundings(scene: Scene, creature: Creature, command: Set) -> None:
    """[space.engaged]"""
    if command.place is not None:
        space.stand(scene, creature, command.place)
        creature.set_out_from = command.place
        check_place(scene, creature)
    if command.engaged is not None:
        space.part(scene, creature)
        for name in command.engaged:
            space.engage(creature, scene.creature(name))
    if command.in_aura is not None:
        creature.in_aura = creature.in_aura | {scene.creature(name).id: on for name, on in command.in_aura.items()}
    if command.circumstances is not None:
        toggles = dict.fromkeys(creature.circumstances, True) | command.circumstances
        creature.circumstances = tuple(name for name, on in toggles.items() if on)


def _check_range(creature: Creature, field: str, value: int, most: int) -> None:
    if value > most:
        raise Refused("out_of_range", creature.id, field, number=0, limit=most)


def _set_health(scene: Scene, creature: Creature, hp: int | None, wanted: Status | None) -> None:
    if creature.sheet.life_cells_only and (hp == 0 or wanted not in (None, "up")):
        effects.end_form(scene, creature)
        hp = hp or None  # It is the form's HP that are gone.
    if hp is not None:
        _check_range(creature, "hp", hp, max_hp(scene, creature))
        was_bloodied = scene.health.is_bloodied(creature)
        creature.hp = creature.above_cells = 0
        scene.health.gain(scene, creature, hp)
        if creature.status == "up":
            creature.still_bloodied = False
        scene.health.settle(scene, creature, was_bloodied)
        if wanted in (None, "up") and hp == 0 and creature.status == "up":
            wanted = "dead" if status.is_spent(scene, creature) else "dying"
        # Where nobody lies with HP, giving HP gets it up.
        if wanted is None and hp > 0 and creature.status != "dead" and not scene.health.down_with_hp:
            wanted = "up"
    if wanted is not None and wanted != creature.status:
        _set_status(scene, creature, wanted)


def _set_temp_hp(creature: Creature, amount: int | None) -> None:
    if amount is None:
        return
    if amount > creature.temp_hp:
        creature.temp_hp_from = None  # They are new, and outlast the spell that gave the old.
    creature.temp_hp = amount


def _set_status(scene: Scene, creature: Creature, wanted: Status) -> None:
    """With no save and no exhaustion. [cells.zero]"""
    if wanted == "dead":
        status.die(scene, creature, "gm")
        return
    status.heal_injury(scene, creature, "beheaded")
    creature.is_dust = False
    creature.exhaustion = min(creature.exhaustion, status.DEADLY_EXHAUSTION - 1)
    gather(scene, creature)
    status.clear_track(scene, creature)
    if wanted == "up":
        creature.still_bloodied = False
        status.wake(scene, creature, "gm")
        return
    if not scene.health.down_with_hp:
        creature.hp = 0
    creature.status = wanted
    gather(scene, creature)
    scene.emit(StatusChanged(creature.id, wanted, "gm"))
    status.go_down(scene, creature)
    if wanted == "stable":
        scene.health.start_waking(scene, creature, healed=False)


def _set_supplies(creature: Creature, command: Set) -> None:
    sheet = creature.sheet
    if command.potions is not None:
        creature.potions = {**(creature.potions or {}), **command.potions}
    for level, left in (command.slots or {}).items():
        most = sheet.slots.get(level, 0)
        _check_range(creature, "slots", left, most)
        creature.slots_spent = {**creature.slots_spent, level: most - left}
    for name, left in (command.uses or {}).items():
        if name not in sheet.actions and name not in sheet.played.powers:
            raise Refused("unknown_action", creature.id, name)
        counted = resources.counted_as(creature, name)
        most = supply.most if (supply := resources.supply_of(creature, counted)) else 0
        _check_range(creature, "uses", left, most)
        spent = {**creature.uses_spent, counted: most - left}
        creature.uses_spent = {action: number for action, number in spent.items() if number}
