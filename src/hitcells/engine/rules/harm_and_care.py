"""The commands by which the GM deals damage and healing directly."""

from hitcells.engine.model.commands import Area, Damage, Heal, Potion, Regenerate, Stabilise
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.dice import MAX_BONUS, Dice, Rolled
from hitcells.engine.model.events import Harm, NoEffect
from hitcells.engine.model.features import Hurt as HurtNode
from hitcells.engine.model.features import Save
from hitcells.engine.model.names import Purpose
from hitcells.engine.model.questions import DiceQuestion
from hitcells.engine.model.refusal import Refused
from hitcells.engine.model.steps import Hurt
from hitcells.engine.model.when import Tag
from hitcells.engine.rules import healing
from hitcells.engine.rules.casting import by_the_gm
from hitcells.engine.rules.damage import take_hit
from hitcells.engine.rules.exposed import takes_double
from hitcells.engine.rules.injuries import suffer_trauma
from hitcells.engine.rules.save_effects import roll_saves
from hitcells.engine.rules.scene import Scene, Steps
from hitcells.engine.rules.situation import Situation


def _amount(scene: Scene, target: Creature, purpose: Purpose, dice: Dice) -> tuple[int, tuple[Rolled, ...]]:
    """The GM who types dice instead of a number wants the program to roll them."""
    if dice.highest < 0:
        raise Refused("out_of_range", target.id, "amount", number=0, limit=MAX_BONUS)
    if not dice.terms:
        return dice.bonus, ()
    roll = scene.port.roll(DiceQuestion(target.id, purpose, by_hand=False, dice=dice))
    return max(0, roll.total), (roll,)


def _lives(scene: Scene, target: Creature) -> bool:
    """What is aimed at the dead does nothing, and the log says so."""
    if target.status == "dead":
        scene.emit(NoEffect(target.id, "dead"))
    return target.status != "dead"


def deal_damage(scene: Scene, command: Damage) -> Steps:
    target = scene.creature(command.target)
    if _lives(scene, target):
        amount, rolls = _amount(scene, target, "damage", command.amount)
        harm = Harm(amount, command.type, rolls, doubled=command.attack and takes_double(scene, target))
        # What the GM deals to one creature is a weapon's, as far as defences go. [srd.weapons]
        flags: dict[Tag, bool] = {"weapon": True, "attack": command.attack, "magical": command.magical}
        flags |= {"critical": command.critical, command.material or "weapon": True}
        hit = take_hit(scene, Situation(target, None, frozenset(filter(flags.__getitem__, flags))), [harm])
        if (trauma := command.traumatic) and hit.cells_lost >= trauma.cells:
            suffer_trauma(scene, target, trauma.injury, trauma.dc)
    return ()


def strike_area(scene: Scene, command: Area) -> Steps:
    targets = [target for name in dict.fromkeys(command.targets) if _lives(scene, target := scene.creature(name))]
    if not targets:
        return ()
    hurt = HurtNode(type=command.type)
    save = Save(ability=command.save, dc=command.dc, half=command.half, fail=(hurt,)) if command.save else None
    shares, is_anyone_hurt = roll_saves(scene, save, by_the_gm(targets[0], command.magical), targets, (hurt,), {})
    harms = []
    if is_anyone_hurt:
        amount, rolls = _amount(scene, targets[0], "damage", command.amount)
        harms = [Harm(amount, command.type, rolls)]
    return [Hurt(share.target.id, share.of(harms), share.saved, command.magical) for share in shares]


def heal(scene: Scene, command: Heal) -> Steps:
    target = scene.creature(command.target)
    if _lives(scene, target):
        amount, rolls = _amount(scene, target, "heal", command.amount)
        healing.heal(scene, target, amount, rolls=rolls)
    return ()


def give_potion(scene: Scene, command: Potion) -> Steps:
    target = scene.creature(command.target)
    owner = None if command.owner is None else scene.creature(command.owner)
    if not _lives(scene, target):
        return ()
    if owner is not None and not healing.has_potion(owner, command.kind):
        raise Refused("no_potion", owner.id)
    healing.drink(scene, target, command.kind, owner)
    return ()


def regenerate(scene: Scene, command: Regenerate) -> Steps:
    target = scene.creature(command.target)
    healing.regenerate(scene, target, command.strong)
    _lives(scene, target)
    return ()


def stabilise(scene: Scene, command: Stabilise) -> Steps:
    target = scene.creature(command.target)
    if _lives(scene, target) and target.status != "dying":
        scene.emit(NoEffect(target.id, "not_dying"))
    healing.spare(scene, target)
    return ()
