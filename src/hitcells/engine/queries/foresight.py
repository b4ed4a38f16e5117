"""How an action's nodes would stand against a target, for a bot that weighs it."""

from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.events import Harm
from hitcells.engine.model.features import Save
from hitcells.engine.model.names import Condition, DamageType
from hitcells.engine.model.played import Activity
from hitcells.engine.model.questions import Edge
from hitcells.engine.model.sheet import save_bonus
from hitcells.engine.model.when import Tag, When
from hitcells.engine.rules import aims, effects, moments
from hitcells.engine.rules.aiming import acting
from hitcells.engine.rules.contests import bond
from hitcells.engine.rules.damage import defend
from hitcells.engine.rules.economy import allowance, is_wielded
from hitcells.engine.rules.healing import seconds_to_revive
from hitcells.engine.rules.legality import as_it_stands, form_choices
from hitcells.engine.rules.lookup import applying, rules_of
from hitcells.engine.rules.overreach import faults
from hitcells.engine.rules.save_effects import fixed_edge, saving, struck_by
from hitcells.engine.rules.scene import Scene
from hitcells.engine.rules.terms import misfit

__all__ = [
    "Prospect", "allowance", "as_it_stands", "bond", "faults", "form_choices", "is_wielded", "misfit",
    "rules_of", "seconds_to_revive",
]  # fmt: skip

_LANDED: tuple[Tag, ...] = ("hit", "damaging")
_SAMPLE = 100  # Of damage.


class Prospect:
    """An action on one target, supposing that it lands."""

    def __init__(self, scene: Scene, actor: Creature, activity: Activity, slot: int | None, target: Creature) -> None:
        act = Act(use=activity.id)
        situation = acting(scene, actor, target, activity, act, _LANDED, slot)
        self._scene, self._target = scene, target
        self._doing = moments.of_action(situation, activity, act, slot)
        self._struck = struck_by(scene, self._doing, target)

    def holds(self, when: When | None) -> bool:
        return when is None or aims.holds(self._scene, when, self._doing, self._target)

    def is_unaffected(self) -> bool:
        return aims.is_unaffected(self._scene, self._doing, self._target, say=False)

    def shrugs_off(self, condition: Condition) -> bool:
        return effects.immunity(self._scene, self._struck, condition) is not None

    def share_taken(self, kind: DamageType | None) -> float:
        return defend(self._scene, self._struck, Harm(_SAMPLE, kind)).amount / _SAMPLE

    def save(self, node: Save) -> tuple[int, Edge]:
        """The target's bonus, and what sways its roll."""
        _, ability = saving(self._scene, node, self._doing, self._target)
        return save_bonus(self._target.sheet, ability), fixed_edge(self._scene, node, self._doing, self._target)

    def answers(self, node: Save, topic: str) -> bool:
        """Whether the target has a rule of this topic for the save, such as "evades"."""
        return bool(applying(self._scene, topic, saving(self._scene, node, self._doing, self._target)[0]))
