"""Healing, potions, regeneration and first aid."""

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.dice import Rolled
from hitcells.engine.model.events import (
    CheckRolled,
    Healed,
    KitUsed,
    PotionDrunk,
    Regenerated,
    StatusChanged,
    TempHpGained,
)
from hitcells.engine.model.features import Revive
from hitcells.engine.model.names import CreatureId, PotionKind
from hitcells.engine.model.questions import Why
from hitcells.engine.rules import moments
from hitcells.engine.rules.bearing import gather
from hitcells.engine.rules.conditions import has, max_hp
from hitcells.engine.rules.d20 import roll_check
from hitcells.engine.rules.lookup import forbids
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.situation import Situation, why
from hitcells.engine.rules.status import (
    DEADLY_EXHAUSTION,
    clear_track,
    go_down,
    heal_injury,
    stabilise,
    stop_dying,
    wake,
)

MEDICINE_DC = 10

_FOR_EVER = 10**12


def heal(
    scene: Scene,
    target: Creature,
    amount: int,
    source: CreatureId | None = None,
    rolls: tuple[Rolled, ...] = (),
    clause: str = "heal.any",
    halved_by_fire: bool = True,
    cause: Why | None = None,
) -> None:
    """It counts as healing even if no HP come of it. [heal.any, burning]"""
    if target.status == "dead":
        return
    halved = halved_by_fire and has(target, "burning")
    amount = max(0, amount // 2 if halved else amount)
    kept = scene.dying.healing_kept(target, amount) if target.status == "dying" else amount
    if bar := forbids(scene, target, "healing"):
        kept, cause = 0, why(bar, target)
    hp_before, was_bloodied = target.hp, scene.health.is_bloodied(target)
    gained = scene.health.gain(scene, target, kept)
    scene.emit(Healed(target.id, source, rolls, amount, halved, gained, target.hp, clause, cause))
    moments.after(scene, "healed", Situation(target))
    target.burning_turns = 0
    heal_injury(scene, target, "bleeding")

    if target.status == "dying":
        scene.dying.after_healing(scene, target, amount)
    elif target.status == "stable":
        scene.health.heal_stable(scene, target, hp_before)
    else:
        target.still_bloodied = False
        scene.health.settle(scene, target, was_bloodied)


def regain(scene: Scene, creature: Creature, amount: int, clause: str, cause: Why | None = None) -> None:
    """Give HP back in a way that is not healing."""
    was_bloodied = scene.health.is_bloodied(creature)
    gained = 0 if forbids(scene, creature, "healing") else scene.health.gain(scene, creature, amount)
    if gained > 0:
        scene.emit(Healed(creature.id, None, (), gained, False, gained, creature.hp, clause, cause))
        scene.health.settle(scene, creature, was_bloodied)


def recover(scene: Scene, creature: Creature, amount: int, cause: Why | None = None) -> None:
    """HP that come back by themselves, as a troll's do. [feature.regeneration]"""
    if creature.status == "dead" or amount <= 0 or forbids(scene, creature, "healing"):
        return
    clause = "feature.regeneration"
    regain(scene, creature, amount, clause, cause)
    heal_injury(scene, creature, "bleeding")
    was_bloodied = scene.health.is_bloodied(creature)
    if creature.status != "up":
        clear_track(scene, creature)
        wake(scene, creature, clause)
    creature.still_bloodied = False
    scene.health.settle(scene, creature, was_bloodied)


def gain_temp_hp(
    scene: Scene, creature: Creature, amount: int, origin: tuple[CreatureId | None, str] | None = None
) -> None:
    """Those that have an `origin` end with its effect."""
    if amount > creature.temp_hp and creature.status != "dead" and not forbids(scene, creature, "temp_hp"):
        creature.temp_hp, creature.temp_hp_from = amount, origin
        scene.emit(TempHpGained(creature.id, amount))


def has_potion(owner: Creature, kind: PotionKind) -> bool:
    return owner.potions is None or owner.potions.get(kind, 0) > 0


def drink(scene: Scene, drinker: Creature, kind: PotionKind, owner: Creature | None = None) -> None:
    """[heal.potions, heal.rally]"""
    if owner is not None and owner.potions is not None:
        owner.potions = {**owner.potions, kind: owner.potions[kind] - 1}
    scene.emit(PotionDrunk(drinker.id, kind))
    was_up = drinker.status == "up"
    dice = scene.health.potions[kind]
    rolls = () if forbids(scene, drinker, "poor_healing") else (scene.roll(drinker, "heal", dice),)
    heal(scene, drinker, rolls[0].total if rolls else dice.highest, rolls=rolls, clause="heal.potions")
    if was_up:
        scene.health.rally(scene, drinker)


def regenerate(scene: Scene, creature: Creature, strong: bool) -> None:
    """[wake.regeneration]"""
    if creature.status == "dead" and not (strong and "beheaded" in creature.injuries):
        return
    scene.emit(Regenerated(creature.id))
    for injury in creature.injuries:
        heal_injury(scene, creature, injury)
    if creature.status == "dead":
        creature.status = "stable"
        gather(scene, creature)
        creature.still_bloodied = scene.health.wakes_bloodied
    elif creature.status == "dying":
        stop_dying(scene, creature, "wake.regeneration")
    if creature.status == "stable":
        wake(scene, creature, "wake.regeneration")


def seconds_to_revive(scene: Scene, node: Revive, body: Creature) -> int:
    """How long the spell may yet wait. Negative if it is too late, or too little is left. [feature.revival]"""
    if not node.makes_body if body.is_dust else "beheaded" in body.injuries and not node.restores_body:
        return -1
    return _FOR_EVER if node.dead_for is None else node.dead_for - scene.state.clock + (body.died_at or 0)


def revive(scene: Scene, creature: Creature, hp: int | None, restores_body: bool) -> None:
    """[feature.revival]"""
    creature.status, creature.is_dust = "stable", False
    creature.exhaustion = min(creature.exhaustion, DEADLY_EXHAUSTION - 1)
    gather(scene, creature)
    scene.emit(StatusChanged(creature.id, "stable", "feature.revival"))
    for injury in creature.injuries:
        if restores_body or injury == "bleeding":
            heal_injury(scene, creature, injury)
    creature.hp = min(hp or max_hp(scene, creature), max_hp(scene, creature))
    go_down(scene, creature)
    scene.health.start_waking(scene, creature, healed=True)


def spare(scene: Scene, patient: Creature) -> None:
    """Stabilise it, as a kit or Spare the Dying does. [srd.stabilise, rum.stabilise]"""
    if patient.status == "dying":
        stabilise(scene, patient, f"{scene.dying.name}.stabilise")


def needs_first_aid(patient: Creature) -> bool:
    return patient.status == "dying" or "bleeding" in patient.injuries


def try_medicine(scene: Scene, helper: Creature, patient: Creature) -> None:
    """[srd.stabilise, rum.medicine, injury.effects]"""
    dying = patient.status == "dying"
    dc = scene.dying.medicine_dc(scene, patient) if dying else MEDICINE_DC
    roll = roll_check(scene, helper, "wis", "medicine", skill="medicine", dc=dc, target=patient.id)
    clause = scene.dying.medicine_clause if dying else "injury.effects"
    scene.emit(CheckRolled(helper.id, "medicine", "wis", roll, dc, patient.id, clause))
    if roll.total >= MEDICINE_DC:
        heal_injury(scene, patient, "bleeding")
    if dying:
        scene.dying.after_medicine(scene, patient, roll, dc)


def spend_kit(scene: Scene, owner: Creature, patient: Creature, clause: str) -> None:
    owner.kit_uses -= 1
    scene.emit(KitUsed(owner.id, patient.id, owner.kit_uses, clause))


def use_kit(scene: Scene, owner: Creature, patient: Creature) -> None:
    spend_kit(scene, owner, patient, f"{scene.dying.name}.stabilise")
    heal_injury(scene, patient, "bleeding")
    spare(scene, patient)
