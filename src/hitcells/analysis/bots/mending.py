"""Healing out of a fight, where turns and distances are no object, and the only question is what can be spared."""

from collections.abc import Callable
from typing import NamedTuple

from hitcells.analysis.bots import care, thrift, worth
from hitcells.analysis.bots.ploy import Ploy
from hitcells.analysis.bots.repertoire import Repertoire
from hitcells.engine import queries
from hitcells.engine.model import features as f
from hitcells.engine.model.commands import ActNow, Potion
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.names import CreatureId, PotionKind, RestKind
from hitcells.engine.queries import Scene
from hitcells.engine.runner import play

MOST_CARES = 200  # At one halt, since healing that costs nothing may give very little.


class Remedy(NamedTuple):
    worth: float
    healer: Creature
    ploy: Ploy
    patients: list[Creature]


class Mending:
    """The party's care of its own at one halt.

    What costs nothing, or comes back with the `coming` rest, goes to anyone who is hurt. What is `spare` beyond the
    later fights' shares goes to those who are low. The rest is only for putting someone back into the fight.
    """

    def __init__(
        self,
        scene: Scene,
        repertoire: Callable[[Creature], Repertoire],
        coming: RestKind | None = None,
        to_come: thrift.ToCome | None = None,
    ) -> None:
        self._scene, self._repertoire, self._coming = scene, repertoire, coming
        self._party = [each for each in scene.living() if each.owner is None and not queries.has(each, "petrified")]
        self._kept = None if to_come is None else {each.id: thrift.reserves(each, to_come) for each in self._party}
        self._in_vain: set[tuple[str, CreatureId]] = set()

    def heal(self) -> None:
        for _ in range(MOST_CARES):
            hurt = [each for each in self._party if each.status != "dead" and self._is_hurt(each)]
            if not hurt or not (self._cast(hurt) or self._pour(hurt)):
                return

    def cure(self) -> None:
        """End the conditions that would otherwise last into the next fight."""
        for patient in self._scene.living():
            for condition in [on.effect.condition for on in patient.effects if on.effect.condition in worth.HINDRANCE]:
                for healer in self._party if condition else []:
                    for ploys in self._repertoire(healer).by_use["boon"]:
                        ploy = ploys[0]
                        is_cure = condition in ploy.cures and condition in queries.conditions(self._scene, patient)
                        act = Act(use=ploy.name, targets=(patient.id,))
                        if is_cure and is_able(self._scene, healer, act) and self._reaches(healer, ploy, patient):
                            play(self._scene, ActNow(healer.id, act))

    def raise_the_dead(self) -> None:
        """By any spell for which it is not too late. [feature.revival]"""
        scene = self._scene
        for healer in self._party:
            for ploys in self._repertoire(healer).by_use["revive"]:
                for body in [each for each in scene.creatures.values() if each.status == "dead" and each.owner is None]:
                    act = Act(use=ploys[0].name, target=body.id)
                    can_cast = is_able(scene, healer, act) and self._reaches(healer, ploys[0], body)
                    if can_cast and care.seconds_to_raise(scene, ploys[0], body) >= 0:
                        play(scene, ActNow(healer.id, act))

    def _is_hurt(self, creature: Creature) -> bool:
        return missing(self._scene, creature) > 0 or self._scene.health.is_bloodied(creature)

    def _is_low(self, creature: Creature) -> bool:
        """With no more than half its life cells, or half its HP."""
        left = creature.hp - self._line(creature)
        return self._is_out(creature) or left <= missing(self._scene, creature)

    def _is_out(self, creature: Creature) -> bool:
        return creature.hp == 0 or self._scene.health.is_bloodied(creature)

    def _line(self, creature: Creature) -> int:
        """With so many HP or fewer it does not fight."""
        return queries.death_cells(creature.sheet) * creature.sheet.hit_die if self._scene.health.has_cells else 0

    def _brings_back(self, patient: Creature, amount: float) -> bool:
        if patient.status != "up":
            return amount > 0 and (patient.hp == 0 or patient.status == "dying")
        return self._kept is not None and self._is_out(patient) and patient.hp + amount > self._line(patient)

    # Spells and features.

    def _cast(self, hurt: list[Creature]) -> bool:
        best: Remedy | None = None
        for healer in self._party:
            for ploys in self._repertoire(healer).by_use["heal"]:
                for ploy in ploys:
                    remedy = self._remedy(healer, ploy, hurt)
                    if remedy is not None and (best is None or remedy.worth > best.worth):
                        best = remedy
        if best is None:
            return False
        before = _vitals(best.patients[0])
        targets = tuple([each.id for each in best.patients])
        play(self._scene, ActNow(best.healer.id, Act(use=best.ploy.name, targets=targets, slot=best.ploy.slot)))
        if _vitals(best.patients[0]) == before:
            self._in_vain.add((best.ploy.name, targets[0]))
        return True

    def _remedy(self, healer: Creature, ploy: Ploy, hurt: list[Creature]) -> Remedy | None:
        """Its worth is the HP that it gives for its price. Of equal ones, that for the worst hurt is the better."""
        is_free = self._is_free(healer, ploy)
        is_spare = is_free or self._is_spare(healer, _supply(healer, ploy), ploy.slot or ploy.activity.price.uses)
        gains = [(self._gain(healer, ploy, each), each) for each in hurt if each is healer or not ploy.is_selfish]
        gains = [
            (gain, each)
            for gain, each in gains
            if gain > 0 and (is_free or self._brings_back(each, gain) or (is_spare and self._is_low(each)))
        ]
        if not gains or not is_able(self._scene, healer, Act(use=ploy.name, slot=ploy.slot)):
            return None
        patients = [each for _, each in gains if self._reaches(healer, ploy, each)]
        if not patients:
            return None
        patients.sort(key=self._share_left)
        others = [each for each in hurt if all(each is not one for one in patients) and not ploy.is_selfish]
        if not ploy.is_pool:  # A spell for several costs no more for those who are only grazed.
            patients += [each for each in others if self._reaches(healer, ploy, each)]
        patients = patients[: 1 if ploy.is_pool else ploy.catches]
        gain = sum([self._gain(healer, ploy, each) for each in patients])
        value = gain / (1 + ploy.price) * (2 - self._share_left(patients[0]))
        return Remedy(value + 1000 * is_free, healer, ploy, patients)

    def _gain(self, healer: Creature, ploy: Ploy, patient: Creature) -> float:
        room = max(missing(self._scene, patient), int(patient.still_bloodied and patient.status == "up"))
        if any(type(node) is f.Heal and node.way == "shared" for node in ploy.activity.do):
            room = queries.max_hp(self._scene, patient) // 2 - patient.hp
        left = queries.uses_left(healer, ploy.name) if ploy.is_pool else None
        amount = float(room if left is None else left) if ploy.is_pool else float(ploy.heals)
        return 0.0 if (ploy.name, patient.id) in self._in_vain else min(amount, float(room))

    def _share_left(self, creature: Creature) -> float:
        return creature.hp / max(1, queries.max_hp(self._scene, creature))

    def _reaches(self, healer: Creature, ploy: Ploy, patient: Creature) -> bool:
        if ploy.is_selfish and patient is not healer:
            return False
        return queries.objection_to(self._scene, healer, ploy.activity, patient) is None

    def _is_free(self, healer: Creature, ploy: Ploy) -> bool:
        if not ploy.price or self._coming is None:
            return not ploy.price
        name, sheet = _supply(healer, ploy), healer.sheet
        if name == thrift.SLOTS:
            level = ploy.slot or 0
            is_pact = healer.pact_spent.get(level, 0) < sheet.pact_slots.get(level, 0)
            return is_pact or self._coming in ("long", sheet.slots_per)
        supply = queries.supply_of(healer, name)
        return supply is not None and supply.per in ("short", self._coming)

    def _is_spare(self, owner: Creature, supply: str, number: int) -> bool:
        return self._kept is not None and thrift.stock(owner, supply) - number >= self._kept[owner.id].get(supply, 0)

    # Potions.

    def _pour(self, hurt: list[Creature]) -> bool:
        """Anyone's potion goes to whoever needs it most, and a healer is put back on its feet first."""
        scene = self._scene
        if self._coming == "long" or not any(queries.can_act(each) for each in self._party):
            return False
        hurt = sorted(hurt, key=self._share_left)
        for patient in sorted(hurt, key=lambda each: not self._repertoire(each).is_medic):
            offers = [
                (-abs(missing(scene, patient) - worth.mean(dice)), kind, owner.id)
                for kind, dice in scene.health.potions.items()
                for owner in scene.creatures.values()
                if (owner.potions or {}).get(kind) and self._is_worth_drinking(owner, kind, patient)
            ]
            if offers:
                before, (_, kind, name) = _vitals(patient), max(offers)
                play(scene, Potion(patient.id, kind, name))
                if _vitals(patient) == before:
                    self._in_vain.add((thrift.POTIONS, patient.id))
                return True
        return False

    def _is_worth_drinking(self, owner: Creature, kind: PotionKind, patient: Creature) -> bool:
        amount = worth.mean(self._scene.health.potions[kind])
        if (thrift.POTIONS, patient.id) in self._in_vain:
            return False
        if patient.status != "up":
            return self._brings_back(patient, amount)
        if self._kept is None or not self._is_low(patient):
            return False
        is_spare = owner.id not in self._kept or self._is_spare(owner, thrift.POTIONS, 1)
        return self._is_out(patient) or (is_spare and 0 < amount <= missing(self._scene, patient))  # [heal.rally]


def missing(scene: Scene, creature: Creature) -> int:
    return queries.max_hp(scene, creature) - creature.hp


def is_able(scene: Scene, me: Creature, act: Act) -> bool:
    """Nobody pays a cell to act when there is no fight."""
    return queries.can_act(me) and not queries.needs_push(scene, me, act) and queries.hindrance(scene, me, act) is None


def _supply(healer: Creature, ploy: Ploy) -> str:
    takes_slot = ploy.slot and healer.sheet.slots and not ploy.activity.price.slotless
    return thrift.SLOTS if takes_slot else queries.counted_as(healer, ploy.name)


def _vitals(creature: Creature) -> tuple[int, int, str, bool, int | None]:
    return creature.hp, creature.successes, creature.status, creature.still_bloodied, creature.rallied_cell
