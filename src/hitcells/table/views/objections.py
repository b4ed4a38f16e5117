"""Why an action would come to nothing on a target, as far as a viewer may know."""

from collections.abc import Callable, Container, Mapping

from msgspec.structs import replace

from hitcells.engine import queries
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.played import Activity
from hitcells.engine.model.when import Who
from hitcells.engine.queries import Obstacle, Scene, choices
from hitcells.table.views.viewer import Viewer

Objections = dict[str, dict[str, str]]  # By the activity's id, and then by target.


class Objector:
    """For one viewer and one set of sheets. A pair is judged again only when the bearing of either has changed."""

    def __init__(self, viewer: Viewer, unseen: Container[str], word: Callable[[Obstacle], str]) -> None:
        self._viewer, self._unseen, self._word = viewer, unseen, word
        self._known: dict[str, tuple[Mapping[str, object], Objections]] = {}
        self._lasting: dict[tuple[str, Who], dict[str, str]] = {}  # Those that go by the sheets alone.

    def of(self, scene: Scene, creature: Creature, bearings: Mapping[str, object]) -> Objections:
        before, known = self._known.get(creature.id, ({}, {}))
        is_other = before.get(creature.id) is not bearings[creature.id]
        seen = [each for each in scene.creatures.values() if each.id not in self._unseen]
        changed = [each for each in seen if is_other or before.get(each.id) is not bearings[each.id]]
        if not changed:
            return known
        found: Objections = {}
        alike: dict[object, dict[str, str]] = {None: {}}
        for key, activity in creature.sheet.played.actions.items():
            terms = choices.objections_go_by(scene, creature, activity)
            if isinstance(terms, Who) and choices.goes_by_sheets(terms):
                if (creature.id, terms) not in self._lasting:
                    judged = ((target.id, self._against(scene, creature, activity, target)) for target in seen)
                    self._lasting[creature.id, terms] = {target: words for target, words in judged if words}
                alike[terms] = self._lasting[creature.id, terms]
            elif terms not in alike:
                anew = {target.id: self._against(scene, creature, activity, target) for target in changed}
                merged = ({} if is_other else known[key]) | anew
                alike[terms] = {target.id: words for target in seen if (words := merged.get(target.id))}
            found[key] = alike[terms]
        self._known[creature.id] = bearings, found
        return found

    def _against(self, scene: Scene, creature: Creature, activity: Activity, target: Creature) -> str:
        obstacle = queries.objection_to(scene, creature, activity, target)
        if obstacle is None or (obstacle.reason == "unfit_target" and not self._can_tell(activity, target)):
            return ""
        return self._word(obstacle)

    def _can_tell(self, activity: Activity, target: Creature) -> bool:
        """A player sees how large another is and what they have done to it, but not its type, HP or immunities."""
        who = activity.when.other if activity.when else None
        seen = who is None or replace(who, largest=None, smallest=None, mine=(), not_mine=()) == Who()
        return seen or self._viewer.owns(target.id)
