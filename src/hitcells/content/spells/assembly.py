"""A recipe and its record, put together: the cost, slot, range, school and duration are the record's."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from hitcells.content import srd
from hitcells.content.ranges import MELEE_REACH
from hitcells.content.spells.areas import on_the_board
from hitcells.content.spells.lists import BY_SIGHT, FLAVOUR, LONGER, MOVING, STANDING
from hitcells.content.spells.names import RUSSIAN
from hitcells.content.spells.recipes import Caster, Spell
from hitcells.content.vocabulary import SECONDS
from hitcells.engine.model import features as f
from hitcells.engine.model.names import Cost
from hitcells.engine.model.played import walk
from hitcells.engine.model.sheet import Action
from hitcells.engine.model.when import When, Who

_COSTS: dict[str, Cost] = {"1 bonus action": "bonus", "1 reaction": "reaction"}
_FEET = {"feet": 1, "mile": 5280}
_BRANCHES = ("fail", "success", "then", "otherwise")


def without_recipe(spell_id: str) -> Action:
    """Nothing runs but the clock: a spell that lasts leaves its name on someone."""
    if spell_id in MOVING:
        return Spell(max_targets=MOVING[spell_id], effects=(f.Effect(),))
    lasts = _amount(srd.spells()[spell_id]["duration"], SECONDS) is not None
    return Spell(manual=spell_id not in FLAVOUR | STANDING, effects=(f.Effect(on_self=True),) * lasts)


def is_later_step(recipe: Action) -> bool:
    """Whether it is no casting, but what the caster does while the spell lasts."""
    return recipe.again_under == recipe.way_of


def assemble(spell_id: str, recipe: Action, caster: Caster, innate: bool) -> Action:
    record = srd.spells()[spell_id]
    action = replace(
        recipe,
        name=": ".join(filter(None, (record["name"], recipe.name))),
        name_ru=": ".join(filter(None, (RUSSIAN[spell_id], recipe.name_ru))),
        text=_prose(record),
        cost=recipe.cost or _COSTS.get(record["casting_time"], "action"),
    )
    if recipe.kind != "spell":
        return action

    action = _aimed(spell_id, on_the_board(spell_id, action), record)
    if not is_later_step(recipe):
        action = _timed(spell_id, replace(action, concentration=record["concentration"]), record)
    return replace(
        action,
        dc=caster.dc,
        tags=(record["school"]["index"], *["verbal"] * ("V" in record["components"]), *action.tags),
        slot=None if innate else recipe.slot or record["level"] or None,
        spell_level=record["level"] if innate else None,
        upcast=None if innate else action.upcast,
    )


def _aimed(spell_id: str, action: Action, record: srd.Record) -> Action:
    if spell_id in BY_SIGHT:
        when = action.when or When()
        action = replace(action, when=replace(when, other=replace(when.other or Who(), has_any=("seen", "itself"))))
    if action.reach or action.range:
        return action
    if record["range"] == "Touch":
        return replace(action, reach=MELEE_REACH)
    # A cone or a line starts at the caster, and goes as far as it is long.
    feet = action.area if record["range"] == "Self" else _amount(record["range"], _FEET)
    return replace(action, range=(feet, feet)) if feet else action


def _timed(spell_id: str, action: Action, record: srd.Record) -> Action:
    seconds = _amount(record["duration"], SECONDS)

    def timed(effect: f.Effect) -> f.Effect:
        # One who fell stays down until it stands up.
        if effect.until or effect.duration or effect.condition == "prone":
            return effect
        return replace(effect, duration=seconds, longer=LONGER.get(spell_id, {}))

    def within(nodes: Iterable[f.Do]) -> tuple[f.Do, ...]:
        return tuple(
            replace(node, effect=timed(node.effect))
            if isinstance(node, f.Apply | f.Become | f.Summon)
            else replace(node, **{name: within(getattr(node, name)) for name in _BRANCHES if hasattr(node, name)})
            for node in nodes
        )

    effects = action.effects
    leaves = effects or any(isinstance(node, f.Apply | f.Become | f.Summon) for node in walk(action.do))
    if (action.sustained or (action.concentration and not leaves)) and not any(each.on_self for each in effects):
        effects += (f.Effect(on_self=True),)  # It shows that the spell is still there, and ends it in time.
    return replace(action, effects=tuple(map(timed, effects)), do=within(action.do), otherwise=within(action.otherwise))


def _amount(words: str, units: dict[str, int]) -> int | None:
    """Read "Up to 10 minutes" or "1 mile". What has no number, or is past any table's measure, is no limit."""
    found = re.search(rf"\b(\d+) ({'|'.join(units)})", words)
    if not found or (found[2] == "mile" and int(found[1]) > 1):
        return None
    return int(found[1]) * units[found[2]]


def _prose(record: srd.Record) -> str:
    duration = f"concentration, {record['duration']}" if record["concentration"] else record["duration"]
    heading = f"Casting time: {record['casting_time']}. Range: {record['range']}. Duration: {duration.capitalize()}."
    paragraphs = [heading, *record["desc"], *record.get("higher_level", ())]
    return "\n".join(paragraphs).replace("*", "")  # The data has Markdown's emphasis.
