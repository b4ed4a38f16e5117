"""The acts and declarations that bots have made. The engine remembers what it has worked out about one on that very
object, so whatever is said again is said with the same.
"""

from msgspec.structs import astuple, replace

from hitcells.analysis.bots.keeping import keep
from hitcells.analysis.bots.ploy import Ploy
from hitcells.engine.model.declarations import Act, Declaration, Move
from hitcells.engine.model.names import BasicAction, CreatureId, FeatureId, PotionKind


class Phrasebook:
    def __init__(self) -> None:
        self._acts: dict[object, Act] = {}
        self._declarations: dict[object, Declaration] = {}

    def at(self, ploy: Ploy, target: CreatureId, distance: int | None) -> Act:
        key = ploy, target, distance
        if (act := self._acts.get(key)) is None:
            act = keep(self._acts, key, Act(ploy.use, ploy.do, target=target, distance=distance, slot=ploy.asked_slot))
        return act

    def on(self, ploy: Ploy, targets: tuple[CreatureId, ...], distance: int | None) -> Act:
        key = ploy, targets, distance
        if (act := self._acts.get(key)) is None:
            act = Act(ploy.use, ploy.do, targets=targets, distance=distance, slot=ploy.asked_slot)
            keep(self._acts, key, act)
        return act

    def basic(self, do: BasicAction, kind: PotionKind | None = None, target: CreatureId | None = None) -> Act:
        key = do, kind, target
        if (act := self._acts.get(key)) is None:
            act = keep(self._acts, key, Act(None, do, kind, target))
        return act

    def naming(self, act: Act, riders: tuple[FeatureId, ...], extras: tuple[FeatureId, ...]) -> Act:
        """The act with these, besides those that it names."""
        key = act, riders, extras
        if (found := self._acts.get(key)) is None:
            found = keep(self._acts, key, replace(act, riders=act.riders + riders, extras=act.extras + extras))
        return found

    def unmeasured(self, act: Act) -> Act:
        if (found := self._acts.get(act)) is None:
            found = keep(self._acts, act, replace(act, distance=None, disadvantage=False))
        return found

    def declaration(
        self, act: Act, push: bool, bonus: Act | None, second: Act | None, move: Move | None, move_first: bool
    ) -> Declaration:
        key = act, push, bonus, second, move, move_first
        if (found := self._declarations.get(key)) is None:
            found = Declaration(*astuple(act), push=push, bonus=bonus, second=second, move=move, move_first=move_first)
            keep(self._declarations, key, found)
        return found
