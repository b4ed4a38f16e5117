"""The port of a simulated fight: seeded dice, and the choices that the engine leaves to a bot in mid-action."""

from hitcells.analysis.bots import worth
from hitcells.analysis.bots.ploy import Ploy
from hitcells.analysis.bots.side import by_hp
from hitcells.analysis.bots.thrift import SLOTS
from hitcells.analysis.bots.view import Ground, View, staying_power
from hitcells.engine import queries
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.names import CreatureId
from hitcells.engine.model.questions import YES_OR_NO, Choice
from hitcells.ports import SeededPort


class BotPort(SeededPort):
    ground: Ground

    def choose(self, question: Choice) -> str:
        """The engine asks only where the answer can matter, so what costs no slot is taken as it suggests."""
        ground = self.ground
        if question.moment is None and question.purpose != "new_target":
            return question.default
        me, other = ground.scene.creatures[question.creature], ground.scene.creatures.get(question.target or "")
        if question.moment is None:
            return question.default if other is None else self._new_target(me, other, question.options)
        side, slots = ground.sides[me.sheet.side], question.options[len(YES_OR_NO) :]
        rider = ground.memory.of(me).riders.get(question.action or "") if question.moment == "hits" else None
        if rider is not None and rider.ploy.price and other is not None:
            if not (self._fights_on(other) and _is_worth_adding(ground, me, rider.ploy, other)):
                return "no"
            return slots[-1] if slots and question.critical else "yes"
        if slots and (side.is_frugal or side.is_at_peace):
            return "no"
        if slots and side.reserves and not _view(ground, me).can_spare(SLOTS, int(slots[0])):
            return "no"
        if question.moment == "would_cast" and other is not None and other.sheet.side != me.sheet.side:
            # It does not learn which spell this is, and was not there at breakfast. [turn.interrupt]
            is_contested = ground.scene.state.fighting and not side.is_at_peace
            return "yes" if is_contested and ground.memory.of(other).casts_in_earnest else "no"
        return question.default

    def _fights_on(self, creature: Creature) -> bool:
        """As things stand in the midst of a command, of which the sides have yet to hear."""
        ground = self.ground
        if creature.status != "up" or creature.id not in ground.sides[creature.sheet.side].standing:
            return False
        return not ground.scene.health.is_bloodied(creature) or ground.pushes(creature)

    def _new_target(self, me: Creature, fallen: Creature, within_reach: tuple[str, ...]) -> CreatureId:
        """The attacks that are left go to one who stands as near as the fallen did."""
        side = self.ground.sides[me.sheet.side]
        foes = [foe for foe in side.foes.values() if foe.id in within_reach and self._fights_on(foe)]
        if (field := self.ground.field) is not None:
            place = field.places[me.id]
            foes = [foe for foe in foes if field.gap(place, foe.id) <= field.gap(place, fallen.id)]
        if not foes or (side.is_ruthless and fallen.status != "dead"):
            return fallen.id
        foes = [foe for foe in foes if foe.id not in side.lulled] or foes
        return (foes[int(self.random() * len(foes))] if side.is_random else min(foes, key=by_hp)).id


def _view(ground: Ground, me: Creature) -> View:
    return ground.view(me, ground.sides[me.sheet.side], ground.memory.guise(me))


def _is_worth_adding(ground: Ground, me: Creature, rider: Ploy, target: Creature) -> bool:
    """Not to a blow that should be enough by itself."""
    view = _view(ground, me)
    theirs = ground.memory.of(target)
    left = staying_power(target, theirs) - view.mine.aimed_threat / max(1, view.mine.attacks) / worth.USUAL_HIT
    if left <= 0 or not view.affords(rider):
        return False
    is_last = me.acted_bonus and queries.uses_left(me, rider.name) == rider.activity.price.uses
    if is_last and view.hand.bonus and any(ploy.supply == rider.supply for ploy in view.hand.bonus.harms):
        return False  # The last use is for the bonus action that it has declared.
    toll = view.toll(rider, target)
    return min(toll.damage, left) + toll.turns * theirs.threat > rider.price
