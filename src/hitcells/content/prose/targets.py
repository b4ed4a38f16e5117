"""Whom an action can touch, and how far it goes."""

import re
from typing import cast, get_args

from msgspec.structs import replace

from hitcells.content.prose.draft import ANYONE, merged
from hitcells.content.prose.wording import NUMBERS, Clause, find
from hitcells.engine.model.board import SQUARE_FEET, Shape
from hitcells.engine.model.names import ADJACENT, SIZES, CreatureType, Size
from hitcells.engine.model.sheet import Action
from hitcells.engine.model.when import Who

_TYPES: tuple[CreatureType, ...] = get_args(CreatureType)
_RACES = {"elf": ("elf", "эльф"), "demon": ("demon", "демон")}
_TYPE = f"(?:{'|'.join(_TYPES)})s?"
_KIND = f"(?:an? )?(?:{_TYPE}|{'|'.join(_RACES)})"
_BY = r"by (?:it|her|him|the [\w-]+)"
_PEOPLE = rf"(?:creatures|targets|enemies|foes|allies|{'|'.join(f'{kind}s' for kind in _TYPES)})"
_SEVERAL = (
    rf"\b(?:up to )?([2-9]|{'|'.join(list(NUMBERS)[4:])}) (?:(?!feet|foot|or more)[\w,-]+ ){{0,4}}?"
    rf"(?:{_PEOPLE}|each of which)\b"
)
_EVERYONE = (
    r"\b(?:each|every|any)\b(?! of which| time)|\b(?:one or more|everyone|creatures)\b"
    rf"|(?:^|^the |\ball (?:\w+ )?){_PEOPLE}\b"
)

# Nobody can tell who is willing but by its side, or a charm.
_STANDINGS = {
    rf"willing creature, or a creature that is grappled {_BY}, incapacitated, or restrained": Who(
        has_any=(
            "ally", "charmed", "grappled", "restrained", "incapacitated", "paralyzed", "petrified", "stunned",
            "unconscious", "dying", "stable",
        )
    ),
    rf"charmed {_BY} or a willing creature": Who(has_any=("ally", "charmed")),
    rf"not grappled {_BY}": Who(not_mine=("grappled",)),
    rf"(?:object held or creature )?grappled {_BY}|\bit is grappling": Who(mine=("grappled",)),
    rf"(?<=creature )charmed {_BY}": Who(mine=("charmed",)),
    r"\bprone(?= creature| target)": Who(has=("prone",)),
    r"\bfrightened(?= creature| target)": Who(has=("frightened",)),
    r"\b(?:each|every|any|all|one|an) (?:enem(?:y|ies)|foes?|hostile)\b|^enemies\b": Who(has=("enemy",)),
    r"\bliving(?= creature)": Who(not_types=("undead", "construct")),
    r"(?:\bif the (?:target|creature)|\bthat) can see (?:it|her|him|the \w+(?: \w+(?=,))?)\b": Who(has=("seeing",)),
    r"(?:\bthat can|\band able to) hear (?:it|her|him|(?:its|the) (?:magical )?\w+)\b": Who(lacks=("deafened",)),
    r"wearing nonmagical (?:metal )?armor": Who(has_any=("light_armor", "medium_armor", "heavy_armor")),
}  # fmt: skip


def read_limits(clause: Clause) -> Who:
    """Take "Large or smaller", "other than an elf or undead" and the like out of the words that name a target."""
    who = ANYONE
    seen = r"\b(?:creatures?|target|humanoid|beast) (?:that )?(?:it|she|he|the \w+) can see"
    if find(seen, clause.rest):
        who = Who(has=("seen",))
    if found := clause.take(rf"\b({'|'.join(SIZES)}) or (smaller|larger)"):
        size = cast(Size, found[1].lower())
        who = replace(who, largest=size) if found[2].lower() == "smaller" else replace(who, smallest=size)
    if found := clause.take(rf"(?:other than |that isn't |\bnon-){_KIND}(?:(?:,? or|,? and|,) {_KIND})*\b"):
        races = tuple(word for race, words in _RACES.items() if find(race, found[0]) for word in words)
        who = replace(who, not_types=_types(found[0]), not_races=races)
    if found := clause.take(rf"\b(?:one|an?|every|each|any) +{_TYPE}(?: (?:or|and) (?:an? )?{_TYPE})*\b(?!')"):
        who = replace(who, types=_types(found[0]))
    if found := clause.take(r"(?:that has|with) (\d{1,4}) hit points or fewer"):
        who = replace(who, hp_at_most=int(found[1]))
    for pattern, standing in _STANDINGS.items():
        if clause.take(pattern):
            who = merged(who, standing)
    clause.take(r"or a flammable object")
    return who


def _types(text: str) -> tuple[CreatureType, ...]:
    return tuple(kind for kind in _TYPES if kind in text.lower())


def aimed(action: Action, text: str) -> Action:
    """Read how far an action reaches, how large its area is, and how many it may be aimed at."""
    within = [int(feet) for feet in re.findall(r"within (\d{1,4}) feet", text)]
    shape = find(
        r"(\d{1,4})[- ](?:foot|feet)[- ](?:long|cone|line|radius|cube|sphere|emanation)|(\d{1,4}) feet long", text
    )
    several = find(_SEVERAL, text)
    if shape:
        action = replace(action, area=int(shape[1] or shape[2]))
    if several and (not shape or find(r"^up to", several[0])):
        action = replace(action, max_targets=NUMBERS.get(several[1].lower()) or int(several[1]))
    elif not shape and find(_EVERYONE, text):
        action = replace(action, area=within[-1] if within else ADJACENT)
    elif not shape:
        action = replace(action, max_targets=1)
    if shape and find(r"\bline\b(?! of sight)", text):
        action = replace(action, tags=(*action.tags, "line"))
        if (wide := find(r"(\d{1,4})[- ](?:foot|feet)[- ]wide", text)) and int(wide[1]) > SQUARE_FEET:
            action = replace(action, width=int(wide[1]))
    if not within and not shape and find(r"(?:grappled|charmed) by", text):
        return action  # Wherever it holds them.
    if action.area is not None:
        action = replace(action, shape=_shape(text, is_ranged=bool(within and shape)))
        if find(r"\bchoice\b|\bone or more\b|\bhostile\b|\benem(?:y|ies)\b", text):
            action = replace(action, tags=(*action.tags, "selective"))
    farthest = within[0] if within else action.area or ADJACENT
    return replace(action, range=(farthest, farthest))


def _shape(text: str, is_ranged: bool) -> Shape | None:
    """None for a sphere, and for a line, which its tag tells."""
    if find(r"\bcone\b", text):
        return "cone"
    if find(r"\bline\b(?! of sight)", text):
        return None
    if find(r"\bwall\b.*\blong\b", text):
        return "wall"
    is_aimed = find(r"\bpoint\b", text) or (is_ranged and find(r"\b(?:sphere|cylinder|cube)\b", text))
    if find(r"foot[- ]cube", text):
        return "cube" if is_aimed else "front"
    return None if is_aimed else "around"
