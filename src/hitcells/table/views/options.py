"""What a creature can declare, in words."""

from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple, cast

import msgspec

from hitcells.engine import queries
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.features import Apply
from hitcells.engine.model.questions import Cause, Why
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.queries import Option, Scene, board, choices
from hitcells.table.views.types import ActionOption, AddOn, Stock, Supply, Toggle
from hitcells.table.views.viewer import Viewer
from hitcells.table.views.wording import act_name, action_summary, why_not
from hitcells.text.language import Language
from hitcells.text.names import Names
from hitcells.text.nodes.words import CIRCUMSTANCES, word


class Offer(NamedTuple):
    """The part of a creature's view that changes only with its `bearing`."""

    options: tuple[ActionOption, ...]  # Being most of a view, they are held as their JSON.
    add_ons: dict[str, AddOn]
    extras: tuple[str, ...]
    pools: tuple[Stock, ...]
    toggles: tuple[Toggle, ...]


class Menu:
    """One sheet's actions, in one language. Wording them is most of an offer's work, so it is done once."""

    def __init__(self, sheet: Sheet, language: Language) -> None:
        self.terms = choices.own_terms(sheet)
        self._say = Viewer(language).say
        self._worded: dict[tuple[Act, int | None], tuple[str, str]] = {}

    def offer(self, scene: Scene, creature: Creature, names: Names) -> Offer:
        found, say = queries.options(scene, creature), self._say
        by_id = {option.act.use: option for option in found}
        riders, extras = choices.named_riders(creature), choices.extras(creature)
        add_ons = {
            key: AddOn(*self._words(creature, Act(use=key), key, names), by_id[key].slots if key in by_id else ())
            for key in (*sorted(riders), *extras)
            if not (by_id[key].hindrance if key in by_id else queries.uses_left(creature, key) == 0)
        }
        extras = [key for key in extras if key in add_ons]
        options = _with_ways([self._option(scene, creature, each, add_ons, extras, names) for each in found])
        pools = (
            Stock(queries.uses_left(creature, key) or 0, supply.most, key, say(names.action(creature.id, key)))
            for key, supply in creature.sheet.played.supplies.items()
            if supply.per != "turn" and queries.counted_as(creature, key) == key
        )
        toggles = (
            Toggle(key, say(word(CIRCUMSTANCES, key)), key in creature.circumstances)
            for key in queries.toggles(scene, creature)
        )
        encoded = cast(tuple[ActionOption, ...], msgspec.Raw(msgspec.json.encode(options)))
        return Offer(encoded, add_ons, tuple(extras), tuple(pools), tuple(toggles))

    def _words(
        self, creature: Creature, act: Act, key: str | None, names: Names, to_hit: int | None = None
    ) -> tuple[str, str]:
        if (act, to_hit) not in self._worded:
            name, summary = act_name(creature.id, act, names), key and action_summary(creature.sheet, key, to_hit)
            self._worded[act, to_hit] = self._say(name), self._say(summary or None)
        return self._worded[act, to_hit]

    def _feature(self, creature: Creature, why: Why | None, names: Names) -> str | None:
        name = self._say(names.because(why))
        return _title(name) if isinstance(why, Cause) and why.feature in creature.sheet.actions else name or None

    def _option(
        self,
        scene: Scene,
        creature: Creature,
        option: Option,
        add_ons: Collection[str],
        extras: Iterable[str],
        names: Names,
    ) -> ActionOption:
        act, activity, say = option.act, option.activity, self._say
        to_hit = queries.attack_bonus(scene, creature, activity) if activity else None
        name, summary = self._words(creature, act, activity.id if activity else None, names, to_hit)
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
            aim=_aim(option),
            max_targets=option.most_targets,
            weapon=weapon,
            pool=bool(activity and queries.is_pool(activity)),
            level=activity.price.slot if activity else None,
            slots=option.slots,
            uses=uses,
            needs_push=option.needs_push,
            blocked=option.hindrance and say(why_not(option.hindrance, names)),
            as_bonus=option.as_bonus or (bool(serving) and choices.can_be_bonus(scene, creature, act, serving)),
            second_by=self._feature(creature, choices.second_by(scene, creature, act), names),
            extras=serving,
            prepares=option.cost == "bonus" and queries.is_wind_up(creature, act),
            riders=tuple(rider for rider in option.riders if rider in add_ons),
            maims=weapon and scene.rules.injuries,
            shot=activity is not None and (activity.kind == "ranged" or "ranged" in activity.tags),
            revives=activity is not None and activity.revives,
            at=board.aiming(activity),
            takes_form=activity is not None and choices.takes_form(scene, creature, activity, option.slots),
            slotless=activity is not None and activity.price.slotless,
            way_of=choices.way_of(activity) if activity else None,
        )


def _aim(option: Option) -> Literal["enemy", "ally", "self", "any"]:
    """Whom to list first. What the engine runs and harms nobody, as Bless, is meant for friends."""
    if option.aims_at != "anyone":
        return option.aims_at
    activity = option.activity
    boon = activity and "harmful" not in activity.tags and any(isinstance(node, Apply) for node in activity.do)
    return "ally" if boon else "any"


def _title(action: str) -> str:
    """The book names an action that is one use of a feature as in "Command: flee" or "Action Surge: Longsword"."""
    return action.partition(": ")[0]


def _with_ways(options: list[ActionOption]) -> list[ActionOption]:
    """Name each way of a spell apart from the spell."""
    firsts = {option.way_of for option in options if option.way_of}
    families = {each.use: _title(each.name) for each in options if each.use in firsts}

    def named(option: ActionOption) -> ActionOption:
        family = families.get(option.way_of or option.use or "")
        if family is None:
            return option
        return msgspec.structs.replace(option, family=family, way=option.name.removeprefix(f"{family}: "))

    return [named(option) for option in options]
