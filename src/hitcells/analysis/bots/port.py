"""The port of a simulated fight: seeded dice, and the choices that the engine leaves to a bot in mid-action."""

from hitcells.analysis.bots import worth
from hitcells.analysis.bots.ploy import Ploy
from hitcells.analysis.bots.view import Ground, View
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.names import CreatureId
from hitcells.engine.model.questions import YES_OR_NO, Choice
from hitcells.ports import SeededPort


class BotPort(SeededPort):
    ground: Ground

    def choose(self, question: Choice) -> str:
        """The engine asks only where the answer can matter, so what costs no slot is taken as it suggests."""
        ground = self.ground
        me, other = ground.scene.creatures[question.creature], ground.scene.creatures.get(question.target or "")
        if question.purpose == "new_target" and other is not None:
            return self._new_target(me, other, question.options)
        if question.moment is None:
            return question.default
        mine, slots = ground.repertoire(me), question.options[len(YES_OR_NO) :]
        rider = mine.riders.get(question.action or "") if question.moment == "hits" else None
        if rider is not None and rider.is_dear and other is not None:
            if not _is_worth_adding(View(ground, me), rider.ploy, other):
                return "no"
            return slots[-1] if slots and question.critical else "yes"
        if slots and ground.sides[me.sheet.side].is_frugal:
            return "no"
        if question.moment == "would_cast" and other is not None and other.sheet.side != me.sheet.side:
            # It does not learn which spell this is, and was not there at breakfast. [turn.interrupt]
            return "yes" if ground.scene.state.fighting and ground.repertoire(other).casts_in_earnest else "no"
        return question.default

    def _new_target(self, me: Creature, fallen: Creature, within_reach: tuple[str, ...]) -> CreatureId:
        """The attacks that are left go to one who stands as near as the fallen did."""
        side = self.ground.sides[me.sheet.side]
        foes = [foe for foe in side.foes.values() if foe.status == "up" and foe.id in self.ground.scene.creatures]
        if (field := self.ground.field) is not None:
            place = field.places[me.id]
            foes = [foe for foe in foes if field.gap(place, foe.id) <= field.gap(place, fallen.id)]
        elif me.place is not None:
            foes = [foe for foe in foes if foe.id in within_reach]
        if not foes or (side.is_ruthless and fallen.status != "dead"):
            return fallen.id
        return side.choose(foes, self.random).id


def _is_worth_adding(view: View, rider: Ploy, target: Creature) -> bool:
    """Not to a blow that should be enough by itself, nor on one who has stopped fighting."""
    if target.id not in view.side.foes or target.status != "up" or not view.affords(rider):
        return False
    blow = view.mine.aimed_threat / max(1, view.mine.attacks) / worth.USUAL_HIT
    left = worth.staying_power(view.scene, target) - blow
    damage, turns = view.against(rider, target)
    return left > 0 and min(damage, left) + turns * view.threat(target) > rider.price
