"""Summoned creatures: their coming and their going. [feature.summons]"""

from fractions import Fraction

from msgspec.structs import replace

from hitcells.engine.model import bestiary
from hitcells.engine.model.copies import numbered, suffixes
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.events import CutShort, RosterChanged
from hitcells.engine.model.features import Summon
from hitcells.engine.model.names import MAX_CREATURES
from hitcells.engine.model.steps import Dismiss
from hitcells.engine.rules import effects, forms, roster
from hitcells.engine.rules.board.placing import make_room
from hitcells.engine.rules.scene import Scene, Steps
from hitcells.engine.rules.situation import Doing

SUMMONED = "summoned"  # The `key` of the effect that it stays with.
MOST_SUMMONED = 100  # At one table, since a GM's feature can have the summoned summon.


def most_summoned(node: Summon, monster: str, above: int) -> int:
    challenge = bestiary.kinds()[monster].challenge
    counts = [number for most, number in node.counts.items() if challenge <= Fraction(most)]
    most = max(counts, default=0) if node.counts else node.count.highest if node.count else 1
    return most * (1 + above) if node.multiplies else most + above * node.more


def summon(scene: Scene, node: Summon, doing: Doing, monster: str) -> None:
    owner, book = doing.actor, bestiary.sheet(monster)
    number = most_summoned(node, monster, doing.above)
    if node.count is not None and node.count.terms:
        number = scene.roll(owner, "chance", node.count, action=doing.feature).total
    number = min(number, (doing.act and doing.act.count) or number, MAX_CREATURES - len(scene.creatures))
    if number > (room := MOST_SUMMONED - len(scene.state.summoned)):
        scene.emit(CutShort(owner.id, doing.cause))
        number = max(0, room)
    sheet = replace(forms.with_settings(book, owner.sheet), notes="", potions={}, cells=forms.book_cells(book))
    stays = replace(node.effect, key=SUMMONED)
    for suffix in suffixes(monster, number, lambda name: name in scene.creatures):
        roster.enlist(scene, monster + suffix, numbered(sheet, monster, suffix))
        creature = scene.creatures[monster + suffix]
        creature.owner = owner.id
        make_room(scene, creature, owner.place and ((doing.act and doing.act.at) or owner.place))
        scene.state.summoned += (creature.id,)
        scene.emit(RosterChanged(creature.id, "added", "feature.summons"))
        told = len(scene.events)
        effects.inflict(scene, creature, stays, doing)
        del scene.events[told : told + 1]  # That it has come says as much.
    scene.initiative.enrol(scene)


def departures(scene: Scene) -> list[Dismiss]:
    """One whose turn or step is being played goes when that is over. [turn.triggers]"""
    state = scene.state
    if state.at_once:
        return []
    gone = [name for name in state.summoned if name != state.whose_turn and _is_gone(scene, scene.creatures.get(name))]
    if gone:
        state.summoned = tuple(name for name in state.summoned if name not in gone)
    return [Dismiss(name) for name in gone]


def _is_gone(scene: Scene, creature: Creature | None) -> bool:
    if creature is None or creature.status != "up" or scene.health.is_bloodied(creature):
        return True
    return not any(ongoing.effect.key == SUMMONED for ongoing in creature.effects)


def dismiss(scene: Scene, step: Dismiss) -> Steps:
    creature = scene.creatures.get(step.creature)
    if creature is None or creature.owner is None:
        return ()
    caster = scene.creatures.get(creature.owner)
    roster.strike_off(scene, creature, "feature.summons")
    if caster is not None:
        for action in {on.action for on in caster.effects if on.effect.condition == "concentrating"}:
            activity = caster.sheet.played.actions.get(action or "")
            if activity is not None and isinstance(activity.choosing, Summon):
                effects.let_go_if_spent(scene, caster, action)
    return scene.initiative.withdraw(scene)
