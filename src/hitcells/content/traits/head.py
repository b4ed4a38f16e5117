"""The lines at the top of a stat block, which stand among a sheet's traits. A field that is set already stays."""

import re
from collections.abc import Iterator
from typing import Literal

from hitcells.content.prose.defences import read_defences
from hitcells.content.traits.entry import Made, power, read
from hitcells.content.traits.said import Said, Unsaid, plain
from hitcells.content.vocabulary import Vocabulary, distances
from hitcells.engine.model.features import Defend, Feature, Rule, See
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.model.when import When, Who

_BLANK = Sheet()
_HEARS = When(me=Who(lacks=("deafened",)))
_BLINDSIGHT = r"blindsight|слеп\w+ зрени\w+"
_DARKVISION = r"darkvision|т[её]мн\w+ зрени\w+"
_TRUESIGHT = r"truesight|истинн\w+ зрени\w+"
_ECHOLOCATION = "echolocation|эхолокация"

_SIZES = Vocabulary({
    "tiny": r"tiny|крошечн\w+|крохотн\w+", "small": r"small|маленьк\w+|небольш\w+|мал(?:ый|ая|ое)",
    "medium": r"medium|средн\w+", "large": r"large|больш\w+|крупн\w+", "huge": r"huge|огромн\w+",
    "gargantuan": r"gargantuan|громадн\w+|исполинск\w+|колоссальн\w+|гигантск\w+",
})  # fmt: skip
_TYPES = Vocabulary({
    "aberration": r"aberrations?|аберраци\w+", "beast": r"beasts?|звер\w+|животн\w+",
    "celestial": r"celestials?|небожител\w+", "construct": r"constructs?|конструк\w+", "dragon": r"dragons?|дракон\w*",
    "elemental": r"elementals?|элементал\w+", "fey": r"fey|фе[яий]|фейри",
    "fiend": r"fiends?|исчади\w+|изверг\w*|бестия",
    "giant": r"giants?|великан\w*|гигант", "humanoid": r"humanoids?|гуманоид\w*",
    "monstrosity": r"monstrosit(?:y|ies)|монстр\w*|чудовищ\w+", "ooze": r"oozes?|слиз\w+|тина",
    "plant": r"plants?|растени\w+", "undead": r"undead|нежит\w+",
})  # fmt: skip
_WORN = Vocabulary({
    "medium_armor": r"hide|chain shirt|scale mail|breastplate|half[ -]plate|шкурн\w+|кольчужн\w+ рубах\w|чешуйчат\w+"
    r"|кирас\w|полулат\w+",
    "heavy_armor": r"ring mail|chain ?mail|splint|plate|колечн\w+|кольчуг\w|наборн\w+|лат(?:ы|н\w+)",
    "light_armor": r"padded|leather|стеган\w+|кожан\w+|кожа",
    "shield": "shield|щит",
})  # fmt: skip


def _unset(said: Said, **fields: object) -> dict[str, object]:
    return {name: new for name, new in fields.items() if new and getattr(said.sheet, name) == getattr(_BLANK, name)}


def _kind(said: Said) -> Made:
    size, kind = _SIZES.find(said.words), _TYPES.find(said.words)
    if not (size or kind):
        raise Unsaid
    return Made(fields=_unset(said, size=size, type=kind))


def _challenge(said: Said) -> Made:
    rating = said.part(r"^(?:1/[248]|[0-9]{1,2})(?![\d/])").words
    if not rating:
        raise Unsaid
    return Made(fields=_unset(said, challenge=rating))


def _armour(said: Said) -> Made:
    worn = _WORN.find_all(said.words.replace("natural hide", ""))
    is_metal = "heavy_armor" in worn or ("medium_armor" in worn and not said.has("hide|шкур"))
    return Made(fields=_unset(said, wears=(*worn, *["metal_armor"] * is_metal)))


def _range_of(sense: str, line: str) -> int:
    found = re.search(rf"(?:{sense}):? ([^,;]*(?:,\d[^,;]*)?)", line)
    return (distances(found[1]) or (0, 0))[0] if found else 0


def _senses(said: Said) -> Made:
    rules: list[Rule] = []
    blind, true = _range_of(_BLINDSIGHT, said.words), _range_of(_TRUESIGHT, said.words)
    if said.has(r"or \d+ ft\.? while deafened"):
        rules += [See(feet=blind, blind=True, when=_HEARS), See(feet=said.number("or # ft"), blind=True)]
    elif blind and not any(re.match(_ECHOLOCATION, heading.lower()) for heading in said.sheet.traits):
        rules.append(See(feet=blind, blind=True))
    if true:
        rules.append(See(feet=true, truly=True))
    if dark := _range_of(_DARKVISION, said.words):
        rules.append(See(feet=dark, dark=True))
    return power(*rules) if rules else Made()


def _echolocation(said: Said) -> Made:
    feet = max(_range_of(_BLINDSIGHT, plain(line)) for line in said.sheet.traits.values())
    if not feet:
        raise Unsaid
    return power(See(feet=feet, blind=True, when=_HEARS))


def _qualified(way: Literal["resistant", "immune", "vulnerable"], said: Said) -> Made:
    """What the sheet's plain lists of damage types cannot say."""
    fields = _unset(said, overcome_by=tuple(read_defences(said.words).overcome_by))
    rules = tuple(_provisos(way, said))
    return Made(Feature(rules=rules) if rules else None, fields=fields)


def _provisos(way: Literal["resistant", "immune", "vulnerable"], said: Said) -> Iterator[Rule]:
    if said.has(r"damage from spells|урон\w* от заклинаний"):
        yield Defend(way=way, when=When(tags=("spell",)))
    if types := said.part(r"\w+ from magic weapons wielded by good").types:
        # A sheet has no alignment, so its enemies are taken to be good.
        wielded = When(tags=("weapon", "magical"), other=Who(has=("enemy",)))
        yield Defend(way=way, types=types, when=wielded)


TRAITS = [
    read("Type", "Тип", _kind),
    read("Challenge", "Опасность", _challenge),
    read("Armor Class", "Класс доспеха", _armour),
    read("Senses", "Чувства", _senses),
    read("Echolocation", "Эхолокация", _echolocation),
    read("Damage Resistances", "Сопротивление урону", lambda said: _qualified("resistant", said)),
    read("Damage Immunities", "Иммунитет к урону", lambda said: _qualified("immune", said)),
    read("Damage Vulnerabilities", "Уязвимость к урону", lambda said: _qualified("vulnerable", said)),
]
