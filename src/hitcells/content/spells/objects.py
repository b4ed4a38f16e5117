"""What Animate Objects brings to life. The bestiary has none of them."""

from hitcells.content.spells.recipes import d
from hitcells.engine.model import features as f
from hitcells.engine.model.names import ADJACENT, Size
from hitcells.engine.model.sheet import Abilities, Action, Sheet

_BLINDSIGHT = f.Feature(name="Senses", name_ru="Чувства", rules=(f.See(feet=30, blind=True),))


def _object(size: Size, size_ru: str, hp: int, ac: int, to_hit: int, damage: str, strength: int, dex: int) -> Sheet:
    slam = Action(
        kind="melee", name="Slam", name_ru="Удар", cost="action", reach=ADJACENT, to_hit=to_hit, damage=d(damage),
        type="bludgeoning",
    )  # fmt: skip
    return Sheet(
        name=f"{size.capitalize()} object", name_ru=f"{size_ru} предмет", size=size, type="construct", max_hp=hp, ac=ac,
        abilities=Abilities(str=strength, dex=dex, int=3, wis=3, cha=1), flies=True, dies_at_zero=True,
        actions={"slam": slam}, powers={"senses": _BLINDSIGHT},
    )  # fmt: skip


OBJECTS = {
    "tiny_object": _object("tiny", "Крошечный", 20, 18, 8, "1d4+4", 4, 18),
    "small_object": _object("small", "Маленький", 25, 16, 6, "1d8+2", 6, 14),
    "medium_object": _object("medium", "Средний", 40, 13, 5, "2d6+1", 10, 12),
    "large_object": _object("large", "Большой", 50, 10, 6, "2d10+2", 14, 10),
    "huge_object": _object("huge", "Огромный", 80, 10, 8, "2d12+4", 18, 6),
}
