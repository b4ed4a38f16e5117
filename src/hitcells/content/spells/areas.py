"""What the spells' areas are on the board. One that is not listed is a sphere that catches all in it."""

from msgspec.structs import replace

from hitcells.engine.model.board import Shape
from hitcells.engine.model.sheet import Action
from hitcells.engine.model.when import Tag

_SHAPES: dict[Shape, set[str]] = {
    "cone": {"burning_hands", "color_spray", "cone_of_cold", "fear", "prismatic_spray"},
    "cube": {
        "black_tentacles", "entangle", "faerie_fire", "fire_storm", "forbiddance", "forcecage", "grease",
        "hypnotic_pattern", "slow", "web",
    },
    "front": {"thunderwave"},
    "wall": {"blade_barrier", "wall_of_fire", "wall_of_thorns", "wind_wall"},
    "around": {
        "animal_shapes", "beacon_of_hope", "compulsion", "divine_word", "enthrall", "holy_aura", "mass_heal",
        "pass_without_trace", "spirit_guardians",
    },
}  # fmt: skip

_WIDTHS = {"gust_of_wind": 10}

_TAGS: dict[Tag, set[str]] = {
    "selective": {"compulsion", "divine_word", "enthrall", "guardian_of_faith", "slow", "spirit_guardians", "weird"},
    "rough": {
        "black_tentacles", "blade_barrier", "earthquake", "entangle", "grease", "insect_plague", "sleet_storm",
        "spike_growth", "wall_of_thorns", "web",
    },
}  # fmt: skip


def on_the_board(spell_id: str, action: Action) -> Action:
    if action.area is None:
        return action
    shape = next((shape for shape, spells in _SHAPES.items() if spell_id in spells), None)
    tags = (*action.tags, *(tag for tag, ids in _TAGS.items() if spell_id in ids))
    return replace(action, shape=shape, width=_WIDTHS.get(spell_id), tags=tags)
