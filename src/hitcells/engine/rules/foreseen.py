"""With ordinary turns, a whole round's declarations may count on a summons or a form that comes earlier in it.

Such a one waits until it makes sense. If its turn comes first, as when the spell is countered, it is dropped.
[feature.summons, feature.forms]
"""

from hitcells.engine.model import bestiary
from hitcells.engine.model.declarations import Declaration
from hitcells.engine.model.features import Summon
from hitcells.engine.model.names import CreatureId
from hitcells.engine.model.refusal import Refusal, Refused
from hitcells.engine.rules import legality
from hitcells.engine.rules.scene import Scene


def must_wait(scene: Scene, declarations: dict[CreatureId, Declaration], name: CreatureId) -> bool:
    """Refuse the declaration if it makes no sense, and none of the others could give it any."""
    try:
        legality.check_declaration(scene, scene.creature(name), declarations[name])
    except Refused as refused:
        if not _is_coming(scene, declarations, refused.refusal):
            raise
        return True
    return False


def _is_coming(scene: Scene, declarations: dict[CreatureId, Declaration], missing: Refusal) -> bool:
    for name, declaration in declarations.items():
        for act in (declaration, declaration.bonus, declaration.second) if name in scene.creatures else ():
            activity = None if act is None else legality.activity_of(scene.creatures[name], act)
            node = None if activity is None else activity.choosing
            if act is None or node is None:
                continue
            if isinstance(node, Summon):
                monster = missing.name.rstrip("0123456789")
                if missing.reason == "unknown_creature" and monster in (act.form, *node.forms.monsters):
                    return True
            elif missing.reason == "unknown_action" and missing.creature in act.named:
                form = act.form or ""
                if form in bestiary.kinds() and missing.name in bestiary.sheet(form).actions:
                    return True
    return False


def now_due(scene: Scene, awaited: dict[CreatureId, Declaration]) -> dict[CreatureId, Declaration]:
    """Those that make sense by now, of creatures whose turn is yet to come."""
    due: dict[CreatureId, Declaration] = {}
    for name in scene.state.order[scene.state.turn + 1 :]:
        if name not in awaited:
            continue
        try:
            legality.check_declaration(scene, scene.creatures[name], awaited[name])
        except Refused as refused:
            if refused.refusal.reason not in ("unknown_creature", "unknown_action"):
                raise
        else:
            due[name] = awaited[name]
    return due
