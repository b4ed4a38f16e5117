"""Hit cells: life cells above, death cells below."""

from typing import Literal

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.dice import Dice, parse_dice
from hitcells.engine.model.events import MarkChanged, WakeRolled
from hitcells.engine.model.names import MINUTE, PotionKind, RestKind
from hitcells.engine.model.ruleset import RuleSet
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.rules import effects
from hitcells.engine.rules.conditions import cap_hp, max_hp, own_max_hp
from hitcells.engine.rules.d20 import roll_save
from hitcells.engine.rules.exposed import expose
from hitcells.engine.rules.healing import heal
from hitcells.engine.rules.scene import Drop, Scene
from hitcells.engine.rules.status import is_spent, wait_hours, wake

HIT_DICE = 12

_MINUTES = parse_dice("1d6")
_POTIONS: dict[PotionKind, Dice] = {
    "weak": parse_dice("0"),
    "medium": parse_dice("4d4+8"),
    "strong": parse_dice("8d8+16"),
}


def death_cells(sheet: Sheet) -> int:
    return sheet.played.death_cells


def death_one_line(creature: Creature) -> int:
    """With this many cells or fewer it has no life cell. A rallied cell counts as one. [heal.rally]"""
    return creature.sheet.played.death_cells if creature.rallied_cell is None else creature.rallied_cell - 1


def death_two_line(sheet: Sheet) -> int:
    return sheet.played.death_cells // 2


