"""An imported trait that no name or wording of the catalogue fits. What can be read of it is an action for the GM."""

from msgspec.structs import replace

from hitcells.content.traits.auras import failure
from hitcells.content.traits.entry import Made
from hitcells.content.traits.said import Said, Unsaid
from hitcells.engine.model.sheet import Action


def make(said: Said) -> Made:
    if said.has(r"^(?:as a bonus action,|бонусным действием)"):
        return Made(action=replace(_save(said), cost="bonus"))
    if said.has(r"starts its turn|начина\w+ (?:свой )?ход") and said.calls_for_save:
        return Made(action=replace(_save(said), cost="free", area=said.feet_or(5), shape="around"))
    extra = said.part(r"(?:(?:takes|deals?) an extra|дополнительн\w+) [^.]+")
    if extra.words and said.has(r"\bhits?\b|попада") and not said.has(r"included in|as a bonus action,|учт|включ"):
        hurt, once = extra.hurt, said.has(r"once per turn|раз (?:в|за) ход") or "/turn" in said.heading.lower()
        rider = Action(kind="other", cost="rider", manual=True, damage=hurt.dice, type=hurt.type)
        return Made(action=replace(rider, uses=1, per="turn") if once else rider)
    raise Unsaid


def _save(said: Said) -> Action:
    action = Action(kind="other", manual=True)
    if not said.calls_for_save:
        return action
    (hurt, effect, half), feet = failure(said), said.feet_or(5)
    action = replace(action, save=said.ability, dc=said.dc, range=(feet, feet), effects=(effect,) if effect else ())
    return replace(action, damage=hurt.dice, type=hurt.type, half=half) if hurt else action
