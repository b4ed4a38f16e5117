"""What an action is worth, in hit points. These are a player's rough guesses; only the engine says what happens."""

from functools import lru_cache

from hitcells.analysis.bots.written import attack_count, is_attack, own_dice
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.dice import Dice
from hitcells.engine.model.features import Effect
from hitcells.engine.model.names import Ability, Condition, DamageType
from hitcells.engine.model.sheet import Action, Sheet, save_bonus
from hitcells.engine.queries import Scene, death_one_line

SWAY = 0.35  # The share of its damage that advantage adds to an attack, or disadvantage takes away.
PIP = 0.08  # The same for one point on the d20.
USUAL_HIT = 0.65
LASTING = 2.0  # How many rounds an effect holds that has no nearer end.

# The share of its bearer's turn that a condition is worth to the other side.
HINDRANCE: dict[Condition | None, float] = {
    "petrified": 2, "paralyzed": 1.5, "unconscious": 1.5, "stunned": 1.3, "incapacitated": 1, "restrained": 0.6,
    "blinded": 0.6, "burning": 0.8, "exposed": 0.6, "charmed": 0.3, "frightened": SWAY, "poisoned": SWAY,
    "prone": 0.15, "grappled": 0.05,
}  # fmt: skip


@lru_cache(maxsize=4096)
def mean(dice: Dice | None) -> float:
    return 0 if dice is None else (dice.lowest + dice.highest) / 2


def staying_power(scene: Scene, creature: Creature) -> int:
    """The damage that takes it out of the fight."""
    line = death_one_line(creature) * creature.sheet.hit_die if scene.health.has_cells else 0
    return creature.temp_hp + (creature.hp - line if creature.hp > line else creature.hp)


def damage(sheet: Sheet, action: Action, slot: int | None, target: Sheet) -> float:
    """What the whole action should deal to one target."""
    if action.multiattack:
        return sum(times * damage(sheet, part, None, target) for part, times in parts(sheet, action))
    magical = action.magical or action.kind == "spell"
    full = sum(_felt(target, dice, kind, magical) for dice, kind in own_dice(action, slot))
    lands = _lands(action, target)
    dealt = full * (lands + action.half * (1 - lands) / 2)
    for more in action.on_hit:
        holds = _fails(target, more.save, more.dc, False)
        dealt += lands * _felt(target, more.damage, more.type, magical) * (holds + more.half * (1 - holds) / 2)
    for effect in action.effects:
        if not effect.on_self:
            dealt += lands * _felt(target, effect.turn_damage, effect.type, magical) * _rounds(effect)
    return dealt * (attack_count(action, slot) if is_attack(action) else 1)


def hold(sheet: Sheet, action: Action, target: Sheet) -> float:
    """How many of the target's turns the action's effects should be worth."""
    if action.multiattack:
        return max((hold(sheet, part, target) for part, _ in parts(sheet, action)), default=0)
    turns = _hindrance(action.effects, target)
    for more in action.on_hit:
        turns += _fails(target, more.save, more.dc, False) * _hindrance(more.effects, target)
    resisted = action.save is not None and target.legendary_resistance > 0
    return 0 if resisted else turns * _lands(action, target)


def boon(effect: Effect, own_threat: float, attacks: int, enemy_threat: float) -> float:
    """What a helpful effect is worth in one round, to a bearer who deals and takes so much."""
    unseen = effect.condition == "invisible"
    offence = SWAY * ("attack" in effect.advantage or unseen) + PIP * mean(effect.attack_bonus)
    defence = SWAY * (("attacked" in effect.disadvantage or unseen) - ("attacked" in effect.advantage))
    defence += PIP * effect.ac + 0.15 * min(3, len(effect.resist)) + 0.02 * mean(effect.save_bonus)
    added = mean(effect.weapon_damage) + mean(effect.melee_damage) + mean(effect.mark_damage)
    return offence * own_threat + defence * enemy_threat + added * attacks * USUAL_HIT + effect.turn_heal


def is_brief(effect: Effect) -> bool:
    return effect.once or effect.until is not None or effect.rounds == 1 or effect.ends_on_damage


def parts(sheet: Sheet, multiattack: Action) -> list[tuple[Action, float]]:
    """The actions that it consists of, and how often each comes on average."""
    found = [(sheet.actions.get(name), mean(times)) for name, times in multiattack.multiattack.items()]
    return [(part, times) for part, times in found if part and not part.multiattack]


def _hindrance(effects: tuple[Effect, ...], target: Sheet) -> float:
    turns = 0.0
    for effect in effects:
        if not effect.on_self and effect.condition not in target.condition_immune:
            share = HINDRANCE.get(effect.condition, 0) + PIP * max(0, -mean(effect.attack_bonus) - effect.ac)
            share += SWAY * (("attack" in effect.disadvantage) + ("attacked" in effect.advantage))
            turns += share * _rounds(effect)
    return turns


def _rounds(effect: Effect) -> float:
    return 1 if is_brief(effect) else LASTING


def _lands(action: Action, target: Sheet) -> float:
    if is_attack(action):
        return 1 if action.unerring else _chance(action.to_hit or 0, target.ac)
    return _fails(target, action.save, action.dc, (action.magical or action.kind == "spell"))


def _fails(target: Sheet, save: Ability | None, dc: int, magical: bool) -> float:
    if save is None:
        return 1
    fails = 1 - _chance(save_bonus(target, save), dc)
    return fails**2 if magical and target.magic_resistance else fails


def _chance(bonus: int, dc: int) -> float:
    return min(max((21 + bonus - dc) / 20, 0.05), 0.95)


def _felt(target: Sheet, dice: Dice | None, kind: DamageType | None, magical: bool) -> float:
    """The average damage, after the target's defences."""
    if dice is None or dice.highest <= 0:
        return 0
    if kind in target.immune or (kind in target.immune_nonmagical and not magical):
        return 0
    halved = kind in target.resist or (kind in target.resist_nonmagical and not magical)
    return max(mean(dice), 0.1) * (1 + (kind in target.vulnerable)) / (1 + halved)
