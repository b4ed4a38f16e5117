"""Being in another form, of another size or on another side, and which monsters may be chosen. [feature.forms]"""

from fractions import Fraction

from msgspec.structs import replace

from hitcells.engine.model import bestiary
from hitcells.engine.model.creature import Creature, OwnShape
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.events import FormChanged
from hitcells.engine.model.features import Become, Feature, Forbid, Forms
from hitcells.engine.model.names import SIZES
from hitcells.engine.model.played import Activity, Tags
from hitcells.engine.model.sheet import Sheet, modifier
from hitcells.engine.model.when import When
from hitcells.engine.rules.bearing import gather
from hitcells.engine.rules.board.placing import make_room
from hitcells.engine.rules.conditions import cap_hp, max_hp
from hitcells.engine.rules.scene import Scene

FORM = "form"  # The `key` of the effect that a form lasts with.
MOST_CELLS = 200
ALTERING: Tags = frozenset({"dominating", "enlarging", "reducing"})

# These are the table's, and no body's.
_SETTINGS = ("side", "hidden", "notes", "dice", "reactions", "sheltered", "warm_clothes", "house_rules")
_NO_SPELLS = Forbid(what=("acting",), when=When(tags=("spell",)))


def is_monster(sheet: Sheet) -> bool:
    """[cells.monsters]"""
    return sheet.dies_at_zero or sheet.challenge is not None


def book_cells(sheet: Sheet) -> int:
    """[cells.monsters]"""
    life_cells = (2 * sheet.max_hp + sheet.hit_die) // (2 * sheet.hit_die)  # To the nearest, halves up.
    return min(max(2, 2 * life_cells), MOST_CELLS)


def with_settings(sheet: Sheet, of: Sheet) -> Sheet:
    changes = {name: getattr(of, name) for name in _SETTINGS if getattr(of, name) != getattr(sheet, name)}
    return replace(sheet, **changes) if changes else sheet


def allowed(forms: Forms, above: int = 0, target: Creature | None = None) -> list[str]:
    """The ids of the monsters that fit. `above` is how many times it is upcast."""
    most = None if forms.challenge is None else Fraction(forms.challenge) + above * forms.more_challenge
    if forms.up_to_target and target is not None:
        sheet = target.own_sheet
        most = Fraction(sheet.challenge or sheet.level)
    kinds = bestiary.kinds()
    return [
        name
        for name in forms.monsters or kinds
        if (kind := kinds.get(name))
        and (not forms.types or kind.type in forms.types)
        and (most is None or kind.challenge <= most)
        and kind.moves.isdisjoint(forms.not_moving)
    ]


def can_take_form(activity: Activity, monster: str, above: int, target: Creature) -> bool:
    """Whether the action could turn this target into the monster, if it turns its targets into any."""
    node = activity.choosing
    if not isinstance(node, Become) or node.to != "target":
        return True
    return target.status == "up" and monster in allowed(node.forms, above, target)


def is_leaving(creature: Creature, action: str, act: Act) -> bool:
    """One who names no form leaves the one that this action of its own has given it."""
    return act.form is None and any(on.effect.key == FORM and on.action == action for on in creature.effects)


def alter(scene: Scene, creature: Creature) -> None:
    """Give its sheet the side and the size that its effects call for. [feature.altered]"""
    _unalter(scene, creature)
    sheet = creature.sheet
    side = sheet.side
    tags: Tags = frozenset()
    for ongoing in creature.effects:
        tags = tags.union(ongoing.effect.tags)
        if "dominating" in ongoing.effect.tags and (master := scene.creatures.get(ongoing.source or "")):
            side = master.sheet.side
    rank = SIZES[sheet.size] + ("enlarging" in tags) - ("reducing" in tags)
    size = next((each for each in SIZES if SIZES[each] == rank), sheet.size)
    if (side, size) != (sheet.side, sheet.size):
        creature.sheet, creature.unaltered = replace(sheet, side=side, size=size), sheet
        gather(scene, creature)
    make_room(scene, creature)


def _unalter(scene: Scene, creature: Creature) -> None:
    if (own := creature.unaltered) is not None:
        creature.sheet, creature.unaltered = with_settings(own, replace(creature.sheet, side=own.side)), None
        gather(scene, creature)


