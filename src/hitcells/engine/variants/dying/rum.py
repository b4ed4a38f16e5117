"""Rum and Death: a DC that rises with every failure, and that healing must pay off."""

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.questions import D20
from hitcells.engine.model.ruleset import RuleSet
from hitcells.engine.model.sheet import modifier
from hitcells.engine.rules.conditions import max_hp
from hitcells.engine.rules.healing import MEDICINE_DC
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.status import add_failures, add_success, stabilise


class RumAndDeath:
    name = "rum"
    medicine_clause = "rum.medicine"
    exhaustion_cost = 1
    hours_at_zero = True

    def first_dc(self, rules: RuleSet) -> int:
        return rules.rum_dc

    def dc_per_failure(self, rules: RuleSet) -> int:
        return rules.rum_dc_step

    def killing_excess(self, scene: Scene, creature: Creature, at_zero: bool) -> int:
        """[rum.instant-death]"""
        sheet = creature.sheet
        if at_zero and scene.rules.rum_threshold_at_zero == "max_hp":
            return max_hp(scene, creature)
        constitution = sheet.abilities.con if scene.rules.rum_threshold == "score" else modifier(sheet, "con")
        return max(1, constitution + sheet.level)

    def natural_twenty(self, scene: Scene, creature: Creature) -> None:
        """[rum.death-save]"""
        stabilise(scene, creature, "rum.death-save")

    def healing_kept(self, creature: Creature, amount: int) -> int:
        return max(0, amount - creature.death_dc)

    def after_healing(self, scene: Scene, creature: Creature, amount: int) -> None:
        """[rum.healing]"""
        creature.death_dc = max(0, creature.death_dc - amount)
        add_success(scene, creature, "rum.healing", healed=True)

    def medicine_dc(self, scene: Scene, patient: Creature) -> int:
        return patient.death_dc if scene.rules.rum_medicine_dc == "current" else MEDICINE_DC

    def after_medicine(self, scene: Scene, patient: Creature, roll: D20, dc: int) -> None:
        """[rum.medicine]"""
        if roll.natural == 1:
            add_failures(scene, patient, 1, "rum.medicine")
        elif roll.total >= dc and scene.rules.rum_medicine == "stabilise":
            stabilise(scene, patient, "rum.medicine")
        elif roll.total >= dc:
            add_success(scene, patient, "rum.medicine")

    def dc_after_dying(self, scene: Scene, creature: Creature) -> int:
        """[rum.rising-dc]"""
        first = scene.rules.rum_dc
        return max(first, creature.death_dc) if scene.rules.rum_dc_resets == "long_rest" else first

    def hours_sooner_awake(self, creature: Creature) -> int:
        """[wake.hp]"""
        return modifier(creature.sheet, "con")
