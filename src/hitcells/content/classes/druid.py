"""The druid, and the Circle of the Land."""

from functools import partial
from typing import Literal

from hitcells.content.classes import common
from hitcells.content.classes.draft import CharacterClass, Draft, Entry, Made, Subclass
from hitcells.content.classes.shapes import FLAVOUR, on_self, recovery, runs
from hitcells.engine.model import features as f
from hitcells.engine.model.names import (
    DAY,
    HOUR,
)
from hitcells.engine.model.when import When, Who

_LANDS = {
    "Arctic": (
        "арктика",
        "hold_person spike_growth|sleet_storm slow|freedom_of_movement ice_storm|commune_with_nature cone_of_cold",
    ),
    "Coast": (
        "побережье",
        "mirror_image misty_step|water_breathing water_walk|control_water freedom_of_movement|conjure_elemental "
        "scrying",
    ),
    "Desert": (
        "пустыня",
        "blur silence|create_food_and_water protection_from_energy|blight hallucinatory_terrain|insect_plague "
        "wall_of_stone",
    ),
    "Forest": (
        "лес",
        "barkskin spider_climb|call_lightning plant_growth|divination freedom_of_movement|commune_with_nature "
        "tree_stride",
    ),
    "Grassland": (
        "луг",
        "invisibility pass_without_trace|daylight haste|divination freedom_of_movement|dream insect_plague",
    ),
    "Mountain": (
        "горы",
        "spider_climb spike_growth|lightning_bolt meld_into_stone|stone_shape stoneskin|passwall wall_of_stone",
    ),
    "Swamp": (
        "болото",
        "acid_arrow darkness|water_walk stinking_cloud|freedom_of_movement locate_creature|insect_plague scrying",
    ),
}


def _wild_shape(c: Draft) -> Made:
    barred: tuple[Literal["fly", "swim"], ...] = ("swim", "fly")
    beasts = f.Forms(types=("beast",), challenge=("1/4", "1/2", "1")[c.steps(4, 8)], not_moving=barred[c.steps(4, 8) :])
    lasting = f.Effect(duration=max(1, c.level // 2) * HOUR, rules=(f.On(moment="faints", do=(f.Remove(to="me"),)),))
    become = f.Become(forms=beasts, effect=lasting, keeps_mind=True, casts="beast_spells" in c.features)
    return on_self(
        "action", do=(become,), tags=("shapechange",), uses=None if "archdruid" in c.features else 2, per="short"
    )


def _circle_spells(spells: str, c: Draft) -> None:
    c.learn("wis", dict(zip((3, 5, 7, 9), spells.split("|"), strict=True)))


def _natures_sanctuary(c: Draft) -> Made:
    bold = f.Apply(effect=f.Effect(duration=DAY))
    wild = When(tags=("attack",), other=Who(types=("beast", "plant"), not_mine=("natures_sanctuary",)))
    return runs(
        f.On(
            moment="would_be_targeted",
            when=wild,
            do=(f.Save(ability="wis", dc=c.dc("wis"), fail=(f.Prevent(),), success=(bold,)),),
        )
    )


_LAND = (
    *(
        Entry(
            2,
            f"Circle of the Land: {land}",
            f"Круг земли: {land_ru}",
            "The spells of this land are always prepared.",
            partial(_circle_spells, spells),
            "land",
            "grants",
        )
        for land, (land_ru, spells) in _LANDS.items()
    ),
    Entry(
        2,
        "Natural Recovery",
        "Естественное восстановление",
        "Once a day, after a short rest, regain slots below the 6th level that add up to half your level, rounded up.",
        lambda c: recovery((c.level + 1) // 2),
    ),
    common.LANDS_STRIDE,
    Entry(
        10,
        "Nature's Ward",
        "Покровительство природы",
        "Immune to poison and disease; elementals and fey cannot charm or frighten you.",
        runs(
            f.Defend(way="immune", types=("poison",), conditions=("poisoned",)),
            f.Defend(way="unaffected", when=When(tags=("disease",))),
            f.Defend(
                way="immune", conditions=("charmed", "frightened"), when=When(other=Who(types=("elemental", "fey")))
            ),
        ),
    ),
    Entry(
        14,
        "Nature's Sanctuary",
        "Природное убежище",
        "A beast or a plant must save to attack you. One that does is free to for a day.",
        _natures_sanctuary,
    ),
)

DRUID = CharacterClass(
    "Druid",
    "Друид",
    8,
    ("int", "wis"),
    (
        Entry(1, "Druidic", "Друидический язык", "The secret language of druids.", FLAVOUR),
        Entry(
            2,
            "Wild Shape",
            "Дикий облик",
            "Take the shape of a beast, for half your level in hours: challenge 1/4 on land, 1/2 or a swimmer from "
            "level 4, 1 or a flier from 8.",
            _wild_shape,
            needs=("own_shape",),
        ),
        Entry(
            2,
            "Own Shape",
            "Свой облик",
            "Leave a Wild Shape.",
            lambda _: on_self("bonus", when=When(me=Who(under=("wild_shape",))), do=(f.Remove(named=("wild_shape",)),)),
        ),
        common.TIMELESS_BODY._replace(level=18),
        Entry(18, "Beast Spells", "Заклинания зверя", "You can cast in a Wild Shape.", runs(), needs=("wild_shape",)),
        Entry(20, "Archdruid", "Архидруид", "Wild Shape has no limit of uses.", runs(), needs=("wild_shape",)),
    ),
    Subclass("land", "Circle of the Land", "Круг земли", 2, _LAND, {"land": (2,)}),
    casts_by="wis",
    slots="full",
)
