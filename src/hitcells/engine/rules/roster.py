"""Creatures joining, changing and leaving."""

from typing import TypeVar

from msgspec.structs import replace

from hitcells.engine.model import homebrew
from hitcells.engine.model.commands import Add, Edit, Remove
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act, Declaration, Move
from hitcells.engine.model.events import RosterChanged
from hitcells.engine.model.names import MAX_CREATURES, CreatureId, PotionKind
from hitcells.engine.model.refusal import Refused
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.model.steps import Enrol
from hitcells.engine.rules import effects, forms, space
from hitcells.engine.rules.bearing import gather, gather_all
from hitcells.engine.rules.board.placing import check_place
from hitcells.engine.rules.conditions import cap_hp, max_hp
from hitcells.engine.rules.scene import Scene, Steps
from hitcells.engine.rules.status import DEADLY_EXHAUSTION

_Potions = dict[PotionKind, int]
_Act = TypeVar("_Act", bound=Act)

_NOBODY = ""  # No creature's id.


def _at_table(scene: Scene, sheet: Sheet) -> Sheet:
    """[cells.monsters]"""
    if sheet.cells is not None or scene.rules.monster_cells != "book" or not forms.is_monster(sheet):
        return sheet
    return replace(sheet, cells=forms.book_cells(sheet))


def _under_house_rules(scene: Scene, sheet: Sheet) -> Sheet:
    """A sheet that is taken from a table to be weighed apart, as bots do, brings its house rules along."""
    known = scene.state.homebrew
    return replace(sheet, house_rules=homebrew.in_force(known)) if known else sheet


def enlist(scene: Scene, name: str, sheet: Sheet) -> None:
    """Put a creature on the roster with its sheet's starting values, cut to what this rule set allows."""
    if name in scene.creatures:
        raise Refused("id_taken", name=name)
    if len(scene.creatures) >= MAX_CREATURES:
        raise Refused("too_many_creatures", number=MAX_CREATURES)
    sheet = _under_house_rules(scene, _at_table(scene, sheet))
    full_dice = scene.health.full_hit_dice(sheet)
    creature = scene.creatures[name] = Creature(
        name,
        sheet,
        hp=0,
        hit_dice=full_dice if sheet.hit_dice is None else min(sheet.hit_dice, full_dice),
        status="dead" if sheet.exhaustion >= DEADLY_EXHAUSTION else "up",
        temp_hp=sheet.temp_hp,
        exhaustion=sheet.exhaustion,
        death_dc=scene.dying.first_dc(scene.rules),
        kit_uses=sheet.kit_uses,
        potions=sheet.potions,
        idle_since=scene.state.clock,
        place=sheet.place,
    )
    gather(scene, creature)
    check_place(scene, creature)
    most = max_hp(scene, creature)
    creature.hp = min(sheet.hp or most, most)
    if scene.health.is_bloodied(creature):
        effects.knock_down(scene, creature)


def add(scene: Scene, command: Add) -> Steps:
    for name, sheet in command.creatures.items():
        enlist(scene, name, sheet)
        _mistake_nobody_for(scene, name)
        scene.emit(RosterChanged(name, "added"))
    # They are at the table before they roll, or nobody could answer for them.
    scene.initiative.enrol(scene, only=())
    return [Enrol(name) for name in command.creatures] if scene.state.fighting and scene.state.order else ()


def _mistake_nobody_for(scene: Scene, newcomer: CreatureId) -> None:
    """Whoever aims at its id meant one who has left."""
    for creature in scene.creatures.values():
        creature.declaration = creature.declaration and _declared_without(creature.declaration, newcomer)
        creature.last_declaration = creature.last_declaration and _declared_without(creature.last_declaration, newcomer)
        creature.readied = creature.readied and _aimed_without(creature.readied, newcomer)


def _declared_without(declaration: Declaration, gone: CreatureId) -> Declaration:
    move, bonus, second = declaration.move, declaration.bonus, declaration.second
    return replace(
        _aimed_without(declaration, gone),
        move=move and _moved_without(move, gone),
        bonus=bonus and _aimed_without(bonus, gone),
        second=second and _aimed_without(second, gone),
    )


def _moved_without(move: Move, gone: CreatureId) -> Move:
    return replace(
        move,
        provokes=tuple(name for name in move.provokes if name != gone),
        toward=None if move.toward == gone else move.toward,
        away=None if move.away == gone else move.away,
    )


def _aimed_without(act: _Act, gone: CreatureId) -> _Act:
    targets = tuple(_NOBODY if name == gone else name for name in act.targets)
    return replace(act, target=_NOBODY if act.target == gone else act.target, targets=targets)


def enrol(scene: Scene, step: Enrol) -> Steps:
    scene.initiative.enrol(scene, only=(step.creature,))
    return ()


def edit(scene: Scene, command: Edit) -> Steps:
    """It keeps its wounds: as many HP missing as before, though never all."""
    creature, sheet = scene.creature(command.target), command.sheet
    effects.end_form(scene, creature)
    health, old = scene.health, creature.sheet
    sheet = _under_house_rules(scene, homebrew.refitted(old, sheet, scene.state.homebrew))
    was_bloodied = health.is_bloodied(creature)
    missing_hp = max_hp(scene, creature) - creature.hp
    missing_dice = health.full_hit_dice(old) - creature.hit_dice
    creature.sheet, creature.unaltered = sheet, None
    gather(scene, creature)
    forms.alter(scene, creature)
    scene.emit(RosterChanged(creature.id, "edited"))

    creature.hp = creature.hp and max(1, max_hp(scene, creature) - missing_hp)
    creature.above_cells = min(creature.above_cells, creature.hp)
    cap_hp(scene, creature)
    creature.hit_dice = max(0, health.full_hit_dice(sheet) - missing_dice)
    if sheet.kit_uses != old.kit_uses:
        creature.kit_uses = sheet.kit_uses
    if sheet.potions != old.potions:
        creature.potions = _restocked(creature.potions or {}, old.potions or {}, sheet.potions)
    if creature.readied is not None and creature.readied.use and creature.readied.use not in sheet.actions:
        effects.drop_readied(scene, creature)
    health.settle(scene, creature, was_bloodied)
    return ()


def _restocked(left: _Potions, was: _Potions, stock: _Potions | None) -> _Potions | None:
    """Only the kinds whose stock has changed start anew."""
    if stock is None:
        return None
    return left | {kind: stock.get(kind, 0) for kind in was | stock if stock.get(kind) != was.get(kind)}


def remove(scene: Scene, command: Remove) -> Steps:
    for name in dict.fromkeys(command.targets):
        strike_off(scene, scene.creature(name), "gm")
    return scene.initiative.withdraw(scene)


def strike_off(scene: Scene, creature: Creature, clause: str) -> None:
    effects.withdraw(scene, creature)
    space.part(scene, creature)
    del scene.creatures[creature.id]
    scene.crowd, scene.schedule, scene.may_lack = None, None, True
    if scene.owners:
        gather_all(scene)
    for other in scene.creatures.values():
        if other.owner == creature.id:
            other.owner = ""  # A newcomer may take the id.
    scene.emit(RosterChanged(creature.id, "removed", clause))
