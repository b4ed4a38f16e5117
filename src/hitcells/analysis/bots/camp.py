"""What the party does between fights. Each thing is a command that a GM could give, and the engine plays it."""

from collections.abc import Callable

from hitcells.analysis.bots.mending import Mending, is_able, missing
from hitcells.analysis.bots.repertoire import Repertoire
from hitcells.analysis.bots.thrift import ToCome
from hitcells.engine import queries
from hitcells.engine.model import features as f
from hitcells.engine.model.commands import ActNow, ChangeCondition, EndFight, PlayOut, Rest, Stabilise, Wait
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.names import BasicAction, CreatureId, RestKind
from hitcells.engine.model.sheet import modifier
from hitcells.engine.queries import Scene
from hitcells.engine.runner import play

MOST_ROUNDS_OF_AID = 100


class Camp:
    """The scene has only the party in it."""

    def __init__(self, scene: Scene, repertoire: Callable[[Creature], Repertoire]) -> None:
        self._scene, self._repertoire = scene, repertoire

    def wait(self, seconds: int, coming: RestKind | None = None) -> None:
        """So long at the least: nobody is left behind, so they stay until the fallen have come round."""
        scene = self._scene
        self._give_first_aid()
        if any(each.status == "dead" for each in scene.creatures.values()):
            Mending(scene, self._repertoire).raise_the_dead()
        if any(each.status == "stable" and each.hp == 0 for each in scene.living()):
            Mending(scene, self._repertoire, coming).heal()
        wakings = [each.wakes_at - scene.state.clock for each in scene.living() if each.wakes_at is not None]
        if seconds or wakings:
            play(scene, Wait(max([1, seconds, *wakings])))
            self._give_first_aid()

    def rest(self, kind: RestKind, will_fight: bool) -> None:
        """What the rest gives back anyway is spent on healing before it."""
        scene = self._scene
        self.wait(0, kind)
        if kind == "short" or scene.health.has_cells:  # Plain HP all come back in the night.
            Mending(scene, self._repertoire, kind).heal()
        play(scene, self._resting(kind, will_fight))
        self.wait(0)  # Fresh slots may raise the dead.

    def make_ready(self, to_come: ToCome) -> None:
        """Before they go on. The fights `to_come` have their share of all that is left."""
        scene = self._scene
        for me in scene.living():
            self._regain_slots(me)
        mending = Mending(scene, self._repertoire, None, to_come)
        mending.cure()
        mending.heal()
        for me in scene.living():
            if me.status == "up" and not scene.health.is_bloodied(me):
                if queries.has(me, "prone"):
                    play(scene, ChangeCondition(me.id, remove="prone"))
                if queries.has(me, "disarmed"):
                    play(scene, ChangeCondition(me.id, remove="disarmed"))

    def _resting(self, kind: RestKind, will_fight: bool) -> Rest:
        """Kits go to the worst hurt first, and the last use is kept for the dying. [rest.kit, rest.short]"""
        scene = self._scene
        uses = [
            each.id for each in scene.creatures.values() for _ in range(min(each.kit_uses, len(scene.creatures) + 1))
        ]
        uses = uses[:-1] if will_fight else uses
        spend: dict[CreatureId, int] = {}
        kit: dict[CreatureId, CreatureId] = {}
        resting = [each for each in scene.living() if queries.can_act(each) and each.owner is None]
        for me in sorted(resting, key=lambda each: each.hp / queries.max_hp(scene, each)):
            dice = self._dice_wanted(me, kind)
            wants_kit = (dice > 0 and scene.rules.kit_dependency) or (kind == "short" and self._stays_bloodied(me))
            if wants_kit and uses:
                kit[me.id] = uses.pop()
            if dice and (me.id in kit or not scene.rules.kit_dependency):
                spend[me.id] = dice
        return Rest(kind, spend, kit)

    def _dice_wanted(self, me: Creature, kind: RestKind) -> int:
        """As many as leave less than half a die unhealed."""
        each = max(1.0, (me.sheet.hit_die + 1) / 2 + modifier(me.sheet, "con"))
        return min(queries.hit_dice_to_spend(self._scene, me, kind), int(missing(self._scene, me) / each + 0.5))

    def _stays_bloodied(self, me: Creature) -> bool:
        cells = queries.cells_left(self._scene, me)
        return cells is not None and cells <= queries.death_one_line(me) and self._scene.health.is_bloodied(me)

    def _regain_slots(self, me: Creature) -> None:
        """By the actions that give a spent slot back, the highest first. The engine offers those of a rest itself."""
        if not me.slots_spent:
            return
        found = [
            (node.slot, node.slot_levels > 0, activity.id)
            for activity in me.sheet.played.actions.values()
            for node in activity.do
            if type(node) is f.Restore and node.slot is not None and activity.price.slot is None
        ]
        for level, or_lower, name in sorted(found, reverse=True):
            for _ in range(sum(me.slots_spent.values())):
                is_short = any(n > 0 and (at == level or (or_lower and at < level)) for at, n in me.slots_spent.items())
                if is_short and is_able(self._scene, me, Act(use=name)):
                    play(self._scene, ActNow(me.id, Act(use=name)))

    def _give_first_aid(self) -> None:
        """A fight's aftermath leaves none of this to do, but a day can begin with it, and a disease can bring it."""
        scene = self._scene
        for _ in range(MOST_ROUNDS_OF_AID):
            patients = [each for each in scene.living() if queries.in_peril(each)]
            if not patients:
                return
            patients.sort(key=lambda each: -each.failures)
            for helper in sorted(scene.living(), key=lambda each: -each.kit_uses):
                if needy := [each for each in patients if queries.in_peril(each)]:
                    self._help(helper, needy[0])
            play(scene, PlayOut(1))
            play(scene, EndFight())
        for patient in scene.living():  # Ten minutes have not killed it, so nothing will.
            play(scene, ChangeCondition(patient.id, remove="burning"))
            play(scene, ChangeCondition(patient.id, remove="bleeding"))
            play(scene, Stabilise(patient.id))

    def _help(self, helper: Creature, patient: Creature) -> None:
        do: BasicAction = "extinguish" if queries.has(patient, "burning") else "kit" if helper.kit_uses else "medicine"
        act = Act(do=do, target=patient.id)
        if is_able(self._scene, helper, act):
            play(self._scene, ActNow(helper.id, act))
