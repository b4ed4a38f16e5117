"""Dying as in the SRD."""

from hitcells.engine.model.creature import BASE_DEATH_DC, Creature
from hitcells.engine.model.questions import D20
from hitcells.engine.model.ruleset import RuleSet
from hitcells.engine.rules.conditions import max_hp
from hitcells.engine.rules.healing import MEDICINE_DC, heal
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.status import stabilise


class SrdDying:
    name = "srd"
    medicine_clause = "srd.stabilise"
    exhaustion_cost = 0
    hours_at_zero = False

    def first_dc(self, rules: RuleSet) -> int:
        return BASE_DEATH_DC

    def dc_per_failure(self, rules: RuleSet) -> int:
        return 0

    def killing_excess(self, scene: Scene, creature: Creature, at_zero: bool) -> int:
        """[srd.instant-death]"""
        return max_hp(scene, creature)

    def natural_twenty(self, scene: Scene, creature: Creature) -> None:
        """[srd.death-save]"""
        heal(scene, creature, 1, clause="srd.death-save", halved_by_fire=False)

    def healing_kept(self, creature: Creature, amount: int) -> int:
        return amount

    def after_healing(self, scene: Scene, creature: Creature, amount: int) -> None:
        stabilise(scene, creature, "srd.stabilise", healed=True)

    def medicine_dc(self, scene: Scene, patient: Creature) -> int:
        return MEDICINE_DC

    def after_medicine(self, scene: Scene, patient: Creature, roll: D20, dc: int) -> None:
        if roll.total >= dc:
            stabilise(scene, patient, "srd.stabilise")

    def dc_after_dying(self, scene: Scene, creature: Creature) -> int:
        return BASE_DEATH_DC

    def hours_sooner_awake(self, creature: Creature) -> int:
        return 0