def take_form(scene: Scene, creature: Creature, node: Become, monster: str) -> None:
    _unalter(scene, creature)
    own, body = creature.sheet, bestiary.sheet(monster)
    sheet = replace(
        with_settings(body, own), name=own.name, name_ru=own.name_ru, level=own.level, slots=own.slots,
        slots_per=own.slots_per, pact_slots=own.pact_slots, dies_at_zero=own.dies_at_zero,
    )  # fmt: skip
    if node.only_looks:
        sheet = replace(own, size=body.size, flies=body.flies, fly_speed=body.fly_speed)
    elif node.keeps_hp:
        sheet = replace(sheet, max_hp=own.max_hp, hit_die=own.hit_die, cells=own.cells)
    else:
        sheet = replace(sheet, cells=book_cells(body), life_cells_only=True)
    creature.shape = OwnShape(own, monster, creature.hp, creature.above_cells, creature.rallied_cell)
    was_bloodied = scene.health.is_bloodied(creature)
    creature.sheet = _with_mind(sheet, own, node) if node.keeps_mind else sheet
    gather(scene, creature)
    alter(scene, creature)
    if sheet.life_cells_only:
        creature.hp, creature.above_cells, creature.rallied_cell = 0, 0, None
        scene.health.gain(scene, creature, max_hp(scene, creature))
    cap_hp(scene, creature)
    scene.emit(FormChanged(creature.id, monster, body.name, body.name_ru, creature.hp))
    scene.health.settle(scene, creature, was_bloodied)


def _with_mind(body: Sheet, own: Sheet, node: Become) -> Sheet:
    """Its mental scores, its training and its features stay. Its weapons and items do not."""
    mind = own.abilities
    sheet = replace(body, abilities=replace(body.abilities, int=mind.int, wis=mind.wis, cha=mind.cha))
    saves = {each: bonus - modifier(own, each) + modifier(sheet, each) for each, bonus in own.saves.items()}
    kept = {name: own.actions[name] for name, each in own.played.actions.items() if _needs_no_hands(own, each)}
    mute = {} if node.casts else {FORM: Feature(name="Another form", name_ru="Иной облик", rules=(_NO_SPELLS,))}
    return replace(
        sheet,
        saves=saves | {each: max(bonus, saves.get(each, bonus)) for each, bonus in body.saves.items()},
        skills=own.skills | {each: max(bonus, own.skills.get(each, bonus)) for each, bonus in body.skills.items()},
        actions=body.actions | {name: action for name, action in kept.items() if name not in body.actions},
        powers={name: power for name, power in own.powers.items() if "item" not in power.tags} | body.powers | mute,
        resist=tuple(dict.fromkeys(body.resist + own.resist)),
        critical_on=own.critical_on,
        evasion=own.evasion or body.evasion,
        legendary_resistance=own.legendary_resistance,
        legendary_actions=0,
    )


def _needs_no_hands(own: Sheet, activity: Activity) -> bool:
    return activity.id in own.actions and activity.tags.isdisjoint(("weapon", "item")) and not activity.parts


def outlived(scene: Scene, creature: Creature, action: str) -> Activity | None:
    """An action of the body that it had when the step began, which still comes. [round.simultaneous]"""
    if not scene.initiative.simultaneous:
        return None
    shed = bestiary.sheet(creature.last_form).played.actions.get(action) if creature.last_form else None
    return creature.own_sheet.played.actions.get(action) or shed


def own_body(creature: Creature) -> Creature:
    """With the health that it would go back to. A form that keeps its HP has no track of its own."""
    shape = creature.shape
    if shape is None or not creature.sheet.life_cells_only:
        return creature
    return replace(creature, sheet=shape.sheet, shape=None, hp=shape.hp, above_cells=shape.above_cells)


def revert(scene: Scene, creature: Creature) -> None:
    """Its conditions and injuries stay. It is `effects.end_form` that ends what held the form."""
    shape = creature.shape
    if shape is None:
        return
    was_bloodied = scene.health.is_bloodied(creature)
    _unalter(scene, creature)
    creature.last_form = shape.form
    if creature.sheet.life_cells_only:
        creature.hp, creature.above_cells, creature.rallied_cell = shape.hp, shape.above_cells, shape.rallied_cell
    creature.sheet, creature.shape = with_settings(shape.sheet, creature.sheet), None
    gather(scene, creature)
    alter(scene, creature)
    cap_hp(scene, creature)
    scene.emit(FormChanged(creature.id, None, "", "", creature.hp))
    scene.health.settle(scene, creature, was_bloodied)