class HitCells:
    has_cells = True
    wake_clause = "wake.cells"
    down_with_hp = True
    wakes_bloodied = True
    has_idle_day = True
    potions = _POTIONS

    def full_hp(self, sheet: Sheet) -> int:
        """[cells.track]"""
        return sheet.played.cells * sheet.hit_die

    def full_hit_dice(self, sheet: Sheet) -> int:
        return HIT_DICE

    def cells_left(self, creature: Creature) -> int:
        return -((creature.above_cells - creature.hp) // creature.sheet.hit_die)

    def is_bloodied(self, creature: Creature) -> bool:
        """[cells.bloodied, wake.bloodied]"""
        sheet = creature.sheet
        line = sheet.played.death_cells if creature.rallied_cell is None else death_one_line(creature)
        if creature.hp - creature.above_cells > line * sheet.hit_die and not creature.still_bloodied:
            return False
        return creature.status != "dead" and not sheet.life_cells_only

    def settle(self, scene: Scene, creature: Creature, was_bloodied: bool) -> None:
        if creature.status == "dead":
            return
        rallied = creature.rallied_cell
        if rallied is not None and not rallied <= self.cells_left(creature) <= creature.sheet.played.death_cells:
            _end_rally(scene, creature)
        bloodied = self.is_bloodied(creature)
        if bloodied == was_bloodied:
            return
        scene.emit(MarkChanged(creature.id, "bloodied", bloodied, "cells.bloodied"))
        creature.on_feet = False
        if bloodied:
            effects.knock_down(scene, creature)
            effects.end_condition(scene, creature, "dodging")

    def lose_cells(self, scene: Scene, creature: Creature, cells_before: int) -> Drop | None:
        """[damage.consequences]"""
        if creature.sheet.life_cells_only:
            return None  # [feature.forms]
        cells = self.cells_left(creature)
        was_up = creature.status == "up"
        line = death_one_line(creature)
        lost_last_life_cell = cells_before > line >= cells
        life_cells_left = cells if cells > line else line
        life_cells_lost = int(lost_last_life_cell) if creature.rallied_cell else cells_before - life_cells_left

        if cells <= line or creature.rallied_cell:
            self.settle(scene, creature, was_bloodied=creature.still_bloodied or cells_before <= line)
        if creature.on_feet:
            creature.on_feet = False
            scene.emit(MarkChanged(creature.id, "on_feet", False, "rest.short"))
            effects.start_condition(scene, creature, "prone")

        if was_up and life_cells_lost > 0 and scene.rules.exposure:
            _cell_save(scene, creature, life_cells_lost)
        fall = None
        if was_up and lost_last_life_cell and not _holds_on(scene, creature, "death_one", "cells.death-one"):
            creature.failed_death_one = scene.state.moment
            fall = Drop("dying", "cells.death-one")
            if is_spent(scene, creature):
                return fall
        if cells_before > death_two_line(creature.sheet) >= cells:
            return _death_two(scene, creature, was_up) or fall
        return fall

    def hp_count(self, scene: Scene, creature: Creature) -> int:
        """[feature.hp-count]"""
        if scene.rules.hp_count == "actual":
            return creature.hp
        sheet = creature.sheet
        below = sheet.played.death_cells * sheet.hit_die
        left = creature.hp - creature.above_cells - below
        return max(1, -(-sheet.max_hp * left // (self.full_hp(sheet) - below)))

    def full_count(self, scene: Scene, creature: Creature) -> int:
        return max_hp(scene, creature) if scene.rules.hp_count == "actual" else creature.sheet.max_hp

    def half_hp(self, scene: Scene, creature: Creature) -> int:
        if scene.rules.hp_count == "actual":
            return max_hp(scene, creature) // 2
        return (self.full_hp(creature.sheet) + death_cells(creature.sheet) * creature.sheet.hit_die) // 2

    def is_hurt(self, scene: Scene, creature: Creature) -> bool:
        return self.cells_left(creature) < creature.sheet.played.cells

    def gain(self, scene: Scene, creature: Creature, amount: int) -> int:
        """The cells fill first."""
        gained = max(0, min(amount, max_hp(scene, creature) - creature.hp))
        creature.hp += gained
        creature.above_cells = max(creature.above_cells, creature.hp - own_max_hp(scene, creature))
        return gained

    def follow_maximum(self, scene: Scene, creature: Creature, before: int) -> None:
        """[feature.max-hp]"""
        rise = max_hp(scene, creature) - before
        if rise <= 0:
            was_bloodied = self.is_bloodied(creature)
            cap_hp(scene, creature)
            self.settle(scene, creature, was_bloodied)
        elif creature.status == "up":
            creature.hp += rise
            creature.above_cells += rise
        else:
            heal(scene, creature, rise, clause="feature.max-hp")

    def concentration_dc(self, scene: Scene, creature: Creature, damage: int, cells_lost: int) -> int | None:
        """[cells.concentration]"""
        if cells_lost == 0:
            return None
        if scene.rules.concentration_cells == "all_lost":
            cells_lost = creature.sheet.played.cells - self.cells_left(creature)
        return scene.rules.concentration_per_cell * cells_lost

    def start_waking(self, scene: Scene, creature: Creature, healed: bool) -> None:
        """[wake.cells]"""
        if healed and creature.hp and scene.rules.healed_wake == "at_once":
            wake(scene, creature, "wake.cells")
        elif creature.hp == 0 and scene.dying.hours_at_zero:
            wait_hours(scene, creature)
        else:
            roll = scene.roll(creature, "wake", _MINUTES)
            creature.wakes_at = scene.state.clock + MINUTE * roll.total
            scene.emit(WakeRolled(creature.id, roll, MINUTE * roll.total, "wake.cells"))

    def heal_stable(self, scene: Scene, creature: Creature, hp_before: int) -> None:
        cuts_hours_short = hp_before == 0 and scene.dying.hours_at_zero
        if creature.hp and (cuts_hours_short or scene.rules.healed_wake == "at_once"):
            self.start_waking(scene, creature, healed=True)

    def rally(self, scene: Scene, creature: Creature) -> None:
        """[heal.rally]"""
        cells = self.cells_left(creature)
        if self.is_bloodied(creature) and cells <= creature.sheet.played.death_cells:
            creature.rallied_cell = cells
            creature.still_bloodied = False
            scene.emit(MarkChanged(creature.id, "rallied", True, "heal.rally"))
            self.settle(scene, creature, was_bloodied=True)

    def hit_dice_allowed(self, rules: RuleSet, kind: RestKind, available: int) -> int:
        """[rest.long]"""
        return min(available, rules.long_rest_dice) if kind == "long" else 0

    def rest(self, scene: Scene, creature: Creature, kind: RestKind) -> None:
        was_bloodied = self.is_bloodied(creature)
        creature.still_bloodied = False
        if kind == "long" and creature.rallied_cell is not None:
            _end_rally(scene, creature)
        self.settle(scene, creature, was_bloodied)

    def end_rest(self, scene: Scene, creature: Creature, kind: RestKind, kit: bool) -> None:
        """[rest.short]"""
        if kit and kind == "short":
            self.rally(scene, creature)
        if self.is_bloodied(creature) and not creature.on_feet:
            creature.on_feet = True
            scene.emit(MarkChanged(creature.id, "on_feet", True, "rest.short"))


def _end_rally(scene: Scene, creature: Creature) -> None:
    creature.rallied_cell = None
    scene.emit(MarkChanged(creature.id, "rallied", False, "heal.rally"))


def _cell_save(scene: Scene, creature: Creature, life_cells_lost: int) -> None:
    """[cells.save]"""
    for ongoing in creature.effects:
        if ongoing.cause == "cell_save" and ongoing.round == scene.state.round:
            return
    due = life_cells_lost if scene.rules.cell_save == "per_cell" else 1
    while roll_save(scene, creature, "con", scene.rules.cell_save_dc, "cell_save", "cells.save").passed:
        if not (due := due - 1):
            return
    expose(scene, creature, "cell_save")


def _holds_on(scene: Scene, creature: Creature, purpose: Literal["death_one", "death_two"], clause: str) -> bool:
    return roll_save(scene, creature, "con", scene.rules.death_line_dc, purpose, clause).passed


def _death_two(scene: Scene, creature: Creature, was_up: bool) -> Drop | None:
    """[cells.death-two]"""
    failed_death_one = creature.failed_death_one == scene.state.moment
    if not (was_up or failed_death_one) or _holds_on(scene, creature, "death_two", "cells.death-two"):
        return None
    return Drop("dead" if failed_death_one else "dying", "cells.death-two")
