"""Taking a hit, and losing a cell."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec.structs import replace

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.effects import Ongoing
from hitcells.engine.model.events import CellLost, Damaged, Harm, Taken
from hitcells.engine.model.features import Defend
from hitcells.engine.model.questions import Why
from hitcells.engine.rules import effects, moments
from hitcells.engine.rules.d20 import roll_save
from hitcells.engine.rules.healing import regain
from hitcells.engine.rules.lookup import applies, forbids, rules_of
from hitcells.engine.rules.scene import Drop, Scene
from hitcells.engine.rules.situation import Situation, why
from hitcells.engine.rules.status import add_failures, drop


def take_hit(scene: Scene, struck: Situation, harms: Sequence[Harm], clause: str = "damage.amount") -> Damaged:
    """One hit on a living creature, of however many damage types. [damage.amount, damage.consequences]"""
    parts: tuple[Taken, ...] = ()
    for harm in harms if len(harms) == 1 else _by_type(harms):
        parts += (defend(scene, struck, harm),)
    if "leaves_one" in struck.tags:
        parts = tuple(_at_most(parts, struck.me.temp_hp + max(0, struck.me.hp - 1)))
    return _suffer(scene, struck, parts, clause)


def _suffer(
    scene: Scene, struck: Situation, parts: tuple[Taken, ...], clause: str, to_form: Damaged | None = None
) -> Damaged:
    """`to_form` is the same hit as its form took it. That counts toward concentration too."""
    target, source, health = struck.me, struck.other, scene.health
    bears, hp_before, was_up = scene.bears[target.id], target.hp, target.status == "up"
    was_bloodied = "would_drop" in bears and health.is_bloodied(target)
    cells_before, total = health.cells_left(target), 0
    for part in parts:
        total += part.amount
    absorbed = _take_from_above(target, total) if target.temp_hp or target.above_cells else 0
    left = hp_before - total + absorbed
    target.hp, excess = (left, 0) if left > 0 else (0, -left)
    cells_lost = cells_before and cells_before - health.cells_left(target)
    hit = Damaged(
        target.id, source.id if source else None, parts, total, absorbed, excess, target.hp, cells_lost, clause
    )
    if parts:
        scene.emit(hit)
    if to_form is not None:
        total, cells_lost = to_form.total, cells_lost + to_form.cells_lost

    if left <= 0 and target.shape is not None and target.sheet.life_cells_only:
        _break_form(scene, struck, hit)
    elif total:
        if source is not None:
            dealt = source.dealt
            source.dealt = {**dealt, target.id: dealt.get(target.id, 0) + total} if dealt else {target.id: total}
        target.stirred = True
        if "damaged" in bears:
            moments.after(scene, "damaged", _hurt_by(struck, hit, total))
        if total > absorbed and (hit.cells_lost or left <= 0 or not was_up):
            _draw_consequences(scene, struck, hit, total, hp_before, cells_before, was_bloodied)
        if "concentrating" in bears:
            _keep_concentration(scene, target, total, cells_lost)
        if was_up and target.status != "up" and source is not None and "fells" in scene.bears[source.id]:
            moments.after(scene, "fells", _hurt_by(struck, hit, total).turned())
    if "defend" in bears:
        _absorb(scene, target, parts)
    return hit


def _take_from_above(target: Creature, total: int) -> int:
    """Temporary HP go first, and then those above its top cell. Return how much the former took."""
    absorbed = min(total, target.temp_hp)
    target.temp_hp -= absorbed
    target.above_cells = max(0, target.above_cells - total + absorbed)
    return absorbed


def _hurt_by(struck: Situation, hit: Damaged, total: int) -> Situation:
    tags = struck.tags.union([part.harm.type for part in hit.parts if part.amount and part.harm.type])
    return replace(struck, tags=tags, amount=total)


def _absorb(scene: Scene, target: Creature, parts: tuple[Taken, ...]) -> None:
    for part in parts:
        if "absorbs" in part.defences and target.status == "up":
            regain(scene, target, part.harm.amount, "damage.amount", part.causes[0] if part.causes else None)


def _break_form(scene: Scene, struck: Situation, hit: Damaged) -> None:
    """The rest of the damage is one hit on its own track, which no defence cuts again. [feature.forms]"""
    effects.end_form(scene, struck.me)
    rest = Taken(Harm(hit.excess, max(hit.parts, key=lambda part: part.amount).harm.type), hit.excess)
    _suffer(scene, struck, (rest,) if hit.excess else (), "feature.forms", hit)


def _at_most(parts: Sequence[Taken], most: int) -> Iterator[Taken]:
    for part in parts:
        yield replace(part, amount=min(part.amount, most))
        most = max(0, most - part.amount)


def _draw_consequences(
    scene: Scene, struck: Situation, hit: Damaged, total: int, hp_before: int, cells_before: int, was_bloodied: bool
) -> None:
    target = struck.me
    was_down, failed_death_one, borne = target.status != "up", target.failed_death_one, target.effects
    deathless = forbids(scene, target, "death") if hit.excess or was_down else None
    fall = None
    if hit.excess and not deathless and hit.excess >= scene.dying.killing_excess(scene, target, hp_before == 0):
        fall = Drop("dead", f"{scene.dying.name}.instant-death")
        struck = replace(struck, tags=struck.tags | {"outright"})
    elif hit.cells_lost:
        fall = scene.health.lose_cells(scene, target, cells_before)
    if fall is None and (was_down or target.hp == 0):
        fall = Drop("dying", "dying.hit" if was_down else "cells.zero" if hit.cells_lost else "status")
    if fall is None:
        return

    may_stay_up = not was_down and "would_drop" in scene.bears[target.id]
    if may_stay_up and moments.would(scene, "would_drop", _hurt_by(struck, hit, total)).prevented:  # [feature.drops]
        target.hp, target.failed_death_one = max(1, target.hp), failed_death_one
        _pass_cell_save(scene, target, borne)
        if "outright" in struck.tags:
            scene.health.settle(scene, target, was_bloodied)
        return
    drop(scene, target, fall)
    if target.status == "dying" and was_down and not deathless:
        add_failures(scene, target, 2 if "critical" in struck.tags else 1, "dying.hit")


def _pass_cell_save(scene: Scene, target: Creature, borne: tuple[Ongoing, ...]) -> None:
    """It counts as passed with the hit's other saves. `borne` are the effects from before the hit. [feature.drops]"""
    effects.end(scene, target, lambda ongoing: ongoing.cause == "cell_save" and ongoing not in borne)


