"""A creature's conditions, injuries and effects, each with its causes and their ends."""

from collections import Counter

from msgspec.structs import replace

from hitcells.engine import queries
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.effects import Ongoing
from hitcells.engine.model.features import Effect
from hitcells.engine.model.names import Condition, Injury
from hitcells.engine.queries import Scene
from hitcells.table.views.types import Cause, Mark
from hitcells.table.views.viewer import Viewer
from hitcells.text import terms
from hitcells.text.language import Bilingual, Joined, Phrase
from hitcells.text.legible import legible
from hitcells.text.measures import duration, ending, exposure_ending
from hitcells.text.names import Names
from hitcells.text.onlooker import VISIBLE_CONDITIONS

_CLAUSES: dict[Condition | Injury, str] = {
    "bloodied": "cells.bloodied", "exposed": "exposed.effect", "burning": "burning", "soaked": "weather.soaked",
    "common_cold": "weather.soaked", "frozen": "weather.frozen", "sniping": "sniper", "dodging": "exposed.dodge",
    "rallied": "heal.rally", "on_feet": "rest.short", "concentrating": "srd.concentration", "exhaustion": "exhaustion",
    "disarmed": "cells.bloodied", "burns": "burning.burns",
}  # fmt: skip


def marks(scene: Scene, creature: Creature, viewer: Viewer, names: Names) -> tuple[Mark, ...]:
    """All of them, for the GM or for the creature's player."""

    def terms_of(mark: str) -> tuple[Cause, ...]:
        return tuple(_cause(scene, creature, on, viewer, names) for on in creature.effects if on.mark == mark)

    found = [
        _condition(condition, viewer, _causes(scene, creature, condition, viewer, names) + terms_of(condition))
        for condition in queries.conditions(scene, creature)
    ]
    if creature.exhaustion:
        name = Joined((terms.CONDITIONS["exhaustion"], str(creature.exhaustion)), " ")
        found.append(Mark("condition", "exhaustion", viewer.say(name), terms_of("exhaustion"), _CLAUSES["exhaustion"]))
    for ongoing in creature.effects:
        if ongoing.effect.condition is None and ongoing.mark is None:
            key = queries.handle(ongoing) if viewer.is_gm else ""
            cause = _cause(scene, creature, ongoing, viewer, names)
            found.append(Mark("effect", key, viewer.say(names.effect(ongoing)), (cause,), "srd.conditions"))
    return (*found, *(replace(mark, causes=terms_of(mark.key)) for mark in _injuries(creature, viewer)))


def visible_marks(scene: Scene, creature: Creature, viewer: Viewer) -> tuple[Mark, ...]:
    seen = [condition for condition in queries.conditions(scene, creature) if condition in VISIBLE_CONDITIONS]
    return (*(_condition(condition, viewer, ()) for condition in seen), *_injuries(creature, viewer))


def wakes_in(scene: Scene, creature: Creature) -> int | None:
    if creature.status != "stable" or creature.wakes_at is None:
        return None
    return max(0, creature.wakes_at - scene.state.clock)


def waking(scene: Scene, creature: Creature) -> Phrase | None:
    seconds = wakes_in(scene, creature)
    return None if seconds is None else Phrase("wakes in {time}", time=duration(seconds))


def _condition(condition: Condition, viewer: Viewer, causes: tuple[Cause, ...]) -> Mark:
    clause = _CLAUSES.get(condition, "srd.conditions")
    return Mark("condition", condition, viewer.say(terms.CONDITIONS[condition]), causes, clause)


def _injuries(creature: Creature, viewer: Viewer) -> list[Mark]:
    return [
        Mark(
            kind="injury",
            key=injury,
            name=viewer.say(terms.INJURIES[injury]) + (f" ×{count}" if count > 1 else ""),
            causes=(),
            clause=_CLAUSES.get(injury, "injury.effects"),
        )
        for injury, count in Counter(creature.injuries).items()
    ]


def _causes(scene: Scene, creature: Creature, condition: Condition, viewer: Viewer, names: Names) -> tuple[Cause, ...]:
    state = scene.state
    if condition == "exposed":
        text = viewer.say(terms.EXPOSURE_CAUSES["gm"])
        given = (on for on in creature.effects if on.effect.condition == condition and on.cause in ("gm", None))
        return tuple(replace(_cause(scene, creature, on, viewer, names), text=text) for on in given) + tuple(
            Cause(
                viewer.say(terms.EXPOSURE_CAUSES[cause]),
                viewer.say(exposure_ending(cause, Ongoing(Effect(), ends) if ends else None, state, names)),
                "",
            )
            for cause, ends in queries.exposure(scene, creature)
            if cause != "gm"
        )
    causes = [_cause(scene, creature, on, viewer, names) for on in creature.effects if on.effect.condition == condition]
    if condition == "unconscious" and creature.status != "up":
        causes.insert(0, Cause(viewer.say(terms.STATUSES[creature.status]), viewer.say(waking(scene, creature)), ""))
    return tuple(dict.fromkeys(causes))


def _cause(scene: Scene, creature: Creature, ongoing: Ongoing, viewer: Viewer, names: Names) -> Cause:
    effect, source = ongoing.effect, ongoing.source
    known = source is not None and source not in names.unseen
    what: Phrase | None = None
    if effect.condition and effect.name and (known or source is None):
        what = Bilingual(effect.name, effect.name_ru)
    elif effect.condition and known and source and ongoing.action:
        what = names.action(source, ongoing.action)
    burns = None
    if effect.condition == "burning" and "burns" not in creature.injuries:
        burns = Phrase("burns {turns}/{limit}", turns=creature.burning_turns, limit=queries.BURNS_AFTER)
    who = names.creature(source) if known and source and source != creature.id else None
    # A note or a DC is the GM's, unless the effect is the viewer's own doing.
    own = viewer.owns(source) and (viewer.is_gm or ongoing.action is not None)
    return Cause(
        viewer.say(Joined((Joined((who, what), ": ") if who or what else None, burns))),
        viewer.say(ending(ongoing, scene.state, names, show_dc=own)),
        legible(effect.note) if own else "",
    )
