"""What a step left behind, and how that differs from what was expected."""

from collections.abc import Iterator, Mapping, Sequence

from hitcells.engine import queries
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.events import CheckMade, Event
from hitcells.scenario.faults import Fault
from hitcells.scenario.model import CheckResult, CreatureResult, Expectation
from hitcells.text.events import tell
from hitcells.text.language import Language, Phrase
from hitcells.text.names import Names


def creature_result(scene: queries.Scene, creature: Creature) -> CreatureResult:
    return CreatureResult(
        status=creature.status,
        hp=creature.hp,
        max_hp=queries.max_hp(scene, creature),
        temp_hp=creature.temp_hp,
        cells=queries.cells_left(scene, creature),
        successes=creature.successes,
        failures=creature.failures,
        death_dc=creature.death_dc,
        exhaustion=creature.exhaustion,
        hit_dice=creature.hit_dice,
        kit_uses=creature.kit_uses,
        speed=queries.speed(scene, creature),
        firearms=queries.proficient_with_firearms(scene, creature),
        conditions=tuple(queries.conditions(scene, creature)),
        injuries=creature.injuries,
        place=creature.place,
        form=creature.shape.form if creature.shape else None,
    )


def check_result(events: Sequence[Event]) -> CheckResult | None:
    return next((CheckResult(e.roll.total, e.noticed) for e in events if isinstance(e, CheckMade)), None)


def public_events(events: Sequence[Event], names: Names, language: Language) -> list[dict[str, str | None]]:
    """Events as other programs get them. Their other fields are the engine's own, and free to change."""
    return [
        {
            "event": str(event.__struct_config__.tag),
            "clause": event.clause,
            "creature": getattr(event, "creature", None),
            "text": tell(event, names).text.say(language),
        }
        for event in events
    ]


def unmet(
    expectations: Sequence[Expectation], creatures: Mapping[str, CreatureResult], check: CheckResult | None
) -> Iterator[Fault]:
    for expected in expectations:
        result = check if expected.creature is None else creatures.get(expected.creature)
        if expected.field == "gone":
            if result is not None:
                yield Fault(expected.place, Phrase("“{name}” is still there.", name=expected.creature))
            continue
        if result is None:
            gone = Phrase("There is no creature “{name}”.", name=expected.creature)
            yield Fault(expected.place, gone if expected.creature else Phrase("No check was made."))
            continue
        wanted = expected.value
        found = getattr(result, "conditions" if expected.field in ("has", "lacks") else expected.field)
        if expected.field == "has":
            met = set(wanted) <= set(found)
        elif expected.field == "lacks":
            met = set(wanted).isdisjoint(found)
        else:
            met = found == (
                tuple(sorted(wanted)) if isinstance(wanted, tuple) and expected.field != "place" else wanted
            )
        if not met:
            fault = Phrase("Expected {wanted}, found {found}.", wanted=_spelled(wanted), found=_spelled(found))
            yield Fault(expected.place, fault)


def _spelled(value: object) -> str:
    """Write a value as a file would."""
    if isinstance(value, tuple):
        return f"[{', '.join(map(str, value))}]"
    return "null" if value is None else str(value).lower()
