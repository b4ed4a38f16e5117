"""Hit points, as in the SRD."""

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.dice import Dice, parse_dice
from hitcells.engine.model.events import HitDiceRestored
from hitcells.engine.model.names import PotionKind, RestKind
from hitcells.engine.model.ruleset import RuleSet
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.rules.conditions import cap_hp, max_hp
from hitcells.engine.rules.healing import heal, regain
from hitcells.engine.rules.scene import Drop, Scene
from hitcells.engine.rules.status import wait_hours, wake

LOWEST_CONCENTRATION_DC = 10

_POTIONS: dict[PotionKind, Dice] = {
    "weak": parse_dice("2d4+2"),
    "medium": parse_dice("4d4+4"),
    "strong": parse_dice("8d4+8"),
}


class HitPoints:
    has_cells = False
    wake_clause = "wake.hp"
    down_with_hp = False
    wakes_bloodied = False
    has_idle_day = False
    potions = _POTIONS

    def full_hp(self, sheet: Sheet) -> int:
        return sheet.max_hp

    def full_hit_dice(self, sheet: Sheet) -> int:
        return sheet.level

    def hp_count(self, scene: Scene, creature: Creature) -> int:
        return creature.hp

    def full_count(self, scene: Scene, creature: Creature) -> int:
        return max_hp(scene, creature)

    def half_hp(self, scene: Scene, creature: Creature) -> int:
        return max_hp(scene, creature) // 2

    def is_hurt(self, scene: Scene, creature: Creature) -> bool:
        return creature.hp < max_hp(scene, creature)

    def gain(self, scene: Scene, creature: Creature, amount: int) -> int:
        gained = max(0, min(amount, max_hp(scene, creature) - creature.hp))
        creature.hp += gained
        return gained

    def follow_maximum(self, scene: Scene, creature: Creature, before: int) -> None:
        rise = max_hp(scene, creature) - before
        if rise <= 0:
            cap_hp(scene, creature)
        elif creature.status == "up":
            creature.hp += rise
        else:
            heal(scene, creature, rise, clause="feature.max-hp")

    def concentration_dc(self, scene: Scene, creature: Creature, damage: int, cells_lost: int) -> int | None:
        return max(LOWEST_CONCENTRATION_DC, damage // 2)

    def start_waking(self, scene: Scene, creature: Creature, healed: bool) -> None:
        """[wake.hp]"""
        if creature.hp:
            wake(scene, creature, "wake.hp")
        else:
            wait_hours(scene, creature)

    def heal_stable(self, scene: Scene, creature: Creature, hp_before: int) -> None:
        if creature.hp:
            wake(scene, creature, "wake.hp")

    def hit_dice_allowed(self, rules: RuleSet, kind: RestKind, available: int) -> int:
        return available if kind == "short" else 0

    def rest(self, scene: Scene, creature: Creature, kind: RestKind) -> None:
        """[rest.hp]"""
        if kind == "short":
            return
        regain(scene, creature, max_hp(scene, creature), "rest.hp")
        level = creature.sheet.level
        if creature.hit_dice < level:
            creature.hit_dice = min(level, creature.hit_dice + max(1, level // 2))
            scene.emit(HitDiceRestored(creature.id, creature.hit_dice, "rest.hp"))

    # Hit points have no cells, and nothing that comes of them.

    def cells_left(self, creature: Creature) -> int:
        return 0

    def is_bloodied(self, creature: Creature) -> bool:
        return False

    def settle(self, scene: Scene, creature: Creature, was_bloodied: bool) -> None:
        pass

    def lose_cells(self, scene: Scene, creature: Creature, cells_before: int) -> Drop | None:
        return None

    def rally(self, scene: Scene, creature: Creature) -> None:
        pass

    def end_rest(self, scene: Scene, creature: Creature, kind: RestKind, kit: bool) -> None:
        pass
