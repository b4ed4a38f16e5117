"""The campaign's own features: defining one, turning a house rule on, and handing one out. [gm]"""

from msgspec.structs import replace

from hitcells.engine.model import homebrew
from hitcells.engine.model.commands import ChangeHomebrew, Edit
from hitcells.engine.model.events import HouseRuleChanged
from hitcells.engine.model.refusal import Refused
from hitcells.engine.rules.bearing import gather_all
from hitcells.engine.rules.conditions import max_hp
from hitcells.engine.rules.scene import Scene, Steps


def change_homebrew(scene: Scene, command: ChangeHomebrew) -> Steps:
    """Whoever holds an earlier copy gets the new one. Dropping it leaves the copies on the sheets."""
    state, key = scene.state, command.id
    known = state.homebrew.get(key)
    own = command.define or known
    if own is None:
        raise Refused("unknown_homebrew", name=key)
    if known is None and len(state.homebrew) >= homebrew.MAX_HOMEBREW:
        raise Refused("too_much_homebrew", number=homebrew.MAX_HOMEBREW)
    if command.on is not None and own.kind != "house_rule":
        raise Refused("no_house_rule", name=key)
    if command.give and own.kind in ("house_rule", "condition"):
        raise Refused("not_to_hold", name=key)
    if command.on is not None or known is not None:
        own = replace(own, off=bool(known and known.off) if command.on is None else not command.on)

    before = homebrew.in_force(state.homebrew).get(key)
    state.homebrew = {
        name: each for name, each in (state.homebrew | {key: own}).items() if name != key or not command.drop
    }
    after = homebrew.in_force(state.homebrew).get(key)
    if after != before:
        scene.emit(HouseRuleChanged(own.name or key, own.name_ru, on=after is not None))
        _enforce(scene)
    return _hand_out(scene, command, own)


def _enforce(scene: Scene) -> None:
    rules = homebrew.in_force(scene.state.homebrew)
    most = {name: max_hp(scene, creature) for name, creature in scene.creatures.items()}
    for creature in scene.creatures.values():
        creature.sheet = replace(creature.sheet, house_rules=rules)
        if (shape := creature.shape) is not None:
            creature.shape = replace(shape, sheet=replace(shape.sheet, house_rules=rules))
    gather_all(scene)
    for name, before in most.items():
        if (creature := scene.creatures[name]).status != "dead" and max_hp(scene, creature) != before:
            scene.health.follow_maximum(scene, creature, before)


def _hand_out(scene: Scene, command: ChangeHomebrew, own: homebrew.Homebrew) -> Steps:
    key = command.id
    holders = [
        name for name, each in scene.creatures.items() if command.define and homebrew.holding(each.own_sheet, key)
    ]
    edits = []
    for name in dict.fromkeys((*holders, *command.give, *command.take)):
        old = scene.creature(name).own_sheet
        loses = name in command.take or own.kind in ("house_rule", "condition")
        if (new := homebrew.taken(old, key) if loses else homebrew.given(old, key, own)) != old:
            edits.append(Edit(target=name, sheet=new))
    return edits