def lose_cell(scene: Scene, creature: Creature, cause: Literal["bleeding", "push_on"]) -> None:
    """Empty the top cell that holds HP, of one who lives. [cells.lose-one]"""
    cells_before = scene.health.cells_left(creature)
    if cells_before == 0:
        return
    creature.hp, creature.above_cells = (cells_before - 1) * creature.sheet.hit_die, 0
    scene.emit(CellLost(creature.id, cause, creature.hp))
    fall = scene.health.lose_cells(scene, creature, cells_before)
    if fall is not None or creature.hp == 0:
        drop(scene, creature, fall or Drop("dying", "cells.zero"))
    _keep_concentration(scene, creature, damage=0, cells_lost=1)


def _keep_concentration(scene: Scene, creature: Creature, damage: int, cells_lost: int) -> None:
    """Those who are down have lost it already. [cells.concentration, srd.concentration, round.simultaneous]"""
    if "concentrating" not in scene.bears[creature.id] or creature.id in scene.state.casting:
        return
    dc = scene.health.concentration_dc(scene, creature, damage, cells_lost)
    clause = "cells.concentration" if cells_lost else "srd.concentration"
    if dc is not None and not roll_save(scene, creature, "con", dc, "concentration", clause).passed:
        effects.end_condition(scene, creature, "concentrating")


def defend(scene: Scene, struck: Situation, harm: Harm) -> Taken:
    """Immunity, resistance, vulnerability, and then the doubling."""
    if "defend" in scene.bears[struck.me.id]:
        return _defended(scene, struck, harm)
    return Taken(harm, harm.amount * 2 if harm.doubled else harm.amount)


def _defended(scene: Scene, struck: Situation, harm: Harm) -> Taken:
    amount = harm.amount
    struck = replace(struck, tags=struck.tags | {harm.type}) if harm.type else struck
    ways: dict[str, tuple[Why, ...]] = {}
    for held in rules_of(scene, struck.me, "defend"):
        rule = held.rule
        if isinstance(rule, Defend) and (not rule.types or harm.type in rule.types) and applies(scene, held, struck):
            reason = why(held, struck.me)
            ways.setdefault(rule.way, (reason,) if reason else ())

    if "absorbs" in ways:
        return Taken(harm, 0, ("absorbs",), ways["absorbs"])
    if "immune" in ways:
        return Taken(harm, 0, ("immune",), ways["immune"])
    defences: tuple[Literal["resistant", "vulnerable"], ...] = ()
    if "resistant" in ways:
        amount //= 2
        defences += ("resistant",)
    if "vulnerable" in ways:
        amount *= 2
        defences += ("vulnerable",)
    causes = tuple(cause for way in defences for cause in ways[way])
    return Taken(harm, amount * 2 if harm.doubled else amount, defences, causes)


def _by_type(harms: Sequence[Harm]) -> list[Harm]:
    """Join harms of one type, so that resistance rounds down once."""
    joined: dict[object, Harm] = {}
    for harm in harms:
        key = (harm.type, harm.doubled, harm.halved)
        if (like := joined.get(key)) is not None:
            causes = tuple(dict.fromkeys(like.causes + harm.causes))
            harm = replace(harm, amount=like.amount + harm.amount, rolls=like.rolls + harm.rolls, causes=causes)
        joined[key] = harm
    return [harm if harm.amount >= 0 else replace(harm, amount=0) for harm in joined.values()]


def halve(harms: Sequence[Harm], causes: tuple[Why, ...] = ()) -> tuple[Harm, ...]:
    halves: tuple[Harm, ...] = ()
    for harm in harms if len(harms) == 1 and harms[0].amount >= 0 else _by_type(harms):
        halves += (Harm(harm.amount // 2, harm.type, harm.rolls, harm.doubled, True, harm.causes + causes),)
    return halves
