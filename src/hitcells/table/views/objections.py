"""Why an action would come to nothing on a target, as far as a viewer may know."""

from msgspec import Struct
from msgspec.structs import replace

from hitcells.engine import queries
from hitcells.engine.model.played import BASIC, Activity
from hitcells.engine.model.when import Who
from hitcells.engine.queries import Scene, choices
from hitcells.table.views.viewer import Viewer
from hitcells.table.views.wording import why_not


class Objections(Struct, frozen=True):
    """By an option's `use` or `do`, and then by target. Actions that meet none are left out."""

    use: dict[str, dict[str, str]]
    do: dict[str, dict[str, str]]


def objections(scene: Scene, actor: str, viewer: Viewer) -> Objections:
    creature, names = scene.creatures[actor], viewer.names(scene.state.sheets())
    seen = [each for each in scene.creatures.values() if each.id not in names.unseen]
    found = Objections({}, {})
    alike: dict[object, dict[str, str]] = {None: {}}
    for key, activity in creature.sheet.played.actions.items():
        terms = choices.objections_go_by(scene, creature, activity)
        if terms not in alike:
            alike[terms] = {
                target.id: viewer.say(why_not(obstacle, names))
                for target in seen
                if (obstacle := queries.objection_to(scene, creature, activity, target))
                if obstacle.reason != "unfit_target" or viewer.owns(target.id) or _is_plain_to_see(activity)
            }
        if alike[terms]:
            (found.do if key.startswith(BASIC) else found.use)[key.removeprefix(BASIC)] = alike[terms]
    return found


def _is_plain_to_see(activity: Activity) -> bool:
    """A player sees how large another is and what they have done to it, but not its type, HP or immunities."""
    who = activity.when.other if activity.when else None
    return who is None or replace(who, largest=None, smallest=None, mine=(), not_mine=()) == Who()
