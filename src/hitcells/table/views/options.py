"""What a creature can declare, in words."""

from collections.abc import Collection, Iterable

from hitcells.engine import queries
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.queries import Obstacle, Option, Scene, board, choices
from hitcells.table.views.objections import Objections
from hitcells.table.views.types import ActionOption, AddOn, Stock, Supply
from hitcells.table.views.viewer import Viewer
from hitcells.table.views.wording import act_name, action_summary
from hitcells.text.lines import remark
from hitcells.text.names import Names
from hitcells.text.refusals import LAPSES

Offer = tuple[tuple[ActionOption, ...], dict[str, AddOn], tuple[str, ...]]  # Options, add-ons, and which are extras.


class Menu:
    """For one viewer and one set of sheets. The words are most of a picture's work, and change only with those."""

    def __init__(self, viewer: Viewer, names: Names) -> None:
        self._viewer, self._names = viewer, names
        self._worded: dict[tuple[object, ...], tuple[str, str]] = {}

    def options(self, scene: Scene, creature: Creature, objections: Objections) -> Offer:
        found = queries.options(scene, creature)
        by_id = {option.act.use: option for option in found}
        riders, extras = choices.named_riders(creature), choices.extras(creature)
        add_ons = {
            key: AddOn(*self._words(creature, Act(use=key), key), by_id[key].slots if key in by_id else ())
            for key in (*sorted(riders), *extras)
            if not (by_id[key].hindrance if key in by_id else queries.uses_left(creature, key) == 0)
        }
        crowded = self._viewer.is_gm and choices.is_crowded(scene, creature)
        extras = [key for key in extras if key in add_ons]
        options = (self._option(scene, creature, each, add_ons, extras, crowded, objections) for each in found)
        return tuple(options), add_ons, tuple(extras)

    def _words(self, creature: Creature, act: Act, key: str | None, to_hit: int | None = None) -> tuple[str, str]:
        known = creature.id, act.use, act.do, act.kind, to_hit
        if known not in self._worded:
            summary = action_summary(creature.sheet, key, to_hit) if key else None
            self._worded[known] = self._viewer.say(act_name(creature.id, act, self._names)), self._viewer.say(summary)
        return self._worded[known]

    def _option(
        self,
        scene: Scene,
        creature: Creature,
        option: Option,
        add_ons: Collection[str],
        extras: Iterable[str],
        crowded: bool,
        objections: Objections,
    ) -> ActionOption:
        act, activity = option.act, option.activity
        to_hit = queries.attack_bonus(scene, creature, activity) if activity else None
        name, summary = self._words(creature, act, activity.id if activity else None, to_hit)
        uses = None
        if option.uses_left is not None:
            supply = queries.supply_of(creature, queries.counted_as(creature, act.use or ""))
            uses = Supply(option.uses_left, supply.most if supply else option.uses_left)
        weapon = bool(activity and activity.kind != "spell" and (activity.parts or activity.attack))
        serving = tuple(key for key in extras if activity and choices.could_serve(creature, key, activity))
        return ActionOption(
            use=act.use,
            do=act.do,
            kind=act.kind,
            name=name,
            summary=summary,
            cost=option.cost,
            step=option.step,
            aim="any" if option.aims_at == "anyone" else option.aims_at,
            max_targets=option.most_targets,
            weapon=weapon,
            pool=bool(activity and queries.is_pool(activity)),
            level=activity.price.slot if activity else None,
            slots=option.slots,
            uses=uses,
            needs_push=option.needs_push,
            blocked=option.hindrance and self.why_not(option.hindrance),
            as_bonus=option.as_bonus or (bool(serving) and choices.can_be_bonus(scene, creature, act, serving)),
            second_by=self._viewer.say(self._names.because(choices.second_by(scene, creature, act))) or None,
            extras=serving,
            prepares=option.cost == "bonus" and queries.is_wind_up(creature, act),
            riders=tuple(rider for rider in option.riders if rider in add_ons),
            maims=weapon and scene.rules.injuries,
            crowded=crowded and activity is not None and (activity.kind == "ranged" or "ranged" in activity.tags),
            revives=activity is not None and activity.revives,
            at=board.aiming(activity),
            takes_form=activity is not None and choices.takes_form(scene, creature, activity, option.slots),
            slotless=activity is not None and activity.price.slotless,
            way_of=choices.way_of(activity) if activity else None,
            objections=objections.get(activity.id, {}) if activity else {},
        )

    def why_not(self, obstacle: Obstacle) -> str:
        known = obstacle.reason, obstacle.cause
        if known not in self._worded:
            words = remark(LAPSES[obstacle.reason], self._names.because(obstacle.cause))
            self._worded[known] = self._viewer.say(words), ""
        return self._worded[known][0]

    def pools(self, creature: Creature) -> tuple[Stock, ...]:
        return tuple(
            Stock(
                queries.uses_left(creature, key) or 0,
                supply.most,
                key,
                self._viewer.say(self._names.action(creature.id, key)),
            )
            for key, supply in creature.sheet.played.supplies.items()
            if supply.per != "turn" and queries.counted_as(creature, key) == key
        )
