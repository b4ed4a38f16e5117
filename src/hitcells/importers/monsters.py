"""What every source of monsters shares: hit dice, sides, and actions written as prose."""

import re
from collections.abc import Sequence

from hitcells.content import prose
from hitcells.content.character import Fields, average
from hitcells.content.prose import Passage
from hitcells.content.vocabulary import ABILITY_WORDS, SKILL_WORDS, dice_or_none, distances, is_russian
from hitcells.engine.model.sheet import proficiency_bonus
from hitcells.importers import russian
from hitcells.importers.actions import MAX_NAME
from hitcells.importers.result import Imported
from hitcells.text.language import Phrase, Problem

MAX_PASSAGES = 200

_HIT_DICE = re.compile(
    r"(?<![\w])\d{1,4} ?[dкkд] ?\d{1,3}(?: ?[-+–—] ?-?\d{1,5}(?: ?[dкkд] ?\d{1,3})?){0,8}", re.IGNORECASE
)
# A number that the rest of the line does not change, as it does in "11 + the level of the spell".
_FIXED = re.compile(
    r"(\d{1,3}(?:[ ,]\d{3})+|\d{1,6})(?! ?[-+×*dкkд] ?\d| ?[-+×*] ?\w|[\dd]| (?:x|times|plus|per|плюс|за)\b)"
)
_BONUS = re.compile(r"([^\W\d][^\d+–—,;-]{1,40}?) ?([-+–—] ?\d{1,2})\b")
_OTHER_MOVEMENT = re.compile(r"fly|swim|climb|burrow|л[её]т|плав|лаз|коп|рыт", re.IGNORECASE)
_CHOICE = re.compile(r"(?:one of the following|од(?:ин|н[оу]) из следующих)[^.:]{0,60}[.:]?$")
_LONE_DIE = re.compile(r"(?<!\w)[dкд](\d{1,2})(?:s|\b)", re.IGNORECASE)


def new_monster(name: str) -> Imported:
    monster = Imported()
    monster.put("name", name[:MAX_NAME])
    monster.merge({"side": "foes", "dies_at_zero": True}, "derived")
    return monster


def fixed_number(text: str) -> int | None:
    """The number that "15 (natural armor)" or "1,200" starts with."""
    found = _FIXED.match(text)
    return int(re.sub("[ ,]", "", found[1])) if found else None


def opening_words(text: str) -> str:
    """A name for a passage that has none, such as a lair action."""
    words = re.split(r"[.,:;]", text[:MAX_NAME])[0].split()
    return " ".join(words[:4]) + "…" * (len(words) > 4)


def signed(text: str) -> int:
    return int(re.sub("[–—]", "-", text.replace(" ", "")))


def read_speed(monster: Imported, text: str) -> bool:
    """Read "10 ft., fly 60 ft.", and say whether it holds a speed."""
    speeds = [(part, found[0]) for part in re.split(r";|,(?!\d)", text) if (found := distances(part))]
    walking = [feet for part, feet in speeds if not _OTHER_MOVEMENT.search(part)]
    # With no map, one who only flies or swims moves at that speed.
    if speeds:
        monster.put("speed", (walking and walking[0]) or max(feet for _, feet in speeds))
    if flying := [feet for part, feet in speeds if feet and re.search("fly|л[её]т", part, re.IGNORECASE)]:
        monster.put("flies", True)
        monster.put("fly_speed", flying[0])
    return bool(speeds)


def read_bonuses(monster: Imported, field: str, text: str) -> bool:
    """Read a line of `saves` or `skills`, and say whether all of it was understood."""
    words = ABILITY_WORDS if field == "saves" else SKILL_WORDS
    found = [(words.exactly(name) or words.find(name), signed(bonus)) for name, bonus in _BONUS.findall(text)]
    for name, bonus in found:
        if name:
            monster.put(f"{field}.{name}", bonus)
    if re.search(r"\b(?:PB|БМ)\b", text):
        monster.warn(Phrase("The proficiency bonus in “{text}” was not added", text=text))
    return all(name for name, _ in found) and (bool(found) or not text.strip("—–- "))


def read_hit_points(monster: Imported, stated: int | None, formula: str) -> None:
    """Stated HP win over the dice. The number of dice is the level."""
    monster.put("max_hp", stated)
    found = _HIT_DICE.search(formula)
    dice = dice_or_none(found[0]) if found else None
    if not dice:
        if lone := _LONE_DIE.search(formula):
            monster.put("hit_die", int(lone[1]))
        return
    monster.put("hit_die", dice.terms[0].sides)
    monster.put("level", len(dice.sides), "derived")
    if len(set(dice.sides)) > 1:
        monster.warn(Phrase("The hit dice {dice} are of several kinds; the first was taken", dice=str(dice)))
    if stated is None:
        monster.put("max_hp", max(1, average(dice)), "derived")


def read_actions(passages: Sequence[Passage]) -> dict[str, Fields]:
    """The actions of one creature, whatever the language of each."""
    _check_count(passages)
    actions = {key: prose.as_fields(action) for key, action in prose.read_actions(passages).items()}
    _share_limits(actions, passages)
    return actions


def _share_limits(actions: dict[str, Fields], passages: Sequence[Passage]) -> None:
    """The breaths that are listed under "uses one of the following" spend that action's recharge."""
    by_text = {action.get("text"): key for key, action in actions.items()}
    lead = None
    for passage in passages:
        key = by_text.get(passage.text, "")
        action = actions.get(key, {})
        if {"recharge", "uses"} & set(action):
            lead = key if "save" not in action and _CHOICE.search(passage.text) else None
        elif lead and "save" in action and action.get("cost") == actions[lead].get("cost"):
            action["shares"] = lead
        else:
            lead = None


def read_traits(monster: Imported, traits: Sequence[Passage], actions: Sequence[Passage] = ()) -> None:
    """Keep the traits as text, and add what the engine can run of them. The actions must be there already."""
    _check_count(traits)
    english = [trait for trait in traits if not is_russian(trait.text)]
    # The layout of 2024 lists spells under an action.
    english += [action for action in actions if action.name.lower().startswith("spellcasting")]
    monster.merge(prose.read_traits(english, monster.sheet.get("actions", {}), monster.scores))
    for trait in traits:
        if is_russian(trait.text):
            monster.merge({"traits": {trait.name[:MAX_NAME]: trait.text}})
            russian.read_trait(monster, trait)
    for passage in (*traits, *actions):
        russian.read_spellcasting(monster, passage)
    legendary = any(action.get("cost") == "legendary" for action in monster.sheet.get("actions", {}).values())
    if legendary and "legendary_actions" not in monster.sheet:
        monster.put("legendary_actions", 3, "derived")


def _check_count(passages: Sequence[Passage]) -> None:
    if len(passages) > MAX_PASSAGES:
        raise Problem(Phrase("there are more than {most} actions or traits", most=MAX_PASSAGES))


def proficiency_at(challenge: float) -> int:
    return proficiency_bonus(max(1, int(challenge)))
